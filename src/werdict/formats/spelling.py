"""Texts that spell or divide the same words another way: their likeness, and the times of one for the other."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from werdict.transcript import Word

_NOT_LETTERS = re.compile(r"[\W_]+")


def letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text).casefold()


def rough_words(text: str) -> list[str]:
    """The opening words in lower case, or characters where there are no spaces: enough to tell like texts by."""
    return re.findall(r"[^\W\u0e00-\u9fff]+|\w", text[:20_000].casefold())


def as_written(text: str, listed: Sequence[Word], speaker: str | None = None) -> list[Word]:
    """The words of `text`, each with the times of the listed words or pieces that it was made from."""
    written = text.split()
    if written == [word.text for word in listed]:
        return list(listed)
    words = []
    speaker = speaker or next((word.speaker for word in listed), None)
    for spelled, span in zip(
        written, _spans(list(map(letters, written)), [letters(word.text) for word in listed]), strict=True
    ):
        if span is None:
            words.append(Word(spelled, speaker))
            continue
        first, last = listed[span[0]], listed[span[1]]
        speaker = first.speaker or speaker
        confidences = [word.confidence for word in listed[span[0] : span[1] + 1] if word.confidence is not None]
        words.append(Word(spelled, speaker, first.start, last.end, min(confidences, default=None)))
    return words


def _spans(written: Sequence[str], listed: Sequence[str]) -> list[tuple[int, int] | None]:
    """For each written word, the first and last listed word that it stands for."""
    spans: list[tuple[int, int] | None] = [None] * len(written)
    if not listed:
        return spans
    if "".join(written) == "".join(listed):
        ends = list(accumulate(map(len, listed)))
        for at, end in enumerate(accumulate(map(len, written))):
            if written[at]:
                spans[at] = bisect_right(ends, end - len(written[at])), bisect_right(ends, end - 1)
        return spans

    from rapidfuzz.distance import Indel

    # Between matching words, `0030 669` takes the time of all of `zero zero three zero six six nine`.
    done = listed_done = 0
    for block in Indel.opcodes(written, listed).as_matching_blocks():
        if block.b > listed_done:
            spans[done : block.a] = [(listed_done, block.b - 1)] * (block.a - done)
        spans[block.a : block.a + block.size] = [(at, at) for at in range(block.b, block.b + block.size)]
        done, listed_done = block.a + block.size, block.b + block.size
    return spans

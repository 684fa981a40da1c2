"""References that cover only part of their recording: noticing them, and cutting hypotheses to match."""

from __future__ import annotations

import heapq
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import accumulate
from typing import TYPE_CHECKING

from werdict.alignment.search import distance, locate
from werdict.errors import InputError, examples, plural
from werdict.formats import clock
from werdict.transcript import Seconds, Transcript

if TYPE_CHECKING:
    from werdict.normalize.tokens import Token

_LEAST_SURPLUS = 60
"""Words beyond the reference's stretch. Fewer are more likely a recognizer's own insertions."""
_MEETING = 100
"""Words that no recognizer would make up from silence."""
_CONVINCING = 0.6
"""The error rate up to which a stretch of text is surely the one that the reference covers."""
_MOST_EXAMINED = 20
"""Recordings that are searched for the reference's stretch, which is too slow to do for a whole corpus."""
_FIRST_UNSPACED = "\u0e00"
"""Scripts written without spaces lie above this code point."""

Systems = Mapping[str, Mapping[str, Transcript]]


def refuse_empty(references: Mapping[str, Transcript], systems: Systems, files: Mapping[str, str]) -> None:
    """Stop at a reference file that is still empty. `files` has the path of each clip that is a file."""
    empty = [
        path
        for clip, path in files.items()
        if clip in references and not references[clip].text and _for_all(systems, clip, _is_meeting)
    ]
    if empty:
        raise InputError(
            f"{examples(empty)}: the reference is empty, but every system heard a whole meeting. If it is "
            "not typed yet, take it out; if the recording really is silent, pass --whole"
        )


def check_unfinished(references: Mapping[str, Transcript], systems: Systems) -> list[str]:
    """Stop where the score would say more about how much was typed than about any system. Short of that, say so."""
    spare = _spare_text(references, systems)

    @cache
    def is_unfinished(clip: str) -> bool:
        return _for_all(systems, clip, partial(_is_part, references[clip]))

    paired = min(max(map(len, systems.values()), default=0), len(references))
    sample = list(spare)[:: max(len(spare) // _MOST_EXAMINED, 1)] if len(spare) * 2 > paired else []
    most = sum(map(is_unfinished, sample)) * len(spare) * 2 > paired * len(sample)
    examined = sample if most else heapq.nlargest(_MOST_EXAMINED, spare, key=spare.__getitem__)
    if not (unfinished := list(filter(is_unfinished, examined))):
        return []
    said = len(references[unfinished[0]].text.split())
    heard = min(len(clips[unfinished[0]].text.split()) for clips in systems.values() if unfinished[0] in clips)
    finding = (
        f"only part of the recording in {examples(unfinished, 3)} ({plural(said, 'word')}, where "
        f"{'every system has at least' if len(systems) > 1 else 'the system has'} {heard:,}). "
        "If only that part was typed, pass --excerpt to score just that stretch; "
        "if the reference is complete and the rest are errors, pass --whole"
    )
    # One system alone may have made the words up, but two do not do so in the same recording.
    witnesses = [clips for clips in systems.values() if any(clip in clips for clip in unfinished)]
    if most or (len(witnesses) > 1 and all(_decides(unfinished, references, clips) for clips in witnesses)):
        raise InputError(f"the reference covers {finding}")
    return [f"The reference seems to cover {finding}"]


def _spare_text(references: Mapping[str, Transcript], systems: Systems) -> dict[str, int]:
    """The clips that are much longer in every system than in the reference, and by how many characters."""
    spare: dict[str, int] = {}
    for clips in systems.values():
        for clip, heard in clips.items():
            size = len(heard.text)
            if size > 2 * _LEAST_SURPLUS and clip in references and size > 1.4 * len(references[clip].text):
                spare[clip] = min(size - len(references[clip].text), spare.get(clip, size))
    return {
        clip: size
        for clip, size in spare.items()
        if references[clip].text
        and all(len(clips[clip].text) > 1.4 * len(references[clip].text) for clips in systems.values() if clip in clips)
    }


def _decides(unfinished: Sequence[str], references: Mapping[str, Transcript], clips: Mapping[str, Transcript]) -> bool:
    """Whether these recordings hold most of a system's errors. Counting stops once the others outweigh them."""

    def errors(clip: str) -> int:
        if references[clip].text == clips[clip].text:
            return 0
        return distance(_words(references[clip]), _words(clips[clip]))

    theirs = sum(errors(clip) for clip in unfinished if clip in clips)
    others = (errors(clip) for clip in clips if clip in references and clip not in unfinished)
    return all(total < theirs for total in accumulate(others))


def _for_all(systems: Systems, clip: str, test: Callable[[Transcript], bool]) -> bool:
    heard = [clips[clip] for clips in systems.values() if clip in clips]
    return bool(heard) and all(map(test, heard))


def _is_meeting(heard: Transcript) -> bool:
    return _varied(heard.text.split()) >= _MEETING


def _is_part(reference: Transcript, heard: Transcript) -> bool:
    said, words = _words(reference), _words(heard)
    if not said or len(words) < len(said) + _LEAST_SURPLUS:
        return False
    start, stop, errors = locate(said, words)
    surplus = _varied([*words[:start], *words[stop:]])
    return errors <= _CONVINCING * len(said) and surplus >= max(_LEAST_SURPLUS, 0.4 * len(said))


def _varied(words: Sequence[str]) -> int:
    """About the number of words, not counting those of a recognizer that is stuck in a loop."""
    return len(set(zip(words, words[1:], words[2:], strict=False)))


def cut(reference: Transcript, heard: Transcript) -> tuple[Transcript, str]:
    """The part of a hypothesis that the reference covers, and a description of that part."""
    said = _words(reference)
    tokens = _tokens(heard)
    if not said or not tokens:
        return heard, "all of it, since one side has no words"
    start, stop, errors = locate(said, [token.text for token in tokens])
    part = _between(heard, tokens[start].start, tokens[stop - 1].end) if start < stop else None
    way = "by the text" if errors <= _CONVINCING * len(said) else "by a poor match of the text"
    # Two tools seldom start their clocks together, so times decide only where the text agrees or cannot.
    if (span := _span(reference)) and (timed := _during(heard, [span], keep=True)) is not None:
        timed_errors = distance(said, _words(timed))
        if timed_errors <= errors or errors > _CONVINCING * len(said):
            part, way = timed, "by times"
    if part is None:
        part = heard
    return part, f"{_described(part, heard)}, found {way}"


def without_ignored(reference: Transcript, heard: Transcript) -> Transcript:
    """A hypothesis without what it heard in the stretches that the reference leaves out of scoring."""
    return _during(heard, reference.ignored, keep=False) or heard


def _tokens(transcript: Transcript) -> list[Token]:
    from werdict.evaluation.inspection import tokens

    return tokens(transcript)


def _words(transcript: Transcript) -> list[str]:
    return [token.text for token in _tokens(transcript)]


def _span(reference: Transcript) -> tuple[Seconds, Seconds] | None:
    segments = reference.segments
    ends = [segment.end for segment in segments if segment.end is not None]
    start = segments[0].start
    return None if start is None or len(ends) < len(segments) else (start, max(ends))


def _between(heard: Transcript, start: int, stop: int) -> Transcript:
    """The written words that reach into `start:stop` of the text."""

    def kept(word: re.Match[str]) -> str:
        if word.end() <= start or word.start() >= stop:
            return ""
        unspaced = any(letter >= _FIRST_UNSPACED and letter.isalpha() for letter in word[0])
        return heard.text[max(start, word.start()) : min(stop, word.end())] if unspaced else word[0]

    return heard.with_words(map(kept, re.finditer(r"\S+", heard.text)))


def _during(heard: Transcript, spans: Sequence[tuple[Seconds, Seconds]], *, keep: bool) -> Transcript | None:
    """Keep or drop the words whose middle is in one of the spans. With no times to go by, `None`."""
    times = list(_middles(heard))
    if None in times:
        return None
    inside = (any(start <= (time or 0.0) <= end for start, end in spans) for time in times)
    return heard.with_words(
        word if within == keep else "" for word, within in zip(heard.text.split(), inside, strict=True)
    )


def _middles(heard: Transcript) -> Iterator[Seconds | None]:
    """When each word was said. One with no time of its own takes an even share of its segment's."""
    words = iter(heard.words)
    for text, _, start, end in heard.segments:
        count = len(text.split())
        for at, word in zip(range(count), words, strict=False):
            if word.start is not None:
                yield (word.start + (word.end or word.start)) / 2
            else:
                yield None if start is None or end is None else start + (end - start) * (at + 0.5) / count


def _described(part: Transcript, whole: Transcript) -> str:
    words, segments = part.text.split(), part.segments
    if not words:
        return "none of it"
    shown = " ".join(words) if len(words) <= 10 else f"{' '.join(words[:5])} … {' '.join(words[-5:])}"
    shown = shown if len(shown) <= 100 else f"{shown[:40]} … {shown[-40:]}"
    start, end = segments[0].start, segments[-1].end or segments[-1].start
    times = "" if start is None or end is None else f"{clock.written(start)} to {clock.written(end)}, "
    return f'{times}{len(words):,} of {plural(len(whole.text.split()), "word")}, "{shown}"'

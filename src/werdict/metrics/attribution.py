"""Who the aligned words were given to: WDER, misnamed words, and the passages behind them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from werdict.alignment.aligned import Aligned
from werdict.alignment.pairs import Run
from werdict.metrics.assignment import best_pairs
from werdict.metrics.identity import Names, Verdict
from werdict.metrics.turns import UNLABELLED, columns_of, for_each_word, word_counts, word_offsets
from werdict.normalize.tokens import Tokens
from werdict.transcript import Seconds, SegmentColumns, Transcript

_WRITTEN_WORD = re.compile(r"\S*")


class Passage(NamedTuple):
    """Words that the reference gives to one speaker and the hypothesis to another."""

    position: int
    """The clip's place in the corpus."""
    reference_speaker: str
    hypothesis_speaker: str
    taken_for: str | None
    """The reference's speaker that the hypothesis's label is mapped to."""
    text: str
    start: int
    end: int
    """The offsets of `text` in the reference."""
    time: Seconds | None
    words: int
    hits: int
    holds_fact: bool = False


def in_order_of_weight(passages: Iterable[Passage]) -> list[Passage]:
    """Those with a fact first. Then by hits, since where people overlap, misheard words pair by chance."""
    return sorted(passages, key=lambda each: (not each.holds_fact, -each.hits, -each.words, each.position, each.start))


@dataclass(frozen=True)
class Attribution:
    """One recording's paired words: its hits and substitutions."""

    words: int
    wrong: int
    """With the wrong speaker under the best mapping."""
    verdicts: Counter[Verdict]
    """For the words of the reference's named speakers."""
    confused_names: Counter[tuple[str, str]]
    passages: list[Passage]
    moves: list[tuple[int, int, str]]
    """The hypothesis's first and last written word, and the label that would put them right."""


class Side:
    """One side of an aligned clip. `origins` numbers the written word behind each word that was split."""

    def __init__(self, transcript: Transcript, origins: Sequence[int] | None) -> None:
        self.transcript, self.origins = transcript, origins
        self.counts = word_counts(transcript)

    def labels(self) -> list[str]:
        """The speaker of each word that was split."""
        speakers = [UNLABELLED if name is None else name for name in columns_of(self.transcript).speakers]
        labels = for_each_word(speakers, self.counts)
        return labels if self.origins is None else [labels[word] for word in self.origins]

    def written(self, word: int) -> int:
        return word if self.origins is None else self.origins[word]

    @cached_property
    def offsets(self) -> Sequence[int]:
        return word_offsets(self.transcript.text)

    def time(self, word: int) -> Seconds | None:
        return self.transcript.place(self.offsets[word], word)[1]


def attribute(runs: Sequence[Run], said: Side, heard: Side, aligned: Aligned, index: int) -> Attribution:
    shared: Counter[tuple[str, str]] = Counter()
    for run in runs:
        shared[run.reference, run.hypothesis] += run.words
    rows, columns = (list(dict.fromkeys(pair[side] for pair in shared)) for side in (0, 1))
    chosen = best_pairs([[shared[row, column] for column in columns] for row in rows])
    label_of = {rows[row]: columns[column] for row, column in chosen}
    taken_for = {label: speaker for speaker, label in label_of.items()}

    names = Names(said.transcript.speakers, heard.transcript.speakers)
    verdict_of = {pair: verdict for pair in shared if (verdict := names.judge(*pair))}
    verdicts: Counter[Verdict] = Counter()
    for pair, verdict in verdict_of.items():
        verdicts[verdict] += shared[pair]

    quoter = _Quoter(said, aligned, index)
    passages, moves = [], []
    for run in runs:
        pair, unmapped = run[:2], label_of.get(run.reference) != run.hypothesis
        first, last = map(heard.written, run.heard)
        if unmapped and 2 * run.hits > run.words:
            moves.append((first, last, label_of.get(run.reference, f"\0{run.reference}")))
        # A name, right or wrong, outranks the mapping.
        if verdict_of.get(pair) is Verdict.WRONG or (unmapped and verdict_of.get(pair) is not Verdict.RIGHT):
            start, end = quoter.span(run)
            time = said.time(said.written(run.said[0]))
            passages.append(
                Passage(
                    aligned.positions[index],
                    run.reference,
                    run.hypothesis,
                    taken_for.get(run.hypothesis),
                    " ".join(said.transcript.text[start:end].split()),
                    start,
                    end,
                    heard.time(first) if time is None else time,
                    run.words,
                    run.hits,
                )
            )
    words = shared.total()
    confused = Counter({pair: shared[pair] for pair, verdict in verdict_of.items() if verdict is Verdict.WRONG})
    return Attribution(
        words, words - sum(shared[pair] for pair in label_of.items()), verdicts, confused, passages, moves
    )


def corrected(heard: Transcript, moves: Sequence[tuple[int, int, str]]) -> Transcript:
    """The hypothesis with its misattributed words under the right labels."""
    columns, counts, offsets = columns_of(heard), word_counts(heard), word_offsets(heard.text)
    labels, starts = for_each_word(columns.speakers, counts), for_each_word(columns.starts, counts)
    for first, last, label in moves:
        labels[first : last + 1] = [label] * (last + 1 - first)
    turns = list(zip(labels, starts, strict=True))
    cuts = [word for word, turn in enumerate(turns) if not word or turn != turns[word - 1]]
    places = [offsets[word] for word in cuts]
    speakers, times = ([column[word] for word in cuts] for column in (labels, starts))
    return replace(heard, segment_columns=SegmentColumns(places, speakers, times, [None] * len(cuts)))


class _Quoter:
    """Finds a run in the reference's text."""

    def __init__(self, said: Side, aligned: Aligned, index: int) -> None:
        self._said, self._aligned, self._index = said, aligned, index

    def span(self, run: Run) -> tuple[int, int]:
        said, text = self._said, self._said.transcript.text
        first, last = (_WRITTEN_WORD.match(text, said.offsets[said.written(word)]) for word in run.said)
        assert first and last
        # In a script without spaces one written word is a whole sentence, and only its tokens can narrow it.
        if said.origins is None and not (first[0].isascii() and last[0].isascii()):
            head, tail = map(self._tokens.at, run.nodes)
            start = head.start if _has_letters(text[first.start() : head.start]) else first.start()
            end = tail.end if _has_letters(text[tail.end : last.end()]) else last.end()
            return start, end
        return first.start(), last.end()

    @cached_property
    def _tokens(self) -> Tokens:
        return self._aligned.reference(self._index)


def _has_letters(text: str) -> bool:
    return any(map(str.isalnum, text))

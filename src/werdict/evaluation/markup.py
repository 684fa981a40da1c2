"""What a page needs beyond the scores: each system's differences in the reference's text, and times to listen at."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from werdict.alignment.aligned import Aligned, Observer
from werdict.alignment.differences import differences
from werdict.counts import Counts
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.ladder import Forgiver, Pair, flat, ladder
from werdict.evaluation.sides import Clip
from werdict.kernel.edges import word_edges
from werdict.transcript import Seconds, Transcript

ERROR = -1

_SHOWN_STEPS = {
    "raw": "as written",
    "case": "case",
    "punctuation": "punctuation",
    "numbers": "numbers",
    "spelling": "other written forms",
}
"""Each step costs an alignment, so a page shows these and the profile."""


class Mark(NamedTuple):
    """What a system wrote for the reference's `start:end`. `step` is the one that forgave it, or `ERROR`."""

    start: int
    end: int
    heard: str
    step: int


@dataclass(frozen=True)
class Markup:
    references: Sequence[Clip]
    languages: Mapping[str, Sequence[int]]
    steps: Sequence[str]
    marks: Mapping[str, Mapping[int, Sequence[Mark]]]
    """By system, and then by the clip's position."""
    times: Mapping[int, Sequence[tuple[int, Seconds]]]
    """Offsets in each reference with their times, from whichever side has the most."""
    scores: Mapping[str, Mapping[str, Counts]]
    """By step, and then by system."""


class Marker:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._books = corpus, ladder(corpus.book, corpus.languages)
        self._forgiver = Forgiver(self._books)
        self._found: dict[str, dict[int, tuple[str, list[Mark], list[tuple[int, int, Pair]]]]] = {}
        self._times = {at: times for at, clip in enumerate(corpus.clips) if (times := _own_times(clip))}

    def start(self, system: str) -> Observer:
        found = self._found[system] = {}

        def observe(aligned: Aligned) -> None:
            for index, position in enumerate(aligned.positions):
                errors, forgiven = self._differences(aligned, index)
                if errors or forgiven:
                    found[position] = aligned.lang, errors, forgiven

        return observe

    def result(self, words: Mapping[str, Counts]) -> Markup:
        steps, corpus = self._forgiver.steps(), self._corpus
        marks = {
            system: {
                at: sorted(errors + [Mark(start, end, pair[1], steps[lang, pair]) for start, end, pair in forgiven])
                for at, (lang, errors, forgiven) in found.items()
            }
            for system, found in self._found.items()
        }
        *earlier, _ = self._books.items()
        scores = {}
        for name, book in earlier:
            if name in _SHOWN_STEPS:
                under = corpus.under(book)
                scores[_SHOWN_STEPS[name]] = {each: under.words(pairs).total for each, pairs in corpus.systems.items()}
        scores[f"all of {corpus.book.name}"] = dict(words)
        return Markup(corpus.clips, corpus.languages, list(self._books), marks, self._times, scores)

    def _differences(self, aligned: Aligned, index: int) -> tuple[list[Mark], list[tuple[int, int, Pair]]]:
        position, clip = aligned.positions[index], aligned.hypotheses.clips[index]
        said, heard = aligned.reference(index), aligned.hypothesis(index)
        found = differences(aligned.paths, index, said, heard)
        errors = [Mark(start, end, flat(heard.text[first:stop]), ERROR) for start, end, first, stop in found.errors]
        forgiven = self._forgiver.note(aligned.lang, position, said.text, heard.text, found.forgiven)
        if _count_times(clip) > len(self._times.get(position, ())) + 2:
            borrowed = _borrowed(_own_times(clip), found.hits)
            self._times[position] = max(self._times.get(position, []), borrowed, key=len)
        return errors, forgiven


def _count_times(clip: Clip) -> int:
    if isinstance(clip, str) or not (columns := clip.word_columns or clip.segment_columns):
        return 0
    return len(columns.starts) - columns.starts.count(None)


def _own_times(clip: Clip) -> list[tuple[int, Seconds]]:
    """The start of each word, or else of each turn, that has a time."""
    if not isinstance(clip, Transcript) or not clip.segment_columns:
        return []
    turns = zip(clip.segment_columns.offsets, clip.segment_columns.starts, strict=True)
    words = zip(word_edges(clip.text)[::2], clip.word_columns.starts if clip.word_columns else (), strict=False)
    return max(([(at, time) for at, time in timed if time is not None] for timed in (words, turns)), key=len)


def _borrowed(times: Sequence[tuple[int, Seconds]], hits: Sequence[int]) -> list[tuple[int, Seconds]]:
    """A hypothesis's times, at the reference's offsets, wherever the timed word is a hit."""
    said, heard = hits[::2], hits[1::2]
    places = ((bisect_right(heard, at) - 1, at, time) for at, time in times)
    return [(said[hit], time) for hit, at, time in places if hit >= 0 and heard[hit] == at]

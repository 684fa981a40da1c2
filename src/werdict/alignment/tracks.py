# cython: annotation_typing=False
"""A run of aligned clips as two tracks of tokens, side by side, with one row of steps between them.

reference   send  the  final  budget  ·  yes  ·
steps       hit   hit  del    hit     ·  sub  ·      a dot follows each clip
hypothesis  send  the         budget  ·  no   ·
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from werdict.alignment.columns import operations, spelled, token_columns
from werdict.alignment.paths import Paths
from werdict.kernel.edges import word_edges
from werdict.normalize.scripts import close_up, has_unspaced
from werdict.transcript import Seconds, Transcript

_AROUND = 7
"""Written words of context on each side."""


class Place(NamedTuple):
    """Where something was said. `start` and `end` are offsets in the clip's text."""

    start: int
    end: int
    speaker: str | None
    time: Seconds | None


class Sources(NamedTuple):
    """One side's clips, and the texts that were split, which differ where a profile rewrites them."""

    clips: Sequence[str | Transcript]
    scored: Sequence[str]

    def transcript(self, index: int) -> Transcript:
        clip = self.clips[index]
        return Transcript(clip) if isinstance(clip, str) else clip


class Track:
    """One side's default tokens. Ranges are of tokens unless they are named otherwise."""

    def __init__(self, paths: Paths, sources: Sources, *, reference: bool) -> None:
        self.sources = sources
        self.written: list[str] = []
        self.bases = [0]
        for words in paths.said if reference else paths.heard:
            self.written += words
            self.written.append("")
            self.bases.append(len(self.written))
        columns = token_columns(paths, reference, self.bases)
        self.numbers, self.first_word, self.end_word, self.first_step, self.end_step = columns
        self.tokens: list[str] = spelled(paths.words, self.numbers)
        self._offsets: dict[int, Sequence[int]] = {}

    def steps(self, tokens: range) -> range:
        return range(self.first_step[tokens.start], self.end_step[tokens.stop - 1])

    def within(self, steps: range) -> range:
        """The tokens that have any of these steps. An empty range says where they would be."""
        start = bisect_right(self.end_step, steps.start)
        return range(start, max(start, bisect_left(self.first_step, steps.stop)))

    def words(self, tokens: range) -> range:
        """The written words that the tokens come from."""
        start = self.first_word[tokens.start]
        return range(start, self.end_word[tokens.stop - 1] if tokens else start)

    def text(self, tokens: range) -> str:
        """As it was written, without the punctuation around it."""
        words = self.words(tokens)
        text = " ".join(self.written[words.start : words.stop])
        # Without spaces, a written word is a whole sentence.
        if has_unspaced(text):
            return close_up(" ".join(self.tokens[tokens.start : tokens.stop]))
        return text.lstrip('("“¿¡').rstrip('.,;:?!)"”…')

    def clip(self, token: int) -> int:
        """The index in the run of a token's clip."""
        return bisect_right(self.bases, self.first_word[token]) - 1

    def context(self, tokens: range) -> str:
        words, clip = self.words(tokens), self.clip(tokens.start)
        start, stop = max(words.start - _AROUND, self.bases[clip]), min(words.stop + _AROUND, self.bases[clip + 1] - 1)
        return " ".join(self.written[start:stop])

    def place(self, tokens: range) -> Place:
        clip = self.clip(tokens.start)
        transcript, base = self.sources.transcript(clip), self.bases[clip]
        # A profile that rewrites the text leaves no sure way back to the original.
        if transcript.text != self.sources.scored[clip] or not transcript.text.strip():
            return Place(0, 0, None, None)
        if clip not in self._offsets:
            self._offsets[clip] = word_edges(transcript.text)
        edges, words = self._offsets[clip], self.words(tokens)
        word = min(words.start - base, len(edges) // 2 - 1)
        start = edges[2 * (words.start - base)]
        end = edges[2 * (words.stop - base) - 1] if words else start
        return Place(start, end, *transcript.place(edges[2 * word], word))

    @cached_property
    def line_starts(self) -> set[int]:
        """The written words that begin a clip or a line."""
        starts = set(self.bases)
        for base, text in zip(self.bases, self.sources.scored, strict=False):
            if "\n" in text:
                starts.update(accumulate(map(len, map(str.split, text.split("\n"))), initial=base))
        return starts


class Tracks:
    def __init__(self, paths: Paths, references: Sources, hypotheses: Sources) -> None:
        self.operations = operations(paths)
        self.said = Track(paths, references, reference=True)
        self.heard = Track(paths, hypotheses, reference=False)

    def gaps(self, shortest: int = 1) -> Iterator[range]:
        """The steps of each run of errors."""
        return (range(*found.span()) for found in re.finditer(b"[^\0]{%d,}" % shortest, self.operations))

    def all_hits(self, steps: range) -> bool:
        return self.operations.count(0, steps.start, steps.stop) == len(steps)

    def widened(self, steps: range) -> range:
        """With the errors on each side, up to the nearest hits."""
        return range(self.operations.rfind(0, 0, steps.start) + 1, self.operations.find(0, steps.stop))

    def place(self, said: range, heard: range) -> Place:
        """The place in the reference, with the hypothesis's speaker or time where it has none."""
        place = self.said.place(said)
        if place.speaker is None or place.time is None:
            if not isinstance(self.heard.sources.clips[self.heard.clip(heard.start)], str):
                *_, speaker, time = self.heard.place(heard)
                place = place._replace(
                    speaker=place.speaker or speaker, time=time if place.time is None else place.time
                )
        return place

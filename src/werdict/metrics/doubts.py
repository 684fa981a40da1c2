"""Doubtful references: the places where every system wrote the same thing, and the reference another."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from werdict.alignment.aligned import Aligned, Observer
from werdict.alignment.tracks import Track, Tracks
from werdict.transcript import Seconds

FEWEST_SYSTEMS = 3

_ERROR = re.compile(b"[^\0]")

Claim = tuple[int, int, str]
"""A run of errors: where it starts and ends among its clip's reference tokens, and the tokens heard there."""


class Doubt(NamedTuple):
    """`start` and `end` are offsets in the reference. `hypothesis` is as the last system wrote it."""

    clip: str
    reference: str
    hypothesis: str
    context: str
    speaker: str | None
    time: Seconds | None
    start: int
    end: int


class DoubtCheck:
    """The first system's errors are the claims, and each later system keeps those that it makes too."""

    def __init__(self, ids: Sequence[str], systems: int) -> None:
        self._ids, self._systems, self._started = ids, systems, 0
        self._claims: dict[int, list[Claim]] = {}
        self._found: list[tuple[int, Doubt]] = []

    def start(self) -> Observer:
        """The observer of the next system."""
        self._started += 1
        return self._propose if self._started == 1 else self._confirm

    def result(self) -> list[Doubt]:
        """In the order of the clips."""
        return [doubt for _, doubt in sorted(self._found, key=lambda found: (found[0], found[1].start))]

    def _propose(self, aligned: Aligned) -> None:
        tracks, index, first, end = aligned.tracks, 0, 0, 0
        for gap in tracks.gaps():
            said, heard = tracks.said.within(gap), tracks.heard.within(gap)
            if said.start >= end:
                index = tracks.said.clip(said.start)
                first, end = _first_token(tracks, index), _first_token(tracks, index + 1)
            # A system that wrote nothing for the whole clip has not disputed any word of it.
            if heard or aligned.hypotheses.scored[index].strip():
                self._claims.setdefault(aligned.positions[index], []).append(_claim(tracks, first, said, heard))

    def _confirm(self, aligned: Aligned) -> None:
        for index, position in enumerate(aligned.positions):
            if (claims := self._claims.pop(position, None)) and aligned.hypotheses.scored[index].strip():
                tracks = aligned.tracks
                for claim, said, heard in _shared(tracks, _first_token(tracks, index), claims):
                    if self._started < self._systems:
                        self._claims.setdefault(position, []).append(claim)
                        continue
                    start, end, speaker, time = tracks.place(said, heard)
                    texts = _text(tracks.said, said), _text(tracks.heard, heard), tracks.said.context(said)
                    self._found.append((position, Doubt(self._ids[position], *texts, speaker, time, start, end)))


def _shared(tracks: Tracks, first: int, claims: list[Claim]) -> Iterator[tuple[Claim, range, range]]:
    for claim in claims:
        token = first + claim[0]
        if error := _ERROR.search(tracks.operations, tracks.said.end_step[token - 1] if token else 0):
            gap = tracks.widened(range(*error.span()))
            said = tracks.said.within(gap)
            if said.start == token and _claim(tracks, first, said, heard := tracks.heard.within(gap)) == claim:
                yield claim, said, heard


def _claim(tracks: Tracks, first: int, said: range, heard: range) -> Claim:
    return said.start - first, said.stop - first, " ".join(tracks.heard.tokens[heard.start : heard.stop])


def _text(track: Track, tokens: range) -> str:
    """As written, unless the tokens are only part of a written word, such as an address."""
    words = track.words(tokens)
    begun = tokens.start > 0 and track.end_word[tokens.start - 1] > words.start
    if begun or track.first_word[tokens.stop] < words.stop:
        return " ".join(track.tokens[tokens.start : tokens.stop])
    return track.text(tokens)


def _first_token(tracks: Tracks, clip: int) -> int:
    return bisect_left(tracks.said.first_word, tracks.said.bases[clip])

"""Tokens: the words as they are scored, each knowing where it came from."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from werdict.kernel.graph import Flag, Graphs  # type: ignore[attr-defined]
from werdict.transcript import Seconds, Transcript

MOST_READINGS = 16


class Token(NamedTuple):
    """A scored word. `source` is the original text, which lies at `start:end` in the transcript."""

    text: str
    source: str
    start: int
    end: int
    speaker: str | None = None
    time: Seconds | None = None

    def __str__(self) -> str:
        return self.text


class Form(NamedTuple):
    """A plain word or a choice: its source, and its readings, default first. `more` says some are left out."""

    source: str
    readings: list[str]
    more: bool


class Tokens:
    """One text's graph. `scored` is the text that was split, where the profile rewrote the transcript's."""

    def __init__(self, transcript: Transcript, scored: str, graphs: Graphs, index: int, words: list[str]) -> None:
        self._transcript, self._scored, self._words = transcript, scored, words
        self._nodes = graphs.describe(index)
        self.text = transcript.text

    def default(self) -> list[Token]:
        """The default reading."""
        return [self.at(node) for node in self._default_nodes]

    def at(self, node: int) -> Token:
        """The token for a node of the graph."""
        word, _, flags, _, _, first, _ = self._nodes[node]
        text = self._words[word]
        if flags & Flag.VALUE:
            text = text.strip()[1:-1]
        start, end = self._narrowed.get(node) or self.span(node)
        return Token(text, self.text[start:end], start, end, *self._transcript.place(start, self._places[first][0]))

    def span(self, node: int) -> tuple[int, int]:
        """The offsets of the whole written words that a node comes from."""
        first, count = self._nodes[node][5:]
        return self._places[first][1], self._places[first + count - 1][2]

    def forms(self) -> Iterator[Form]:
        """The text in order, with the readings of each choice."""
        paths: dict[int, list[tuple[int, tuple[str, ...]]]] = {0: [(0, ())]}
        for node, (word, back, flags, *_) in enumerate(self._nodes[1:], 1):
            if flags & Flag.JOIN:
                detours = [(count + 1, path) for count, path in paths[node - 1]]
                paths[node] = sorted(paths[node - back] + detours, key=lambda path: path[0])[: MOST_READINGS + 1]
            else:
                known = () if flags & Flag.VALUE else paths[node - back]
                paths[node] = [(count, (*path, self._words[word])) for count, path in known]
            if not flags & Flag.INNER:
                readings = list(dict.fromkeys(" ".join(path) for _, path in paths[node]))
                yield Form(self.at(node).source, readings[:MOST_READINGS], len(paths[node]) > MOST_READINGS)
                paths = {node: [(0, ())]}

    @cached_property
    def _default_nodes(self) -> list[int]:
        skipped = int(Flag.JOIN | Flag.DETOUR)
        return [index for index, node in enumerate(self._nodes) if index and not node.flags & skipped]

    @cached_property
    def _places(self) -> list[tuple[int, int, int]]:
        """For each word that was split: the number of the transcript's word, and its offsets."""
        found = list(re.finditer(r"\S+", self._transcript.text))
        places = [(index, *word.span()) for index, word in enumerate(found)]
        if self._scored == self._transcript.text:
            return places
        return _trace_rewrite([word[0] for word in found], self._scored.split(), places)

    @cached_property
    def _narrowed(self) -> dict[int, tuple[int, int]]:
        """Exact offsets for the tokens that are spelled out in their written word, as most are."""
        text, narrowed, cursor = self._transcript.text, {}, 0
        lowered = text.lower().replace("’", "'")
        if len(lowered) != len(text):
            lowered = text
        for node in self._default_nodes:
            word, _, flags, _, _, first, span = self._nodes[node]
            start, end = max(cursor, self._places[first][1]), self._places[first + span - 1][2]
            # A number's words are not in the text, so do not search far for what follows them.
            at = -1 if flags else lowered.find(self._words[word], start, min(end, start + 200))
            if at >= 0 and "'" not in lowered[at:end].replace(self._words[word], "")[:3]:
                cursor = at + len(self._words[word])
                narrowed[node] = at, cursor
        return narrowed


def word_origins(written: list[str], rewritten: list[str]) -> list[int]:
    """The number of the written word that each rewritten one came from."""
    return [place[0] for place in _trace_rewrite(written, rewritten, [(at, 0, 0) for at in range(len(written))])]


def _trace_rewrite(
    written: list[str], rewritten: list[str], places: list[tuple[int, int, int]]
) -> list[tuple[int, int, int]]:
    """Where each rewritten word came from: itself if it survived, and else the stretch that changed."""
    from rapidfuzz.distance import Indel

    def bare(words: list[str]) -> list[str]:
        return [word.strip(".,;:!?\"'").lower() for word in words]

    traced: list[tuple[int, int, int]] = []
    old = 0
    for block in Indel.opcodes(bare(written), bare(rewritten)).as_matching_blocks():
        changed = places[old : block.a] or places[max(old - 1, 0) :][:1] or [(0, 0, 0)]
        traced += [(*changed[0][:2], changed[-1][2])] * (block.b - len(traced))
        old = block.a + block.size
        traced += places[block.a : old]
    return traced

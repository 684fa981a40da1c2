"""Tokens: the words as they are scored, each knowing where it came from."""

from array import array
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, cast

from werdict.kernel.edges import word_edges
from werdict.kernel.graph import Flag, Graphs  # type: ignore[attr-defined]
from werdict.normalize.scripts import has_unspaced
from werdict.transcript import Seconds, Transcript

MOST_READINGS = 16

_VALUE = int(Flag.VALUE)  # Testing a flag of the enumeration costs more than making a token.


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


class Places(NamedTuple):
    """For each word that was split: the number of the transcript's word, and its offsets."""

    words: "array[int]"
    starts: "array[int]"
    ends: "array[int]"


class Tokens:
    """One text's graph. `scored` is the text that was split, where the profile rewrote the transcript's."""

    def __init__(self, transcript: Transcript, scored: str, graphs: Graphs, index: int, words: list[str]) -> None:
        self._transcript, self._scored, self._words = transcript, scored, words
        self._graphs, self._index, self._nodes = graphs, index, graphs.describe(index)
        self.text = transcript.text

    def default(self) -> list[Token]:
        """The default reading."""
        return [self.at(node) for node in self._nodes.defaults()]

    def at(self, node: int) -> Token:
        """The token for a node of the graph."""
        word, _, flags, _, _, first, _ = self._nodes[node]
        text = self._words[word]
        if flags & _VALUE:
            text = text.strip()[1:-1]
        start = self._narrowed[node]
        start, end = (start, start + len(text)) if start >= 0 else self.span(node)
        source = self.text[start:end]
        source = text if source == text else source
        return Token(text, source, start, end, *self._transcript.place(start, self._places.words[first]))

    def span(self, node: int) -> tuple[int, int]:
        """The offsets of the whole written words that a node comes from."""
        first, count = self._nodes[node][5:]
        return self._places.starts[first], self._places.ends[first + count - 1]

    def spans(self) -> "array[int]":
        """Each node's `span`, end to end. In a script without spaces, a token is a word of its own."""
        spans = cast("array[int]", self._graphs.spans(self._index, self._places.starts, self._places.ends))
        if self._scored == self.text and has_unspaced(self.text):
            self._narrow_spans(spans)
        return spans

    def forms(self) -> Iterator[Form]:
        """The text in order, with the readings of each choice."""
        paths: dict[int, list[tuple[int, tuple[str, ...]]]] = {0: [(0, ())]}
        for node in range(1, len(self._nodes)):
            word, back, flags, *_ = self._nodes[node]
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

    def _narrow_spans(self, spans: "array[int]") -> None:
        """A token that is not spelled out, such as a number's, lies between its neighbours that are."""
        earlier = 0
        for node in range(1, len(self._nodes)):
            if (start := self._narrowed[node]) >= 0:
                earlier = spans[2 * node + 1] = start + len(self._words[self._nodes[node].word])
                spans[2 * node] = start
            else:
                spans[2 * node] = min(max(spans[2 * node], earlier), spans[2 * node + 1])
        later = len(self.text)
        for node in range(len(self._nodes) - 1, 0, -1):
            if self._narrowed[node] >= 0:
                later = spans[2 * node]
            else:
                spans[2 * node + 1] = max(min(spans[2 * node + 1], later), spans[2 * node])

    @cached_property
    def _places(self) -> Places:
        edges = word_edges(self.text)
        places = Places(array("i", range(len(edges) // 2)), edges[:-1:2], edges[1::2])
        if self._scored == self.text:
            return places
        rows = _trace_rewrite(self.text.split(), self._scored.split(), list(zip(*places, strict=True)))
        return Places(*(array("i", [row[column] for row in rows]) for column in range(3)))

    @cached_property
    def _narrowed(self) -> "array[int]":
        """By node, the exact offset of a token that is spelled out in its written word, as most are; or else -1."""
        narrowed, cursor = array("i", [-1]) * len(self._nodes), 0
        lowered = self.text.lower().replace("’", "'")
        if len(lowered) != len(self.text):
            lowered = self.text
        starts, ends = self._places[1:]
        for node in self._nodes.defaults():
            number, _, flags, _, _, first, count = self._nodes[node]
            word, start, end = self._words[number], max(cursor, starts[first]), ends[first + count - 1]
            # A number's words are not in the text, so do not search far for what follows them.
            at = -1 if flags else lowered.find(word, start, min(end, start + 200))
            if at >= 0 and "'" not in lowered[at : min(end, at + 200)].replace(word, "")[:3]:
                narrowed[node], cursor = at, at + len(word)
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

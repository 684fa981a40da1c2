"""Aligns any speaker of a recording's reference with any speaker of its hypothesis."""

import threading
from typing import Any

import cython
from cython import Py_ssize_t, address, cast, p_int, pointer, sizeof
from cython.cimports.werdict.alignment.aligner import COUNTS, ERRORS, Aligner, Tally
from cython.cimports.werdict.alignment.bags import Bags
from cython.cimports.werdict.alignment.origins import find_origins
from cython.cimports.werdict.alignment.table import Window
from cython.cimports.werdict.alignment.windows import Stretch, merge_choices, share_times, shrink_to_middles
from cython.cimports.werdict.kernel.graph import Graph, Graphs
from cython.cimports.werdict.kernel.memory import Buffer
from cython.cimports.werdict.normalize.lexicon import Lexicon

from werdict.counts import Counts
from werdict.metrics.turns import Stream
from werdict.normalize.rules import Rules

# Threads share the rules, which are for one at a time.
_READING = threading.Lock()


@cython.final
@cython.cclass
class Streams:
    """One recording at a time, for one thread. The references' graphs come first, and then the hypotheses'."""

    lexicon: Lexicon
    aligner: Aligner
    graphs: Graphs
    bags: Bags
    windows: Buffer
    origins: Buffer
    stretches: Buffer
    streams: list[Any]
    references: Py_ssize_t
    timed: cython.bint

    def __init__(self, rules: Rules, budget: Py_ssize_t = 1 << 20) -> None:
        self.lexicon, self.aligner, self.graphs, self.bags = Lexicon(rules), Aligner(budget), Graphs(), Bags()
        self.windows, self.origins, self.stretches = Buffer(), Buffer(), Buffer()

    def load(self, said: list[Stream], heard: list[Stream]) -> None:
        self.streams, self.references, self.timed = said + heard, len(said), False
        self.graphs.clear()
        self.bags.clear()
        with _READING:
            for stream in self.streams:
                self.lexicon.encode(stream.text, self.graphs)
        at: Py_ssize_t
        for at in range(self.graphs.count):
            self.bags.add(self.graphs.graph(at), len(self.lexicon.parser.words))

    def constrain(self, collar: cython.double) -> None:
        """From now until the next `load`, words pair only within `collar` seconds."""
        self.windows.reserve(self.graphs.size * sizeof(Window))
        index: Py_ssize_t
        for index in range(self.graphs.count):
            graph: Graph = self.graphs.graph(index)
            origins = cast(p_int, self.origins.reserve((graph.last + 1) * sizeof(cython.int)))
            find_origins(graph, origins)
            windows: pointer[Window] = self._windows(graph)
            share_times(graph, origins, self.lexicon.parser.words, self._stretches(self.streams[index]), windows)
            if index >= self.references:
                shrink_to_middles(graph, collar, windows)
            merge_choices(graph, windows)
        self.timed = True

    def lengths(self) -> tuple[list[int], list[int]]:
        """The words of each speaker, on each side."""
        lengths = [self.bags.length(at) for at in range(self.graphs.count)]
        return lengths[: self.references], lengths[self.references :]

    def floors(self) -> list[list[int]]:
        """A lower bound on the errors of each pair of speakers."""
        return [self.bags.floors(at, self.references) for at in range(self.references)]

    def floor(self, reference: Py_ssize_t, hypothesis: Py_ssize_t) -> int:
        """Another lower bound, often closer. It is 0 where aligning the pair would cost little more."""
        a: Graph = self._said(reference)
        b: Graph = self._heard(hypothesis)
        plain: cython.bint = a.last + b.last == self.bags.length(reference) + self.bags.length(
            self.references + hypothesis
        )
        return 0 if plain or self.timed else self.aligner.floor(a, b, len(self.lexicon.parser.words))

    def align(self, reference: Py_ssize_t, hypothesis: Py_ssize_t, detailed: cython.bint) -> Counts:
        """Unless they are `detailed`, only the counts' errors are right."""
        a: Graph = self._said(reference)
        b: Graph = self._heard(hypothesis)
        alphabet: Py_ssize_t = len(self.lexicon.parser.words)
        depth: cython.int = COUNTS if detailed else ERRORS
        tally: Tally = Tally(0, 0, 0, 0)
        with cython.nogil:
            if self.timed:
                self.aligner.timed(a, self._windows(a), b, self._windows(b), alphabet, depth, address(tally))
            else:
                self.aligner.graphs(a, b, alphabet, depth, address(tally))
        return Counts(tally.hits, tally.substitutions, tally.deletions, tally.insertions)

    @cython.cfunc
    def _said(self, speaker: Py_ssize_t) -> Graph:
        if not 0 <= speaker < self.references:
            raise IndexError(speaker)
        return self.graphs.graph(speaker)

    @cython.cfunc
    def _heard(self, speaker: Py_ssize_t) -> Graph:
        if not 0 <= speaker < self.graphs.count - self.references:
            raise IndexError(speaker)
        return self.graphs.graph(self.references + speaker)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _windows(self, graph: Graph) -> pointer[Window]:
        return cast(pointer[Window], self.windows.data) + (graph.nodes - self.graphs.nodes)

    @cython.cfunc
    def _stretches(self, stream: Any) -> pointer[Stretch]:
        given: list[Any] = stream.stretches
        if not given:
            raise ValueError("the stream has no times")
        stretches = cast(pointer[Stretch], self.stretches.reserve(len(given) * sizeof(Stretch)))
        stop: Py_ssize_t = 0
        at: Py_ssize_t
        for at in range(len(given)):
            count, start, end = given[at]
            stop += cast(Py_ssize_t, count)
            stretches[at] = Stretch(stop, start, end)
        # The last stretch takes whatever is left, so that no word can lead past it.
        stretches[len(given) - 1].stop = len(stream.text)
        return stretches

"""Scores pairs of texts in bulk: cuts a batch into slices, and takes each from text to counts."""

import threading
from array import array
from collections.abc import Callable
from typing import Any

import cython
from cython import Py_ssize_t, address, cast, p_int, pointer, sizeof
from cython.cimports.cpython.object import PyObject
from cython.cimports.cpython.sequence import PySequence_Fast_ITEMS
from cython.cimports.werdict.alignment.aligner import STEPS, Aligner, Tally
from cython.cimports.werdict.alignment.distance import Words
from cython.cimports.werdict.alignment.paths import Paths
from cython.cimports.werdict.kernel.memory import Buffer
from cython.cimports.werdict.normalize.lexicon import Lexicon
from cython.cimports.werdict.normalize.split import Splitter, are_equal

from werdict.counts import Counts
from werdict.errors import MOST_CHARACTERS, too_long
from werdict.evaluation import parallel

LONGEST = cython.declare(Py_ssize_t, MOST_CHARACTERS)
# Characters in a slice: enough to outweigh handing it to a thread, few enough to stay in the cache.
SLICE = cython.declare(Py_ssize_t, 1 << 16)
# A workspace that has met a longer pair holds too much memory to keep.
LARGE = cython.declare(Py_ssize_t, 1 << 19)

IDLE: list[object] = []
_idle = cython.declare(list, IDLE)


@cython.final
@cython.cclass
class Workspace:
    """One thread's memory. It is used again to spare the allocation, and keeps no words."""

    def __init__(self, budget: Py_ssize_t = 1 << 20) -> None:
        self.splitter, self.aligner = Splitter(), Aligner(budget)
        self.said, self.heard, self.paths = Buffer(), Buffer(), Paths()

    def plain(
        self,
        reference: pointer[PyObject],
        hypothesis: pointer[PyObject],
        characters: cython.bint,
        depth: cython.int,
        out: pointer[Tally],
    ) -> cython.int:
        """Score a pair that needs no rules, only splitting."""
        a, b = Words(cython.NULL, 0), Words(cython.NULL, 0)
        a.size = (
            self.splitter.characters(reference, self.said) if characters else self.splitter.words(reference, self.said)
        )
        if are_equal(reference, hypothesis):
            out[0] = Tally(a.size, 0, 0, 0)
            return 0
        b.size = (
            self.splitter.characters(hypothesis, self.heard)
            if characters
            else self.splitter.words(hypothesis, self.heard)
        )
        a.at, b.at = cast(p_int, self.said.data), cast(p_int, self.heard.data)
        return self.aligner.words(a, b, self.splitter.size + 128, depth, out)

    def trace(self, alphabet: Py_ssize_t, depth: cython.int, out: pointer[Tally]) -> cython.int:
        """Align the graphs in `paths`."""
        count: Py_ssize_t = self.paths.references.count
        ends = cast(pointer[Py_ssize_t], self.paths.ends.reserve((count + 1) * sizeof(Py_ssize_t)))
        ends[0] = self.aligner.table.step_count = 0
        at: Py_ssize_t
        for at in range(count):
            self.aligner.graphs(
                self.paths.references.graph(at), self.paths.hypotheses.graph(at), alphabet, depth, out + at
            )
            ends[at + 1] = self.aligner.table.step_count
        return 0


@cython.cfunc
def _borrow() -> Workspace:
    return _idle.pop() if _idle else Workspace()


def plain_pair(reference: str, hypothesis: str, characters: cython.bint, depth: cython.int) -> Tally:
    """One short pair, without the cost of a batch."""
    space: Workspace = _borrow()
    tally: Tally = Tally(0, 0, 0, 0)
    space.plain(
        cast(pointer[PyObject], reference),
        cast(pointer[PyObject], hypothesis),
        characters,
        depth,
        address(tally),
    )
    space.splitter.clear()
    _idle.append(space)
    return tally


@cython.final
@cython.cclass
class Batch:
    """Pairs of texts under a `Lexicon` that no other batch is using, or under none.

    `observe(start, paths)` is called from any thread, with the alignments of the pairs from `start` on.
    `progress(pairs)` is told how many more are done.
    """

    references: tuple[object, ...]
    hypotheses: tuple[object, ...]
    bounds: list[int]
    largest: Py_ssize_t
    lexicon: Lexicon
    lock: Any
    characters: cython.bint
    depth: cython.int
    observe: Any
    progress: Any
    memory: Buffer
    spaces: list[Any]

    def __init__(
        self,
        references: tuple[str, ...],
        hypotheses: tuple[str, ...],
        lexicon: Lexicon | None,
        depth: cython.int,
        *,
        characters: cython.bint = False,
        observe: Callable[[int, Any], None] | None = None,
        progress: Callable[[int], None] | None = None,
    ) -> None:
        if len(references) != len(hypotheses):
            raise ValueError("a batch needs one hypothesis for each reference")
        self.references, self.hypotheses = references, hypotheses
        self.characters, self.observe, self.progress = characters, observe, progress
        self.depth = depth if observe is None else STEPS
        if lexicon is not None:
            self.lexicon, self.lock = lexicon, threading.Lock()
        self.memory = Buffer()
        self.memory.reserve(len(references) * sizeof(Tally))
        self._cut()

    def run(self) -> Counts:
        """Score every pair, and return the total."""
        self.spaces = []
        if len(self.bounds) == 2:
            self._slice(0, None)
        else:
            parallel.run(self._slice, len(self.bounds) - 1)
        space: Workspace
        for space in self.spaces:
            space.splitter.clear()
            space.paths.words = space.aligner.pulse.stop = None
            if self.largest < LARGE:
                _idle.append(space)

        tallies = cast(pointer[Tally], self.memory.data)
        hits: Py_ssize_t = 0
        substitutions: Py_ssize_t = 0
        deletions: Py_ssize_t = 0
        insertions: Py_ssize_t = 0
        at: Py_ssize_t
        for at in range(len(self.references)):
            hits += tallies[at].hits
            substitutions += tallies[at].substitutions
            deletions += tallies[at].deletions
            insertions += tallies[at].insertions
        return Counts(hits, substitutions, deletions, insertions)

    def tallies(self) -> Any:
        """After `run`: each pair's hits, substitutions, deletions and insertions, end to end."""
        return array("i", cast(cython.p_char, self.memory.data)[: len(self.references) * sizeof(Tally)])

    @cython.cfunc
    def _cut(self) -> None:
        """Set the bounds of the slices. The kernels rely on the checks made here."""
        self.bounds = [0]
        filled: Py_ssize_t = 0
        at: Py_ssize_t
        for at in range(len(self.references)):
            reference, hypothesis = self.references[at], self.hypotheses[at]
            if not (isinstance(reference, str) and isinstance(hypothesis, str)):
                raise TypeError("a batch holds only strings")
            said: Py_ssize_t = len(cast(str, reference))
            heard: Py_ssize_t = len(cast(str, hypothesis))
            if max(said, heard) > LONGEST:
                raise too_long("a clip", max(said, heard))
            if filled >= SLICE:
                self.bounds.append(at)
                filled = 0
            filled += said + heard + 16
            self.largest = max(self.largest, filled)
        self.bounds.append(len(self.references))

    def _slice(self, index: Py_ssize_t, stop: threading.Event | None) -> None:
        first: Py_ssize_t = self.bounds[index]
        last: Py_ssize_t = self.bounds[index + 1]
        space: Workspace = self.spaces.pop() if self.spaces else _borrow()
        space.aligner.pulse.stop = stop
        if self.lexicon is None:
            self._score_plain(space, first, last)
        else:
            self._score_graphs(space, first, last)
        self.spaces.append(space)
        if self.progress is not None:
            self.progress(last - first)

    @cython.cfunc
    def _score_plain(self, space: Workspace, first: Py_ssize_t, last: Py_ssize_t) -> None:
        references: pointer[pointer[PyObject]] = PySequence_Fast_ITEMS(self.references)
        hypotheses: pointer[pointer[PyObject]] = PySequence_Fast_ITEMS(self.hypotheses)
        tallies = cast(pointer[Tally], self.memory.data)
        at: Py_ssize_t
        with cython.nogil:
            # Known words are found faster than new ones, until there are too many for the cache.
            if space.splitter.size > 60_000:
                space.splitter.clear()
            for at in range(first, last):
                space.plain(references[at], hypotheses[at], self.characters, self.depth, tallies + at)

    @cython.cfunc
    def _score_graphs(self, space: Workspace, first: Py_ssize_t, last: Py_ssize_t) -> None:
        paths: Paths = space.paths
        paths.references.clear()
        paths.hypotheses.clear()
        at: Py_ssize_t
        with self.lock:
            for at in range(first, last):
                self.lexicon.encode(cast(str, self.references[at]), paths.references)
                if self.observe is not None:
                    paths.said.append(self.lexicon.split())
                if cast(str, self.hypotheses[at]) == cast(str, self.references[at]):
                    paths.hypotheses.copy_last(paths.references)
                else:
                    self.lexicon.encode(cast(str, self.hypotheses[at]), paths.hypotheses)
                if self.observe is not None:
                    paths.heard.append(self.lexicon.split())
        paths.words = self.lexicon.parser.words
        alphabet: Py_ssize_t = len(paths.words)
        with cython.nogil:
            space.trace(alphabet, self.depth, cast(pointer[Tally], self.memory.data) + first)
        if self.observe is not None:
            # The observer may keep the paths, so they take the steps with them.
            paths.step_memory, space.aligner.table.steps, space.paths = (
                space.aligner.table.steps,
                Buffer(),
                Paths(),
            )
            self.observe(first, paths)

"""Aligns one pair by the cheapest exact route: the bit-parallel distance first, the table where needed."""

import cython
from cython import Py_ssize_t, cast, p_int, pointer, sizeof
from cython.cimports.werdict.alignment.band import Band
from cython.cimports.werdict.alignment.corridor import Corridor
from cython.cimports.werdict.alignment.distance import Distance, Words
from cython.cimports.werdict.alignment.pruning import Pruner
from cython.cimports.werdict.alignment.table import HIT, INSERTION, SUBSTITUTION, Place, Step, Table, Window
from cython.cimports.werdict.kernel.graph import DETOUR, INNER, JOIN, Graph, Graphs, Node
from cython.cimports.werdict.kernel.memory import Buffer
from cython.cimports.werdict.kernel.pulse import Pulse


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _default_length(graph: Graph, first: Py_ssize_t, last: Py_ssize_t) -> Py_ssize_t:
    length: Py_ssize_t = 0
    at: Py_ssize_t
    for at in range(first, last + 1):
        length += not graph.nodes[at].flags & (JOIN | DETOUR)
    return length


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _tally(reference: Graph, steps: pointer[Step], count: Py_ssize_t) -> Tally:
    """Count the steps, which come last first. A form's errors beyond its default length are insertions."""
    tally: Tally = Tally(0, 0, 0, 0)
    form_end: Py_ssize_t = 0
    room: Py_ssize_t = 0
    at: Py_ssize_t
    for at in range(count - 1, -1, -1):
        step: Step = steps[at]
        if step.operation == HIT:
            continue
        if step.reference > form_end:
            form_start: Py_ssize_t = step.reference
            form_end = step.reference
            while reference.nodes[form_start - 1].flags & INNER:
                form_start -= 1
            while reference.nodes[form_end].flags & INNER:
                form_end += 1
            room = _default_length(reference, form_start, form_end)
        if step.operation == INSERTION or room == 0:
            tally.insertions += 1
            continue
        room -= 1
        if step.operation == SUBSTITUTION:
            tally.substitutions += 1
        else:
            tally.deletions += 1
    tally.hits = _default_length(reference, 1, reference.last) - tally.substitutions - tally.deletions
    return tally


@cython.final
@cython.cclass
class Aligner:
    """For one thread at a time. At the depth `STEPS`, it adds each pair's steps to `table.steps`, last first."""

    def __init__(self, budget: Py_ssize_t = 1 << 20) -> None:
        """`budget` scales the working memory, and changes no count."""
        self.pulse = Pulse()
        self.distance = Distance(self.pulse, 32 * budget)
        self.table = Table(self.pulse, self.distance, budget)
        self.chains = Graphs()
        self.pruner, self.corridor, self.band = Pruner(), Corridor(self.table), Band(self.table)
        self.places, self.sequences = Buffer(), Buffer()

    def words(self, a: Words, b: Words, alphabet: Py_ssize_t, depth: cython.int, out: pointer[Tally]) -> cython.int:
        """Align two plain sequences of integers below `alphabet`. Steps number the words from 1."""
        length: Py_ssize_t = a.size
        shorter: Py_ssize_t = min(a.size, b.size)
        head: Py_ssize_t = 0
        while head < shorter and a.at[head] == b.at[head]:
            head += 1
        tail: Py_ssize_t = 0
        while tail < shorter - head and a.at[a.size - 1 - tail] == b.at[b.size - 1 - tail]:
            tail += 1
        a, b = Words(a.at + head, a.size - head - tail), Words(b.at + head, b.size - head - tail)
        if depth == ERRORS:
            out[0] = Tally(length, 0, 0, self.distance.measure(a, b, alphabet))
            return 0

        errors: Py_ssize_t = self.distance.chart(a, b, alphabet, 0)
        hits: Py_ssize_t = max(a.size, b.size) - errors
        # One more hit takes a deletion and an insertion in place of two substitutions.
        if depth == STEPS or min(a.size, b.size) - hits >= 2:
            self._load_chains(a, b)
            self.table.expect_trace(depth == STEPS)
            self.table.fill(errors)
            hits = self.table.hits()
        substitutions: Py_ssize_t = a.size + b.size - 2 * hits - errors
        paired: Py_ssize_t = hits + substitutions
        out[0] = Tally(head + hits + tail, substitutions, a.size - paired, b.size - paired)

        if depth == STEPS:
            at: Py_ssize_t
            for at in range(tail, 0, -1):
                self.table.emit(HIT, head + a.size + at, head + b.size + at)
            first: Py_ssize_t = self.table.step_count
            self.table.trace()
            for at in range(first, self.table.step_count):
                step: pointer[Step] = cast(pointer[Step], self.table.steps.data) + at
                step.reference += head if step.reference else 0
                step.hypothesis += head if step.hypothesis else 0
            for at in range(head, 0, -1):
                self.table.emit(HIT, at, at)
        return 0

    def graphs(self, a: Graph, b: Graph, alphabet: Py_ssize_t, depth: cython.int, out: pointer[Tally]) -> cython.int:
        """Align two graphs, each by whichever of its readings is best."""
        words = cast(p_int, self.sequences.reserve((a.last + b.last + 2) * sizeof(cython.int)))
        flags: cython.int = 0
        at: Py_ssize_t
        for at in range(a.last):
            words[at] = a.nodes[at + 1].word
            flags |= a.nodes[at + 1].flags
        for at in range(b.last):
            words[a.last + at] = b.nodes[at + 1].word
            flags |= b.nodes[at + 1].flags
        if not flags:
            return self.words(Words(words, a.last), Words(words + a.last, b.last), alphabet, depth, out)

        self.pruner.prune(a, b, alphabet)
        self.table.expect_trace(depth != ERRORS)
        return self._conclude(a, self.corridor.search(self.pruner.a, self.pruner.b, alphabet), depth, out)

    def timed(
        self,
        a: Graph,
        a_windows: pointer[Window],
        b: Graph,
        b_windows: pointer[Window],
        alphabet: Py_ssize_t,
        depth: cython.int,
        out: pointer[Tally],
    ) -> cython.int:
        """As `graphs`, where words pair only if their windows overlap. All the nodes of a choice have one window."""
        self.pruner.prune(a, b, alphabet)
        self.table.expect_trace(depth != ERRORS)
        return self._conclude(a, self.band.search(self.pruner.a, a_windows, self.pruner.b, b_windows), depth, out)

    def floor(self, a: Graph, b: Graph, alphabet: Py_ssize_t) -> Py_ssize_t:
        """A lower bound on the errors of `graphs`, for a small part of its cost."""
        self.pruner.prune(a, b, alphabet)
        return self.corridor.floor(self.pruner.a, self.pruner.b, alphabet)

    def _conclude(self, a: Graph, errors: Py_ssize_t, depth: cython.int, out: pointer[Tally]) -> cython.int:
        """Count the alignment of the pruned graphs that the table holds."""
        if depth == ERRORS:
            out[0] = Tally(_default_length(a, 1, a.last), 0, 0, errors)
            return 0
        first: Py_ssize_t = self.table.step_count
        self.table.trace()
        steps: pointer[Step] = cast(pointer[Step], self.table.steps.data) + first
        at: Py_ssize_t
        for at in range(self.table.step_count - first):
            steps[at].reference = self.pruner.a.nodes[steps[at].reference].source
            steps[at].hypothesis = self.pruner.b.nodes[steps[at].hypothesis].source
        out[0] = _tally(a, steps, self.table.step_count - first)
        if depth != STEPS:
            self.table.step_count = first
        return 0

    def _load_chains(self, a: Words, b: Words) -> cython.int:
        """Load two plain sequences into the table, as graphs with one path each."""
        self.chains.clear()
        nodes: pointer[Node] = self.chains.extend(a.size + b.size + 2)
        places = cast(pointer[Place], self.places.reserve((a.size + b.size + 2) * sizeof(Place)))
        second: Py_ssize_t = a.size + 1
        nodes[0] = nodes[second] = Node(0, 0, 0, 0, 0, 0, 0)
        places[0] = places[second] = Place(0, 0, 1)
        at: Py_ssize_t
        for at in range(1, a.size + 1):
            nodes[at], places[at] = Node(a.at[at - 1], 1, 0, 0, 0, 0, 0), Place(at, 0, at + 1)
        for at in range(1, b.size + 1):
            nodes[second + at], places[second + at] = (
                Node(b.at[at - 1], 1, 0, 0, 0, 0, 0),
                Place(at, 0, at + 1),
            )
        return self.table.load(Graph(nodes, a.size), places, Graph(nodes + second, b.size), places + second, 0)

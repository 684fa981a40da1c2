"""Aligns one pair in the table under sclite's costs, which need not give the fewest errors."""

from collections.abc import Callable

import cython
from cython import Py_ssize_t, cast, p_char, p_int, pointer, sizeof
from cython.cimports.werdict.alignment.distance import Distance, Words
from cython.cimports.werdict.alignment.table import DELETION, HIT, INSERTION, Row, Step
from cython.cimports.werdict.alignment.weights import WeighedTable
from cython.cimports.werdict.kernel.graph import EMPTY, INNER, JOIN, OPTIONAL, PARTIAL, Graph, Graphs, Node
from cython.cimports.werdict.kernel.memory import Buffer
from cython.cimports.werdict.kernel.pulse import Pulse


@cython.final
@cython.no_gc
@cython.cclass
class Term:
    """A word. Equal numbers match. The text and the confidence are only carried along."""

    word = cython.declare(cython.int, visibility="readonly")
    flags = cython.declare(cython.int, visibility="readonly")
    text = cython.declare(str, visibility="readonly")
    confidence = cython.declare(object, visibility="readonly")

    def __init__(self, word: cython.int, flags: cython.int, text: str, confidence: object = None) -> None:
        self.word, self.flags, self.text, self.confidence = word, flags, text, confidence


# The marks of a choice. They must balance, and no option may be without a term.
OPEN, OR, CLOSE = Term(0, JOIN, "{"), Term(0, JOIN, "/"), Term(0, JOIN, "}")
NOTHING = Term(0, EMPTY, "@")


@cython.final
@cython.cclass
class WeightedAligner:
    table: WeighedTable
    graphs: Graphs
    rows: Buffer
    words: Buffer
    matches: Buffer
    letters: Buffer
    completes: Callable[[Term, Term], bool]
    flags: cython.int
    alphabet: Py_ssize_t

    def __init__(self, completes: Callable[[Term, Term], bool], budget: Py_ssize_t = 1 << 22) -> None:
        """`completes` says whether a partial word matches another. `budget` scales the working memory."""
        pulse: Pulse = Pulse()
        self.table, self.graphs = WeighedTable(pulse, Distance(pulse, budget), budget), Graphs()
        self.rows, self.words, self.matches, self.letters = Buffer(), Buffer(), Buffer(), Buffer()
        self.completes = completes

    def align(self, said: list[Term], heard: list[Term]) -> tuple[str, list[Term], list[Term]]:
        """A letter for each step, and the words on the path through each side.

        The letters are C, S, D and I, with d or i where the word passed by is optional.
        """
        self.graphs.clear()
        self.flags = 0
        self._add(said)
        self._add(heard)
        a: Graph = self.graphs.graph(0)
        b: Graph = self.graphs.graph(1)
        self.table.load(a, cython.NULL, b, cython.NULL, 0)
        self.matches.reserve(1)
        if self.flags & PARTIAL:
            self._list_matches(b, heard, a, said, self._list_matches(a, said, b, heard, 0))
        self.table.weigh(self._band(a, b), cast(p_char, self.matches.data))
        self.table.step_count = 0
        self.table.fill(0)
        self.table.trace()

        letters = cast(p_char, self.letters.reserve(self.table.step_count))
        count: Py_ssize_t = 0
        chosen: cython.bint = self.flags & (JOIN | EMPTY)
        said_path: list[Term] = [] if chosen else said
        heard_path: list[Term] = [] if chosen else heard
        at: Py_ssize_t
        for at in range(self.table.step_count - 1, -1, -1):
            step: Step = cast(pointer[Step], self.table.steps.data)[at]
            flags: cython.int = a.nodes[step.reference].flags | b.nodes[step.hypothesis].flags
            if flags & EMPTY:
                continue
            if step.operation == DELETION:
                letters[count] = ord("d") if flags & OPTIONAL else ord("D")
            elif step.operation == INSERTION:
                letters[count] = ord("i") if flags & OPTIONAL else ord("I")
            else:
                letters[count] = ord("C") if step.operation == HIT else ord("S")
            count += 1
            if chosen and step.reference:
                said_path.append(said[a.nodes[step.reference].source])
            if chosen and step.hypothesis:
                heard_path.append(heard[b.nodes[step.hypothesis].source])
        return letters[:count].decode("ascii"), said_path, heard_path

    @cython.cfunc
    def _add(self, terms: list[Term]) -> cython.int:
        self.graphs.begin()
        # For each open choice, the node before it and the end of its options so far.
        forks: list[tuple[int, int]] = []
        last: cython.int = 0
        before: cython.int = 0
        at: cython.int
        for at in range(len(terms)):
            term: Term = terms[at]
            self.flags |= term.flags
            self.alphabet = max(self.alphabet, term.word + 1)
            if not term.flags & JOIN:
                last += 1
                flags: cython.int = term.flags | (INNER if forks else 0)
                self.graphs.extend(1)[0] = Node(term.word, last - before, flags, 0, 0, at, 1)
                before = last
            elif term is OPEN:
                forks.append((before, 0))
            else:
                fork, earlier = forks.pop()
                if term is OR:
                    forks.append((fork, last + bool(earlier)))
                if earlier:
                    last += 1
                    self.graphs.extend(1)[0] = Node(0, last - earlier, JOIN | (INNER if forks else 0), 0, 0, at, 1)
                before = fork if term is OR else last
        return 0

    @cython.cfunc
    def _list_matches(
        self, graph: Graph, terms: list[Term], other: Graph, others: list[Term], used: Py_ssize_t
    ) -> Py_ssize_t:
        u: Py_ssize_t
        v: Py_ssize_t
        for u in range(1, graph.last + 1):
            node: pointer[Node] = graph.nodes + u
            if node.flags & PARTIAL:
                if used + other.last >= 1 << 31:
                    raise MemoryError
                matches = cast(p_char, self.matches.reserve(used + other.last + 1))
                for v in range(1, other.last + 1):
                    matches[used + v] = self.completes(terms[node.source], others[other.nodes[v].source])
                node.value = used
                used += other.last + 1
        return used

    @cython.cfunc
    def _band(self, a: Graph, b: Graph) -> pointer[Row]:
        """Columns that hold every cheapest path.

        Between plain texts, the path of fewest errors costs 3 for each gap that the lengths force, and
        at most 4 for each other error. To stray a column further takes two gaps, which cost 6.
        """
        spare: Py_ssize_t = a.last + b.last
        drift: Py_ssize_t = b.last - a.last
        at: Py_ssize_t
        if not self.flags:
            words = cast(p_int, self.words.reserve((a.last + b.last) * sizeof(cython.int)))
            for at in range(a.last):
                words[at] = a.nodes[at + 1].word
            for at in range(b.last):
                words[a.last + at] = b.nodes[at + 1].word
            errors: Py_ssize_t = self.table.distance.measure(
                Words(words, a.last), Words(words + a.last, b.last), self.alphabet
            )
            spare = (errors - max(drift, -drift)) * 2 // 3
        rows = cast(pointer[Row], self.rows.reserve((a.last + 1) * sizeof(Row)))
        for at in range(a.last + 1):
            rows[at] = Row(max(0, at + min(0, drift) - spare), min(b.last, at + max(0, drift) + spare), 0)
        return rows

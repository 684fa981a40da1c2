"""Finds the exact minimum over two graphs while filling only a narrow corridor of the table.

The bit-parallel distance between the graphs' outlines bounds the errors still to come. That bound
falls short by a little in every strip, and over a long text the shortfall would keep hundreds of
columns alive. So each strip gets a limit of its own, just above the best outlook that a quick beam
found at the strip's end, its gate.

A path dropped that way might still have been the best. At each gate, a second bit-parallel pass
bounds what any dropped path can have cost, and those that could be within the next limit enter the
table as supposed paths, at that bound. If a real path beats them all, it is proved the best.
If not, the corridor is widened, in the end to the whole band.
"""

import cython
from cython import Py_ssize_t, cast, p_int, pointer, sizeof
from cython.cimports.werdict.alignment.distance import Distance, Edge, Words
from cython.cimports.werdict.alignment.table import Place, Table
from cython.cimports.werdict.kernel.graph import ANY, INNER, JOIN, Graph, Node
from cython.cimports.werdict.kernel.memory import Buffer


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _weigh_uses(graph: Graph, uses: p_int, sign: cython.int) -> Py_ssize_t:
    """Add (or take back) each word's weight, and count the joins.

    A word ends up negative when it is cheaper to leave it out of the outline everywhere than to
    grant slack wherever a choice holds it. About one plain word in four is an error.
    """
    joins: Py_ssize_t = 0
    at: Py_ssize_t
    for at in range(1, graph.last + 1):
        node: pointer[Node] = graph.nodes + at
        joins += node.flags & JOIN
        uses[node.word] += -4 * sign if node.flags & INNER else sign
    return joins


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _outline(graph: Graph, uses: p_int, words: p_int, places: pointer[Place]) -> Words:
    """The plain words that every path shares, less those with a negative weight.

    Removing a word from both sides everywhere never adds to their distance, and removing one
    occurrence adds at most 1. So the distance between two outlines, less the slack, is a lower bound.
    """
    size: Py_ssize_t = 0
    at: Py_ssize_t
    node: pointer[Node]
    places[0] = Place(0, 0, 0)
    for at in range(1, graph.last + 1):
        node = graph.nodes + at
        words[size] = node.word
        size += not node.flags & (INNER | JOIN) and uses[node.word] >= 0
        places[at] = Place(size, 0, at)
        places[at - 1].reach = places[at - node.back].reach = at
    for at in range(1, graph.last + 1):
        places[at].reach = max(places[at].reach, places[at - 1].reach)
    for at in range(graph.last, 0, -1):
        node = graph.nodes + at
        loose: cython.bint = node.flags & (INNER | JOIN) == INNER and (node.flags & ANY or uses[node.word] >= 0)
        places[at - 1].slack = places[at].slack + (1 if loose else 0)
    return Words(words, size)


@cython.final
@cython.cclass
class Corridor:
    def __init__(self, table: Table) -> None:
        self.table, self.chart, self.ahead = table, table.distance, Distance(table.pulse, 1)
        self.places, self.outlines, self.uses = Buffer(), Buffer(), Buffer()
        self.gate_memory, self.values = Buffer(), Buffer()
        # A table with little memory is being tested, and a narrow corridor tests more.
        self.margin = min(8, table.budget)

    def search(self, a: Graph, b: Graph, alphabet: Py_ssize_t) -> Py_ssize_t:
        """The fewest errors. The table is left ready to trace."""
        self._load(a, b, alphabet)
        left_out: Py_ssize_t = a.last - self.a.size + b.last - self.b.size
        least: Py_ssize_t = self.chart.chart(self.a, self.b, alphabet, self.slack + left_out // 8 + 8)
        errors: Py_ssize_t = self.table.fill(least + 2) if a.last < 256 or not self.joins else -1
        if errors >= 0:
            return errors
        most: Py_ssize_t = self._scout(least)
        if self.gate_count and most + self.slack > self.chart.bound:
            # The proof needs every path as good as this one to lie within the chart.
            spacing: Py_ssize_t = self.chart.spacing
            self.chart.chart(self.a, self.b, alphabet, most + self.slack - least + 8)
            if self.chart.spacing != spacing:
                most = min(most, self._scout(least))
        # A beam that stayed wide found no path to follow, as between unrelated texts, and no corridor would hold.
        margin: Py_ssize_t = most if self.table.work > 16 * self.margin * a.last else self.margin
        while errors < 0:
            errors = self._prove(most, margin)
            margin *= 4
        return errors

    def floor(self, a: Graph, b: Graph, alphabet: Py_ssize_t) -> Py_ssize_t:
        """A lower bound on the errors, from the outlines alone."""
        self._load(a, b, alphabet)
        return max(0, self.chart.measure(self.a, self.b, alphabet) - self.slack)

    def _load(self, a: Graph, b: Graph, alphabet: Py_ssize_t) -> cython.int:
        uses = cast(p_int, self.uses.zeroed(alphabet * sizeof(cython.int)))
        words = cast(p_int, self.outlines.reserve((a.last + b.last + 2) * sizeof(cython.int)))
        a_places = cast(pointer[Place], self.places.reserve((a.last + b.last + 2) * sizeof(Place)))
        b_places: pointer[Place] = a_places + a.last + 1
        self.joins = _weigh_uses(a, uses, 1) + _weigh_uses(b, uses, 1)
        self.a = _outline(a, uses, words, a_places)
        self.b = _outline(b, uses, words + a.last + 1, b_places)
        _weigh_uses(a, uses, -1)
        _weigh_uses(b, uses, -1)
        self.alphabet, self.slack = alphabet, a_places.slack + b_places.slack
        return self.table.load(a, a_places, b, b_places, self.joins)

    def _scout(self, least: Py_ssize_t) -> Py_ssize_t:
        """The errors of a good alignment, by a beam. Lists the gates, with the best outlook at each."""
        places: pointer[Place] = self.table.a_places
        self.table.begin(least + self.margin, self.margin)
        self.gate_count = 0
        gate_at: Py_ssize_t = (self.a.size - 1) % self.chart.spacing + 1
        u: Py_ssize_t
        for u in range(1, self.table.a.last):
            if places[u + 1].passed > gate_at:
                self.table.advance(u)
                self.gates = cast(pointer[Gate], self.gate_memory.reserve((self.gate_count + 1) * sizeof(Gate)))
                self.gates[self.gate_count] = Gate(u, self.table.best(u))
                self.gate_count += 1
                gate_at += self.chart.spacing
        errors: Py_ssize_t = self.table.finish()
        # A beam can end within a reading that must match whole, and does not.
        return errors if errors >= 0 else self.table.a.last + self.table.b.last

    def _prove(self, most: Py_ssize_t, margin: Py_ssize_t) -> Py_ssize_t:
        """The fewest errors, which are at most `most`; or -1 if this margin is too narrow to be sure."""
        self.table.begin(min(most, self.gates[0].outlook + margin) if self.gate_count else most, 0)
        values = cast(p_int, self.values.reserve((self.b.size + 1) * sizeof(cython.int)))
        index: Py_ssize_t
        for index in range(self.gate_count):
            if self.table.limit == most:
                break
            gate: Gate = self.gates[index]
            self.table.advance(gate.node)
            limit: Py_ssize_t = most
            if index + 1 < self.gate_count:
                # What the beam lost before this gate need not be allowed for again.
                lead: Py_ssize_t = max(0, gate.outlook - self.table.best(gate.node))
                # Where many paths are nearly as good, more margin costs little and saves starting over.
                spare: Py_ssize_t = max(0, self.table.rows[gate.node].high - self.table.rows[gate.node].low - 24) // 4
                limit = min(most, self.gates[index + 1].outlook - lead + margin + spare)
            self._cross(index, limit, values)
            self.table.limit = limit
        return self.table.finish()

    def _cross(self, index: Py_ssize_t, limit: Py_ssize_t, values: p_int) -> cython.int:
        """Suppose the dropped paths that may be within the next `limit`.

        `values` bounds every path's errors so far, plus the slack that it has used, by outline column.
        """
        u: Py_ssize_t = self.gates[index].node
        row: Py_ssize_t = self.table.a_places[u].passed
        self.chart.seek(row)
        band: Edge = Edge(self.b.size - self.chart.edge.high, self.b.size - self.chart.edge.low, 0, 0, 0)
        column: Py_ssize_t
        if index:
            band.low, band.high = max(band.low, self.ahead.edge.low), max(band.high, self.ahead.edge.high)
            self.ahead.descend(row - self.chart.spacing, row, band.high, values)
        else:
            for column in range(band.low, band.high + 1):
                values[column] = max(row - column, column - row)

        # The table has shown that no path has a better outlook than this, which makes up the shortfall.
        best: Py_ssize_t = min(self.table.best(u), self.table.limit + 1)
        for column in range(band.low, band.high + 1):
            values[column] = max(values[column], best + self.slack - self.chart.floor(row, column))
        self.ahead.resume(self.a, self.b, self.alphabet, band, values)

        low: Py_ssize_t = band.high + 1
        high: Py_ssize_t = -1
        for column in range(band.low, band.high + 1):
            outlook: Py_ssize_t = values[column] + self.chart.floor(row, column) - self.slack
            values[column] = max(outlook, self.table.limit + 1)
            if values[column] <= limit:
                low, high = min(low, column), column
        if low <= high:
            self.table.suppose(u, self._first_node(low), self._first_node(high + 1) - 1, values)
        return 0

    def _first_node(self, column: Py_ssize_t) -> Py_ssize_t:
        """The first node of the hypothesis to have passed so many words of its outline."""
        low: Py_ssize_t = 0
        high: Py_ssize_t = self.table.b.last + 1
        while low < high:
            middle: Py_ssize_t = (low + high) >> 1
            if self.table.b_places[middle].passed < column:
                low = middle + 1
            else:
                high = middle
        return low

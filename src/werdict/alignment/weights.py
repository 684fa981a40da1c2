"""The table under sclite's costs, and with its choice among equal paths."""

import cython
from cython import Py_ssize_t, cast, pointer
from cython.cimports.libc.stdint import int64_t
from cython.cimports.werdict.alignment.table import DELETION, HIT, INSERTION, SUBSTITUTION, Cell, Row, Table
from cython.cimports.werdict.kernel.graph import EMPTY, JOIN, OPTIONAL, PARTIAL, Node


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _plus(cost: int64_t, weight: cython.float) -> int64_t:
    """Add in single precision, whose rounding settles sclite's ties. A cost counts in the smallest unit that arises."""
    unit: cython.float = 8589934592.0
    total: cython.float = cast(cython.float, cost) + weight * unit
    return cast(int64_t, total)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _gap_weight(node: pointer[Node]) -> cython.float:
    return 0.001 if node.flags & EMPTY else 2.0 if node.flags & OPTIONAL else 3.0


@cython.final
@cython.cclass
class WeighedTable(Table):  # type: ignore[misc]
    def weigh(self, band: pointer[Row], matches: cython.p_char) -> cython.void:
        """After `load`: give each row its columns. The places, the limit and the errors go unused.

        A partial word matches the other side's node `n` if `matches[value + n]` is set.
        """
        self.band, self.matches, self.real = band, matches, 0

    def _fill_row(self, u: Py_ssize_t) -> cython.int:
        self._open_row(u)
        node: pointer[Node] = self.a.nodes + u
        row: Row = self.rows[u]
        above: Row = self.rows[u - node.back] if u else Row(0, -1, 0)
        gap: cython.float = _gap_weight(node)
        cost: int64_t
        v: Py_ssize_t
        for v in range(row.low, row.high + 1):
            other: pointer[Node] = self.b.nodes + v
            left: Py_ssize_t = v - other.back
            if node.flags & JOIN:
                cost = min(self._at(above, v), self._at(self.rows[u - 1], v))
            elif other.flags & JOIN:
                cost = min(self._at(row, left), self._at(row, v - 1))
            elif v:
                cost = min(_plus(self._at(above, left), self._pair_weight(u, v)), _plus(self._at(above, v), gap))
                cost = min(cost, _plus(self._at(row, left), _gap_weight(other)))
            else:
                cost = _plus(self._at(above, 0), gap) if u else 0
            self.cells[row.offset + v] = cost
        return 0

    def _pair_weight(self, u: Py_ssize_t, v: Py_ssize_t) -> cython.float:
        first: pointer[Node] = self.a.nodes + u
        second: pointer[Node] = self.b.nodes + v
        if (first.flags | second.flags) & EMPTY:
            return 4.0
        if first.flags & PARTIAL:
            return 0.0 if self.matches[first.value + v] else 4.0
        if second.flags & PARTIAL:
            return 0.0 if self.matches[second.value + u] else 4.0
        return 0.0 if first.word == second.word else 4.0

    def _walk_back(self) -> cython.int:
        """Ties go to the earlier option, and to a pair, then an insertion, then a deletion."""
        u: Py_ssize_t = self.goal.row
        v: Py_ssize_t = self.goal.column
        while u > self.base or (u == 0 and v > 0):
            cost: int64_t = self._at(self.rows[u], v)
            other: pointer[Node] = self.b.nodes + v
            up: Py_ssize_t = u - self.a.nodes[u].back
            left: Py_ssize_t = v - other.back
            if self.a.nodes[u].flags & JOIN:
                u = up if self._at(self.rows[up], v) == cost else u - 1
            elif other.flags & JOIN:
                v = left if self._at(self.rows[u], left) == cost else v - 1
            elif u and v and _plus(self._at(self.rows[up], left), self._pair_weight(u, v)) == cost:
                self.emit(SUBSTITUTION if self._pair_weight(u, v) else HIT, u, v)
                u, v = up, left
            elif v and _plus(self._at(self.rows[u], left), _gap_weight(other)) == cost:
                self.emit(INSERTION, 0, v)
                v = left
            else:
                self.emit(DELETION, u, 0)
                u = up
        self.goal = Cell(u, v, self._at(self.rows[u], v))
        return 0

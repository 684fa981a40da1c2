"""The columns of the table that time windows leave open.

    ┌──────────────────┐    Left of a row's band, every word ended before any later row starts.
    │▒▒▒▒▒             │    Right of it, none starts until the next row, and all before, have ended.
    │  ▒▒▒▒▒▒▒▒▒       │
    │          ▒       │    Outside the band there are only deletions and insertions, whose order
    │          ▒▒▒▒▒▒▒▒│    is free, so one of the best paths lies inside. The words may be in any
    └──────────────────┘    order of time: disorder only widens the band.

The band's edges fall between choices, never within one.
"""

import cython
from cython import Py_ssize_t, cast, p_double, pointer, sizeof
from cython.cimports.libc.math import INFINITY
from cython.cimports.werdict.alignment.table import Row, Table, Window
from cython.cimports.werdict.kernel.graph import INNER, JOIN, Graph
from cython.cimports.werdict.kernel.memory import Buffer


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _gather(graph: Graph, original: pointer[Window], windows: pointer[Window], earliest: p_double) -> Py_ssize_t:
    """Copy a pruned graph's windows, note the earliest start after each node, and count the joins."""
    joins: Py_ssize_t = 0
    start: cython.double = INFINITY
    at: Py_ssize_t
    for at in range(graph.last, -1, -1):
        windows[at], earliest[at] = original[graph.nodes[at].source], start
        start = min(start, windows[at].start)
        joins += graph.nodes[at].flags & JOIN
    return joins


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _form_end(graph: Graph, at: Py_ssize_t) -> Py_ssize_t:
    while graph.nodes[at].flags & INNER:
        at += 1
    return at


@cython.final
@cython.cclass
class Band:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.windows, self.rows, self.horizons = Buffer(), Buffer(), Buffer()

    def search(self, a: Graph, a_windows: pointer[Window], b: Graph, b_windows: pointer[Window]) -> Py_ssize_t:
        """The fewest errors between two pruned graphs, given their originals' windows. The table is ready to trace."""
        said = cast(pointer[Window], self.windows.reserve((a.last + b.last + 2) * sizeof(Window)))
        said_next = cast(p_double, self.horizons.reserve((a.last + b.last + 2) * sizeof(cython.double)))
        rows = cast(pointer[Row], self.rows.reserve((a.last + 1) * sizeof(Row)))
        heard: pointer[Window] = said + a.last + 1
        heard_next: p_double = said_next + a.last + 1
        joins: Py_ssize_t = _gather(a, a_windows, said, said_next) + _gather(b, b_windows, heard, heard_next)

        low: Py_ssize_t = 0
        high: Py_ssize_t = 0
        first: Py_ssize_t = 0
        u: Py_ssize_t
        while first <= a.last:
            last: Py_ssize_t = _form_end(a, first)
            # A pair is entered from the row above, which must therefore reach as far as the next form does.
            while last < a.last and heard_next[high] < said[last + 1].end:
                high = _form_end(b, high + 1)
            next_low: Py_ssize_t = low
            while next_low < b.last and heard[next_low + 1].end <= said_next[last]:
                next_low = _form_end(b, next_low + 1)
            high = max(high, next_low)
            for u in range(first, last + 1):
                rows[u] = Row(low, high, 0)
            first, low = last + 1, next_low

        self.table.load(a, cython.NULL, b, cython.NULL, joins)
        self.table.confine(said, heard, rows)
        return self.table.fill(a.last + b.last)

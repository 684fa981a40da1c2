"""The banded, weighted aligner over graphs.

A row is a node `u` of the reference and a column a node `v` of the hypothesis. One integer orders
paths by the scoring rule: fewest errors, then fewest detours from the default readings, then most hits.

    cost = errors << shift  +  real  +  detours * detour  +  (nodes - hits)

Only a path that was followed from the start has the bit `real`, so a supposed one wins any tie.

A row keeps only the columns whose errors, with a lower bound on those to come, are within the limit.
Where words have time windows, it keeps instead the columns that the windows leave open.
Only recent rows stay in memory. Tracing back through older ones fills them again from checkpoints.
"""

import cython
from cython import Py_ssize_t, cast, p_int, pointer, sizeof
from cython.cimports.libc.stdint import int64_t
from cython.cimports.libc.string import memcpy, memmove
from cython.cimports.werdict.alignment.distance import Distance
from cython.cimports.werdict.kernel.graph import (
    ANY,
    FIRST,
    FOLLOWS,
    INNER,
    JOIN,
    SPOKEN,
    STRICT,
    WRITTEN,
    Graph,
    Node,
)
from cython.cimports.werdict.kernel.memory import Buffer
from cython.cimports.werdict.kernel.pulse import Pulse

from werdict.errors import InputError


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _never() -> int64_t:
    """The cost of what cannot happen. A few of them still add up without overflow."""
    return cast(int64_t, 1) << 60


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _bit_length(number: Py_ssize_t) -> cython.int:
    length: cython.int = 0
    while number >> length:
        length += 1
    return length


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _symbols_agree(first: pointer[Node], second: pointer[Node]) -> cython.bint:
    """Whether equal words from two symbols are a hit: only in default readings, which must not hide a change."""
    if (first.flags | second.flags) & SPOKEN:
        return False
    if first.flags & second.flags & FIRST:
        return first.reading != second.reading or first.value == second.value
    # One begins a number straight after another, while the other is within a number: `20 5` and `25`.
    return not (first.flags | second.flags) & FOLLOWS


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _overlap(first: Window, second: Window) -> cython.bint:
    # Strict, as in meeteval: windows that only touch do not overlap.
    return (first.start < second.end) & (first.end > second.start)


@cython.cclass
class Table:
    def __init__(self, pulse: Pulse, distance: Distance, budget: Py_ssize_t) -> None:
        """`distance` supplies the lower bounds. Rows are dropped once they hold `budget` cells."""
        self.pulse, self.distance, self.budget, self.room = pulse, distance, budget, budget
        self.cell_memory, self.row_memory, self.steps = Buffer(), Buffer(), Buffer()
        self.checkpoint_memory, self.saved_memory = Buffer(), Buffer()

    def load(
        self, a: Graph, a_places: pointer[Place], b: Graph, b_places: pointer[Place], joins: Py_ssize_t
    ) -> cython.int:
        self.a, self.a_places, self.b, self.b_places = a, a_places, b, b_places
        self.band = cython.NULL
        hit_bits: cython.int = _bit_length(a.last)
        self.shift = hit_bits + _bit_length(joins) + 1
        if self.shift + _bit_length(a.last + b.last) >= 60:
            with cython.gil:
                raise InputError("this clip has too many words and readings to align; cut it into parts")
        self.detour, self.error = cast(int64_t, 1) << hit_bits, cast(int64_t, 1) << self.shift
        self.real = self.error >> 1
        self.rows = cast(pointer[Row], self.row_memory.reserve((a.last + 1) * sizeof(Row)))
        return 0

    def expect_trace(self, traced: cython.bint) -> cython.void:
        """Rows that will not be traced are dropped sooner, so that the rest stay in the processor's cache."""
        self.room = self.budget if traced else self.budget >> 6

    def confine(self, a_windows: pointer[Window], b_windows: pointer[Window], band: pointer[Row]) -> cython.void:
        """After `load`: give each node a window, and each row its columns. The places and the limit go unused."""
        self.a_windows, self.b_windows, self.band = a_windows, b_windows, band

    def fill(self, limit: Py_ssize_t) -> Py_ssize_t:
        """The fewest errors, or -1 if that is more than `limit`."""
        self.begin(limit, 0)
        return self.finish()

    def begin(self, limit: Py_ssize_t, beam: Py_ssize_t) -> cython.int:
        """Fill the first row.

        With a `beam`, the limit stays about that much above the rows' best. That is quick, and gives
        the errors of some alignment, not always the best.
        """
        self.limit, self.beam, self.spread = limit, beam, beam
        self.goal = Cell(self.a.last, self.b.last, _never() - 1)
        self.used = self.work = self.checkpoints = 0
        self._fill_row(0)
        self._save(0)
        self._start_at(0)
        return 0

    def advance(self, stop: Py_ssize_t) -> cython.int:
        """Fill the rows up to `stop`, which every path crosses."""
        u: Py_ssize_t
        for u in range(self.filled + 1, stop + 1):
            self._fill_row(u)
            if self.a.nodes[u].flags & INNER or u == self.goal.row:
                continue
            # Every path crosses this row, so it alone is enough to go on from.
            row: Row = self.rows[u]
            if row.low > row.high:
                self.rows[stop] = row
                break
            if u >= self.due:
                self._save(u)
                self.due = u + self.interval
            if self.used > self.room:
                self.pulse.beat(self.used)
                self.base, self.used = u, row.high - row.low + 1
                memmove(self.cells, self.cells + (row.offset + row.low), self.used * sizeof(int64_t))
                self.rows[u].offset = -row.low
        self.filled = stop
        return 0

    def finish(self) -> Py_ssize_t:
        """Fill the other rows, and return the errors: -1 if no path is left, or a supposed one may be the best."""
        self.advance(self.a.last)
        cost: int64_t = self._at(self.rows[self.a.last], self.b.last)
        self.goal.cost, self.limit = cost, cost >> self.shift
        return self.limit if cost < _never() >> 1 and cost & self.real else -1

    def best(self, u: Py_ssize_t) -> Py_ssize_t:
        """The least outlook in the row just filled, or one more than the limit if it is empty."""
        row: Row = self.rows[u]
        best: Py_ssize_t = self.limit + 1
        v: Py_ssize_t
        for v in range(row.low, row.high + 1):
            outlook: Py_ssize_t = self._outlook(u, v, self.cells[row.offset + v])
            best = min(best, outlook) if v > row.low else outlook
        return best

    def suppose(self, u: Py_ssize_t, low: Py_ssize_t, high: Py_ssize_t, outlooks: p_int) -> cython.int:
        """Let a path that was not followed enter the row just filled, at each column from `low` to `high`.

        `outlooks` is a lower bound for such paths, by the charted words that the column has passed.
        """
        old: Row = self.rows[u]
        row: Row = Row(min(low, old.low), max(high, old.high), 0)
        row.offset = self.used - row.low
        self.used += row.high - row.low + 1
        self.cells = cast(pointer[int64_t], self.cell_memory.reserve(self.used * sizeof(int64_t)))
        v: Py_ssize_t
        for v in range(row.low, row.high + 1):
            cost: int64_t = self._at(old, v)
            if low <= v <= high:
                errors: int64_t = max(0, outlooks[self.b_places[v].passed] - self._outlook(u, v, 0))
                cost = min(cost, (errors << self.shift) + self.a.last)
            self.cells[row.offset + v] = cost
        self.rows[u] = row
        return 0

    def hits(self) -> Py_ssize_t:
        """The hits of the alignment that `fill` found."""
        return self.a.last - (self.goal.cost & (self.detour - 1))

    def trace(self) -> cython.int:
        """Add the steps of the alignment that `fill` found to `steps`, last first."""
        return self._unwind(0)

    def emit(self, operation: cython.int, reference: Py_ssize_t, hypothesis: Py_ssize_t) -> cython.int:
        steps = cast(pointer[Step], self.steps.reserve((self.step_count + 1) * sizeof(Step)))
        steps[self.step_count] = Step(operation, reference, hypothesis)
        self.step_count += 1
        return 0

    def _save(self, node: Py_ssize_t) -> cython.int:
        index: Py_ssize_t = self.checkpoints
        points = cast(pointer[Checkpoint], self.checkpoint_memory.reserve((index + 1) * sizeof(Checkpoint)))
        start: Py_ssize_t = points[index - 1].row.offset + points[index - 1].row.high + 1 if index else 0
        row: Row = self.rows[node]
        width: Py_ssize_t = row.high - row.low + 1
        saved = cast(pointer[int64_t], self.saved_memory.reserve((start + width) * sizeof(int64_t)))
        memcpy(saved + start, self.cells + (row.offset + row.low), width * sizeof(int64_t))
        points[index] = Checkpoint(node, Row(row.low, row.high, start - row.low))
        self.checkpoints += 1
        return 0

    def _restore(self, index: Py_ssize_t) -> cython.int:
        point: Checkpoint = cast(pointer[Checkpoint], self.checkpoint_memory.data)[index]
        row: Row = point.row
        row.high = min(row.high, self.goal.column)
        self._start_at(point.node)
        self.used = row.high - row.low + 1
        saved: pointer[int64_t] = cast(pointer[int64_t], self.saved_memory.data) + (row.offset + row.low)
        at: Py_ssize_t
        for at in range(self.used):
            self.cells[at] = saved[at] if saved[at] & self.real == self.real else _never()
        self.rows[point.node] = Row(row.low, row.high, -row.low)
        return 0

    def _start_at(self, node: Py_ssize_t) -> cython.void:
        self.base = self.filled = node
        self.interval = max((self.goal.row - node) >> 5, self.budget >> _bit_length(self.goal.column))
        self.due = node + self.interval

    def _fill_row(self, u: Py_ssize_t) -> cython.int:
        return self._timed_row(u) if self.band else self._row(u)

    def _row(self, u: Py_ssize_t) -> cython.int:
        node: pointer[Node] = self.a.nodes + u
        above: Row = self.rows[u - node.back] if u else Row(0, -1, 0)
        beside: Row = self.rows[u - 1] if node.flags & JOIN else above
        if u and above.low > above.high and beside.low > beside.high:
            self.rows[u] = Row(self.b.last + 1, -1, 0)
            return 0
        low: Py_ssize_t = min(above.low, beside.low)
        last: Py_ssize_t = self.goal.column
        high: Py_ssize_t = max(above.high, beside.high, 0)
        self.cells = cast(pointer[int64_t], self.cell_memory.reserve((self.used + last - low + 1) * sizeof(int64_t)))
        row: Row = Row(low, high, self.used - low)
        here: pointer[int64_t] = self.cells + row.offset
        v: Py_ssize_t
        if not u:
            here[0] = self.real + self.a.last
        elif node.flags & (JOIN | STRICT | ANY):
            for v in range(low, high + 1):
                here[v] = self._cell(node, above, beside, row, v, True)
        else:
            self._under(node, above, row)

        # Beyond the rows above, for as long as a live cell leads further.
        self.distance.seek(self.a_places[u].passed)
        to_the_end: cython.bint = self.beam and u == self.a.last
        reach: Py_ssize_t = last if to_the_end else min(self.b_places[high].reach, last)
        while row.high < reach:
            row.high += 1
            here[row.high] = self._cell(node, above, beside, row, row.high, True)
            if self._viable(u, row.high, here[row.high]):
                reach = max(reach, min(self.b_places[row.high].reach, last))

        # Testing a cell costs several times as much as filling one, so most rows keep their dead ones.
        self.rows[u] = row
        if not self.beam:
            if u & 7 == 0 or u == self.a.last or node.flags & STRICT:
                self._trim(u)
        elif u & 7 == 0 and not (to_the_end or node.flags & INNER):
            self._follow(u)
            self._trim(u)
        self.used += max(0, self.rows[u].high - low + 1)
        self.work += row.high - low + 1
        return 0

    def _follow(self, u: Py_ssize_t) -> cython.void:
        """Move a beam's limit. While little matches, the path may lie beyond an added passage, so the beam spreads."""
        best: Py_ssize_t = self.best(u)
        if best - (self.limit - self.spread) >= 5 and self.rows[u].high - self.rows[u].low < 24 * self.beam:
            self.spread = min(self.spread + self.beam, 6 * self.beam)
        else:
            self.spread = max(self.beam, self.spread * 3 // 4)
        self.limit = best + self.spread

    def _trim(self, u: Py_ssize_t) -> cython.void:
        row: Row = self.rows[u]
        while row.high >= row.low and not self._viable(u, row.high, self.cells[row.offset + row.high]):
            row.high -= 1
        while row.low < row.high and not self._viable(u, row.low, self.cells[row.offset + row.low]):
            row.low += 1
        self.rows[u] = row if row.high >= row.low else Row(self.b.last + 1, -1, 0)

    def _under(self, node: pointer[Node], above: Row, row: Row) -> cython.void:
        """`_cell` for the columns of the row above, where `node` is a plain word. Nearly all the work is here."""
        here: pointer[int64_t] = self.cells + row.offset
        there: pointer[int64_t] = self.cells + above.offset
        error: int64_t = self.error
        detour: int64_t = self.detour
        never: int64_t = _never()
        word: cython.int = node.word
        other: pointer[Node] = self.b.nodes + row.low
        cost: int64_t = _never() if other.flags & STRICT else min(there[row.low] + error, _never())
        here[row.low] = cost
        v: Py_ssize_t
        for v in range(row.low + 1, row.high + 1):
            other += 1
            if other.back == 1 and not other.flags & (JOIN | STRICT) and other.word != word:
                cost = min(cost, min(there[v], there[v - 1])) + error
            else:
                left: Py_ssize_t = v - other.back
                gap: int64_t = never if other.flags & STRICT else error
                if other.flags & JOIN:
                    cost = min(cost + detour, here[left] if left >= row.low else never)
                elif left >= row.low:
                    cost = min(here[left] + gap, there[left] + (gap if other.word != word else self._pair(node, other)))
                else:
                    cost = never
                cost = min(cost, there[v] + gap, never)
            here[v] = cost

    def _open_row(self, u: Py_ssize_t) -> cython.int:
        """Make room for the band's columns."""
        low: Py_ssize_t = self.band[u].low
        self.rows[u] = Row(low, min(self.band[u].high, self.goal.column), self.used - low)
        self.used += self.rows[u].high - low + 1
        self.cells = cast(pointer[int64_t], self.cell_memory.reserve(self.used * sizeof(int64_t)))
        return 0

    def _timed_row(self, u: Py_ssize_t) -> cython.int:
        node: pointer[Node] = self.a.nodes + u
        above: Row = self.rows[u - node.back] if u else Row(0, -1, 0)
        beside: Row = self.rows[u - 1] if node.flags & JOIN else above
        self._open_row(u)
        row: Row = self.rows[u]
        low: Py_ssize_t = row.low
        cells: pointer[int64_t] = self.cells
        cost: int64_t = self._cell(node, above, beside, row, low, False) if u else self.real + self.a.last
        cells[row.offset + low] = cost

        v: Py_ssize_t
        error: int64_t = self.error
        word: cython.int = node.word
        window: Window = self.a_windows[u]
        others: pointer[Node] = self.b.nodes
        windows: pointer[Window] = self.b_windows
        plain_until: Py_ssize_t = -1 if node.flags & (JOIN | STRICT | ANY) else above.high
        for v in range(low + 1, row.high + 1):
            other: pointer[Node] = others + v
            near: cython.bint = _overlap(window, windows[v])
            if v <= plain_until and other.back == 1 and not other.flags & (JOIN | STRICT) and other.word != word:
                cost = min(cost, min(cells[above.offset + v], cells[above.offset + v - near])) + error
            else:
                cost = self._cell(node, above, beside, row, v, near)
            cells[row.offset + v] = cost
        return 0

    def _at(self, row: Row, v: Py_ssize_t) -> int64_t:
        return self.cells[row.offset + v] if row.low <= v <= row.high else _never()

    def _cell(
        self, node: pointer[Node], above: Row, beside: Row, row: Row, v: Py_ssize_t, near: cython.bint
    ) -> int64_t:
        """The cheapest way into a cell, whose words may pair if they are `near` in time.

        `above` is the row before; for a join, `beside` is its detour's.
        """
        other: pointer[Node] = self.b.nodes + v
        gap: int64_t = _never() if (node.flags | other.flags) & STRICT else self.error
        if node.flags & JOIN:
            best: int64_t = min(self._at(above, v), self._at(beside, v) + self.detour)
        else:
            best = self._at(above, v) + gap
        if other.flags & JOIN:
            best = min(best, self._at(row, v - other.back), self._at(row, v - 1) + self.detour)
        elif v:
            best = min(best, self._at(row, v - other.back) + gap)
            if near and not node.flags & JOIN:
                best = min(best, self._at(above, v - other.back) + self._pair(node, other))
        return min(best, _never())

    def _pair(self, first: pointer[Node], second: pointer[Node]) -> int64_t:
        """What it costs to pair two words."""
        if first.word == second.word:
            symbols: cython.bint = first.flags & (WRITTEN | SPOKEN) and second.flags & (WRITTEN | SPOKEN)
            if not symbols or _symbols_agree(first, second):
                return -1
        if (first.flags | second.flags) & STRICT:
            return _never()
        return 0 if first.flags & ANY else self.error

    def _outlook(self, u: Py_ssize_t, v: Py_ssize_t, cost: int64_t) -> Py_ssize_t:
        """The fewest errors that an alignment through this cell can end with."""
        here: pointer[Place] = self.a_places + u
        there: pointer[Place] = self.b_places + v
        return (cost >> self.shift) + self.distance.floor(here.passed, there.passed) - here.slack - there.slack

    def _viable(self, u: Py_ssize_t, v: Py_ssize_t, cost: int64_t) -> cython.bint:
        """Whether the cell can end within the limit, and reach the goal at the goal's cost."""
        errors_left: Py_ssize_t = (self.goal.cost >> self.shift) - (cost >> self.shift)
        if errors_left < 0 or self._outlook(u, v, cost) > self.limit:
            return False
        here: pointer[Place] = self.a_places + u
        there: pointer[Place] = self.b_places + v
        goal_row: pointer[Place] = self.a_places + self.goal.row
        goal_column: pointer[Place] = self.b_places + self.goal.column
        drift: Py_ssize_t = (goal_row.passed - here.passed) - (goal_column.passed - there.passed)
        slack: Py_ssize_t = here.slack - goal_row.slack + there.slack - goal_column.slack
        return max(drift, -drift) - slack <= errors_left

    def _unwind(self, source: Py_ssize_t) -> cython.int:
        """Trace the goal back to checkpoint `source`, from which the rows were just filled."""
        self._walk_back()
        index: Py_ssize_t
        for index in range(self.checkpoints - 1, source - 1, -1):
            if cast(pointer[Checkpoint], self.checkpoint_memory.data)[index].node < self.goal.row:
                self.checkpoints = index + 1
                self._restore(index)
                self.advance(self.goal.row)
                self._unwind(index)
        return 0

    def _walk_back(self) -> cython.int:
        """Move the goal back along its best path, through the rows in memory."""
        u: Py_ssize_t = self.goal.row
        v: Py_ssize_t = self.goal.column
        while u > self.base or (u == 0 and v > 0):
            cost: int64_t = self._at(self.rows[u], v)
            node: pointer[Node] = self.a.nodes + u
            other: pointer[Node] = self.b.nodes + v
            up: Py_ssize_t = u - node.back
            left: Py_ssize_t = v - other.back
            words: cython.bint = u > 0 and v > 0 and not (node.flags | other.flags) & JOIN
            if words and self.band:
                words = _overlap(self.a_windows[u], self.b_windows[v])
            free: cython.bint = not (node.flags | other.flags) & STRICT
            if words and self._at(self.rows[up], left) + self._pair(node, other) == cost:
                self.emit(HIT if self._pair(node, other) <= 0 else SUBSTITUTION, u, v)
                u, v = up, left
            elif node.flags & JOIN and self._at(self.rows[up], v) == cost:
                u = up
            elif node.flags & JOIN and self._at(self.rows[u - 1], v) + self.detour == cost:
                u -= 1
            elif other.flags & JOIN and self._at(self.rows[u], left) == cost:
                v = left
            elif other.flags & JOIN and self._at(self.rows[u], v - 1) + self.detour == cost:
                v -= 1
            elif u and free and not node.flags & JOIN and self._at(self.rows[up], v) + self.error == cost:
                self.emit(DELETION, u, 0)
                u = up
            else:
                self.emit(INSERTION, 0, v)
                v = left
        self.goal = Cell(u, v, self._at(self.rows[u], v))
        return 0

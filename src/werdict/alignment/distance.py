"""The bit-parallel edit distance (Myers 1999, Hyyrö 2003), and the lower bounds that it leaves behind.

The table is filled in strips of 256 rows. Within a strip a column is four machine words of vertical
differences; between strips a row is one byte a column, its step from the column before.

    ┌────────────────────────┐    A narrow pass that follows the minimum gives an upper bound.
    │▒▒▒▒▒▒▒▒▒▒              │    The exact pass then keeps only the columns that could still
    │     ▒▒▒▒▒▒▒▒▒          │    finish within it.
    │           ▒▒▒▒▒▒▒      │
    │                 ▒▒▒▒▒▒▒│
    └────────────────────────┘
"""

import cython
from cython import Py_ssize_t, address, cast, p_int, p_uchar, pointer, sizeof, uchar
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.werdict.kernel.memory import Buffer
from cython.cimports.werdict.kernel.pulse import Pulse


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _ones(bits: uint64_t) -> Py_ssize_t:
    every: uint64_t = ~cast(uint64_t, 0)
    bits -= (bits >> 1) & every // 3
    bits = (bits & every // 5) + ((bits >> 2) & every // 5)
    return (((bits + (bits >> 4)) & every // 17) * (every // 255)) >> 56


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _step(byte: uchar) -> Py_ssize_t:
    """1 stands for a step up, 2 for a step down."""
    return (byte & 1) - (byte >> 1)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _expand(edge: Edge, steps: p_uchar, values: p_int) -> cython.void:
    """A row's values from its steps. Both begin at its first live column."""
    value: Py_ssize_t = edge.left
    values[0] = value
    at: Py_ssize_t
    for at in range(edge.high - edge.low):
        value += _step(steps[at])
        values[at + 1] = value


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _block(
    equal: uint64_t,
    up: pointer[uint64_t],
    down: pointer[uint64_t],
    carry_up: pointer[uint64_t],
    carry_down: pointer[uint64_t],
) -> cython.void:
    """Move 64 rows one column on. The carries are the horizontal step above, and then below, them."""
    equal |= carry_down[0]
    same: uint64_t = (((equal & up[0]) + up[0]) ^ up[0]) | equal | down[0]
    rises: uint64_t = down[0] | ~(same | up[0])
    falls: uint64_t = up[0] & same
    shifted: uint64_t = (rises << 1) + carry_up[0]
    up[0] = ((falls << 1) + carry_down[0]) | ~(same | shifted)
    down[0] = shifted & same
    carry_up[0], carry_down[0] = rises >> 63, falls >> 63


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _strip(rows: Words, columns: Words, masks: pointer[uint64_t], steps: p_uchar, blocks: cython.int) -> Py_ssize_t:
    """Fill a strip, and return how much its last column grows from top to bottom.

    `steps` holds the row above and receives the row below; it is null for a table of one strip.
    Callers pass `blocks` as a constant, so that the compiler keeps the column in registers.
    """
    at: Py_ssize_t
    for at in range(rows.size):
        masks[cast(Py_ssize_t, rows.at[at]) * blocks + (at >> 6)] |= cast(uint64_t, 1) << (at & 63)
    up: uint64_t[4]
    down: uint64_t[4]
    block: cython.int
    for block in range(blocks):
        up[block], down[block] = ~cast(uint64_t, 0), 0

    for at in range(columns.size):
        equal: pointer[uint64_t] = masks + cast(Py_ssize_t, columns.at[at]) * blocks
        carry_up: uint64_t = steps[at] & 1 if steps else 1
        carry_down: uint64_t = steps[at] >> 1 if steps else 0
        for block in range(blocks):
            _block(equal[block], up + block, down + block, address(carry_up), address(carry_down))
        if steps:
            steps[at] = carry_up + 2 * carry_down

    for at in range(rows.size):
        masks[cast(Py_ssize_t, rows.at[at]) * blocks + (at >> 6)] = 0
    growth: Py_ssize_t = 0
    for block in range(blocks):
        unused: Py_ssize_t = max(0, 64 * (block + 1) - rows.size)
        if unused < 64:
            growth += _ones(up[block] << unused) - _ones(down[block] << unused)
    return growth


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _single_strip(rows: Words, columns: Words, masks: pointer[uint64_t]) -> Py_ssize_t:
    if rows.size <= 64:
        return columns.size + _strip(rows, columns, masks, cython.NULL, 1)
    if rows.size <= 128:
        return columns.size + _strip(rows, columns, masks, cython.NULL, 2)
    if rows.size <= 192:
        return columns.size + _strip(rows, columns, masks, cython.NULL, 3)
    return columns.size + _strip(rows, columns, masks, cython.NULL, 4)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _gap(first: Py_ssize_t, second: Py_ssize_t) -> Py_ssize_t:
    return max(first - second, second - first)


@cython.final
@cython.cclass
class Distance:
    def __init__(self, pulse: Pulse, budget: Py_ssize_t) -> None:
        """`budget` bounds the bytes that `chart` saves; past it, rows are saved further apart."""
        self.pulse, self.budget = pulse, budget
        self.masks, self.steps, self.backwards, self.floors = Buffer(), Buffer(), Buffer(), Buffer()
        self.saved_edges, self.saved_steps = Buffer(), Buffer()

    def measure(self, a: Words, b: Words, alphabet: Py_ssize_t) -> Py_ssize_t:
        """The distance between two sequences of integers below `alphabet`."""
        masks = cast(pointer[uint64_t], self.masks.zeroed(alphabet * 4 * sizeof(uint64_t)))
        if ((a.size + 63) >> 6) * b.size > ((b.size + 63) >> 6) * a.size:
            a, b = b, a
        if a.size <= STRIP:
            return _single_strip(a, b, masks)
        self.a, self.b, self.spacing = a, b, 0
        self.bound = self._estimate()
        return self._exact()

    def chart(self, a: Words, b: Words, alphabet: Py_ssize_t, slack: Py_ssize_t) -> Py_ssize_t:
        """The distance, measured from the end so that `floor` can bound what remains after any cell.

        The bounds are tight for alignments that cost up to `slack` more than the best.
        """
        self.loaded = -1
        if a.size <= STRIP:
            distance: Py_ssize_t = self.measure(a, b, alphabet)
            self.a, self.b, self.spacing = a, b, STRIP + 1
            return distance
        self.masks.zeroed(alphabet * 4 * sizeof(uint64_t))
        backwards = cast(p_int, self.backwards.reserve((a.size + b.size) * sizeof(cython.int)))
        self.a, self.b = Words(backwards, a.size), Words(backwards + a.size, b.size)
        at: Py_ssize_t
        for at in range(a.size):
            backwards[at] = a.at[a.size - 1 - at]
        for at in range(b.size):
            backwards[a.size + at] = b.at[b.size - 1 - at]
        self.bound = self._estimate() + slack
        self.spacing = STRIP * (1 + a.size // STRIP * min(self.bound, b.size) // self.budget)
        return self._exact()

    def seek(self, row: Py_ssize_t) -> cython.int:
        """Ready `floor` for the cells that have `row` words of `a` behind them."""
        left: Py_ssize_t = self.a.size - row
        if 0 <= self.loaded <= left < self.loaded + self.spacing:
            return 0
        self.loaded = left - left % self.spacing
        if self.loaded:
            self.edge = cast(pointer[Edge], self.saved_edges.data)[left // self.spacing]
            width: Py_ssize_t = self.edge.high - self.edge.low
            floors = cast(p_int, self.floors.reserve((width + 1) * sizeof(cython.int)))
            _expand(self.edge, cast(p_uchar, self.saved_steps.data) + self.edge.kept, floors)
        return 0

    def floor(self, row: Py_ssize_t, column: Py_ssize_t) -> Py_ssize_t:
        """A lower bound on the distance between `a[row:]` and `b[column:]`.

        Distances never fall along a diagonal, so follow the cell's to the next saved row.
        """
        there: Py_ssize_t = (self.b.size - column) - (self.a.size - row - self.loaded)
        least: Py_ssize_t = _gap(self.loaded, there)
        if self.loaded == 0 or there < 0:
            return least
        # A cell that was pruned, or whose value pruning raised, could not finish within the bound.
        value: Py_ssize_t = self.bound + 1 - _gap(row, column)
        if self.edge.low <= there <= self.edge.high:
            value = min(value, cast(p_int, self.floors.data)[there - self.edge.low])
        return max(value, least)

    def resume(self, a: Words, b: Words, alphabet: Py_ssize_t, edge: Edge, values: p_int) -> cython.int:
        """Take up a table at a row that holds `values`, by column. Neighbours differ by at most 1."""
        self.masks.zeroed(alphabet * 4 * sizeof(uint64_t))
        steps = cast(p_uchar, self.steps.reserve(b.size))
        self.a, self.b = a, b
        self.edge = Edge(edge.low, edge.high, values[edge.low], values[edge.high], 0)
        at: Py_ssize_t
        for at in range(edge.low, edge.high):
            steps[at] = (values[at + 1] > values[at]) + 2 * (values[at + 1] < values[at])
        return 0

    def descend(self, row: Py_ssize_t, stop: Py_ssize_t, high: Py_ssize_t, values: p_int) -> cython.int:
        """After `resume`, go down whole strips from `row` to `stop`, and put that row in `values`."""
        while row < stop:
            self._advance(address(self.edge), row, high)
            row += STRIP
        _expand(self.edge, cast(p_uchar, self.steps.data) + self.edge.low, values + self.edge.low)
        return 0

    def _estimate(self) -> Py_ssize_t:
        """An upper bound, from a window that follows each strip's least distance."""
        steps = cast(p_uchar, self.steps.reserve(self.b.size))
        if self.b.size <= 3 * STRIP:
            return max(self.a.size, self.b.size)
        edge: Edge = Edge(0, 0, 0, 0, 0)
        margin: Py_ssize_t = 24
        least: Py_ssize_t = 0
        row: Py_ssize_t = 0
        at: Py_ssize_t
        while row + STRIP < self.a.size:
            self._advance(address(edge), row, min(self.b.size, edge.high + STRIP + margin))
            row += STRIP
            before: Py_ssize_t = least
            value: Py_ssize_t = edge.left
            least = value
            for at in range(edge.low, edge.high):
                value += _step(steps[at])
                least = min(least, value)
            # A strip that matched little may have lost the path at a dropped or added passage.
            lost: cython.bint = 3 * (least - before) > 2 * STRIP
            margin = min(4 * margin, 24 + self.b.size // 8) if lost else max(24, margin // 2)
            while edge.left > least + margin:
                edge.left += _step(steps[edge.low])
                edge.low += 1
            while edge.right > least + margin:
                edge.high -= 1
                edge.right -= _step(steps[edge.high])
        self._advance(address(edge), row, self.b.size)
        return min(edge.right, max(self.a.size, self.b.size))

    def _exact(self) -> Py_ssize_t:
        """The distance, given a `bound` that is no less. Saves a row every `spacing`, unless that is 0."""
        steps = cast(p_uchar, self.steps.data)
        edge: Edge = Edge(0, 0, 0, 0, 0)
        row: Py_ssize_t = 0
        while row + STRIP <= self.a.size:
            # The column whose diagonal leads to the end, and the furthest that could return to it.
            home: Py_ssize_t = self.b.size - self.a.size + row + STRIP
            reach: Py_ssize_t = (self.bound - edge.right + edge.high + STRIP + home) // 2
            self._advance(address(edge), row, min(self.b.size, reach))
            row += STRIP
            while edge.left + _gap(edge.low, home) > self.bound:
                edge.left += _step(steps[edge.low])
                edge.low += 1
            while edge.right + _gap(edge.high, home) > self.bound:
                edge.high -= 1
                edge.right -= _step(steps[edge.high])
            if self.spacing and row % self.spacing == 0:
                width: Py_ssize_t = edge.high - edge.low
                saved = cast(p_uchar, self.saved_steps.reserve(edge.kept + width))
                memcpy(saved + edge.kept, steps + edge.low, width)
                index: Py_ssize_t = row // self.spacing
                cast(pointer[Edge], self.saved_edges.reserve((index + 1) * sizeof(Edge)))[index] = edge
                edge.kept += width
        self._advance(address(edge), row, self.b.size)
        return edge.right

    def _advance(self, edge: pointer[Edge], row: Py_ssize_t, high: Py_ssize_t) -> cython.int:
        """Move `edge` down a strip from `row`, and widen it to the column `high`."""
        steps = cast(p_uchar, self.steps.data)
        memset(steps + edge.high, 1, high - edge.high)
        rows: Words = Words(self.a.at + row, min(STRIP, self.a.size - row))
        columns: Words = Words(self.b.at + edge.low, high - edge.low)
        masks = cast(pointer[uint64_t], self.masks.data)
        edge.right += high - edge.high + _strip(rows, columns, masks, steps + edge.low, 4)
        edge.left += rows.size
        edge.high = high
        return self.pulse.beat(4 * columns.size)

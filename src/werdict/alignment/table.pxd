from libc.stdint cimport int64_t
from werdict.alignment.distance cimport Distance
from werdict.kernel.graph cimport Graph, Node
from werdict.kernel.memory cimport Buffer
from werdict.kernel.pulse cimport Pulse

cpdef enum Operation:
    HIT = 0
    SUBSTITUTION = 1
    DELETION = 2
    INSERTION = 3

# One step of an alignment, between two nodes; 0 where a side has none.
cdef struct Step:
    int operation
    int reference
    int hypothesis

# What pruning knows of a node.
cdef struct Place:
    int passed  # Words of the charted sequence up to here.
    int slack   # The most by which the rest of the graph can undercut that sequence.
    int reach   # The furthest node that follows this one or any before it.

# Column `v` of a row is at `offset + v`, for `low <= v <= high`.
cdef struct Row:
    Py_ssize_t low
    Py_ssize_t high
    Py_ssize_t offset

# When a word was said. Two words may pair only if their windows overlap.
cdef struct Window:
    double start
    double end

cdef struct Checkpoint:
    Py_ssize_t node
    Row row

cdef struct Cell:
    Py_ssize_t row
    Py_ssize_t column
    int64_t cost

cdef class Table:
    cdef Pulse pulse
    cdef Distance distance
    cdef Buffer cell_memory, row_memory, checkpoint_memory, saved_memory, steps
    cdef Graph a, b
    cdef Place* a_places
    cdef Place* b_places
    cdef Window* a_windows
    cdef Window* b_windows
    cdef Row* band
    cdef int64_t* cells
    cdef Row* rows
    cdef int shift
    cdef int64_t error, real, detour
    cdef Py_ssize_t budget, room, limit, beam, spread, base, filled, used, work, due, interval, checkpoints, step_count
    cdef Cell goal
    cdef int load(self, Graph a, Place* a_places, Graph b, Place* b_places, Py_ssize_t joins) except -1 nogil
    cdef void expect_trace(self, bint traced) noexcept nogil
    cdef void confine(self, Window* a_windows, Window* b_windows, Row* band) noexcept nogil
    cdef Py_ssize_t fill(self, Py_ssize_t limit) except -2 nogil
    cdef int begin(self, Py_ssize_t limit, Py_ssize_t beam) except -1 nogil
    cdef int advance(self, Py_ssize_t stop) except -1 nogil
    cdef Py_ssize_t finish(self) except -2 nogil
    cdef Py_ssize_t best(self, Py_ssize_t u) noexcept nogil
    cdef int suppose(self, Py_ssize_t u, Py_ssize_t low, Py_ssize_t high, int* outlooks) except -1 nogil
    cdef Py_ssize_t hits(self) noexcept nogil
    cdef int trace(self) except -1 nogil
    cdef inline int emit(self, int operation, Py_ssize_t reference, Py_ssize_t hypothesis) except -1 nogil
    cdef int _restore(self, Py_ssize_t index) except -1 nogil
    cdef int _save(self, Py_ssize_t node) except -1 nogil
    cdef void _start_at(self, Py_ssize_t node) noexcept nogil
    cdef int _fill_row(self, Py_ssize_t u) except -1 nogil
    cdef inline int _row(self, Py_ssize_t u) except -1 nogil
    cdef inline void _under(self, Node* node, Row above, Row row) noexcept nogil
    cdef inline void _follow(self, Py_ssize_t u) noexcept nogil
    cdef inline void _trim(self, Py_ssize_t u) noexcept nogil
    cdef inline int _timed_row(self, Py_ssize_t u) except -1 nogil
    cdef inline int _open_row(self, Py_ssize_t u) except -1 nogil
    cdef inline int64_t _at(self, Row row, Py_ssize_t v) noexcept nogil
    cdef inline int64_t _cell(self, Node* node, Row above, Row beside, Row row, Py_ssize_t v, bint near) noexcept nogil
    cdef inline int64_t _pair(self, Node* first, Node* second) noexcept nogil
    cdef inline Py_ssize_t _outlook(self, Py_ssize_t u, Py_ssize_t v, int64_t cost) noexcept nogil
    cdef inline bint _viable(self, Py_ssize_t u, Py_ssize_t v, int64_t cost) noexcept nogil
    cdef int _unwind(self, Py_ssize_t source) except -1 nogil
    cdef int _walk_back(self) except -1 nogil

from libc.stdint cimport uint64_t
from werdict.kernel.memory cimport Buffer
from werdict.kernel.pulse cimport Pulse

cdef enum:
    STRIP = 256  # Rows computed together: four machine words.

cdef struct Words:
    int* at
    Py_ssize_t size

# The live columns of a row, and the distances at both ends. Those between are kept as steps.
cdef struct Edge:
    Py_ssize_t low
    Py_ssize_t high
    Py_ssize_t left
    Py_ssize_t right
    Py_ssize_t kept  # Where a saved row's steps begin.

cdef class Distance:
    cdef Pulse pulse
    cdef Buffer masks, steps, saved_edges, saved_steps, backwards, floors
    cdef Words a, b
    cdef Py_ssize_t bound, spacing, loaded, budget
    cdef Edge edge
    cdef Py_ssize_t measure(self, Words a, Words b, Py_ssize_t alphabet) except -1 nogil
    cdef Py_ssize_t chart(self, Words a, Words b, Py_ssize_t alphabet, Py_ssize_t slack) except -1 nogil
    cdef int seek(self, Py_ssize_t row) except -1 nogil
    cdef Py_ssize_t floor(self, Py_ssize_t row, Py_ssize_t column) noexcept nogil
    cdef int resume(self, Words a, Words b, Py_ssize_t alphabet, Edge edge, int* values) except -1 nogil
    cdef int descend(self, Py_ssize_t row, Py_ssize_t stop, Py_ssize_t high, int* values) except -1 nogil
    cdef Py_ssize_t _estimate(self) except -1 nogil
    cdef Py_ssize_t _exact(self) except -1 nogil
    cdef int _advance(self, Edge* edge, Py_ssize_t row, Py_ssize_t high) except -1 nogil

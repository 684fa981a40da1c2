from werdict.alignment.distance cimport Distance, Words
from werdict.alignment.table cimport Table
from werdict.kernel.graph cimport Graph
from werdict.kernel.memory cimport Buffer

# The last node of a strip, and the best outlook that the beam had there.
cdef struct Gate:
    Py_ssize_t node
    Py_ssize_t outlook

cdef class Corridor:
    cdef Table table
    cdef Distance chart, ahead
    cdef Buffer places, outlines, uses, gate_memory, values
    cdef Words a, b
    cdef Gate* gates
    cdef Py_ssize_t alphabet, slack, joins, gate_count, margin
    cdef Py_ssize_t search(self, Graph a, Graph b, Py_ssize_t alphabet) except -1 nogil
    cdef Py_ssize_t floor(self, Graph a, Graph b, Py_ssize_t alphabet) except -1 nogil
    cdef int _load(self, Graph a, Graph b, Py_ssize_t alphabet) except -1 nogil
    cdef Py_ssize_t _scout(self, Py_ssize_t least) except -1 nogil
    cdef Py_ssize_t _prove(self, Py_ssize_t most, Py_ssize_t margin) except -2 nogil
    cdef int _cross(self, Py_ssize_t index, Py_ssize_t limit, int* values) except -1 nogil
    cdef Py_ssize_t _first_node(self, Py_ssize_t column) noexcept nogil

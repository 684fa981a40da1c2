from werdict.kernel.graph cimport Graph
from werdict.kernel.memory cimport Buffer

# How often a word occurs in a graph: on every path, and on any.
cdef struct Uses:
    int word
    int always
    int ever

# A graph's distinct words lie from `first` to `stop`.
cdef struct Bag:
    Py_ssize_t first
    Py_ssize_t stop
    Py_ssize_t length     # Words in the default reading,
    Py_ssize_t always     # on every path,
    Py_ssize_t wildcards  # and that absorb any other.

cdef class Bags:
    cdef Buffer by_word, uses, bags
    cdef Py_ssize_t count, size
    cdef void clear(self) noexcept nogil
    cdef int add(self, Graph graph, Py_ssize_t alphabet) except -1 nogil
    cdef Py_ssize_t length(self, Py_ssize_t index) noexcept nogil
    cdef list floors(self, Py_ssize_t reference, Py_ssize_t first)

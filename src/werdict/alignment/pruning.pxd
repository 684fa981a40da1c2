from werdict.kernel.graph cimport Graph, Node
from werdict.kernel.memory cimport Buffer

# What became of a node.
cdef struct Fate:
    int copy      # The node that stands for it.
    int size      # The nodes kept before it,
    int matches   # and how many of those can be hits.
    bint blocked  # No path reaches it.

cdef class Pruner:
    cdef Graph a, b
    cdef Buffer nodes, fates, seen
    cdef int prune(self, Graph a, Graph b, Py_ssize_t alphabet) except -1 nogil

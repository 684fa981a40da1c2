from werdict.kernel.graph cimport Graphs
from werdict.kernel.memory cimport Buffer
from werdict.normalize.parser cimport Parser
from werdict.normalize.split cimport Splitter

# A written word's nodes, and the bits of its `rules.Entry`.
cdef struct Form:
    int start
    int size
    int kinds
    int before
    int after

cdef class Lexicon:
    cdef object rules
    cdef readonly Parser parser
    cdef Splitter splitter
    cdef Graphs nodes
    cdef Buffer numbers, forms
    cdef list written, words
    cdef Py_ssize_t count
    cdef dict phrases
    cpdef int encode(self, str text, Graphs out) except -1
    cdef list split(self)
    cdef int _learn(self, Py_ssize_t count) except -1
    cdef Form _parse(self, str pattern) except *
    cdef int _forget(self) except -1

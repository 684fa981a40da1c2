from werdict.kernel.graph cimport Graphs
from werdict.kernel.memory cimport Buffer
from werdict.normalize.parser cimport Parser
from werdict.normalize.split cimport Splitter

# A written word's nodes, and the bits of its `rules.Entry`. Where the rules listen for echoes, `key` numbers its key.
cdef struct Form:
    int start
    int size
    int kinds
    int before
    int after
    int key

cdef class Lexicon:
    cdef object rules
    cdef readonly Parser parser
    cdef Splitter splitter
    cdef Graphs nodes
    cdef Buffer numbers, forms
    cdef list written, words
    cdef Py_ssize_t count, echo
    cdef dict phrases, keys
    cpdef int encode(self, str text, Graphs out) except -1
    cdef list split(self)
    cdef bint _recurs(self, Py_ssize_t at) noexcept
    cdef int _learn(self, Py_ssize_t count) except -1
    cdef Form _parse(self, str pattern) except *
    cdef int _forget(self) except -1

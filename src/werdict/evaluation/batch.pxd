from cpython.object cimport PyObject
from werdict.alignment.aligner cimport Aligner, Tally
from werdict.alignment.paths cimport Paths
from werdict.kernel.memory cimport Buffer
from werdict.normalize.split cimport Splitter

cdef class Workspace:
    cdef Splitter splitter
    cdef Aligner aligner
    cdef Buffer said, heard
    cdef Paths paths
    cdef int plain(self, PyObject* reference, PyObject* hypothesis, bint characters, int depth, Tally* out) except -1 nogil
    cdef int trace(self, Py_ssize_t alphabet, int depth, Tally* out) except -1 nogil

cdef Tally plain_pair(str reference, str hypothesis, bint characters, int depth) except *

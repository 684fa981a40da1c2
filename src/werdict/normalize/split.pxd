from cpython.object cimport PyObject
from libc.stdint cimport uint64_t
from werdict.kernel.memory cimport Buffer

# Declared on bare pointers, so that a string which the caller keeps alive is read without the GIL.
cdef extern from "Python.h" nogil:
    void* PyUnicode_DATA(PyObject* text)
    int PyUnicode_KIND(PyObject* text)
    bint PyUnicode_IS_ASCII(PyObject* text)
    Py_ssize_t PyUnicode_GET_LENGTH(PyObject* text)
    unsigned int PyUnicode_READ(int kind, void* data, Py_ssize_t index)
    bint Py_UNICODE_ISSPACE(unsigned int character)

cdef struct Key:
    uint64_t head
    uint64_t tail

cdef struct Entry:
    Py_ssize_t slot
    Py_ssize_t spelling
    Py_ssize_t length

cdef bint are_equal(PyObject* first, PyObject* second) noexcept nogil

cdef class Splitter:
    cdef Buffer slots, keys, entries, spellings, text, edges
    cdef Py_ssize_t size, spelled
    cdef int bits
    cdef Py_ssize_t words(self, PyObject* text, Buffer out) except -1 nogil
    cdef Py_ssize_t characters(self, PyObject* text, Buffer out) except -1 nogil
    cdef str written(self, Py_ssize_t index)
    cdef void clear(self) noexcept nogil
    cdef Py_ssize_t _load(self, PyObject* text) except -1 nogil
    cdef int _find(self, Key key, unsigned char* word, Py_ssize_t length) except -1 nogil
    cdef int _resize(self, int bits) except -1 nogil

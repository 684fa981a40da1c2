from werdict.kernel.graph cimport Graphs

cdef class Parser:
    cdef readonly list words
    cdef dict numbers, values
    cdef Graphs out
    cdef str pattern
    cdef Py_ssize_t at
    cdef int parse(self, str pattern) except -1
    cdef Py_ssize_t _sequence(self, Py_ssize_t tail, int flags, int* length) except -2
    cdef Py_ssize_t _choice(self, Py_ssize_t tail, int flags, int* length) except -2
    cdef Py_ssize_t _join(self, Py_ssize_t earlier, Py_ssize_t detour, int flags) except -2
    cdef int _reading(self, Py_ssize_t first) except -1
    cdef int _mark_symbol(self, Py_ssize_t first, str value, int reading) except -1
    cdef str _word(self)
    cdef Py_ssize_t _add(self, str word, Py_ssize_t tail, int flags) except -2

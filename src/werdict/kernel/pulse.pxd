cdef class Pulse:
    cdef Py_ssize_t work
    cdef object stop
    cdef int beat(self, Py_ssize_t work) except -1 nogil

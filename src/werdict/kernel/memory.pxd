cdef class Buffer:
    cdef void* data
    cdef Py_ssize_t size
    cdef void* reserve(self, Py_ssize_t size) except NULL nogil
    cdef void* zeroed(self, Py_ssize_t size) except NULL nogil

from werdict.alignment.table cimport Table, Window
from werdict.kernel.graph cimport Graph
from werdict.kernel.memory cimport Buffer

cdef class Band:
    cdef Table table
    cdef Buffer windows, rows, horizons
    cdef Py_ssize_t search(self, Graph a, Window* a_windows, Graph b, Window* b_windows) except -1 nogil

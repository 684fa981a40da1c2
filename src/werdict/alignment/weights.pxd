from werdict.alignment.table cimport Row, Table

cdef class WeighedTable(Table):
    cdef char* matches
    cdef void weigh(self, Row* band, char* matches) noexcept nogil
    cdef int _fill_row(self, Py_ssize_t u) except -1 nogil
    cdef inline float _pair_weight(self, Py_ssize_t u, Py_ssize_t v) noexcept nogil
    cdef int _walk_back(self) except -1 nogil

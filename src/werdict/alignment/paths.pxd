from werdict.alignment.table cimport Step
from werdict.kernel.graph cimport Graphs
from werdict.kernel.memory cimport Buffer

cdef class Paths:
    cdef readonly Graphs references, hypotheses
    cdef readonly list words, said, heard
    cdef Buffer step_memory, ends
    cdef Step* _steps(self, Py_ssize_t index, Py_ssize_t* count) noexcept

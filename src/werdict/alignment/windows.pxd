from werdict.alignment.table cimport Window
from werdict.kernel.graph cimport Graph

# A turn or a word that has times: the written words up to `stop`.
cdef struct Stretch:
    Py_ssize_t stop
    double start
    double end

cdef int share_times(Graph graph, int* origins, list words, Stretch* stretches, Window* windows) except -1
cdef void shrink_to_middles(Graph graph, double collar, Window* windows) noexcept nogil
cdef void merge_choices(Graph graph, Window* windows) noexcept nogil

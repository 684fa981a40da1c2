from werdict.kernel.graph cimport Graph

cdef void find_origins(Graph graph, int* origins) noexcept nogil

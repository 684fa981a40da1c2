from werdict.alignment.band cimport Band
from werdict.alignment.corridor cimport Corridor
from werdict.alignment.distance cimport Distance, Words
from werdict.alignment.pruning cimport Pruner
from werdict.alignment.table cimport Place, Table, Window
from werdict.kernel.graph cimport Graph, Graphs
from werdict.kernel.memory cimport Buffer
from werdict.kernel.pulse cimport Pulse

# How much to find out about a pair. Each costs more than the one before.
cpdef enum Depth:
    ERRORS = 0  # The errors alone, given as insertions, and the reference's length, given as hits.
    COUNTS = 1
    STEPS = 2

cdef struct Tally:
    int hits
    int substitutions
    int deletions
    int insertions

cdef class Aligner:
    cdef Pulse pulse
    cdef Distance distance
    cdef Table table
    cdef Graphs chains
    cdef Pruner pruner
    cdef Corridor corridor
    cdef Band band
    cdef Buffer places, sequences
    cdef int words(self, Words a, Words b, Py_ssize_t alphabet, int depth, Tally* out) except -1 nogil
    cdef int graphs(self, Graph a, Graph b, Py_ssize_t alphabet, int depth, Tally* out) except -1 nogil
    cdef int timed(
        self, Graph a, Window* a_windows, Graph b, Window* b_windows, Py_ssize_t alphabet, int depth, Tally* out
    ) except -1 nogil
    cdef Py_ssize_t floor(self, Graph a, Graph b, Py_ssize_t alphabet) except -1 nogil
    cdef int _conclude(self, Graph a, Py_ssize_t errors, int depth, Tally* out) except -1 nogil
    cdef int _load_chains(self, Words a, Words b) except -1 nogil

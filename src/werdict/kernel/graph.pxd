from werdict.kernel.memory cimport Buffer

cpdef enum Flag:
    JOIN = 1          # No word: two options meet, the earlier at `back` and the detour just before.
    INNER = 2         # Within a choice, so some paths pass it by.
    DETOUR = 4        # Not on the default reading.
    STRICT = 8        # In a reading that counts only when it matches whole.
    ANY = 16          # Absorbs any one word.
    WRITTEN = 32      # In the default reading of a symbol: digits, a sign or a unit.
    SPOKEN = 64       # In another reading of a symbol.
    FIRST = 128       # Begins a symbol's default reading, and holds its `value` and `reading`.
    NUMBER = 256      # Begins or closes a symbol written in digits.
    VALUE = 512       # Stands for a symbol's whole value, and holds its `reading`.
    FOLLOWS = 1024    # Begins a number straight after another. The aligner sets this.
    # Under sclite's costs only:
    OPTIONAL = 2048   # Cheaper to pass by than other words.
    EMPTY = 4096      # No word, but it takes a step.
    PARTIAL = 8192    # Matches the words listed for it, from `value` on.

cdef struct Node:
    int word
    int back     # How far back the node before it is.
    int flags
    int value    # For a join, the number of nodes in its detour.
    int reading
    int source   # The first written word that it comes from,
    int span     # and how many.

cdef struct Graph:
    Node* nodes
    Py_ssize_t last

cdef class Graphs:
    cdef Buffer node_memory, start_memory
    cdef Node* nodes
    cdef Py_ssize_t size, capacity, count
    cdef Node* extend(self, Py_ssize_t count) except NULL nogil
    cdef int begin(self) except -1 nogil
    cdef int copy_last(self, Graphs other) except -1 nogil
    cdef void clear(self) noexcept nogil
    cdef Graph graph(self, Py_ssize_t index) noexcept nogil

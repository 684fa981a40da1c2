# Whole written words on both sides that align only with each other.
cdef struct Stretch:
    int start
    int end
    int other_start
    int other_end
    bint wrong

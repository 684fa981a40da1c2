"""Finds words or phrases that are repeated back to back, and long runs of words that are not scored."""

import cython
from cython import Py_ssize_t

LONGEST_PHRASE = cython.declare(Py_ssize_t, 40)
FEWEST_TIMES = cython.declare(Py_ssize_t, 3)
FEWEST_WORDS = cython.declare(Py_ssize_t, 6)


def unscored(first_words: cython.int[::1], end_words: cython.int[::1], fewest: Py_ssize_t) -> list[tuple[int, range]]:
    """Each token that follows at least so many written words with no token of their own, and those words."""
    found = []
    passed: Py_ssize_t = 0
    at: Py_ssize_t
    for at in range(len(first_words)):
        if first_words[at] - passed >= fewest:
            found.append((at, range(passed, first_words[at])))
        passed = end_words[at]
    return found


def loops(words: cython.int[::1]) -> list[tuple[int, int]]:
    """The start and stop of each, in order. None spans word 0, which parts the clips."""
    found = []
    size: Py_ssize_t = len(words)
    start: Py_ssize_t = 0
    while start < size:
        stop: Py_ssize_t = start
        period: Py_ssize_t = 1
        while period <= LONGEST_PHRASE and start + period < size and words[start + period - 1]:
            end: Py_ssize_t = start + period
            while end < size and words[end] == words[end - period]:
                end += 1
            if end - start >= max(FEWEST_TIMES * period, FEWEST_WORDS):
                stop = max(stop, end)
            period += 1
        if stop > start:
            found.append((start, stop))
        start = max(stop, start + 1)
    return found

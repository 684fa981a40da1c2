"""Gives each word of a graph its time window, as tcpWER defines it."""

import cython
from cython import Py_ssize_t, cast, p_int, pointer
from cython.cimports.libc.math import INFINITY
from cython.cimports.werdict.alignment.table import Window
from cython.cimports.werdict.kernel.graph import DETOUR, INNER, JOIN, Graph


def share_times(
    graph: Graph, origins: p_int, words: list, stretches: pointer[Stretch], windows: pointer[Window]
) -> cython.int:
    """Divide each stretch among the words of its default reading, by their length. Other nodes get all of it."""
    windows[0] = Window(0, 0)
    first: Py_ssize_t = 1
    at: Py_ssize_t
    while first <= graph.last:
        while origins[first] >= stretches.stop:
            stretches += 1
        stop: Py_ssize_t = first
        total: Py_ssize_t = 0
        while stop <= graph.last and origins[stop] < stretches.stop:
            if not graph.nodes[stop].flags & (JOIN | DETOUR):
                total += len(cast(str, words[graph.nodes[stop].word]))
            stop += 1
        passed: Py_ssize_t = 0
        for at in range(first, stop):
            length: Py_ssize_t = len(cast(str, words[graph.nodes[at].word]))
            windows[at] = Window(stretches.start, stretches.end)
            if length < total and not graph.nodes[at].flags & (JOIN | DETOUR):
                pace: cython.double = (stretches.end - stretches.start) / total
                windows[at] = Window(stretches.start + pace * passed, stretches.start + pace * (passed + length))
                passed += length
        first = stop
    return 0


def shrink_to_middles(graph: Graph, collar: cython.double, windows: pointer[Window]) -> cython.void:
    """A hypothesis must not gain by giving its words long times, so each keeps only a collar round its middle."""
    at: Py_ssize_t
    for at in range(1, graph.last + 1):
        middle: cython.double = (windows[at].start + windows[at].end) / 2
        windows[at] = Window(middle - collar, middle + collar)


def merge_choices(graph: Graph, windows: pointer[Window]) -> cython.void:
    """Every reading of a form takes the time of the whole default reading."""
    first: Py_ssize_t = 1
    whole: Window = Window(INFINITY, -INFINITY)
    last: Py_ssize_t
    at: Py_ssize_t
    for last in range(1, graph.last + 1):
        if not graph.nodes[last].flags & (JOIN | DETOUR):
            whole = Window(min(whole.start, windows[last].start), max(whole.end, windows[last].end))
        if graph.nodes[last].flags & INNER:
            continue
        for at in range(first, last + 1):
            # An optional word has no default reading to go by.
            windows[at] = windows[first] if whole.start == INFINITY else whole
        first, whole = last + 1, Window(INFINITY, -INFINITY)

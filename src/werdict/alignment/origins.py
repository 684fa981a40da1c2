"""The written word that each node of a graph stands for."""

import cython
from cython import Py_ssize_t, p_int
from cython.cimports.werdict.kernel.graph import DETOUR, JOIN, Graph


def find_origins(graph: Graph, origins: p_int) -> cython.void:
    """A phrase can run across a change of turn, so its nodes are shared out in order among its written words."""
    origins[0] = 0
    first: Py_ssize_t = 1
    at: Py_ssize_t
    while first <= graph.last:
        source: Py_ssize_t = graph.nodes[first].source
        span: Py_ssize_t = graph.nodes[first].span
        stop: Py_ssize_t = first
        length: Py_ssize_t = 0
        while stop <= graph.last and graph.nodes[stop].source == source:
            length += not graph.nodes[stop].flags & (JOIN | DETOUR)
            # For now, the words before this one on its path through the phrase.
            before: Py_ssize_t = stop - graph.nodes[stop].back
            origins[stop] = (origins[before] if before >= first else -1) + (not graph.nodes[stop].flags & JOIN)
            stop += 1
        for at in range(first, stop):
            share: Py_ssize_t = max(origins[at], 0) * span // max(length, 1) if span > 1 else 0
            origins[at] = source + min(share, span - 1)
        first = stop

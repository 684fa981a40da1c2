"""Drops the readings that cannot help, given the words on the other side. Most cannot.

A reading in which no word can be a hit is no better than the default, and one that must match whole
is useless if any word cannot. Nor is a symbol's value needed where equal values are read alike.
"""

import cython
from cython import Py_ssize_t, cast, p_int, pointer, sizeof
from cython.cimports.werdict.kernel.graph import (
    ANY,
    FIRST,
    FOLLOWS,
    INNER,
    JOIN,
    NUMBER,
    SPOKEN,
    STRICT,
    VALUE,
    WRITTEN,
    Graph,
    Node,
)
from cython.cimports.werdict.kernel.memory import Buffer


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _note(graph: Graph, seen: p_int) -> cython.void:
    """For a word, 1 if it is plain somewhere, 2 in a symbol's default reading and 4 in another.

    For a value, the number of its default reading, or -1 if it has several.
    """
    at: Py_ssize_t
    for at in range(1, graph.last + 1):
        node: pointer[Node] = graph.nodes + at
        if node.flags & VALUE:
            seen[node.word] = node.reading if seen[node.word] in (0, node.reading) else -1
        else:
            seen[node.word] |= 4 if node.flags & SPOKEN else 2 if node.flags & WRITTEN else 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _can_help(node: pointer[Node], seen: cython.int, wild: cython.bint) -> cython.bint:
    if node.flags & ANY:
        return wild
    if node.flags & VALUE:
        return seen != 0 and seen != node.reading
    return seen & (1 if node.flags & SPOKEN else 3 if node.flags & WRITTEN else 7) != 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _copy(graph: Graph, seen: p_int, wild: cython.bint, fates: pointer[Fate], out: pointer[Node]) -> Graph:
    """The useful nodes, each with its original's index as `source`. Only a reference's wildcards absorb words."""
    out[0], fates[0] = graph.nodes[0], Fate(0, 0, 0, False)
    size: Py_ssize_t = 1
    matches: Py_ssize_t = 0
    at: Py_ssize_t
    for at in range(1, graph.last + 1):
        node: pointer[Node] = graph.nodes + at
        before: Fate = fates[at - node.back]
        fates[at] = Fate(size, size, matches, before.blocked)
        if node.flags & JOIN:
            detour: Fate = fates[at - node.value]
            if fates[at - 1].blocked or matches == detour.matches:
                size, matches = detour.size, detour.matches
                fates[at].copy = before.copy
                continue
            fates[at].blocked = False
        elif _can_help(node, seen[node.word], wild):
            matches += 1
        elif node.flags & STRICT:
            fates[at].blocked = True
        out[size] = node[0]
        out[size].back, out[size].source = size - before.copy, at
        if node.flags & FIRST and node.flags & (node - node.back).flags & NUMBER:
            out[size].flags |= FOLLOWS
        size += 1

    earliest: Py_ssize_t = size
    for at in range(size - 1, 0, -1):
        out[at].flags = out[at].flags & ~INNER | (INNER if earliest < at else 0)
        earliest = min(earliest, at - out[at].back)
    return Graph(out, size - 1)


@cython.final
@cython.cclass
class Pruner:
    def __init__(self) -> None:
        self.nodes, self.fates, self.seen = Buffer(), Buffer(), Buffer()

    def prune(self, a: Graph, b: Graph, alphabet: Py_ssize_t) -> cython.int:
        """Leave the pruned graphs in `self.a` and `self.b`."""
        nodes = cast(pointer[Node], self.nodes.reserve((a.last + b.last + 2) * sizeof(Node)))
        fates = cast(pointer[Fate], self.fates.reserve((max(a.last, b.last) + 1) * sizeof(Fate)))
        in_a = cast(p_int, self.seen.zeroed(2 * alphabet * sizeof(cython.int)))
        in_b: p_int = in_a + alphabet
        _note(a, in_a)
        _note(b, in_b)
        self.a = _copy(a, in_b, True, fates, nodes)
        self.b = _copy(b, in_a, False, fates, nodes + a.last + 1)
        at: Py_ssize_t
        for at in range(a.last + 1):
            in_a[a.nodes[at].word] = 0
        for at in range(b.last + 1):
            in_b[b.nodes[at].word] = 0
        return 0

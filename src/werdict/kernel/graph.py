"""Texts as graphs of integer words, laid end to end.

A graph's nodes come in reading order, after a start node. A choice lists its default option first,
and each further option ends in a join. For `one hundred (|and) five`:

    start ── one ── hundred ───────── join ── five
                         └──── and ────┘

The fields and flags of a node are described in `graph.pxd`.
"""

from array import array
from collections import namedtuple

import cython
from cython import Py_ssize_t, cast, pointer, sizeof
from cython.cimports.libc.string import memcpy
from cython.cimports.werdict.kernel.memory import Buffer

NodeView = namedtuple("NodeView", "word back flags value reading source span")


@cython.final
@cython.cclass
class Graphs:
    def __init__(self) -> None:
        self.node_memory, self.start_memory = Buffer(), Buffer()

    def extend(self, count: Py_ssize_t) -> pointer[Node]:
        """Room for `count` more nodes in the last graph."""
        self.size += count
        if self.size >= self.capacity:
            self.nodes = cast(pointer[Node], self.node_memory.reserve((self.size + 1) * sizeof(Node)))
            self.capacity = self.node_memory.size // sizeof(Node)
        return self.nodes + self.size - count

    def begin(self) -> cython.int:
        """Start another graph."""
        starts = cast(pointer[Py_ssize_t], self.start_memory.reserve((self.count + 1) * sizeof(Py_ssize_t)))
        starts[self.count] = self.size
        self.count += 1
        self.extend(1)[0] = Node(0, 0, 0, 0, 0, 0, 0)
        return 0

    def copy_last(self, other: Graphs) -> cython.int:
        """Add the last graph of `other`."""
        graph: Graph = other.graph(other.count - 1)
        self.begin()
        memcpy(self.extend(graph.last), graph.nodes + 1, graph.last * sizeof(Node))
        return 0

    def clear(self) -> cython.void:
        self.size = self.count = 0

    def graph(self, index: Py_ssize_t) -> Graph:
        starts = cast(pointer[Py_ssize_t], self.start_memory.data)
        stop: Py_ssize_t = starts[index + 1] if index + 1 < self.count else self.size
        return Graph(self.nodes + starts[index], stop - starts[index] - 1)

    def describe(self, index: Py_ssize_t) -> list[NodeView]:
        """One graph's nodes, the start node included."""
        if not 0 <= index < self.count:
            raise IndexError(index)
        graph: Graph = self.graph(index)
        return [
            NodeView(node.word, node.back, node.flags, node.value, node.reading, node.source, node.span)
            for node in graph.nodes[: graph.last + 1]
        ]

    def spans(self, index: Py_ssize_t, starts: cython.int[::1], ends: cython.int[::1]) -> object:
        """For each node, the start of its first written word and the end of its last, end to end."""
        graph: Graph = self.graph(index)
        spans = array("i", bytes(2 * (graph.last + 1) * sizeof(cython.int)))
        out: cython.int[::1] = spans
        at: Py_ssize_t
        for at in range(1, graph.last + 1):
            node: pointer[Node] = graph.nodes + at
            out[2 * at], out[2 * at + 1] = starts[node.source], ends[node.source + node.span - 1]
        return spans

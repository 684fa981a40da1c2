"""Texts as graphs of integer words, laid end to end.

A graph's nodes come in reading order, after a start node. A choice lists its default option first,
and each further option ends in a join. For `one hundred (|and) five`:

    start ── one ── hundred ───────── join ── five
                         └──── and ────┘

The fields and flags of a node are described in `graph.pxd`.
"""

from array import array
from collections import namedtuple
from typing import Any

import cython
from cython import Py_ssize_t, cast, pointer, sizeof
from cython.cimports.libc.string import memcpy
from cython.cimports.werdict.kernel.memory import Buffer

NodeView = namedtuple("NodeView", "word back flags value reading source span")
_new = tuple.__new__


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

    def describe(self, index: Py_ssize_t) -> Nodes:
        if not 0 <= index < self.count:
            raise IndexError(index)
        return Nodes(self, index)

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


@cython.final
@cython.cclass
class Nodes:
    """One graph's nodes, the start node included. Views are made on demand, since a long text has millions."""

    graphs: Graphs
    index: Py_ssize_t

    def __init__(self, graphs: Graphs, index: Py_ssize_t) -> None:
        self.graphs, self.index = graphs, index

    def __len__(self) -> int:
        return self.graphs.graph(self.index).last + 1

    def __getitem__(self, at: Py_ssize_t) -> NodeView:
        graph: Graph = self.graphs.graph(self.index)
        if not 0 <= at <= graph.last:
            raise IndexError(at)
        node: Node = graph.nodes[at]
        return _new(NodeView, (node.word, node.back, node.flags, node.value, node.reading, node.source, node.span))

    def defaults(self) -> Any:
        """The nodes of the default reading."""
        graph: Graph = self.graphs.graph(self.index)
        return array("i", [at for at in range(1, graph.last + 1) if not graph.nodes[at].flags & (JOIN | DETOUR)])

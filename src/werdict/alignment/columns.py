"""Lays a run of alignments out as flat columns, so that a metric needs no loop over its clips or words."""

from array import array
from collections.abc import Sequence

import cython
from cython import Py_ssize_t, address, cast, p_char, p_int, pointer, sizeof
from cython.cimports.werdict.alignment.paths import Paths
from cython.cimports.werdict.alignment.table import HIT, Step
from cython.cimports.werdict.kernel.graph import DETOUR, INNER, JOIN, Graph, Graphs, Node
from cython.cimports.werdict.kernel.memory import Buffer


def operations(paths: Paths) -> bytes:
    """Each step's operation. A hit follows each clip."""
    memory: Buffer = Buffer()
    size: Py_ssize_t = 0
    count: Py_ssize_t = 0
    out: p_char = cast(p_char, memory.reserve(1))
    index: Py_ssize_t
    at: Py_ssize_t
    for index in range(paths.references.count):
        steps: pointer[Step] = paths._steps(index, address(count))
        out = cast(p_char, memory.reserve(size + count + 1))
        for at in range(count):
            out[size + at] = steps[count - 1 - at].operation
        out[size + count] = HIT
        size += count + 1
    return out[:size]


def token_columns(paths: Paths, reference: cython.bint, bases: Sequence[int]) -> list[Sequence[int]]:
    """One side's default tokens: the word, the range of written words, and the range of steps.

    Word 0 follows each clip. `bases` numbers each clip's first written word, and the end.
    All the tokens of a form with several readings share its steps.
    """
    graphs: Graphs = paths.references if reference else paths.hypotheses
    memory: Buffer = Buffer()
    room: Py_ssize_t = graphs.size + 1
    rows = cast(p_int, memory.reserve(5 * room * sizeof(cython.int)))
    row: p_int = rows
    passed: Py_ssize_t = 0
    count: Py_ssize_t = 0
    index: Py_ssize_t
    for index in range(graphs.count):
        graph: Graph = graphs.graph(index)
        steps: pointer[Step] = paths._steps(index, address(count))
        base: cython.int = bases[index]
        at: Py_ssize_t = 0
        start: Py_ssize_t = 1
        end: Py_ssize_t
        for end in range(1, graph.last + 1):
            if graph.nodes[end].flags & INNER:
                continue
            first: Py_ssize_t = -1
            stop: Py_ssize_t = at
            while at < count:
                used: cython.int = steps[count - 1 - at].reference if reference else steps[count - 1 - at].hypothesis
                if used > end:
                    break
                at += 1
                if used:
                    first, stop = at - 1 if first < 0 else first, at
            for start in range(start, end + 1):  # noqa: B020
                node: pointer[Node] = graph.nodes + start
                if not node.flags & (JOIN | DETOUR):
                    row[0], row[room], row[2 * room] = node.word, base + node.source, base + node.source + node.span
                    row[3 * room], row[4 * room] = passed + first, passed + stop
                    row += 1
            start = end + 1
        passed += count + 1
        base = bases[index + 1]
        row[0], row[room], row[2 * room], row[3 * room], row[4 * room] = 0, base - 1, base, passed - 1, passed
        row += 1
    return [array("i", cast(p_char, rows + index * room)[: (row - rows) * sizeof(cython.int)]) for index in range(5)]


def spelled(words: list[str], numbers: cython.int[::1]) -> list[str]:
    return [words[numbers[at]] for at in range(len(numbers))]

"""The words that an alignment pairs, as hits or substitutions, by their numbers among the written words."""

from collections import namedtuple
from typing import Any

import cython
from cython import Py_ssize_t, address, cast, p_int, pointer, sizeof
from cython.cimports.werdict.alignment.origins import find_origins
from cython.cimports.werdict.alignment.paths import Paths
from cython.cimports.werdict.alignment.table import HIT, Step
from cython.cimports.werdict.kernel.graph import Graph, Node
from cython.cimports.werdict.kernel.memory import Buffer

from werdict.alignment.likeness import pair_up

Run = namedtuple("Run", "reference hypothesis words hits said heard nodes")
"""Pairs in a row with the same two labels. `said` and `heard` are the first and last written words of each side,
and `nodes` the reference's first and last."""


@cython.final
@cython.cclass
class PairedWords:
    paths: Paths
    a: Graph
    b: Graph
    steps: pointer[Step]
    count: Py_ssize_t
    memory: Buffer
    said: p_int
    heard: p_int

    def __init__(self, paths: Paths, index: Py_ssize_t) -> None:
        self.paths, self.memory = paths, Buffer()
        self.a, self.b = paths.references.graph(index), paths.hypotheses.graph(index)
        self.steps = paths._steps(index, address(self.count))
        self.said = cast(p_int, self.memory.reserve((self.a.last + self.b.last + 2) * sizeof(cython.int)))
        self.heard = self.said + self.a.last + 1
        find_origins(self.a, self.said)
        find_origins(self.b, self.heard)

    def runs(self, said_labels: list[Any], heard_labels: list[Any]) -> list[Run]:
        """Part the pairs wherever either side's label changes. There is a label for each written word."""
        memory: Buffer = Buffer()
        pairs = cast(pointer[Step], memory.reserve(self.count * sizeof(Step)))
        count: Py_ssize_t = self._pair(pairs, said_labels, heard_labels)
        runs = []
        first: Py_ssize_t = 0
        while first < count:
            head: Step = pairs[first]
            one, other = said_labels[self.said[head.reference]], heard_labels[self.heard[head.hypothesis]]
            stop: Py_ssize_t = first
            hits: Py_ssize_t = 0
            passed: Py_ssize_t = self.said[head.reference]
            while (
                stop < count
                and _all_are(said_labels, passed, self.said[pairs[stop].reference], one)
                and heard_labels[self.heard[pairs[stop].hypothesis]] == other
            ):
                hits += pairs[stop].operation == HIT
                passed = self.said[pairs[stop].reference]
                stop += 1
            tail: Step = pairs[stop - 1]
            said = self.said[head.reference], _last_word(self.a, self.said, tail.reference)
            heard = self.heard[head.hypothesis], _last_word(self.b, self.heard, tail.hypothesis)
            runs.append(Run(one, other, stop - first, hits, said, heard, (head.reference, tail.reference)))
            first = stop
        return runs

    def matches(self) -> list[tuple[int, int, int, int, int]]:
        """The shortest runs of hits that are whole written words on both sides.

        Each is the reference's first and last written word, the same for the hypothesis, and its hits.
        """
        matches = []
        said: pointer[Node] = cython.NULL
        heard: pointer[Node] = cython.NULL
        said_first: Py_ssize_t = 0
        heard_first: Py_ssize_t = 0
        hits: Py_ssize_t = 0
        at: Py_ssize_t
        for at in range(self.count - 1, -1, -1):
            step: Step = self.steps[at]
            one: pointer[Node] = self.a.nodes + step.reference
            other: pointer[Node] = self.b.nodes + step.hypothesis
            said_opens: cython.bint = not step.reference or not said or said.source != one.source
            heard_opens: cython.bint = not step.hypothesis or not heard or heard.source != other.source
            if hits and said_opens and heard_opens:
                matches.append(_match(said_first, said, heard_first, heard, hits))
            if step.operation != HIT:
                hits = 0
            elif said_opens and heard_opens:
                said_first, heard_first, hits = one.source, other.source, 1
            elif hits:
                hits += 1
            said = one if step.reference else said
            heard = other if step.hypothesis else heard
        if hits:
            matches.append(_match(said_first, said, heard_first, heard, hits))
        return matches

    @cython.cfunc
    def _pair(self, pairs: pointer[Step], said_labels: list[Any], heard_labels: list[Any]) -> Py_ssize_t:
        """Put the pairs in order. Where a run of errors spans a change of label, the likest words pair."""
        count: Py_ssize_t = 0
        at: Py_ssize_t = self.count - 1
        while at >= 0:
            if self.steps[at].operation == HIT:
                pairs[count] = self.steps[at]
                count, at = count + 1, at - 1
                continue
            operation: cython.int = self.steps[at].operation
            rows: list[int] = []
            columns: list[int] = []
            while at >= 0 and self.steps[at].operation != HIT:
                if self.steps[at].reference:
                    rows.append(self.steps[at].reference)
                if self.steps[at].hypothesis:
                    columns.append(self.steps[at].hypothesis)
                at -= 1
            if not rows or not columns:
                continue
            partners: Any = zip(rows, columns, strict=False)
            if len(rows) != len(columns) and (
                len({said_labels[self.said[row]] for row in rows}) > 1
                or len({heard_labels[self.heard[column]] for column in columns}) > 1
            ):
                said = [self.paths.words[self.a.nodes[row].word] for row in rows]
                heard = [self.paths.words[self.b.nodes[column].word] for column in columns]
                partners = [(rows[u], columns[v]) for u, v in pair_up(said, heard) if u is not None and v is not None]
            for row, column in partners:
                pairs[count] = Step(operation, row, column)
                count += 1
        return count


@cython.cfunc
def _all_are(labels: list[Any], first: Py_ssize_t, last: Py_ssize_t, label: object) -> cython.bint:
    """Another speaker's words part a run even if they were all deleted."""
    while first < last and labels[first] == label:
        first += 1
    return first >= last and bool(labels[last] == label)


@cython.cfunc
def _last_word(graph: Graph, origins: p_int, node: Py_ssize_t) -> Py_ssize_t:
    """A node that ends a phrase takes the rest of its written words."""
    source: Py_ssize_t = graph.nodes[node].source
    after: Py_ssize_t = node + 1
    while after <= graph.last and graph.nodes[after].source == source:
        if graph.nodes[after].word and after - graph.nodes[after].back == node:
            return origins[node]
        after += 1
    return source + graph.nodes[node].span - 1


@cython.cfunc
def _match(
    said_first: Py_ssize_t, said: pointer[Node], heard_first: Py_ssize_t, heard: pointer[Node], hits: Py_ssize_t
) -> tuple[Any, ...]:
    return said_first, said.source + said.span - 1, heard_first, heard.source + heard.span - 1, hits

"""Aligns plain texts again with some of their words counted as the same, and says which words were hits."""

from array import array
from collections import Counter
from typing import NamedTuple

import cython
from cython import Py_ssize_t, address, cast, p_int, pointer, sizeof
from cython.cimports.werdict.alignment.aligner import STEPS, Aligner, Tally
from cython.cimports.werdict.alignment.distance import Words
from cython.cimports.werdict.alignment.paths import Paths
from cython.cimports.werdict.alignment.table import HIT, Step
from cython.cimports.werdict.kernel.graph import Graph
from cython.cimports.werdict.kernel.memory import Buffer


class Hits(NamedTuple):
    """By word number: how often each is on either side, and is a hit against itself. Then the other hits."""

    said: "array[int]"
    heard: "array[int]"
    same: "array[int]"
    different: Counter[tuple[int, int]]


@cython.cfunc
def _load(graph: Graph, classes: cython.int[::1], counts: cython.int[::1], out: p_int) -> Words:
    """The classes of the words, with the words themselves `graph.last` further on."""
    size: Py_ssize_t = 0
    at: Py_ssize_t
    for at in range(1, graph.last + 1):
        word: cython.int = graph.nodes[at].word
        counts[word] += 1
        out[size], out[graph.last + size] = classes[word], word
        size += classes[word] != 0
    return Words(out, size)


def realign(paths: Paths, classes: cython.int[::1]) -> Hits:
    """`classes` gives a number below its length for each word. The words of class 0 are left out."""
    alphabet: Py_ssize_t = len(classes)
    said, heard, same = [array("i", bytes(alphabet * sizeof(cython.int))) for _ in range(3)]
    said_counts: cython.int[::1] = said
    heard_counts: cython.int[::1] = heard
    same_counts: cython.int[::1] = same
    different = []
    aligner: Aligner = Aligner()
    memory: Buffer = Buffer()
    tally: Tally = Tally(0, 0, 0, 0)
    index: Py_ssize_t
    at: Py_ssize_t
    for index in range(paths.references.count):
        first: Graph = paths.references.graph(index)
        second: Graph = paths.hypotheses.graph(index)
        words = cast(p_int, memory.reserve(2 * (first.last + second.last + 1) * sizeof(cython.int)))
        a: Words = _load(first, classes, said_counts, words)
        b: Words = _load(second, classes, heard_counts, words + 2 * first.last)
        aligner.table.step_count = 0
        if a.size > 1000:
            with cython.nogil:
                aligner.words(a, b, alphabet, STEPS, address(tally))
        else:
            aligner.words(a, b, alphabet, STEPS, address(tally))
        steps = cast(pointer[Step], aligner.table.steps.data)
        for at in range(aligner.table.step_count):
            if steps[at].operation == HIT:
                word: cython.int = a.at[first.last + steps[at].reference - 1]
                other: cython.int = b.at[second.last + steps[at].hypothesis - 1]
                if word == other:
                    same_counts[word] += 1
                else:
                    different.append((word, other))
    return Hits(said, heard, same, Counter(different))

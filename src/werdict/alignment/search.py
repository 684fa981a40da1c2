"""Finds one text within another."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

import cython
from cython import Py_ssize_t, address
from cython.cimports.werdict.alignment.distance import STRIP, Distance, Edge, Words
from cython.cimports.werdict.kernel.pulse import Pulse


class Stretch(NamedTuple):
    """Where some words are found among others, and with how many errors."""

    start: int
    stop: int
    errors: int


def locate(part: Sequence[str], whole: Sequence[str]) -> Stretch:
    """The first stretch of `whole` at the least edit distance from `part`, with ties going to more words."""
    ending = _last_row(part, whole, free_start=True)
    errors = min(ending)
    stop = ending.index(errors)
    while stop + 1 < len(ending) and ending[stop + 1] == errors:
        stop += 1
    starting = _last_row(part[::-1], whole[:stop][: -len(part) - errors - 1 : -1], free_start=False)
    length = max(length for length, found in enumerate(starting) if found == errors)
    return Stretch(stop - length, stop, errors)


def distance(said: Sequence[str], heard: Sequence[str]) -> int:
    return _last_row(said, heard, free_start=False)[-1]


def _last_row(rows: Sequence[str], columns: Sequence[str], *, free_start: bool) -> list[int]:
    """The distance from `rows` to each prefix of `columns`, or to its best suffix if the start is free."""
    # The kernel gives a row only below whole strips, so both sides begin with padding. It matches, and
    # holds the start in place; or it matches nothing, and costs the same wherever the start is.
    padding: Py_ssize_t = STRIP - len(rows) % STRIP
    numbers: dict[str, int] = {}
    said, heard = [[numbers.setdefault(word, len(numbers) + 2) for word in side] for side in (rows, columns)]
    first: cython.int[::1] = array("i", [0] * padding + said)
    second: cython.int[::1] = array("i", [free_start] * padding + heard)
    a, b = Words(address(first[0]), len(first)), Words(address(second[0]), len(second))
    values: cython.int[::1] = array("i", [0] * (b.size + 1) if free_start else range(b.size + 1))
    table: Distance = Distance(Pulse(), 1)
    table.resume(a, b, len(numbers) + 2, Edge(0, b.size, 0, 0, 0), address(values[0]))
    table.descend(0, a.size, b.size, address(values[0]))
    return [values[at] - padding * free_start for at in range(padding, b.size + 1)]

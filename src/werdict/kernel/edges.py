"""Where the written words of a text lie."""

from array import array
from typing import Any

import cython
from cython import Py_ssize_t, Py_UCS4, cast, p_char, p_int, sizeof
from cython.cimports.werdict.kernel.memory import Buffer


def word_edges(text: str) -> Any:
    """The offsets at which each written word starts and ends, and then the end of the text."""
    memory: Buffer = Buffer()
    edges = cast(p_int, memory.reserve((len(text) + 2) * sizeof(cython.int)))
    count: Py_ssize_t = 0
    at: Py_ssize_t = 0
    letter: Py_UCS4
    for letter in text:
        edges[count] = at
        is_space: cython.bint = letter == " " or (not " " < letter < "\x7f" and letter.isspace())
        count += is_space == count & 1
        at += 1
    edges[count] = edges[count + 1] = at
    return array("i", cast(p_char, edges)[: ((count + 1) | 1) * sizeof(cython.int)])

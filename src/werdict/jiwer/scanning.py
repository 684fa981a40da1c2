"""Passes over a string's characters that cost more than scoring when Python or `re` makes them."""

import unicodedata

import cython
from cython import Py_ssize_t, cast, p_uchar, p_uint, pointer, sizeof, uchar, uint
from cython.cimports.cpython.object import PyObject
from cython.cimports.cpython.unicode import PyUnicode_FromKindAndData
from cython.cimports.werdict.kernel.memory import Buffer
from cython.cimports.werdict.normalize.split import (
    Py_UNICODE_ISSPACE,
    PyUnicode_DATA,
    PyUnicode_GET_LENGTH,
    PyUnicode_IS_ASCII,
    PyUnicode_KIND,
    PyUnicode_READ,
)

ODD = cython.declare(cython.int, 1)
DOUBLED = cython.declare(cython.int, 2)

# For each code point: 0 until it is first met, since looking them all up takes a tenth of a second.
_verdicts = cython.declare(uchar[0x110000])
PUNCTUATION = cython.declare(uchar, 1)
OTHER = cython.declare(uchar, 2)


@cython.cfunc
def _pointer(text: object) -> pointer[PyObject]:
    if not isinstance(text, str):
        raise TypeError(f"expected a string, not {type(text).__name__}")
    return cast(pointer[PyObject], text)


@cython.cfunc
def _spacing(text: object) -> cython.int:
    """`ODD` if any whitespace is not a plain space, and `DOUBLED` if two may be side by side."""
    string: pointer[PyObject] = _pointer(text)
    length: Py_ssize_t = PyUnicode_GET_LENGTH(string)
    data = cast(p_uchar, PyUnicode_DATA(string))
    at: Py_ssize_t
    if length and PyUnicode_IS_ASCII(string):
        # This loop vectorizes, and settles most text.
        control: uchar = data[0] < 32
        doubled: uchar = 0
        for at in range(1, length):
            control |= data[at] < 32
            doubled |= (data[at] == 32) & (data[at - 1] == 32)
        if not control:
            return DOUBLED * doubled

    kind: cython.int = PyUnicode_KIND(string)
    found: cython.int = 0
    before: cython.int = 0
    for at in range(length):
        code: uint = PyUnicode_READ(kind, data, at)
        space: cython.int = Py_UNICODE_ISSPACE(code)
        found |= ODD * (space & (code != 32)) | DOUBLED * (space & before)
        before = space
    return found


def has_odd_whitespace(text: object) -> bool:
    """Whether any whitespace is not a plain space."""
    return _spacing(text) & ODD != 0


def has_double_whitespace(text: object) -> bool:
    return _spacing(text) & DOUBLED != 0


def is_tidy(text: object) -> bool:
    """Whether `text == " ".join(text.split())`."""
    if _spacing(text):
        return False
    string = cast(str, text)
    return len(string) == 0 or (string[0] != " " and string[-1] != " ")


def is_punctuation(character: str) -> bool:
    return unicodedata.category(character).startswith("P")


def without_punctuation(text: object) -> str:
    string: pointer[PyObject] = _pointer(text)
    length: Py_ssize_t = PyUnicode_GET_LENGTH(string)
    kind: cython.int = PyUnicode_KIND(string)
    data: cython.p_void = PyUnicode_DATA(string)
    memory: Buffer = Buffer()
    kept = cast(p_uint, memory.reserve(length * sizeof(uint)))
    count: Py_ssize_t = 0
    at: Py_ssize_t
    for at in range(length):
        code: uint = PyUnicode_READ(kind, data, at)
        if not _verdicts[code]:
            _verdicts[code] = PUNCTUATION if is_punctuation(chr(code)) else OTHER
        kept[count] = code
        count += _verdicts[code] == OTHER
    return PyUnicode_FromKindAndData(sizeof(uint), kept, count)

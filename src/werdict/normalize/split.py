"""Splits on whitespace and numbers the words, without making a string of any.

`str.split()` alone costs more than aligning. Here a word of up to 16 bytes is its own key, two
machine words wide; a longer one is found by a hash and then compared in full.
"""

import cython
from cython import Py_ssize_t, address, cast, p_char, p_int, p_uchar, pointer, sizeof, uchar, uint
from cython.cimports.cpython.object import PyObject
from cython.cimports.cpython.unicode import PyUnicode_DecodeUTF8
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcmp, memcpy, memset
from cython.cimports.werdict.kernel.memory import Buffer

# Row n keeps the first n bytes of a key, in either byte order.
KEEP = cython.declare(Key[17])
for _length in range(17):
    memset(address(KEEP[_length]), 0xFF, _length)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _bytes_at(text: p_uchar) -> uint64_t:
    """Eight bytes, with a space as zero: no word holds one, so zero can pad a key."""
    value: uint64_t = 0
    memcpy(address(value), text, 8)
    return value ^ cast(uint64_t, 0x20202020) * cast(uint64_t, 0x100000001)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _hash(key: Key) -> uint64_t:
    return key.head * cast(uint64_t, 0x1E3779B97F4A7C15) + key.tail * cast(uint64_t, 0x42B2AE3D27D4EB4F)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _long_key(word: p_uchar, length: Py_ssize_t) -> Key:
    """A zero head, which no short word has, and a hash of the whole word."""
    mixed: uint64_t = length
    at: Py_ssize_t
    for at in range(0, length - 8, 8):
        mixed = _hash(Key(_bytes_at(word + at), mixed ^ (mixed >> 29)))
    return Key(0, _hash(Key(_bytes_at(word + length - 8), mixed ^ (mixed >> 29))) | 1)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _put_utf8(code: uint, out: p_uchar) -> Py_ssize_t:
    if code < 0x80:
        out[0] = code
        return 1
    length: Py_ssize_t = 2 + (code >= 0x800) + (code >= 0x10000)
    out[0] = (0xF00 >> length) | (code >> 6 * (length - 1))
    at: Py_ssize_t
    for at in range(1, length):
        out[at] = 0x80 | (code >> 6 * (length - 1 - at)) & 0x3F
    return length


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _ascii_space(byte: uchar) -> cython.bint:
    return (cast(uchar, byte - 9) < 5) | (cast(uchar, byte - 28) < 5)


def are_equal(first: pointer[PyObject], second: pointer[PyObject]) -> cython.bint:
    """Equal strings are always stored alike."""
    length: Py_ssize_t = PyUnicode_GET_LENGTH(first)
    kind: cython.int = PyUnicode_KIND(first)
    if length != PyUnicode_GET_LENGTH(second) or kind != PyUnicode_KIND(second):
        return False
    return memcmp(PyUnicode_DATA(first), PyUnicode_DATA(second), length * kind) == 0


@cython.final
@cython.cclass
class Splitter:
    """Numbers words from 1, in order of first appearance. `size` is one more than the highest."""

    def __init__(self) -> None:
        self.slots, self.keys, self.entries = Buffer(), Buffer(), Buffer()
        self.spellings, self.text, self.edges = Buffer(), Buffer(), Buffer()
        self.size = 1
        self._resize(12)
        cast(pointer[Key], self.keys.data)[0] = Key(0, 0)

    def words(self, text: pointer[PyObject], out: Buffer) -> Py_ssize_t:
        """Put the numbers of `text.split()` in `out`, and return how many."""
        length: Py_ssize_t = self._load(text)
        data = cast(p_uchar, self.text.data)
        edges = cast(p_int, self.edges.reserve((length + 16) * sizeof(cython.int)))
        found: Py_ssize_t = 0
        inside: Py_ssize_t = 0
        at: Py_ssize_t
        step: Py_ssize_t
        # Without a branch: every position is written down, and kept only at the edge of a word.
        for at in range(0, length + 1, 8):
            for step in range(8):
                now: Py_ssize_t = data[at + step] != 32
                edges[found] = at + step
                found += now ^ inside
                inside = now

        count: Py_ssize_t = found >> 1
        numbers = cast(p_int, out.reserve(count * sizeof(cython.int)))
        key: Key
        for at in range(count):
            word: p_uchar = data + edges[2 * at]
            length = edges[2 * at + 1] - edges[2 * at]
            if length > 16:
                numbers[at] = self._find(_long_key(word, length), word, length)
                continue
            key = Key(_bytes_at(word) & KEEP[length].head, _bytes_at(word + 8) & KEEP[length].tail)
            number: cython.int = cast(p_int, self.slots.data)[_hash(key) >> (64 - self.bits)]
            known: pointer[Key] = cast(pointer[Key], self.keys.data) + number
            if (known.head ^ key.head) | (known.tail ^ key.tail):
                number = self._find(key, word, 0)
            numbers[at] = number
        return count

    def characters(self, text: pointer[PyObject], out: Buffer) -> Py_ssize_t:
        """As `words`, for the code points of `" ".join(text.split())`. All are below `size` + 128."""
        length: Py_ssize_t = PyUnicode_GET_LENGTH(text)
        data = cast(p_uchar, PyUnicode_DATA(text))
        numbers = cast(p_int, out.reserve(length * sizeof(cython.int)))
        at: Py_ssize_t
        if length and PyUnicode_IS_ASCII(text):
            # Most text is spaced properly already, and this loop vectorizes.
            untidy: uchar = (data[0] <= 32) | (data[length - 1] <= 32)
            numbers[0] = data[0]
            for at in range(1, length):
                numbers[at] = data[at]
                untidy |= (data[at] < 32) | ((data[at] == 32) & (data[at - 1] == 32))
            if not untidy:
                return length

        kind: cython.int = PyUnicode_KIND(text)
        count: Py_ssize_t = 0
        inside: cython.bint = False
        for at in range(length):
            code: uint = PyUnicode_READ(kind, data, at)
            space: cython.bint = _ascii_space(code) if code < 128 else Py_UNICODE_ISSPACE(code)
            if code >= 128 and not space:
                code = 128 + self._find(Key(code, 0), cython.NULL, 0)
            numbers[count] = 32 if space else code
            count += inside | (not space)
            inside = not space
        return count - (count > 0 and not inside)

    def written(self, index: Py_ssize_t) -> str:
        """Word number `index` of the text that was split last."""
        edges: p_int = cast(p_int, self.edges.data) + 2 * index
        return PyUnicode_DecodeUTF8(cast(p_char, self.text.data) + edges[0], edges[1] - edges[0], "surrogatepass")

    def clear(self) -> cython.void:
        """Forget every word, in time proportional to their number."""
        number: Py_ssize_t
        for number in range(1, self.size):
            cast(p_int, self.slots.data)[cast(pointer[Entry], self.entries.data)[number].slot] = 0
        self.size, self.spelled = 1, 0

    def _load(self, text: pointer[PyObject]) -> Py_ssize_t:
        """Copy `text` as UTF-8, with a space for all whitespace and room to read past the end."""
        length: Py_ssize_t = PyUnicode_GET_LENGTH(text)
        at: Py_ssize_t
        size: Py_ssize_t = 0
        if PyUnicode_IS_ASCII(text):
            size = length
            out = cast(p_uchar, self.text.reserve(length + 32))
            memcpy(out, PyUnicode_DATA(text), length)
            memset(out + size, 32, 32)
            for at in range((length + 15) & ~15):
                out[at] = 32 if _ascii_space(out[at]) else out[at]
        else:
            kind: cython.int = PyUnicode_KIND(text)
            data: cython.p_void = PyUnicode_DATA(text)
            out = cast(p_uchar, self.text.reserve(4 * length + 32))
            for at in range(length):
                code: uint = PyUnicode_READ(kind, data, at)
                size += _put_utf8(32 if Py_UNICODE_ISSPACE(code) else code, out + size)
            memset(out + size, 32, 32)
        return size

    def _find(self, key: Key, word: p_uchar, length: Py_ssize_t) -> cython.int:
        """The number of `key`, new if need be. `length` is 0 where the key is the whole word."""
        slots = cast(p_int, self.slots.data)
        keys = cast(pointer[Key], self.keys.data)
        entries = cast(pointer[Entry], self.entries.data)
        slot: Py_ssize_t = _hash(key) >> (64 - self.bits)
        while slots[slot]:
            number: cython.int = slots[slot]
            if keys[number].head == key.head and keys[number].tail == key.tail:
                if not length:
                    return number
                spelling: p_uchar = cast(p_uchar, self.spellings.data) + entries[number].spelling
                if entries[number].length == length and memcmp(spelling, word, length) == 0:
                    return number
            slot = (slot + 1) & ((cast(Py_ssize_t, 1) << self.bits) - 1)

        slots[slot] = self.size
        keys[self.size] = key
        entries[self.size] = Entry(slot, self.spelled, length)
        if length:
            memcpy(cast(p_uchar, self.spellings.reserve(self.spelled + length)) + self.spelled, word, length)
            self.spelled += length
        self.size += 1
        if self.size >> (self.bits - 3):
            self._resize(self.bits + 2)
        return self.size - 1

    def _resize(self, bits: cython.int) -> cython.int:
        """The table stays at most an eighth full, so the first slot tried is nearly always right."""
        room: Py_ssize_t = cast(Py_ssize_t, 1) << bits
        slots = cast(p_int, self.slots.reserve(room * sizeof(cython.int)))
        keys = cast(pointer[Key], self.keys.reserve((room >> 3) * sizeof(Key)))
        entries = cast(pointer[Entry], self.entries.reserve((room >> 3) * sizeof(Entry)))
        memset(slots, 0, room * sizeof(cython.int))
        self.bits = bits
        number: Py_ssize_t
        for number in range(1, self.size):
            slot: Py_ssize_t = _hash(keys[number]) >> (64 - bits)
            while slots[slot]:
                slot = (slot + 1) & (room - 1)
            slots[slot] = number
            entries[number].slot = slot
        return 0

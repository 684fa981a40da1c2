"""Turns patterns into graph nodes, and words into integers."""

import cython
from cython import Py_ssize_t, Py_UCS4, address, p_int, pointer
from cython.cimports.werdict.kernel.graph import (
    ANY,
    DETOUR,
    FIRST,
    INNER,
    JOIN,
    NUMBER,
    SPOKEN,
    STRICT,
    VALUE,
    WRITTEN,
    Graphs,
    Node,
)


@cython.final
@cython.cclass
class Parser:
    """`words` lists the words by number. Number 0 is no word, and belongs to joins.

    `tail` is the node that the next one follows. `length` gathers the words of the default reading.
    """

    def __init__(self, out: Graphs) -> None:
        self.out = out
        self.words, self.numbers, self.values = [""], {"": 0}, {}

    def parse(self, pattern: str) -> cython.int:
        """Add the pattern's nodes to `out`."""
        self.pattern, self.at = pattern, 0
        length: cython.int = 0
        self._sequence(self.out.size - 1, 0, address(length))
        if self.at < len(pattern):
            raise ValueError(f"unbalanced pattern: {pattern}")
        return 0

    def _sequence(self, tail: Py_ssize_t, flags: cython.int, length: p_int) -> Py_ssize_t:
        while self.at < len(self.pattern):
            mark: Py_UCS4 = self.pattern[self.at]
            if mark in "|)":
                break
            if mark == " ":
                self.at += 1
            elif mark in "(<":
                tail = self._choice(tail, flags, length)
            else:
                tail = self._add(self._word(), tail, flags | (ANY if mark == "*" else 0))
                length[0] += 1
        return tail

    def _choice(self, tail: Py_ssize_t, flags: cython.int, length: p_int) -> Py_ssize_t:
        value: str = ""
        inner: cython.int = flags | INNER
        if self.pattern[self.at] == "<":
            close: Py_ssize_t = self.pattern.find(">", self.at)
            value, self.at = self.pattern[self.at + 1 : close], close + 1
            inner = inner & ~SPOKEN | WRITTEN
        first: Py_ssize_t = self.out.size
        default_length: cython.int = 0
        self.at += 1
        end: Py_ssize_t = self._sequence(tail, inner, address(default_length))
        length[0] += default_length
        closing: cython.int = self.out.nodes[end].flags & NUMBER if end >= first else 0
        reading: cython.int = 0
        if value:
            reading = self._reading(first)
            closing |= self._mark_symbol(first, value, reading)

        detour: cython.int = (inner & ~WRITTEN | SPOKEN if inner & WRITTEN else inner) | DETOUR
        while self.pattern[self.at] == "|":
            self.at += 1
            start: Py_ssize_t = self.out.size
            option_length: cython.int = 0
            self._sequence(tail, detour, address(option_length))
            if not option_length:
                # It would let a lost word go free. Drop what optional words it had.
                self.out.size = start
                continue
            if option_length < default_length:
                at: Py_ssize_t
                for at in range(start, self.out.size):
                    self.out.nodes[at].flags |= STRICT
            end = self._join(end, start, inner)
        if value:
            whole: Py_ssize_t = self._add(f"<{value}> ", tail, INNER | DETOUR | STRICT | VALUE)
            self.out.nodes[whole].reading = reading
            end = self._join(end, whole, inner)
        self.at += 1
        if end >= first:
            last: pointer[Node] = self.out.nodes + end
            last.flags = last.flags & ~INNER | flags & INNER | closing
        return end

    def _join(self, earlier: Py_ssize_t, detour: Py_ssize_t, flags: cython.int) -> Py_ssize_t:
        """Join the option that ends at `earlier` with the one that began at `detour`."""
        size: Py_ssize_t = self.out.size
        self.out.extend(1)[0] = Node(0, size - earlier, flags | JOIN, size - detour, 0, 0, 1)
        return size

    def _reading(self, first: Py_ssize_t) -> cython.int:
        """A number for the default reading that runs from `first`, with the values of the symbols in it."""
        nodes: pointer[Node] = self.out.nodes
        branch: cython.int = nodes[first].flags & DETOUR
        words: list = []
        at: Py_ssize_t
        for at in range(first, self.out.size):
            if nodes[at].flags & (JOIN | DETOUR) == branch:
                words.append(nodes[at].word + (cython.cast(cython.longlong, nodes[at].value) << 32))
        return self.values.setdefault(tuple(words), len(self.values) + 1)

    def _mark_symbol(self, first: Py_ssize_t, value: str, reading: cython.int) -> cython.int:
        """Mark the symbol's first word, unless a symbol within has. Returns `NUMBER` if it is one."""
        node: pointer[Node] = self.out.nodes + first
        number: cython.int = NUMBER if "0" <= value[0] <= "9" else 0
        if not node.flags & FIRST:
            node.flags |= FIRST | number
            node.value, node.reading = self.values.setdefault(value, len(self.values) + 1), reading
        return number

    def _word(self) -> str:
        pattern: str = self.pattern
        start: Py_ssize_t = self.at
        at: Py_ssize_t = start
        word: str = ""
        while at < len(pattern):
            mark: Py_UCS4 = pattern[at]
            if mark in " (|)<":
                break
            if mark == "\\":
                word += pattern[start:at]
                at += 1
                start = at
            at += 1
        self.at = at
        return word + pattern[start:at] if word else pattern[start:at]

    def _add(self, word: str, tail: Py_ssize_t, flags: cython.int) -> Py_ssize_t:
        number = self.numbers.get(word)
        if number is None:
            number = self.numbers[word] = len(self.words)
            self.words.append(word)
        back: Py_ssize_t = self.out.size - tail
        self.out.extend(1)[0] = Node(number, back, flags, 0, 0, 0, 1)
        return self.out.size - 1

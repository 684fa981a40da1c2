"""A track's tokens, with what their writing shows: punctuation, digits and capitals."""

import re
from collections.abc import Set

import cython
from cython import Py_ssize_t, Py_UCS4

from werdict.alignment.tracks import Track

# A dot after one of these is no pause.
_SHORT = re.compile(r"\W*(?:[A-Z]|[DMS]r|Mr?s|St|Prof|Mt|Ft|Gen|Sen|Rep|Gov|Rev|vs|[Nn]o|approx|(?:\w\.)+\w)\.")


@cython.final
@cython.cclass
class Speech:
    """Indices are of tokens. The empty token that follows each clip also stands before the first."""

    track = cython.declare(object, visibility="readonly")
    tokens = cython.declare(list, visibility="readonly")
    _written: list[str]
    _first: cython.int[::1]
    _end: cython.int[::1]
    # The last form asked for, which may be a run of many thousands of digits.
    _start: Py_ssize_t
    _stop: Py_ssize_t

    def __init__(self, track: Track) -> None:
        self.track, self.tokens = track, track.tokens
        self._written, self._first, self._end = track.written, track.first_word, track.end_word

    def find(self, words: Set[str]) -> list[int]:
        """The tokens that are among `words`."""
        numbers: cython.int[::1] = self.track.numbers
        # The number of a word that was looked up and is not among them, by its last bits.
        absent = cython.declare(cython.int[1024])
        absent[:] = [-1] * 1024
        found = []
        at: Py_ssize_t
        for at in range(len(numbers)):
            if absent[numbers[at] & 1023] != numbers[at]:
                if self.tokens[at] in words:
                    found.append(at)
                else:
                    absent[numbers[at] & 1023] = numbers[at]
        return found

    def capitals(self) -> list[int]:
        """The tokens whose written word has a capital."""
        found = []
        at: Py_ssize_t
        letter: Py_UCS4
        for at in range(len(self.tokens)):
            written: str = self._written[self._first[at]]
            for letter in written:
                if not "a" <= letter <= "z" and letter.isupper():
                    found.append(at)
                    break
        return found

    def misheard(self, operations: bytes, words: Set[str]) -> list[int]:
        """The tokens that begin with an error, and are among `words` or begin with a capital."""
        steps: cython.int[::1] = self.track.first_step
        found = []
        at: Py_ssize_t
        for at in range(len(self.tokens)):
            if operations[steps[at]] and (self.tokens[at] in words or self._written[self._first[at]][0].isupper()):
                found.append(at)
        return found

    @cython.ccall
    def written(self, at: Py_ssize_t) -> str:
        """The word or words that a token comes from."""
        first, end = self._first[at], self._end[at]
        return self._written[first] if end == first + 1 else " ".join(self._written[first:end])

    def in_digits(self, at: Py_ssize_t) -> bool:
        letter: Py_UCS4
        for letter in self.written(at):  # noqa: SIM110
            if "0" <= letter <= "9" or letter in "½⅓⅔¼¾":
                return True
        return False

    def form(self, at: Py_ssize_t) -> range:
        """All the tokens of the same written word."""
        if not self._start <= at < self._stop:
            self._start, self._stop = at, at + 1
            while self._start and self._first[self._start - 1] == self._first[at]:
                self._start -= 1
            while self._stop < len(self.tokens) and self._first[self._stop] == self._first[at]:
                self._stop += 1
        return range(self._start, self._stop)

    @cython.ccall
    def joined(self, at: Py_ssize_t) -> cython.bint:
        """Whether the token before runs on into this one. A comma around a filler is no pause."""
        if not 0 < at < len(self.tokens) or not self.tokens[at - 1] or not self.tokens[at]:
            return False
        end, first = self._end[at - 1], self._first[at]
        before: str = self._written[end - 1]
        mark: Py_UCS4 = before[-1]
        if mark in "\"'”’" and len(before) > 1:
            mark = before[-2]
        if end > first or mark not in ",;:.?!…—–)":
            return True
        return (mark == "," and end < first) or (mark == "." and _SHORT.fullmatch(before) is not None)

    def at(self, at: Py_ssize_t) -> str:
        """The token, if the one before runs on into it."""
        return self.tokens[at] if self.joined(at) else ""

    def before(self, at: Py_ssize_t) -> str:
        """The token before, if it runs on into this one."""
        return self.tokens[at - 1] if self.joined(at) else ""

    def begins_sentence(self, at: Py_ssize_t) -> bool:
        """Whether the written word would have a capital anyway."""
        word = self._first[at]
        if word in self.track.line_starts or self._written[word][0] in "\"“'‘([-":
            return True
        before = self._written[word - 1].rstrip("\"'”’)")
        return before[-1:] in ".?!:…—–->]" and not (_SHORT.fullmatch(before) and before.istitle() and before != "No.")

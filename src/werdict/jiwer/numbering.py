"""Tokens as integers, and their distance.

Given lists of strings, RapidFuzz would compare their hashes, and a hash is not an identity.
"""

from array import array
from typing import Any

import cython
from cython import Py_ssize_t, address, cast, p_char, p_int, pointer, sizeof
from cython.cimports.cpython.object import PyObject
from cython.cimports.werdict.alignment.aligner import ERRORS, Aligner, Tally
from cython.cimports.werdict.alignment.distance import Words
from cython.cimports.werdict.kernel.memory import Buffer
from cython.cimports.werdict.normalize.split import Splitter

from werdict.jiwer.pairs import Clip, tokens


@cython.final
@cython.cclass
class Numbering:
    """Splits pairs of clips, and makes one string for each distinct word."""

    characters: cython.bint
    splitter: Splitter
    aligner: Aligner
    numbers: Buffer
    words: list[str]

    def __init__(self, characters: cython.bint) -> None:
        self.characters = characters
        self.splitter, self.numbers, self.words = Splitter(), Buffer(), [""]

    def encode(self, reference: Clip, hypothesis: Clip) -> tuple[Any, ...]:
        """The tokens of each clip, then a sequence for each that RapidFuzz compares exactly."""
        texts = isinstance(reference, str) and isinstance(hypothesis, str)
        if texts and not self.characters:
            said, said_codes = self._split(reference)
            heard, heard_codes = self._split(hypothesis)
            return said, heard, said_codes, heard_codes
        said, heard = tokens(reference, self.characters), tokens(hypothesis, self.characters)
        if texts:
            return said, heard, reference, hypothesis
        return said, heard, *_numbered(said, heard)

    def distance(self, said: Any, heard: Any) -> int:
        """The edit distance between two sequences from `encode`."""
        if isinstance(said, str):
            said, heard = _numbered(said, heard)
        if self.aligner is None:
            self.aligner = Aligner()
        alphabet: Py_ssize_t = self._load(said + heard)
        numbers = cast(p_int, self.numbers.data)
        first, second = Words(numbers, len(said)), Words(numbers + len(said), len(heard))
        tally: Tally = Tally(0, 0, 0, 0)
        self.aligner.words(first, second, alphabet, ERRORS, address(tally))
        return tally.insertions

    def commonest_first(self, said: Any, heard: Any) -> tuple[Any, ...]:
        """Two sequences from `encode`, renumbered. RapidFuzz finds a number below 256 without hashing."""
        if isinstance(said, str):
            return said, heard
        size: Py_ssize_t = len(said) + len(heard)
        alphabet: Py_ssize_t = self._load(said + heard)
        numbers = cast(p_int, self.numbers.data)
        memory: Buffer = Buffer()
        counts = cast(p_int, memory.zeroed(2 * alphabet * sizeof(cython.int)))
        ranks: p_int = counts + alphabet
        at: Py_ssize_t
        for at in range(size):
            counts[numbers[at]] += 1
        # Sorting by powers of two is close enough.
        rank: cython.int = 0
        power: cython.int
        for power in range(10, -1, -1):
            for at in range(alphabet):
                if counts[at] >> power:
                    ranks[at], counts[at] = rank, 0
                    rank += 1
        for at in range(size):
            numbers[at] = ranks[numbers[at]]
        return _array(numbers, len(said)), _array(numbers + len(said), len(heard))

    @cython.cfunc
    def _load(self, codes: Any) -> Py_ssize_t:
        """Copy an array into `numbers`, and return one more than its highest value."""
        given: cython.int[::1] = codes
        numbers = cast(p_int, self.numbers.reserve(len(given) * sizeof(cython.int)))
        highest: cython.int = 0
        at: Py_ssize_t
        for at in range(len(given)):
            numbers[at] = given[at]
            highest = max(highest, numbers[at])
        return highest + 1

    @cython.cfunc
    def _split(self, text: object) -> tuple[Any, ...]:
        count: Py_ssize_t = self.splitter.words(cast(pointer[PyObject], text), self.numbers)
        numbers = cast(p_int, self.numbers.data)
        words: list[str] = []
        at: Py_ssize_t
        for at in range(count):
            if numbers[at] == len(self.words):
                self.words.append(self.splitter.written(at))
            words.append(self.words[numbers[at]])
        return words, _array(numbers, count)


@cython.cfunc
def _array(numbers: p_int, count: Py_ssize_t) -> Any:
    return array("i", cast(p_char, numbers)[: count * sizeof(cython.int)])


@cython.cfunc
def _numbered(said: Any, heard: Any) -> list[Any]:
    known: dict[Any, int] = {}
    return [array("i", [known.setdefault(token, len(known)) for token in clip]) for clip in (said, heard)]

"""Tokens as integers, and their distance. RapidFuzz would compare strings by their hashes, and a hash is not an identity."""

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
            self.aligner = Aligner(1 << 16)
        both: bytes = said.tobytes() + heard.tobytes()
        numbers = cast(p_int, cast(p_char, both))
        first, second = Words(numbers, len(said)), Words(numbers + len(said), len(heard))
        highest: cython.int = 0
        at: Py_ssize_t
        for at in range(first.size + second.size):
            highest = max(highest, numbers[at])
        tally: Tally = Tally(0, 0, 0, 0)
        self.aligner.words(first, second, highest + 1, ERRORS, address(tally))
        return tally.insertions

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
        return words, array("i", cast(p_char, numbers)[: count * sizeof(cython.int)])


@cython.cfunc
def _numbered(said: Any, heard: Any) -> list[Any]:
    known: dict[Any, int] = {}
    return [array("i", [known.setdefault(token, len(known)) for token in clip]) for clip in (said, heard)]

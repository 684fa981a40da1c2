"""Errors in the text as a reader sees it: capitals, punctuation and the format of numbers."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress
from typing import Any

import regex

from werdict.alignment.result import Operation
from werdict.counts import Counts
from werdict.normalize.scripts import UNSPACED

MARKS = ".,?!:;…。，、？！：；،؛؟।¿¡"
MASK = "."

_LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}\p{{Sc}}%]--{UNSPACED}]"
_TOKEN = regex.compile(
    rf"(?:(?<!{_LETTER})[-+.](?=\d))?{_LETTER}+(?:(?:[-'&/.@_]|(?<=\d)[,:](?=\d)){_LETTER}+)*|\.{{3}}|\S\p{{M}}*",
    regex.VERSION1,
)
_SAME = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "…": "..."})
_HAS_MARK = regex.compile(rf"(?<![\d.])[{MARKS}](?!\w)|[{MARKS}](?<=[^\x00-\x7f])")


class Spellings(dict[str, tuple[str, ...]]):
    """The display tokens of each written word. A mark is a token, except within a word or a number."""

    def __missing__(self, written: str) -> tuple[str, ...]:
        if written.isascii() and written.isalpha():
            tokens: tuple[str, ...] = (written,)
        else:
            tokens = tuple(_TOKEN.findall(unicodedata.normalize("NFC", written).translate(_SAME)))
        self[written] = tokens
        return tokens


def is_mark(token: str) -> bool:
    return token == "..." or (len(token) == 1 and token in MARKS)


def has_marks(texts: Iterable[str]) -> bool:
    return any(map(_HAS_MARK.search, texts))


def has_case(texts: Iterable[str]) -> bool:
    return any(not (text.islower() or text.isupper()) and text != text.lower() for text in texts)


@dataclass(frozen=True)
class MarkCounts:
    reference: int
    hypothesis: int
    right: int

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.reference + self.hypothesis)


@dataclass(frozen=True)
class Punctuation:
    counts: Counts
    marks: dict[str, MarkCounts]

    @property
    def rate(self) -> float | None:
        """Errors over errors and right marks, so never above 1."""
        return self.counts.mer

    @classmethod
    def of(cls, said: Counter[str], heard: Counter[str], paired: Counter[tuple[str, str]]) -> "Punctuation":
        """From the counts of all the tokens, and of the pairs that were hits with the marks masked."""
        marks = {
            mark: MarkCounts(said[mark], heard[mark], paired[mark, mark])
            for mark in sorted(filter(is_mark, said.keys() | heard.keys()))
        }
        pairs = sum(times for (mark, _), times in paired.items() if is_mark(mark))
        right, references, hypotheses = (
            sum(getattr(each, name) for each in marks.values()) for name in ("right", "reference", "hypothesis")
        )
        return cls(Counts(right, pairs - right, references - pairs, hypotheses - pairs), marks)


@dataclass(frozen=True)
class Case:
    words: int
    """The words that are right but for their case, or right altogether."""
    errors: int

    @property
    def rate(self) -> float | None:
        return self.errors / self.words if self.words else None

    @classmethod
    def of(cls, paired: Counter[tuple[str, str]]) -> "Case":
        cased = {pair: times for pair, times in paired.items() if pair[0].lower() != pair[0].upper()}
        return cls(sum(cased.values()), sum(times for (said, heard), times in cased.items() if said != heard))


@dataclass(frozen=True)
class Display:
    """`punctuation` or `case` is `None` where the reference has none."""

    tokens: Counts
    punctuation: Punctuation | None
    case: Case | None

    def rates(self) -> dict[str, float | None]:
        return {
            "ter": self.tokens.rate,
            "per": self.punctuation.rate if self.punctuation else None,
            "case": self.case.rate if self.case else None,
        }

    def to_dict(self) -> dict[str, Any]:
        result: dict[str, Any] = {**self.tokens.to_dict(), "punctuation": None, "case": None}
        if self.punctuation:
            marks = {mark: {**vars(counts), "f1": counts.f1} for mark, counts in self.punctuation.marks.items()}
            result["punctuation"] = {**self.punctuation.counts.to_dict(), "rate": self.punctuation.rate, "marks": marks}
        if self.case:
            result["case"] = {**vars(self.case), "rate": self.case.rate}
        return result


def hit_pairs(operations: bytes, said: Iterable[str], heard: Iterable[str]) -> Iterable[tuple[str, str]]:
    """The tokens of each hit, where every step has one token a side."""
    is_hit = bytes([1]) + bytes(255)
    sides = (
        compress(tokens, operations.translate(is_hit, bytes([absent])))
        for tokens, absent in ((said, Operation.INSERTION), (heard, Operation.DELETION))
    )
    return zip(*sides, strict=True)

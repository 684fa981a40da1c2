"""Errors in the text as a reader sees it: capitals, punctuation and the format of numbers."""

import re
import threading
from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import compress
from typing import Any

from werdict.alignment.coarser import realign
from werdict.alignment.paths import Paths
from werdict.counts import Counts
from werdict.normalize.displayed import MARKS

# Not the dot of a number, or of an address.
_HAS_MARK = re.compile(rf"[{''.join(sorted(MARKS))}](?:(?!\w)|(?<![!-~]))")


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


@dataclass(frozen=True)
class Case:
    words: int
    """The words that are right, or right but for their case."""
    errors: int

    @property
    def rate(self) -> float | None:
        return self.errors / self.words if self.words else None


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
            marks = {mark: {**asdict(counts), "f1": counts.f1} for mark, counts in self.punctuation.marks.items()}
            result["punctuation"] = {**self.punctuation.counts.to_dict(), "rate": self.punctuation.rate, "marks": marks}
        if self.case:
            result["case"] = {**asdict(self.case), "rate": self.case.rate}
        return result


class DisplayCheck:
    """Watches one batch of displayed tokens, from any thread."""

    def __init__(self, *, marks: bool, case: bool) -> None:
        self._scores_marks, self._scores_case, self._lock = marks, case, threading.Lock()
        self._masked, self._caseless = array("i"), array("i")
        self._has_case = bytearray()
        self._folded: dict[str, int] = {}
        self._marks: dict[int, str] = {}
        self._counted: Counter[tuple[str, str]] = Counter()

    def add(self, _: int, paths: Paths) -> None:
        masked, caseless = self._classes(paths.words)
        counted: Counter[tuple[str, str]] = Counter()
        if self._scores_marks:
            hits = realign(paths, masked)
            for number, mark in self._marks.copy().items():
                for side, counts in zip(("said", "heard", "right"), hits[:3], strict=True):
                    counted[side, mark] = counts[number] if number < len(counts) else 0
            counted["swapped", ""] = hits.different.total()
        if self._scores_case:
            hits = realign(paths, caseless)
            counted["case", "right"] = sum(compress(hits.same, self._has_case))
            counted["case", "wrong"] = hits.different.total()
        with self._lock:
            self._counted.update(counted)

    def result(self, tokens: Counts) -> Display:
        counted = self._counted
        marks = {
            mark: MarkCounts(counted["said", mark], counted["heard", mark], counted["right", mark])
            for mark in sorted(self._marks.values())
            if counted["said", mark] or counted["heard", mark]  # The batch's words include other systems' marks.
        }
        said, heard, right = (sum(counted[side, mark] for mark in marks) for side in ("said", "heard", "right"))
        swapped = counted["swapped", ""]
        punctuation = Punctuation(Counts(right, swapped, said - right - swapped, heard - right - swapped), marks)
        case = Case(counted["case", "right"] + counted["case", "wrong"], counted["case", "wrong"])
        return Display(tokens, punctuation if self._scores_marks else None, case if self._scores_case else None)

    def _classes(self, words: list[str]) -> tuple["array[int]", "array[int]"]:
        """For each word, what it is compared as: with every mark the same, and with no case and no marks."""
        with self._lock:
            for number, word in enumerate(words[len(self._masked) :], len(self._masked)):
                if word in MARKS:
                    self._marks[number] = word
                folded = word.casefold()
                self._masked.append(min(self._marks) if word in MARKS else number)
                is_word = word.isalnum() or any(map(str.isalnum, word))
                self._caseless.append(self._folded.setdefault(folded, number) if is_word else 0)
                self._has_case.append(folded != word.upper())
            return self._masked[:], self._caseless[:]

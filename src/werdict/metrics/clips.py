"""Counts for each clip, and the metrics that look at clips one by one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from operator import not_

from werdict.counts import Counts


@dataclass(frozen=True)
class Silence:
    """The clips whose reference has no words."""

    clips: int
    words: int
    """Words that the system wrote for them. They are part of the corpus's insertions."""
    clips_with_words: int
    rate_of_others: float | None
    """The error rate without these clips."""


class ClipCounts:
    """Holds four integers a clip, end to end, and makes `Counts` on demand."""

    def __init__(self, tallies: Sequence[int]) -> None:
        self._columns = [tallies[field::4] for field in range(4)]

    @property
    def columns(self) -> Sequence[Sequence[int]]:
        """Every clip's hits, then substitutions, deletions and insertions."""
        return self._columns

    def __len__(self) -> int:
        return len(self._columns[0])

    def __getitem__(self, index: int) -> Counts:
        return Counts(*(column[index] for column in self._columns))

    def __iter__(self) -> Iterator[Counts]:
        return map(Counts, *self._columns)

    @cached_property
    def total(self) -> Counts:
        return Counts(*map(sum, self._columns))

    @cached_property
    def sentence_error_rate(self) -> float | None:
        """The share of clips with any error."""
        return sum(map(any, zip(*self._columns[1:], strict=True))) / len(self) if len(self) else None

    @cached_property
    def silence(self) -> Silence:
        silent = map(not_, map(any, zip(*self._columns[:3], strict=True)))
        unwanted = list(compress(self._columns[3], silent))
        others = self.total - Counts(insertions=sum(unwanted))
        return Silence(len(unwanted), sum(unwanted), sum(map(bool, unwanted)), others.rate)

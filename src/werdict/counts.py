"""Counts add up; every rate derives from them."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Counts:
    """The outcome of aligning words or characters. A rate with nothing to divide by is `None`."""

    hits: int = 0
    substitutions: int = 0
    deletions: int = 0
    insertions: int = 0

    @property
    def errors(self) -> int:
        return self.substitutions + self.deletions + self.insertions

    @property
    def reference(self) -> int:
        """The length of the reference."""
        return self.hits + self.substitutions + self.deletions

    @property
    def hypothesis(self) -> int:
        """The length of the hypothesis, a forgiven form counting as the reference's."""
        return self.hits + self.substitutions + self.insertions

    @property
    def rate(self) -> float | None:
        """Errors over the reference's length. Insertions can take it past 1."""
        return self.errors / self.reference if self.reference else None

    @property
    def mer(self) -> float | None:
        """Match error rate: errors over errors and hits."""
        total = self.hits + self.errors
        return self.errors / total if total else None

    @property
    def wip(self) -> float | None:
        """Word information preserved."""
        if self.reference and self.hypothesis:
            return self.hits**2 / (self.reference * self.hypothesis)
        return 0.0 if self.errors else None

    @property
    def wil(self) -> float | None:
        """Word information lost."""
        return None if self.wip is None else 1 - self.wip

    def __add__(self, other: Counts) -> Counts:
        if not isinstance(other, Counts):
            return NotImplemented
        return Counts(
            self.hits + other.hits,
            self.substitutions + other.substitutions,
            self.deletions + other.deletions,
            self.insertions + other.insertions,
        )

    def __sub__(self, other: Counts) -> Counts:
        return self + Counts(-other.hits, -other.substitutions, -other.deletions, -other.insertions)

    def __radd__(self, other: int) -> Counts:
        """Lets `sum()` start from 0."""
        return self if other == 0 else NotImplemented

    def to_dict(self) -> dict[str, int | float | None]:
        return {
            "reference": self.reference,
            "hits": self.hits,
            "substitutions": self.substitutions,
            "deletions": self.deletions,
            "insertions": self.insertions,
            "errors": self.errors,
            "rate": self.rate,
        }

"""What the statistics find. Loading this needs neither NumPy nor SciPy."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from werdict.counts import Counts
from werdict.transcript import Seconds

Interval = tuple[float, float]
Unit = Literal["words", "characters", "mixed"]
BlockKind = Literal["group", "recording", "clip", "run"]

SIGNIFICANT = 0.05


class Blocks(NamedTuple):
    """The parts of the corpus that are taken as independent. `of_clips` numbers each clip's, from 0."""

    kind: BlockKind
    column: str | None
    size: int
    of_clips: Sequence[int]

    @property
    def noun(self) -> str:
        return {"group": f"{self.column} group", "run": "block"}.get(self.kind, self.kind)

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "column": self.column, "count": self.size}


class Difference(NamedTuple):
    """One error rate less another, on the same clips. With one block there is no `interval` or `p`."""

    difference: float | None
    interval: Interval | None = None
    p: float | None = None
    wins: tuple[int, int, int] = (0, 0, 0)
    """The blocks in which the first has fewer errors, those in which the second has, and the ties."""
    standard_error: float = 0.0
    freedom: int = 0

    @property
    def significant(self) -> bool:
        return self.p is not None and self.p < SIGNIFICANT


class Comparison(NamedTuple):
    """`difference` is the WER of `a` less that of `b`. `p` is corrected for the number of pairs."""

    a: str
    b: str
    difference: float | None
    interval: Interval | None
    p: float | None
    better: str | None
    wins: tuple[int, int, int]
    decided_by_missing: bool = False
    """Whether a significant difference is no longer one on the clips that both systems have."""
    data_needed: float | None = None
    """How many times this much data would probably show a difference of this size."""

    def turned(self) -> "Comparison":
        """The same, from the side of `b`."""
        return self._replace(
            a=self.b,
            b=self.a,
            difference=self.difference and -self.difference,
            interval=self.interval and (-self.interval[1], -self.interval[0]),
            wins=(self.wins[1], self.wins[0], self.wins[2]),
        )

    def to_dict(self) -> dict[str, Any]:
        wins = dict(zip(("a", "b", "ties"), self.wins, strict=True))
        return self._asdict() | {"interval": listed(self.interval), "wins": wins}


class Score(NamedTuple):
    words: Counts
    interval: Interval | None

    def to_dict(self) -> dict[str, Any]:
        return {"words": self.words.to_dict(), "interval": listed(self.interval)}


class Condition(NamedTuple):
    """The groups that one column makes. `of_clips` gives each clip's, as a position in `values`."""

    values: Sequence[str]
    of_clips: Sequence[int]
    clips: Sequence[int]
    units: Sequence[Unit]

    def to_dict(self) -> dict[str, Any]:
        groups = zip(self.values, self.clips, self.units, strict=True)
        return {value: {"clips": clips, "unit": unit} for value, clips, unit in groups}


class Coverage(NamedTuple):
    """How much audio the references cover."""

    seconds: Seconds
    estimated: bool
    """Whether it comes from the number of words, for lack of times."""


def macro_average(groups: Mapping[str, Score]) -> float | None:
    """The mean of the groups' rates, in which each counts the same whatever its size."""
    rates = [rate for group in groups.values() if (rate := group.words.rate) is not None]
    return sum(rates) / len(rates) if rates else None


def listed(interval: Interval | None) -> list[float] | None:
    return None if interval is None else list(interval)

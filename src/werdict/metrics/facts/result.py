"""What a check of the facts found."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

from werdict.transcript import Seconds

Kind = Literal["amount", "number", "date", "name", "negation"]
Status = Literal["wrong", "missed", "invented"]

KINDS: tuple[Kind, ...] = ("amount", "number", "date", "name", "negation")


class Fact(NamedTuple):
    kind: Kind
    tokens: range


class FactError(NamedTuple):
    """`start` and `end` are offsets in the reference. A missed fact has no hypothesis, an invented one no reference."""

    clip: str
    kind: Kind
    status: Status
    reference: str
    hypothesis: str
    context: str
    hypothesis_context: str
    speaker: str | None
    time: Seconds | None
    commitment: bool
    """Whether its sentence holds a commitment or a deadline."""
    start: int
    end: int


@dataclass(frozen=True)
class FactCounts:
    total: int = 0
    """The facts in the reference."""
    wrong: int = 0
    missed: int = 0
    invented: int = 0

    @property
    def errors(self) -> int:
        return self.wrong + self.missed + self.invented

    @property
    def rate(self) -> float | None:
        return self.errors / self.total if self.total else None


@dataclass(frozen=True)
class Facts:
    kinds: Mapping[Kind, FactCounts | None]
    """`None` for a kind that could not be checked in any clip."""
    unchecked: Mapping[Kind, str]
    """Why a kind could not be checked, in all the clips or in some."""
    errors: list[FactError]
    """Those in a commitment first, and names after the other kinds."""

    @property
    def total(self) -> FactCounts:
        checked = [asdict(counts).values() for counts in self.kinds.values() if counts is not None]
        return FactCounts(*map(sum, zip(*checked, strict=True)))

    def rates(self) -> dict[str, float | None]:
        by_kind = {str(kind): counts.rate if counts else None for kind, counts in self.kinds.items()}
        return {"facts": self.total.rate, **by_kind}

    def to_dict(self) -> dict[str, Any]:
        kinds = {kind: counts and {**asdict(counts), "rate": counts.rate} for kind, counts in self.kinds.items()}
        return {
            "kinds": kinds,
            "rate": self.total.rate,
            "unchecked": dict(self.unchecked),
            "errors": [error._asdict() for error in self.errors],
        }

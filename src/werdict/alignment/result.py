"""One pair's alignment, as people and metrics read it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from werdict.alignment.likeness import pair_up
from werdict.alignment.table import Operation as Operation  # type: ignore[attr-defined]
from werdict.counts import Counts
from werdict.kernel.collector import collector_paused
from werdict.normalize.tokens import Token, Tokens

Kind = Literal["hit", "substitution", "deletion", "insertion"]


class Step(NamedTuple):
    """A deletion has no hypothesis token, and an insertion no reference token."""

    kind: Kind
    reference: Token | None
    hypothesis: Token | None


@dataclass(frozen=True, repr=False)
class Alignment:
    """The steps show each side in the reading that matched best; the counts use the default's length."""

    steps: list[Step]
    counts: Counts

    @classmethod
    @collector_paused()
    def from_path(
        cls, path: list[tuple[int, int, int]], reference: Tokens, hypothesis: Tokens, counts: Counts
    ) -> Alignment:
        steps: list[Step] = []
        for hit, run in groupby(path, lambda step: step[0] == Operation.HIT):
            _, rows, columns = zip(*run, strict=True)
            said = [reference.at(node) for node in rows if node]
            heard = [hypothesis.at(node) for node in columns if node]
            if hit:
                steps += (Step("hit", *pair) for pair in zip(said, heard, strict=True))
                continue
            for row, column in pair_up([token.text for token in said], [token.text for token in heard]):
                first, second = None if row is None else said[row], None if column is None else heard[column]
                kind: Kind = "substitution" if first and second else "deletion" if first else "insertion"
                steps.append(Step(kind, first, second))
        return cls(steps, counts)

    @property
    def errors(self) -> list[Step]:
        return [step for step in self.steps if step.kind != "hit"]

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __repr__(self) -> str:
        from werdict.alignment.drawing import as_text

        return as_text(self)

    def _repr_html_(self) -> str:
        from werdict.alignment.drawing import as_html

        return as_html(self)

"""What a user can say about how files are to be read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

Side = Literal["reference", "hypothesis"]


class ReadOptions(NamedTuple):
    """The reading options. A column is given by its name, in any case, or by its number from 1."""

    lines: bool = False
    encoding: str | None = None
    ref_format: str | None = None
    hyp_format: str | None = None
    id_column: str | None = None
    text_column: str | None = None
    ref_column: str | None = None
    hyp_columns: Sequence[str] = ()
    speaker_column: str | None = None
    start_column: str | None = None
    end_column: str | None = None
    sheet: str | None = None
    tiers: Sequence[str] = ()
    pairs: str | None = None
    """The path of a table that says which hypothesis goes with which reference."""
    excerpt: bool = False
    whole: bool = False
    """Score whole recordings even where the references look unfinished."""

    def format_of(self, side: Side) -> str | None:
        return self.ref_format if side == "reference" else self.hyp_format

"""The details under the table of scores, as both the terminal and Markdown show them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from werdict.formats import clock
from werdict.report.text import Cell
from werdict.transcript import Seconds


class Section(NamedTuple):
    """A table, whose first `labels` columns are text, and then lines with a label each, which may be empty."""

    title: str
    lines: Sequence[tuple[str, str]] = ()
    table: Sequence[Sequence[Cell]] = ()
    labels: int = 1


def shortened(text: str, most: int = 100) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


def where(clip: str, time: Seconds | None, clips: int, speaker: str | None = None) -> str:
    """The clip, if there are several, then the time and the speaker, with a space after each."""
    parts = [clip] * (clips > 1) + ([] if time is None else [clock.written(time)]) + [f"{speaker}:"] * bool(speaker)
    return "".join(f"{part} " for part in parts)


def rest(count: int, top: int) -> Iterator[tuple[str, str]]:
    if count > top:
        yield "", f"and {count - top:,} more; --top or --format json lists them"

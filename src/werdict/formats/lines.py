"""What the turn finder works on: lines out of any container, and the headers found among them."""

from __future__ import annotations

from typing import NamedTuple

from werdict.transcript import Seconds


class Line(NamedTuple):
    """A line that is not blank."""

    text: str
    number: int | None = None
    opens: bool = True
    """Whether it starts a paragraph, rather than follow straight on from the line above."""
    padded: bool = False
    """Whether it ended in two spaces, which is how Otter marks a speaker's name."""
    heading: bool = False
    bold: int = 0
    """How many of its first characters are in bold."""


class Header(NamedTuple):
    """The start of a turn. `speech` is what follows on the same line, and `span` counts its lines."""

    speaker: str | None = None
    start: Seconds | None = None
    end: Seconds | None = None
    speech: str = ""
    span: int = 1


def lines_of(text: str) -> list[Line]:
    lines = []
    opens = True
    for number, line in enumerate(text.split("\n"), 1):
        if trimmed := tidy(line):
            lines.append(Line(trimmed, number, opens, line.endswith(("  ", "\xa0\xa0", " \xa0", "\xa0 "))))
        opens = not trimmed
    return lines


def tidy(text: str) -> str:
    """Trim a line, and the invisible marks that word processors leave around names."""
    return text.strip() if text.isascii() else text.replace("\xa0", " ").strip().strip("\u200b\u200e\u200f").strip()

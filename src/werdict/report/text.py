"""Numbers and tables as plain text."""

from collections.abc import Sequence

from werdict.errors import percent as percent
from werdict.screen import pad, printable, width

Cell = str | int | float | None
"""A float is a rate, and `None` a rate with nothing to divide by."""


def cell_text(cell: Cell) -> str:
    if isinstance(cell, str):
        return printable(cell)
    return f"{cell:,}" if isinstance(cell, int) else percent(cell)


def table(rows: Sequence[Sequence[Cell]], *, labels: int = 1) -> list[str]:
    """The rows as lines. The first `labels` columns are set left, and the others right."""
    texts = [[cell_text(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*texts, strict=True)]
    return [
        "  ".join(pad(text, widths[index], right=index >= labels) for index, text in enumerate(row)).rstrip()
        for row in texts
    ]


def counted(found: Sequence[tuple[str, int]], separator: str = ", ") -> str:
    return separator.join(text if count == 1 else f"{text} ({count:,})" for text, count in found)

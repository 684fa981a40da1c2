"""Draws an alignment as columns of text, or as HTML for a notebook."""

from __future__ import annotations

import html
import unicodedata
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from werdict.screen import pad, printable, width

if TYPE_CHECKING:
    from werdict.alignment.result import Alignment, Kind, Step

_MARKS = {"hit": "", "substitution": "S", "deletion": "D", "insertion": "I"}
_TINTS = {"hit": "none", "substitution": "#f5a62355", "deletion": "#e5484d55", "insertion": "#3e9bf555"}
_LABELS = ("REF", "HYP", "")
_LEFT_TO_RIGHT = "\u200e"


class _Column(NamedTuple):
    kind: Kind
    cells: tuple[str, str, str]
    width: int


def as_text(alignment: Alignment, columns: int = 100, paint: Callable[[str, Kind], str] = lambda text, _: text) -> str:
    """Three rows, wrapped to `columns`: the reference, the hypothesis, and S, D or I under each error."""
    backwards = _runs_right_to_left(alignment)
    blocks = []
    for line in _wrap(map(_column, alignment.steps), columns - 5):
        rows = []
        for row, label in enumerate(_LABELS):
            cells = [paint(pad(column.cells[row], column.width, right=backwards), column.kind) for column in line]
            # The order is set here, and the marks stop a terminal from reordering each row its own way.
            words = f"{_LEFT_TO_RIGHT} ".join(reversed(cells)) if backwards else " ".join(cells)
            rows.append(f"{label:5}{words}".rstrip())
        blocks.append("\n".join(filter(None, rows)))
    return "\n\n".join([*blocks, _summary(alignment)])


def as_html(alignment: Alignment) -> str:
    cells = "".join(
        f'<span style="padding:.1em .3em;border-radius:3px;background:{_TINTS[column.kind]}">'
        + "<br>".join(html.escape(cell) or "&nbsp;" for cell in column.cells)
        + "</span>"
        for column in map(_column, alignment.steps)
    )
    direction = "rtl" if _runs_right_to_left(alignment) else "ltr"
    style = "display:flex;flex-wrap:wrap;gap:.6em .1em;font-family:monospace;text-align:center"
    return f'<div dir="{direction}" style="{style}">{cells}</div><p>{_summary(alignment)}</p>'


def _column(step: Step) -> _Column:
    said, heard = (printable(token.text) if token else "" for token in (step.reference, step.hypothesis))
    size = max(width(said), width(heard), 1)
    return _Column(step.kind, (said or "*" * size, heard or "*" * size, _MARKS[step.kind]), size)


def _wrap(columns: Iterator[_Column], room: int) -> Iterator[list[_Column]]:
    line: list[_Column] = []
    used = 0
    for column in columns:
        if line and used + column.width > room:
            yield line
            line, used = [], 0
        line.append(column)
        used += column.width + 1
    if line:
        yield line


def _runs_right_to_left(alignment: Alignment) -> bool:
    tokens = [token for step in alignment.steps[:200] for token in step[1:] if token]
    return 2 * sum(unicodedata.bidirectional(token.text[0]) in ("R", "AL") for token in tokens) > len(tokens)


def _summary(alignment: Alignment) -> str:
    counts = alignment.counts
    rate = "no rate" if counts.rate is None else f"WER {counts.rate:.2%}"
    return (
        f"{rate} ({counts.errors:,}/{counts.reference:,}): {counts.substitutions:,} substituted, "
        f"{counts.deletions:,} deleted, {counts.insertions:,} inserted"
    )

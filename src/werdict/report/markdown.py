"""Scores as Markdown."""

import re
from collections.abc import Iterator, Sequence

from werdict.errors import plural
from werdict.evaluation.result import Evaluation
from werdict.report.remarks import LEGEND, commonest, remarks
from werdict.report.rows import ranked, summary
from werdict.report.text import Cell, cell_text

# Markup, HTML, and what a code host would turn into a link or a mention.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|&~#!$@]|:(?=\S)|(?<=www)\.")


def render(evaluation: Evaluation, top: int) -> Iterator[str]:
    header, *rows = summary(evaluation)
    yield _row(header)
    yield "|:--" + "|--:" * (len(header) - 1) + "|"
    yield from map(_row, rows)
    for line in (LEGEND, *remarks(evaluation), *evaluation.notices):
        yield f"\n{_escape(line.strip())}"
    for system in ranked(evaluation):
        if system.confusions is not None and (lines := commonest(system.confusions, top)):
            yield f"\nCommonest errors of {_escape(system.name)}:\n"
            yield from (f"- {label}: {_escape(line)}" for label, line in lines)
    yield f"\n{plural(len(evaluation.ids), 'clip')}, `{evaluation.signature}`"


def _row(cells: Sequence[Cell]) -> str:
    return f"| {' | '.join(map(_escape, cells))} |"


def _escape(cell: Cell) -> str:
    return _SPECIAL.sub(r"\\\g<0>", cell_text(cell))

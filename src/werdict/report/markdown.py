"""Scores as Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence

from werdict.errors import plural
from werdict.evaluation.result import Evaluation
from werdict.report.details import details
from werdict.report.remarks import legend, remarks
from werdict.report.rows import summary
from werdict.report.sections import Section
from werdict.report.text import Cell, cell_text
from werdict.report.verdict import gates

# Markup, HTML, and what a code host would turn into a link or a mention.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|&~#!$@]|:(?=\S)|(?<=www)\.")


def render(evaluation: Evaluation, top: int) -> Iterator[str]:
    yield from _table(summary(evaluation), labels=1)
    if sentence := evaluation.verdict:
        yield f"\n**{_escape(sentence)}**"
    yield from (f"\n{_escape(caution)}" for caution in evaluation.cautions)
    yield from render_sections(gates(evaluation))
    for line in (*legend(evaluation), *remarks(evaluation), *evaluation.notices):
        yield f"\n{_escape(line.strip())}"
    yield from render_sections(details(evaluation, top, wide=True))
    yield f"\n{plural(len(evaluation.ids), 'clip')}, `references:{evaluation.fingerprint}`, `{evaluation.signature}`"


def render_sections(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        yield from ("", f"**{_escape(section.title)}**")
        if section.table:
            yield from ("", *_table(section.table, labels=section.labels))
        yield from [""] * bool(section.lines)
        labelled = any(label for label, _ in section.lines)
        for label, line in section.lines:
            yield f"- {label}: {_escape(line)}" if label else f"{'  ' * labelled}- {_escape(line)}"


def _table(rows: Sequence[Sequence[Cell]], *, labels: int) -> Iterator[str]:
    yield _row(rows[0])
    yield "|:--" * labels + "|--:" * (len(rows[0]) - labels) + "|"
    yield from map(_row, rows[1:])


def _row(cells: Sequence[Cell]) -> str:
    return f"| {' | '.join(map(_escape, cells))} |"


def _escape(cell: Cell) -> str:
    return _SPECIAL.sub(r"\\\g<0>", cell_text(cell))

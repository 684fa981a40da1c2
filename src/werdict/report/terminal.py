"""Scores for a terminal. The colours are removed on the way out where they would not show."""

from collections.abc import Iterator

from click import style

from werdict.errors import plural
from werdict.evaluation.result import Evaluation
from werdict.report.details import details
from werdict.report.remarks import legend, remarks
from werdict.report.rows import ranked, summary
from werdict.report.text import table
from werdict.screen import printable


def render(evaluation: Evaluation, top: int) -> Iterator[str]:
    header, *rows = table(summary(evaluation))
    yield style(header, bold=True)
    errors = [system.words.errors for system in ranked(evaluation)]
    for row, count in zip(rows, errors, strict=True):
        yield style(row, fg="green") if count == errors[0] < errors[-1] else row
    yield ""
    yield from map(printable, legend(evaluation))
    yield from (style(printable(line), fg="yellow") for line in remarks(evaluation))
    for section in details(evaluation, top):
        yield from ("", style(printable(section.title), bold=True))
        yield from (f"  {row}" for row in table(section.table, labels=section.labels))
        room = max((len(label) + 2 for label, _ in section.lines if label), default=0)
        yield from (f"  {style(label.ljust(room), fg='cyan')}{printable(line)}" for label, line in section.lines)
    yield ""
    yield style(f"{plural(len(evaluation.ids), 'clip')}, {evaluation.signature}", dim=True)

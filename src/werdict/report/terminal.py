"""Scores for a terminal. The colours are removed on the way out where they would not show."""

from collections.abc import Iterator

from click import style

from werdict.errors import plural
from werdict.evaluation.result import Evaluation
from werdict.report.remarks import LEGEND, commonest, remarks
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
    yield LEGEND
    yield from (style(printable(line), fg="yellow") for line in remarks(evaluation))
    for system in ranked(evaluation):
        if system.confusions is not None and (lines := commonest(system.confusions, top)):
            yield ""
            yield style(f"Commonest errors of {printable(system.name)}", bold=True)
            yield from (f"  {style(label.ljust(11), fg='cyan')}  {printable(line)}" for label, line in lines)
    yield ""
    yield style(f"{plural(len(evaluation.ids), 'clip')}, {evaluation.signature}", dim=True)

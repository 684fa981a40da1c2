"""Scores for a terminal. The colours are removed on the way out where they would not show."""

from collections.abc import Iterable, Iterator

from click import style

from werdict.errors import plural
from werdict.evaluation.result import Evaluation
from werdict.report.details import details
from werdict.report.remarks import legend, remarks
from werdict.report.rows import ranked, summary
from werdict.report.sections import Section
from werdict.report.text import table
from werdict.report.verdict import gates
from werdict.screen import printable


def render(evaluation: Evaluation, top: int) -> Iterator[str]:
    header, *rows = table(summary(evaluation))
    yield style(header, bold=True)
    # Green says that a system won, which the lowest rate alone does not show.
    best = ranked(evaluation)[0].name
    won = len(rows) > 1 and all(pair.better == best for pair in evaluation.comparisons if best in (pair.a, pair.b))
    yield from (style(rows[0], fg="green") if won else rows[0], *rows[1:])
    said = [style(printable(sentence), bold=True)] if (sentence := evaluation.verdict) else []
    if said := said + [style(printable(caution), fg="yellow") for caution in evaluation.cautions]:
        yield from ("", *said)
    yield from render_sections(gates(evaluation))
    yield ""
    yield from map(printable, legend(evaluation))
    yield from (style(printable(line), fg="yellow") for line in remarks(evaluation))
    yield from render_sections(details(evaluation, top))
    yield ""
    signed = f"references:{evaluation.fingerprint}, {evaluation.signature}"
    yield style(f"{plural(len(evaluation.ids), 'clip')}, {signed}", dim=True)


def render_sections(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        yield from ("", style(printable(section.title), bold=True))
        yield from (f"  {row}" for row in table(section.table, labels=section.labels))
        room = max((len(label) + 2 for label, _ in section.lines if label), default=0)
        yield from (f"  {style(label.ljust(room), fg='cyan')}{printable(line)}" for label, line in section.lines)

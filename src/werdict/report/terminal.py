"""Scores for a terminal. The colours are removed on the way out where they would not show."""

from collections.abc import Iterator

from click import style

from werdict.errors import plural
from werdict.evaluation.result import Evaluation
from werdict.report import speakers
from werdict.report.remarks import commonest, legend, remarks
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
    yield from legend(evaluation)
    yield from (style(printable(line), fg="yellow") for line in remarks(evaluation))
    for system in ranked(evaluation):
        if system.confusions is not None and (lines := commonest(system.confusions, top)):
            yield ""
            yield style(f"Commonest errors of {printable(system.name)}", bold=True)
            yield from _labelled(lines)
        if section := speakers.section(system.speakers, evaluation.ids, top):
            yield from _speakers(printable(system.name), section)
    yield ""
    yield style(f"{plural(len(evaluation.ids), 'clip')}, {evaluation.signature}", dim=True)


def _speakers(name: str, section: speakers.Section) -> Iterator[str]:
    if section.lines or section.speakers:
        yield from ("", style(f"Speakers and times of {name}", bold=True))
        yield from (f"  {row}" for row in table(section.speakers, labels=2))
        yield from _labelled(section.lines)
    if section.passages:
        yield from ("", style(f"Misattributed passages of {name}", bold=True))
        yield from (f"  {printable(passage)}" for passage in section.passages)


def _labelled(lines: list[tuple[str, str]]) -> Iterator[str]:
    return (f"  {style(label.ljust(11), fg='cyan')}  {printable(line)}" for label, line in lines)

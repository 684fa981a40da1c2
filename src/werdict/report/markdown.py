"""Scores as Markdown."""

import re
from collections.abc import Iterator, Sequence

from werdict.errors import plural
from werdict.evaluation.result import Evaluation
from werdict.report import speakers
from werdict.report.remarks import commonest, legend, remarks
from werdict.report.rows import ranked, summary
from werdict.report.text import Cell, cell_text

# Markup, HTML, and what a code host would turn into a link or a mention.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|&~#!$@]|:(?=\S)|(?<=www)\.")


def render(evaluation: Evaluation, top: int) -> Iterator[str]:
    yield from _table(summary(evaluation), labels=1)
    for line in (*legend(evaluation), *remarks(evaluation), *evaluation.notices):
        yield f"\n{_escape(line.strip())}"
    for system in ranked(evaluation):
        if system.confusions is not None and (lines := commonest(system.confusions, top)):
            yield f"\nCommonest errors of {_escape(system.name)}:\n"
            yield from (f"- {label}: {_escape(line)}" for label, line in lines)
        if section := speakers.section(system.speakers, evaluation.ids, top):
            yield from _speakers(_escape(system.name), section)
    yield f"\n{plural(len(evaluation.ids), 'clip')}, `{evaluation.signature}`"


def _speakers(name: str, section: speakers.Section) -> Iterator[str]:
    if section.lines or section.speakers:
        yield f"\nSpeakers and times of {name}:\n"
        yield from (f"- {label}: {_escape(line)}" for label, line in section.lines)
    if section.speakers:
        yield from [""] * bool(section.lines)
        yield from _table(section.speakers, labels=2)
    if section.passages:
        yield ""
        yield from _table([["Misattributed passages"], *([passage] for passage in section.passages)], labels=1)


def _table(rows: Sequence[Sequence[Cell]], *, labels: int) -> Iterator[str]:
    yield _row(rows[0])
    yield "|:--" * labels + "|--:" * (len(rows[0]) - labels) + "|"
    yield from map(_row, rows[1:])


def _row(cells: Sequence[Cell]) -> str:
    return f"| {' | '.join(map(_escape, cells))} |"


def _escape(cell: Cell) -> str:
    return _SPECIAL.sub(r"\\\g<0>", cell_text(cell))

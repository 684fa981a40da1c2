"""Which sections follow the table of scores, and in what order."""

from collections.abc import Iterator

from werdict.evaluation.result import Evaluation, SystemResult
from werdict.report import mistakes, speakers, verdict
from werdict.report.rows import ranked
from werdict.report.sections import Section, shortened
from werdict.report.text import counted


def details(evaluation: Evaluation, top: int, *, wide: bool = False) -> Iterator[Section]:
    """`wide` is for a format whose tables need not fit a terminal."""
    systems = ranked(evaluation)
    yield from verdict.pairs(evaluation, systems)
    yield from verdict.conditions(evaluation, systems, top, wide=wide)
    yield from verdict.stretches(evaluation, systems)
    yield from mistakes.facts_table(systems)
    yield from mistakes.formatting(systems)
    yield from verdict.doubts(evaluation, top)
    quoted = top if evaluation.has_text else 0
    for system in systems:
        yield from verdict.worst_clips(evaluation, system, top)
        yield from mistakes.sections(system, len(evaluation.ids), quoted)
        yield from speakers.sections(system, evaluation.ids, quoted)
        yield from _commonest(system, top)


def confusion_lists(system: SystemResult) -> dict[str, list[tuple[str, int]]]:
    if (confusions := system.confusions) is None:
        return {}
    return {
        "substituted": [
            (f"{shortened(said)} → {shortened(heard)}", count) for said, heard, count in confusions.substitutions
        ],
        "deleted": [(shortened(said), count) for said, count in confusions.deletions],
        "inserted": [(shortened(heard), count) for heard, count in confusions.insertions],
    }


def _commonest(system: SystemResult, top: int) -> Iterator[Section]:
    if lines := [(label, counted(found[:top])) for label, found in confusion_lists(system).items() if found and top]:
        yield Section(f"Commonest errors of {system.name}", lines)

"""What changed between two results, as sentences and tables."""

from collections.abc import Iterator

from werdict.errors import examples, percent
from werdict.evaluation.change import Change, Shift, SystemChange
from werdict.evaluation.verdict.wording import chance, points
from werdict.report.sections import Section
from werdict.report.text import Cell


def sections(change: Change, rate_name: str) -> Iterator[Section]:
    for system in change.systems:
        name = system.name if system.name == system.old_name else f"{system.old_name} → {system.name}"
        overall = system.overall
        moved = f"{rate_name} went from {percent(overall.old.rate)} to {percent(overall.new.rate)}"
        said = f"{moved}: {overall.movement}." if overall.new.reference else "The references have no words."
        yield Section(name, [("", said)], _rates(system))
        if system.groups:
            header: list[Cell] = ["Column", "Value", "Old", "New", "Points", "p"]
            yield Section(f"{name}, by condition", table=[header, *map(_group, system.groups)], labels=2)
        if system.clips:
            rows: list[list[Cell]] = [["Clip", "Old errors", "New errors", "Words"]]
            rows += [[clip, old.errors, new.errors, new.reference] for clip, old, new in system.clips]
            yield Section(f"{name}, the clips that changed most", table=rows)
    alone = {"only old": change.removed, "only new": change.added}
    if lines := [(label, examples(names, 20)) for label, names in alone.items() if names]:
        yield Section("Not compared", lines)


def _rates(system: SystemChange) -> list[list[Cell]]:
    """The WER, and any other rate that moved, but for those that only restate it."""
    rows: list[list[Cell]] = [["Rate", "Old", "New", "Points"]]
    for metric, (old, new) in system.rates.items():
        if metric == "wer" or (old != new and metric not in ("mer", "wil", "wip")):
            rows.append([metric, float(old), float(new), points(new - old, signed=True)])
    return rows if rows[1:] else []


def _group(shift: Shift) -> list[Cell]:
    size, p = shift.test.difference, shift.test.p
    figures = "n/a" if size is None else points(size, signed=True), "n/a" if p is None else chance(p)
    return [shift.column, shift.value, shift.old.rate, shift.new.rate, *figures]

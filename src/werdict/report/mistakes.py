"""The words and tables for facts, terms, passages and the displayed text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from werdict.errors import plural
from werdict.evaluation.result import SystemResult
from werdict.report.sections import Section, rest, shortened, where
from werdict.report.text import Cell, counted, percent

if TYPE_CHECKING:
    from werdict.metrics.facts.result import FactError

FACT_LEGEND = "Facts is the amounts, numbers, dates, names and negations in error, over those in the reference."


def facts_table(systems: Sequence[SystemResult]) -> Iterator[Section]:
    """Every system's errors of each kind, where the reference or any system has one."""
    scored = [(system.name, system.facts) for system in systems if system.facts]
    kinds = [
        kind
        for kind, counts in (scored[0][1].kinds.items() if scored else ())
        if counts and (counts.total or any((other := facts.kinds[kind]) and other.errors for _, facts in scored))
    ]
    if kinds:
        rows: list[list[Cell]] = [["System", *(f"{kind.title()}s" for kind in kinds)]]
        for name, facts in scored:
            found = filter(None, map(facts.kinds.get, kinds))
            rows.append([name, *(f"{counts.errors:,}/{counts.total:,}" for counts in found)])
        yield Section("Facts in error", table=rows)


def unchecked(systems: Sequence[SystemResult]) -> list[str]:
    """Kinds of fact that could not be checked. They depend on the references alone."""
    by_reason: dict[str, list[str]] = {}
    for kind, reason in systems[0].facts.unchecked.items() if systems[0].facts else ():
        by_reason.setdefault(reason, []).append(f"{kind}s")
    return [f"{', '.join(kinds).capitalize()}: {reason}." for reason, kinds in by_reason.items()]


def sections(system: SystemResult, clips: int, top: int) -> Iterator[Section]:
    if system.facts and system.facts.errors and top:
        lines = [line for error in system.facts.errors[:top] for line in _fact(error, clips)]
        yield Section(f"Wrong facts of {system.name}", [*lines, *rest(len(system.facts.errors), top)])
    yield from _passages(system, clips, top)
    yield from terms(system, top)


def formatting(systems: Sequence[SystemResult]) -> Iterator[Section]:
    titles = {"ter": "Token errors", "per": "Punctuation", "case": "Capitals"}
    rates = [(system.name, system.display.rates()) for system in systems if system.display]
    if shown := [metric for metric in titles if any(each[metric] is not None for _, each in rates)]:
        rows: list[list[Cell]] = [["System", *map(titles.__getitem__, shown)]]
        rows += [[name, *(each[metric] for metric in shown)] for name, each in rates]
        yield Section("Errors in the text as displayed", table=rows)


def fact_change(error: FactError) -> str:
    if error.status == "wrong":
        return f"{shortened(error.reference)} → {shortened(error.hypothesis)}"
    text, other = (error.reference, error.hypothesis)[:: 1 if error.status == "missed" else -1]
    instead = f", for {shortened(other)}" if other and error.status == "invented" else ""
    return f"{shortened(text)} ({error.status}{instead})"


def _fact(error: FactError, clips: int) -> Iterator[tuple[str, str]]:
    yield error.kind, fact_change(error)
    yield "", f'{where(error.clip, error.time, clips, error.speaker)}"{shortened(error.context, 300)}"'


def _passages(system: SystemResult, clips: int, top: int) -> Iterator[Section]:
    passages = system.passages
    listed = [passage for passage in passages.found if passage.kind != "garbled"] if passages else []
    if not passages or not listed:
        return
    tally = ", ".join(f"{count:,} {kind}" for kind in ("invented", "dropped") if (count := passages.count(kind)))
    tally = ", ".join(filter(None, [tally, plural(loops, "loop") if (loops := passages.count("loop")) else ""]))
    if passages.seconds:
        tally += f"; {3600 * len(listed) / passages.seconds:,.1f} an hour"
    elif passages.words:
        tally += f"; {1000 * len(listed) / passages.words:,.1f} per 1,000 words"
    lines = [("in all", tally)]
    for passage in listed[:top]:
        text = shortened(passage.reference if passage.kind == "dropped" else passage.hypothesis)
        lines.append((passage.kind, f'{where(passage.clip, passage.time, clips)}{passage.words:,} words: "{text}"'))
    yield Section(f"Invented and dropped passages of {system.name}", lines)


def terms(system: SystemResult, top: int) -> Iterator[Section]:
    if (found := system.terms) is None:
        return
    total = found.total
    lines = [
        ("terms", f"recall {percent(total.recall)} of {total.reference:,}, precision {percent(total.precision)}"),
        ("WER", f"{percent(found.listed.rate)} on the list, {percent(found.unlisted.rate)} off it"),
    ]
    faults = {term: counts.reference - counts.right + counts.false for term, counts in found.terms.items()}
    worst = sorted(filter(faults.get, faults), key=lambda term: -faults[term])
    rows: list[list[Cell]] = [["Term", "Heard as", "Said", "Recall", "Precision"]]
    for term in worst[: 2 * top]:
        counts = found.terms[term]
        heard = counted([(shortened(text) or "(nothing)", times) for text, times in counts.mishearings()[:3]])
        rows.append([term, heard, counts.reference, counts.recall, counts.precision])
    yield Section(
        f"Terms of {system.name}", [*lines, *rest(len(worst) if top else 0, 2 * top)], rows if rows[1:] else (), 2
    )

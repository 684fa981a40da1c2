"""The tables and sentences behind the verdict: pairs, conditions, the worst clips and doubtful references."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from werdict.errors import percent, plural
from werdict.evaluation.result import RATE_NAMES, Evaluation, SystemResult
from werdict.evaluation.verdict.findings import Comparison, Interval, Score, macro_average
from werdict.evaluation.verdict.wording import chance, points, span
from werdict.metrics.stretches import STRETCH, lengths
from werdict.report.sections import Section, rest, shortened, where
from werdict.report.text import Cell

_MOST_GROUPS = 30
_MOST_BESIDE = 3
"""Systems whose intervals fit beside their rates in one table."""


def interval_text(interval: Interval | None) -> str:
    if interval is None:
        return "n/a"
    low, high = interval
    decimals = 1 if low >= 0.01 else 2
    return f"{100 * low:.{decimals}f}–{f'{100 * high:.{decimals}f}' if high < 10 else '>999'}%"


def legend(evaluation: Evaluation) -> list[str]:
    if not any(system.interval for system in evaluation.systems):
        return []
    blocks = evaluation.blocks
    basis = f"{blocks.size} blocks of neighbouring IDs" if blocks.kind == "run" else plural(blocks.size, blocks.noun)
    return [f"The score on these files is exact. The interval, for others like them, is approximate ({basis})."]


def pairs(evaluation: Evaluation, systems: Sequence[SystemResult]) -> Iterator[Section]:
    """Each system against the next in rank. With two, the verdict has said it all."""
    if len(systems) < 3 or evaluation.comparisons[0].p is None:
        return
    rows: list[list[Cell]] = [["System", "Against", "Finding", "Points", "95% interval", "p", "Won–lost"]]
    for one, other in pairwise(systems):
        pair = evaluation.compare(one.name, other.name)
        if pair.difference is not None and pair.interval and pair.p is not None:
            figures = points(pair.difference, signed=True), span(pair.interval), chance(pair.p)
            rows.append([pair.a, pair.b, finding(pair), *figures, f"{pair.wins[0]:,}–{pair.wins[1]:,}"])
    note = f"p is corrected for all {len(evaluation.comparisons)} pairs, which --format json lists"
    yield Section("Each system against the next", [("", note)], rows, 3)


def finding(pair: Comparison) -> str:
    if pair.better:
        return "better" if pair.better == pair.a else "worse"
    return "rests on missing clips" if pair.decided_by_missing else "cannot tell" if pair.difference else "tie"


def conditions(evaluation: Evaluation, systems: Sequence[SystemResult], top: int, *, wide: bool) -> Iterator[Section]:
    """A table for each column, with a row for each group. Unless `wide`, many systems show no intervals."""
    beside = wide or len(systems) <= _MOST_BESIDE

    def cell(score: Score) -> Cell:
        rate = percent(score.words.rate)
        return f"{rate} ({interval_text(score.interval)})" if beside and score.interval else rate

    for column, condition in evaluation.conditions.items():
        mixed = evaluation.unit == "mixed"
        size = "Length" if mixed else evaluation.unit.title()
        rows: list[list[Cell]] = [[column, *["Rate"] * mixed, "Clips", size, *(system.name for system in systems)]]
        most = max(top, _MOST_GROUPS)
        for value, clips, unit in zip(condition.values[:most], condition.clips, condition.units, strict=False):
            scores = [system.conditions[column][value] for system in systems]
            rows.append([value, *[RATE_NAMES[unit]] * mixed, clips, scores[0].words.reference, *map(cell, scores)])
        pooled = (cell(Score(system.words, system.interval)) for system in systems)
        everything = len(evaluation.ids), systems[0].words.reference
        rows.append(["All, pooled", *[RATE_NAMES["mixed"]] * mixed, *everything, *pooled])
        means = (macro_average(system.conditions[column]) for system in systems)
        rows.append(["Macro-average", *[RATE_NAMES["mixed"]] * mixed, "", "", *means])
        note = "The macro-average counts each group alike. " + (
            "In brackets: the 95% interval, where a group has two recordings or more."
            if beside
            else "--format markdown adds each interval."
        )
        title = f"{'Error rate' if mixed else 'WER'} by {column}"
        yield Section(title, [*rest(len(condition.values), most), ("", note)], rows, 1 + mixed)


def worst_clips(evaluation: Evaluation, system: SystemResult, top: int) -> Iterator[Section]:
    if system.worst and top and len(evaluation.ids) > 1:
        rows: list[list[Cell]] = [["Clip", *evaluation.conditions, evaluation.rate_title, "Errors", "Words"]]
        for at in system.worst[:top]:
            words = system.clip_words[at]
            values = evaluation.conditions_of(at).values()
            rows.append([evaluation.ids[at], *values, words.rate, words.errors, words.reference])
        yield Section(f"Worst clips of {system.name}", table=rows, labels=1 + len(evaluation.conditions))


def stretches(evaluation: Evaluation, systems: Sequence[SystemResult]) -> Iterator[Section]:
    """How the score moves within one recording, which is all that it can show of its spread."""
    if len(evaluation.ids) > 1 or not all(system.stretches for system in systems):
        return
    whole = lengths(systems[0].words.reference).count(STRETCH)
    rows: list[list[Cell]] = [["System", "Lowest", "Middle", "Highest"]]
    for system in systems:
        rates = sorted(errors / STRETCH for errors in system.stretches[0][:whole])
        rows.append([system.name, rates[0], (rates[whole // 2] + rates[(whole - 1) // 2]) / 2, rates[-1]])
    if whole > 1:
        yield Section(f"WER in {whole:,} stretches of {STRETCH} words", table=rows)


def doubts(evaluation: Evaluation, top: int) -> Iterator[Section]:
    if not evaluation.doubts:
        return
    lines = [("", f"All {len(evaluation.systems)} systems agree against the reference here, so listen again.")]
    # A word for a word is likelier a slip than a word that no system heard.
    for doubt in sorted(evaluation.doubts, key=lambda doubt: not (doubt.reference and doubt.hypothesis))[:top]:
        place = where(doubt.clip, doubt.time, len(evaluation.ids))
        said, heard = (shortened(text) or "(nothing)" for text in (doubt.reference, doubt.hypothesis))
        shown = f'{said} → {heard}, in "{shortened(doubt.context)}"'
        lines.append(("", place + (shown if evaluation.has_text else f"at character {doubt.start:,}")))
    advice = "If you change a reference, run werdict freeze again and rescore every system."
    title = f"Doubtful references: {plural(len(evaluation.doubts), 'place')}"
    yield Section(title, [*lines, *rest(len(evaluation.doubts), top), ("", advice)])


def gates(evaluation: Evaluation) -> Iterator[Section]:
    if evaluation.gates:
        failed = sum(not gate.passed for gate in evaluation.gates)
        ordered = sorted(evaluation.gates, key=lambda gate: gate.passed)
        lines = [("passed" if gate.passed else "FAILED", gate.reason) for gate in ordered]
        yield Section(f"Gates: {failed:,} failed" if failed else "Gates: all passed", lines)

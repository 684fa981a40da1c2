"""What the page's template shows: the verdict, the ranking, and the plots and tables under them."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from werdict.counts import Counts
from werdict.errors import percent, plural
from werdict.evaluation.result import RATE_NAMES, Evaluation, SystemResult
from werdict.evaluation.verdict.findings import Interval, macro_average
from werdict.report import mistakes, speakers, verdict
from werdict.report.details import confusion_lists
from werdict.report.hint import hint
from werdict.report.remarks import remarks
from werdict.report.rows import ranked, summary
from werdict.report.sections import Section

_ABSOLUTE = re.compile(r"(?:[A-Za-z]:)?[/\\]|~[/\\]|file:")
_UNITS = {"words": "word", "characters": "character", "mixed": "unit"}
_MOST_GROUPS = 60
_MOST_LISTED = 8


class Bar(NamedTuple):
    """Lengths are percents of the axis."""

    text: str
    length: float
    interval: tuple[float, float] | None
    interval_text: str


class Plot(NamedTuple):
    """A table with a bar in each cell, and a column for each system."""

    title: str
    corner: str
    rows: list[tuple[str, str, list[Bar]]]
    note: str


def content(evaluation: Evaluation) -> dict[str, Any]:
    systems = ranked(evaluation)
    axis, ticks = _axis([(system.words.rate, system.interval) for system in systems])
    scored = not speakers.only_turns(evaluation)
    return {
        "evaluation": evaluation,
        "names": [system.name for system in systems],
        "headline": _headline(evaluation, systems[0]),
        "extent": _extent(evaluation),
        "ranking": [_rank(system, axis) for system in systems] if scored else [],
        "ticks": ticks,
        "unit": _UNITS[evaluation.unit],
        "hint": hint(systems[0].name, systems[0].words) if evaluation.unit == "words" else [],
        "cautions": [*evaluation.notices, *evaluation.cautions],
        "remarks": remarks(evaluation),
        "legend": [*verdict.legend(evaluation), *speakers.legend(evaluation)],
        "unchecked": mistakes.unchecked(systems),
        "gates": list(verdict.gates(evaluation)),
        "conditions": list(_conditions(evaluation, systems)),
        "rules": list(_rules(evaluation, systems)),
        "confusions": [(system.name, lists) for system in systems if (lists := _confusions(system))],
        "terms": [section for system in systems for section in mistakes.terms(system, _MOST_LISTED)],
        "tables": list(_tables(evaluation, systems)),
    }


def without_folders(evaluation: Evaluation) -> Evaluation:
    """A page is passed around, so an ID or a name that is an absolute path loses the folders that it can spare."""
    clips = _shortened([*evaluation.ids, *(clip for system in evaluation.systems for clip in system.extra)])
    names = _shortened([system.name for system in evaluation.systems])
    evaluation = replace(evaluation, notes=())
    if not clips and not names:
        return evaluation

    def short(ids: Sequence[str]) -> list[str]:
        return [clips.get(clip, clip) for clip in ids]

    def moved(found: Sequence[Any]) -> list[Any]:
        return [each._replace(clip=clips.get(each.clip, each.clip)) for each in found]

    def name(system: str) -> str:
        return names.get(system, system)

    systems = [
        replace(
            system,
            name=name(system.name),
            missing=short(system.missing),
            extra=short(system.extra),
            facts=system.facts and replace(system.facts, errors=moved(system.facts.errors)),
            passages=system.passages and replace(system.passages, found=moved(system.passages.found)),
        )
        for system in evaluation.systems
    ]
    pairs = [
        pair._replace(a=name(pair.a), b=name(pair.b), better=pair.better and name(pair.better))
        for pair in evaluation.comparisons
    ]
    if markup := evaluation.markup:
        scores = {step: {name(each): counts[each] for each in counts} for step, counts in markup.scores.items()}
        markup = replace(markup, marks={name(each): marks for each, marks in markup.marks.items()}, scores=scores)
    doubts = evaluation.doubts and moved(evaluation.doubts)
    renamed = replace(evaluation, ids=short(evaluation.ids), systems=systems, comparisons=pairs)
    return replace(renamed, doubts=doubts, markup=markup)


def _shortened(names: Sequence[str]) -> dict[str, str]:
    paths = {name: re.split(r"[/\\]+", name)[1:] for name in names if _ABSOLUTE.match(name)}
    others, short = set(names) - paths.keys(), {}
    for depth in range(1, max(map(len, paths.values()), default=0) + 1):
        short = {name: "/".join(parts[-depth:]) for name, parts in paths.items()}
        if len(others.union(short.values())) == len(others) + len(paths):
            return short
    return {name: f"{text} ({at})" for at, (name, text) in enumerate(short.items(), 1)}


def _headline(evaluation: Evaluation, best: SystemResult) -> str:
    if not best.words.reference:
        return "Who spoke when" if speakers.only_turns(evaluation) else "The references have no words to score"
    if len(evaluation.systems) == 1:
        return f"The {evaluation.rate_name} of {best.name} is {percent(best.words.rate)}"
    pairs = [pair for pair in evaluation.comparisons if best.name in (pair.a, pair.b)]
    if all(pair.better == best.name for pair in pairs):
        return f"{best.name} makes the fewest errors"
    return "No clear winner on this data"


def _extent(evaluation: Evaluation) -> str:
    seconds, estimated = evaluation.coverage
    length = plural(evaluation.systems[0].words.reference, _UNITS[evaluation.unit])
    time = f"{seconds / 3600:,.1f} hours" if seconds >= 5400 else plural(int(seconds // 60), "minute")
    parts = [plural(len(evaluation.systems), "system"), plural(len(evaluation.ids), "clip"), length]
    return " · ".join(parts + [f"{'about ' * estimated}{time}"] * (seconds >= 60))


def _axis(scores: Sequence[tuple[float | None, Interval | None]]) -> tuple[float, list[tuple[float, str]]]:
    """The rate at the end of the axis, and its ticks. One very wide interval may run off the end."""
    highest = max((rate or 0 for rate, _ in scores), default=0)
    needed = max([highest, 0.01, *(min(interval[1], 1.5 * highest) for _, interval in scores if interval)])
    power = 10 ** math.floor(math.log10(needed / 4))
    step = next(power * size for size in (1, 2, 2.5, 5, 10) if 5 * power * size >= needed)
    count = math.ceil(needed / step - 1e-9)
    return count * step, [(100 * tick / count, f"{100 * tick * step:g}%") for tick in range(count + 1)]


def _bar(rate: float | None, interval: Interval | None, axis: float) -> Bar:
    ends = interval and (min(100 * interval[0] / axis, 100), min(100 * interval[1] / axis, 100))
    return Bar(percent(rate), 100 * (rate or 0) / axis, ends, verdict.interval_text(interval) if interval else "")


def _rank(system: SystemResult, axis: float) -> dict[str, Any]:
    words: Counts = system.words
    parts = {"substituted": words.substitutions, "deleted": words.deletions, "inserted": words.insertions}
    rate = words.rate or 0
    kinds = system.facts.kinds.items() if system.facts else ()
    return {
        "name": system.name,
        "bar": _bar(words.rate, system.interval, axis),
        "parts": [(kind, count, 100 * rate / axis * count / (words.errors or 1)) for kind, count in parts.items()],
        "one_in": round(1 / rate) if 0 < rate <= 0.5 else None,
        "facts": system.facts.total if system.facts and system.facts.total.total else None,
        "kinds": ", ".join(
            plural(counts.errors, kind).replace(" ", "\u00a0") for kind, counts in kinds if counts and counts.errors
        ),
    }


def _conditions(evaluation: Evaluation, systems: Sequence[SystemResult]) -> Iterator[Plot]:
    for column, condition in evaluation.conditions.items():
        shown = list(zip(condition.values, condition.clips, condition.units, strict=True))[:_MOST_GROUPS]
        scores = [[system.conditions[column][value] for system in systems] for value, *_ in shown]
        axis, _ = _axis([(score.words.rate, score.interval) for row in scores for score in row])
        rows = []
        for (value, clips, unit), row in zip(shown, scores, strict=True):
            size = plural(clips, "clip") + f", {RATE_NAMES[unit]}" * (evaluation.unit == "mixed")
            rows.append((value, size, [_bar(score.words.rate, score.interval, axis) for score in row]))
        means = [_bar(macro_average(system.conditions[column]), None, axis) for system in systems]
        more = len(condition.values) - len(shown)
        note = "A thin line is the 95% interval." + f" The JSON result has {plural(more, 'more group')}." * bool(more)
        rows.append(("Macro-average", "groups alike", means))
        yield Plot(f"{evaluation.rate_title} by {column}", column, rows, note)


def _rules(evaluation: Evaluation, systems: Sequence[SystemResult]) -> Iterator[Plot]:
    scores = evaluation.markup.scores if evaluation.markup else {}
    if len(scores) < 2 or not systems[0].words.reference:
        return
    axis, _ = _axis([(counts.rate, None) for row in scores.values() for counts in row.values()])
    rows = [(step, "", [_bar(row[system.name].rate, None, axis) for system in systems]) for step, row in scores.items()]
    first = [next(iter(scores.values()))[system.name].errors for system in systems]
    note = "Each row forgives one more way of writing the same speech. The last is the score above."
    note += " The rules change the ranking." * (first != sorted(first))
    yield Plot(f"{evaluation.rate_title} step by step", "Forgiving", rows, note)


def _confusions(system: SystemResult) -> list[tuple[str, list[tuple[str, int, float]]]]:
    lists = {label: found[:_MOST_LISTED] for label, found in confusion_lists(system).items() if found}
    most = max((found[0][1] for found in lists.values()), default=1)
    return [(label, [(text, count, 100 * count / most) for text, count in found]) for label, found in lists.items()]


def _tables(evaluation: Evaluation, systems: Sequence[SystemResult]) -> Iterator[Section]:
    yield Section("All the scores", table=summary(evaluation))
    yield from verdict.pairs(evaluation, systems)
    yield from verdict.stretches(evaluation, systems)
    yield from mistakes.facts_table(systems)
    yield from mistakes.formatting(systems)
    for system in systems:
        yield from verdict.worst_clips(evaluation, system, 5)
        yield from speakers.sections(system, evaluation.ids, 0)

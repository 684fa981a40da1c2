"""The table of systems that every format shows."""

from werdict.evaluation.pipeline import DEFAULT_METRICS
from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.speakers.options import TITLES
from werdict.report import speakers
from werdict.report.text import Cell
from werdict.report.verdict import interval_text


def ranked(evaluation: Evaluation) -> list[SystemResult]:
    """Fewest errors first. Every system has the same reference length."""
    if speakers.only_turns(evaluation):
        return sorted(evaluation.systems, key=lambda system: ((der := system.rates()["der"]) is None, der or 0))
    return sorted(evaluation.systems, key=lambda system: system.words.errors)


def has_facts(evaluation: Evaluation) -> bool:
    facts = evaluation.systems[0].facts
    return facts is not None and facts.total.total > 0


def summary(evaluation: Evaluation) -> list[list[Cell]]:
    """A header, and a row for each system. The specialist rates show only when they were asked for."""
    if speakers.only_turns(evaluation):
        return [["System", "DER"], *([system.name, system.rates()["der"]] for system in ranked(evaluation))]
    shown = ["facts"] * has_facts(evaluation) + ["cer"] * ("cer" in evaluation.metrics)
    if evaluation.metrics != DEFAULT_METRICS:
        shown += [metric for metric in ("mer", "wil", "wip", "ser") if metric in evaluation.metrics]
    shown += speakers.headline(evaluation)
    titles = [{**TITLES, "facts": "Facts"}.get(metric, metric.upper()) for metric in shown]
    spread = ["95% interval"] * any(system.interval for system in evaluation.systems)
    length = "Length" if evaluation.unit == "mixed" else evaluation.unit.title()
    rows: list[list[Cell]] = [
        ["System", evaluation.rate_title, *spread, *titles, "Errors", length, "Substituted", "Deleted", "Inserted"]
    ]
    for system in ranked(evaluation):
        words, rates = system.words, system.rates()
        counts = (words.errors, words.reference, words.substitutions, words.deletions, words.insertions)
        interval = [interval_text(system.interval)] * len(spread)
        rows.append([system.name, words.rate, *interval, *(rates[metric] for metric in shown), *counts])
    return rows

"""Gives each system its intervals and its scores by condition, and compares every pair."""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.verdict.findings import SIGNIFICANT, Blocks, Comparison, Difference, Score
from werdict.evaluation.verdict.jackknife import holm, settled, times_needed
from werdict.evaluation.verdict.sample import MOST_RUNS, Layout, Sample, Sums, Tally


def with_statistics(evaluation: Evaluation, given: Blocks | None, top: int) -> Evaluation:
    """`given` is the blocks that the user or the format states, if any."""
    tallies = {system.name: Tally.of(system.clip_words, system.stretches) for system in evaluation.systems}
    layout = Layout(evaluation.ids, given.of_clips if given else None, tallies.values())
    whole = layout.sample()
    errors = {name: whole.errors(tally) for name, tally in tallies.items()}
    scores: dict[str, dict[str, dict[str, Score]]] = {name: {} for name in tallies}
    for column, condition in evaluation.conditions.items():
        for value, sample in zip(condition.values, layout.groups(condition.of_clips), strict=True):
            for name, tally in tallies.items():
                score = Score(tally.total(sample.positions), sample.interval(sample.errors(tally)))
                scores[name].setdefault(column, {})[value] = score
    systems = [
        replace(system, interval=whole.interval(errors[name]), conditions=scores[name], worst=tally.worst(top))
        for system, (name, tally) in zip(evaluation.systems, tallies.items(), strict=True)
    ]
    comparisons = _compare(evaluation, layout, whole, tallies, errors)
    return replace(evaluation, systems=systems, comparisons=comparisons, blocks=given or _blocks(whole))


def _blocks(whole: Sample) -> Blocks:
    of_clips = np.empty(len(whole.positions), np.intc)
    of_clips[whole.positions] = whole.blocks
    return Blocks("run" if len(of_clips) > MOST_RUNS else "clip", None, whole.size, array("i", of_clips.tobytes()))


def _compare(
    evaluation: Evaluation, layout: Layout, whole: Sample, tallies: Mapping[str, Tally], errors: Mapping[str, Sums]
) -> list[Comparison]:
    pairs = list(combinations(evaluation.systems, 2))
    found = [whole.difference(errors[a.name], errors[b.name]) for a, b in pairs]
    missing = _missing(evaluation.ids, evaluation.systems)

    def p_on_shared_clips(a: str, b: str, overall: Difference) -> float:
        there = overall
        if overall.significant and (absent := missing[a] | missing[b]):
            sample = layout.sample(absent)
            there = sample.difference(sample.errors(tallies[a]), sample.errors(tallies[b]))
        return there.p if there.p is not None and (there.difference or 0) * (overall.difference or 0) > 0 else 1.0

    corrected = holm([1.0 if each.p is None else each.p for each in found])
    on_shared = holm([p_on_shared_clips(a.name, b.name, each) for (a, b), each in zip(pairs, found, strict=True)])
    comparisons = []
    for (a, b), each, p, shared_p in zip(pairs, found, corrected, on_shared, strict=True):
        result = Comparison(a.name, b.name, each.difference, each.interval, None, None, each.wins)
        if each.p is not None:
            result = result._replace(p=settled(p))
        if p < SIGNIFICANT <= shared_p and (a.missing or b.missing):
            result = result._replace(decided_by_missing=True)
        elif p < SIGNIFICANT:
            result = result._replace(better=a.name if a.words.errors < b.words.errors else b.name)
        elif each.difference and each.standard_error:
            needed = times_needed(each.difference / each.standard_error, each.freedom, len(pairs))
            result = result._replace(data_needed=needed)
        comparisons.append(result)
    return comparisons


def _missing(ids: Sequence[str], systems: Sequence[SystemResult]) -> dict[str, set[int]]:
    absent = set().union(*(system.missing for system in systems))
    positions = {clip: at for at, clip in enumerate(ids) if clip in absent} if absent else {}
    return {system.name: set(map(positions.__getitem__, system.missing)) for system in systems}

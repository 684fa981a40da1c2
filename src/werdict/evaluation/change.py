"""What changed between two results, once it is certain that their scores can be compared."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from werdict.counts import Counts
from werdict.errors import InputError, examples
from werdict.evaluation.references import changes
from werdict.evaluation.verdict.findings import Difference, listed
from werdict.evaluation.verdict.wording import points, span, stated

if TYPE_CHECKING:
    from werdict.evaluation.result import Evaluation, SystemResult
    from werdict.evaluation.saved import SavedResult, SavedSystem

    Result = Evaluation | SavedResult
    System = SystemResult | SavedSystem

_MOST_CLIPS = 10


class Shift(NamedTuple):
    """The change in the word errors of some clips: all of them, or those with `value` in `column`."""

    column: str | None
    value: str | None
    old: Counts
    new: Counts
    test: Difference
    """The new rate less the old. Among groups, `p` is corrected for their number."""

    @property
    def significance(self) -> str:
        if self.test.p is None or self.test.interval is None:
            return "one recording cannot show whether that is significant"
        finding = "significant" if self.test.significant else "not significant"
        return f"{finding}: {stated(self.test.p)}, 95% interval {span(self.test.interval)}"

    @property
    def movement(self) -> str:
        size = self.test.difference
        if size is None:
            return f"{self.new.errors:,} unwanted words in silence, against {self.old.errors:,}"
        way = f"{points(abs(size))} points {'worse' if size > 0 else 'better'}"
        return f"{way} ({self.significance})" if size else "unchanged"

    def to_dict(self) -> dict[str, Any]:
        test = self.test
        counts = {"old": self.old.to_dict(), "new": self.new.to_dict()}
        found = {"difference": test.difference, "interval": listed(test.interval), "p": test.p}
        return {"column": self.column, "value": self.value, **counts, **found, "significant": test.significant}


class SystemChange(NamedTuple):
    old_name: str
    name: str
    overall: Shift
    groups: list[Shift]
    rates: dict[str, tuple[float, float]]
    """Each rate that both results have, old and new."""
    clips: list[tuple[str, Counts, Counts]]
    """The clips whose errors changed most, with their old and new counts."""

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {
            "overall": self.overall.to_dict(),
            "groups": [group.to_dict() for group in self.groups],
            "rates": {metric: {"old": old, "new": new} for metric, (old, new) in self.rates.items()},
            "clips": [{"id": clip, "old": old.to_dict(), "new": new.to_dict()} for clip, old, new in self.clips],
        }


class Change(NamedTuple):
    systems: list[SystemChange]
    added: list[str]
    removed: list[str]

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"systems": [system.to_dict() for system in self.systems]}


def diff(old: Result, new: Result) -> Change:
    """Compare systems of the same name, or the only one of each. The groups and blocks are those of `new`.

    Raises `InputError`, saying how, if the rules or the references differ.
    """
    if problems := list(_incomparable(old, new)):
        raise InputError(
            f"the scores cannot be compared: {'. Also, '.join(problems)}. "
            "Score both under the same rules, against the same references"
        )
    before, after = ({system.name: system for system in _systems(result)} for result in (old, new))
    if len(before) == len(after) == 1:
        return Change([_change(old, new, _systems(old)[0], _systems(new)[0])], [], [])
    if before.keys().isdisjoint(after):
        raise InputError(
            f"no system is in both results: the old has {examples(list(before))} and the new {examples(list(after))}; "
            "give them the same names, as NAME=PATH"
        )
    systems = [_change(old, new, before[name], system) for name, system in after.items() if name in before]
    return Change(systems, [name for name in after if name not in before], [n for n in before if n not in after])


def _systems(result: Result) -> list[System]:
    return list(result.systems)


def _incomparable(old: Result, new: Result) -> Iterator[str]:
    before, after = (dict(field.partition(":")[::2] for field in result.signature.split("|")) for result in (old, new))
    fields = [field for field in {**before, **after} if field != "werdict" and before.get(field) != after.get(field)]
    if fields:
        told = (
            f"{name} was {before.get(name, 'the default')} and is {after.get(name, 'the default')}" for name in fields
        )
        yield f"the rules differ ({', '.join(told)})"
    if old.fingerprint != new.fingerprint or len(old.ids) != len(new.ids) or set(old.ids) != set(new.ids):
        how = changes(*(dict(zip(result.ids, result.hashes(), strict=True)) for result in (old, new)))
        yield f"the references differ: {how or f'their fingerprint was {old.fingerprint} and is {new.fingerprint}'}"
    elif not fields and (said := old.systems[0].words.reference) != (says := new.systems[0].words.reference):
        yield f"the same references counted as {said:,} words and now as {says:,}, so the rules differ"


def _change(old: Result, new: Result, before: System, after: System) -> SystemChange:
    from werdict.evaluation.verdict.jackknife import holm
    from werdict.evaluation.verdict.sample import Layout, Sample, Tally

    was, now = Tally.of(before.clip_words, before.stretches), Tally.of(after.clip_words, after.stretches)
    if old.ids != new.ids:
        positions = {clip: at for at, clip in enumerate(old.ids)}
        was = was.reordered([positions[clip] for clip in new.ids])
    layout = Layout(new.ids, new.blocks.of_clips if new.blocks.kind in ("group", "recording") else None, (now, was))

    def shift(sample: Sample, column: str | None = None, value: str | None = None) -> Shift:
        test = sample.difference(sample.errors(now), sample.errors(was))
        return Shift(column, value, was.total(sample.positions), now.total(sample.positions), test)

    groups = [
        shift(sample, column, value)
        for column, condition in new.conditions.items()
        for value, sample in zip(condition.values, layout.groups(condition.of_clips), strict=True)
    ]
    tested = {at: group.test.p for at, group in enumerate(groups) if group.test.p is not None}
    for at, p in zip(tested, holm(list(tested.values())), strict=True):
        groups[at] = groups[at]._replace(test=groups[at].test._replace(p=p))
    earlier = before.rates()
    rates = {
        metric: (first, rate)
        for metric, rate in after.rates().items()
        if rate is not None and (first := earlier.get(metric)) is not None
    }
    clips = [(new.ids[at], was.clip(at), now.clip(at)) for at in now.furthest_from(was, _MOST_CLIPS)]
    return SystemChange(before.name, after.name, shift(layout.sample()), groups, rates, clips)

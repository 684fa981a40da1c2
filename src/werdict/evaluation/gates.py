"""Gates: limits on a rate, and a baseline that the score may not fall behind."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from werdict.errors import InputError, examples, percent
from werdict.evaluation.result import RATES, Evaluation, Gate
from werdict.evaluation.verdict.wording import points

if TYPE_CHECKING:
    from werdict.evaluation.change import Shift
    from werdict.evaluation.saved import SavedResult

_SHARE = re.compile(r"(\d{1,9}(?:[.,]\d*)?|[.,]\d+)\s*(%?)")
_NEEDS = {
    "cer": "add cer to --metrics",
    **dict.fromkeys(["terms", "listed_wer", "unlisted_wer"], "it needs --terms, with a term that the references have"),
}


class Limit(NamedTuple):
    metric: str
    rate: float


def parse_limit(text: str) -> Limit:
    """Read `wer=10%` or `wer=0.1`."""
    name, equals, limit = text.partition("=")
    if not equals:
        raise InputError(f"the gate {text!r} has no limit; write it as METRIC=LIMIT, such as wer=10%")
    name = name.strip().lower().replace("-", "_")
    metric = next((each for each in (name, name.removesuffix("s"), f"{name}s") if each in RATES), None)
    if metric is None:
        choices = ", ".join(rate for rate in RATES if rate != "wip")
        raise InputError(f"there is no rate {name!r} to put a gate on; choose from {choices}")
    if metric == "wip":
        raise InputError("a higher wip is better, so an upper limit would pass the worst systems; put the gate on wil")
    return Limit(metric, parse_share(limit, f"the limit of {metric}"))


def parse_share(text: str, what: str) -> float:
    if not (found := _SHARE.fullmatch(text.strip())):
        raise InputError(f"{what} is {text!r}; give a percentage such as 10%, or a fraction such as 0.1")
    number = Decimal(found[1].replace(",", "."))
    # Read as a fraction, a forgotten percent sign would let everything pass.
    if number >= 1 and not found[2]:
        raise InputError(f"{what} is {found[1]}, which could mean {number}% or {number * 100}%; add the percent sign")
    return float(number / 100 if found[2] else number)


def parse_tolerance(text: str) -> float:
    """A tolerance is spoken of in points, so a bare 0.5 is more likely half a point than fifty."""
    share = parse_share(text, "the tolerance")
    if share > 0.1 and "%" not in text:
        raise InputError(f"the tolerance {share:g} could mean {share:g}% or {share:.0%}; add the percent sign")
    return share


def check_gates(
    evaluation: Evaluation,
    fail_over: Sequence[str | Limit] = (),
    *,
    baseline: Evaluation | SavedResult | None = None,
    tolerance: float = 0.0,
) -> list[Gate]:
    """Hold every system to each limit, such as `"wer=10%"`, and to its WER in `baseline` plus `tolerance`.

    Raises `InputError` for a gate that cannot be evaluated.
    """
    given = [fail_over] if isinstance(fail_over, str) else fail_over
    limits = [parse_limit(limit) if isinstance(limit, str) else limit for limit in given]
    if not 0 <= tolerance < float("inf"):
        raise InputError(f"the tolerance is {tolerance}; give a fraction from 0 up")
    gates = [gate for limit in limits for gate in _over(evaluation, limit)]
    return gates if baseline is None else [*gates, *_behind(evaluation, baseline, tolerance)]


def _over(evaluation: Evaluation, limit: Limit) -> Iterator[Gate]:
    for system in evaluation.systems:
        if (rate := system.rates().get(limit.metric)) is None:
            cause = _NEEDS.get(limit.metric, "--metrics leaves it out, or the input has nothing to measure it on")
            raise InputError(f"the gate on {limit.metric} cannot be evaluated: {system.name} has no such rate; {cause}")
        passed, shown = rate <= limit.rate, percent(rate)
        if not passed and shown == percent(limit.rate):
            shown = f"{rate:.6%}"
        reason = f"{limit.metric} is {shown}, {'within' if passed else 'over'} the limit of {limit.rate * 100:g}%"
        yield Gate(system.name, limit.metric, passed, f"{system.name}: {reason}.")


def _behind(evaluation: Evaluation, baseline: Evaluation | SavedResult, tolerance: float) -> Iterator[Gate]:
    from werdict.evaluation.change import diff

    try:
        change = diff(baseline, evaluation)
    except InputError as problem:
        raise InputError(f"{getattr(baseline, 'name', 'the baseline')}: {problem}") from None
    if change.added:
        raise InputError(
            f"the baseline has no system called {examples(change.added)}; "
            f"it has {examples([system.name for system in baseline.systems])}"
        )
    if change.removed:
        raise InputError(
            f"the baseline also has {examples(change.removed)}, which was not scored; "
            "score it too, or save a baseline without it"
        )
    for system in change.systems:
        if lacked := sorted(set(baseline[system.old_name].missing).difference(evaluation[system.name].missing)):
            raise InputError(
                f"the baseline has no hypothesis of {system.old_name} for {examples(lacked)}, which makes it easy "
                "to beat; save a complete one"
            )
    if not evaluation.systems[0].words.reference:
        raise InputError("the references have no words, so there is no WER to hold to the baseline; use --fail-over")
    for system in change.systems:
        failed = [group for group in system.groups if _is_worse(group, tolerance)]
        for shift in (system.overall, *failed):
            worse = _is_worse(shift, tolerance)
            where = f" where {shift.column} is {shift.value}" if shift.column else ""
            allowed = f"{'beyond' if worse else 'within'} the tolerance of {points(tolerance)} points"
            reason = (
                f"{system.name}: {evaluation.rate_name}{where} is {percent(shift.new.rate)} against the baseline's "
                f"{percent(shift.old.rate)}, {shift.movement}"
            )
            beyond = f", {allowed}" if tolerance and (shift.test.difference or 0) > 0 else ""
            yield Gate(system.name, "baseline", not worse, f"{reason}{beyond}.")


def _is_worse(shift: Shift, tolerance: float) -> bool:
    """A group of silent clips has no rate for a tolerance to apply to."""
    size = shift.test.difference
    return shift.new.errors > shift.old.errors if size is None else size > tolerance

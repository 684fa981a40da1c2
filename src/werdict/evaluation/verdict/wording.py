"""The verdict in one sentence, and the cautions that go with it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from werdict.errors import examples, percent, plural
from werdict.evaluation.verdict.findings import Comparison, Interval

if TYPE_CHECKING:
    from werdict.evaluation.result import Evaluation

WORDS_A_MINUTE = 150
CHARACTERS_A_MINUTE = 250
ENOUGH_MINUTES = 30

_FEWEST_WORDS = 100
_CLOSE = ((0.01, 3), (0.03, 5))
"""A WER up to this is suspect where the next system's is that many times higher."""
_CLOSE_ALONE, _FEWEST_WORDS_ALONE = 0.005, 1000


def points(difference: float, *, signed: bool = False) -> str:
    """A difference of rates, in percentage points. One that is not zero never shows as zero."""
    decimals = 2 if abs(difference) >= 0.00005 or not difference else 1 - math.floor(math.log10(abs(100 * difference)))
    return f"{100 * difference:{'+' if signed and difference else ''},.{decimals}f}"


def span(interval: Interval) -> str:
    return " to ".join(points(end, signed=True) for end in interval)


def chance(p: float) -> str:
    """Cut and not rounded, so that no p under 0.05 shows as 0.050."""
    return "<0.001" if p < 0.001 else f"{math.floor(p * 1000 + 1e-9) / 1000:.3f}"


def stated(p: float) -> str:
    return f"p = {chance(p)}".replace("= <", "< ")


def verdict(evaluation: Evaluation) -> str | None:
    """`None` where there is nothing to compare: one system, or references with no words."""
    best, *others = sorted(evaluation.systems, key=lambda system: system.words.errors)
    if not others or not best.words.reference:
        return None
    pairs = [evaluation.compare(best.name, other.name) for other in others]
    pair = next((pair for pair in pairs if pair.better is None), pairs[0])
    if pair.p is None or pair.interval is None or pair.difference is None:
        return f"No interval and no verdict: {_why_none(evaluation)}"
    rate, lead = evaluation.rate_name, points(-pair.difference)
    won = f"better on {pair.wins[0]:,} of {plural(sum(pair.wins), evaluation.blocks.noun)}"
    if pair.better:
        low, high = (points(-end) for end in reversed(pair.interval))
        claim = f"is the best: its {rate} is {lead} points lower than that of {pair.b}, the next"
        if len(others) == 1:
            claim = f"is better than {pair.b}: its {rate} is {lead} points lower"
        return f"{pair.a} {claim} (95% interval {low} to {high}, {stated(pair.p)}, {won})."
    beaten = [pair.b for pair in pairs if pair.better]
    named = " and ".join(beaten) if len(beaten) < 3 else plural(len(beaten), "other")
    beats = f" (though it shows that {pair.a} beats {named})" if beaten else ""
    if pair.decided_by_missing:
        return (
            f"No winner between {pair.a} and {pair.b}{beats}: the lead of {lead} points for {pair.a} "
            "rests on missing clips, so supply those and score again."
        )
    if not pair.difference:
        return f"{pair.a} and {pair.b} tie, each at {percent(best.words.rate)}{beats}."
    return (
        f"This data cannot tell {pair.a} from {pair.b}{beats}: the lead of {lead} points for {pair.a} "
        f"could be chance ({stated(pair.p)}, {won}), and {_more(evaluation, pair)}."
    )


def cautions(evaluation: Evaluation) -> Iterator[str]:
    words = evaluation.systems[0].words.reference
    if not words:
        return
    if len(evaluation.systems) == 1 and evaluation.systems[0].interval is None:
        flawless = evaluation.blocks.size > 1 and not evaluation.systems[0].words.errors
        yield f"No interval: {'there are no errors to take one from.' if flawless else _why_none(evaluation)}"
    yield from _more_wrong_facts(evaluation)
    yield from _too_close(evaluation)
    seconds, estimated = evaluation.coverage
    if seconds < 60 * ENOUGH_MINUTES:
        length = "under a minute" if seconds < 60 else f"about {plural(int(seconds // 60), 'minute')}"
        speeds = {"words": [f"{WORDS_A_MINUTE} words"], "characters": [f"{CHARACTERS_A_MINUTE} characters"]}
        speed = " or ".join(speeds.get(evaluation.unit, speeds["words"] + speeds["characters"]))
        basis = f"estimated at {speed} a minute" if estimated else "by their times"
        yield f"The references cover {length} ({basis}); a dependable score needs {ENOUGH_MINUTES} minutes or more."
    if evaluation.unit == "mixed":
        yield (
            "Some languages are scored in words and others in characters, so their pool is not a WER"
            + ("." if evaluation.conditions else "; --by language gives each its own rate.")
        )


def _why_none(evaluation: Evaluation) -> str:
    blocks = evaluation.blocks
    what = blocks.noun if blocks.kind == "group" else "recording"
    return f"one {what}{' with words' * (blocks.size > 1)} cannot show how much the score varies from one to the next."


def _more(evaluation: Evaluation, pair: Comparison) -> str:
    if short := next((system for system in (evaluation[pair.b], evaluation[pair.a]) if system.missing), None):
        return f"{short.name} has no hypothesis for {examples(short.missing, 3)}, so supply that and score again"
    if pair.data_needed is None:
        return "no practical amount of audio would show so small a difference"
    if evaluation.blocks.kind == "run":
        return f"it would take roughly {_rough(pair.data_needed):,} times as much audio to tell"
    needed = _rough(pair.data_needed * sum(pair.wins))
    return f"it would take roughly {plural(needed, evaluation.blocks.noun)} like these to tell"


def _rough(amount: float) -> int:
    """Rounded up to two figures."""
    step: int = 10 ** max(0, math.floor(math.log10(amount)) - 1)
    return math.ceil(round(amount / step, 6)) * step


def _more_wrong_facts(evaluation: Evaluation) -> Iterator[str]:
    scored = [(each.words.errors, each.facts.total.errors, each.name) for each in evaluation.systems if each.facts]
    if scored:
        _, wrong, name = min(scored)
        _, fewest, other = min(scored, key=lambda system: system[1])
        if fewest < wrong:
            rate = evaluation.rate_name
            yield f"{name} has the lower {rate} but more wrong facts than {other}: {wrong:,} against {fewest:,}."


def _too_close(evaluation: Evaluation) -> Iterator[str]:
    best, *others = sorted(evaluation.systems, key=lambda system: system.words.errors)
    rate, words = best.words.rate or 0.0, best.words.reference
    # Missing clips would make any system look far off.
    rivals = [other.words.rate or 0.0 for other in others if not other.missing and other.words != best.words]
    apart = bool(rivals) and any(rate <= most and rivals[0] >= times * max(rate, 0.005) for most, times in _CLOSE)
    if (apart and words >= _FEWEST_WORDS) or (rate <= _CLOSE_ALONE and words >= _FEWEST_WORDS_ALONE):
        against = f", against {percent(rivals[0])} for the next" if rivals else ""
        yield (
            f"The references are so close to {best.name} ({percent(rate)}{against}) that they were probably "
            "corrected from its output, which favours it."
        )

"""The delete-one jackknife of a pooled rate, and what Student's t makes of it."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from werdict.evaluation.verdict.findings import SIGNIFICANT

Numbers = NDArray[np.float64]

_POWER = 0.8
_MOST_TIMES = 1000


def standard_error(errors: Numbers, words: Numbers) -> float:
    """Of the summed errors over the summed words. At least two blocks must have words."""
    without = (errors.sum() - errors) / (words.sum() - words)
    return math.sqrt((len(words) - 1) * float(without.var())) if np.ptp(without) else 0.0


@cache
def quantile(freedom: int, share: float = 1 - SIGNIFICANT / 2) -> float:
    # Loading this takes longer than scoring a recording, so it waits until there is an interval to give.
    from scipy.special import stdtrit

    return float(stdtrit(freedom, share))


def two_sided_p(t: float, freedom: int) -> float:
    from scipy.special import stdtr

    return 2 * float(stdtr(freedom, -abs(t)))


def holm(values: Sequence[float]) -> list[float]:
    """The p-values corrected for their number (Holm 1979)."""
    adjusted, highest = list(values), 0.0
    for rank, at in enumerate(sorted(range(len(values)), key=values.__getitem__)):
        adjusted[at] = highest = max(highest, min(1.0, (len(values) - rank) * values[at]))
    return adjusted


def times_needed(t: float, freedom: int, pairs: int) -> float | None:
    """How many times the blocks would show this difference four times in five, or `None` if far too many."""
    blocks = size = freedom + 1
    while size < _MOST_TIMES * blocks:
        size = math.ceil(size * 1.1)
        needed = quantile(size - 1, 1 - SIGNIFICANT / 2 / pairs) + quantile(size - 1, _POWER)
        if abs(t) * math.sqrt(size / blocks) >= needed:
            return size / blocks
    return None


def settled(value: float) -> float:
    """Without the last digits, which vary from one processor or library release to another."""
    return float(f"{value:.12g}")

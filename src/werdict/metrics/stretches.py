"""The errors in each stretch of a long clip, cut at the same reference words for every system."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from werdict.alignment.aligned import Aligned
from werdict.alignment.columns import operations, token_columns
from werdict.metrics.clips import ClipCounts

STRETCH = 500
"""Reference words."""
_LONG = 1000
"""Characters. A shorter clip is left whole, which spares a corpus of sentences from keeping its alignments."""

Stretches = Mapping[int, Sequence[int]]
"""By the clip's position."""


def lengths(words: int) -> list[int]:
    """The reference words in each stretch of a clip."""
    return [min(STRETCH, words - start) for start in range(0, words, STRETCH)]


def long_clips(references: Sequence[str]) -> set[int]:
    if max(map(len, references), default=0) < _LONG:
        return set()
    return {at for at, text in enumerate(references) if len(text) >= _LONG}


class StretchCheck:
    def __init__(self, long: set[int]) -> None:
        self._long = long
        self._found: dict[int, list[int]] = {}
        self.observers = [self.add] if long else []

    def add(self, aligned: Aligned) -> None:
        if self._long.isdisjoint(aligned.positions):
            return
        steps = operations(aligned.paths)
        numbers, _, _, _, end_step = token_columns(aligned.paths, True, [0] * (len(aligned.paths) + 1))
        first = 0
        for position in aligned.positions:
            end = numbers.index(0, first)
            if position in self._long and end - first > STRETCH:
                cuts = [end_step[first - 1] if first else 0, *end_step[first + STRETCH - 1 : end - 1 : STRETCH]]
                self._found[position] = [stop - start - steps.count(0, start, stop) for start, stop in pairwise(cuts)]
            first = end + 1

    def result(self, words: ClipCounts) -> Stretches:
        """The last stretch takes what is left of its clip's errors."""
        result = {}
        for position, errors in sorted(self._found.items()):
            counts = words[position]
            if whole := errors[: len(lengths(counts.reference)[1:])]:
                result[position] = [*whole, counts.errors - sum(whole)]
        return result

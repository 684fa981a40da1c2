"""Where two texts are written differently, and yet align with no error."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from werdict.alignment.result import Operation
from werdict.normalize.tokens import Tokens


class Stretch(NamedTuple):
    """Whole written words on both sides that align only with each other, as offsets in the two texts."""

    start: int
    end: int
    other_start: int
    other_end: int
    right: bool = True


def forgiven(path: Iterable[tuple[int, int, int]], reference: Tokens, hypothesis: Tokens) -> Iterator[Stretch]:
    """The stretches that differ at no cost. One side is blank where the other holds only dropped words."""
    said, heard = reference.text, hypothesis.text
    done = Stretch(0, 0, 0, 0)
    for stretch in [*_stretches(path, reference, hypothesis), Stretch(len(said), len(said), len(heard), len(heard))]:
        between = Stretch(done.end, stretch.start, done.other_end, stretch.other_start)
        for start, end, other_start, other_end, right in (between, stretch):
            first, second = said[start:end], heard[other_start:other_end]
            if right and first != second and first.split() != second.split():
                yield Stretch(start, end, other_start, other_end)
        done = stretch


def _stretches(path: Iterable[tuple[int, int, int]], reference: Tokens, hypothesis: Tokens) -> list[Stretch]:
    found: list[Stretch] = []
    end = other_end = 0
    for operation, node, other in path:
        start, end = reference.span(node) if node else (end, end)
        other_start, other_end = hypothesis.span(other) if other else (other_end, other_end)
        right = operation == Operation.HIT
        while found and (found[-1].end > start or found[-1].other_end > other_start):
            last = found.pop()
            start, other_start = min(start, last.start), min(other_start, last.other_start)
            right = right and last.right
        found.append(Stretch(start, end, other_start, other_end, right))
    return found

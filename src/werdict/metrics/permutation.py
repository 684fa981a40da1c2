"""cpWER and tcpWER: the errors under the best one-to-one mapping of speakers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from werdict.counts import Counts
from werdict.metrics.assignment import best_pairs

_PATIENCE = 32
"""Rounds after which the bounds are plainly too loose, and whole rows are aligned."""


class SpeakerPairs(Protocol):
    def lengths(self) -> tuple[list[int], list[int]]: ...
    def floors(self) -> list[list[int]]: ...
    def floor(self, reference: int, hypothesis: int) -> int: ...
    def align(self, reference: int, hypothesis: int, detailed: bool) -> Counts: ...


class SpeakerCounts(NamedTuple):
    """A missed speaker has no `hypothesis`, and an extra one no `reference`."""

    reference: str | None
    hypothesis: str | None
    words: Counts


def total(speakers: Sequence[SpeakerCounts]) -> Counts:
    return sum((speaker.words for speaker in speakers), Counts())


def best_permutation(
    said: Sequence[str], heard: Sequence[str], pairs: SpeakerPairs, *, detailed: bool = True
) -> list[SpeakerCounts]:
    """The reference's speakers in order, and then the extra ones. Unless `detailed`, only the errors are right."""
    said_lengths, heard_lengths = pairs.lengths()
    partners = _map(pairs, said_lengths, heard_lengths, detailed)
    speakers = []
    for row, (name, length) in enumerate(zip(said, said_lengths, strict=True)):
        column, counts = partners.get(row) or (None, Counts(deletions=length))
        speakers.append(SpeakerCounts(name, None if column is None else heard[column], counts))
    taken = {column for column, _ in partners.values()}
    extra = (column for column in range(len(heard)) if column not in taken)
    return speakers + [SpeakerCounts(None, heard[at], Counts(insertions=heard_lengths[at])) for at in extra]


def _map(pairs: SpeakerPairs, said: list[int], heard: list[int], detailed: bool) -> dict[int, tuple[int, Counts]]:
    """Map on lower bounds, align the pairs chosen, and repeat. A mapping of aligned pairs alone is the best."""
    # A speaker of the larger side costs all its words unless it gets a partner.
    said_saving = said if len(said) > len(heard) else [0] * len(said)
    heard_saving = heard if len(heard) > len(said) else [0] * len(heard)
    gains = [
        [saving + other - floor for other, floor in zip(heard_saving, floors, strict=True)]
        for saving, floors in zip(said_saving, pairs.floors(), strict=True)
    ]
    bounded: set[tuple[int, int]] = set()
    known: dict[tuple[int, int], Counts] = {}
    counted: dict[tuple[int, int], Counts] = {}
    chosen, rounds = best_pairs(gains), 0
    while pending := [pair for pair in chosen if pair not in known]:
        if (rounds := rounds + 1) > _PATIENCE:
            pending = [(row, at) for row, _ in pending for at in range(len(heard)) if (row, at) not in known]
        raised = False
        for row, column in set(pending) - bounded:
            gain = said_saving[row] + heard_saving[column] - pairs.floor(row, column)
            raised |= gain < gains[row][column]
            gains[row][column] = min(gain, gains[row][column])
        bounded.update(pending)
        if not raised:
            # The first pairs to be aligned are usually the last, so they are counted in full.
            in_full = detailed and not known and rounds <= _PATIENCE
            for row, column in pending:
                known[row, column] = counts = pairs.align(row, column, in_full)
                gains[row][column] = said_saving[row] + heard_saving[column] - counts.errors
            if in_full or not detailed:
                counted |= known
        chosen = best_pairs(gains)
    return {row: (column, counted.get((row, column)) or pairs.align(row, column, True)) for row, column in chosen}

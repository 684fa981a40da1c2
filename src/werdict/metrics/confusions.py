# cython: annotation_typing=False
"""The commonest substitutions, deletions and insertions."""

import heapq
from collections import Counter
from dataclasses import dataclass

from werdict.alignment.aligned import Aligned
from werdict.alignment.likeness import pair_up

Mistake = tuple[str | None, str | None]
"""What was said and what was heard. A deletion or an insertion has `None` on one side."""


class Mistakes:
    """Counts the single errors in the alignments that it is shown."""

    def __init__(self) -> None:
        self.counted: Counter[Mistake] = Counter()
        self.observers = [self.add]

    def add(self, aligned: Aligned) -> None:
        found: list[Mistake] = []
        for said, heard in aligned.paths.gaps():
            if len(said) == len(heard):
                found += zip(said, heard, strict=True)
            else:
                found += [
                    (None if row is None else said[row], None if column is None else heard[column])
                    for row, column in pair_up(said, heard)
                ]
        self.counted.update(found)


@dataclass(frozen=True)
class Confusions:
    """Each list is commonest first, and alphabetical among equals."""

    substitutions: list[tuple[str, str, int]]
    deletions: list[tuple[str, int]]
    insertions: list[tuple[str, int]]

    @classmethod
    def commonest(cls, counted: Counter[Mistake], most: int) -> "Confusions":
        def top(has_said: bool, has_heard: bool) -> list[tuple[int, str, str]]:
            ranked = (
                (-count, said or "", heard or "")
                for (said, heard), count in counted.items()
                if (said is not None) == has_said and (heard is not None) == has_heard
            )
            return heapq.nsmallest(most, ranked)

        return cls(
            [(said, heard, -rank) for rank, said, heard in top(True, True)],
            [(said, -rank) for rank, said, _ in top(True, False)],
            [(heard, -rank) for rank, _, heard in top(False, True)],
        )

    def to_dict(self) -> dict[str, list[dict[str, str | int]]]:
        return {
            "substitutions": [
                {"reference": said, "hypothesis": heard, "count": count} for said, heard, count in self.substitutions
            ],
            "deletions": [{"reference": said, "count": count} for said, count in self.deletions],
            "insertions": [{"hypothesis": heard, "count": count} for heard, count in self.insertions],
        }

"""Cuts clips into independent blocks, and estimates from them what other recordings would score.

block      |-------- call 1 --------|--- call 2 ---|     the jackknife leaves out one at a time
stretches  |-500-|-500-|-500-|-500-|.|-500-|-500-|..|    and is floored by the same over these
"""

import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from werdict.counts import Counts
from werdict.evaluation.verdict.findings import Difference, Interval
from werdict.evaluation.verdict.jackknife import Numbers, quantile, settled, standard_error, two_sided_p
from werdict.metrics.clips import ClipCounts
from werdict.metrics.stretches import STRETCH, Stretches, lengths

Integers = NDArray[np.integer]

MOST_RUNS = 30
_WIDEST = 20.0
"""The largest exponent of an interval, which is meaningless well before it would overflow."""
_IDS_AT_ONCE = 10_000


class Tally(NamedTuple):
    """One system's counts by clip, as columns, and its errors by stretch."""

    columns: Sequence[Integers]
    errors: Integers
    stretches: Stretches

    @classmethod
    def of(cls, counts: ClipCounts, stretches: Stretches) -> "Tally":
        columns = [np.asarray(column, np.intc) for column in counts.columns]
        return cls(columns, columns[1] + columns[2] + columns[3], stretches)

    @property
    def words(self) -> Integers:
        return self.columns[0] + self.columns[1] + self.columns[2]

    def total(self, positions: Integers) -> Counts:
        return Counts(*(int(column[positions].sum(dtype=np.int64)) for column in self.columns))

    def clip(self, position: int) -> Counts:
        return Counts(*(int(column[position]) for column in self.columns))

    def reordered(self, positions: Sequence[int]) -> "Tally":
        stretches = {at: self.stretches[was] for at, was in enumerate(positions) if was in self.stretches}
        order = np.asarray(positions, np.intp)
        return Tally([column[order] for column in self.columns], self.errors[order], stretches)

    def furthest_from(self, other: "Tally", most: int) -> list[int]:
        """The positions of the clips whose errors differ most."""
        sizes = np.abs(self.errors - other.errors)
        return [at for at in np.argsort(-sizes, kind="stable")[:most].tolist() if sizes[at]]

    def worst(self, most: int) -> list[int]:
        """The positions of the clips with the highest rates. Among equals, more errors come first."""
        words = self.words
        rated = np.flatnonzero((self.errors > 0) & (words > 0))
        rates = self.errors[rated] / words[rated]
        if 0 < most < len(rated):
            high = rates >= np.partition(rates, -most)[-most]
            rated, rates = rated[high], rates[high]
        found: list[int] = rated[np.lexsort((-self.errors[rated], -rates))[:most]].tolist()
        return found


class Sums(NamedTuple):
    blocks: Numbers
    stretches: Numbers


class Layout:
    """The clips in order of ID, with their lengths. `keys` says which belong together, where that is known."""

    def __init__(self, ids: Sequence[str], keys: Sequence[int] | None, tallies: Collection[Tally]) -> None:
        first = next(iter(tallies))
        self.order, self.words = _by_id(ids), first.words
        self.keys = None if keys is None else np.asarray(keys, np.intc)
        self.long = np.zeros(len(ids), bool)
        self.long[list(set(first.stretches).intersection(*(tally.stretches for tally in tallies)))] = True

    def sample(self, without: Collection[int] = ()) -> "Sample":
        return Sample(self, self.order[~np.isin(self.order, list(without))] if without else self.order)

    def groups(self, of_clips: Sequence[int]) -> Iterator["Sample"]:
        """A sample for each group, cut as if its clips were scored alone."""
        groups = np.asarray(of_clips, np.intc)[self.order]
        ends = np.cumsum(np.bincount(groups))[:-1]
        return (Sample(self, part) for part in np.split(self.order[np.argsort(groups, kind="stable")], ends))


class Sample:
    """Some of the clips. `positions` lists them block by block, and `blocks` gives each one's block."""

    def __init__(self, layout: Layout, positions: Integers) -> None:
        blocks: Integers = np.arange(len(positions))
        if layout.keys is not None:
            positions = positions[np.argsort(layout.keys[positions], kind="stable")]
            blocks = _numbered(_changes(layout.keys[positions]))
        elif len(positions) > MOST_RUNS:
            blocks = blocks * MOST_RUNS // len(positions)
        self.positions, self.blocks = positions, blocks
        words, long = layout.words[positions], layout.long[positions]
        self._long: list[int] = positions[long].tolist()
        self._short, short_words, starts = ~long, words[~long], _changes(blocks[~long])
        before = np.cumsum(short_words, dtype=np.int64) - short_words
        within = before - np.maximum.accumulate(before * starts)
        self._stretches = _numbered(starts | _changes(within // STRETCH))
        self.words = self._sums(words, {at: lengths(int(layout.words[at])) for at in self._long})
        self.size = len(self.words.blocks)
        # A silent block tells nothing of how a rate varies.
        self.freedom = int(np.count_nonzero(self.words.blocks)) - 1

    def errors(self, tally: Tally) -> Sums:
        return self._sums(tally.errors[self.positions], tally.stretches)

    def interval(self, errors: Sums) -> Interval | None:
        """Taken on a log scale, since rates are skewed and cannot fall below zero."""
        if self.freedom < 1 or not errors.blocks.any():
            return None
        rate = float(errors.blocks.sum() / self.words.blocks.sum())
        factor = math.exp(min(quantile(self.freedom) * self._standard_error(errors) / rate, _WIDEST))
        return settled(rate / factor), settled(rate * factor)

    def difference(self, one: Sums, other: Sums) -> Difference:
        excess = Sums(one.blocks - other.blocks, one.stretches - other.stretches)
        wins = int((excess.blocks < 0).sum()), int((excess.blocks > 0).sum()), int((excess.blocks == 0).sum())
        size = float(excess.blocks.sum() / self.words.blocks.sum()) if self.freedom >= 0 else None
        if size is None or self.freedom < 1:
            return Difference(size, wins=wins)
        error = self._standard_error(excess)
        margin = quantile(self.freedom) * error
        p = two_sided_p(size / error, self.freedom) if size else 1.0
        interval = settled(size - margin), settled(size + margin)
        return Difference(size, interval, settled(p), wins, error, self.freedom)

    def _standard_error(self, errors: Sums) -> float:
        found = max(map(standard_error, errors, self.words))
        # Blocks that happen to agree exactly are no proof of certainty, so the errors are then taken as a count.
        return found or math.sqrt(np.abs(errors.blocks).sum()) / float(self.words.blocks.sum())

    def _sums(self, by_clip: Integers, by_stretch: Mapping[int, Sequence[int]]) -> Sums:
        long = np.fromiter(chain.from_iterable(map(by_stretch.__getitem__, self._long)), float)
        short = np.bincount(self._stretches, by_clip[self._short])
        return Sums(np.bincount(self.blocks, by_clip).astype(float), np.concatenate((short, long)))


def _changes(values: Integers) -> NDArray[np.bool_]:
    changed = np.ones(len(values), bool)
    changed[1:] = values[1:] != values[:-1]
    return changed


def _numbered(starts: NDArray[np.bool_]) -> Integers:
    return np.cumsum(starts) - 1


def _by_id(ids: Sequence[str]) -> Integers:
    """The positions in order of ID, with `clip9` before `clip10`."""
    # Arrays of bytes, made a run at a time, take a third of the memory of a list of strings.
    keys: list[np.typing.NDArray[np.bytes_]] = [np.empty(0, bytes)]
    for start in range(0, len(ids), _IDS_AT_ONCE):
        run = ids[start : start + _IDS_AT_ONCE]
        text = "\0".join(run)
        if text.count("\0") >= len(run):
            text = "\0".join(clip.replace("\0", " ") for clip in run)
        parts = re.split(rb"([0-9]+)", text.encode("utf-8", "surrogatepass"))
        parts[1::2] = map(bytes.zfill, parts[1::2], repeat(10))
        keys.append(np.array(b"".join(parts).split(b"\0")))
    return np.argsort(np.concatenate(keys), kind="stable")

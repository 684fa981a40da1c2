"""Timestamp accuracy: how far the times of matched words lie from the reference's."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean, median
from typing import Literal, NamedTuple

from werdict.metrics.attribution import Side
from werdict.metrics.turns import columns_of
from werdict.transcript import Seconds

_LEAST_FAULT: Seconds = 0.1
"""Transcribers themselves differ by about this much."""
_LEAST_FOR_OFFSET, _LEAST_FOR_DRIFT = 3, 6


class Shift(NamedTuple):
    """The hypothesis's times less the reference's, for some hits that were said at `time`."""

    time: Seconds
    start: Seconds
    end: Seconds | None
    hits: int


@dataclass(frozen=True)
class Shifts:
    """One recording's. They are of whole words if most hits have both ends timed, and else of turns' starts."""

    shifts: list[Shift]
    of_words: bool
    whole_seconds: bool


class ClockFault(NamedTuple):
    """The hypothesis's clock is `offset` late at the start, and gains `drift` seconds an hour."""

    kind: Literal["offset", "drift"]
    offset: Seconds
    drift: Seconds


@dataclass(frozen=True)
class Timing:
    basis: Literal["words", "turns"]
    samples: int
    coverage: float | None
    """The share of the reference's words that were compared."""
    mean_shift: Seconds
    """Without sign, and of both ends where they are known."""
    median_shift: Seconds
    """Of the starts. Positive is late."""
    tolerance: Seconds
    within: float
    faults: dict[int, ClockFault]
    """By the clip's position."""

    @property
    def rate(self) -> float:
        """The share outside the tolerance."""
        return round(1 - self.within, 12)


def measure(matches: Sequence[tuple[int, int, int, int, int]], said: Side, heard: Side) -> Shifts:
    (said_starts, said_ends), (heard_starts, heard_ends) = _edges(said), _edges(heard)
    shifts = []
    for said_first, said_last, heard_first, heard_last, hits in matches:
        if (time := said_starts[said_first]) is not None and (other := heard_starts[heard_first]) is not None:
            end, other_end = said_ends[said_last], heard_ends[heard_last]
            late = None if end is None or other_end is None else round(other_end - end, 6)
            shifts.append(Shift(time, round(other - time, 6), late, hits))
    words = [shift for shift in shifts if shift.end is not None]
    of_words = 2 * len(words) > len(matches)
    starts_only = [columns_of(side.transcript) for side in (said, heard) if side.transcript.word_columns is None]
    whole_seconds = any(
        not any(columns.ends) and not any((start or 0) % 1 for start in columns.starts) for columns in starts_only
    )
    return Shifts(words if of_words else [shift._replace(end=None) for shift in shifts], of_words, whole_seconds)


def summarize(recordings: dict[int, Shifts], tolerance: Seconds, reference_words: int) -> Timing | None:
    """Pool the recordings. Words and turns are not mixed: where any recording has word times, only those count."""
    of_words = any(recording.of_words for recording in recordings.values())
    pooled = [recording for recording in recordings.values() if recording.of_words == of_words]
    shifts = [shift for recording in pooled for shift in recording.shifts]
    if not shifts:
        return None
    if any(recording.whole_seconds for recording in pooled):
        tolerance = max(tolerance, 1.0)
    sizes = [(abs(shift.start), abs(shift.start if shift.end is None else shift.end)) for shift in shifts]
    return Timing(
        "words" if of_words else "turns",
        len(shifts),
        min(1.0, sum(shift.hits for shift in shifts) / reference_words) if reference_words else None,
        round(fmean(start + end for start, end in sizes) / 2, 6),
        round(median(shift.start for shift in shifts), 6),
        tolerance,
        sum(start <= tolerance >= end for start, end in sizes) / len(sizes),
        {position: fault for position, recording in sorted(recordings.items()) if (fault := _fault(recording))},
    )


def _edges(side: Side) -> tuple[list[Seconds | None], list[Seconds | None]]:
    """Each word's real start and end. A turn's times belong to its first and last words, and none is guessed."""
    transcript, size = side.transcript, sum(side.counts)
    own = transcript.word_columns
    starts: list[Seconds | None] = [None] * size if own is None else list(own.starts)
    ends: list[Seconds | None] = [None] * size if own is None else list(own.ends)
    columns = columns_of(transcript)
    for count, stop, start, end in zip(side.counts, accumulate(side.counts), columns.starts, columns.ends, strict=True):
        if count and starts[stop - count] is None:
            starts[stop - count] = start
        if count and ends[stop - 1] is None:
            ends[stop - 1] = end
    if side.origins is None:
        return starts, ends
    # A word that was rewritten as several starts with the first, and ends with the last.
    origins = [-1, *side.origins, -1]
    return (
        [starts[word] if word != origins[at] else None for at, word in enumerate(side.origins)],
        [ends[word] if word != origins[at + 2] else None for at, word in enumerate(side.origins)],
    )


def _fault(recording: Shifts) -> ClockFault | None:
    """Fit a line through the medians of the first and last thirds, which stray matches cannot pull."""
    points = sorted(shift[:2] for shift in recording.shifts)
    least = 2.0 if recording.whole_seconds else _LEAST_FAULT
    if len(points) >= _LEAST_FOR_DRIFT:
        third = len(points) // 3
        (early, first), (late, last) = (
            map(median, zip(*part, strict=True)) for part in (points[:third], points[-third:])
        )
        slope = (last - first) / (late - early) if late > early else 0.0
        offset, spread = _centre([shift - slope * time for time, shift in points])
        if abs(slope) * (points[-1][0] - points[0][0]) > max(2 * least, 6 * spread):
            return ClockFault("drift", round(offset, 3), round(slope * 3600, 3))
    if len(points) >= _LEAST_FOR_OFFSET:
        offset, spread = _centre([shift for _, shift in points])
        if abs(offset) >= max(least, 3 * spread):
            return ClockFault("offset", round(offset, 3), 0.0)
    return None


def _centre(values: Sequence[float]) -> tuple[float, float]:
    """The median, and the median distance from it."""
    middle = median(values)
    return middle, median(abs(value - middle) for value in values)

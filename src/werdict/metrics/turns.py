"""A transcript's turns, laid out for the speaker metrics. Compiled, since a meeting has thousands."""

import math
from collections.abc import Sequence
from operator import le
from typing import Any, NamedTuple

import cython
from cython import Py_ssize_t, Py_UCS4

from werdict.kernel.edges import word_edges
from werdict.transcript import Seconds, SegmentColumns, Transcript

UNLABELLED = "(unlabelled)"
"""The speaker of the turns that name none."""
NO_TIMES = "has no times"


class Stream(NamedTuple):
    """All that one speaker said. Each stretch is a count of written words, with their start and end."""

    speaker: str
    text: str
    stretches: list[tuple[int, Seconds, Seconds]]


def columns_of(transcript: Transcript) -> SegmentColumns:
    """The turns, of which plain text has one, and an empty text none."""
    if transcript.segment_columns is not None:
        return transcript.segment_columns
    return SegmentColumns([0], [None], [None], [None]) if transcript.text.strip() else SegmentColumns([], [], [], [])


def has_starts(transcript: Transcript) -> bool:
    return any(start is not None for start in columns_of(transcript).starts)


def lack_of_times(transcript: Transcript) -> str | None:
    """What keeps the turns from being placed in time, if anything."""
    _, _, starts, ends = columns_of(transcript)
    if not starts:
        return None
    if not has_starts(transcript):
        return NO_TIMES
    if not any(ends) or (len(starts) > 2 and list(starts) == list(ends) and transcript.word_columns is None):
        return "gives only the start of each turn, and guessed ends would mislead"
    if None in starts or None in ends:
        return "has turns without a start or an end"
    if not all(map(le, starts, ends)) or not math.isfinite(sum(starts) + sum(ends)):  # type: ignore[arg-type]
        return "has a turn that ends before it starts, or at no finite time"
    return None


def streams_of(transcript: Transcript, timed: bool) -> list[Stream]:
    """Join each speaker's turns, by start time where all have one. Speakers come in order of first speaking."""
    text: str = transcript.text
    columns = columns_of(transcript)
    offsets: list[Any] = [*columns.offsets, len(text) + 1]
    speakers: list[Any] = list(columns.speakers)
    starts: list[Any] = list(columns.starts)
    order: Sequence[int] = range(len(starts))
    if None not in starts and starts != sorted(starts):
        order = sorted(order, key=starts.__getitem__)
    stretches: list[Any] = []
    by_word: cython.bint = timed and transcript.word_columns is not None
    if by_word:
        stretches = _word_stretches(transcript, columns)
    elif timed:
        stretches = list(zip(word_counts(transcript), starts, columns.ends, strict=True))
    texts: dict[Any, list[str]] = {}
    times: dict[Any, list[Any]] = {}
    at: Py_ssize_t
    for at in order:
        start: Py_ssize_t = offsets[at]
        stop: Py_ssize_t = offsets[at + 1]
        turn: str = text[start : stop - 1]
        if not turn or turn.isspace():
            continue
        speaker = UNLABELLED if speakers[at] is None else speakers[at]
        turns: list[str] | None = texts.get(speaker)
        if turns is None:
            turns = texts[speaker] = []
            times[speaker] = []
        turns.append(turn)
        if by_word:
            times[speaker] += stretches[at]
        elif timed:
            times[speaker].append(stretches[at])
    return [Stream(speaker, "\n".join(texts[speaker]), times[speaker]) for speaker in texts]


def word_counts(transcript: Transcript) -> list[int]:
    """The number of written words in each turn."""
    text: str = transcript.text
    counts = []
    at: Py_ssize_t = 0
    stop: Py_ssize_t
    offsets = columns_of(transcript).offsets
    for stop in [*offsets[1:], len(text)] if offsets else []:
        count: Py_ssize_t = 0
        inside: cython.bint = False
        while at < stop:
            letter: Py_UCS4 = text[at]
            now: cython.bint = not letter.isspace()
            count += now > inside
            inside, at = now, at + 1
        counts.append(count)
    return counts


def word_offsets(text: str) -> Sequence[int]:
    """Where each written word begins."""
    offsets: Sequence[int] = word_edges(text)[:-1:2]
    return offsets


def for_each_word(values: Sequence[Any], counts: list[int]) -> list[Any]:
    """Repeat each turn's value for each of its words."""
    repeated: list[Any] = []
    for value, count in zip(values, counts, strict=True):
        repeated += [value] * count
    return repeated


def _word_stretches(transcript: Transcript, columns: SegmentColumns) -> list[Any]:
    """For each turn, its timed words, and the gaps between them that hold the others."""
    turns = zip(word_counts(transcript), columns.starts, columns.ends, strict=True)
    assert transcript.word_columns is not None
    starts: list[Any] = list(transcript.word_columns.starts)
    ends: list[Any] = list(transcript.word_columns.ends)
    found = []
    first: Py_ssize_t = 0
    at: Py_ssize_t
    since: Any
    until: Any
    for count, since, until in turns:
        stretches = []
        waiting: Py_ssize_t = 0
        for at in range(first, first + count):
            start, end = starts[at], ends[at]
            if start is not None:
                if waiting:
                    stretches.append((waiting, min(since, start), start))
                since, waiting = start, 0
                if end is not None and end >= start:
                    stretches.append((1, start, end))
                    since = end
                    continue
            waiting += 1
        if waiting:
            stretches.append((waiting, since, max(since, until)))
        found.append(stretches)
        first += count
    return found

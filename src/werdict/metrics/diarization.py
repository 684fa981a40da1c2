"""The diarization error rate, as NIST's md-eval defines it.

reference    A ━━━━━━━━━━━━━━━━━━━━
                             B ━━━━━━━━━━━━━━
hypothesis   1 ━━━━━━━━━━━━━━━━━ 2 ━━━━━━━━━━━━━━━
                               └ miss ┘       └ false alarm, if the region reaches it
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from itertools import product
from operator import add, itemgetter
from typing import NamedTuple

from werdict.metrics.assignment import best_pairs
from werdict.metrics.turns import columns_of
from werdict.transcript import Seconds, Transcript

Span = tuple[Seconds, Seconds]

_SAID, _HEARD, _REGION, _IGNORED, _COLLAR = range(5)


@dataclass(frozen=True)
class SpeakerTime:
    """Seconds of speech, in which two people at once count twice."""

    reference: Seconds = 0.0
    miss: Seconds = 0.0
    false_alarm: Seconds = 0.0
    confusion: Seconds = 0.0

    @property
    def rate(self) -> float | None:
        return self.share(self.miss + self.false_alarm + self.confusion)

    def share(self, seconds: Seconds) -> float | None:
        return seconds / self.reference if self.reference else None

    def __add__(self, other: SpeakerTime) -> SpeakerTime:
        return SpeakerTime(*map(add, astuple(self), astuple(other)))


class _Moment(NamedTuple):
    said: frozenset[int]
    heard: frozenset[int]
    in_collar: bool
    overlapped: bool


def speaker_time(
    reference: Transcript, hypothesis: Transcript, region: Sequence[Span] | None, collar: Seconds, skip_overlap: bool
) -> SpeakerTime:
    """Without a `region`, the reference's extent is scored. The mapping is chosen before anything is left out."""
    moments = _moments(reference, hypothesis, region, collar)
    rows, columns = (len(set(columns_of(side).speakers)) for side in (reference, hypothesis))
    shared = [[0.0] * columns for _ in range(rows)]
    for moment, seconds in moments.items():
        for row, column in product(moment.said, moment.heard):
            shared[row][column] += seconds
    partners = dict(best_pairs(shared))
    scored = miss = false_alarm = confusion = 0.0
    for (said, heard, in_collar, overlapped), seconds in moments.items():
        if not in_collar and not (skip_overlap and overlapped):
            paired = min(len(said), len(heard))
            scored += seconds * len(said)
            miss += seconds * (len(said) - paired)
            false_alarm += seconds * (len(heard) - paired)
            confusion += seconds * (paired - sum(partners.get(speaker) in heard for speaker in said))
    # Rounding removes what adding floats left behind, such as a sliver of speech between two collars.
    return SpeakerTime(*(round(seconds, 6) for seconds in (scored, miss, false_alarm, confusion)))


def overlap(reference: Transcript) -> tuple[Seconds, Seconds]:
    """The time in which several people speak, and the time in which anyone does."""
    moments = _moments(reference, Transcript(""), None, 0.0).items()
    return (
        sum(seconds for moment, seconds in moments if len(moment.said) > 1),
        sum(seconds for moment, seconds in moments if moment.said),
    )


def _turns(transcript: Transcript) -> Iterator[tuple[int, Seconds, Seconds]]:
    _, speakers, starts, ends = columns_of(transcript)
    numbers = {speaker: number for number, speaker in enumerate(dict.fromkeys(speakers))}
    for speaker, start, end in zip(speakers, starts, ends, strict=True):
        if start is not None and end is not None:
            yield numbers[speaker], start, end


def _moments(
    reference: Transcript, hypothesis: Transcript, region: Sequence[Span] | None, collar: Seconds
) -> dict[_Moment, Seconds]:
    """How long each state lasts within the region."""
    said = list(_turns(reference))
    if region is None:
        region = [(min(turn[1] for turn in said), max(turn[2] for turn in said))] if said else []
    layers = {
        _SAID: said,
        _HEARD: list(_turns(hypothesis)),
        _REGION: [(0, *span) for span in region],
        _IGNORED: [(0, *span) for span in reference.ignored],
        _COLLAR: [(0, edge - collar, edge + collar) for turn in said for edge in turn[1:]] if collar else [],
    }
    events = [(start, layer, who, 1) for layer, spans in layers.items() for who, start, _ in spans]
    events += [(end, layer, who, -1) for layer, spans in layers.items() for who, _, end in spans]
    events.sort(key=itemgetter(0))

    durations: dict[tuple[frozenset[int], frozenset[int], bool, bool], Seconds] = defaultdict(float)
    depth = [0] * len(layers)
    open_turns: list[Counter[int]] = [Counter(), Counter()]
    speaking: list[frozenset[int]] = [frozenset(), frozenset()]
    before = 0.0
    for time, layer, who, change in events:
        if time > before and depth[_REGION] and not depth[_IGNORED]:
            # As in md-eval, a speaker's own turns that overlap count once, and yet are overlap.
            durations[speaking[_SAID], speaking[_HEARD], depth[_COLLAR] > 0, depth[_SAID] > 1] += time - before
        before = time
        depth[layer] += change
        if layer <= _HEARD:
            open_turns[layer][who] += change
            speaking[layer] = speaking[layer] | {who} if open_turns[layer][who] else speaking[layer] - {who}
    return {_Moment(*state): seconds for state, seconds in durations.items()}

"""Which speaker and timing metrics an input allows, on which clips, and why not the others."""

from collections.abc import Callable, Sequence

from werdict.errors import examples, plural
from werdict.evaluation.speakers.options import ALL, TITLES
from werdict.metrics.identity import is_unknown
from werdict.metrics.turns import NO_TIMES, columns_of, has_starts, lack_of_times
from werdict.transcript import Seconds, Transcript

_OTHER_CLOCK: Seconds = 600.0
"""Two sides that lie further apart than this do not count from the same moment."""

MAX_SPEAKER_PAIRS = 250_000
"""Each speaker of a recording is tried against each speaker of the other side."""

_OF_WORDS = ("cpwer", "tcpwer", "wder", "misnamed")
_OF_SPEAKERS = (*_OF_WORDS, "der")
_OF_TIMES = ("tcpwer", "der")


class Plan:
    """`clips` has the positions to score for each metric.

    They depend on the references alone, so that systems compare: a system that cannot be scored on
    one of them loses the whole metric. A metric that is asked for by name is left out only if it must be.
    """

    def __init__(
        self, ids: Sequence[str], said: dict[int, Transcript], heard: dict[int, Transcript], chosen: Sequence[str]
    ) -> None:
        self._ids, self._said, self._heard = ids, said, heard
        self.named = [metric for metric in TITLES if metric in chosen]
        self.clips = {metric: list(said) for metric in TITLES if metric in chosen or ALL in chosen}
        self.notes: list[str] = []
        self._check_reference_speakers()
        self._check_hypothesis_speakers()
        self._check_number_of_speakers()
        self._check_reference_times()
        self._check_hypothesis_times()
        self._narrow(["timing"], lambda at: has_starts(said[at]) and has_starts(heard[at]))
        if self.clips.get("timing") == []:
            self.leave_out(["timing"], "it needs times on both sides", quietly=True)

    def leave_out(self, metrics: Sequence[str], why: str, *, quietly: bool = False) -> None:
        """`quietly` is for what nobody would expect of this input, unless they asked for it."""
        dropped = [metric for metric in metrics if self.clips.pop(metric, None) is not None]
        if told := [metric for metric in dropped if metric in self.named or not quietly]:
            self.notes.append(f"{_listed(told)} {'is' if len(told) == 1 else 'are'} left out: {why}.")

    def _check_reference_speakers(self) -> None:
        said, why = self._said, "the reference has no speakers"
        if not (labelled := {at for at in self._positions(_OF_SPEAKERS) if _has_labels(said[at])}):
            self.leave_out(_OF_SPEAKERS, why, quietly=True)
        # A silent clip needs no speakers.
        self._narrow(_OF_SPEAKERS, lambda at: at in labelled or not said[at].text.strip(), why)
        if not any(said[at].text.strip() for at in labelled):
            self.leave_out(_OF_WORDS, "the reference has no words", quietly=True)

    def _check_hypothesis_speakers(self) -> None:
        said, heard = self._said, self._heard
        if not (voiced := [at for at in self._positions(_OF_SPEAKERS) if columns_of(heard[at]).offsets]):
            return
        if not (worded := any(heard[at].text.strip() for at in voiced)):
            self.leave_out(_OF_WORDS, "the hypothesis has no words", quietly=True)
        merged = [at for at in voiced if not _has_several(heard[at]) and len(said[at].speakers) > 1]
        # A diarizer did try, and so did a system that tells speakers apart elsewhere. Their failures count.
        if not worded or any(_has_several(heard[at]) for at in voiced):
            if merged:
                self.notes.append(f"All the voices are under one label in {self._some(merged)}.")
        elif merged:
            if "misnamed" not in self.named:
                self.clips.pop("misnamed", None)
            why = "the hypothesis did not try to tell speakers apart, and puts its voices under one label or none"
            self._advise_against(_OF_SPEAKERS, why)
        elif not any(_has_labels(heard[at]) for at in voiced):
            self.leave_out(_OF_SPEAKERS, "the hypothesis has no speakers", quietly=True)

    def _check_number_of_speakers(self) -> None:
        for at in self._positions(_OF_SPEAKERS):
            said, heard = len(self._said[at].speakers), len(self._heard[at].speakers)
            if said * heard > MAX_SPEAKER_PAIRS:
                self.leave_out(
                    _OF_SPEAKERS,
                    f"{said:,} speakers against {heard:,} in {self._some([at])} are past the limit of "
                    f"{MAX_SPEAKER_PAIRS:,} pairs; check what is read as the speaker",
                )
                return

    def _check_reference_times(self) -> None:
        if not (clips := self._positions(_OF_TIMES)):
            return
        lacks = {at: lack for at in clips if (lack := lack_of_times(self._said[at]))}
        if len(lacks) == len(clips):
            lack = lacks[clips[0]]
            self.leave_out(_OF_TIMES, f"the reference {lack}", quietly=lack == NO_TIMES)
            return
        self._narrow(_OF_TIMES, lambda at: at not in lacks, "the reference lacks times")

    def _check_hypothesis_times(self) -> None:
        timed = self._positions(_OF_TIMES)
        if lacks := {at: lack for at in timed if (lack := lack_of_times(self._heard[at]))}:
            where = f" ({self._some(list(lacks))})" if len(lacks) < len(timed) else ""
            self.leave_out(_OF_TIMES, f"the hypothesis {next(iter(lacks.values()))}{where}")
        elif apart := [at for at in timed if _distance(self._said[at], self._heard[at]) > _OTHER_CLOCK]:
            why = f"the two sides use different clocks, such as the time of day, in {self._some(apart)}"
            self._advise_against(_OF_TIMES, why)

    def _advise_against(self, metrics: Sequence[str], why: str) -> None:
        if forced := [metric for metric in metrics if metric in self.named and metric in self.clips]:
            self.notes.append(f"{_listed(forced)} will mislead: {why}.")
        self.leave_out([metric for metric in metrics if metric not in forced], why)

    def _narrow(self, metrics: Sequence[str], keep: Callable[[int], bool], why: str = "") -> None:
        if present := [metric for metric in metrics if metric in self.clips]:
            kept = list(filter(keep, self.clips[present[0]]))
            if why and len(kept) < (before := len(self.clips[present[0]])):
                others = sorted(set(self.clips[present[0]]).difference(kept))
                self.notes.append(
                    f"Only {len(kept):,} of {plural(before, 'clip')} count in {_listed(present)}: "
                    f"{why} in {self._some(others)}."
                )
            self.clips |= dict.fromkeys(present, kept)

    def _positions(self, metrics: Sequence[str]) -> list[int]:
        return next((self.clips[metric] for metric in metrics if metric in self.clips), [])

    def _some(self, positions: Sequence[int]) -> str:
        return examples([self._ids[at] for at in positions], 3)


def _has_labels(transcript: Transcript) -> bool:
    return not all(map(is_unknown, map(str, transcript.speakers)))


def _has_several(transcript: Transcript) -> bool:
    return len(transcript.speakers) > 1 and _has_labels(transcript)


def _distance(one: Transcript, other: Transcript) -> Seconds:
    """How far apart two timed transcripts lie. It is negative where they overlap."""
    sides = [columns_of(one), columns_of(other)]
    if not all(side.starts for side in sides):
        return 0.0
    return max(min(side.starts) for side in sides) - min(max(side.ends) for side in sides)  # type: ignore


def _listed(metrics: Sequence[str]) -> str:
    *first, last = [{"misnamed": "the misnamed share", "timing": "timing"}.get(name, TITLES[name]) for name in metrics]
    return f"{', '.join(first)} and {last}" if first else last

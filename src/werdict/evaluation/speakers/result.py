"""What the speaker and timing metrics found for one system."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from werdict.counts import Counts
from werdict.evaluation.speakers.options import SpeakerOptions
from werdict.metrics.attribution import Attribution, Passage, in_order_of_weight
from werdict.metrics.diarization import SpeakerTime
from werdict.metrics.identity import Verdict
from werdict.metrics.permutation import SpeakerCounts, total
from werdict.metrics.timing import Timing


class Share(NamedTuple):
    wrong: int
    words: int

    @property
    def rate(self) -> float | None:
        return self.wrong / self.words if self.words else None

    def to_dict(self) -> dict[str, Any]:
        return {"rate": self.rate, **self._asdict()}


@dataclass
class Recording:
    """One clip's scores. Those that were not computed are `None`."""

    cpwer: list[SpeakerCounts] | None = None
    tcpwer: list[SpeakerCounts] | None = None
    attribution: Attribution | None = None
    recognition: int | None = None
    """The errors of cpWER that the right speakers would not remove."""
    der: SpeakerTime | None = None


class Overlap(NamedTuple):
    share: float
    """Of the reference's speech, by time."""
    by_start: bool
    """Whether both sides list their turns by start time."""


@dataclass
class SpeakerResult:
    """The pooled scores. `recordings` is by the clip's position."""

    options: SpeakerOptions
    metrics: Sequence[str] = ()
    """Those that the input allowed."""
    recordings: dict[int, Recording] = field(default_factory=dict)
    timing: Timing | None = None
    overlap: Overlap | None = None
    notes: list[str] = field(default_factory=list)
    """Why a metric is left out, or needs care."""

    @cached_property
    def cpwer(self) -> Counts | None:
        return sum(map(total, self._each("cpwer")), Counts()) if "cpwer" in self.metrics else None

    @cached_property
    def tcpwer(self) -> Counts | None:
        return sum(map(total, self._each("tcpwer")), Counts()) if "tcpwer" in self.metrics else None

    @cached_property
    def wder(self) -> Share | None:
        found = self._each("attribution")
        share = Share(sum(clip.wrong for clip in found), sum(clip.words for clip in found))
        return share if "wder" in self.metrics else None

    @cached_property
    def verdicts(self) -> Counter[Verdict]:
        return sum((clip.verdicts for clip in self._each("attribution")), Counter())

    @property
    def misnamed(self) -> Share | None:
        return Share(self.verdicts[Verdict.WRONG], self.verdicts.total()) if "misnamed" in self.metrics else None

    @cached_property
    def confused_names(self) -> list[tuple[tuple[str, str], int]]:
        """The right name and the wrong one, with their words, commonest first."""
        counted: Counter[tuple[str, str]] = Counter()
        for clip in self._each("attribution"):
            counted.update(clip.confused_names)
        return counted.most_common()

    @cached_property
    def der(self) -> SpeakerTime | None:
        return sum(self._each("der"), SpeakerTime()) if "der" in self.metrics else None

    @property
    def split(self) -> tuple[int, int] | None:
        """The errors of cpWER that recognition cost, and those that attribution cost."""
        if self.cpwer is None or not (found := self._each("recognition")):
            return None
        return sum(found), self.cpwer.errors - sum(found)

    @cached_property
    def passages(self) -> list[Passage]:
        return in_order_of_weight(passage for clip in self._each("attribution") for passage in clip.passages)

    def rates(self) -> dict[str, float | None]:
        return {metric: getattr(self, metric).rate for metric in self.metrics}

    def to_dict(self, ids: Sequence[str]) -> dict[str, Any]:
        """The keys that a system's entry gains."""
        speakers = self._speakers(ids) if set(self.metrics) - {"timing"} else None
        timing = None
        if self.timing is not None:
            faults = [{"clip": ids[at], **fault._asdict()} for at, fault in self.timing.faults.items()]
            timing = {"rate": self.timing.rate, **asdict(self.timing), "faults": faults}
        return {"speakers": speakers, "timing": timing, "speaker_notes": list(self.notes)}

    def clip_dict(self, position: int) -> dict[str, Any] | None:
        if (clip := self.recordings.get(position)) is None:
            return None
        alone = SpeakerResult(self.options, self.metrics, {position: clip})
        scores = alone._scores()
        for metric in ("cpwer", "tcpwer", "der"):
            scores[metric] = scores[metric] if getattr(clip, metric) is not None else None
        return scores | {"mapping": _mapping(clip.cpwer), "tcpwer_mapping": _mapping(clip.tcpwer)}

    def unmatched(self) -> tuple[list[tuple[int, str]], list[tuple[int, str]]]:
        """The missed speakers and the extra ones, each with its clip's position."""
        rows = [(at, row) for at, clip in self.recordings.items() for row in clip.cpwer or clip.tcpwer or ()]
        return (
            [(at, row.reference) for at, row in rows if row.hypothesis is None and row.reference is not None],
            [(at, row.hypothesis) for at, row in rows if row.reference is None and row.hypothesis is not None],
        )

    def _each(self, score: str) -> list[Any]:
        return [found for clip in self.recordings.values() if (found := getattr(clip, score)) is not None]

    def _scores(self) -> dict[str, Any]:
        scores = {metric: getattr(self, metric) for metric in ("cpwer", "tcpwer", "wder", "misnamed")}
        der = self.der and {"rate": self.der.rate, **{key: round(value, 6) for key, value in asdict(self.der).items()}}
        return {metric: score and score.to_dict() for metric, score in scores.items()} | {"der": der}

    def _speakers(self, ids: Sequence[str]) -> dict[str, Any]:
        scores, options = self._scores(), self.options
        if scores["misnamed"]:
            scores["misnamed"]["unnamed"] = self.verdicts[Verdict.UNNAMED]
        if scores["der"]:
            scores["der"] |= {"collar": options.der_collar, "skip_overlap": options.skip_overlap}
        missed, extra = ([{"clip": ids[at], "speaker": name} for at, name in side] for side in self.unmatched())
        return scores | {
            "collar": options.collar if self.tcpwer else None,
            "split": self.split and dict(zip(("recognition", "attribution"), self.split, strict=True)),
            "missed": missed,
            "extra": extra,
            "overlap": self.overlap and self.overlap.share,
            "passages": [{"clip": ids[passage.position], **passage._asdict()} for passage in self.passages],
        }


def _mapping(speakers: list[SpeakerCounts] | None) -> list[dict[str, Any]] | None:
    return None if speakers is None else [row._asdict() | {"words": row.words.to_dict()} for row in speakers]

"""What an evaluation found."""

import json
import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from werdict.counts import Counts
from werdict.errors import plural
from werdict.evaluation.references import References
from werdict.evaluation.sides import unpaired_notices
from werdict.evaluation.speakers.options import TITLES
from werdict.evaluation.verdict import wording
from werdict.evaluation.verdict.findings import (
    Blocks,
    Comparison,
    Condition,
    Coverage,
    Interval,
    Score,
    Unit,
    listed,
    macro_average,
)
from werdict.metrics.clips import ClipCounts
from werdict.metrics.confusions import Confusions
from werdict.metrics.stretches import Stretches

if TYPE_CHECKING:
    from werdict.evaluation.markup import Markup
    from werdict.evaluation.speakers.result import SpeakerResult
    from werdict.metrics.display import Display
    from werdict.metrics.doubts import Doubt
    from werdict.metrics.facts.result import Facts
    from werdict.metrics.passages import Passages
    from werdict.metrics.terms import Terms

SCHEMA = 1

_FURTHER_RATES = "facts amount number date name negation terms listed_wer unlisted_wer ter per case".split()
RATES = ("wer", "cer", "mer", "wil", "wip", "ser", *_FURTHER_RATES, *TITLES)
RATE_NAMES: Mapping[Unit, str] = {"words": "WER", "characters": "CER", "mixed": "mixed units"}

_SCORE_COLUMNS = frozenset(
    [*RATES, *Counts().to_dict(), "system", "clip", "missing", "block", "signature", "references"]
)
_NO_CLIPS = '\n      "clips": []'


class Gate(NamedTuple):
    """How one system fared at one gate. `metric` is a rate's name, `baseline`, or `unevaluated` for them all."""

    system: str
    metric: str
    passed: bool
    reason: str

    def __bool__(self) -> bool:
        """So that `all(gates)` means that all passed."""
        return self.passed


@dataclass(frozen=True)
class SystemResult:
    """One system's scores. A metric that was not computed is `None`."""

    name: str
    clip_words: ClipCounts
    clip_characters: ClipCounts | None
    confusions: Confusions | None
    missing: list[str]
    """Clips with no hypothesis, which count as deleted."""
    extra: list[str]
    """Clips with no reference, which are not scored."""
    speakers: "SpeakerResult | None" = None
    facts: "Facts | None" = None
    terms: "Terms | None" = None
    passages: "Passages | None" = None
    display: "Display | None" = None
    stretches: Stretches = field(default_factory=dict)
    """The errors in each 500 words of the long clips."""
    interval: Interval | None = None
    """The 95% interval of the WER."""
    conditions: Mapping[str, Mapping[str, Score]] = field(default_factory=dict)
    """By column, and then by value."""
    worst: Sequence[int] = ()
    """The positions of the clips with the highest WER."""

    @property
    def words(self) -> Counts:
        return self.clip_words.total

    @property
    def characters(self) -> Counts | None:
        return None if self.clip_characters is None else self.clip_characters.total

    def rates(self) -> dict[str, float | None]:
        """Every corpus rate, by the name of its metric."""
        parts = self.facts, self.terms, self.display, self.speakers
        return {
            "wer": self.words.rate,
            "cer": None if self.characters is None else self.characters.rate,
            "mer": self.words.mer,
            "wil": self.words.wil,
            "wip": self.words.wip,
            "ser": self.clip_words.sentence_error_rate,
            **dict.fromkeys([*_FURTHER_RATES, *TITLES]),
            **{name: rate for part in parts if part for name, rate in part.rates().items()},
        }


@dataclass(frozen=True, repr=False)
class Evaluation:
    """Several systems scored against the same references, under one set of rules."""

    signature: str
    metrics: tuple[str, ...]
    ids: list[str]
    systems: list[SystemResult]
    references: References = field(compare=False)
    unit: Unit
    coverage: Coverage
    blocks: Blocks
    conditions: Mapping[str, Condition] = field(default_factory=dict)
    comparisons: Sequence[Comparison] = ()
    doubts: "Sequence[Doubt] | None" = None
    """Where three or more systems all agree against the reference."""
    gates: Sequence[Gate] = ()
    notes: Sequence[str] = ()
    """What was noticed in the metadata and the languages."""
    has_text: bool = True
    markup: "Markup | None" = field(default=None, compare=False)

    def __getitem__(self, name: str) -> SystemResult:
        return {system.name: system for system in self.systems}[name]

    def __repr__(self) -> str:
        rates = ", ".join(f"{system.name!r}: {system.words.errors}/{system.words.reference}" for system in self.systems)
        return f"<Evaluation of {plural(len(self.ids), 'clip')}, word errors {{{rates}}}, {self.signature}>"

    @property
    def fingerprint(self) -> str:
        """A hash of the references."""
        return self.references.fingerprint

    @property
    def rate_name(self) -> str:
        return rate_name(self.unit)

    @property
    def rate_title(self) -> str:
        return self.rate_name[0].upper() + self.rate_name[1:]

    @property
    def verdict(self) -> str | None:
        """One sentence on which system is better. `None` with one system, or no reference words."""
        return wording.verdict(self)

    @property
    def cautions(self) -> list[str]:
        """What could make the scores or the verdict mislead."""
        return list(wording.cautions(self))

    @property
    def notices(self) -> list[str]:
        """What the reader of these scores should know about unpaired clips and the metadata."""
        unpaired = (unpaired_notices(each.name, each.missing, each.extra, len(self.ids)) for each in self.systems)
        return [*(notice for notices in unpaired for notice in notices), *self.notes]

    def compare(self, a: str, b: str) -> Comparison:
        """The comparison of two systems, from the side of `a`."""
        pair = {(pair.a, pair.b): pair for pair in self.comparisons}
        return pair[b, a].turned() if (b, a) in pair else pair[a, b]

    def hashes(self) -> Iterator[str]:
        return self.references.hashes()

    def conditions_of(self, position: int) -> dict[str, str]:
        return {column: each.values[each.of_clips[position]] for column, each in self.conditions.items()}

    def without_text(self) -> "Evaluation":
        """A copy that shows no transcript text, term or speaker's name. It still serves as a baseline."""
        from werdict.evaluation.redaction import without_text

        return without_text(self)

    def records(self) -> list[dict[str, Any]]:
        """A flat row for each system and clip, ready for `pandas.DataFrame` or `polars.DataFrame`."""
        return records(self.systems, self.clip_dicts)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the result JSON, all at once. It replaces only an earlier result."""
        from werdict.formats.storage import refuse_other_kind, write_atomically

        refuse_other_kind(os.fspath(path), '"schema"', "a saved result")
        write_atomically(os.fspath(path), self.json_lines())

    def to_dict(self, *, clips: bool = True) -> dict[str, Any]:
        """The result JSON. With `clips=False`, each system's list of clips is left empty."""
        references = {"fingerprint": self.fingerprint, "clips": len(self.ids), "unit": self.unit}
        return {
            "schema": SCHEMA,
            "signature": self.signature,
            "references": references | self.coverage._asdict(),
            "verdict": self.verdict,
            "cautions": self.cautions,
            "gates": [gate._asdict() for gate in self.gates],
            "has_text": self.has_text,
            "blocks": self.blocks.to_dict(),
            "conditions": {column: condition.to_dict() for column, condition in self.conditions.items()},
            "systems": [self._system_dict(system, clips) for system in self.systems],
            "comparisons": [pair.to_dict() for pair in self.comparisons],
            "doubts": None if self.doubts is None else [doubt._asdict() for doubt in self.doubts],
        }

    def json_lines(self) -> Iterator[str]:
        """The result JSON, indented, with each clip on one line. A million clips need little memory."""
        *heads, tail = json.dumps(self.to_dict(clips=False), indent=2).split(_NO_CLIPS)
        opening = ""
        for head, system in zip(heads, self.systems, strict=True):
            yield opening + head + _NO_CLIPS[:-1]
            for index, clip in enumerate(self.clip_dicts(system), 1):
                yield f"        {json.dumps(clip)}{',' if index < len(self.ids) else ''}"
            opening = "      ]"
        yield opening + tail

    def clip_dicts(self, system: SystemResult) -> Iterator[dict[str, Any]]:
        """A system's entry for each clip."""
        rows = zip(self.ids, system.clip_words, self.hashes(), self.blocks.of_clips, strict=True)
        for index, (clip, words, digest, block) in enumerate(rows):
            entry = {"id": clip, "words": words.to_dict(), "hash": digest, "block": block}
            if self.conditions:
                entry["conditions"] = self.conditions_of(index)
            if index in system.stretches:
                entry["stretches"] = list(system.stretches[index])
            if system.clip_characters is not None:
                entry["characters"] = system.clip_characters[index].to_dict()
            if system.speakers and (speakers := system.speakers.clip_dict(index)):
                entry["speakers"] = speakers
            yield entry

    def _system_dict(self, system: SystemResult, clips: bool) -> dict[str, Any]:
        rates = system.rates()
        return {
            "name": system.name,
            "words": system.words.to_dict(),
            "interval": listed(system.interval),
            "rates": rates,
            "characters": None if system.characters is None else system.characters.to_dict(),
            "display": system.display and system.display.to_dict(),
            **{metric: rates[metric] for metric in ("mer", "wil", "wip", "ser")},
            "missing": list(system.missing),
            "extra": list(system.extra),
            "silence": asdict(system.clip_words.silence),
            "confusions": None if system.confusions is None else system.confusions.to_dict(),
            "facts": system.facts and system.facts.to_dict(),
            "terms": system.terms and system.terms.to_dict(),
            "passages": system.passages and system.passages.to_dict(),
            "speakers": None,
            "timing": None,
            "speaker_notes": [],
            "conditions": {
                column: {value: score.to_dict() for value, score in groups.items()}
                for column, groups in system.conditions.items()
            },
            "macro_average": {column: macro_average(groups) for column, groups in system.conditions.items()},
            "worst": [self.ids[at] for at in system.worst],
            "clips": list(self.clip_dicts(system)) if clips else [],
        } | (system.speakers.to_dict(self.ids) if system.speakers else {})


def rate_name(unit: Unit) -> str:
    """A pool of words and characters is no WER."""
    return "error rate" if unit == "mixed" else "WER"


def records(systems: Sequence[Any], clips_of: Callable[[Any], Iterable[Mapping[str, Any]]]) -> list[dict[str, Any]]:
    """The clips' entries in the JSON, made flat. The systems are those of an evaluation or of a saved result."""
    missing = {system.name: set(system.missing) for system in systems}
    return [_record(system.name, clip, missing[system.name]) for system in systems for clip in clips_of(system)]


def _record(system: str, clip: Mapping[str, Any], missing: Container[str]) -> dict[str, Any]:
    counts = dict(clip["words"])
    record = {"system": system, "clip": clip["id"], "wer": counts.pop("rate"), **counts}
    record |= {"missing": clip["id"] in missing, "block": clip["block"]}
    if "characters" in clip:
        record["cer"] = clip["characters"]["rate"]
    scores = clip.get("speakers", {})
    record |= {metric: scores[metric] and scores[metric]["rate"] for metric in TITLES if metric in scores}
    return record | condition_cells(clip.get("conditions", {}))


def condition_cells(values: Mapping[str, str]) -> dict[str, str]:
    """Under their columns' names, with `by_` before a name that a score has."""
    return {f"by_{column}" if column in _SCORE_COLUMNS else column: value for column, value in values.items()}

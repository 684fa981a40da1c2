"""What an evaluation found."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from werdict.counts import Counts
from werdict.errors import plural
from werdict.evaluation.sides import unpaired_notices
from werdict.evaluation.speaker_options import TITLES
from werdict.metrics.clips import ClipCounts
from werdict.metrics.confusions import Confusions

if TYPE_CHECKING:
    from werdict.evaluation.speaker_result import SpeakerResult
    from werdict.metrics.display import Display
    from werdict.metrics.facts.result import Facts
    from werdict.metrics.passages import Passages
    from werdict.metrics.terms import Terms

SCHEMA = 1

_FURTHER_RATES = "facts amount number date name negation terms listed_wer unlisted_wer ter per case".split()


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

    def __getitem__(self, name: str) -> SystemResult:
        return {system.name: system for system in self.systems}[name]

    def __repr__(self) -> str:
        rates = ", ".join(f"{system.name!r}: {system.words.errors}/{system.words.reference}" for system in self.systems)
        return f"<Evaluation of {plural(len(self.ids), 'clip')}, word errors {{{rates}}}, {self.signature}>"

    @property
    def notices(self) -> list[str]:
        """What the reader of these scores should know about unpaired clips."""
        return [
            notice
            for system in self.systems
            for notice in unpaired_notices(system.name, system.missing, system.extra, len(self.ids))
        ]

    def to_dict(self, *, clips: bool = True) -> dict[str, Any]:
        """The result JSON. With `clips=False`, each system's list of clips is left empty."""
        return {
            "schema": SCHEMA,
            "signature": self.signature,
            "systems": [self._system_dict(system, clips) for system in self.systems],
            "comparisons": [],
        }

    def clip_dicts(self, system: SystemResult) -> Iterator[dict[str, Any]]:
        """A system's entry for each clip."""
        for index, (clip, words) in enumerate(zip(self.ids, system.clip_words, strict=True)):
            entry = {"id": clip, "words": words.to_dict()}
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
            "interval": None,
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
            "conditions": {},
            "clips": list(self.clip_dicts(system)) if clips else [],
        } | (system.speakers.to_dict(self.ids) if system.speakers else {})

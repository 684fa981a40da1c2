"""A result that was saved as JSON, loaded back."""

import json
import os
from array import array
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from werdict.counts import Counts
from werdict.evaluation.result import SCHEMA, rate_name, records
from werdict.evaluation.verdict.findings import Blocks, Comparison, Condition, Interval, Score
from werdict.formats.options import ReadOptions
from werdict.formats.source import Source
from werdict.formats.storage import parse_json
from werdict.metrics.clips import ClipCounts
from werdict.metrics.stretches import Stretches, lengths

_TALLIES = ("hits", "substitutions", "deletions", "insertions")
_WHAT = "a saved result (werdict score --format json)"


@dataclass(frozen=True, repr=False)
class SavedSystem:
    """One system's saved scores. `data` is its JSON, without the clips."""

    name: str
    clip_words: ClipCounts
    stretches: Stretches
    interval: Interval | None
    conditions: Mapping[str, Mapping[str, Score]]
    missing: Sequence[str]
    data: Mapping[str, Any]

    @property
    def words(self) -> Counts:
        return self.clip_words.total

    def rates(self) -> dict[str, float | None]:
        return dict(self.data["rates"])


class SavedResult:
    """Answers to the same names as an `Evaluation` for its scores. All else is in `to_dict()`."""

    def __init__(self, data: dict[str, Any], name: str) -> None:
        self.name = name
        self._data = {**data, "systems": []}
        self._rests = {system["name"]: [clip.rest for clip in system["clips"]] for system in data["systems"]}
        self.signature: str = _typed(data["signature"], str)
        self.fingerprint: str = _typed(data["references"]["fingerprint"], str)
        self.rate_name = rate_name(data["references"]["unit"])
        self.verdict: str | None = data["verdict"]
        self.cautions: list[str] = data["cautions"]
        clips: list[_Clip] = data["systems"][0]["clips"]
        self._hashes = "\n".join([clip.hash for clip in clips])
        self.ids = [_typed(clip.id, str) for clip in clips]
        if len(set(self.ids)) < len(self.ids) or len(self._rests) < len(data["systems"]):
            raise ValueError("an ID or a system's name is repeated")
        if not all(clip.hash.isalnum() for clip in clips):
            raise ValueError("a clip has no hash")
        blocks = data["blocks"]
        self.blocks = Blocks(blocks["kind"], blocks["column"], blocks["count"], array("i", [c.block for c in clips]))
        self.conditions = {column: _condition(column, groups, clips) for column, groups in data["conditions"].items()}
        self.comparisons = list(map(_comparison, data["comparisons"]))
        self.systems = [self._system(system) for system in data["systems"]]

    def __getitem__(self, name: str) -> SavedSystem:
        return {system.name: system for system in self.systems}[name]

    def __repr__(self) -> str:
        return f"<SavedResult {self.name} of {', '.join(self._rests)}, {self.signature}>"

    def hashes(self) -> Iterator[str]:
        return iter(self._hashes.split())

    def clip_dicts(self, system: SavedSystem) -> Iterator[dict[str, Any]]:
        columns = self.ids, system.clip_words, self.hashes(), self.blocks.of_clips, self._rests[system.name]
        for clip, words, digest, block, rest in zip(*columns, strict=True):
            yield {"id": clip, "words": words.to_dict(), "hash": digest, "block": block, **deepcopy(rest)}

    def records(self) -> list[dict[str, Any]]:
        """As `Evaluation.records`."""
        return records(self.systems, self.clip_dicts)

    def to_dict(self) -> dict[str, Any]:
        """The JSON as it was saved."""
        systems = [{**deepcopy(each.data), "clips": list(self.clip_dicts(each))} for each in self.systems]
        return {**deepcopy(self._data), "systems": systems}

    def _system(self, data: dict[str, Any]) -> SavedSystem:
        name, clips = _typed(data["name"], str), data["clips"]
        words = ClipCounts(array("i", (getattr(clip.words, field) for clip in clips for field in _TALLIES)))
        stretches = {
            at: array("i", clip.rest["stretches"]) for at, clip in enumerate(clips) if "stretches" in clip.rest
        }
        if [clip.id for clip in clips] != self.ids or words.total.to_dict() != data["words"]:
            raise ValueError(f"the clips of {name} do not add up to its total")
        if any(len(errors) != len(lengths(words[at].reference)) for at, errors in stretches.items()):
            raise ValueError(f"the stretches of {name} do not match its clips")
        for rate in data["rates"].values():
            _typed(rate, int | float | None)
        conditions = {
            column: {value: Score(_counts(each["words"]), _interval(each["interval"])) for value, each in by.items()}
            for column, by in data["conditions"].items()
        }
        missing = [_typed(clip, str) for clip in data["missing"]]
        rest = {**data, "clips": []}
        return SavedSystem(name, words, stretches, _interval(data["interval"]), conditions, missing, rest)


def load_result(path: str | os.PathLike[str]) -> SavedResult:
    """Load what `werdict score --format json` or `Evaluation.save` wrote. Raises `InputError` for anything else."""
    source = Source.open(os.fspath(path), ReadOptions())
    text = source.text
    source.release()
    data = parse_json(source, _WHAT, text, hook=_Compactor())
    del text
    if not isinstance(data, dict) or "schema" not in data or "systems" not in data:
        raise source.error(f"this is not {_WHAT}")
    if not isinstance(data["schema"], int):
        raise source.error(f"this result was rewritten: its schema is {data['schema']!r:.20}, not a whole number")
    if data["schema"] > SCHEMA:
        raise source.error(f"this result has schema {data['schema']}, from a later release; upgrade werdict")
    try:
        return SavedResult(data, source.name)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as problem:
        causes = {KeyError: f"it lacks {problem}", ValueError: str(problem)}
        cause = causes.get(type(problem), "a part is missing or of the wrong kind")
        raise source.error(f"this result is damaged: {cause}; score again and save it") from None


def result_schema() -> dict[str, Any]:
    """The JSON Schema of a result."""
    schema: dict[str, Any] = json.loads(files("werdict").joinpath("result.schema.json").read_text(encoding="utf-8"))
    return schema


@dataclass(frozen=True, slots=True)
class _Clip:
    id: str
    words: Counts
    hash: str
    block: int
    rest: Mapping[str, Any]


class _Compactor:
    """Makes each clip small as it is parsed, and shares what repeats, so that a million of them fit in memory."""

    def __init__(self) -> None:
        self._counts: dict[Counts, Counts] = {}
        self._rests: dict[str, dict[str, Any]] = {}

    def __call__(self, data: dict[str, Any]) -> Any:
        if not (isinstance(data.get("hash"), str) and "id" in data and "block" in data):
            return data
        try:
            words = _counts(data.pop("words"))
        except (KeyError, TypeError):
            return data
        clip, digest, block = data.pop("id"), data.pop("hash"), data.pop("block")
        return _Clip(
            clip, self._counts.setdefault(words, words), digest, block, self._rests.setdefault(str(data), data)
        )


def _counts(data: Mapping[str, Any]) -> Counts:
    tallies = [data[field] for field in _TALLIES]
    if set(map(type, tallies)) != {int} or min(tallies) < 0:
        raise TypeError
    return Counts(*tallies)


def _interval(ends: Sequence[float] | None) -> Interval | None:
    return None if ends is None else (float(ends[0]), float(ends[1]))


def _condition(column: str, groups: Mapping[str, Any], clips: Sequence[_Clip]) -> Condition:
    numbers = {value: at for at, value in enumerate(groups)}
    of_clips = array("i", (numbers[clip.rest["conditions"][column]] for clip in clips))
    if len(set(of_clips)) < len(groups):
        raise ValueError(f"a group of {column} has no clips")
    sizes, units = ([group[field] for group in groups.values()] for field in ("clips", "unit"))
    return Condition(list(groups), of_clips, sizes, units)


def _comparison(data: Mapping[str, Any]) -> Comparison:
    wins = data["wins"]["a"], data["wins"]["b"], data["wins"]["ties"]
    found = Comparison(*(data[field] for field in Comparison._fields))
    return found._replace(interval=_interval(data["interval"]), wins=wins)


def _typed(value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError
    return value

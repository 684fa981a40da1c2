"""Takes what callers pass as a side, and pairs it with the other."""

import os
import warnings
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any

from werdict.errors import InputError, examples, plural
from werdict.transcript import Transcript

Clip = str | Transcript
Side = Clip | Iterable[Clip] | Mapping[Any, Clip]
"""One clip, clips paired by position, or clips by ID. A string is always text, never a path."""


@dataclass
class Pairs:
    """Texts in the references' order. `missing` clips have an empty hypothesis; `extra` ones are left out."""

    references: tuple[str, ...]
    hypotheses: tuple[str, ...]
    clips: tuple[Clip, ...]
    """The hypotheses as they were given, with any speakers and times."""
    missing: list[str] = field(default_factory=list)
    extra: list[str] = field(default_factory=list)


class Clips:
    """One side, read once and checked. `ids` is `None` for clips that pair by position."""

    def __init__(self, side: Side, role: str) -> None:
        self.side, self.role = side, role
        self.ids: list[str] | None = None
        if isinstance(side, str | Transcript):
            self.clips: tuple[Clip, ...] = (side,)
        elif isinstance(side, Mapping):
            self.ids, self.clips = list(map(str, side)), tuple(side.values())
            if len(set(self.ids)) < len(self.ids):
                repeated = [str(key) for key in side if not isinstance(key, str) and str(key) in side]
                raise InputError(f"{role} repeats the IDs {examples(repeated)}")
        else:
            self.clips = _in_order(side, role)
        self.texts: tuple[str, ...] = self.clips  # type: ignore[assignment]
        if not all(issubclass(kind, str) for kind in set(map(type, self.clips))):
            self.texts = tuple(map(self._text, self.clips, self.ids or range(len(self.clips))))

    def pair(self, hypotheses: Side, role: str) -> Pairs:
        """Pair these references with a system's clips."""
        if isinstance(self.side, Mapping) and isinstance(hypotheses, Mapping) and type(hypotheses) is not dict:
            from werdict.evaluation.inputs.pairing import match_ids

            hypotheses = match_ids(self.side, hypotheses)
        other = Clips(hypotheses, role)
        if self.ids is not None and other.ids is not None:
            return self._pair_by_id(self.ids, other.ids, other)
        said, heard = len(self.texts), len(other.texts)
        if (self.ids is None) != (other.ids is None) and not said == heard == 1:
            raise InputError(f"only one of {self.role} and {role} has IDs; give two mappings, or two lists")
        if _are_reordered(self.side, hypotheses):
            raise InputError(
                f"{self.role} and {role} have the same index in another order, and columns pair by position; "
                "pass each one's .to_dict() to pair them by index, or its .tolist() to pair them as they stand"
            )
        if said != heard:
            raise InputError(
                f"{self.role} has {plural(said, 'clip')} and {role} has {heard:,}, so position "
                f"{min(said, heard)} has no partner; give an empty string for a clip with no words"
            )
        return Pairs(self.texts, other.texts, other.clips)

    def _pair_by_id(self, ids: list[str], other_ids: list[str], other: "Clips") -> Pairs:
        if ids == other_ids:
            return Pairs(self.texts, other.texts, other.clips)
        heard = dict(zip(other_ids, other.clips, strict=True))
        missing = [clip for clip in ids if clip not in heard]
        if ids and len(missing) == len(ids):
            raise InputError(
                f"{self.role} and {other.role} have no ID in common: the first has {examples(ids, 3)}, "
                f"the second {examples(list(heard), 3) or 'none'}"
            )
        known = set(ids) if len(heard) > len(ids) - len(missing) else heard
        extra = [clip for clip in heard if clip not in known]
        clips = tuple(map(heard.get, ids, repeat("")))
        return Pairs(self.texts, Clips(clips, other.role).texts, clips, missing, extra)

    def _text(self, clip: object, where: int | str) -> str:
        if isinstance(clip, Transcript):
            return clip.text
        if isinstance(clip, str):
            return clip
        place = f"at position {where}" if isinstance(where, int) else f"for clip {where}"
        remedy = (
            "join a clip's words with spaces"
            if isinstance(clip, list | tuple)
            else "give an empty string for a clip with no words"
        )
        raise InputError(f"{self.role} {place} is {clip!r:.40}, not text; {remedy}")


def as_transcript(clip: Clip) -> Transcript:
    return Transcript(str(clip)) if isinstance(clip, str) else clip


def paired_with_warnings(reference: Side, hypothesis: Side) -> tuple[Clips, Pairs]:
    """For the functions that return one number, and so have nowhere else to name unpaired clips."""
    references = Clips(reference, "the reference")
    pairs = references.pair(hypothesis, "the hypothesis")
    for notice in unpaired_notices("hypothesis", pairs.missing, pairs.extra, len(pairs.references)):
        warnings.warn(notice, stacklevel=1)
    return references, pairs


def unpaired_notices(name: str, missing: list[str], extra: list[str], clips: int) -> list[str]:
    """Nothing drops out silently."""
    notices = []
    if missing:
        verb = "has no hypothesis and counts" if len(missing) == 1 else "have no hypothesis and count"
        notices.append(f"{name}: {len(missing):,} of {plural(clips, 'clip')} {verb} as deleted: {examples(missing)}.")
    if extra:
        verb = "has no reference and is" if len(extra) == 1 else "have no reference and are"
        notices.append(f"{name}: {plural(len(extra), 'clip')} {verb} not scored: {examples(extra)}.")
    return notices


def _are_reordered(first: Any, second: Any) -> bool:
    """Whether two pandas columns hold the same rows in different orders."""
    if not (hasattr(first, "iloc") and hasattr(second, "iloc")) or first.index.equals(second.index):
        return False
    return len(first) == len(second) and first.index.is_unique and set(first.index) == set(second.index)


def _in_order(side: Any, role: str) -> tuple[Clip, ...]:
    if isinstance(side, list | tuple):
        return tuple(side)
    if isinstance(side, os.PathLike):
        raise InputError(f"{role} is a path; pass werdict.read(path) to score a file")
    if len(getattr(side, "shape", ())) > 1:
        raise InputError(f"{role} is a whole table; pass one column of it")
    if isinstance(side, bytes | bytearray | Set) or not isinstance(side, Iterable):
        raise InputError(f"{role} is {side!r:.40}; give a string, strings in order, or a mapping from ID to string")
    # Arrays and columns make their strings much faster all at once.
    for method in ("tolist", "to_list", "to_pylist"):
        if hasattr(side, method):
            values = getattr(side, method)()
            return (values,) if isinstance(values, str) else tuple(values)
    return tuple(side)

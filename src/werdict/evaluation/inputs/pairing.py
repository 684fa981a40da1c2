"""Which hypothesis goes with which reference, when their IDs come from files as people name them."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import TypeVar

from werdict.formats.detect import MEDIA_SUFFIXES
from werdict.formats.files import Clips
from werdict.formats.vocabulary import vocabulary

Hypotheses = TypeVar("Hypotheses", bound=Mapping[str, object])

Name = tuple[str, ...]
"""The words of an ID."""
Key = TypeVar("Key", str, Name)

_ROLE_WORDS = vocabulary(
    "ref refs reference hyp hyps hypothesis gt gold truth pred prediction asr output transcript transcription"
)
_TAGS = r"(?:\.(?:[a-z]{2}(?:[-_][a-z]{2,4})?|transcript|cc|seglst|ref|hyp))+$"
_MOST_AFFIX_WORDS = 6


def match_ids(references: Mapping[str, object], hypotheses: Hypotheses) -> Hypotheses | Clips:
    """Give hypotheses that were read from files the IDs of their references.

    Any other mapping is returned as it is, since a program's IDs mean what they say.
    """
    if not isinstance(hypotheses, Clips):
        return hypotheses
    return renamed(hypotheses, find_pairs(references, hypotheses)) or hypotheses


def renamed(hypotheses: Clips, pairs: Mapping[str, str]) -> Clips:
    return (
        hypotheses.with_clips({pairs.get(clip, clip): text for clip, text in hypotheses.items()})
        if pairs
        else hypotheses
    )


def find_pairs(references: Mapping[str, object], hypotheses: Clips) -> dict[str, str]:
    """The reference's ID for each hypothesis that names it another way."""
    if references.keys() == hypotheses.keys() or not all(isinstance(clip, str) for clip in references):
        return {}
    named = isinstance(references, Clips) and bool(references.named)
    if len(references) == len(hypotheses) == 1 and (_is_one_recording(references) or _is_one_recording(hypotheses)):
        return {next(iter(hypotheses)): next(iter(references))}

    free_references = [clip for clip in references if clip not in hypotheses]
    free = [clip for clip in hypotheses if clip not in references]
    pairs = _by_key(free_references, free, plain)
    if len(pairs) == min(len(free), len(free_references)):
        return pairs
    matched = len(hypotheses) - len(free) + len(pairs)
    if not matched:
        pairs = _by_key(free_references, free, lambda clip: plain(clip).rpartition("/")[2])
        if len(pairs) == min(len(references), len(hypotheses)):
            return pairs
        matched = len(pairs)
    if named or hypotheses.named:
        trimmed = _without_affixes(list(references), list(hypotheses))
        if len(trimmed) > matched:
            taken = set(trimmed.values())
            if all(clip in trimmed or clip not in taken for clip in hypotheses):
                return {clip: reference for clip, reference in trimmed.items() if clip != reference}
    return pairs


def _is_one_recording(clips: Mapping[str, object]) -> bool:
    return isinstance(clips, Clips) and not clips.folder and bool(clips.named)


def plain(clip: str) -> str:
    """An ID without what varies between systems: case, composed accents, and an audio file's extension."""
    clip = unicodedata.normalize("NFC", clip).casefold().replace("\\", "/").removeprefix("./")
    base, suffix = os.path.splitext(clip)
    return re.sub(_TAGS, "", base if suffix in MEDIA_SUFFIXES else clip)


def _by_key(references: Collection[str], hypotheses: Collection[str], key: Callable[[str], Key]) -> dict[str, str]:
    if not references or not hypotheses:
        return {}
    return _joined(*(_unique(list(map(key, side)), side) for side in (references, hypotheses)))


def _unique(keys: Sequence[Key], clips: Collection[str]) -> dict[Key, str]:
    """The clips by key, leaving out those that share one."""
    counts = Counter(keys)
    return {key: clip for key, clip in zip(keys, clips, strict=True) if counts[key] == 1 and key}


def _joined(references: Mapping[Key, str], hypotheses: Mapping[Key, str]) -> dict[str, str]:
    return {clip: references[key] for key, clip in hypotheses.items() if key in references}


def _without_affixes(references: Sequence[str], hypotheses: Sequence[str]) -> dict[str, str]:
    """Pair by what is left of the names once each side loses a prefix or suffix that is common to it."""
    best: dict[str, str] = {}
    sides = [list(_trimmings(side)) for side in (references, hypotheses)]
    choices = sorted(
        ((one, other) for one in sides[0] for other in sides[1]), key=lambda two: len(two[0][0] + two[1][0])
    )
    for (lost, by_reference), (also_lost, by_hypothesis) in choices:
        if min(len(by_reference), len(by_hypothesis)) <= len(best) or _tell_apart(lost, also_lost):
            continue
        pairs = _joined(by_reference, by_hypothesis)
        # One name in common proves little if both sides had to be cut down to find it.
        proven = len(pairs) > 1 or any(_ROLE_WORDS.issuperset(words) for words in (lost, also_lost))
        if len(references) + len(hypotheses) > 2:
            proven = proven or not all("".join(core).isdecimal() for core in by_reference.keys() & by_hypothesis.keys())
        if len(pairs) > len(best) and proven:
            best = pairs
    return best


def _tell_apart(lost: Name, also_lost: Name) -> bool:
    """Whether the affixes are what makes these different recordings, as `day1` and `day2` are."""
    stems = [[re.sub(r"\d+", "0", word) for word in words] for words in (lost, also_lost)]
    numbered = [
        {stem: word for stem, word in zip(side, words, strict=True) if "0" in stem}
        for side, words in zip(stems, (lost, also_lost), strict=True)
    ]
    return any(numbered[1].get(stem, word) != word for stem, word in numbered[0].items())


def _trimmings(clips: Sequence[str]) -> Iterator[tuple[Name, dict[Name, str]]]:
    """Each way to trim the names: the words lost, and the clips by what remains."""
    names = [tuple(re.findall(r"[^\W_]+", plain(clip))) for clip in clips]
    prefix = _common_start(names)
    suffix = _common_start([name[::-1] for name in names])[::-1]
    for start in range(len(prefix) + 1):
        for end in range(len(suffix) + 1):
            before, after = prefix[:start], suffix[len(suffix) - end :]
            cores = [
                name[start : len(name) - end] if name[:start] == before and name[len(name) - end :] == after else ()
                for name in names
            ]
            yield before + after, _unique(cores, clips)


def _common_start(names: Sequence[Name]) -> Name:
    """The words that most of the names start with."""
    start: Name = ()
    while len(start) < _MOST_AFFIX_WORDS:
        size = len(start) + 1
        starts = Counter(name[:size] for name in names if len(name) > size and name[: size - 1] == start)
        if not starts or starts.most_common(1)[0][1] * 2 <= len(names):
            break
        start = starts.most_common(1)[0][0]
    return start

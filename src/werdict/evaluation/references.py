"""Hashes of the references, which tell whether two scores were taken against the same ones."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from werdict.errors import examples, plural
from werdict.evaluation.sides import Clip

_DIGITS = 16
_CLIPS_AT_ONCE = 2000


class References:
    """The words, speakers and times count. Line ends, spacing, the file's format and the clips' order do not."""

    def __init__(self, ids: Sequence[str], clips: Sequence[Clip]) -> None:
        self._ids, self._clips = ids, clips

    @cached_property
    def fingerprint(self) -> str:
        order, digest = sorted(range(len(self._ids)), key=self._ids.__getitem__), hashlib.sha256()
        for start in range(0, len(order), _CLIPS_AT_ONCE):
            run = order[start : start + _CLIPS_AT_ONCE]
            digest.update(_bytes("".join([f"{self._ids[at]}\t{_content(self._clips[at])}\n" for at in run])))
        return digest.hexdigest()[:_DIGITS]

    def hashes(self) -> Iterator[str]:
        """One for each clip."""
        digests = self._digests
        return (digests[start : start + _DIGITS].decode() for start in range(0, len(digests), _DIGITS))

    @cached_property
    def _digests(self) -> bytearray:
        digests = bytearray()
        for clip in self._clips:
            digests += hashlib.sha256(_bytes(_content(clip))).hexdigest()[:_DIGITS].encode()
        return digests


def changes(old: Mapping[str, str], new: Mapping[str, str]) -> str:
    """Names the clips that differ between two sets of hashes. Empty if none does."""
    found = {
        "changed": [clip for clip, digest in new.items() if old.get(clip, digest) != digest],
        "added": [clip for clip in new if clip not in old],
        "removed": [clip for clip in old if clip not in new],
    }
    return "; ".join(f"{plural(len(ids), 'clip')} {how} ({examples(ids, 10)})" for how, ids in found.items() if ids)


def _content(clip: Clip) -> str:
    if isinstance(clip, str):
        return _spaced(clip)
    columns = clip.segment_columns
    if not clip.ignored and (columns is None or all(value is None for column in columns[1:] for value in column)):
        return _spaced(clip.text)
    turns = [f"{speaker or ''}\t{_times(times)}\t{_spaced(text)}" for text, speaker, *times in clip.segments]
    words = clip.word_columns[:2] if clip.word_columns else ()
    return "\t".join([*turns, *map(_times, words), *map(_times, clip.ignored)])


def _spaced(text: str) -> str:
    return text.strip() if text.isprintable() and "  " not in text else " ".join(text.split())


def _times(times: Sequence[float | None]) -> str:
    return " ".join(["-" if time is None else f"{time:.3f}" for time in times])


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")

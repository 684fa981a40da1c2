"""The lock file: each reference's ID and hash, kept beside the references so that no change goes unseen."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import zip_longest
from typing import Any, NamedTuple

from werdict.errors import InputError
from werdict.evaluation.references import References, changes
from werdict.formats.options import ReadOptions
from werdict.formats.source import STDIN, Source
from werdict.formats.storage import parse_json, refuse_other_kind, write_atomically
from werdict.transcript import Transcript

VERSION = 1
NAME = "werdict.lock"

_MARK = "werdict_lock"
_READING = "lines ref_format id_column text_column ref_column speaker_column start_column end_column sheet tiers"


class Lock(NamedTuple):
    fingerprint: str
    reading: dict[str, Any]
    """The options that the references were read with."""
    clips: dict[str, str]

    @classmethod
    def of(cls, clips: Mapping[str, Transcript], options: ReadOptions) -> "Lock":
        references = References(list(clips), list(clips.values()))
        return cls(references.fingerprint, _reading(options), dict(zip(clips, references.hashes(), strict=True)))

    @classmethod
    def read(cls, path: str) -> "Lock":
        source = Source.open(path, ReadOptions())
        data = parse_json(source, "a lock file", source.text)
        if not isinstance(data, dict) or not isinstance(version := data.get(_MARK), int):
            raise source.error("this is not a lock file; make one with werdict freeze")
        if version > VERSION:
            raise source.error(f"this lock is of version {version}, from a later release; upgrade werdict")
        if not all(map(isinstance, map(data.get, cls._fields), (str, dict, dict))):
            raise source.error("this lock is damaged; restore it, or run werdict freeze again")
        return cls(*(data[field] for field in cls._fields))

    def write(self, path: str) -> None:
        refuse_other_kind(path, _MARK, "a lock file")
        write_atomically(path, _lines(self.fingerprint, self.reading, sorted(self.clips.items()), len(self.clips)))


def _lines(fingerprint: str, reading: dict[str, Any], hashes: Iterable[tuple[str, str]], clips: int) -> Iterator[str]:
    """A clip to a line, so that version control shows which one changed."""
    yield "{"
    for name, value in ((_MARK, VERSION), ("fingerprint", fingerprint), ("reading", reading)):
        yield f'  "{name}": {json.dumps(value)},'
    yield '  "clips": {'
    for number, (clip, digest) in enumerate(hashes, 1):
        yield f'    {json.dumps(clip)}: "{digest}"{"," * (number < clips)}'
    yield from ("  }", "}")


def _reading(options: ReadOptions) -> dict[str, Any]:
    given = {name: value for name in _READING.split() if (value := getattr(options, name))}
    return {name: value if isinstance(value, str | bool) else list(value) for name, value in given.items()}


def place(reference: str) -> str:
    """Inside a folder of references, and beside a file of them."""
    if reference == STDIN:
        raise InputError("standard input has no place for a lock; give the references by path, or name one with --lock")
    return os.path.join(reference, NAME) if os.path.isdir(reference) else f"{reference}.lock"


def find(reference: str) -> str | None:
    return place(reference) if reference != STDIN and os.path.lexists(place(reference)) else None


def check(path: str, clips: Mapping[str, Transcript], options: ReadOptions) -> str:
    """Raise unless the references are as they were frozen. Gives a notice that they are."""
    notice = f"reference: as frozen in {path}"
    if _would_be_written_again(path, clips, options):
        return notice
    frozen, now = Lock.read(path), Lock.of(clips, options)
    if not (changed := changes(frozen.clips, now.clips)):
        return notice
    advice = "Restore them, or run werdict freeze again and rescore every system"
    if frozen.reading != now.reading:
        advice = f"They were frozen with {_flags(frozen)} and are now read with {_flags(now)}. {advice}"
    raise InputError(f"{path}: the references are not as they were frozen: {changed}. {advice}")


def _would_be_written_again(path: str, clips: Mapping[str, Transcript], options: ReadOptions) -> bool:
    """Compares line by line, which spares the usual case from holding two locks of a million clips."""
    if not os.path.isfile(path):
        return False
    ids = sorted(clips)
    references = References(ids, list(map(clips.__getitem__, ids)))
    lines = _lines(references.fingerprint, _reading(options), zip(ids, references.hashes(), strict=True), len(ids))
    with open(path, encoding="utf-8", errors="replace") as file:
        return all(found == f"{line}\n" for found, line in zip_longest(file, lines))


def _flags(lock: Lock) -> str:
    flags = (
        f"--{name.replace('_', '-')}{'' if value is True else f' {value}'}" for name, value in lock.reading.items()
    )
    return " ".join(flags) or "no options"

"""The lock file: each reference's ID and hash, kept beside the references so that no change goes unseen."""

import json
import os
from collections.abc import Iterator, Mapping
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
        given = {name: value for name in _READING.split() if (value := getattr(options, name))}
        hashes = dict(zip(clips, references.hashes(), strict=True))
        return cls(references.fingerprint, json.loads(json.dumps(given)), hashes)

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
        write_atomically(path, self._lines())

    def _lines(self) -> Iterator[str]:
        """A clip to a line, in order of ID, so that version control shows which one changed."""
        yield "{"
        for name, value in ((_MARK, VERSION), ("fingerprint", self.fingerprint), ("reading", self.reading)):
            yield f'  "{name}": {json.dumps(value)},'
        yield '  "clips": {'
        for number, clip in enumerate(sorted(self.clips), 1):
            yield f'    {json.dumps(clip)}: "{self.clips[clip]}"{"," * (number < len(self.clips))}'
        yield "  }\n}"


def place(reference: str) -> str:
    """Inside a folder of references, and beside a file of them."""
    if reference == STDIN:
        raise InputError("standard input has no place for a lock; give the references by path, or name one with --lock")
    return os.path.join(reference, NAME) if os.path.isdir(reference) else f"{reference}.lock"


def find(reference: str) -> str | None:
    return place(reference) if reference != STDIN and os.path.lexists(place(reference)) else None


def check(path: str, clips: Mapping[str, Transcript], options: ReadOptions) -> str:
    """Raise unless the references are as they were frozen. Gives a notice that they are."""
    frozen, now = Lock.read(path), Lock.of(clips, options)
    if not (changed := changes(frozen.clips, now.clips)):
        return f"reference: as frozen in {path}"
    advice = "Restore them, or run werdict freeze again and rescore every system"
    if frozen.reading != now.reading:
        advice = f"They were frozen with {_flags(frozen)} and are now read with {_flags(now)}. {advice}"
    raise InputError(f"{path}: the references are not as they were frozen: {changed}. {advice}")


def _flags(lock: Lock) -> str:
    flags = (
        f"--{name.replace('_', '-')}{'' if value is True else f' {value}'}" for name, value in lock.reading.items()
    )
    return " ".join(flags) or "no options"

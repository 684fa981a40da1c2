"""Finds each clip's recording, and says how a page reaches it."""

import base64
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from urllib.parse import quote

from werdict.errors import InputError, examples, plural
from werdict.evaluation.inputs.pairing import find_pairs
from werdict.evaluation.result import Evaluation
from werdict.formats.files import Clips
from werdict.transcript import Transcript

MOST_EMBEDDED = 200 << 20
"""Bytes. Browsers struggle with a larger page."""

_PLAYABLE = {
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    ".aac": "audio/aac",
    ".opus": "audio/ogg",
    ".ogg": "audio/ogg",
    ".oga": "audio/ogg",
    ".flac": "audio/flac",
    ".wav": "audio/wav",
    ".webm": "video/webm",
    ".mp4": "video/mp4",
    ".m4v": "video/mp4",
    ".mov": "video/mp4",
}
"""Where a recording is there in several formats, the first of these is used."""


class Audio:
    def __init__(self, path: str, *, embed: bool) -> None:
        self._path, self._embed = path, embed
        self._mark = os.urandom(16).hex()
        root = Path(path)
        if not root.exists():
            raise InputError(f"{path}: no such file or folder; check the path")
        if root.is_dir():
            os.listdir(root)  # Raises if it may not be read, which the search below would pass over.
        found = [
            (list(_PLAYABLE).index(file.suffix.lower()), file)
            for file in (root.rglob("*") if root.is_dir() else [root])
            if file.suffix.lower() in _PLAYABLE and not file.name.startswith(".") and file.is_file()
        ]
        if not found:
            raise InputError(f"{path}: no audio that a browser plays; convert it to {', '.join(list(_PLAYABLE)[:8])}")
        base = root if root.is_dir() else root.parent
        self._files = {file.relative_to(base).with_suffix("").as_posix(): file for _, file in sorted(found)[::-1]}

    @property
    def paths(self) -> list[str]:
        return list(map(str, self._files.values()))

    def sources(self, evaluation: Evaluation, page: str) -> tuple[dict[int, str], list[str]]:
        """The address of each clip's recording, by the clip's position, and notices about the rest."""
        assert evaluation.markup is not None
        recordings = [getattr(clip, "recording", None) for clip in evaluation.markup.references]
        names = [
            recording if recording and clip not in self._files else clip
            for clip, recording in zip(evaluation.ids, recordings, strict=True)
        ]
        files = self._named(names)
        if not files:
            raise InputError(
                f"{self._path}: no recording is named after a clip; "
                f"the clips are {examples(evaluation.ids, 3)}, and the recordings {examples(sorted(self._files), 3)}"
            )
        if self._embed and (size := sum(file.stat().st_size for file in files.values())) > MOST_EMBEDDED:
            raise InputError(
                f"{self._path}: {-(-size >> 20):,} MB of audio is past the limit of {MOST_EMBEDDED >> 20} MB "
                "for a page; link it instead of embedding it"
            )
        addresses = {name: self._stand_in(file) if self._embed else _linked(file, page) for name, file in files.items()}
        silent = [clip for clip, name in zip(evaluation.ids, names, strict=True) if name not in files]
        notices = [f"{self._path}: no recording for {plural(len(silent), 'clip')}: {examples(silent)}."] * bool(silent)
        return {at: addresses[name] for at, name in enumerate(names) if name in addresses}, notices

    def filled(self, page: bytes) -> Iterator[bytes]:
        """The page, with each recording in place of its stand-in. They are read a piece at a time."""
        for at, part in enumerate(page.split(self._mark.encode())):
            if at % 2:
                with open(bytes.fromhex(part.decode()), "rb") as file:
                    yield from map(base64.b64encode, iter(partial(file.read, 3 << 20), b""))
            else:
                yield part

    def _stand_in(self, file: Path) -> str:
        return f"data:{_PLAYABLE[file.suffix.lower()]};base64,{self._mark}{bytes(file).hex()}{self._mark}"

    def _named(self, names: list[str]) -> dict[str, Path]:
        """Recordings pair with clips as a folder of hypotheses does."""
        wanted, folder = dict.fromkeys(names), Clips(self._path, folder=os.path.isdir(self._path))
        folder.update(dict.fromkeys(self._files, Transcript("")))
        folder.named = {name: str(file) for name, file in self._files.items()}
        pairs = find_pairs(wanted, folder)
        if len(wanted) == len(folder) == 1:
            pairs = dict(zip(folder, wanted, strict=True))
        return {clip: file for name, file in self._files.items() if (clip := pairs.get(name, name)) in wanted}


def _linked(file: Path, page: str) -> str:
    try:
        relative = os.path.relpath(file, os.path.dirname(os.path.abspath(page)))
    except ValueError:
        raise InputError(f"{file}: this is on another drive than the report; move one, or embed the audio") from None
    return quote(os.fsencode(Path(relative).as_posix()))

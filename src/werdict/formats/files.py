"""From a path to clips: one file, or every transcript under a folder."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from werdict.errors import MOST_CHARACTERS, InputError, examples, plural, too_long
from werdict.formats.detect import MEDIA_SUFFIXES, read_source
from werdict.formats.options import ReadOptions, Side
from werdict.formats.source import STDIN, Aside, Content, Source
from werdict.formats.vocabulary import vocabulary
from werdict.kernel.collector import collector_paused
from werdict.transcript import Transcript

_OTHER_SUFFIXES = vocabulary(
    ".png .jpg .jpeg .gif .bmp .tif .tiff .svg .heic .zip .tar .npy .npz .pt .pkl .bin .db .ini .cfg "
    ".toml .yaml .yml .py .pyc .sh .ipynb .log .lock .tmp .bak .swp .part .crdownload .lnk .url .scp .uem"
)
_HIDDEN = (".", "~$", "__MACOSX", "__pycache__", "Icon\r")
_PAPERWORK = frozenset(["readme", "license", "licence", "changelog", "utt2spk", "spk2utt"])


class File(NamedTuple):
    """What was understood of one file."""

    path: str
    content: Content
    aside: Sequence[Aside]
    notes: Sequence[str]


class Clips(dict[str, Transcript]):
    """Transcripts by clip ID, which remember the files that they came from."""

    def __init__(self, path: str = "", *, folder: bool = False) -> None:
        super().__init__()
        self.path = path
        self.folder = folder
        self.files: list[File] = []
        self.named: dict[str, str] = {}
        """The path of each clip whose ID is only its file's name."""
        self.skipped: list[str] = []
        self.by_line = False

    def with_clips(self, clips: Mapping[str, Transcript]) -> Clips:
        """Other clips, from the same files."""
        other = Clips()
        vars(other).update(vars(self))
        other.update(clips)
        return other


@collector_paused()
def read_clips(path: str, options: ReadOptions, side: Side) -> Clips:
    clips = Clips("standard input" if path == STDIN else path, folder=path != STDIN and os.path.isdir(path))
    clips.by_line = options.lines
    found = _transcripts_under(path, clips.skipped) if clips.folder else [(path, os.path.basename(path))]
    for file, relative in found:
        source = Source.open(file, options, side)
        content = read_source(source)
        if options.lines and isinstance(content.speech, Transcript):
            segments = enumerate(content.speech.segments, 1)
            content = content._replace(speech={str(at): Transcript.from_segments([s]) for at, s in segments})
        name = "stdin" if file == STDIN else stem(relative)
        if clips.folder:
            content = _numbered_within(content, name)
        _add(clips, File(source.name, content, source.aside, source.notes), name)
    if not clips.files:
        holds = f"it holds only {examples(clips.skipped)}" if clips.skipped else "it is empty"
        raise InputError(f"{path}: no transcripts in this folder; {holds}")
    return clips


def stem(name: str) -> str:
    """A file's name without its extension, nor that of the audio that it was named after."""
    base, suffix = os.path.splitext(name)
    if not suffix[1:2].isalpha() or " " in suffix:
        return name
    inner, suffix = os.path.splitext(base)
    return inner if suffix.lower() in MEDIA_SUFFIXES else base


def _numbered_within(content: Content, name: str) -> Content:
    """Clips that only have a line's or row's number need their file's name too."""

    def within(clips: dict[str, Transcript]) -> dict[str, Transcript]:
        return {f"{name}:{number}": clip for number, clip in clips.items()}

    if isinstance(content.speech, Transcript) or not _counts_from_one(content.speech):
        return content
    systems = {system: within(clips) for system, clips in (content.systems or {}).items()}
    return content._replace(speech=within(content.speech), systems=systems)


def _counts_from_one(clips: Mapping[str, Transcript]) -> bool:
    return all(clip == str(number) for number, clip in enumerate(clips, 1))


def _add(clips: Clips, file: File, name: str) -> None:
    speech = file.content.speech
    new = {name: speech} if isinstance(speech, Transcript) else speech
    if max((len(clip.text) for clip in new.values()), default=0) > MOST_CHARACTERS:
        longest = max(new, key=lambda clip: len(new[clip].text))
        raise too_long(f"{file.path}: the clip {longest!r}", len(new[longest].text))
    if clips and not clips.keys().isdisjoint(new):
        clip = next(clip for clip in new if clip in clips)
        other = clips.named.get(clip) or next(
            other.path for other in clips.files if isinstance(held := other.content.speech, dict) and clip in held
        )
        raise InputError(f"{other} and {file.path} both claim the ID {clip!r}; keep one of them in this folder")
    clips.update(new)
    clips.files.append(file)
    if isinstance(speech, Transcript):
        clips.named[name] = file.path


def _transcripts_under(folder: str, skipped: list[str]) -> list[tuple[str, str]]:
    found = []
    for entry, relative in _walk(folder, "", frozenset([os.path.realpath(folder)])):
        name, suffix = os.path.splitext(entry.name.lower())
        stray = suffix in MEDIA_SUFFIXES or suffix in _OTHER_SUFFIXES or name.partition(".")[0] in _PAPERWORK
        if stray or entry.name.endswith("~") or (entry.is_file() is False and os.path.exists(entry.path)):
            skipped.append(relative)
        else:
            found.append((entry.path, relative))
    return found


def _walk(folder: str, prefix: str, above: frozenset[str]) -> Iterator[tuple[os.DirEntry[str], str]]:
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name.startswith(_HIDDEN):
            continue
        if not entry.is_dir():
            yield entry, prefix + entry.name
        elif (real := os.path.realpath(entry.path)) not in above:
            yield from _walk(entry.path, f"{prefix}{entry.name}/", above | {real})


def describe(clips: Clips) -> str:
    """One line on what was understood."""
    filled = [file for file in clips.files if getattr(file.content.speech, "text", True)] or clips.files
    formats = list(dict.fromkeys(file.content.format for file in filled))
    parts = [f"{plural(len(clips), 'clip')} of {examples(formats)}" if len(clips) != 1 else examples(formats)]
    speakers = {name for clip in clips.values() if clip.segment_columns for name in clip.speakers}
    if speakers:
        parts.append(plural(len(speakers), "speaker"))
    aside = [piece for file in clips.files for piece in file.aside]
    if aside:
        words = sum(len(piece.text.split()) for piece in aside)
        reasons = examples(list(dict.fromkeys(piece.reason for piece in aside)), 4)
        parts.append(f"{plural(words, 'word')} set aside as not speech ({reasons})")
    return ", ".join(parts)


def remarks(clips: Clips) -> list[str]:
    """What else the user should know, with each remark made once for all the files that it concerns."""
    concerned: dict[str, list[str]] = {}
    for file in clips.files:
        for note in dict.fromkeys(file.notes):
            concerned.setdefault(note, []).append(file.path)
    lines = [f"{examples(paths, 3)}: {note}" for note, paths in concerned.items()]
    if clips.skipped:
        count = plural(len(clips.skipped), "file")
        lines.append(f"{clips.path}: skipped {count} of other kinds: {examples(clips.skipped, 3)}")
    return lines

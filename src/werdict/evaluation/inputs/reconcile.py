"""What a file leaves open about its clips, settled by the file on the other side."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from itertools import islice

from werdict.errors import InputError, plural
from werdict.formats.files import Clips
from werdict.transcript import Transcript, word_columns_of


def reconciled(references: Clips, systems: dict[str, Clips]) -> tuple[Clips, dict[str, Clips]]:
    for clips in systems.values():
        references = _keyed_like(references, clips)
    systems = {name: _silent_like(_keyed_like(clips, references), references) for name, clips in systems.items()}
    if references.by_line:
        for clips in systems.values():
            _even_lines(references, clips)
    sides = [references, *systems.values()]
    if any(file.content.format in ("STM", "CTM") for clips in sides for file in clips.files):
        references, *rest = _by_channel(sides)
        systems = dict(zip(systems, rest, strict=True))
    return references, systems


def _keyed_like(clips: Clips, other: Clips) -> Clips:
    """Lines that start with a word or number look like prose, until the other side has those IDs."""
    if clips.folder or other.named or not clips.named or clips.files[0].content.format != "plain text":
        return clips
    (transcript,) = clips.values()
    rows = [[*line.split(None, 1), ""] for line in transcript.text.split("\n") if line.strip()]
    keyed = {row[0]: Transcript(row[1]) for row in rows}
    if len(keyed) < len(rows) or len(keyed.keys() & other.keys()) * 2 <= len(rows):
        return clips
    result, file = clips.with_clips(keyed), clips.files[0]
    result.named, result.files = {}, [file._replace(content=file.content._replace(format="Kaldi text"))]
    return result


def _silent_like(hypotheses: Clips, references: Clips) -> Clips:
    """An empty file has no IDs to pair by: it is a system that heard nothing in any clip."""
    if (
        hypotheses.folder
        or references.named
        or not hypotheses.named
        or any(clip.text or clip.segment_columns for clip in hypotheses.values())
    ):
        return hypotheses
    result = hypotheses.with_clips(
        {name: Transcript("", recording=clip.recording, channel=clip.channel) for name, clip in references.items()}
    )
    result.named = {}
    return result


def _even_lines(references: Clips, hypotheses: Clips) -> None:
    """Line pairs with line only if each file has as many. Blank lines at the end do not count."""
    said, heard = (_line_counts(clips) for clips in (references, hypotheses))
    for file in said.keys() & heard.keys():
        common = min(said[file], heard[file])
        for clips, count in ((references, said[file]), (hypotheses, heard[file])):
            surplus = [f"{file}{number}" for number in range(common + 1, count + 1)]
            if any(clips[clip].text.strip() for clip in surplus):
                where = f" in {file[:-1]}" if file else ""
                raise InputError(
                    f"{references.path} has {plural(said[file], 'line')}{where} but {hypotheses.path} has "
                    f"{heard[file]:,}; --lines needs a line for every clip, left blank where nothing was said"
                )
            # A reference's blank last line may be a silent clip that another system has a line for.
            for clip in surplus:
                if clips is references:
                    hypotheses[clip] = Transcript("")
                else:
                    del hypotheses[clip]


def _line_counts(clips: Clips) -> dict[str, int]:
    """How many numbered clips each file has, by what stands before the number in their IDs."""
    counts = {}
    for file in clips.files:
        if isinstance(speech := file.content.speech, dict):
            prefix = next(iter(speech), "1")[:-1]
            if f"{prefix}1" in speech and f"{prefix}{len(speech)}" in speech and prefix[-1:] in ("", ":"):
                counts[prefix] = len(speech)
    return counts


def _by_channel(sides: list[Clips]) -> list[Clips]:
    """Score a recording by channel if every side names channels, and else as one mixed recording."""
    if not all(clip.channel is not None for clips in sides for clip in clips.values()):
        return list(map(_mixed, sides))
    split = {clip.recording for clips in sides for name, clip in clips.items() if name != clip.recording}
    return [
        clips.with_clips(
            {
                f"{clip.recording}-{clip.channel}" if clip.recording in split else name: clip
                for name, clip in clips.items()
            }
        )
        for clips in sides
    ]


def _mixed(clips: Clips) -> Clips:
    recordings: Mapping[str, list[Transcript]] = defaultdict(list)
    for name, clip in clips.items():
        recordings[clip.recording or name].append(clip)
    return clips.with_clips(
        {name: parts[0] if len(parts) == 1 else _merged(parts) for name, parts in recordings.items()}
    )


def _merged(parts: list[Transcript]) -> Transcript:
    turns = []
    for part in parts:
        words = iter(part.words)
        for segment in part.segments:
            voiced = segment._replace(speaker=segment.speaker or f"channel {part.channel}")
            turns.append((voiced, list(islice(words, len(segment.text.split())))))
    turns.sort(key=lambda turn: turn[0].start or 0.0)
    columns = word_columns_of([word for _, spoken in turns for word in spoken])
    merged = Transcript.from_segments((segment for segment, _ in turns), columns)
    merged.recording = parts[0].recording
    return merged

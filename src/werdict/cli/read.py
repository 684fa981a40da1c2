"""`werdict read`: what was understood of a file."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator

import click

from werdict.cli.options import format_option
from werdict.cli.reading import file_options
from werdict.errors import examples, plural
from werdict.formats import clock
from werdict.formats.files import Clips, describe, read_clips, remarks
from werdict.formats.options import ReadOptions
from werdict.screen import printable
from werdict.transcript import Segment

_ROUTINE = ("names and times", "names", "repeated caption", "page header or footer", "markup")
"""These recur all through a file, so they are counted rather than listed."""


@click.command()
@click.argument("file")
@format_option("table", "json", help="The JSON is SegLST, with null for what the file lacks.")
@file_options
def read(file: str, form: str, reading: ReadOptions) -> None:
    """Show what was understood of a file or folder.

    Prints the format, the turns, and what was set aside as not speech.

    \b
    Example:
      werdict read meeting.docx
    """
    clips = read_clips(file, reading, "reference")
    summary = [f"{clips.path}: {describe(clips)}", *remarks(clips)]
    if form == "json":
        click.echo("\n".join(map(printable, summary)), err=True)
        click.echo(json.dumps(list(_seglst(clips)), indent=1))
    else:
        click.echo("\n".join(map(printable, [*summary, *_turns(clips), *_set_aside(clips)])))


def _seglst(clips: Clips) -> Iterator[dict[str, object]]:
    for clip, transcript in clips.items():
        for text, speaker, start, end in transcript.segments or [Segment("")]:
            words = " ".join(text.split())
            yield {
                "session_id": clip,
                "speaker": speaker,
                "start_time": start,
                "end_time": end,
                "words": words,
            }


def _turns(clips: Clips) -> Iterator[str]:
    yield ""
    for clip, transcript in clips.items():
        segments = transcript.segments
        if len(clips) > 1 and transcript.segment_columns is None:
            yield f"{clip}  {' '.join(transcript.text.split())}".rstrip()
            continue
        if len(clips) > 1:
            yield clip
        timed = any(segment.start is not None for segment in segments)
        for text, speaker, start, _ in segments:
            time = f"{'' if start is None else clock.written(start):>9}  " if timed else "  " * (len(clips) > 1)
            yield f"{time}{f'{speaker}: ' if speaker else ''}{' '.join(text.split())}".rstrip()


def _set_aside(clips: Clips) -> Iterator[str]:
    for file in clips.files:
        if file.aside:
            yield from ("", f"Set aside as not speech, in {file.path}:")
        routine = Counter(aside.reason for aside in file.aside if aside.reason in _ROUTINE)
        for reason, count in routine.items():
            texts = [" ".join(aside.text.split()) for aside in file.aside if aside.reason == reason]
            shown = examples(list(map(repr, dict.fromkeys(texts))), 3)
            yield f"  {reason}, in {plural(count, 'place')}: {shown}"
        for text, reason, line in sorted(file.aside, key=lambda aside: aside.line or 0):
            if reason not in routine:
                yield f"  {f'line {line}, ' if line else ''}{reason}: {' '.join(text.split())}"

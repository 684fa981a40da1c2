"""NIST's timed formats: STM segments, CTM words, RTTM speaker turns and UEM regions."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from werdict.errors import plural
from werdict.formats import clock
from werdict.formats.source import Content, Source, quote
from werdict.transcript import Seconds, Segment, Transcript, Word

_SUBSETS = re.compile(r"<(?:[^<>\s,]*,[^<>\s]*|[A-Za-z]\d?|NA|)>\s*")
_TAGS = re.compile(r"(?<=[^\\;]);+\w.*")
_ALTERNATIVES = {"<ALT_BEGIN>": "{", "<ALT>": "/", "<ALT_END>": "}"}

Channel = tuple[str, str]
"""A recording and one of its channels."""


IGNORED = "IGNORE_TIME_SEGMENT_IN_SCORING"


class StmRow(NamedTuple):
    """A row as it is written. The text includes any labels."""

    line: int
    channel: Channel
    speaker: str
    start: Seconds
    end: Seconds
    text: str


def stm_rows(source: Source) -> Iterator[StmRow]:
    for line, fields in _rows(source, 5, "file channel speaker start end words", most=5):
        start, end = _span(source, fields[3], fields[4], line)
        yield StmRow(line, (fields[0], fields[1]), fields[2], start, end, fields[5] if len(fields) > 5 else "")


def read_stm(source: Source) -> Content:
    segments: dict[Channel, list[Segment]] = defaultdict(list)
    ignored: dict[Channel, list[tuple[Seconds, Seconds]]] = defaultdict(list)
    for line, written, speaker, start, end, text in stm_rows(source):
        if subsets := _SUBSETS.match(text):
            text = text[subsets.end() :]
        spoken = segments[channel := _channel(written)]
        if text.upper() == IGNORED:
            source.set_aside(text, "stretch left out of scoring", line)
            ignored[channel].append((start, end))
        elif text:
            spoken.append(Segment(text, speaker, start, end))
    clips = {
        channel: Transcript.from_segments(sorted(rows, key=lambda row: row.start or 0.0))
        for channel, rows in segments.items()
    }
    for channel, spans in ignored.items():
        clips[channel].ignored = spans
    return Content("STM", _by_channel(clips))


def read_ctm(source: Source) -> Content:
    clips = {
        channel: Transcript.from_words([_untagged(word) for words in held for word in words])
        for channel, held in ctm_entries(source, _channel).items()
    }
    return Content("CTM", _by_channel(clips))


def ctm_entries(
    source: Source, name: Callable[[Channel], Channel], *, signed: bool = False
) -> dict[Channel, list[list[Word]]]:
    """Each channel's entries in order of time. An entry is one word, or alternatives with their untimed marks.

    With `signed`, times may be negative.
    """
    entries: dict[Channel, list[list[Word]]] = defaultdict(list)
    open_at = None
    for line, fields in _rows(source, 5, "file channel start duration word"):
        held = entries[name((fields[0], fields[1]))]
        mark = _ALTERNATIVES.get(fields[4].upper())
        if open_at is None or not held:
            held.append([])
        if mark:
            open_at = None if mark == "}" else open_at or line
            held[-1].append(Word(mark))
            continue
        if fields[2:5] == ["*", "*", "@"]:
            held[-1].append(Word("@"))
            continue
        start = _time(source, fields[2], line, signed)
        end = round(start + _time(source, fields[3], line, signed), 6)
        confidence = clock.number(fields[5]) if len(fields) > 5 else None
        if confidence is None and len(fields) > 5 and fields[5].upper() not in ("NA", "<NA>"):
            raise source.error(f"{quote(fields[5])} is not a confidence; a CTM row holds one word", line)
        held[-1].append(Word(fields[4], fields[7] if len(fields) > 7 else None, start, end, confidence))
    if open_at:
        raise source.error("these alternatives are never closed; add an <ALT_END> row", open_at)
    for held in entries.values():
        held.sort(key=lambda words: next((word.start for word in words if word.start is not None), 0.0))
    return dict(entries)


def read_rttm(source: Source) -> Content:
    turns: dict[str, list[Segment]] = defaultdict(list)
    ignored: dict[str, list[tuple[Seconds, Seconds]]] = defaultdict(list)
    for line, fields in _rows(source, 8, "SPEAKER file channel start duration <NA> <NA> speaker"):
        if (kind := fields[0].upper()) not in ("SPEAKER", "NOSCORE"):
            source.set_aside(" ".join(fields), "not a speaker turn", line)
            continue
        start = _time(source, fields[3], line)
        end = round(start + _time(source, fields[4], line), 6)
        if kind == "NOSCORE":
            source.set_aside(" ".join(fields), "stretch left out of scoring", line)
            ignored[fields[1]].append((start, end))
        else:
            turns[fields[1]].append(Segment("", fields[7], start, end))
    clips = {
        name: Transcript.from_segments(sorted(rows, key=lambda row: row.start or 0.0)) for name, rows in turns.items()
    }
    for name in ignored.keys() & clips.keys():
        clips[name].ignored = ignored[name]
    return Content("RTTM", clips)


def read_uem(source: Source) -> dict[str, list[tuple[Seconds, Seconds]]]:
    """The regions to score, by recording, and also by `recording-channel`."""
    regions: dict[str, list[tuple[Seconds, Seconds]]] = defaultdict(list)
    for line, fields in _rows(source, 4, "file channel start end"):
        for name in (fields[0], f"{fields[0]}-{fields[1].upper()}"):
            regions[name].append(_span(source, fields[2], fields[3], line))
    return dict(regions)


def _rows(source: Source, least: int, form: str, most: int = -1) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(map(str.strip, source.text.split("\n")), 1):
        if line.startswith((";;", "# ")):
            source.set_aside(line, "comment", number)
        elif line:
            if len(fields := line.split(None, most)) < least:
                raise source.error(f"the row has only {plural(len(fields), 'field')}; write it as: {form}", number)
            yield number, fields


def _channel(written: Channel) -> Channel:
    return written[0], written[1].upper()


def _untagged(word: Word) -> Word:
    return word._replace(text=_TAGS.sub("", word.text).replace("\\;", ";")) if ";" in word.text else word


def _time(source: Source, text: str, line: int, signed: bool = False) -> Seconds:
    time = clock.number(text)
    if time is None or (time < 0 and not signed):
        raise source.error(f"{quote(text)} is not a number of seconds; check the column order", line)
    return time


def _span(source: Source, start: str, end: str, line: int) -> tuple[Seconds, Seconds]:
    span = _time(source, start, line), _time(source, end, line)
    if span[1] < span[0]:
        raise source.error(f"end {end} is before start {start}; check the column order", line)
    return span


def _by_channel(clips: Mapping[Channel, Transcript]) -> dict[str, Transcript]:
    """A recording is one clip, or one for each channel if it has several."""
    channels = Counter(recording for recording, _ in clips)
    for (recording, channel), clip in clips.items():
        clip.recording, clip.channel = recording, channel
    return {
        recording if channels[recording] == 1 else f"{recording}-{channel}": clip
        for (recording, channel), clip in clips.items()
    }

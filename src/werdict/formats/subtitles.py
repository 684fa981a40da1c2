"""SRT, WebVTT and SBV: a line of times, then the text of a cue."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from werdict.formats import clock
from werdict.formats.labels import find_labels
from werdict.formats.lines import Line, tidy
from werdict.formats.source import Content, Source, quote
from werdict.transcript import Seconds, Segment, Transcript

_TIME = r"-?\d[\d:.,]{0,15}"
_TIMING = re.compile(rf"({_TIME})\s*(?:-{{1,2}}|[–—])>\s*({_TIME})(?:\s.*)?")
_SBV_TIMING = re.compile(r"(\d+:\d\d:\d\d\.\d+), ?(\d+:\d\d:\d\d\.\d+)")
_BROKEN_TIMING = re.compile(r"[\d:.,]*\d:\d\d[\d:.,]*\s*(?:-+>?.{0,40})?|.{0,20}-->\s*[\d:.,]*")
_BLOCK = re.compile(r"(?:NOTE|STYLE|REGION|WEBVTT)(?:\s|$)")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s+([^<>]{1,200})>|</v>", re.IGNORECASE)
# Any other tag, such as <unk>, is a transcriber's note of a sound.
_MARKUP = re.compile(
    r"</?(?:[cibuv]|font|ruby|lang|span)(?:[.\s][^<>]*)?>|<rt>[^<]*</rt>|<\d[\d:.]*>|\{\\[^{}]*\}",
    re.IGNORECASE,
)
_WORD_TIME = re.compile(r"<\d+:[\d:.]+><c[.>]")


class Cue(NamedTuple):
    start: Seconds | None
    end: Seconds | None
    lines: list[Line]
    speaker: str | None = None


def read(source: Source) -> Content:
    vtt = bool(source.head) and source.head[0].upper().startswith("WEBVTT")
    sbv = not vtt and any(map(_SBV_TIMING.fullmatch, source.head)) and not any(map(_TIMING.fullmatch, source.head))
    cues = list(_cues(source, _SBV_TIMING if sbv else _TIMING))
    if not cues and (not vtt or any(aside.reason == "before the first cue" for aside in source.aside)):
        raise source.error("no cues were found; each should start with times, as in 00:00:01,000 --> 00:00:02,500")
    format = "WebVTT" if vtt else "SBV" if sbv else "SRT"
    cues = [voiced for cue in cues for voiced in _voices(cue)]
    if _rolls(source, cues):
        cues, format = _unrolled(source, cues), f"{format} with rolling captions"
    transcript = transcript_of(source, cues)
    if sbv and transcript.speakers:
        source.notes.append("Google Meet saves its chat as SBV too; check that this is what was spoken")
    return Content(format, transcript)


def _cues(source: Source, timing: re.Pattern[str]) -> Iterator[Cue]:
    lines = source.text.split("\n")
    trimmed = list(map(tidy, lines))
    times = [timing.fullmatch(line) if line[:1].isdigit() or line[:1] == "-" else None for line in trimmed]
    times.append(None)
    cue: Cue | None = None
    skipping = numbered = False
    for at, text in enumerate(trimmed):
        apart = at == 0 or not trimmed[at - 1]
        if match := times[at]:
            if at + 1 == len(lines) and len(match[2]) < len(match[1]):
                raise source.error("the file is cut off; export or download it again", at + 1)
            if cue:
                yield cue
            cue, skipping = Cue(_time(source, match[1], at + 1), _time(source, match[2], at + 1), []), False
        elif not text:
            skipping = False
        elif _names_cue(trimmed, times, at, numbered or cue is None):
            numbered = numbered or text[-1].isdigit()
            source.set_aside("" if text.isdecimal() or cue else text, "header", at + 1)
        elif skipping or (apart and _BLOCK.match(text) and not (at and times[at - 1])):
            skipping = True
            source.set_aside("" if text == "WEBVTT" else text, "note" if cue else "header", at + 1)
        elif cue is None:
            source.set_aside(text, "before the first cue", at + 1)
        elif not times[at - 1] and _is_broken(trimmed, at, numbered):
            raise source.error(
                f"the cue at {quote(text)} has broken times, or the file is cut off; mend it or export it again",
                at + 1,
            )
        else:
            cue.lines.append(Line(text, at + 1, not cue.lines))
    if cue:
        yield cue


def _is_broken(lines: Sequence[str], at: int, numbered: bool) -> bool:
    """Whether the line is a cue's times gone wrong, or the number of a cue that the file ends before."""
    above = lines[at - 1]
    if _BROKEN_TIMING.fullmatch(lines[at]):
        return not above or (numbered and above.isdecimal())
    return numbered and not above and lines[at].isdecimal() and len(lines) - at < 4 and not any(lines[at + 1 :])


def _names_cue(lines: Sequence[str], times: Sequence[object], at: int, numbered: bool) -> bool:
    """Whether the line is the number or ID of the next cue. Right under times, a number is speech."""
    if at and times[at - 1]:
        return False
    apart = at == 0 or not lines[at - 1]
    if not times[at + 1]:
        # Some converters double every line end.
        return (
            numbered
            and apart
            and lines[at].isdecimal()
            and at + 2 < len(lines)
            and not lines[at + 1]
            and bool(times[at + 2])
            and not (at > 1 and times[at - 2])
        )
    return apart or (numbered and lines[at].isdecimal())


def _time(source: Source, text: str, line: int) -> Seconds:
    time = clock.seconds(text.lstrip("-").rstrip(".,"))
    if time is None:
        raise source.error(f"{quote(text)} is not a time; write it as 00:00:01,000", line)
    return 0.0 if text[0] == "-" else time


def _voices(cue: Cue) -> Iterator[Cue]:
    """The cue without its markup, in one part for each voice."""
    part = cue._replace(lines=[])
    for line in cue.lines:
        if "<" not in line.text and "&" not in line.text and "{" not in line.text:
            part.lines.append(line)
            continue
        for at, piece in enumerate(_VOICE.split(line.text)):
            if at % 2 and piece:
                if part.lines:
                    yield part
                part = cue._replace(lines=[], speaker=html.unescape(piece).strip())
            elif piece and (text := tidy(html.unescape(_MARKUP.sub("", re.sub(r"(?i)<br ?/?>", " ", piece))))):
                part.lines.append(line._replace(text=text))
    yield part


def _rolls(source: Source, cues: Sequence[Cue]) -> bool:
    """Whether lines scroll up from cue to cue, as in YouTube's automatic captions, even once converted."""
    pairs = [(before, cue) for before, cue in pairwise(cues) if _repeated(before, cue)]
    if pairs and _WORD_TIME.search(source.text):
        return len(pairs) * 3 >= len(cues) - 1
    scrolled = sum(_repeated(before, cue) < max(len(before.lines), len(cue.lines)) for before, cue in pairs)
    return scrolled >= 3 and scrolled * 2 > len(cues)


def _repeated(before: Cue, cue: Cue) -> int:
    """How many of the cue's first lines are the last lines of the one before."""
    above, below = ([line.text.split() for line in part.lines[:8]] for part in (before, cue))
    return next((count for count in range(min(len(above), len(below)), 0, -1) if above[-count:] == below[:count]), 0)


def _unrolled(source: Source, cues: Sequence[Cue]) -> list[Cue]:
    kept = list(cues[:1])
    for before, cue in pairwise(cues):
        count = _repeated(before, cue)
        source.set_aside(
            " ".join(line.text for line in cue.lines[:count]),
            "repeated caption",
            cue.lines[0].number if count else None,
        )
        kept.append(cue._replace(lines=[line._replace(opens=True) for line in cue.lines[count:]]))
    return kept


def transcript_of(source: Source, cues: Sequence[Cue]) -> Transcript:
    """Join the cues. A name before a cue's text holds until the next name."""
    voiced = any(cue.speaker for cue in cues)
    labels = {} if voiced else find_labels([line for cue in cues for line in cue.lines], expected=True)
    segments = []
    speaker = None
    at = 0
    for cue in cues:
        speaker = cue.speaker if voiced else speaker
        speech: list[str] = []
        for line in cue.lines:
            if label := labels.get(at):
                segments.append(Segment(" ".join(speech), speaker, cue.start, cue.end))
                source.set_aside(line.text[: len(line.text) - len(label.speech)], "names", line.number)
                speaker, speech = label.speaker, []
            speech.append(label.speech if label else line.text.removeprefix(">>").strip())
            at += 1
        segments.append(Segment(" ".join(speech).strip(), speaker, cue.start, cue.end))
    return Transcript.from_segments(segment for segment in segments if segment.text)

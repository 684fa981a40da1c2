"""From a document's lines to its turns, whatever container the lines came out of."""

from __future__ import annotations

import re
from collections.abc import Sequence

from werdict.errors import examples
from werdict.formats import boilerplate
from werdict.formats.headers import Headers, Layout, find_headers
from werdict.formats.labels import find_labels, is_listed, odd_label
from werdict.formats.lines import Header, Line, lines_of
from werdict.formats.names import Likeness, likeness
from werdict.formats.sections import awaits_speech, end_of_speech
from werdict.formats.source import Content, Source
from werdict.transcript import Segment, Transcript

_SENTENCE_ENDS = (".", "?", "!", "…", ",", "。", "？", "！", '."', ".”")
_ABOUT_THE_FILE = re.compile(r"\b(?:transcri\w+|recorded|typed by|(?:19|20)\d\d)\b|https?://", re.IGNORECASE)
_INLINE_LABEL = re.compile(r"(?<=[.?!…])\s+(?=(?:[A-Z][\w'-]{0,20} ?){1,3}(?:\d\d?)?: )")
_LONGEST_TITLE = 14


def read_turns(source: Source) -> Content:
    return read_lines(source, lines_of(source.text), "text")


def read_lines(source: Source, lines: Sequence[Line], container: str) -> Content:
    """Find the speech among the lines, and set the rest aside."""
    format = source.options.format_of(source.side)
    if format == "text":
        return Content(container, Transcript("\n".join(line.text for line in lines)))
    mark = len(source.aside)
    body = _from_transcript_heading(source, boilerplate.without_notices(source, lines))
    # A tool's credit or heading shows that this is a transcript, though it may have only one turn.
    layout = find_headers(body, expected=format == "turns" or len(body) < len(lines))
    if not layout.headers and len(body) <= 3 and len(split := _split_at_labels(body)) > len(body) + 1:
        inline = find_headers(split)
        if len({header.speaker for header in inline.headers.values()}) < len(inline.headers):
            body, layout = split, inline
    _refuse_summary(source, lines, body, layout)
    if layout.headers:
        named = any(header.speaker for header in layout.headers.values())
        turns = _turns(source, body, _with_newcomers(source, body, _without_particulars(body, layout)))
        return Content(f"{container} with {'speaker turns' if named else 'times'}", Transcript.from_segments(turns))
    del source.aside[mark:]
    prose = _prose(source, lines)
    return Content("plain text" if container == "text" else container, Transcript("\n".join(prose)))


def _from_transcript_heading(source: Source, lines: list[Line]) -> list[Line]:
    """Start at the heading `Transcript`, unless the speech had begun before it."""
    for at, line in enumerate(lines[:-1]):
        if at and boilerplate.opens_transcript(line):
            above = lines[:at]
            notes = any(boilerplate.opens_summary(line) or boilerplate.opens_particulars(line) for line in above)
            turns = [header.speaker for header in find_headers(above).headers.values()]
            again = tuple(f"{name}:" for name in turns if name)
            begun = len(set(turns)) < len(turns) or any(line.text.startswith(again) for line in lines[at:])
            if (notes and len(turns) * 2 < len(lines) - at + 8) or not begun:
                for line in lines[: at + 1]:
                    source.set_aside(line.text, "before the transcript", line.number)
                return lines[at + 1 :]
            break
    return lines


def _split_at_labels(lines: Sequence[Line]) -> list[Line]:
    """Turns that lost their line ends on the way through a clipboard."""
    return [Line(text, line.number) for line in lines for text in _INLINE_LABEL.split(line.text)]


def _refuse_summary(source: Source, lines: Sequence[Line], body: Sequence[Line], layout: Layout) -> None:
    if any(map(boilerplate.opens_transcript, lines[1:-1])):
        return
    summaries = [at for at, line in enumerate(body[:-1]) if boilerplate.opens_summary(line)]
    linked = bool(lines) and "notes.granola.ai/" in lines[-1].text
    listed = any(line.text[0] in "-*•[" for line in body)
    opening = [body[at] for at in summaries if at < 4]
    titled = any(listed or line.heading or "summary" in line.text.lower() for line in opening)
    if not (linked or titled or (listed and len(summaries) > 1)):
        return
    # A summary's list of who will do what looks like turns, but is not.
    turns = [header for at, header in layout.headers.items() if body[at].text[0] not in "-*•"]
    if not turns or (
        len({header.speaker for header in turns}) == len(turns)
        and not any(header.start is not None for header in turns)
        and (linked or len(summaries) > 1)
    ):
        raise source.error(
            "this is a summary of a meeting, with no transcript; export the transcript itself, "
            f"or pass {source.format_option} text if every word here was spoken"
        )


def _without_particulars(lines: Sequence[Line], layout: Layout) -> Layout:
    """`Interviewer: Priya Shah`, or `PS = Priya Shah`, above the dialogue, is labelled like a turn."""
    headers = dict(layout.headers)
    speakers = [header.speaker for header in headers.values()]
    for at, header in layout.headers.items():
        brief = len(header.speech.split()) <= 6 and not header.speech.endswith(_SENTENCE_ENDS)
        if header.start is not None or not brief or len(headers) <= 2:
            break
        among_fields = any(map(boilerplate.is_field, lines[at + 1 : at + 3])) or (
            at and boilerplate.is_field(lines[at - 1]) and not lines[at].opens and lines[at + 1].opens
        )
        names_someone = likeness(header.speech) >= Likeness.LIKELY and any(
            header.speech.startswith(name) for name in speakers if name
        )
        titled = at == 0 and len(set(speakers)) < len(speakers) and _is_title(lines[0].text)
        is_legend = header.speech.istitle() and header.speaker == re.sub(r"\B\w|\W", "", header.speech)
        if not (among_fields or is_legend or ((names_someone or titled) and speakers.count(header.speaker) == 1)):
            break
        del headers[at]
    return layout._replace(headers=headers)


def _with_newcomers(source: Source, lines: Sequence[Line], layout: Layout) -> Layout:
    """`Maria - No.` may be Maria's only turn. It is taken for one where nearly every line is a turn."""
    headers = layout.headers
    if layout.exported or not all(header.speaker and header.speech for header in headers.values()):
        return layout
    first = min(headers)
    found = {
        at: Header(odd.name, speech=odd.speech)
        for at in range(max(first - 1, 0), len(lines))
        if at not in headers
        and not (lines[at].heading or lines[at].bold == len(lines[at].text))
        and (odd := odd_label(lines, at))
        and likeness(odd.name) >= Likeness.LIKELY
        and not odd.speech[0].islower()
        and not lines[at].text.startswith(("[", "("))
        and (odd.speech.endswith(_SENTENCE_ENDS) or (at > first and not odd.speech.istitle()))
    }
    stop = next((at for at in range(max(headers), len(lines)) if boilerplate.opens_summary(lines[at])), len(lines))
    found = {at: header for at, header in found.items() if at < stop}
    if not found:
        return layout
    names = examples(list(dict.fromkeys(repr(header.speaker) for header in found.values())), 3)
    if len(headers) + len(found) < 0.8 * (stop - first):
        source.notes.append(
            f"{names} at the start of a line is read as speech; if it is a speaker, put a colon after it"
        )
        return layout
    source.notes.append(f"{names} at the start of a line is read as a speaker; if it was spoken, put a comma after it")
    return layout._replace(headers=dict(sorted({**headers, **found}.items())))


def _is_title(text: str) -> bool:
    return text.count(" ") > 1 and (text.istitle() or bool(_ABOUT_THE_FILE.search(text)))


def _turns(source: Source, lines: Sequence[Line], layout: Layout) -> list[Segment]:
    headers = layout.headers
    first = min(headers)
    stop = end_of_speech(source, lines, headers)
    for line in lines[stop:]:
        source.set_aside(line.text, "after the transcript", line.number)
    turns = [(Header(), _opening_speech(source, lines[:first], layout.exported))]
    in_notes = False
    at = first
    while at < stop:
        line = lines[at]
        if header := headers.get(at):
            label = " ".join(other.text for other in lines[at : at + header.span])
            source.set_aside(label[: len(label) - len(header.speech)], "names and times", line.number)
            turns.append((header, [boilerplate.without_interruptions(source, header.speech, line.number)]))
            in_notes = False
        elif line.heading or in_notes or _is_subheading(lines, headers, at):
            in_notes = boilerplate.opens_summary(line) or (in_notes and not line.heading)
            source.set_aside(line.text, "notes" if in_notes else "heading", line.number)
        elif _is_avatar(line, headers.get(at + 1)) or (len(turns) == 2 and _repeats_title(line, turns[1])):
            source.set_aside(line.text, "heading", line.number)
        else:
            turns[-1][1].append(boilerplate.without_interruptions(source, line.text, line.number))
        at += header.span if header else 1
    return _segments(turns)


def _segments(turns: Sequence[tuple[Header, list[str]]]) -> list[Segment]:
    """A header with no name continues the speaker, and a time with no speech passes to the next turn."""
    segments = []
    speaker = start = end = None
    for header, speech in turns:
        speaker = header.speaker or speaker
        if header.start is not None:
            start, end = header.start, header.end
        if text := " ".join(filter(None, speech)):
            segments.append(Segment(text, speaker, start, end))
            start = end = None
    return segments


def _is_avatar(line: Line, header: Header | None) -> bool:
    """A page copied from a browser has each speaker's initials above the name."""
    if header is None or header.speaker is None or header.start is None or len(line.text) > 2:
        return False
    return line.text != "I" and "".join(word[0] for word in header.speaker.upper().split()).startswith(line.text)


def _repeats_title(line: Line, turn: tuple[Header, list[str]]) -> bool:
    return turn[0].speaker is None and not any(turn[1]) and line.text.endswith(("- Transcript", "– Transcript"))


def _is_subheading(lines: Sequence[Line], headers: Headers, at: int) -> bool:
    """Whether a line between turns is a heading, though it has no heading's style."""
    line, above = lines[at], lines[at - 1]
    if boilerplate.opens_transcript(line):
        return line.opens or at + 1 in headers
    bold = line.bold == len(line.text) and above.bold < len(above.text)
    if bold and at + 1 in headers:
        titled = len(line.text.split()) <= 6 and not line.text.endswith(_SENTENCE_ENDS)
    else:
        titled = boilerplate.opens_summary(line) and (at + 1 in headers or any(map(is_listed, lines[at + 1 : at + 2])))
    apart = line.opens or above.text.endswith(_SENTENCE_ENDS) or (at - 1 in headers and len(above.text) < 50)
    return titled and apart and not awaits_speech(headers, at)


def _opening_speech(source: Source, lines: Sequence[Line], exported: bool) -> list[str]:
    """Above the first header stand a title and particulars, but a typist may have begun with no name."""
    speech: list[str] = []
    in_notes = exported
    for line in lines:
        in_notes = in_notes or boilerplate.opens_summary(line) or boilerplate.opens_particulars(line)
        brief = len(line.text.split()) <= _LONGEST_TITLE
        spoken = line.text.endswith(_SENTENCE_ENDS) or not brief or (line.text.islower() and line.text.count(" ") > 2)
        about = boilerplate.is_field(line) or (brief and _ABOUT_THE_FILE.search(line.text))
        if in_notes or line.heading or line.bold == len(line.text) or about or not (spoken or speech):
            source.set_aside(line.text, "before the first turn", line.number)
        else:
            speech.append(line.text)
    return speech


def _prose(source: Source, lines: Sequence[Line]) -> list[str]:
    """With no turns to go by, only what is plainly not speech is set aside."""
    start = next((at + 1 for at, line in enumerate(lines[:-1]) if boilerplate.opens_transcript(line)), 0)
    above = lines[: max(start - 1, 0)]
    if any(line.text.endswith(_SENTENCE_ENDS) or line.text.islower() for line in above) and not any(
        map(boilerplate.opens_summary, above)
    ):
        start = 0
    titles_only = all(line.heading for line in lines)
    speech = []
    for at, line in enumerate(lines):
        if at < start or (line.heading and not titles_only):
            source.set_aside(line.text, "heading", line.number)
        elif at and boilerplate.is_credit(line):
            source.set_aside(line.text, "credit", line.number)
        else:
            speech.append(line.text)
    if speech and (lone := find_labels([Line(speech[0])], expected=True)):
        source.notes.append(
            f"one name before a colon, {lone[0].speaker!r}, is read as speech; "
            f"if it is a speaker, pass {source.format_option} turns"
        )
    return speech

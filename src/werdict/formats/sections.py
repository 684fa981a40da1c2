"""What follows a heading such as `Action items`: more of the conversation, or notes about it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from werdict.formats import boilerplate
from werdict.formats.headers import Headers
from werdict.formats.labels import is_listed
from werdict.formats.lines import Line
from werdict.formats.source import Source
from werdict.formats.vocabulary import vocabulary

_LONGEST_LIST = 50
_PERSONAL = re.compile(r"[?？]|\b(?:I|i(?!\.)|[Mm][ey]|[Yy]our?|[Ll]et['’]s)\b")
_OPENERS = vocabulary(
    "agreed alright and but bye cheers fine good goodbye great hello hi it no oh ok okay perfect right so "
    "sorry sounds sure thank thanks that uh um we well yeah yep yes"
)
_TASK = re.compile(
    r"(?:to|will|should|needs?|add|arrange|ask|book|call|check|circulate|complete|confirm|contact|coordinate|create|"
    r"discuss|draft|email|finali[sz]e|find|finish|fix|follow|get|implement|investigate|look|make|order|organi[sz]e|"
    r"prepare|provide|reach|research|review|schedule|send|set|share|submit|test|update|write|\w{3,}ed) (?!do\b)\S",
    re.IGNORECASE,
)


def end_of_speech(source: Source, lines: Sequence[Line], headers: Headers) -> int:
    """Where notes begin that follow the last turn."""
    spoken = sorted(headers)
    for at in range(spoken[:2][-1] + 1, len(lines) - 1):
        if boilerplate.opens_summary(lines[at]) and not awaits_speech(headers, at):
            later = [other for other in spoken[-_LONGEST_LIST:] if other > at]
            if not later or (len(later) < _LONGEST_LIST and _are_notes(source, lines, headers, at, later)):
                return at
    return len(lines)


def awaits_speech(headers: Headers, at: int) -> bool:
    """Whether the line is the first under a header that has no speech of its own."""
    return any(
        (header := headers.get(at - span)) is not None and header.span == span and not header.speech for span in (1, 2)
    )


def _are_notes(source: Source, lines: Sequence[Line], headers: Headers, heading: int, later: Sequence[int]) -> bool:
    """Whether the labelled lines under a heading say who will do what. Where only wording tells, say so."""
    if any(headers[at].start is not None for at in later):
        return False
    earlier = [at for at in headers if at < heading]
    if all(is_listed(lines[at]) for at in later) and not is_listed(lines[earlier[0]]):
        return True
    speech = [headers[at].speech or lines[min(at + 1, len(lines) - 1)].text for at in later]
    if any(map(_is_conversation, speech)):
        return False
    if all(headers[at].start is not None for at in earlier):
        return True
    names = {headers[at].speaker for at in later}
    topics = len(names) == len(later) and names.isdisjoint(headers[at].speaker for at in earlier)
    notes = topics or sum(bool(_TASK.match(text)) for text in speech) * 2 > len(speech)
    source.notes.append(
        f"the labelled lines under {lines[heading].text!r} are "
        + (
            "set aside as notes; if they were spoken, delete that heading"
            if notes
            else "read as speech; if they are notes, delete them"
        )
    )
    return notes


def _is_conversation(text: str) -> bool:
    first = re.split(r"\W", text, maxsplit=1)[0].casefold()
    return bool(_PERSONAL.search(text)) or (first in _OPENERS and not _TASK.match(text))

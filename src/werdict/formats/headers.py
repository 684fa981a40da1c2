"""The turn headers of a document, learned from the form that recurs in it.

    Priya  0:05          0:05 - Priya        0:05          Priya        [0:05] Priya: hello
    hello                hello               Priya         0:05
                                             hello         hello

No vendor is named here. Each line that holds a time is reduced to a shape, which is the order of
its name and time and the punctuation around them, and the commonest shape wins.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from werdict.formats import clock
from werdict.formats.labels import find_labels
from werdict.formats.lines import Header, Line
from werdict.formats.names import Likeness, likeness

_TIME = (
    r"(?:\d\d;\d\d;\d\d;\d\d|\d{1,3}:(?:\d{1,2}:\d{1,2}|\d\d)(?:[.,;:]\d{1,3})?(?: ?(?i:[AP]M)\b)?|\d{1,6}\.\d{1,3}s?)"
)
_STAMP = re.compile(rf"([\[(@]?) ?(?<![\d:.])({_TIME})(?: ?(?:-+>|[-–—→]) ?({_TIME}))?(?!\d) ?([\])]?)")
_GAP = " \t-–—:|,•·"
_LONGEST_NAME = 100
_SLACK = 60.0
"""Seconds by which turns that overlap may be out of order."""
_LATEST_START = 4 * 3600.0
"""A first turn later than this has a time of day."""

Headers = dict[int, Header]


class _Stamped(NamedTuple):
    """A line with a time, cut at it."""

    before: str
    written: str
    start: float
    end: float | None
    bracketed: bool
    after: str

    @property
    def speech(self) -> str:
        return self.after.lstrip(" \t:|").removeprefix("- ").removeprefix("– ").strip()

    @property
    def unmistakable(self) -> bool:
        """Whether it is written as nobody says a time."""
        return (
            self.bracketed
            or self.end is not None
            or self.written.count(":") > 1
            or self.written.startswith(("0:", "00:"))
        )


class Layout(NamedTuple):
    headers: Headers
    exported: bool
    """Whether a program wrote the headers, so that nothing above the first one can be speech."""


def find_headers(lines: Sequence[Line], *, expected: bool = False) -> Layout:
    stamped = {at: stamp for at, line in enumerate(lines) if (stamp := _stamped(line.text))}
    shapes = _named_shapes(lines, stamped)
    shape, named = max(shapes.items(), key=lambda item: len(item[1]), default=("", {}))
    times = {at: stamp for at, stamp in stamped.items() if not stamp.before}
    plain = _with_labels(lines, times, expected)

    first = min(named, default=0)
    later = {header.speaker for at, header in plain.items() if at > first and at not in named} - {None}
    rivals = sum(at not in named and header.speaker in later for at, header in plain.items())
    # `Maria: 5:00` is more often an answer than a header.
    sure = len(named) > (9 if shape == "name:" else 1) or any(
        stamped[at + (shape == "name/time")].unmistakable for at in named
    )
    if sure and len(named) * 2 > rivals:
        inline = any(header.speech for header in named.values())
        others = {
            at: Header(None, stamp.start, stamp.end, stamp.speech)
            for at, stamp in times.items()
            if at > first and (stamp.bracketed or not stamp.speech)
        }
        known = {header.speaker for header in named.values()}
        typed = {at: header for at, header in plain.items() if inline and header.speaker in known}
        headers = _without_overlap({**typed, **others, **_kin(shapes, named), **named}, named)
        headers, exported = _in_order(headers), True
    else:
        headers = {**plain, **_kin(shapes, plain)}
        exported = any(header.end is not None for header in headers.values())
    return Layout(_from_first(dict(sorted(headers.items())), stamped, shape), exported)


def _stamped(text: str) -> _Stamped | None:
    head = text[:_LONGEST_NAME]
    if ":" not in head and "[" not in head and ";" not in head:
        return None
    stamp = _STAMP.search(text, 0, _LONGEST_NAME + 40)
    if stamp is None or stamp.start() > _LONGEST_NAME:
        return None
    opening, written, end, closing = stamp.groups()
    bracketed = opening == "@" or bool(opening and closing)
    start, in_seconds = clock.seconds(written), not written.strip("0123456789.s")
    if start is None or bool(closing) != (opening in ("[", "(")) or (in_seconds and not (bracketed and end)):
        return None
    before = text[: stamp.start(1 if opening else 2)]
    after = text[stamp.end(4) if closing else stamp.end(3 if end else 2) :]
    return _Stamped(before if before.strip("-•* ") else "", written, start, clock.seconds(end), bracketed, after)


def _named_shapes(lines: Sequence[Line], stamped: dict[int, _Stamped]) -> dict[str, Headers]:
    """The lines that could be a header with a name and a time, by shape."""
    shapes: dict[str, Headers] = defaultdict(dict)

    def add(shape: str, at: int, name: str, stamp: _Stamped, speech: str = "", span: int = 1) -> None:
        if likeness(name := " ".join(name.split())):
            shapes[shape][at] = Header(name, stamp.start, stamp.end, speech, span)

    def is_speech(at: int) -> bool:
        return 0 <= at < len(lines) and (at not in stamped or bool(stamped[at].before))

    for at, stamp in stamped.items():
        if stamp.before:
            name = stamp.before.rstrip(_GAP)
            gap = stamp.before[len(name) :]
            wide = not gap.strip() and gap != " " and gap != ""
            shape = "name" + ("  " if wide else gap.strip()) + "[]" * stamp.bracketed
            if name[:1] + name[-1:] == "[]":
                name, shape = name[1:-1], "[name]"
            if not stamp.speech or stamp.bracketed or wide or ":" in gap or stamp.after[0] in ":\t":
                add(shape, at, name, stamp, stamp.speech)
        elif stamp.speech:
            if is_speech(at + 1):
                add(
                    "time - name" if stamp.after.startswith(" - ") else "time name",
                    at,
                    stamp.speech.strip(_GAP),
                    stamp,
                )
        else:
            if is_speech(at + 1) and is_speech(at + 2):
                add("time/name", at, lines[at + 1].text, stamp, span=2)
            if at and (at < 2 or is_speech(at - 2)):
                add("name/time", at - 1, lines[at - 1].text, stamp, span=2)

    # These shapes are also what a time before a short remark looks like, so nearly every time must have one.
    leading = Counter(bool(stamp.speech) for stamp in stamped.values() if not stamp.before)
    needed = dict.fromkeys(["time name", "time - name"], leading[True])
    needed |= dict.fromkeys(["time/name", "name/time"], leading[False])
    # A document turned into a PDF loses the width of its gaps.
    if "name" in shapes and len(shapes["name"]) > len(shapes.get("name  ", ())):
        shapes["name"].update(shapes.pop("name  ", {}))
    believed = {shape: _believed(shape, headers, lines) for shape, headers in shapes.items()}
    return {
        shape: headers for shape, headers in believed.items() if len(headers) >= 0.7 * needed.get(shape, 0) and headers
    }


def _believed(shape: str, headers: Headers, lines: Sequence[Line]) -> Headers:
    counts = Counter(header.speaker for header in headers.values())
    usual = len(counts) < len(headers) or any(likeness(name or "") >= Likeness.LIKELY for name in counts)

    def is_name(at: int, name: str) -> bool:
        if counts[name] > 1 or likeness(name) >= Likeness.LIKELY:
            return True
        # A wrapped sentence can end in a time, but seldom after a wide gap or a dash.
        if shape == "name":
            return usual and " " not in name and (lines[at].opens or lines[at - 1].text.endswith((".", "?", "!")))
        return usual or ("time" not in shape and likeness(name) == Likeness.POSSIBLE)

    kept = {at: header for at, header in headers.items() if is_name(at, header.speaker or "")}
    spoken = sum(
        bool(header.speech) or (at + header.span < len(lines) and at + header.span not in kept)
        for at, header in kept.items()
    )
    if spoken * 2 <= len(kept):
        return {}
    if shape == "time - name":
        # The brackets after these names hold a company or an address.
        bare = {name: (name or "").rsplit(" (", 1)[0] for name in counts}
        if len(set(bare.values())) == len(bare):
            kept = {at: header._replace(speaker=bare[header.speaker]) for at, header in kept.items()}
    return _in_order(kept)


def _with_labels(lines: Sequence[Line], times: dict[int, _Stamped], expected: bool) -> Headers:
    """The headers of a document in which a time, a name, or both may open a line."""
    rest = {
        at: line._replace(text=times[at].speech, opens=True, bold=0) if at in times else line
        for at, line in enumerate(lines)
    }
    spoken = [at for at, line in rest.items() if line.text]
    labels = find_labels(
        [rest[at] for at in spoken],
        expected=expected or (bool(times) and spoken[:1] in ([min(times)], [min(times) + 1])),
    )
    headers = {spoken[index]: label for index, label in labels.items()}

    alone = {at: stamp for at, stamp in times.items() if not stamp.speech}
    leading = {at: stamp for at, stamp in times.items() if stamp.speech}
    believed: dict[int, _Stamped] = {}
    for group in (alone, leading):
        marked = {
            at: stamp
            for at, stamp in group.items()
            if stamp.unmistakable or at in headers or (group is alone and at + 1 in headers)
        }
        if len(marked) > 1 or (marked and (min(marked) <= 2 or headers)) or (group is alone and len(group) > 2):
            habitual = group is alone or len(group) * 2 >= len(spoken) - min(group)
            believed.update(group if habitual else marked)
    timed = _in_order({at: Header(None, stamp.start, stamp.end, stamp.speech) for at, stamp in believed.items()})
    for at, header in timed.items():
        headers[at] = headers[at]._replace(start=header.start, end=header.end) if at in headers else header
    return headers


def _kin(shapes: dict[str, Headers], headers: Headers) -> Headers:
    """Headers of the known speakers that were typed in another shape."""
    known = {header.speaker for header in headers.values()}
    return {
        at: header
        for shape, others in shapes.items()
        if shape not in ("name:", "time/name", "name/time")
        for at, header in others.items()
        if header.speaker in known
        or (shape == "name[]" and any(known) and likeness(header.speaker or "") >= Likeness.LIKELY)
    }


def _without_overlap(headers: Headers, named: Headers) -> Headers:
    return {
        at: header for at, header in headers.items() if at in named or at - 1 not in named or named[at - 1].span == 1
    }


def _in_order(headers: Headers) -> Headers:
    """Leave out a header with no recurring name whose time does not fit between its neighbours'."""
    counts = Counter(header.speaker for header in headers.values())
    timed = sorted((at, header.start) for at, header in headers.items() if header.start is not None)
    kept = dict(headers)
    for index, (at, time) in enumerate(timed):
        header = headers[at]
        if header.end is not None or (header.speaker is not None and counts[header.speaker] > 1):
            continue
        before = timed[index - 1][1] if index else 0.0
        after = timed[index + 1][1] if index + 1 < len(timed) else float("inf")
        past_midnight = max(before, time) > 23 * 3600
        if before <= after and not before - _SLACK <= time <= after + _SLACK and not past_midnight:
            del kept[at]
    return kept


def _from_first(headers: Headers, stamped: dict[int, _Stamped], shape: str) -> Headers:
    """Count times of day from the first turn."""
    starts = [header.start for header in headers.values()]
    first = next((at for at, header in headers.items() if header.start is not None), None)
    if first is None or any(header.end is not None for header in headers.values()):
        return headers
    stamp = stamped.get(first) or stamped[first + 1]
    captions = shape == "[name]" or (not stamp.before and bool(stamp.speech) and not stamp.bracketed)
    if stamp.written[-1] in "Mm" or stamp.start > (3600 if captions else _LATEST_START):
        return {
            at: header._replace(start=start)
            for (at, header), start in zip(headers.items(), clock.since_first(starts), strict=True)
        }
    return headers

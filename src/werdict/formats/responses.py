"""One walk over every recognizer's JSON, led by the shapes in `vendors`."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from werdict.formats import clock
from werdict.formats.source import Content, Source
from werdict.formats.spelling import as_written, letters
from werdict.formats.vendors import VENDORS, Fields, Json, Vendor
from werdict.transcript import Seconds, Segment, Transcript, Word, segment_of, word_columns_of, word_runs

_NO_SPEAKER = ("", "UU", "Unknown", "?")


class _Stretch(NamedTuple):
    """A segment, with an entry for each word of its text."""

    segment: Segment
    words: list[Word]
    channel: str | None = None


def read_response(source: Source, response: Json) -> Content | None:
    """Read one response, if it has a known shape."""
    vendor = _vendor(response)
    return None if vendor is None else _read(source, vendor, [response])


def read_stream(source: Source, responses: Sequence[Any]) -> Content | None:
    """Read the responses that a recognizer gave one after another for one recording."""
    vendor = next(filter(None, (_vendor(one) for one in responses[:50] if isinstance(one, dict))), None)
    if vendor is None or not vendor.streams:
        return None
    final = [one for one in responses if not isinstance(one, dict) or one.get("is_final") is not False]
    return _read(source, vendor, final)


def _vendor(response: Json) -> Vendor | None:
    known = (vendor for vendor in VENDORS if all(_select(response, sign) for sign in vendor.signs.split("&")))
    return next(known, None)


def _read(source: Source, vendor: Vendor, responses: Sequence[Json]) -> Content:
    try:
        stretches = [stretch for response in responses for stretch in _stretches(source, vendor, response)]
    except (AttributeError, IndexError, KeyError, TypeError):
        raise source.error(
            f"this starts like {vendor.name} output but is not laid out as that is; save the response unchanged"
        ) from None
    stretches = _merge_channels(source, stretches)
    words = [word for stretch in stretches for word in stretch.words]
    transcript = Transcript.from_segments((stretch.segment for stretch in stretches), word_columns_of(words))
    return Content(f"{vendor.name} JSON", transcript)


def _stretches(source: Source, vendor: Vendor, response: Json) -> list[_Stretch]:
    if vendor.prepare:
        response = vendor.prepare(response)
    items = _select(response, vendor.segments) if vendor.segments else [response]
    stretches = [stretch for item in items for stretch in _segment(source, vendor, item)]
    words = [word for stretch in stretches for word in stretch.words]
    if vendor.segments and (beside := _words(source, vendor, response)) and not word_columns_of(words):
        # OpenAI lists the words beside the segments, not inside them.
        timed = iter(as_written(" ".join(word.text for word in words), [word for word, _ in beside]))
        stretches = [stretch._replace(words=[next(timed) for _ in stretch.words]) for stretch in stretches]
    whole = " ".join(_select(response, vendor.whole)) if vendor.whole else ""
    if len(letters(whole)) > len(letters("".join(word.text for word in words))):
        source.notes.append("its timed parts fall short of its full text, so the full text was read")
        return list(_split(as_written(whole, words), None))
    return stretches


def _segment(source: Source, vendor: Vendor, item: Json) -> Iterator[_Stretch]:
    text, speaker, channel, start, end, _ = _reader(vendor.segment, vendor.per_second)(item)
    listed = _words(source, vendor, item)
    words = [word._replace(speaker=speaker) if speaker else word for word, _ in listed]
    if (
        text is None
        and vendor.segment.text in ("", "text")
        and vendor.segments
        and not _select(item, vendor.words.removesuffix(".*"))
    ):
        raise KeyError("text")
    if text and not (
        vendor.punctuated and len(letters("".join(word.text for word in words))) * 1.1 >= len(letters(text))
    ):
        words = as_written(text, words, speaker)
    elif len(channels := dict.fromkeys(channel for _, channel in listed)) > 1:
        for one in channels:
            yield from _split([word for word, (_, other) in zip(words, listed, strict=True) if other == one], one)
        return
    if start is not None and len({word.speaker for word in words}) == 1:
        yield _Stretch(segment_of(words)._replace(start=start, end=end), words, channel)
    elif end is not None and words and not word_columns_of(words):
        yield _Stretch(segment_of(words)._replace(end=end), words, channel)
    else:
        yield from _split(words, channel)


def _words(source: Source, vendor: Vendor, item: Json) -> list[tuple[Word, str | None]]:
    """The entries of a word list, each with its channel, and with punctuation joined to its word."""
    words: list[tuple[Word, str | None]] = []
    read = _reader(vendor.word, vendor.per_second)
    opening = ""
    for entry in _select(item, vendor.words) if vendor.words else ():
        if not isinstance(entry, dict):
            continue
        kind = vendor.kinds and vendor.kinds.get(entry.get("type", ""))
        text, speaker, channel, start, end, confidence = read(entry)
        if kind == "skip" or (text or "").startswith("[_"):
            source.set_aside((text or "") if kind else "", "sound event")
        elif text is None:
            raise KeyError("text")
        elif kind and words and entry.get("attaches_to") != "next":
            words[-1] = words[-1][0]._replace(text=words[-1][0].text + "".join(text.split())), words[-1][1]
        elif kind:
            opening += "".join(text.split())
        else:
            words += [(Word(piece, speaker, start, end, confidence), channel) for piece in (opening + text).split()]
            opening = ""
    return words


def _split(words: Sequence[Word], channel: str | None) -> Iterator[_Stretch]:
    for run in word_runs(words):
        yield _Stretch(segment_of(run), run, channel)


def _merge_channels(source: Source, stretches: list[_Stretch]) -> list[_Stretch]:
    """Put separate channels in order of time. A channel is its own speaker unless it names others."""
    channels: dict[str | None, list[_Stretch]] = {}
    for stretch in stretches:
        channels.setdefault(stretch.channel, []).append(stretch)
    distinct = {" ".join(stretch.segment.text for stretch in held): held for held in reversed(channels.values())}
    if len(distinct) < len(channels):
        source.notes.append("its channels hold the same words, which were read once")
    stretches = [stretch for held in reversed(distinct.values()) for stretch in held]
    if len(distinct) > 1:
        voices = [{stretch.segment.speaker for stretch in held} for held in distinct.values()]
        shared = len(set().union(*voices)) < sum(map(len, voices))
        for at, (segment, words, channel) in enumerate(stretches):
            if shared or segment.speaker is None:
                name = f"channel {channel}" + (f" speaker {segment.speaker}" if max(map(len, voices)) > 1 else "")
                stretches[at] = _Stretch(segment._replace(speaker=name), words, channel)
    if any(channel is not None for channel in channels) and all(
        stretch.segment.start is not None for stretch in stretches
    ):
        stretches.sort(key=lambda stretch: stretch.segment.start or 0.0)
    return stretches


Item = tuple[str | None, str | None, str | None, Seconds | None, Seconds | None, float | None]
"""A segment's or word's text, speaker, channel, start, end and confidence."""


@cache
def _reader(fields: Fields, per_second: int) -> Callable[[Json], Item]:
    getters = list(map(_getter, fields))

    def read(item: Json) -> Item:
        text, speaker, channel, start, end, duration, confidence = [get(item) for get in getters]
        if text is not None and not isinstance(text, str):
            raise TypeError("text")
        start, end, confidence = _time(start, per_second), _time(end, per_second), clock.number(confidence)
        if start is not None and (duration := _time(duration, per_second)) is not None:
            end = round(start + duration, 7)
        if confidence is not None and fields.confidence == "logprob":
            confidence = math.exp(min(confidence, 0.0))
        return text, _label(speaker), _label(channel), start, end, confidence

    return read


def _time(value: Any, per_second: int) -> Seconds | None:
    if isinstance(value, dict):
        return (clock.number(value.get("seconds")) or 0.0) + (clock.number(value.get("nanos")) or 0.0) / 1e9
    return None if value is None else clock.seconds(value, per_second)


def _label(value: Any) -> str | None:
    return None if value is None or value in _NO_SPEAKER else " ".join(str(value).split())


def _getter(paths: str) -> Callable[[Json], Any]:
    """A function for the first value at `paths`, which is quick for the usual case of one plain name."""
    routes = _routes(paths) if paths else ()
    if not routes:
        return lambda _: None
    if len(routes) == 1 and len(routes[0]) == 1:
        name = routes[0][0]
        return lambda item: item.get(name)
    return lambda item: next(iter(_select(item, paths)), None)


def _select(value: Json, paths: str) -> list[Any]:
    """The values at the first of `paths` that has any."""
    for route in _routes(paths):
        found: list[Any] = [value]
        for step in route:
            if step == "*":
                found = [item for items in found if isinstance(items, list) for item in items]
            elif step.isdecimal():
                found = [items[int(step)] for items in found if isinstance(items, list) and len(items) > int(step)]
            else:
                found = [item[step] for item in found if isinstance(item, dict) and item.get(step) is not None]
            if not found:
                break
        else:
            return found
    return []


@cache
def _routes(paths: str) -> tuple[tuple[str, ...], ...]:
    snake = re.sub(r"(?<=[a-z])[A-Z]", lambda capital: "_" + capital[0].lower(), paths)
    return tuple(tuple(path.split(".")) for path in dict.fromkeys([*paths.split("|"), *snake.split("|")]))

"""TTML subtitles."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from werdict.formats import clock
from werdict.formats.archive import attributes, local, parse_xml
from werdict.formats.lines import Line
from werdict.formats.source import Content, Source, quote
from werdict.formats.subtitles import Cue, transcript_of
from werdict.transcript import Seconds

_OFFSET = re.compile(r"(\d{1,18}(?:\.\d+)?)(h|ms|m|s|f|t)")
_FRAMES = re.compile(r"(\d+:\d\d:\d\d):(\d{1,3}(?:\.\d+)?)")


def read(source: Source) -> Content:
    if re.search(r"(?i)<html\b|<!doctype html", source.text[:1000]):
        raise source.error("this is a web page; export the transcript as text, Word, PDF or subtitles")
    root = parse_xml(source, source.text.strip())
    if local(root.tag) != "tt":
        raise source.error(
            f"this XML holds <{local(root.tag)}>, not TTML subtitles; export it as SRT, TextGrid or text"
        )
    document = _Document(source, root)
    cues = [cue for body in root if local(body.tag) == "body" for cue in document.cues(body, 0.0, None)]
    return Content("TTML", transcript_of(source, cues))


class _Document:
    def __init__(self, source: Source, root: Element) -> None:
        self.source = source
        settings = attributes(root)
        frames = clock.number(settings.get("frameRate")) or 30.0
        ticks = clock.number(settings.get("tickRate")) or 1.0
        self.units = {"h": 3600.0, "m": 60.0, "s": 1.0, "ms": 0.001, "f": 1 / frames, "t": 1 / ticks}
        self.agents = {
            attributes(agent).get("id"): next(filter(None, map(str.strip, agent.itertext())), None)
            for agent in root.iter()
            if local(agent.tag) == "agent"
        }

    def cues(self, element: Element, origin: Seconds, speaker: str | None) -> Iterator[Cue]:
        """The cues under an element. Times count from its parent's start."""
        given = attributes(element)
        begin, end, duration = (self._time(given, name) for name in ("begin", "end", "dur"))
        start = origin + (begin or 0.0)
        speaker = self._speaker(element) or speaker
        if local(element.tag) != "p":
            for child in element:
                if local(child.tag) in ("div", "p"):
                    yield from self.cues(child, start, speaker)
            return
        stop = origin + end if end is not None else None if duration is None else start + duration
        parts: list[tuple[str | None, list[str]]] = [(speaker, [])]
        for voice, text in self._text(element, speaker):
            if voice != parts[-1][0] and text.strip():
                parts.append((voice, []))
            parts[-1][1].append(text)
        for voice, texts in parts:
            lines = [" ".join(line.split()) for line in "".join(texts).split("\n") if line.strip()]
            yield Cue(
                start if begin is not None or origin else None,
                stop,
                [Line(line, opens=not at) for at, line in enumerate(lines)],
                voice,
            )

    def _text(self, element: Element, speaker: str | None) -> Iterator[tuple[str | None, str]]:
        yield speaker, (element.text or "").replace("\n", " ")
        for child in element:
            if local(child.tag) == "br":
                yield speaker, "\n"
            elif local(child.tag) != "metadata":
                yield from self._text(child, self._speaker(child) or speaker)
            yield speaker, (child.tail or "").replace("\n", " ")

    def _speaker(self, element: Element) -> str | None:
        agent = attributes(element).get("agent")
        return agent and (self.agents.get(agent) or agent)

    def _time(self, given: Mapping[str, str], name: str) -> Seconds | None:
        if (text := given.get(name, "").strip()) == "":
            return None
        if offset := _OFFSET.fullmatch(text):
            return round(float(offset[1]) * self.units[offset[2]], 6)
        frames = _FRAMES.fullmatch(text)
        time = clock.seconds(frames[1] if frames else text)
        if time is None:
            raise self.source.error(f"{quote(text)} is not a time; write it as 00:00:01.000 or 1.0s")
        return time + (float(frames[2]) * self.units["f"] if frames else 0.0)

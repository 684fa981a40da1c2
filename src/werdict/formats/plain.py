"""Plain text."""

from __future__ import annotations

from werdict.formats.source import Content, Source
from werdict.transcript import Transcript


def read(source: Source) -> Content:
    """Text that may be prose or a document of turns."""
    return read_verbatim(source)


def read_verbatim(source: Source) -> Content:
    """Text in which every word is speech."""
    if not source.options.lines:
        return Content("plain text", Transcript(source.text.strip()))
    lines = source.text.removesuffix("\n").split("\n") if source.text else []
    return Content("lines of text", {str(number): Transcript(line) for number, line in enumerate(lines, 1)})

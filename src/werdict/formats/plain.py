"""Plain text."""

from __future__ import annotations

from werdict.errors import MOST_CHARACTERS, too_long
from werdict.formats.source import Content, Source
from werdict.transcript import Transcript


def read(source: Source) -> Content:
    """Text that may be prose or a document of turns."""
    text = source.text.strip()
    if len(text) > MOST_CHARACTERS and not source.options.lines:
        raise too_long(f"{source.name}: this text", len(text))
    if ":" not in text and "\n" not in text and not text.startswith("["):
        return read_verbatim(source)
    if source.options.lines:
        return _labelled_lines(source)
    from werdict.formats.document import read_turns

    return read_turns(source)


def read_verbatim(source: Source) -> Content:
    """Text in which every word is speech."""
    if not source.options.lines:
        return Content("plain text", Transcript(source.text.strip()))
    return _numbered(_lines(source))


def _labelled_lines(source: Source) -> Content:
    lines = _lines(source)
    if sum(":" in line for line in lines) * 2 > sum(map(bool, lines)):
        from werdict.formats.labels import find_labels
        from werdict.formats.lines import lines_of

        filled = lines_of(source.text)
        for at, label in find_labels(filled).items():
            text, number = filled[at][:2]
            source.set_aside(text[: len(text) - len(label.speech)], "names and times", number)
            lines[(number or 1) - 1] = label.speech
    return _numbered(lines)


def _lines(source: Source) -> list[str]:
    return source.text.removesuffix("\n").split("\n")


def _numbered(lines: list[str]) -> Content:
    return Content("lines of text", {str(number): Transcript(line) for number, line in enumerate(lines, 1)})

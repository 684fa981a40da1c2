"""Markdown, as lines of its visible text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from werdict.formats.document import read_lines
from werdict.formats.lines import Line, lines_of, tidy
from werdict.formats.plain import read as read_plain
from werdict.formats.source import Content, Source

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_FRONT_MATTER = re.compile(r"\s*---\n(?=[\w-]+:).*?\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|\{/\*(?:(?!\{/\*).)*?\*/\}", re.DOTALL)
_HEADING = re.compile(r"#{1,6}(?: +|$)")
_NOT_TEXT = re.compile(
    r"```\w*|~~~\w*|(?:[-*_] ?){3,}|={3,}|import .* from ['\"].*|\[[^\]]+\]: <?(?:https?|data):\S*|\*\*|\\"
)
_TABLE_RULE = re.compile(r"(?=[:| ]*--)(?=[-: ]*\|)[-:| ]+")
_MARKUP = re.compile(r"[*`<&\\]|\]\(|(?<!\w)_")
# Any other tag, such as <unk> or <laugh>, is a transcriber's note of a sound.
_HTML = re.compile(
    r"</?(?:[abiup]|br|hr|em|div|span|strong|small|font|img|sup|sub|mark|details|summary|center|h\d|ul|li)\b"
    r"|<\w+ .*="
)
_LONGEST_RUN = 2_000


def read(source: Source) -> Content:
    if source.options.lines:
        return read_plain(source)

    def set_aside(match: re.Match[str]) -> str:
        source.set_aside(match[0], "markup")
        return "\n" * match[0].count("\n")

    text = source.text
    if front := _FRONT_MATTER.match(text):
        text = set_aside(front) + text[front.end() :]
    # A converter that met a line break inside bold text leaves the opening mark on the line above.
    text = re.sub(r"(?m)^\*\*[ \\]*\n(?=[^*\n]+\*\*)", "\n**", _COMMENT.sub(set_aside, text))
    lines = lines_of(text)
    if any(_TABLE_RULE.fullmatch(line.text) for line in lines):
        from werdict.formats.grid import read_turn_table

        rows = [line for line in lines if "|" in line.text and not _TABLE_RULE.fullmatch(line.text)]
        cells = [
            [_visible(cell.strip())[0] for cell in re.split(r"(?<!\\)\|", row.text.removeprefix("|").removesuffix("|"))]
            for row in rows
        ]
        outside = [line for line in lines if "|" not in line.text]
        if content := read_turn_table(source, cells, outside, "Markdown table"):
            return content
    return read_lines(source, list(_text_lines(lines)), "Markdown")


def _text_lines(lines: list[Line]) -> Iterator[Line]:
    for at, line in enumerate(lines):
        if _NOT_TEXT.fullmatch(line.text) or _TABLE_RULE.fullmatch(line.text):
            continue
        text = line.text.lstrip("> ").removesuffix("\\")
        below = lines[at + 1] if at + 1 < len(lines) else line
        heading = line.opens and not below.opens and set(below.text) == {"="}
        if marks := _HEADING.match(text):
            text, heading = re.sub(r"\{#[^{}]*\}$", "", text[marks.end() :]).rstrip("# "), True
        visible, bold = _visible(text)
        if visible := tidy(visible):
            yield line._replace(text=visible, heading=heading, bold=min(bold, len(visible)))


def _visible(text: str) -> tuple[str, int]:
    """The text without its markup, and how much of its start is bold."""
    if not _MARKUP.search(text):
        return text, 0
    pieces: list[str] = []
    bold = 0
    for run in _runs(text):
        for token in _parser().parseInline(run)[0].children or ():
            if token.type in ("text", "text_special", "code_inline"):
                pieces.append(token.content)
            elif token.type == "html_inline":
                pieces.append(" " * token.content.startswith("<br") if _HTML.match(token.content) else token.content)
            elif token.type == "strong_close" and not bold and text.startswith(("**", "__")):
                bold = sum(map(len, pieces))
    # Exporters write **Name:**text and **00:10**Name, which are not bold by the letter of the standard.
    visible = "".join(pieces)
    if unparsed := re.match(r"\*\*([^*]{1,80})\*\*", visible):
        return f"{unparsed[1]} {visible[unparsed.end() :]}", len(unparsed[1])
    return visible, bold


def _runs(text: str) -> Iterator[str]:
    """A long line a few sentences at a time, since the parser's time grows faster than the line."""
    start = 0
    while start < len(text):
        stop = start + _LONGEST_RUN
        if stop < len(text):
            stop = text.rfind(". ", start + 1, stop) + 1 or stop
        yield text[start:stop]
        start = stop


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark")

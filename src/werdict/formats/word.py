"""Word documents, as they read with every tracked change accepted."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from werdict.formats.archive import attributes, local, open_archive, parse_xml, read_part
from werdict.formats.document import read_lines
from werdict.formats.lines import Line, tidy
from werdict.formats.names import FIELDS
from werdict.formats.source import Content, Source

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_REMOVED = ("del", "moveFrom")
_HEADING_STYLE = re.compile(r"(?i)heading|title|berschrift|titre|ttulo")


def read(source: Source) -> Content:
    archive = open_archive(source)
    part = next((name for name in archive.namelist() if re.fullmatch(r"word/document\d*\.xml", name)), "")
    root = parse_xml(source, read_part(source, archive, part))
    lines: list[Line] = []
    outside: list[Line] = []
    tables: list[list[list[str]]] = []
    for block in _inside(root, ("p", "tbl", "altChunk")):
        if local(block.tag) == "altChunk":
            raise source.error("the document wraps another file; open it in Word and save it again")
        if local(block.tag) == "p":
            outside += (paragraph := _paragraph(block))
            lines += paragraph
            continue
        rows = [[_cell(cell) for cell in _inside(row, ("tc",))] for row in _inside(block, ("tr",))]
        tables.append([[" ".join(line.text for line in cell) for cell in row] for row in rows])
        lines += (line for row in rows for line in _row_lines(source, row))
    for box in (element for element in root.iter() if element.tag.endswith("}txbxContent")):
        source.set_aside(" ".join(line.text for line in _cell(box)), "text box")
    if not lines and any(local(element.tag) in ("drawing", "pict") for element in root.iter()):
        raise source.error("the document holds only pictures or text boxes; export the transcript as text")
    return _read_tables(source, tables, outside) or read_lines(source, lines, "Word")


def _read_tables(source: Source, tables: list[list[list[str]]], outside: list[Line]) -> Content | None:
    """The speech is in the largest table, and in any of its width that it was split into."""
    if not (tables := [table for table in tables if table]):
        return None
    from werdict.formats.grid import read_turn_table

    largest = max(tables, key=lambda table: sum(len(cell) for row in table for cell in row))
    width, start = max(map(len, largest)), tables.index(largest)
    parts = [
        at
        for at, table in enumerate(tables)
        if max(map(len, table)) == width and (at >= start or width > 2 or table[0] == largest[0])
    ]
    others = [Line(" ".join(row)) for at, table in enumerate(tables) if at not in parts for row in table]
    return read_turn_table(source, [row for at in parts for row in tables[at]], [*outside, *others], "Word table")


def _inside(element: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """The outermost elements with these tags, through any link, insertion or content control."""
    for child in element:
        if (tag := local(child.tag)) in tags:
            yield child
        elif tag not in _REMOVED and tag != "Fallback":
            yield from _inside(child, tags)


def _cell(cell: Element) -> list[Line]:
    return [line for paragraph in _inside(cell, ("p",)) for line in _paragraph(paragraph)]


def _row_lines(source: Source, row: list[list[Line]]) -> list[Line]:
    cells = [cell for cell in row if cell]
    if len(cells) == 1:
        return cells[0]
    texts = [" ".join(line.text for line in cell) for cell in cells]
    if texts and texts[0].rstrip(":").casefold() not in FIELDS:
        return [Line("\t".join(texts))]
    source.set_aside(" ".join(texts), "particulars")
    return []


def _paragraph(paragraph: Element) -> list[Line]:
    text = bold = ""
    for run in _inside(paragraph, ("r",)):
        piece = "".join(
            (child.text or "") if local(child.tag) == "t" else _CHARACTERS.get(local(child.tag), "") for child in run
        )
        if text == bold and (not piece.strip() or _property(run, "b") not in (None, "0", "false")):
            bold += piece
        text += piece
    heading = bool(_HEADING_STYLE.search(_property(paragraph, "pStyle") or ""))
    bullet = "• " if _property(paragraph, "numPr") is not None else ""
    lines: list[Line] = []
    for line in text.split("\n"):
        if trimmed := tidy(line):
            first = not lines
            lead = min(len(tidy(bold)), len(trimmed)) if first and not bullet else 0
            lines.append(Line(bullet * first + trimmed, None, first, line.endswith("  "), heading, lead))
    return lines


def _property(element: Element, name: str) -> str | None:
    """The value of a run's or paragraph's property, which is empty for one that is only switched on."""
    if len(element) and local(element[0].tag).endswith("Pr"):
        for child in element[0]:
            if local(child.tag) == name:
                return attributes(child).get("val", "")
    return None

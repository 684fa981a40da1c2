"""CSV and TSV, with a comma, semicolon, tab or bar between the cells."""

from __future__ import annotations

import csv
from array import array
from collections.abc import Iterator, Sequence
from itertools import islice

from werdict.formats.columns import recognize
from werdict.formats.grid import Row, table_of
from werdict.formats.source import MAX_BYTES, Content, Source
from werdict.formats.table import read_table

_SEPARATORS = "\t,;|"
_BLOCK = 1 << 20


def read(source: Source) -> Content:
    separator = _separator(source)
    # Its text is decoded by now, and a large table must not be held three times over.
    source.data = b""
    table = table_of(source, *split(source), ragged=separator == "\t")
    source.release()
    return read_table(source, table, "TSV" if separator == "\t" else "CSV")


def has_header(source: Source) -> bool:
    """Whether text that is not named as a table has a table's header near its top."""
    for at, line in enumerate(source.head[:8]):
        for separator in _SEPARATORS:
            if separator in line and len(line) < 2000:
                cells = _cells(line, separator)
                columns = recognize(cells, source.options)
                below = source.head[at + 1 : at + 4]
                even = bool(below) and all(other.count(separator) >= len(cells) - 1 for other in below)
                # "Text, time and place" is prose, unless the rows below match it.
                typed = ", " in line and separator == ","
                if len(columns.known) >= 2 and columns.speech and (even or not typed):
                    return True
                if columns.id == 0 and even and not typed:
                    return True
    return False


def split(source: Source) -> tuple[Sequence[Row], Sequence[int]]:
    """The rows, and the line on which each starts."""
    separator, text = _separator(source), source.text
    if '"' in text:
        # A cell may hold a whole transcript, which is more than the module allows by default.
        csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
        reader = csv.reader(_lines(text, ended=True), delimiter=separator, strict=True, skipinitialspace=True)
        rows, starts = [], array("q", [1])
        try:
            for row in reader:
                rows.append(tuple(row))
                starts.append(reader.line_num + 1)
        except csv.Error:
            if separator in ",;":
                raise source.error(
                    'a quote in this row is misplaced or never closed; write a quote inside a cell as "", '
                    "and check that the file is whole",
                    starts[-1],
                ) from None
        else:
            # Many tools write tabs with no quoting. A spoken quote then seems to swallow the rows after it.
            swallowed = ("\n" in cell and separator in cell for row in rows for cell in row)
            if separator in ",;" or reader.line_num == len(rows) or not any(swallowed):
                return rows, starts[:-1]
    plain = [tuple(line.split(separator)) for line in _lines(text, ended=False)]
    return plain, range(1, len(plain) + 1)


def _lines(text: str, *, ended: bool) -> Iterator[str]:
    """The lines, split a block at a time to save memory."""
    start = 0
    while start < len(text):
        stop = text.find("\n", start + _BLOCK) + 1 or len(text)
        lines = text[start:stop].removesuffix("\n").split("\n")
        yield from [line.rstrip(" ") + "\n" for line in lines] if ended else lines
        start = stop


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip(' "') for cell in islice(line.split(separator), 500)]


def _separator(source: Source) -> str:
    """The separator that gives a header of known names, or else the one that most rows begin with."""
    head = source.head
    for line in head:
        known = {s: len(recognize(_cells(line, s), source.options).known) for s in _SEPARATORS if s in line}
        if max(known.values(), default=0) >= 2:
            return max(known, key=known.__getitem__)
    if head and len(recognize([head[0].strip('"')], source.options).speech) == 1 and "\t" not in source.text:
        return "\t" if source.suffix == ".tsv" else ","
    if (source.suffix == ".tsv" and "\t" in source.text) or sum("\t" in line for line in head) * 2 >= len(head):
        return "\t"
    firsts = [min((s for s in _SEPARATORS if s in line), key=line.index, default=",") for line in head]
    return max(_SEPARATORS, key=firsts.count)

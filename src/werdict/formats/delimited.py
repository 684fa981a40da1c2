"""CSV and TSV, with a comma, semicolon, tab or bar between the cells."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Sequence
from itertools import islice

from werdict.formats.columns import recognize
from werdict.formats.grid import Row, table_of
from werdict.formats.source import MAX_BYTES, Content, Source
from werdict.formats.table import read_table

_SEPARATORS = "\t,;|"


def read(source: Source) -> Content:
    separator, rows, lines = split(source)
    table = table_of(source, rows, lines, ragged=separator == "\t")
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
                # "Text, time and place" is prose: a header has no blanks after its commas, or has rows to match.
                typed = ", " in line and separator == ","
                if len(columns.known) >= 2 and columns.speech and (even or not typed):
                    return True
                if columns.id == 0 and even and not typed:
                    return True
    return False


def split(source: Source) -> tuple[str, Sequence[Row], Sequence[int]]:
    """The separator, the rows, and the line on which each row starts."""
    separator = _separator(source)
    lines = source.text.removesuffix("\n").split("\n")
    numbers = range(1, len(lines) + 1)
    if '"' not in source.text:
        return separator, [line.split(separator) for line in lines], numbers
    # A cell may hold a whole transcript, which is more than the module allows by default.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    starts: list[int] = []
    try:
        rows = list(_quoted_rows(lines, separator, starts))
    except csv.Error:
        if separator in ",;":
            raise source.error(
                'a quote in this row is misplaced or never closed; write a quote inside a cell as "", '
                "and check that the file is whole",
                starts[-1],
            ) from None
    else:
        # Many tools write tabs with no quoting. A spoken quote then seems to swallow the rows after it.
        swallowed = len(rows) < len(lines) and any("\n" in c and separator in c for row in rows for c in row)
        if separator in ",;" or not swallowed:
            return separator, rows, starts[: len(rows)]
    return separator, [line.split(separator) for line in lines], numbers


def _quoted_rows(lines: Sequence[str], separator: str, starts: list[int]) -> Iterator[list[str]]:
    ended = (line.rstrip(" ") + "\n" if line.endswith('" ') else line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, strict=True, skipinitialspace=True)
    starts.append(1)
    for row in reader:
        yield row
        starts.append(reader.line_num + 1)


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
    if source.suffix == ".tsv" or sum("\t" in line for line in head) * 2 >= len(head):
        return "\t"
    firsts = [min((s for s in _SEPARATORS if s in line), key=line.index, default=",") for line in head]
    return max(_SEPARATORS, key=firsts.count)

"""A table of what is known about each clip: its room, its accent, its microphone."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from werdict.errors import InputError, examples
from werdict.formats import delimited
from werdict.formats.columns import find, recognize
from werdict.formats.grid import Row, table_of
from werdict.formats.options import ReadOptions
from werdict.formats.source import Source
from werdict.formats.storage import parse_json
from werdict.formats.table import Table

_HEADER_ROWS = 30


class Metadata(NamedTuple):
    """`source` names the file in messages, and holds the notes on how it was read."""

    source: Source
    table: Table


def read_metadata(path: str, options: ReadOptions, wanted: Sequence[str] = ()) -> Metadata:
    """Read CSV, TSV, Excel, JSON or JSON Lines. The `wanted` columns help to tell the header from a title."""
    source = Source.open(path, ReadOptions(encoding=options.encoding, id_column=options.id_column))
    if source.data.startswith(b"PK\x03\x04"):
        rows = _sheet(source, options.sheet, wanted)
        table = _table(source, rows, range(1, len(rows) + 1), wanted)
    elif source.text.lstrip().startswith(("{", "[{", "[\n", "[ ")):
        table = _json_table(source)
    else:
        table = _table(source, *delimited.split(source), wanted)
    if not table.lines:
        raise source.error("the table has a header but no rows")
    source.release()
    return Metadata(source, table._replace(cells=list(map(_shared, table.cells))))


def from_mapping(rows: Mapping[Any, Mapping[str, Any]]) -> Metadata:
    if not isinstance(rows, Mapping) or not all(isinstance(row, Mapping) for row in rows.values()):
        raise InputError('the metadata must be a path, or a mapping by clip ID such as {"call-1": {"room": "large"}}')
    return Metadata(Source("the metadata", b"", ReadOptions(id_column="1")), _keyed(rows))


def _shared(cells: Sequence[str]) -> list[str]:
    """One string for each value, which a column of conditions may repeat a million times."""
    return list(map(dict[str, str]().setdefault, cells, cells))


def _sheet(source: Source, name: str | None, wanted: Sequence[str]) -> list[list[str]]:
    from werdict.formats.spreadsheet import sheets

    book = sheets(source)
    if not book:
        raise source.error("the workbook is empty")
    ranks = {
        title: (max(_rank(row, wanted) for row in rows[:_HEADER_ROWS])[:2], title.casefold() == (name or "").casefold())
        for title, rows in book.items()
    }
    best = [title for title, rank in ranks.items() if rank == max(ranks.values())]
    if len(best) > 1:
        raise source.error(f"the metadata could be on the sheets {examples(best)}; choose one with --sheet")
    if len(book) > 1:
        source.notes.append(f"read the sheet {best[0]!r} only")
    return book[best[0]]


def _rank(row: Row, wanted: Sequence[str]) -> tuple[int, bool, int]:
    """How much a row looks like the header."""
    names = _filled(row)
    if len(names) < 2:
        return 0, False, 0
    found = sum(find(names, name) is not None for name in wanted if not name.isdecimal())
    return found, recognize(names, ReadOptions()).id is not None, len(names)


def _filled(row: Row) -> list[str]:
    return [name for cell in row if (name := cell.strip())]


def _table(source: Source, rows: Sequence[Row], lines: Sequence[int], wanted: Sequence[str]) -> Table:
    at = max(range(len(rows[:_HEADER_ROWS])), key=lambda at: _rank(rows[at], wanted), default=0)
    names = [name for name in _filled(rows[at]) if not name.isdecimal()] if rows else []
    if len(names) < 2:
        raise source.error("this needs a header and two columns or more, such as id,room")
    # The reader of transcripts' tables knows a header by its ID and its speech, so two names stand in for those.
    reader = Source(source.name, b"", ReadOptions(id_column=names[0], text_column=names[1]))
    return table_of(reader, rows[at:], lines[at:], ragged="\t" in vars(source).get("text", "")[:10_000])


def _json_table(source: Source) -> Table:
    lines = [(number, line) for number, line in enumerate(source.text.split("\n"), 1) if line.strip()]
    if len(lines) > 1 and all(line.lstrip()[0] == "{" and line.rstrip()[-1] == "}" for _, line in lines[:2]):
        records = [parse_json(source, "JSON Lines", line, first_line=number) for number, line in lines]
    else:
        records = parse_json(source, "JSON", source.text)
    if isinstance(records, dict) and all(isinstance(row, dict) for row in records.values()):
        source.options = source.options._replace(id_column="1")
        return _keyed(records)
    records = [records] if isinstance(records, dict) else records
    if not all(isinstance(row, dict) for row in records):
        raise source.error('this needs a record for each clip, such as {"id": "call-1", "room": "large"}')
    numbers = [number for number, _ in lines] if len(lines) == len(records) else range(1, len(records) + 1)
    return Table(*_columns(records), numbers)


def _keyed(rows: Mapping[Any, Mapping[str, Any]]) -> Table:
    header, cells = _columns(rows.values())
    return Table(["(ID)", *header], [list(map(str, rows)), *cells], range(1, len(rows) + 1))


def _columns(records: Iterable[Mapping[str, Any]]) -> tuple[list[str], list[list[str]]]:
    names = list(dict.fromkeys(name for record in records for name in record))
    return list(map(str, names)), [[_cell(record.get(name)) for record in records] for name in names]


def _cell(value: object) -> str:
    # A data frame marks an empty cell with a value that is not equal to itself.
    return "" if value is None or str(value) == "<NA>" or value != value else str(value)

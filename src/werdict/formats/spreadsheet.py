"""Excel workbooks."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from datetime import timedelta

from python_calamine import CalamineError, CalamineWorkbook

from werdict.errors import examples
from werdict.formats.archive import local, open_archive, parse_xml, read_part
from werdict.formats.columns import recognize
from werdict.formats.grid import find_header, table_of
from werdict.formats.source import Content, Source
from werdict.formats.table import Table, read_table

MAX_CELLS = 10_000_000

_DAMAGED = "the workbook is damaged or cut off; save it again from a spreadsheet program"
_EMPTY_CELL = re.compile(rb"<(?:x:)?c [^<>]*(?:/>|></(?:x:)?c>)")
_EMPTY_ROW = re.compile(rb"<(?:x:)?row [^<>]*(?:/>|>\s*</(?:x:)?row>)")
_AS_TYPED = ("0", "1", "3", "49")
"""The numbers of the formats General, 0, #,##0 and Text."""


class _Value(str):
    """A cell that was not stored as text."""

    __slots__ = ()


def read(source: Source) -> Content:
    book = sheets(source)
    if wanted := source.options.sheet:
        names = [name for name in book if name.casefold() == wanted.casefold()]
        if not names:
            raise source.error(f"no sheet with anything on it is called {wanted!r}; there are {examples(list(book))}")
    else:
        names = [name for name, rows in book.items() if _holds_speech(source, rows)] or list(book)
    if not names:
        raise source.error("the workbook is empty")
    if len(names) > 1:
        raise source.error(f"the speech could be on the sheets {examples(names)}; choose one with --sheet")
    if len(book) > 1:
        source.notes.append(f"read the sheet {names[0]!r} only")
    rows = book[names[0]]
    table = table_of(source, rows, range(1, len(rows) + 1), ragged=False)
    _refuse_converted(source, table)
    return read_table(source, table, "Excel")


def sheets(source: Source) -> dict[str, list[list[str]]]:
    """The rows of each sheet that has any."""
    _refuse_sprawl(source)
    try:
        with warnings.catch_warnings():
            # Newer releases warn about an argument for merged cells, which older ones do not take.
            warnings.simplefilter("ignore", DeprecationWarning)
            return _cells(source)
    except (CalamineError, OSError, ValueError):
        raise source.error(_DAMAGED) from None


def _cells(source: Source) -> dict[str, list[list[str]]]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
    cells = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    return {name: [list(map(_text, row)) for row in rows] for name, rows in cells.items() if rows}


def _refuse_sprawl(source: Source) -> None:
    """A sheet is loaded as one full rectangle, so a single far-off cell could take all the memory."""
    # Programs also save cells and rows that have only a format. Those are not loaded, but are slow to take out.
    filled = (_EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", xml)) for xml in _sheet_parts(source))
    if _sprawl(_sheet_parts(source)) and _sprawl(filled):
        raise source.error(
            f"its sheets span more than the limit of {MAX_CELLS:,} cells; delete stray cells, or save it as CSV"
        )


def _sprawl(parts: Iterator[bytes]) -> bool:
    cells = 0
    for xml in parts:
        columns = max(set(re.findall(rb' r="([A-Z]{1,3})\d', xml)), key=lambda c: (len(c), c), default=b"A")
        rows = max(map(int, re.findall(rb' r="[A-Z]{0,3}(\d{1,9})"', xml)), default=0)
        cells += rows * sum(26**place * (letter - 64) for place, letter in enumerate(reversed(columns)))
        if cells > MAX_CELLS:
            return True
    return False


def _sheet_parts(source: Source) -> Iterator[bytes]:
    archive = open_archive(source)
    names = (name for name in archive.namelist() if name.startswith("xl/worksheets/") and name.endswith(".xml"))
    return (read_part(source, archive, name) for name in names)


def _refuse_converted(source: Source, table: Table) -> None:
    """Typed into a cell, `15%` is stored as 0.15 and `3 March` as a date with a year. The words are gone."""
    numbers = {
        f"{_letters(column)}{line}": line
        for column in recognize(table.header, source.options).speech
        for cell, line in zip(table.cells[column], table.lines, strict=True)
        if isinstance(cell, _Value)
    }
    if numbers and (cell := next((cell for cell in _formatted_cells(source) if cell in numbers), None)):
        raise source.error(
            f"the speech in cell {cell} is stored as a number or a date, not as the text that it shows; "
            "format the column as text and type it again, or save the sheet as CSV",
            numbers[cell],
        )


def _formatted_cells(source: Source) -> Iterator[str]:
    """The cells, of any sheet, that hold a value and show it in a number format."""
    archive = open_archive(source)
    if "xl/styles.xml" not in archive.namelist():
        return
    parts = parse_xml(source, read_part(source, archive, "xl/styles.xml"))
    styles = [style.get("numFmtId", "0") for part in parts if local(part.tag) == "cellXfs" for style in part]
    names = {style.get("numFmtId"): style.get("formatCode") for part in parts for style in part}
    formatted = {at for at, code in enumerate(styles) if code not in _AS_TYPED and names.get(code) != "General"}
    for xml in _sheet_parts(source):
        for cell, style in re.findall(rb'<c r="([A-Z]+\d+)" s="(\d{1,9})"(?: t="[nd]")?>', xml):
            if int(style) in formatted:
                yield cell.decode()


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def _holds_speech(source: Source, rows: list[list[str]]) -> bool:
    at = find_header(rows, source.options)
    return at is not None and bool(recognize(rows[at], source.options).speech)


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, float) and cell.is_integer():
        return _Value(int(cell))
    return _Value(f"{cell.total_seconds()}s" if isinstance(cell, timedelta) else cell)

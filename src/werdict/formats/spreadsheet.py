"""Excel workbooks."""

from __future__ import annotations

import io
import re
import warnings
from datetime import timedelta

from python_calamine import CalamineError, CalamineWorkbook

from werdict.errors import examples
from werdict.formats.archive import open_archive, read_part
from werdict.formats.columns import recognize
from werdict.formats.grid import find_header, table_of
from werdict.formats.source import Content, Source
from werdict.formats.table import read_table

MAX_CELLS = 50_000_000

_DAMAGED = "the workbook is damaged or cut off; save it again from a spreadsheet program"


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
    return read_table(source, table_of(source, rows, range(1, len(rows) + 1), ragged=False), "Excel")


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
    archive = open_archive(source)
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            xml = read_part(source, archive, name)
            columns = max(set(re.findall(rb' r="([A-Z]{1,3})\d', xml)), key=lambda c: (len(c), c), default=b"A")
            rows = max(map(int, re.findall(rb' r="[A-Z]{0,3}(\d{1,9})"', xml)), default=0)
            width = sum(26**place * (letter - 64) for place, letter in enumerate(reversed(columns)))
            if width * rows > MAX_CELLS:
                raise source.error(
                    f"a sheet spans more than the limit of {MAX_CELLS:,} cells; delete stray cells, or save it as CSV"
                )


def _holds_speech(source: Source, rows: list[list[str]]) -> bool:
    at = find_header(rows, source.options)
    return at is not None and bool(recognize(rows[at], source.options).speech)


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, timedelta):
        return f"{cell.total_seconds()}s"
    return str(cell)

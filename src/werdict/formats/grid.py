"""Rows of cells as people keep them: with a title above, empty rows, or no header at all."""

from __future__ import annotations

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from werdict.errors import InputError, plural
from werdict.formats import clock
from werdict.formats.columns import recognize
from werdict.formats.lines import Line
from werdict.formats.options import ReadOptions
from werdict.formats.source import Content, Source, quote
from werdict.formats.table import Table, read_table

Row = Sequence[str]

_HEADER_ROWS = 30
_SAMPLE_ROWS = 200


def find_header(rows: Sequence[Row], options: ReadOptions) -> int | None:
    """The position of the row that names the columns."""
    by_name = _without_numbers(options)
    best, most = None, 0
    for at, row in enumerate(rows[:_HEADER_ROWS]):
        columns = recognize(row, by_name)
        known = len(columns.known)
        if known >= 2 and columns.speech:
            return at
        # One known name makes a header only of a row that could be nothing else.
        if known > most and _could_head(row, rows[at + 1 : at + 6]) and not _has_data(rows[:at]):
            best, most = at, known
    return best


def table_of(source: Source, rows: Sequence[Row], lines: Sequence[int], *, ragged: bool) -> Table:
    """Find the header and check each row against it. A `ragged` row may omit its empty last cell."""
    at = find_header(rows, source.options)
    header: Sequence[str] | None = None
    if at is not None:
        header = _trimmed([name.strip() for name in rows[at]])
        for row, line in zip(rows[:at], lines, strict=False):
            source.set_aside(" ".join(row), "above the header", line)
        rows, lines = rows[at + 1 :], lines[at + 1 :]
    width = len(header) if header else _usual_width(rows)
    if not width:
        raise source.error("the table is empty")
    cells = _columns(rows, width) if set(map(len, rows)) == {width} else []
    if not cells or not all(map(str.strip, cells[0])) or (header and header[0] in cells[0]):
        rows, lines = _mended(source, rows, lines, header, width, ragged)
        cells = _columns(rows, width)
    return Table(header or _guess_header(source, cells), cells, lines)


def _columns(rows: Sequence[Row], width: int) -> list[list[str]]:
    return [list(map(itemgetter(at), rows)) for at in range(width)]


def _without_numbers(options: ReadOptions) -> ReadOptions:
    """A column given by number is found in any row, so it cannot point to the header."""
    numbered: dict[str, Any] = {name: None for name, value in options._asdict().items() if str(value).isdecimal()}
    return options._replace(**numbered, hyp_columns=[name for name in options.hyp_columns if not name.isdecimal()])


def _could_head(row: Row, below: Sequence[Row]) -> bool:
    names = _trimmed(row)
    wide = len(names) >= max((len(_trimmed(other)) for other in below), default=0)
    return wide and all(len(name) <= 40 for name in names) and not any(map(str.isdigit, names[0]))


def _has_data(rows: Sequence[Row]) -> bool:
    return any(len(_trimmed(row)) > 1 for row in rows)


def _trimmed(row: Row) -> Row:
    end = len(row)
    while end and not row[end - 1].strip():
        end -= 1
    return row[:end]


def _usual_width(rows: Sequence[Row]) -> int:
    widths = [width for row in rows[:_SAMPLE_ROWS] if (width := len(_trimmed(row)))]
    wide = [width for width in widths if width > 1] or widths
    return max(sorted(set(wide)), key=wide.count, default=0)


def _mended(
    source: Source, rows: Sequence[Row], lines: Sequence[int], header: Row | None, width: int, ragged: bool
) -> tuple[list[Row], list[int]]:
    kept: list[Row] = []
    kept_lines: list[int] = []
    for row, line in zip(rows, lines, strict=True):
        filled = _trimmed(row)
        if not filled or (header and list(map(str.strip, filled)) == header):
            continue
        if len(filled) == 1 < width and (filled[0].startswith("#") or not (header or kept or _is_key(filled[0]))):
            source.set_aside(filled[0], "comment" if kept else "above the table", line)
            continue
        if ragged and len(row) == width - 1 and (len(row) > 1 or _is_key(row[0])):
            row = [*row, ""]
        if len(filled) > width or len(row) < width:
            advice = "put quotes around a cell that holds the separator" if len(row) > width else "complete the row"
            if source.data.startswith(b"PK"):
                advice = "give its last cell a heading, or delete it"
            found = plural(max(len(filled), min(len(row), width)), "cell")
            message = f"the row starting {quote(row[0], 30)} has {found} where the table has {width}; {advice}"
            raise source.error(message, line)
        kept.append(row[:width])
        kept_lines.append(line)
    return kept, kept_lines


def _is_key(cell: str) -> bool:
    return len(cell.split()) == 1


def _guess_header(source: Source, cells: Sequence[Sequence[str]]) -> list[str]:
    """Name the columns of a table that has no header, as far as their content leaves no doubt."""
    samples = [[cell.strip() for cell in column[:_SAMPLE_ROWS] if cell.strip()] for column in cells]
    names = [f"column {at}" for at in range(1, len(cells) + 1)]
    rest = [at for at, sample in enumerate(samples) if sample or at == len(cells) - 1]
    timed = [at for at in rest[:-1] if all(map(_is_time, samples[at]))]
    if len(timed) == 1 and ":" not in samples[timed[0]][0]:
        timed = []
    for at, name in zip(timed, ("start", "end"), strict=False):
        names[at] = name
        rest.remove(at)
    if len(rest) > 1:
        first = samples[rest[0]]
        if _are_speakers(first, timed=bool(timed)):
            names[rest.pop(0)] = "speaker"
        elif all(_is_key(cell) or "." in cell[-5:-2] for cell in first):
            names[rest.pop(0)] = "id"
    if len(rest) == 1 and (len(cells) == 1 or names.count("id") + names.count("speaker") + len(timed)):
        names[rest[0]] = "text"
    elif not (source.options.text_column or source.options.ref_column or source.options.hyp_columns):
        first_row = ", ".join(quote(column[0], 30) for column in cells[:12] if column)
        raise source.error(
            f"cannot tell which column holds the speech; the first row is {first_row}. Add a header such as "
            "id,reference,hypothesis, or give names or numbers to --text-column, --ref-column or --hyp-column"
        )
    return names


def _is_time(cell: str) -> bool:
    return clock.seconds(cell.strip("[]()")) is not None and (":" in cell or "." in cell)


def _are_speakers(cells: Sequence[str], *, timed: bool) -> bool:
    from werdict.formats.names import Likeness, likeness

    names = {cell.rstrip(":") for cell in cells}
    ranks = [likeness(name) for name in names]
    if timed or all(cell.endswith(":") for cell in cells):
        return min(ranks) >= Likeness.POSSIBLE
    if min(ranks) == Likeness.CERTAIN:
        return True
    plain = not any(character.isdigit() for name in names for character in name)
    recurring = len(names) < len(cells) or any(" " in name for name in names)
    return plain and recurring and min(ranks) >= Likeness.LIKELY and min(map(len, names)) > 1


def read_turn_table(source: Source, rows: Sequence[Row], outside: Sequence[Line], format: str) -> Content | None:
    """Read a table inside a document, if that is where the speech is. `outside` is all else."""
    at = find_header(rows, source.options)
    named = at is not None and len((columns := recognize(rows[at], source.options)).known) > 1 and columns.speech
    words = sum(len(cell.split()) for row in rows for cell in row)
    if not rows or (not named and words < sum(len(line.text.split()) for line in outside)):
        return None
    mark = len(source.aside)
    width = max(map(len, rows))
    try:
        table = table_of(
            source,
            [[*row, *[""] * (width - len(row))] for row in rows],
            range(1, len(rows) + 1),
            ragged=False,
        )
        content = read_table(source, table, format)
    except InputError:
        if named:
            raise
        content = None
    if content is None or not (named or {"speaker", "start"} & set(table.header)):
        del source.aside[mark:]
        return None
    for line in outside:
        source.set_aside(line.text, "outside the table", line.number)
    return content

"""Tables, whatever they were stored in: a row is a clip, or a turn of a recording."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from werdict.errors import examples
from werdict.formats import clock
from werdict.formats.columns import (
    Columns,
    counts_milliseconds,
    find,
    key,
    names_recording,
    recognize,
    system_name,
)
from werdict.formats.source import Content, Source, quote
from werdict.formats.spelling import rough_words
from werdict.transcript import Seconds, Segment, Transcript

_NO_VALUE = frozenset(["", "na", "n/a", "nan", "null", "none", "-"])
_SLOWEST_SPEECH = 30
"""Seconds a word. Whole-number times that imply slower speech than this are milliseconds."""


class Table(NamedTuple):
    """Cells held by column. `lines` gives each row's line in the file."""

    header: Sequence[str]
    cells: Sequence[Sequence[str]]
    lines: Sequence[int]


def read_table(source: Source, table: Table, format: str) -> Content:
    columns = _columns(source, table)
    reference, hypotheses = _sides(columns)
    chosen = hypotheses[0] if source.side == "hypothesis" and hypotheses else reference
    rows = _Rows(source, table, columns, paired=chosen not in hypotheses and bool(hypotheses))
    systems: dict[str, dict[str, Transcript]] = {}
    if hypotheses and (source.side == "reference" or len(hypotheses) > 1):
        for column in hypotheses:
            name = system_name(table.header[column])
            systems[table.header[column] if name in systems else name] = rows.clips(column)
        if not source.options.hyp_columns and (others := _other_speech(table, columns, reference)):
            source.notes.append(f"not scored, though like speech: {examples(others)}; --hyp-column names each system")
    speech = rows.clips(chosen) if rows.ids is not None else rows.recording(chosen, range(len(table.lines)))
    return Content(format, speech, systems, table.header)


def _columns(source: Source, table: Table) -> Columns:
    options, header = source.options, table.header
    has = f"its columns are {examples([quote(name, 30) for name in header], 12)}"
    columns = recognize(header, options)
    wanted = [options.ref_column] if source.side == "reference" else options.hyp_columns
    for name in wanted:
        if name and find(header, name) is None:
            raise source.error(f"no column is called {name!r}; {has}")
    # These options serve both sides, and the other side may be the one that needs them.
    for name, found in (
        (options.id_column, columns.id),
        (options.text_column, columns.speech or None),
        (options.speaker_column, columns.speaker),
        (options.start_column, columns.start),
        (options.end_column, columns.end),
    ):
        if name and find(header, name) is None:
            if found is None:
                raise source.error(f"no column is called {name!r}; {has}")
            source.notes.append(f"no column is called {name!r}, so the usual names were used")
    if not columns.speech:
        raise source.error(
            f"cannot tell which column holds the speech; {has}. "
            "Name it with --text-column, or both sides with --ref-column and --hyp-column"
        )
    keys = list(map(key, header))
    for column in (*columns.speech, columns.id):
        if column is not None and keys.count(keys[column]) > 1 and not _by_number(source, column):
            raise source.error(f"two columns are called {header[column]!r}; rename or remove one")
    if not table.lines:
        raise source.error("the table has a header but no rows")
    return columns


def _other_speech(table: Table, columns: Columns, reference: int) -> list[str]:
    """The columns of no known name that have many of the reference's words."""

    def words(column: int) -> set[str]:
        return set(rough_words(" ".join(table.cells[column][:20])))

    said = words(reference)
    unknown = (at for at in range(len(table.header)) if at not in columns.known)
    return [quote(table.header[at], 30) for at in unknown if 3 * len(said & words(at)) > len(said) > 2]


def _by_number(source: Source, column: int) -> bool:
    options = source.options
    return str(column + 1) in (
        options.id_column,
        options.text_column,
        options.ref_column,
        *options.hyp_columns,
    )


def _sides(columns: Columns) -> tuple[int, Sequence[int]]:
    """The reference column, or the only speech there is, and the hypothesis columns beside it."""
    if columns.reference is not None:
        text = [] if columns.text is None or columns.text == columns.id else [columns.text]
        return columns.reference, columns.hypotheses or text
    if columns.text is not None:
        return columns.text, columns.hypotheses
    return columns.hypotheses[0], columns.hypotheses if len(columns.hypotheses) > 1 else ()


class _Rows:
    """What the columns beside the speech say about each row."""

    def __init__(self, source: Source, table: Table, columns: Columns, *, paired: bool) -> None:
        self.source, self.table, self.columns = source, table, columns
        self.speakers = None if columns.speaker is None else _labels(table.cells[columns.speaker])
        self.starts, self.ends = self._times()
        self.ids = self._ids()
        if self.ids is None and (paired or source.options.lines or len(columns.speech) > 1):
            self.ids = list(map(str, range(1, len(table.lines) + 1)))
        self.conditions = None if self.ids is None else self._conditions()

    def clips(self, column: int) -> dict[str, Transcript]:
        ids, texts = self.ids or (), self.table.cells[column]
        if self.starts is None and self.conditions is None:
            clips = dict(zip(ids, map(Transcript, texts), strict=True))
        elif self.starts is None and self.conditions and not self._of_recordings():
            rows = zip(ids, texts, self.conditions, strict=True)
            clips = {clip: Transcript(text, None, None, conditions) for clip, text, conditions in rows}
        else:
            clips = {}
        if len(clips) == len(ids):
            return clips
        if len(set(ids)) < len(ids) and not self._may_share_ids(ids):
            raise self.source.repeated_id(ids, self.table.lines)
        groups: dict[str, list[int]] = {}
        for row, clip in enumerate(ids):
            groups.setdefault(clip, []).append(row)
        return {clip: self.recording(column, rows) for clip, rows in groups.items()}

    def recording(self, column: int, rows: Sequence[int]) -> Transcript:
        """The given rows as the turns of one recording, in order of time."""
        texts, nothing = self.table.cells[column], _Nothing()
        speakers, starts, ends = self.speakers or nothing, self.starts or nothing, self.ends or nothing
        segments = [Segment(texts[row].strip(), speakers[row], starts[row], ends[row]) for row in rows]
        if all(segment.start is not None for segment in segments):
            segments.sort(key=lambda segment: segment.start or 0.0)
        transcript = Transcript.from_segments(segment for segment in segments if segment.text)
        if self.conditions:
            shared = self.conditions[rows[0]].items()
            transcript.conditions = {
                name: value for name, value in shared if all(self.conditions[row].get(name) == value for row in rows)
            }
        return transcript

    def _may_share_ids(self, ids: Sequence[str]) -> bool:
        """Timed rows with one ID are the turns of a recording, unless nearly every row has its own."""
        return self._of_recordings() or (self.starts is not None and len(set(ids)) * 2 <= len(ids))

    def _of_recordings(self) -> bool:
        column = self.columns.id
        turns = self.speakers is not None or self.starts is not None
        return column is not None and turns and names_recording(self.table.header[column])

    def _ids(self) -> Sequence[str] | None:
        column = self.columns.id
        if column is None:
            return None
        name, ids = key(self.table.header[column]), list(map(str.strip, self.table.cells[column]))
        if name == "name" and self.speakers is None and len(set(ids)) < len(ids) and all(map(_is_wordlike, ids)):
            self.speakers = _labels(ids)
            return None
        if self.starts is not None and name in ("id", "segmentid", "uuid") and self._numbers_turns(ids):
            others = [other if at != column else "" for at, other in enumerate(self.table.header)]
            self.columns = self.columns._replace(id=recognize(others, self.source.options).id)
            return None if self.columns.id in (None, column) else self._ids()
        if "" in ids:
            line = self.table.lines[ids.index("")]
            raise self.source.error(f"the row has nothing under {self.table.header[column]!r}; give it an ID", line)
        return ids

    def _numbers_turns(self, ids: Sequence[str]) -> bool:
        """Whether the IDs only count the rows of one recording, as an exporter's do."""
        if self.source.options.id_column or len(self.columns.speech) > 1 or len(set(ids)) < len(ids):
            return False
        starts = [start for start in self.starts or () if start is not None]
        advancing = sum(before < after for before, after in pairwise(starts)) >= 0.8 * (len(starts) - 1)
        counted = all(clip.removeprefix("seg_").isdecimal() and len(clip) < 10 for clip in ids)
        return advancing and (counted or all(len(clip) == 36 and clip.count("-") == 4 for clip in ids))

    def _times(self) -> tuple[list[Seconds | None] | None, list[Seconds | None] | None]:
        start, end = self.columns.start, self.columns.end
        if start is None:
            return None, None
        header, cells = self.table.header, self.table.cells
        written = [cells[start]] if end is None else [cells[start], cells[end]]
        first = next((cell for cell in cells[start] if any(map(str.isdigit, cell))), "")
        if end is None and len(_span(first)) == 2:
            written = list(zip(*((*_span(cell), "")[:2] for cell in cells[start]), strict=True))
        elif not self._holds_times(first):
            if first and self.columns.id is None:
                self.source.notes.append(f"{quote(first)} is not a time, so {header[start]!r} was not read")
            self.columns = self.columns._replace(start=None, end=None)
            return None, None
        per_second = 1000 if counts_milliseconds(header[start]) or self._in_milliseconds(written) else 1
        times = [self._seconds(column, per_second) for column in written]
        if first.count("-") >= 2 or first.upper().endswith(("AM", "PM")):
            shifted = clock.since_first([time for column in times for time in column])
            times = [shifted[: len(times[0])], shifted[len(times[0]) :]]
        return times[0], times[1] if len(times) > 1 and times[1] else None

    def _holds_times(self, first: str) -> bool:
        """A list of clips may have a `time` column that says when each was made, or how long it took."""
        columns = self.columns
        if clock.seconds(first.strip("[]() ")) is None:
            return False
        if columns.id is None or columns.end is not None or self.source.options.start_column:
            return True
        vague = columns.start is not None and key(self.table.header[columns.start]) in ("time", "timestamp")
        return not vague or columns.speaker is not None

    def _in_milliseconds(self, written: Sequence[Sequence[str]]) -> bool:
        counts = [[clock.number(cell) for cell in column] for column in written]
        rows = [row for row in zip(*counts, strict=True) if None not in row]
        numbers = [[count or 0.0 for count in column] for column in zip(*rows, strict=True)]
        if not numbers or not all(count.is_integer() for column in numbers for count in column):
            return False
        spoken = sum(numbers[1]) - sum(numbers[0]) if len(numbers) == 2 else max(numbers[0]) - min(numbers[0])
        return spoken > _SLOWEST_SPEECH * sum(len(text.split()) for text in self.table.cells[self.columns.speech[0]])

    def _seconds(self, cells: Sequence[str], per_second: int) -> list[Seconds | None]:
        times = [clock.seconds(cell.strip("[]() "), per_second) for cell in cells]
        for row, time in enumerate(times):
            spoken = time is None and self.table.cells[self.columns.speech[0]][row].strip()
            if spoken and cells[row].strip().casefold() not in _NO_VALUE:
                message = f"{quote(cells[row])} is not a time; write seconds, or a form such as 1:02:03.5"
                raise self.source.error(message, self.table.lines[row])
        return times

    def _conditions(self) -> list[dict[str, str]] | None:
        columns, header = self.columns, self.table.header
        used = {*columns.speech, columns.id, columns.start, columns.end}
        kept = {at: name.strip() for at, name in enumerate(header) if at not in used and name.strip()}
        if columns.language in kept:
            kept[columns.language] = "language"
        if not kept:
            return None
        rows = list(zip(*(self.table.cells[at] for at in kept), strict=True))
        # Clips with the same conditions share one mapping.
        shared = {
            row: {name: value for name, value in zip(kept.values(), map(str.strip, row), strict=True) if value}
            for row in set(rows)
        }
        return [shared[row] for row in rows]


class _Nothing:
    """Stands for a column that the table lacks."""

    def __getitem__(self, row: int) -> None:
        return None


def _labels(cells: Sequence[str]) -> list[str | None]:
    names = {cell: " ".join(cell.split()).rstrip(":") or None for cell in set(cells)}
    return [names[cell] for cell in cells]


def _is_wordlike(cell: str) -> bool:
    return not any(map(str.isdigit, cell)) or cell.casefold().startswith("speaker")


def _span(cell: str) -> list[str]:
    """The two ends of `0:05 - 0:09`, or the cell alone."""
    ends = cell.replace("-->", "-").replace("–", "-").split("-")
    return ends if len(ends) == 2 and all(":" in end for end in ends) else [cell]

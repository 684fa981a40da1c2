"""Rev's `.nlp` files: one token a row, with bars between the fields."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from operator import add
from typing import overload

from werdict.errors import plural
from werdict.formats import clock
from werdict.formats.source import Content, Source
from werdict.transcript import Segment, Transcript, WordColumns

_NO_SPEAKER = ("", "UU")


def read(source: Source) -> Content:
    fields = _fields(source)
    tokens = fields["token"]
    if not tokens:
        return Content("Rev NLP", Transcript(""))
    blank = [""] * len(tokens)
    columns = [fields.get(name, blank) for name in ("speaker", "ts", "endts", "confidence")]
    if any(opening := fields.get("prepunctuation", ())):
        tokens = list(map(add, opening, tokens))
    marks = fields.get("punctuation", blank)
    segments = _segments(tokens, marks, *columns[:3])
    if not all(tokens) or not _is_one_word_a_row(segments, len(tokens)):
        texts = map(add, tokens, marks)
        rows = [(word, "", *rest) for text, *rest in zip(texts, *columns, strict=True) for word in text.split()]
        tokens, marks, *columns = ([row[at] for row in rows] for at in range(6))
        segments = _segments(tokens, marks, *columns[:3])
    numbers = [column for column in columns[1:] if column is not blank]
    words = WordColumns(*map(_Numbers, columns[1:])) if any(map(any, numbers)) else None
    return Content("Rev NLP", Transcript.from_segments(segments, words))


def _segments(
    tokens: list[str], marks: list[str], speakers: list[str], starts: list[str], ends: list[str]
) -> list[Segment]:
    # Each word's pieces lie side by side, so that a turn is one join and no word is built alone.
    pieces = [" "] * (3 * len(tokens))
    pieces[0::3], pieces[1::3] = tokens, marks
    segments = []
    at = 0
    for name, run in groupby(speakers):
        stop = at + len(list(run))
        text = "".join(pieces[3 * at : 3 * stop - 1])
        segments.append(
            Segment(
                text,
                None if name in _NO_SPEAKER else name,
                clock.number(starts[at]),
                clock.number(ends[stop - 1]),
            )
        )
        at = stop
    return segments


def _is_one_word_a_row(segments: list[Segment], rows: int) -> bool:
    # Every kind of whitespace but the plain space is unprintable.
    words = sum(segment.text.count(" ") + 1 for segment in segments)
    return words == rows and all(segment.text.isprintable() for segment in segments)


def _fields(source: Source) -> dict[str, list[str]]:
    """The columns, by name. One split of the whole file is much faster than one for each row."""
    header, _, body = source.text.strip().partition("\n")
    names = [name.strip() for name in header.lower().split("|")]
    if "token" not in names:
        raise source.error("the first line should name the fields, as in token|speaker|ts|endTs|punctuation", 1)
    width = len(names)
    # Each line end becomes a cell of its own, so a row of the wrong width shows as one out of place.
    cells = body.replace("\n", "|\n|").split("|") if body else []
    ends = cells[width :: width + 1]
    if body and ((len(cells) + 1) % (width + 1) or ends.count("\n") != len(ends)):
        cells = _checked_cells(source, header, width)
    return {name: cells[at :: width + 1] for at, name in enumerate(names) if name in _WANTED}


_WANTED = ("token", "speaker", "ts", "endts", "punctuation", "prepunctuation", "confidence")


def _checked_cells(source: Source, header: str, width: int) -> list[str]:
    cells: list[str] = []
    for number, line in enumerate(map(str.strip, source.text.split("\n")), 1):
        if line and line != header.strip():
            row = line.split("|")
            if len(row) != width:
                message = f"the row has {plural(len(row), 'field')} where the header has {width}; mend the row"
                raise source.error(message, number)
            cells += [*row, "\n"]
    return cells


class _Numbers(Sequence[float | None]):
    """A column of numbers, parsed when asked for, since most scoring needs few word times or none."""

    def __init__(self, cells: list[str]) -> None:
        self._cells = cells

    @cached_property
    def _values(self) -> list[float | None]:
        return [clock.number(cell) if cell else None for cell in self._cells]

    def __len__(self) -> int:
        return len(self._cells)

    @overload
    def __getitem__(self, index: int) -> float | None: ...
    @overload
    def __getitem__(self, index: slice) -> list[float | None]: ...
    def __getitem__(self, index: int | slice) -> float | list[float | None] | None:
        return self._values[index] if isinstance(index, slice) else clock.number(self._cells[index])

    def __iter__(self) -> Iterator[float | None]:
        return iter(self._values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._values == list(other)

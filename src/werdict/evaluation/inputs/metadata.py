"""Each clip's value in a column, from the user's metadata or from the references' own table."""

import os
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from werdict.errors import InputError, examples, plural
from werdict.evaluation.inputs.pairing import plain
from werdict.evaluation.sides import Clip, Clips, Side, as_transcript
from werdict.formats import files
from werdict.formats.columns import find, key, recognize
from werdict.formats.metadata import Metadata, from_mapping, read_metadata
from werdict.formats.options import ReadOptions
from werdict.formats.source import quote

MetadataLike = Metadata | Mapping[Any, Mapping[str, Any]] | str | os.PathLike[str] | Any
"""A table's path, a mapping from clip ID to its values, or a pandas or Polars data frame."""


class Columns:
    """What is known about the clips. `notices` names the clips and the rows that found no partner."""

    def __init__(self, references: Side, metadata: MetadataLike | None, wanted: Sequence[str]) -> None:
        self._clips = clips = Clips(references, "the reference")
        self._ids = clips.ids if clips.ids is not None else list(map(str, range(len(clips.texts))))
        if isinstance(metadata, str | os.PathLike):
            metadata = read_metadata(os.fspath(metadata), ReadOptions(), wanted)
        # A pandas column is paired by position, but its rows are known by its index.
        labels = list(map(str, references.index)) if hasattr(references, "iloc") else None  # type: ignore[union-attr]
        if hasattr(metadata, "columns") and not isinstance(metadata, Metadata):
            metadata, labels = _from_frame(metadata, labels, by_position=clips.ids is None)
        self._labels = labels or self._ids
        self._metadata = metadata if isinstance(metadata, Metadata | None) else from_mapping(metadata)
        self.notices: list[str] = []
        self._rows = self._join(self._metadata) if self._metadata else []

    def values(self, name: str) -> tuple[str, list[str]]:
        """The column's own name, and each clip's value."""
        header = self._metadata.table.header if self._metadata else []
        if self._metadata and (at := find(header, name)) is not None:
            if not name.isdecimal() and header.count(header[at]) > 1:
                raise self._metadata.source.error(f"two columns are called {header[at]!r}; rename or remove one")
            cells = self._metadata.table.cells[at]
            return header[at], ["" if row < 0 else cells[row] for row in self._rows]
        own = [getattr(clip, "conditions", None) or {} for clip in self._clips.clips]
        names = sorted(set().union(*own))
        if not name.isdecimal() and (at := find(names, "language" if _is_language(name) else name)) is not None:
            return name if _is_language(name) else names[at], [conditions.get(names[at], "") for conditions in own]
        if not (known := [quote(other, 30) for other in (*header, *names) if other]):
            raise InputError(f"nothing says which {name!r} each clip has; give a table of that with --metadata")
        where = self._metadata.source.name if self._metadata else "the references"
        raise InputError(f"{where}: no column is called {name!r}; the columns are {examples(known, 12)}")

    def references(self, *, languages: bool) -> Side:
        """The references again. With `languages`, the metadata's column of those gives each clip its rules."""
        side, clips = self._clips.side, self._clips.clips
        header = self._metadata.table.header if self._metadata and languages else []
        if name := next(filter(_is_language, header), None):
            clips = tuple(map(_in_language, clips, self.values(name)[1]))
        elif isinstance(side, Mapping):
            return side
        if self._clips.ids is None:
            return clips
        by_id = dict(zip(self._ids, clips, strict=True))
        return side.with_clips(by_id) if isinstance(side, files.Clips) else by_id  # type: ignore[arg-type]

    def _join(self, metadata: Metadata) -> Sequence[int]:
        """Each clip's row, or -1."""
        source, table = metadata
        for column in _id_columns(metadata):
            rows = self._match(names := list(map(str.strip, table.cells[column])))
            if rows.count(None) < len(rows):
                break
        else:
            shown = table.cells[next(_id_columns(metadata))][:3] if table.cells else []
            raise source.error(
                f"no column holds the clips' IDs: the references have {examples(self._labels[:3])}, and this has "
                f"{examples([quote(cell, 30) for cell in shown]) or 'no rows'}"
            )
        repeats = _repeats(metadata, names)
        self.notices += [f"{source.name}: {note}" for note in source.notes]
        if without := [clip for clip, row in zip(self._ids, rows, strict=True) if row is None]:
            self.notices.append(f"{source.name}: no row for {plural(len(without), 'clip')}: {examples(without)}.")
        used = bytearray(len(names))
        for row in chain(rows, repeats):
            if row is not None:
                used[row] = True
        if unused := [name or f"line {table.lines[at]}" for at, name in enumerate(names) if not used[at]]:
            self.notices.append(f"{source.name}: no clip for {plural(len(unused), 'row')}: {examples(unused)}.")
        return array("i", (-1 if row is None else row for row in rows))

    def _match(self, names: Sequence[str]) -> list[int | None]:
        """Each clip's row: by its ID, else by its recording, else by either as files and spreadsheets write it."""
        exact = {name: at for at, name in zip(range(len(names) - 1, -1, -1), reversed(names), strict=True) if name}
        rows = list(map(exact.get, self._labels))
        spellings: list[Callable[[str], str]] = [str, plain, _file_name, _as_number]
        for spelling in spellings:
            if None not in rows:
                break
            free = _unique(exact, spelling)
            owners = _unique({clip: at for at, clip in enumerate(self._labels)}, spelling)
            for at in [at for at, row in enumerate(rows) if row is None]:
                if (spelled := spelling(self._labels[at])) in owners:
                    rows[at] = free.get(spelled)
                if rows[at] is None and (recording := getattr(self._clips.clips[at], "recording", None)):
                    rows[at] = free.get(spelling(recording))
        return rows


def _from_frame(frame: Any, labels: list[str] | None, *, by_position: bool) -> tuple[dict[Any, Any], list[str] | None]:
    """A pandas or Polars table by its rows' keys, and the references' labels if those are to match them."""
    rows = frame.to_dicts() if hasattr(frame, "to_dicts") else frame.to_dict("records")
    keys = list(map(str, getattr(frame, "index", range(len(rows)))))
    if by_position and (labels in (None, keys) or not hasattr(frame, "index")):
        return dict(enumerate(rows)), None
    if len(set(keys)) < len(keys):
        raise InputError("the metadata's index repeats, so its rows cannot be told apart; reset the index")
    return dict(zip(keys, rows, strict=True)), labels


def _id_columns(metadata: Metadata) -> Iterator[int]:
    """The column that is named as IDs are, and then the others, in case one of those holds them."""
    header = metadata.table.header
    if (named := recognize(header, metadata.source.options).id) is not None:
        yield named
    yield from (at for at in range(len(header)) if at != named and _may_hold_ids(metadata, at, named))


def _may_hold_ids(metadata: Metadata, column: int, named: int | None) -> bool:
    """Small numbers in any column would match clips that are only numbered."""
    cells = metadata.table.cells[column]
    numbers = all(cell.strip().isdecimal() and len(cell) < 5 for cell in cells if cell)
    return (named is None and column == 0) or (not numbers and 2 * len(set(cells)) > len(cells))


def _repeats(metadata: Metadata, names: Sequence[str]) -> list[int]:
    """The rows that say again what an earlier one did. One that says otherwise is an error."""
    if len(set(names)) == len(names):
        return []
    (source, table), first = metadata, dict[str, int]()
    repeats = [at for at, name in enumerate(names) if name and first.setdefault(name, at) != at]
    for at in repeats:
        if any(column[at].strip() != column[first[names[at]]].strip() for column in table.cells):
            raise source.repeated_id([names[at]] * 2, [table.lines[first[names[at]]], table.lines[at]])
    return repeats


def _unique(positions: Mapping[str, int], spelling: Callable[[str], str]) -> dict[str, int]:
    """The positions by another spelling of their names, without those that then share one."""
    found: dict[str, int] = {}
    for name, at in positions.items():
        spelled = spelling(name)
        found[spelled] = -1 if spelled in found else at
    return {spelled: at for spelled, at in found.items() if at >= 0}


def _file_name(clip: str) -> str:
    return files.stem(plain(clip).rpartition("/")[2])


def _as_number(clip: str) -> str:
    """A spreadsheet drops the zeros of `007`, and a data frame may write `7.0`."""
    digits = clip.removesuffix(".0")
    return digits.lstrip("0") if digits.isdecimal() else clip


def _is_language(name: str) -> bool:
    return bool(key(name)) and recognize([name], ReadOptions()).language is not None


def _in_language(clip: Clip, language: str) -> Clip:
    transcript = as_transcript(clip)
    if not language.strip():
        return clip
    return replace(transcript, conditions={"language": language.strip(), **(transcript.conditions or {})})

"""Reading transcripts. One reader a format, chosen by content; nothing here knows of scoring."""

from __future__ import annotations

import os
from collections.abc import Sequence

from werdict.formats.files import read_clips
from werdict.formats.options import ReadOptions, Side
from werdict.transcript import Transcript

__all__ = ["ReadOptions", "read"]


def read(
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    side: Side = "reference",
    lines: bool = False,
    encoding: str | None = None,
    id_column: str | None = None,
    text_column: str | None = None,
    speaker_column: str | None = None,
    start_column: str | None = None,
    end_column: str | None = None,
    sheet: str | None = None,
    tiers: Sequence[str] = (),
) -> dict[str, Transcript]:
    """Read a file, or every transcript under a folder, by clip ID.

    A file is one recording, under its name, unless it carries IDs. Its `format` is told by its
    content unless given. From a table that holds both sides, `side` picks one. With `lines`, each
    line is a clip, numbered from 1.

    Raises `InputError` for a file that cannot be read as speech, naming the cause.
    """
    if side not in ("reference", "hypothesis"):
        raise ValueError(f"side is 'reference' or 'hypothesis', not {side!r}")
    options = ReadOptions(
        lines=lines,
        encoding=encoding,
        ref_format=format,
        hyp_format=format,
        id_column=id_column,
        text_column=text_column,
        speaker_column=speaker_column,
        start_column=start_column,
        end_column=end_column,
        sheet=sheet,
        tiers=[tiers] if isinstance(tiers, str) else tiers,
    )
    return read_clips(os.fspath(path), options, side)

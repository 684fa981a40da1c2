"""One clip a line: Kaldi's `id words` and sclite's `words (id)`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from werdict.formats.source import Content, Source, quote
from werdict.transcript import Transcript

_TRN = re.compile(r"(.*)\(\s*([^\s()]+)(?: -?\d+)?\s*\)")


def read_kaldi(source: Source) -> Content:
    lines, numbers = _filled_lines(source)
    rows = [line.split(None, 1) for line in lines]
    ids = [row[0].removesuffix(":") for row in rows]
    # Where IDs are numbered, a line that starts with a plain word has lost its ID or run over.
    wordlike = list(map(str.isalpha, ids))
    if 0 < sum(wordlike) <= len(ids) / 3 and source.options.format_of(source.side) is None:
        at = wordlike.index(True)
        raise source.error(
            f"the line starts with {quote(ids[at])}, which is not like the other IDs; put each clip on one "
            f"line after its ID, or pass {source.format_option} kaldi if it is one",
            numbers[at],
        )
    texts = [row[1] if len(row) > 1 else "" for row in rows]
    return Content("Kaldi text", _clips(source, ids, texts, numbers))


def read_trn(source: Source) -> Content:
    return Content("trn", _clips(source, *trn_columns(source)))


def trn_columns(source: Source, *, hash_comments: bool = True) -> tuple[list[str], list[str], list[int]]:
    """The IDs, the texts and their line numbers."""
    ids, texts, numbers = [], [], []
    for line, number in zip(*_filled_lines(source, hash_comments), strict=True):
        if line.startswith(";;"):
            continue
        if not (row := _TRN.fullmatch(line)):
            raise source.error("the line does not end in an ID; write it as: the words (id)", number)
        texts.append(row[1].rstrip())
        ids.append(row[2])
        numbers.append(number)
    return ids, texts, numbers


def _filled_lines(source: Source, hash_comments: bool = True) -> tuple[list[str], Sequence[int]]:
    lines = list(map(str.strip, source.text.rstrip().split("\n")))
    if all(lines) and "#" not in source.text:
        return lines, range(1, len(lines) + 1)
    numbers = []
    for number, line in enumerate(lines, 1):
        if hash_comments and line.startswith("# "):
            source.set_aside(line, "comment", number)
        elif line:
            numbers.append(number)
    return [lines[number - 1] for number in numbers], numbers


def _clips(source: Source, ids: list[str], texts: list[str], lines: Sequence[int]) -> dict[str, Transcript]:
    clips = dict(zip(ids, map(Transcript, texts), strict=True))
    if len(clips) < len(ids):
        raise source.repeated_id(ids, lines)
    return clips

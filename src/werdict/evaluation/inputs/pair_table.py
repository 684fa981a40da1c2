"""The table that says which file goes with which: reading a user's, and proposing one from the content."""

from __future__ import annotations

import csv
import io
import os
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from itertools import pairwise

from werdict.evaluation.inputs.pairing import plain
from werdict.formats.delimited import split
from werdict.formats.files import Clips, stem
from werdict.formats.options import ReadOptions
from werdict.formats.source import Source
from werdict.formats.spelling import rough_words
from werdict.transcript import Transcript

Pairs = dict[str, str]
"""The reference's ID for each hypothesis's ID."""

_ALIKE = 0.25
"""The share of word pairs that two transcripts must have in common to be taken for one recording."""
_COMMON = 50
"""A word pair in more references than this says nothing of which one it is."""


def read_pairs(path: str, options: ReadOptions, references: Clips, systems: Mapping[str, Clips]) -> dict[str, Pairs]:
    """Each row names a reference, then its hypotheses, by file name or ID. A header may name the systems."""
    source = Source.open(path, ReadOptions(encoding=options.encoding))
    if source.data.startswith(b"PK\x03\x04"):
        from werdict.formats.spreadsheet import sheets

        rows = next(iter(sheets(source).values()), [])
        numbered = list(enumerate(rows, 1))
    else:
        cells, lines = split(source)
        numbered = [(line, list(row)) for line, row in zip(lines, cells, strict=True)]
    known = _Names(references)
    names = {system: _Names(clips) for system, clips in systems.items()}
    pairs: dict[str, Pairs] = {system: {} for system in systems}
    header: list[str] = []
    for line, row in numbered:
        row = [cell.strip() for cell in row]
        if not any(row):
            continue
        reference = known.find(row[0])
        if reference is None:
            if any(pairs.values()) or any(clips.find(cell) for clips in names.values() for cell in row[1:]):
                raise source.error(f"{row[0]!r} is not in {references.path}; the first column names references", line)
            header = [cell.casefold() for cell in row]
            continue
        for column, cell in enumerate(row[1:], 1):
            meant = [system for system in systems if header[column : column + 1] == [system.casefold()]]
            found = {system: clip for system in meant or systems if cell and (clip := names[system].find(cell))}
            if cell and not found and (meant or len(row) - 1 <= len(systems)):
                raise source.error(f"{cell!r} is not among the hypotheses; check its spelling", line)
            for system, clip in found.items():
                if pairs[system].setdefault(clip, reference) != reference:
                    raise source.error(f"{cell!r} is paired with two references", line)
    for system, found in pairs.items():
        claimed = Counter(found.values())
        if twice := [reference for reference, count in claimed.items() if count > 1]:
            raise source.error(f"{twice[0]!r} is paired with two hypotheses of {system}; keep one")
    if not any(pairs.values()):
        raise source.error("no row pairs two files; write a reference's name, a comma, then its hypothesis's name")
    return pairs


class _Names:
    """Finds a clip by its ID, or by the name or path of its file."""

    def __init__(self, clips: Clips) -> None:
        self._clips = clips
        self._plain = {plain(clip): clip for clip in clips}

    def find(self, name: str) -> str | None:
        if name in self._clips:
            return name
        parts = name.replace("\\", "/").split("/")
        tails = ["/".join(parts[at:]) for at in range(len(parts))]
        spellings = (plain(spelling) for tail in tails for spelling in (tail, stem(tail)))
        return next((self._plain[spelling] for spelling in spellings if spelling in self._plain), None)


def propose(references: Mapping[str, Transcript], hypotheses: Mapping[str, Transcript]) -> Pairs:
    """Pair the transcripts that share the most of their wording."""
    said = {clip: _word_pairs(transcript) for clip, transcript in references.items()}
    holders = defaultdict(list)
    for clip, word_pairs in said.items():
        for word_pair in word_pairs:
            holders[word_pair].append(clip)
    scores = []
    for clip, transcript in hypotheses.items():
        heard = _word_pairs(transcript)
        shared = Counter(other for pair in heard if len(held := holders.get(pair, ())) <= _COMMON for other in held)
        scores += [(-count / min(len(heard), len(said[other])), clip, other) for other, count in shared.items()]
    pairs: Pairs = {}
    taken = set()
    for score, clip, reference in sorted(scores):
        if -score >= _ALIKE and clip not in pairs and reference not in taken:
            pairs[clip] = reference
            taken.add(reference)
    return pairs


def _word_pairs(transcript: Transcript) -> set[tuple[str, str]]:
    words = rough_words(transcript.text)
    return set(pairwise(words if len(words) > 1 else [*words, ""]))


def write_pairs(
    references: Clips, systems: Mapping[str, Clips], pairs: Mapping[str, Pairs], rows: Collection[str]
) -> str:
    """The pairs of the references in `rows`, as the table that `read_pairs` takes."""

    def name(clips: Clips, clip: str | None) -> str:
        if clip is None or clip not in clips.named:
            return clip or ""
        return clip.removesuffix(os.path.basename(clip)) + os.path.basename(clips.named[clip])

    heard = {system: {reference: clip for clip, reference in found.items()} for system, found in pairs.items()}
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(["reference", *heard])
    for reference in references:
        if reference in rows:
            row = [name(systems[system], clips.get(reference)) for system, clips in heard.items()]
            writer.writerow([name(references, reference), *row])
    return table.getvalue().rstrip("\n")

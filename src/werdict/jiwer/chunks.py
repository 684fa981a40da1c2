"""Alignments with jiwer's ties, which are RapidFuzz's. Compiled, since making the chunks costs as much as aligning."""

from typing import Any, NamedTuple

import cython
from cython import Py_ssize_t
from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from werdict.counts import Counts
from werdict.jiwer.numbering import Numbering
from werdict.jiwer.pairs import Pairs
from werdict.jiwer.results import AlignmentChunk
from werdict.kernel.collector import collector_paused

# RapidFuzz halves a table whose band has 2**22 cells or more, and its ties depend on whether it does.
# A hint narrows the band, so one is given only where the table is halved either way, with room to spare.
HALVED_CELLS = cython.declare(cython.longlong, 1 << 23)


class Aligned(NamedTuple):
    references: list[list[str]]
    hypotheses: list[list[str]]
    alignments: list[list[AlignmentChunk]]
    counts: Counts


@collector_paused()
def align(pairs: Pairs) -> Aligned:
    numbering, blank = Numbering(pairs.characters), object.__new__
    references, hypotheses, alignments = [], [], []
    hits: Py_ssize_t = 0
    substitutions: Py_ssize_t = 0
    deletions: Py_ssize_t = 0
    insertions: Py_ssize_t = 0
    for reference, hypothesis in zip(pairs.references, pairs.hypotheses, strict=True):
        said, heard, said_codes, heard_codes = numbering.encode(reference, hypothesis)
        chunks = []
        # A chunk starts where the last one ended, and sharing those integers saves memory, and so time.
        start: Any = 0
        heard_start: Any = 0
        for kind, first, end, heard_first, heard_end in _opcodes(said_codes, heard_codes, numbering):
            if kind == "equal":
                hits += end - first
            elif kind == "replace":
                kind = "substitute"
                substitutions += end - first
            elif kind == "delete":
                deletions += end - first
            else:
                insertions += heard_end - heard_first
            # These need none of the constructor's checks.
            chunk = blank(AlignmentChunk)
            chunk.type, chunk.ref_start_idx, chunk.ref_end_idx = kind, start, end
            chunk.hyp_start_idx, chunk.hyp_end_idx = heard_start, heard_end
            chunks.append(chunk)
            start, heard_start = end, heard_end
        references.append(said)
        hypotheses.append(heard)
        alignments.append(chunks)
    return Aligned(references, hypotheses, alignments, Counts(hits, substitutions, deletions, insertions))


@cython.cfunc
def _opcodes(said: Any, heard: Any, numbering: Numbering) -> Any:
    if cython.cast(cython.longlong, len(said)) * len(heard) >= HALVED_CELLS:
        said, heard = numbering.commonest_first(said, heard)
        distance = numbering.distance(said, heard)
        ends = Prefix.similarity(said, heard) + Postfix.similarity(said, heard)
        rows, columns = max(len(said) - ends, 0), max(len(heard) - ends, 0)
        if min(rows, 2 * distance) * columns >= HALVED_CELLS:
            return Levenshtein.opcodes(said, heard, score_hint=distance).as_list()
    return Levenshtein.opcodes(said, heard).as_list()

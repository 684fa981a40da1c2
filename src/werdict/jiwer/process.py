"""Alignments with every measure that derives from them."""

from werdict.jiwer.chunks import align
from werdict.jiwer.pairs import Sentences, pair
from werdict.jiwer.rates import error_rate, information_preserved, match_error_rate
from werdict.jiwer.results import AlignmentChunk, CharacterOutput, WordOutput
from werdict.jiwer.transformations import cer_default, wer_default
from werdict.jiwer.transforms import Transform

__all__ = ["AlignmentChunk", "CharacterOutput", "WordOutput", "process_characters", "process_words"]


def process_words(
    reference: Sentences,
    hypothesis: Sentences,
    reference_transform: Transform = wer_default,
    hypothesis_transform: Transform = wer_default,
) -> WordOutput:
    """Align the words of clips that pair by position, and pool their counts."""
    said, heard, alignments, counts = align(pair(reference, hypothesis, reference_transform, hypothesis_transform))
    preserved = information_preserved(counts)
    return WordOutput(
        said,
        heard,
        alignments,
        wer=error_rate(counts.errors, counts.reference),
        mer=match_error_rate(counts),
        wil=1 - preserved,
        wip=preserved,
        hits=counts.hits,
        substitutions=counts.substitutions,
        insertions=counts.insertions,
        deletions=counts.deletions,
    )


def process_characters(
    reference: Sentences,
    hypothesis: Sentences,
    reference_transform: Transform = cer_default,
    hypothesis_transform: Transform = cer_default,
) -> CharacterOutput:
    """As `process_words`, for characters."""
    out = process_words(reference, hypothesis, reference_transform, hypothesis_transform)
    return CharacterOutput(
        out.references,
        out.hypotheses,
        out.alignments,
        cer=out.wer,
        hits=out.hits,
        substitutions=out.substitutions,
        insertions=out.insertions,
        deletions=out.deletions,
    )

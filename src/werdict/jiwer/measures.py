"""The bare rates. Ties cannot move WER or CER, so those come from werdict's kernel, with no alignment."""

import cython
from cython.cimports.werdict.alignment.aligner import ERRORS, Tally
from cython.cimports.werdict.evaluation.batch import plain_pair

from werdict.evaluation.batch import Batch
from werdict.jiwer.numbering import Numbering
from werdict.jiwer.pairs import Pairs, Sentences, pair
from werdict.jiwer.process import process_words
from werdict.jiwer.rates import error_rate
from werdict.jiwer.scanning import is_tidy
from werdict.jiwer.transformations import cer_default, wer_default
from werdict.jiwer.transforms import Compose, Transform

__all__ = ["cer", "mer", "wer", "wil", "wip"]

# Scripts do add steps to the default chains in place.
_WORD_STEPS = cython.declare(list, list(wer_default.transforms))
_CHARACTER_STEPS = cython.declare(list, list(cer_default.transforms))


def wer(
    reference: Sentences = None,
    hypothesis: Sentences = None,
    reference_transform: Transform = wer_default,
    hypothesis_transform: Transform = wer_default,
) -> float:
    """The word error rate. If the reference has no words, the number of insertions."""
    if _is_short_pair(reference, hypothesis) and _both_are(_WORD_STEPS, reference_transform, hypothesis_transform):
        return _pair_rate(reference, hypothesis, False)
    return _pooled_rate(pair(reference, hypothesis, reference_transform, hypothesis_transform))


def cer(
    reference: Sentences = None,
    hypothesis: Sentences = None,
    reference_transform: Transform = cer_default,
    hypothesis_transform: Transform = cer_default,
) -> float:
    """The character error rate. If the reference is empty, the number of insertions."""
    if _is_short_pair(reference, hypothesis) and _both_are(_CHARACTER_STEPS, reference_transform, hypothesis_transform):
        said, heard = reference.strip(), hypothesis.strip()
        if is_tidy(said) and is_tidy(heard):
            return _pair_rate(said, heard, True)
    return _pooled_rate(pair(reference, hypothesis, reference_transform, hypothesis_transform))


def mer(
    reference: Sentences = None,
    hypothesis: Sentences = None,
    reference_transform: Transform = wer_default,
    hypothesis_transform: Transform = wer_default,
) -> float:
    """The match error rate."""
    return process_words(reference, hypothesis, reference_transform, hypothesis_transform).mer


def wil(
    reference: Sentences = None,
    hypothesis: Sentences = None,
    reference_transform: Transform = wer_default,
    hypothesis_transform: Transform = wer_default,
) -> float:
    """Word information lost."""
    return process_words(reference, hypothesis, reference_transform, hypothesis_transform).wil


def wip(
    reference: Sentences = None,
    hypothesis: Sentences = None,
    reference_transform: Transform = wer_default,
    hypothesis_transform: Transform = wer_default,
) -> float:
    """Word information preserved."""
    return process_words(reference, hypothesis, reference_transform, hypothesis_transform).wip


@cython.cfunc
def _is_short_pair(reference: Sentences, hypothesis: Sentences) -> cython.bint:
    return type(reference) is str and type(hypothesis) is str and len(reference) + len(hypothesis) < 8192


@cython.cfunc
def _both_are(steps: list[Transform], first: Transform, second: Transform) -> cython.bint:
    return first is second and type(first) is Compose and first.transforms == steps


@cython.cfunc
def _pair_rate(reference: str, hypothesis: str, characters: cython.bint) -> object:
    tally: Tally = plain_pair(reference, hypothesis, characters, ERRORS)
    return error_rate(tally.insertions, tally.hits)


@cython.cfunc
def _pooled_rate(pairs: Pairs) -> object:
    """A batch takes only texts, and evens out their spacing. The pairs that this would change go one by one."""
    characters: cython.bint = pairs.characters
    references, hypotheses, others = [], [], []
    for said, heard in zip(pairs.references, pairs.hypotheses, strict=True):
        if isinstance(said, str) and isinstance(heard, str) and (not characters or (is_tidy(said) and is_tidy(heard))):
            references.append(said)
            hypotheses.append(heard)
        else:
            others.append((said, heard))
    total = Batch(tuple(references), tuple(hypotheses), None, ERRORS, characters=characters).run()
    errors, length = total.errors, total.reference
    if others:
        numbering = Numbering(characters)
        for said, heard in others:
            _, _, said_codes, heard_codes = numbering.encode(said, heard)
            errors += numbering.distance(said_codes, heard_codes)
            length += len(said_codes)
    return error_rate(errors, length)

"""One number for two sides: `wer`, `cer` and their counts. Compiled, since a short pair takes under a microsecond."""

import cython
from cython.cimports.werdict.alignment.aligner import COUNTS, ERRORS, Tally
from cython.cimports.werdict.evaluation.batch import plain_pair

from werdict.counts import Counts
from werdict.evaluation.scorer import Scorer
from werdict.evaluation.sides import Side, paired_with_warnings
from werdict.metrics.characters import CharacterUnit
from werdict.normalize.profiles import ProfileLike, language_code, resolve


def wer(reference: Side, hypothesis: Side, *, profile: ProfileLike = "standard", lang: str = "en") -> float:
    """The word error rate: all the errors over all the reference's words. It can pass 1.

    A side is a string, strings paired by position, or a mapping from clip ID to a string or a `Transcript`.
    Raises `ValueError` if the reference has no words.
    """
    if _is_short_raw_pair(reference, hypothesis, profile):
        tally: Tally = plain_pair(reference, hypothesis, False, ERRORS)
        return _rate(tally.insertions, tally.hits)
    total = _total(reference, hypothesis, profile, lang, ERRORS, None)
    return _rate(total.errors, total.reference)


def cer(
    reference: Side,
    hypothesis: Side,
    *,
    profile: ProfileLike = "standard",
    lang: str = "en",
    spaces: bool = True,
    graphemes: bool = False,
) -> float:
    """The character error rate, over code points with one space between words unless you say otherwise."""
    if spaces and not graphemes and _is_short_raw_pair(reference, hypothesis, profile):
        tally: Tally = plain_pair(reference, hypothesis, True, ERRORS)
        return _rate(tally.insertions, tally.hits)
    total = _total(reference, hypothesis, profile, lang, ERRORS, CharacterUnit(spaces, graphemes))
    return _rate(total.errors, total.reference)


def count(reference: Side, hypothesis: Side, *, profile: ProfileLike = "standard", lang: str = "en") -> Counts:
    """The hits, substitutions, deletions and insertions of words. Counts add up, so score in any pieces."""
    if _is_short_raw_pair(reference, hypothesis, profile):
        tally: Tally = plain_pair(reference, hypothesis, False, COUNTS)
        return Counts(tally.hits, tally.substitutions, tally.deletions, tally.insertions)
    return _total(reference, hypothesis, profile, lang, COUNTS, None)


def count_characters(
    reference: Side,
    hypothesis: Side,
    *,
    profile: ProfileLike = "standard",
    lang: str = "en",
    spaces: bool = True,
    graphemes: bool = False,
) -> Counts:
    """As `count`, for the characters that `cer` compares."""
    return _total(reference, hypothesis, profile, lang, COUNTS, CharacterUnit(spaces, graphemes))


@cython.cfunc
def _is_short_raw_pair(reference: object, hypothesis: object, profile: object) -> cython.bint:
    return (
        type(reference) is str
        and type(hypothesis) is str
        and profile == "raw"
        and len(cython.cast(str, reference)) + len(cython.cast(str, hypothesis)) < 8192
    )


@cython.cfunc
def _rate(errors: cython.longlong, length: cython.longlong) -> object:
    if not length:
        raise ValueError("reference has no words")
    return cython.cast(cython.double, errors) / length


@cython.cfunc
def _total(
    reference: Side,
    hypothesis: Side,
    profile: ProfileLike,
    lang: str,
    depth: cython.int,
    unit: CharacterUnit | None,
) -> Counts:
    scorer = Scorer(resolve(profile), language_code(lang))
    _, pairs = paired_with_warnings(reference, hypothesis)
    texts = scorer.rewrite(pairs.references), scorer.rewrite(pairs.hypotheses)
    return (scorer.words(*texts, depth) if unit is None else scorer.characters(*texts, depth, unit)).run()

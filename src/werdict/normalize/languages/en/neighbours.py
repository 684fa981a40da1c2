# cython: annotation_typing=True
"""Which neighbours can change a word's reading. The rules look at context only beside those.

Asking too often costs time alone. Asking too seldom changes a score, so the tests compare with
asking everywhere.
"""

import re
from collections.abc import Iterable

from cython import Py_UCS4

from werdict.normalize.languages.en import (
    abbreviations,
    amounts,
    compounds,
    contractions,
    dates,
    digits,
    fillers,
    numbers,
    units,
)
from werdict.normalize.rules import ANYTHING

NUMERIC, MEASURE, LINK, MONTH, LABEL, LETTER, COUNT, VERBAL, SYLLABLE, CAPITAL, NUMBERED, CLITIC = (
    2 << bit for bit in range(12)
)

UNITS = frozenset(unit.lower() for unit in units.MEASURES)
COUNTS = numbers.NUMBER_WORDS | {"few", "several", "many", "per", "half", "degrees"}
"""A unit's short form after one of these is a unit."""


# Each second half of a compound takes one of the remaining bits, so a first half seldom asks about a word not its own.
_SECONDS = sorted(set().union(*compounds.SECOND_HALVES.values()))
_HALVES = {1 << 13 + share: _SECONDS[share::18] for share in range(18)}
_HALF = {word: bit for bit, words in _HALVES.items() for word in words}


def _by_word(*groups: tuple[int, Iterable[str]]) -> dict[str, int]:
    bits: dict[str, int] = {}
    for bit, words in groups:
        for word in words:
            bits[word] = bits.get(word, 0) | bit
    return bits


_CURRENCIES = [currency.lower().rstrip(".") for currency in units.CURRENCIES]
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
KINDS = _by_word(
    (MEASURE, [*UNITS - {"a"}, *numbers.SCALES, *amounts.SHORT_SCALES, *_CURRENCIES]),
    (MEASURE, ["sq", "cu", "sqft", "am", "pm", "uh", "um", *amounts.SAID_AGAIN]),
    (LINK, ["to", "and", "or", "through", "of"]),
    (MONTH, dates.MONTH_NAMES),
    (LABEL, [*digits.LABELS, *digits.VERSIONED, *dates.BEFORE_A_TIME, "between", "is"]),
    (LETTER, [*_LETTERS, *abbreviations.REPEATS]),
    (COUNT, COUNTS),
    (VERBAL, [*contractions.IRREGULAR_PARTICIPLES, *contractions.ADVERBS]),
    (SYLLABLE, fillers.SECOND_SYLLABLES),
    (NUMBERED, [*abbreviations.NUMBERED, *map(str.lower, abbreviations.RULERS)]),
    *_HALVES.items(),
)
AFTER = _by_word(
    (ANYTHING, [*compounds.PREFIXES, *abbreviations.ANYWHERE, *dates.MONTH_NAMES.keys() - dates.MONTHS]),
    (NUMERIC, [*dates.MONTHS, *abbreviations.BEFORE_A_NUMBER, *_CURRENCIES]),
    (LINK, dates.MONTHS),
    (LETTER, [*_LETTERS, *abbreviations.REPEATS]),
    (NUMERIC, numbers.TENS),
    (SYLLABLE, [spelling.partition("-")[0] for spelling in fillers.ANSWERS if spelling[1] != "-"]),
    *((sum({_HALF[second] for second in seconds}), [first]) for first, seconds in compounds.SECOND_HALVES.items()),
)
_BEFORE = _by_word(
    (COUNT, UNITS - {"in", "a"}),
    (NUMBERED, abbreviations.NUMERALS),
    (NUMERIC, [*abbreviations.COMPASS, *numbers.ONES[1:10]]),
    (CAPITAL, abbreviations.ROMAN.keys() - {"i"}),
)

_EDGE_MARKS = ".,;:!?\"'()[]<>"
_CLOSING = ",.?!;"
_FIRST_LETTERS = re.compile(r"[a-z]+(?:'[a-z]{2}|'[a-rt-z])?")
_LAST_LETTERS = re.compile(r"[a-z']+$")
# Two digits, a version, a time with a dot, or a range.
_LABELLED = re.compile(r"(?<![\d$€£.,])(?:\d\d(?![\d%.,])|\d+\.\d+(?![\d%]))|[-–]")
_ROUND_VERSION = re.compile(r"\d+\.\d+0")
_DAY = re.compile(r"(?<![\d$€£.,:])\d\d?(?:st|nd|rd|th)?$", re.IGNORECASE)
_HAS_DIGIT = re.compile(rf"[\d{amounts.VULGAR_FRACTIONS}]")


def kinds_by_shape(word: str, written: str) -> int:
    """The kinds that need no list. `word` is the start of `written`, in lower case."""
    kinds = 0 if written.startswith(word) else CAPITAL
    if len(word) > 1:
        before: Py_UCS4 = word[-2]
        last: Py_UCS4 = word[-1]
        if (before == "e" and last in "dn") or (before == "l" and last == "y"):
            return kinds | VERBAL
    return kinds


def of(text: str) -> tuple[int, int, int]:
    """A written word's kinds, and the kinds before and after it that matter."""
    core = text.strip(_EDGE_MARKS)
    word = core.lower()
    first = last = word
    if not word.isalpha():
        first = found[0] if (found := _FIRST_LETTERS.match(word)) else ""
        last = found[0] if (found := _LAST_LETTERS.search(word, max(len(word) - 30, 0))) else ""
    kinds = kinds_by_shape(first, core) | KINDS.get(first, 0) | KINDS.get(word, 0)
    kinds |= KINDS.get(last, 0) & (COUNT | LABEL | NUMBERED)
    before, after = (
        _BEFORE.get(first, 0),
        0 if text[-1] in ",?!;" and last not in abbreviations.ANYWHERE else AFTER.get(last, 0),
    )
    if first == "a" and core != "a":
        kinds |= MEASURE
    if word == "i" and text[-1] in ".?!":
        before |= CAPITAL
    if _HAS_DIGIT.search(core):
        kinds |= NUMERIC | COUNT
        before |= ANYTHING if _ROUND_VERSION.fullmatch(core) else LABEL if _LABELLED.search(core) else 0
        if text[-1] not in _CLOSING:
            day = _DAY.search(core) is not None
            after |= NUMERIC | MEASURE | (MONTH if day else 0) | (LINK if day or not core.isdigit() else 0)
    elif not first or text[-1] in "–—" or text.endswith("--"):
        kinds, after = kinds | MEASURE, ANYTHING
    elif text[-1] == "-":
        stem = word[:-1].rpartition("-")[2]
        after |= ANYTHING if stem in compounds.PREFIXES or fillers.is_weighty(stem) else LINK | NUMERIC
    elif "'" in last and text[-1] not in _CLOSING:
        stem, _, ending = last.rpartition("'")
        if ending in ("s", "d"):
            after |= VERBAL if ending == "d" or stem in contractions.PRONOUNS else ANYTHING
    elif word in fillers.HESITATIONS and core.isupper():
        after = ANYTHING
    return kinds | (CLITIC if contractions.CLITIC.fullmatch(text) else 0), before, after | CLITIC

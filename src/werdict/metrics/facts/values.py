# cython: annotation_typing=False
"""Whether two ways to say a quantity have the same value.

The grammar decides. This only proposes written forms for spelled words, such as `330`, `3:30` and `3.30`
for "three thirty". Two quantities are the same if one written form reads as both.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile
from operator import eq

from werdict.metrics.facts.speech import Speech
from werdict.metrics.facts.vocabulary import Vocabulary

Errors = Callable[[Sequence[str], Sequence[str]], Sequence[int]]
"""The word errors of each pair of texts."""

_MOST_WORDS = 40
_ZEROS = ("oh", "o", "nought")
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_INDIRECT = frozenset([*_REPEATS, *"a an past to pm p noon midday midnight fourths slash".split()])
_SYNONYMS = {
    "half a dozen": "six",
    "half an hour": "thirty minutes",
    "and half": "and a half",
    "a dozen": "twelve",
    "two dozen": "twenty four",
    "three dozen": "thirty six",
    "negative": "minus",
    "fourths": "quarters",
    "buck": "dollar",
    "bucks": "dollars",
    "quid": "pounds",
    "grand": "thousand",
    "noon": "twelve pm",
    "midday": "twelve pm",
    "midnight": "twelve am",
}
_SYNONYM = re.compile(rf"\b(?:{'|'.join(_SYNONYMS)})\b")
_SHARING_A_SIGN = re.compile(r"\b(?:peso|dólar|dollar|yen|yuan)")
"""One written form reads as either of two of these, and yet they differ."""
_REWORDINGS = (
    (re.compile(r"^an? (\w+) and a half$"), r"one and a half \1s"),
    # Recognizers write these for a year, and for `$5 million`.
    (re.compile(r"^(1[1-9]|20) ([1-9]\d)$"), r"\1\2"),
    (re.compile(r"(dollars|euros|pounds) ([mb]illion)$"), r"\2 \1"),
)


class Figure(str):
    """Digits that were proposed for spelled words."""

    ordinal = False


def figures(words: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """The words, with a `Figure` for each number among them."""
    words = [piece for word in words for piece in vocabulary.opened(word)]
    found: list[str] = []
    total = part = room = at = 0
    after_point = False
    while at < len(words):
        word = words[at]
        counts, ranks = vocabulary.cardinals.length(words, at), vocabulary.ordinals.length(words, at)
        after_point = word in vocabulary.point or (after_point and bool(counts or word in _ZEROS))
        if after_point and vocabulary.cardinals.meanings.get((word,), 0) >= 1000:
            # It multiplies the whole of "two point five million".
            counts = 0
        if not (counts or ranks):
            linked = word in vocabulary.plus and room > 1 and at + 1 < len(words)
            if not linked or not (
                vocabulary.cardinals.length(words, at + 1) or vocabulary.ordinals.length(words, at + 1)
            ):
                found.append(Figure(0) if word in _ZEROS else word)
                room = 0
            at += 1
            continue
        size = max(counts, ranks)
        value = (vocabulary.ordinals if ranks > counts else vocabulary.cardinals).meanings[tuple(words[at : at + size])]
        is_scale = value >= 1000 or value == 100
        if room and (is_scale or 0 < value < room):
            found.pop()
        else:
            total = part = 0
        if value >= 1000:
            total, part = (total + part * value if total > value else ((total + part) or 1) * value), 0
        else:
            part = (part - part % 100 + (part % 100 or 1) * value) if is_scale else part + value
        # What may still be added: 5 to 100 or to 1000, and nothing to 7.
        room = 0 if ranks > counts else value if is_scale else 100 if value > 100 else 1
        found.append(figure := Figure(total + part))
        figure.ordinal = ranks > counts
        at += size
    return found


def plainly_differ(first: list[str], second: list[str], vocabulary: Vocabulary) -> bool:
    """A quick test of tokens: whether they have other digits, and no wording that could make up for that."""
    for words in (first, second):
        if words[-1].endswith("illion") and tuple(words[-2:-1]) in vocabulary.units.meanings:
            return False
        if not (_INDIRECT.isdisjoint(words) and vocabulary.halves.isdisjoint(words)) or words[0] in words[1:]:
            return False
    digits = ["".join(filter(str.isdigit, figures(words, vocabulary))).replace("0", "") for words in (first, second)]
    return sorted(digits[0]) != sorted(digits[1])


class Quantity:
    """A fact's words: digits as they were written, and the rest as tokens."""

    def __init__(self, words: list[str], vocabulary: Vocabulary) -> None:
        self.words, self.vocabulary = words, vocabulary
        self.text = " ".join(words)
        self.in_digits = any(map(str.isdigit, self.text))

    @classmethod
    def at(cls, speech: Speech, tokens: range, vocabulary: Vocabulary) -> "Quantity":
        words: list[str] = []
        for _, group in groupby(tokens, speech.track.first_word.__getitem__):
            some = list(group)
            if speech.in_digits(some[0]) and len(some) == len(speech.form(some[0])):
                words.append(speech.written(some[0]).strip(',;:?!()"').rstrip("."))
            else:
                words += [speech.tokens[at] for at in some]
        text = " ".join(words)
        for pattern, replacement in _REWORDINGS:
            text = pattern.sub(replacement, text)
        return cls(_SYNONYM.sub(lambda found: _SYNONYMS[found[0]], text).split(), vocabulary)

    def without_stumble(self) -> "Quantity | None":
        """Without a start that is said again: "twenty twenty dollars". Digits in a string are no stumble."""
        for size in range(1, min(len(self.words) // 2, 6) + 1):
            if self.words[:size] == self.words[size : 2 * size]:
                said = figures(self.words, self.vocabulary)
                digits = [word for word in said if word.isdigit()]
                if len(digits) <= 2 or max(map(len, digits)) > 2 or not all(map(str.isdigit, said)):
                    return Quantity(self.words[size:], self.vocabulary)
        return None

    def same_as(self, other: "Quantity", errors: Errors) -> bool:
        if self.words == other.words:
            return True
        currencies = [set(_SHARING_A_SIGN.findall(side.text)) for side in (self, other)]
        if all(currencies) and currencies[0].isdisjoint(currencies[1]):
            return False
        if max(len(self.words), len(other.words)) > _MOST_WORDS:
            return False
        if self.in_digits and other.in_digits and _digits(self.text) != _digits(other.text):
            return False
        if self.in_digits or other.in_digits:
            return self._meets(other, errors)
        return any(first._meets(second, errors) for first, second in self._differing_parts(other))

    def _differing_parts(self, other: "Quantity") -> Iterator[tuple["Quantity", "Quantity"]]:
        """Both whole, then without words that both begin or end with, since spelled numbers run together."""
        shorter = min(len(self.words), len(other.words))
        heads = sum(takewhile(bool, map(eq, self.words, other.words)))
        tails = sum(takewhile(bool, map(eq, reversed(self.words), reversed(other.words))))
        for head, tail in [*((0, tail) for tail in range(tails + 1)), *((head, 0) for head in range(1, heads + 1))]:
            if head + tail < shorter:
                first, second = (side.words[head : len(side.words) - tail] for side in (self, other))
                yield Quantity(first, self.vocabulary), Quantity(second, self.vocabulary)

    def _meets(self, other: "Quantity", errors: Errors) -> bool:
        # Digits say which value was meant, so no other is proposed for them.
        sides = [side for side in (self, other) if side.in_digits] or [self, other]
        forms = list(dict.fromkeys(form for side in sides for form in side._written_forms()))
        # Few forms get past the side that they were not made from.
        for side in (self, other) if other.in_digits else (other, self):
            forms = [
                form for form, wrong in zip(forms, errors(forms, [side.text] * len(forms)), strict=True) if not wrong
            ]
        return bool(forms)

    def _written_forms(self) -> Iterator[str]:
        yield self.text
        words = list(self.words) if self.in_digits else figures(self.words, self.vocabulary)
        for at, word in enumerate(words[:-1]):
            if word in _REPEATS:
                words[at] = Figure(words[at + 1] * (_REPEATS[word] - 1))
            elif word == "a" and words[at + 1] not in self.vocabulary.halves:
                words[at] = "" if isinstance(words[at + 1], Figure) else Figure(1)
        words = list(filter(None, words))
        units = self.vocabulary.units
        unit = next((at for at in range(1, len(words)) if units.length(words, at)), len(words))
        end = unit + units.length(words, unit) if unit < len(words) else unit
        shorts = list(dict.fromkeys(units.meanings.get(tuple(words[unit:end]), [])))[:3]
        for mark in ("", ":", ".", " ") if sum(isinstance(word, Figure) for word in words) > 1 else ("",):
            number = self._joined(words[:unit], mark)
            yield f"{number} {self._joined(words[unit:], mark)}"
            yield from (f"{number} {short} {self._joined(words[end:], mark)}" for short in shorts)
        if cents := [word for word in words[end:] if isinstance(word, Figure)]:
            mark = "." if self.vocabulary.lang == "en" else ","
            price = f"{self._joined(words[:unit], '')}{mark}{''.join(cents).zfill(2)}"
            yield from (f"{price} {short}" for short in shorts)

    def _joined(self, words: Sequence[str], mark: str) -> str:
        """The words, with `mark` after the first of several figures in a row, and nothing after the others."""
        english = self.vocabulary.lang == "en"
        pieces = []
        for is_figure, group in groupby(words, lambda word: isinstance(word, Figure) and not word.ordinal):
            run = list(group)
            if is_figure:
                pieces.append(" ".join(run) if mark == " " or not run[1:] else run[0] + mark + "".join(run[1:]))
            else:
                pieces += [word + ("th" if english else ".") if isinstance(word, Figure) else word for word in run]
        point = "|".join(self.vocabulary.point)
        return re.sub(rf"(?:(?<=\d) |^)(?:{point}) (?=\d)", "." if english else ",", " ".join(pieces))


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text).strip("0")

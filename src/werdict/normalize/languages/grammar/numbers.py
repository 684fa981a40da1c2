"""The readings of numbers: whole, decimal, ordinal, fractional, and strings of digits.

A method that is named for words gives bare words. The others give symbols, which a number in digits on
the other side can match. So a reading must hold a word of its own beside any symbols in it: without one,
`3:05` and `3,05 €` would meet in a 3 and a 5.
"""

from functools import lru_cache

from werdict.normalize.languages.grammar.figures import Figure
from werdict.normalize.languages.grammar.phrasebook import REMEMBERED, Count, Phrasebook, Reading, choice
from werdict.normalize.languages.grammar.speller import MOST_DIGITS, ORDINALS, Speller
from werdict.normalize.patterns import symbol

_LONGEST_GROUPED, _LONGEST_INFLECTED = 16, 40
_SHORTEST_CODE = 7


class Numbers:
    def __init__(self, book: Phrasebook) -> None:
        self.book, self.language, self.speller = book, book.language, Speller(book)
        self.words = lru_cache(REMEMBERED)(self._words)
        self.code = lru_cache(REMEMBERED)(self._code)
        self.alone = lru_cache(REMEMBERED)(self._alone)
        self._digit = lru_cache(None)(self._digit_name)

    def whole(self, number: int) -> str:
        return symbol(str(number), self.words(str(number)))

    def amount(self, figure: Figure) -> str:
        """A number that counts or measures something."""
        return symbol(figure.value, *self.amount_words(figure))

    def amount_words(self, figure: Figure) -> list[str]:
        whole = self.words(figure.whole.lstrip("0") or "0")
        if figure.is_ambiguous and self.language.either_mark_groups:
            return [whole, *self.amount_words(Figure(figure.whole[:-3], figure.whole[-3:]))]
        if not figure.fraction:
            return [whole]
        fraction = self.fraction_words(figure.fraction)
        decimal = self.book.phrase("decimal", whole=whole, fraction=fraction) or f"{whole} . {fraction}"
        digits = figure.fraction.lstrip("0")
        places = digits and self.book.phrase(
            f"decimal-{len(figure.fraction)}", whole=whole, fraction=self.words(digits)
        )
        half = figure.fraction == "5" and figure.whole != "0" and self.book.phrase("half", whole=whole)
        return [decimal, places, half or "", self.book.idiom(figure.value)]

    def alone_words(self, digits: str) -> str:
        """A short number, whose leading zero may be spoken or not."""
        padded = self.digit_words(digits) if digits[0] == "0" else ""
        return choice([self.words(digits.lstrip("0") or "0"), padded])

    def fraction_words(self, digits: str) -> str:
        """What follows a decimal mark."""
        if not self.language.groups_digits:
            return self.digit_words(digits)
        if len(digits) > 3:
            return choice([self.digit_words(digits), *self._grouped(digits), self._zeros_and_number(digits)])
        return choice([self._zeros_and_number(digits), self.digit_words(digits)])

    def digit_words(self, digits: str) -> str:
        names = self._digit if len(digits) <= _LONGEST_INFLECTED else self._plain_digit
        return " ".join(map(names, digits))

    def year(self, digits: str) -> str:
        """A year that is read digit by digit before it is read as a number."""
        spelled, counted = self.digit_words(digits), self.words(str(int(digits)))
        return symbol(str(int(digits)), *((spelled, counted) if len(digits) == 4 else (counted, spelled)))

    def ordinal(self, number: int, rule_sets: str = ORDINALS) -> str:
        return self.forms(number, self.speller.ordinals(number, rule_sets))

    def forms(self, number: int, readings: list[Reading]) -> str:
        """Each inflection is a value of its own, so that `1.º` is not `1.ª`."""
        by_ending: dict[str, list[Reading]] = {}
        for reading in readings:
            by_ending.setdefault(reading[-1], []).append(reading)
        return choice(symbol(f"{number} {last}", self.book.merge(alike)) for last, alike in by_ending.items())

    def fraction(self, numerator: int, denominator: int, *others: str) -> str:
        parts = [
            reading
            for rule_sets, ending in self.language.denominators
            for reading in (self.speller.spell(denominator, rule_sets, ending) if denominator > 2 else ())
        ]
        slots = {"n": self.whole(numerator), "d": self.whole(denominator)}
        count = Count.ONE if numerator == 1 else Count.MANY
        named = self.book.phrase(f"fraction-{denominator}", count, **slots)
        regular = parts and self.book.phrase("fraction", parts=self.book.merge(parts), **slots)
        over = self.book.phrase("over", **slots) or "{n} / {d}".format_map(slots)
        value = f"{numerator}/{denominator}"
        return symbol(value, *filter(None, [named, regular or "", over, self.book.idiom(value), *others]))

    def pair_words(self, first: int, second: int) -> str:
        """Two numbers with nothing between them, unless they would sound like one."""
        if (first >= 100 and first % 10 == 0) or self.speller.run_together(first, second):
            return ""
        return f"{self.words(str(first))} {self.words(str(second))}"

    def _words(self, digits: str) -> str:
        readings = self.speller.cardinals(int(digits)) if len(digits) <= MOST_DIGITS else []
        if not readings:
            return self.digit_words(digits)
        in_hundreds = ""
        if len(digits) == 4 and "11" <= digits[:2] <= "19" and "hundreds" in self.language.phrases:
            rest = self.words(digits[2:].lstrip("0")) if digits[2:] != "00" else ""
            in_hundreds = self.book.phrase("hundreds", n=self.words(digits[:2]), rest=rest)
        return choice([self.book.merge(readings), in_hundreds])

    def _alone(self, figure: Figure) -> str:
        """A number with no unit, which may also be a code, a year, or several side by side."""
        digits = figure.whole
        if figure.separator == " " and not figure.fraction and len(digits) <= _LONGEST_GROUPED:
            apart = " ".join(map(self.code, _cut(digits, 3, from_right=True)))
            return symbol(digits, self.words(digits), apart)
        if not figure.is_bare or len(digits) == 1:
            return self.amount(figure)
        if len(digits) == 2 and digits != "00":
            return symbol(figure.value, self.alone_words(digits))
        return self.code(digits)

    def _code(self, digits: str) -> str:
        """A string of digits, in which a leading zero is spoken."""
        spelled = self.digit_words(digits)
        if not 1 < len(digits) <= MOST_DIGITS:
            return symbol(digits, spelled)
        counted = self._zeros_and_number(digits) if self.language.groups_digits or digits[0] != "0" else ""
        first = [spelled, counted] if is_code(digits) else [counted, spelled]
        return symbol(digits, *first, *self._grouped(digits))

    def _plain_digit(self, digit: str) -> str:
        return " ".join(self.speller.cardinals(int(digit))[0])

    def _digit_name(self, digit: str) -> str:
        # The first few forms are the plain ones. A language with cases has dozens more.
        names = self.speller.cardinals(int(digit))
        return choice([self.book.merge(names[:3]), self.book.say(self.language.digit_names.get(digit, ""))])

    def _zeros_and_number(self, digits: str) -> str:
        number = digits.lstrip("0")
        zeros = self.digit_words(digits[: len(digits) - len(number)])
        return f"{zeros} {self.words(number) if number else ''}".strip()

    def _grouped(self, digits: str) -> list[str]:
        """The digits in twos from either end, and in threes, where no two groups would sound like one."""
        if not (self.language.groups_digits and 3 <= len(digits) <= _LONGEST_GROUPED):
            return []
        cuts = [_cut(digits, 2, from_right=True)]
        if len(digits) > 3:
            cuts.append(_cut(digits, 2))
        if len(digits) > 5:
            cuts += [_cut(digits, 3), [digits[:3], *_cut(digits[3:], 2)]]
        return [
            " ".join(map(self._zeros_and_number, groups))
            for groups in dict.fromkeys(map(tuple, cuts))
            if not any(map(self._run_together, groups, groups[1:]))
        ]

    def _run_together(self, first: str, second: str) -> bool:
        return second[0] != "0" and self.speller.run_together(int(first), int(second))


def is_code(digits: str) -> bool:
    """Whether a bare run of digits is more likely said one by one, as a phone number is, than counted."""
    return digits[0] == "0" or (len(digits) >= _SHORTEST_CODE and not digits.endswith("000"))


def _cut(digits: str, size: int, *, from_right: bool = False) -> list[str]:
    first = len(digits) % size if from_right else 0
    return [digits[:first]] * bool(first) + [digits[at : at + size] for at in range(first, len(digits), size)]

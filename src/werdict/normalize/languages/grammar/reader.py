"""The rules of one language: finds each thing that is written in digits, and hands it to its grammar."""

import re
from functools import cached_property

import regex

from werdict.normalize.languages.grammar.figures import Figure
from werdict.normalize.languages.grammar.language import Language
from werdict.normalize.languages.grammar.moments import Calendar, Clock
from werdict.normalize.languages.grammar.numbers import Numbers, is_code
from werdict.normalize.languages.grammar.phrasebook import any_key, choice
from werdict.normalize.languages.grammar.quantities import VULGAR_FRACTIONS, Quantities
from werdict.normalize.languages.grammar.speller import MOST_DIGITS, ORDINALS
from werdict.normalize.languages.grammar.words import Words
from werdict.normalize.patterns import either, optional, symbol
from werdict.normalize.rules import ANYTHING, Found
from werdict.normalize.scripts import SPACED_LETTER

NUMBER = 2
"""The kind of a written word that starts with a number."""

_STARTS_WITH_NUMBER = re.compile(r"-?[0-9]")
_NUMBER_NEAR_END = re.compile(rf"[0-9{''.join(VULGAR_FRACTIONS)}]\D{{0,4}}$")
_TELEPHONE = re.compile(
    r"(?:\d\d(?:\.\d\d){4}|\(?\d{1,5}\)?(?:[ -]\d{2,5}|(?<=\))\d{2,5}| \d(?= \d\d)){1,7})(?![.,:/]?\d)"
)
_DOTTED = re.compile(r"\d+(?:\.\d+){2,7}")
_DOTTED_ORDINAL = re.compile(r"(?!0|1[1-9]\d\d\.|20\d\d\.)(\d{1,6})\.(?![\d.])")
_DIGITS = re.compile(r"\d+")
_ENDING = regex.compile(rf"(['-]?)({SPACED_LETTER}{{1,40}})(?![-']?{SPACED_LETTER})", regex.VERSION1)
# A dash after a word, a number, or the 月 of 3月-5月 is a hyphen or a range.
_MINUS = regex.compile(
    rf"(?<![\d%°)\p{{Sc}}\p{{Pd}}[{SPACED_LETTER}--\p{{Hangul}}]]|\d[.年月日号號点时時分년월일시분])"
    rf"[-–](?=(?:\p{{Lu}}{{0,3}}\p{{Sc}} ?|%)?[.,]?[\d{''.join(VULGAR_FRACTIONS)}])",
    regex.VERSION1,
)
_BETWEEN_NUMBERS = regex.compile(r"(?:(?<=(\d{1,8}) ?)[-–—~〜:/]|(?<=\d\S{1,3} ?)[-–—~〜])(?= ?[\p{Sc}%]?(\d{1,8}))")
_LEADING_POINT = re.compile(r"(?<![^\s(-])[.,](\d+)")
_ROMAN = re.compile(r"(?=[IVX])(X{0,3})(IX|IV|V?I{0,3})|(?=x[ivx]{2})(x{1,3})(ix|iv|v?i{0,3})")
_ROMAN_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]


class Reader(Words):
    def __init__(self, code: str, steps: frozenset[str], language: Language) -> None:
        super().__init__(code, steps, language)
        self.reads_numbers = bool(language.spellers) and "numbers" in steps
        self.numbers = Numbers(self.book)
        self._leading_signs = (*language.currencies, "%", "-", "–")
        self._currency_initials = {key[0] for key in language.currencies}

    def neighbours(self, text: str) -> tuple[int, int, int]:
        kinds, before, after = super().neighbours(text)
        if not self.reads_numbers or (text.isalpha() and text.islower()):
            return kinds, before, after
        if _NUMBER_NEAR_END.search(text[-5:]):
            after |= ANYTHING
        elif text.endswith(self._leading_signs) or text in (":", "/"):
            after |= NUMBER
        elif text.rstrip(".,;:!?") in ("I", "V", "X"):
            before |= ANYTHING
        return kinds | (NUMBER if _STARTS_WITH_NUMBER.match(text) else 0), before, after

    def phrase(self, words: list[str], at: int) -> Found | None:
        # Folding makes a true minus a hyphen, which standing alone may be only a dash.
        if words[at] == "−" and self.reads_numbers:
            return self._quantities.minus(), 1
        return super().phrase(words, at)

    def letters(self, text: str, at: int) -> Found:
        if not self.reads_numbers:
            return super().letters(text, at)
        if text[at] in self._currency_initials and (found := self._quantities.read_leading(text, at)):
            return found
        pattern, end = super().letters(text, at)
        if text[at] in "IVXx" and (roman := self._roman(text, at, end)):
            return either(pattern, roman), end
        return pattern, end

    def digits(self, text: str, at: int) -> Found:
        if not self.reads_numbers:
            return super().digits(text, at)
        return (
            self.address(text, at)
            or self._calendar.read(text, at)
            or self._clock.read(text, at)
            or self._telephone(text, at)
            or self._dotted(text, at)
            or self._marked_ordinal(text, at)
            or self._quantities.read(text, at)
            or self._figure(text, at)
        )

    def mark(self, text: str, at: int) -> Found:
        mark = text[at]
        if mark == "〇":
            return self.fold(mark), at + 1
        if not self.reads_numbers:
            return super().mark(text, at)
        if mark in VULGAR_FRACTIONS and (found := self._quantities.read(text, at)):
            return found
        if not _DIGITS.search(text, at + 1, at + 7):
            return super().mark(text, at)
        if _MINUS.match(text, at):
            return self._negative(text, at + 1)
        stands_apart = mark in "-–" and text[at + 1] == " " and text[at - 1 : at] in ("", " ")
        if between := _BETWEEN_NUMBERS.match(text, at):
            link = self._quantities.link({":": "ratio", "/": "slash"}.get(mark, "range"), *between.groups(""))
            return either(link, self._quantities.minus() if stands_apart else ""), at + 1
        if stands_apart:
            # It may as well open a line of dialogue, except before a temperature.
            is_sign = at > 0 and self._quantities.read_degrees(text, at + 2)
            return self._negative(text, at + 2) if is_sign else (optional(self._quantities.minus()), at + 1)
        if point := _LEADING_POINT.match(text, at):
            readings = self.numbers.amount_words(Figure("0", point[1]))
            no_zero = self.book.phrase("decimal", whole="", fraction=self.numbers.fraction_words(point[1]))
            return symbol(f"0.{point[1]}", *readings, no_zero), point.end()
        return self._quantities.read_leading(text, at) or self._telephone(text, at) or super().mark(text, at)

    @cached_property
    def _quantities(self) -> Quantities:
        return Quantities(self.numbers, self.steps)

    @cached_property
    def _clock(self) -> Clock:
        return Clock(self.numbers)

    @cached_property
    def _calendar(self) -> Calendar:
        return Calendar(self.numbers)

    @cached_property
    def _ordinal_mark(self) -> regex.Pattern[str]:
        marks, endings = any_key(self.language.ordinal_marks), self.language.ordinal_endings or "(?!)"
        source = rf"(?i)(\d{{1,9}})(?:[.-]?(?P<mark>{marks})|-?(?P<ending>{endings}))(?![\d\p{{L}}\p{{M}}])"
        return regex.compile(source)

    @cached_property
    def _contexts(self) -> tuple[regex.Pattern[str], regex.Pattern[str]]:
        """Where a number is a year, and where it is an ordinal."""
        years, ordinals = self.language.years or "(?!)", self.language.ordinal_contexts or "(?!)"
        return regex.compile(years), regex.compile(ordinals, regex.IGNORECASE)

    def _negative(self, text: str, at: int) -> Found:
        """A minus is a word before the number. A temperature may be "below zero" instead."""
        minus = self._quantities.minus()
        if "below-zero" in self.language.phrases and (degrees := self._quantities.read_degrees(text, at)):
            pattern, end = degrees
            return either(f"{minus} {pattern}", self.book.phrase("below-zero", n=pattern)), end
        return minus, at

    def _figure(self, text: str, at: int) -> Found:
        """A number with no unit."""
        figure, end = self._quantities.figures.read(text, at)
        number = self.numbers.alone(figure)
        if len(figure.whole) > MOST_DIGITS:
            return number, end
        if figure.fraction:
            return either(number, self._clock.read_dotted(text, at)), end
        is_year, is_ordinal = (figure.is_bare and context.match(text, at) for context in self._contexts)
        if is_year:
            return self.numbers.year(figure.whole), end
        is_dotted = self.language.dotted_ordinals and _DOTTED_ORDINAL.match(text, at)
        if is_dotted or is_ordinal:
            ordinal = self.numbers.ordinal(int(figure.whole))
            # Where no ordinal can be spelled, the digits must not match the cardinal.
            unspelled = symbol(figure.value, f"{figure.value}.")
            number = (ordinal or unspelled) if is_dotted and is_ordinal else either(number, ordinal)
        return self._with_ending(number, figure, text, end)

    def _with_ending(self, number: str, figure: Figure, text: str, at: int) -> Found:
        """Letters that touch a number may close up with its last word, as in `3-mal`, `5'te` and `10분`."""
        ending = _ENDING.match(text, at)
        if ending is None:
            return number, at
        rest, end = self.letters(text, ending.start(2))
        digits, speller = figure.whole, self.numbers.speller
        readings = speller.cardinals(int(digits), ending[2])
        if end != ending.end() or not readings:
            return number, at
        value, options = figure.value, [self.book.merge(readings)]
        if figure.is_bare and len(digits) > 2 and is_code(digits):
            last = self.book.merge(speller.cardinals(int(digits[-1]), ending[2]))
            counted = options if digits[0] != "0" else []
            value, options = digits, [f"{self.numbers.digit_words(digits[:-1])} {last}", *counted]
        closed = symbol(f"{value} {self.fold(ending[2])}", *options)
        apart = f"{number} {rest}"
        return either(closed, apart) if ending[1] == "'" else either(apart, closed), end

    def _marked_ordinal(self, text: str, at: int) -> Found | None:
        found = self._ordinal_mark.match(text, at)
        if found is None:
            return None
        number, speller = int(found[1]), self.numbers.speller
        if found["ending"]:
            forms = speller.ordinals(number) + speller.cardinals(number)
            ending = self.fold(found["ending"])
            ordinal = self.numbers.forms(number, [form for form in forms if form[-1].endswith(ending)])
        else:
            rule_sets = self.language.ordinal_marks.get(found["mark"].lower(), ORDINALS)
            ordinal = self.numbers.ordinal(number, rule_sets)
        ordinal = choice([ordinal, self.book.idiom(found[0])])
        if not ordinal:
            return None
        # `1°` may be a degree, and `5a` a flat.
        other, end = self._quantities.read(text, at) or ("", 0)
        if end > found.end():
            return other, end
        if (found["mark"] or "").isalpha() and found[0].isascii():
            other = f"{self.numbers.whole(number)} {self.fold(found['mark'])}"
        is_degree = found["mark"] == "°" and number > 10
        return choice([other, ordinal] if is_degree else [ordinal, other]), found.end()

    def _roman(self, text: str, at: int, end: int) -> str:
        """The number that a word such as `XIX` or `XIXe` may be."""
        found = _ROMAN.match(text, at, end)
        if found is None:
            return ""
        tens, units = (found[1], found[2]) if found[0].isupper() else (found[3], found[4].upper())
        number, mark = 10 * len(tens) + _ROMAN_UNITS.index(units), text[found.end() : end]
        if end == at + 1 and not text[at - 2 : at].rstrip(" ").isalpha():
            # At the start of a sentence, I and V are words in many languages.
            return ""
        if not mark:
            ordinal = self.numbers.ordinal(number)
            regnal = ordinal and self.book.phrase("regnal", nth=ordinal)
            return choice([self.numbers.whole(number), ordinal, regnal])
        rule_sets = self.language.ordinal_marks.get(mark)
        is_word = len(found[0]) == 1 and mark not in ("e", "ème")  # Such as "Ver" or "Ido".
        return self.numbers.ordinal(number, rule_sets) if rule_sets and not is_word else ""

    def _telephone(self, text: str, at: int) -> Found | None:
        """Groups of digits that have one value however they are cut."""
        found = _TELEPHONE.match(text, at)
        if found is None:
            return None
        groups = _DIGITS.findall(found[0])
        digits = "".join(groups)
        is_marked = found[0][0] in "(0" or text[at - 1 : at] == "+"
        if len(digits) < 7 or not (is_marked or len(groups) > 2):
            return None
        if not is_marked:
            # 1 500 000 is one number, and 10 000-20 000 a range.
            figure, end = self._quantities.figures.read(text, at)
            if end >= found.end() or (figure.separator and text[end] == "-"):
                return None
        if self._quantities.read(text, found.end() - len(groups[-1])):
            return None
        dash = self.book.phrase("dash")
        between = f" (|{dash}) " if dash and "-" in found[0] else " "
        return symbol(digits, between.join(map(self.numbers.code, groups))), found.end()

    def _dotted(self, text: str, at: int) -> Found | None:
        """A version or a network address."""
        found = _DOTTED.match(text, at)
        if found is None or self._quantities.figures.read(text, at)[1] >= found.end():
            return None
        dot = self.book.say(self.language.address_signs.get(".", "")) or "."
        return symbol(found[0], f" {dot} ".join(map(self.numbers.code, found[0].split(".")))), found.end()

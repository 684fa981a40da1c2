"""Amounts with what stands around them: scale words, units, percent signs and currencies."""

import re
from functools import lru_cache
from typing import NamedTuple

import regex

from werdict.normalize.languages.grammar.figures import Figure, Figures
from werdict.normalize.languages.grammar.numbers import Numbers
from werdict.normalize.languages.grammar.phrasebook import REMEMBERED, Count, any_key, choice, single_words
from werdict.normalize.languages.grammar.speller import MOST_DIGITS
from werdict.normalize.patterns import symbol
from werdict.normalize.rules import Found
from werdict.normalize.scripts import SPACED_LETTER, UNSPACED

VULGAR_FRACTIONS = {
    "½": (1, 2), "⅓": (1, 3), "⅔": (2, 3), "¼": (1, 4), "¾": (3, 4), "⅕": (1, 5),
    "⅛": (1, 8), "⅜": (3, 8), "⅝": (5, 8), "⅞": (7, 8),
}  # fmt: skip

_FRACTION = re.compile(
    r"(?:(?P<whole>\d{1,6}) (?=[1-9]/[2-9](?!\d)))?(?P<n>0|[1-9]\d{0,2})/(?P<d>[1-9]\d{0,2}|1000)(?![.,/]?\d)"
    rf"|(?:(?P<before>\d{{1,6}}) ?)?(?P<sign>[{''.join(VULGAR_FRACTIONS)}])"
)
_RANGE_DASH = re.compile(r" ?[-–~〜] ?(?=\d)")
_NO_CENTS = re.compile(r"[,.][-–]{1,2}(?= ?[^\d\s])")
# A name ends where its word does, unless it is a sign or in a script that needs no space after it.
# After one letter an apostrophe is an elision, as in `5 l'an`.
_END = (
    rf"(?:(?<=[{UNSPACED}\p{{Hangul}}[^\p{{L}}\p{{M}}]])"
    rf"|(?!(?:-|(?<!\p{{L}}{{2}})')?[{SPACED_LETTER}--\p{{Hangul}}]|[²³]))"
)


class Unit(NamedTuple):
    name: str
    """The same for every way of writing the unit."""
    reading: str
    cents: str = ""


class Amount(NamedTuple):
    value: str
    pattern: str
    figure: Figure | None = None
    """Its worth, unless it is a fraction or a range."""
    half_past: str = ""
    """The whole number, if the amount is that and a half."""

    @property
    def how_many(self) -> Count:
        if self.value.isdigit() and self.value != "0":
            return Count.ONE if self.value == "1" else Count.MANY
        return Count.EITHER


class Quantities:
    def __init__(self, numbers: Numbers, steps: frozenset[str]) -> None:
        self.numbers, self.book, language = numbers, numbers.book, numbers.language
        self.figures = Figures(language.decimal_mark, either_groups=language.either_mark_groups)
        self._scales = {
            key: (power, reading) for power, names in language.scales.items() for key, reading in names.items()
        }
        self.units: dict[str, Unit] = {}
        self._spelled: dict[str, Unit] = {}
        names: dict[str, str] = {}
        for key, row in {**language.units, **language.currencies}.items():
            reading, _, cents = row.partition(" ; ")
            if ("abbreviations" if key.isalpha() else "symbols") in steps:
                self.units[key] = Unit(names.setdefault(row, key), reading, cents)
        for unit in self.units.values():
            for word in single_words(unit.reading.lower()) if unit.cents else ():
                self._spelled.setdefault(word, Unit(unit.name, word, unit.cents))
        self._measure_words = {
            word: option
            for reading in language.units.values()
            for option in re.sub(r"\([^()]*\)", "()", reading).split("|")
            for word in single_words(option)
            if "/" in option
        }
        if "°" in self.units:
            # Keyboards with an ordinal sign seldom have a degree sign.
            self.units.setdefault("º", self.units["°"])
        leading = [key for key in self.units if key in language.currencies or key == "%"]
        for key, unit in list(self.units.items()):
            if len(key) > 1:
                self.units.setdefault(key.lower(), unit)
                self.units.setdefault(key.upper(), unit)

        # In `2020 R$ 50` and `5 %20` the sign belongs to the number after it.
        self._unit = _expression(rf"(?! (?:\w+\$ ?|[%\p{{Sc}}])\d) ?({any_key(self.units)}){_END}")
        self._leading = _expression(rf"({any_key(leading)}) ?(-?)(?=\d)")
        self._currency_word = _expression(rf" ?((?i:{any_key(self._spelled)})){_END}")
        named_again = rf"(?i:{any_key(self._spelled)})|{any_key(filter(str.isalpha, language.currencies))}"
        self._named_again = _expression(rf"(?: de)? ?({named_again}){_END}")
        self._measure_word = _expression(rf" ((?i:{any_key(self._measure_words)})){_END}")
        self._scale = _expression(rf" ?({any_key(self._scales)}|(?i:{any_key(self._long_scales())})){_END}")
        degree_words = any_key(single_words(language.units.get("°", "")))
        self._degrees = _expression(rf" ?(?:[°º]|((?i:{degree_words})){_END})")
        self._measure = lru_cache(REMEMBERED)(self._measured)

    def read_leading(self, text: str, at: int) -> Found | None:
        """An amount that follows its sign, as in `R$ 50` or `%20`."""
        found = self._leading.match(text, at)
        if found is None:
            return None
        amount, end = self._range(text, *self._amount(text, found.end()))
        if not found[2] and self._is_named_again(found[1], text, end):
            return "", found.end()
        pattern = self._measure(amount, self.units[found[1]], found[1], leads=True)
        return self._rate(f"{self.minus()} {pattern}" if found[2] else pattern, text, end)

    def read(self, text: str, at: int) -> Found | None:
        """The quantity that starts at `at`, unless it is a figure and nothing more."""
        amount, end = self._amount(text, at)
        wide, wide_end = self._range(text, amount, end)
        no_cents = _NO_CENTS.match(text, wide_end)
        if found := self._unit.match(text, no_cents.end() if no_cents else wide_end):
            written = found[1] if found[1] in self.units else found[1].replace(" ", "")
            return self._rate(self._measure(wide, self.units[written], written), text, found.end())
        if amount.figure and "." in amount.value and (found := self._currency_word.match(text, end)):
            unit = self._spelled.get(found[1].lower())
            if unit:
                return choice(self._prices(amount, unit, spelled=True)), found.end()
        if amount.half_past and (found := self._measure_word.match(text, end)):
            if reading := self._measure_words.get(found[1].lower()):
                return choice(self._counted(amount, reading)), found.end()
        is_figure = text[at].isdecimal() and end == self.figures.read(text, at)[1]
        return None if is_figure else (amount.pattern, end)

    def read_degrees(self, text: str, at: int) -> Found | None:
        """The temperature that starts at `at`, if one does."""
        if not text[at].isdecimal():
            return None
        figure, end = self.figures.read(text, at)
        word = self._degrees.match(text, end)
        if word is None:
            return None
        if word[1] is None:
            return self.read(text, at)
        return f"{self.numbers.amount(figure)} {self.book.say(word[1])}", word.end()

    def minus(self) -> str:
        return self.book.phrase("minus") or "-"

    def link(self, name: str, first: str = "", last: str = "") -> str:
        """The words that a dash, a colon or a slash stands for. They may go unspoken, unless the numbers
        on each side would then sound like one."""
        words = self.book.phrase(name)
        are_short = first.isdigit() and last.isdigit() and len(first + last) < 8
        if are_short and self.numbers.speller.run_together(int(first), int(last)):
            return words or "-"
        return f"(|{words})" if words else ""

    def _is_named_again(self, sign: str, text: str, at: int) -> bool:
        """As in `$1,500 pesos` and `$350 MXN`, where the sign is only a habit."""
        found = self._named_again.match(text, at)
        unit = (self.units.get(found[1]) or self._spelled.get(found[1].lower())) if found else None
        return unit is not None and (sign == "$" or unit.name == self.units[sign].name)

    def _rate(self, pattern: str, text: str, at: int) -> Found:
        """A slash after a unit may be "per", as in `3 €/kg` and `9 €/mes`."""
        if not (text.startswith("/", at) and text[at + 1 : at + 2].isalpha()):
            return pattern, at
        pattern = f"{pattern} {self.link('per')}"
        found = self._unit.match(text, at + 1)
        unit = found and self.units.get(found[1])
        if not (found and unit) or "{n}" in unit.reading:
            return pattern, at + 1
        name = symbol(unit.name, self.book.say(unit.reading, Count.ONE), self._spelling(found[1]))
        return f"{pattern} {name}", found.end()

    def _spelling(self, written: str) -> str:
        """An abbreviation as the word that it is in a text that does not expand it."""
        return self.book.merge([self.book.tokens(written)]) if written.rstrip(".").isalpha() else ""

    def _long_scales(self) -> list[str]:
        """The scale words whose case does not matter, as it does for `M`."""
        return [key for key in self._scales if len(key) > 2 and key.islower()]

    def _scale_of(self, written: str) -> tuple[int, str]:
        return self._scales.get(written) or self._scales[written.lower()]

    def _amount(self, text: str, at: int) -> tuple[Amount, int]:
        if found := _FRACTION.match(text, at):
            return self._fraction(found), found.end()
        figure, end = self.figures.read(text, at)
        scale = self._scale.match(text, end) if len(figure.whole) <= MOST_DIGITS else None
        if scale is None:
            return self._plain(figure), end
        power, reading = self._scale_of(scale[1])
        total, end = figure.scaled(power), scale.end()
        options = self._counted(self._plain(figure), reading, scale[1])
        if figure.is_bare and (rest := self._remainder(text, end, power)):
            smaller, pattern, end = rest
            options = [f"{symbol(total.value, *options)} {pattern}"]
            total = Figure(str(int(total.whole) + smaller))
        pattern = symbol(total.value, *options, self.numbers.amount_words(total)[0])
        return Amount(total.value, pattern, total), end

    def _remainder(self, text: str, at: int, power: int) -> tuple[int, str, int] | None:
        """The smaller part that follows a scale word, as in 1億2000万, 3万5000 or "2 millones 500 mil"."""
        start = at + text.startswith(" ", at)
        if not "1" <= text[start : start + 1] <= "9":
            return None
        figure, end = self.figures.read(text, start)
        if scale := self._scale.match(text, end):
            fits = self._scale_of(scale[1])[0] < power
        else:
            # A single digit is no remainder: 3万5 is thirty-five thousand.
            fits = start == at and len(figure.whole) > 1
        if not fits:
            return None
        amount, end = self._amount(text, start)
        return (
            (int(amount.value), amount.pattern, end) if amount.value.isdigit() and len(amount.value) <= power else None
        )

    def _plain(self, figure: Figure) -> Amount:
        half_past = figure.whole if figure.fraction == "5" and figure.whole != "0" else ""
        return Amount(figure.value, self.numbers.amount(figure), figure, half_past)

    def _fraction(self, found: re.Match[str]) -> Amount:
        numerator, denominator = VULGAR_FRACTIONS.get(found["sign"]) or (int(found["n"]), int(found["d"]))
        value, whole = f"{numerator}/{denominator}", found["whole"] or found["before"]
        if not whole:
            # 24/7 and 50/50 are said as they stand.
            is_pair = self.numbers.language.groups_digits and denominator <= numerator < 100
            side_by_side = self.numbers.pair_words(numerator, denominator) if is_pair else ""
            return Amount(value, self.numbers.fraction(numerator, denominator, side_by_side))
        slots = {
            "whole": self.numbers.whole(int(whole)),
            "fraction": self.numbers.fraction(numerator, denominator),
        }
        mixed = self.book.phrase("mixed", **slots) or "{whole} {fraction}".format_map(slots)
        if value != "1/2":
            return Amount(f"{whole}+{value}", symbol(f"{whole}+{value}", mixed))
        decimal = Figure(whole, "5")
        halves = self.book.phrase("half", **slots), self.book.idiom(decimal.value)
        return Amount(decimal.value, symbol(decimal.value, mixed, *halves), half_past=whole)

    def _range(self, text: str, first: Amount, end: int) -> tuple[Amount, int]:
        """Two amounts that share a unit, or else the first."""
        dash = _RANGE_DASH.match(text, end)
        if dash is None or dash[0] in (" -", " –"):
            return first, end
        last, end = self._amount(text, dash.end())
        link = self.link("range", first.value, last.value)
        return Amount(f"{first.value}-{last.value}", f"{first.pattern} {link} {last.pattern}"), end

    def _measured(self, amount: Amount, unit: Unit, written: str, *, leads: bool = False) -> str:
        language = self.numbers.language
        if unit.name in language.currencies and amount.figure:
            # Prices are often written as abroad, where `$1,500` and `1.500 €` are thousands and not 1.50.
            keeps_zeros = amount.figure.is_ambiguous and (leads or language.decimal_mark == ".")
            value = amount.value if keeps_zeros else amount.figure.scaled(0).value
            options = self._prices(amount, unit)
        else:
            value, options = amount.value, self._counted(amount, unit.reading)
        if unit.name == "m" and amount.figure and len(amount.figure.fraction) == 2:
            metres, centimetres = self._plain(Figure(amount.figure.whole)), Figure(amount.figure.fraction)
            name = self.book.say(unit.reading, metres.how_many)
            options.append(
                self.book.phrase("height", whole=metres.pattern, unit=name, cents=self.numbers.alone(centimetres))
            )
        value, spelling = f"{value} {unit.name}", self._spelling(written)
        return symbol(value, *options, spelling and f"{amount.pattern} {spelling}", self.book.idiom(value))

    def _counted(self, amount: Amount, reading: str, written: str = "") -> list[str]:
        """An amount of something: "two and a half kilos", or "two kilos and a half"."""
        if "{n}" in reading:
            return [self.book.say(reading, amount.how_many, n=amount.pattern)]
        name = choice([self.book.say(reading, amount.how_many), self._spelling(written)])
        if amount.value.endswith("000000") or "/" in amount.value:
            name = choice([self.book.phrase("of", unit=name), name])
        elif amount.value.endswith("000") and len(amount.value) > 6:
            name = choice([name, self.book.phrase("of", unit=name)])
        options = [f"{amount.pattern} {name}"]
        if amount.half_past:
            slots = {"whole": self.numbers.amount(Figure(amount.half_past)), "unit": self.book.say(reading)}
            options.append(self.book.phrase("half-unit", **slots))
            options.append(self.book.phrase("one-and-half-unit", **slots) if amount.half_past == "1" else "")
        return options

    def _prices(self, amount: Amount, unit: Unit, *, spelled: bool = False) -> list[str]:
        """An amount of money. Only a sign may go unspoken, and only between the units and the cents."""
        assert amount.figure is not None
        options = self._counted(amount, unit.reading)
        figure = amount.figure
        if not 0 < len(figure.fraction) <= 2 or len(figure.whole) > MOST_DIGITS:
            return options
        whole, cents = int(figure.whole), int(figure.fraction.ljust(2, "0"))
        units = self._plain(Figure(str(whole)))
        if not cents:
            return [*self._counted(units, unit.reading), *options]
        if not unit.cents:
            return options
        slots = {
            "whole": units.pattern,
            "unit": self.book.say(unit.reading, units.how_many),
            "cents": self.numbers.alone(Figure(f"{cents:02}")),
            "minor": self.book.say(unit.cents, Count.ONE if cents == 1 else Count.MANY),
            "tenths": self.numbers.whole(cents // 10),
            "hundredths": self.numbers.whole(cents % 10),
        }
        shape = re.sub("[1-9]", "x", f"{cents:02}")
        price = self.book.phrase("price", **slots)
        if not whole:
            # The default must name the currency, since the cents of two may share a name.
            return [
                *options,
                price,
                self.book.phrase("cents", **slots),
                self.book.phrase(f"cents-{shape}", **slots),
            ]
        options = [*filter(None, [price]), *options, self.book.phrase(f"price-{shape}", **slots)]
        pair = self._price_pair(whole, cents) if price and self.numbers.language.groups_digits else ""
        if pair:
            options.append(f"{pair} {self.book.say(unit.reading)}")
        if not spelled:
            # "Twenty and five" and "two hundred and fifty" are whole numbers.
            is_clear = whole % 10 or (whole < 100 and cents >= 10)
            options += [pair, self.book.phrase("price-with", **slots)]
            options.append(self.book.phrase("price-and", **slots) if is_clear else "")
        return options

    def _price_pair(self, whole: int, cents: int) -> str:
        if cents >= 10:
            return self.numbers.pair_words(whole, cents)
        return f"{self.numbers.words(str(whole))} {self.numbers.digit_words(f'0{cents}')}"


def _expression(source: str) -> regex.Pattern[str]:
    return regex.compile(source, regex.VERSION1)

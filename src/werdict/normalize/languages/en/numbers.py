# cython: annotation_typing=False
"""How English says a number: cardinals, ordinals, decimals, fractions and strings of digits."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import Literal

from werdict.normalize.patterns import either, symbol

Style = Literal["quantity", "bare", "label"]
"""A quantity is never read digit by digit. A bare number may be from three digits, and a label from two."""

ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen""".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
SCALES = {"hundred": 2, "thousand": 3, "lakh": 5, "million": 6, "crore": 7, "billion": 9, "trillion": 12}
NUMBER_WORDS = frozenset([*ONES, *TENS, *SCALES])

LONGEST_CARDINAL = 15
"""A longer number is read digit by digit."""

_BELOW_100 = [*ONES, *(f"{tens} {ones}" if ones != "zero" else tens for tens in TENS for ones in ONES[:10])]
_GROUPS = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_ODD_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
_ZERO = "(zero|oh|o|nought)"
_OH = "(oh|o|zero)"
_DIGITS = dict(zip("0123456789", [_ZERO, *ONES[1:10]], strict=True))
_QUARTERS = {"25": (1, 4), "5": (1, 2), "75": (3, 4)}


def cardinal(number: int, *, leading: bool = True) -> str:
    """`leading` says that it begins the whole number, where "one hundred" may be "a hundred"."""
    if number < 100:
        return _BELOW_100[number]
    size, name = next(group for group in _GROUPS if number >= group[0])
    count, rest = divmod(number, size)
    head = _one(name) if count == 1 and leading else f"{cardinal(count, leading=leading)} {name}"
    return _followed_by(head, rest)


def _one(scale: str) -> str:
    return f"(one {scale}|a {scale}|{scale})"


def _followed_by(head: str, rest: int) -> str:
    if not rest:
        return head
    return f"{head} (|and) {_BELOW_100[rest]}" if rest < 100 else f"{head} {cardinal(rest, leading=False)}"


def with_ending(pattern: str, change: Callable[[str], str]) -> str:
    """Change the word that ends every reading of a cardinal."""
    if pattern.endswith(")"):
        last = pattern[pattern.rindex("|") + 1 : -1]
        return pattern.replace(last, change(last))
    head, space, last = pattern.rpartition(" ")
    return head + space + change(last)


def ordinal_word(word: str) -> str:
    return _ODD_ORDINALS.get(word) or (word[:-1] + "ieth" if word[-1] == "y" else word + "th")


def plural_word(word: str) -> str:
    return word[:-1] + "ies" if word[-1] == "y" else word + ("es" if word[-1] == "x" else "s")


@lru_cache(maxsize=256)
def ordinal(number: int) -> str:
    return symbol(f"{number}th", with_ending(cardinal(number), ordinal_word))


def digit_by_digit(digits: str) -> str:
    """With "double" and "triple" for short runs."""
    readings = []
    for digit, run in groupby(digits):
        word, count = _DIGITS[digit], len(list(run))
        single = " ".join([word] * count)
        if count == 2:
            single = f"({single}|double {word})"
        elif count == 3:
            single = f"({single}|(triple|treble) {word}|double {word} {word}|{word} double {word})"
        elif count == 4:
            single = f"({single}|double {word} double {word}|triple {word} {word}|{word} triple {word})"
        readings.append(single)
    return " ".join(readings)


def two_digits(digits: str) -> str:
    """The end of a year, a time or a price: "fifteen", or "oh five"."""
    return f"{_OH} {_DIGITS[digits[1]]}" if digits[0] == "0" else _BELOW_100[int(digits)]


def in_pairs(digits: str) -> str:
    """Three or four digits as a year is said: "three twelve", "nineteen oh six". Empty if they cannot be."""
    if len(digits) not in (3, 4) or digits[0] == "0" or digits.endswith("000"):
        return ""
    return f"{_BELOW_100[int(digits[:-2])]} {'hundred' if digits.endswith('00') else two_digits(digits[-2:])}"


@lru_cache(maxsize=16384)
def in_groups(digits: str) -> str:
    """A string of digits, one at a time or in the twos and threes that people break it into."""
    size = len(digits)
    if size > LONGEST_CARDINAL + 5:
        return " ".join([_DIGITS[digit] for digit in digits])
    one_by_one = digit_by_digit(digits)
    if size == 2 and digits[0] != "0":
        return either(one_by_one, _BELOW_100[int(digits)])
    cuts = {3: (1,), 4: (2,), 5: (2, 3), 6: (2, 3), 7: (3,), 8: (4,), 10: (3,), 11: (1,)}.get(size, ())
    others = [f"{in_groups(digits[:cut])} {in_groups(digits[cut:])}" for cut in cuts]
    if size in (3, 4) and digits[0] != "0":
        others += [cardinal(int(digits), leading=False), in_pairs(digits) if digits.endswith("00") else ""]
    elif size == 4 and digits.endswith("00") and digits[1] != "0":
        others.append(f"{_OH} {_DIGITS[digits[1]]} hundred")
    return either(one_by_one, *others)


def whole_or_digits(digits: str) -> str:
    """One field of a date or a version: "zero four", or "four"."""
    return either(cardinal(int(digits)), in_groups(digits)) if len(digits) <= 4 else in_groups(digits)


@lru_cache(maxsize=16384)
def number(written: str, style: Style = "quantity") -> str:
    """The symbol for digits with any commas and decimal point."""
    whole, point, decimals = written.replace(",", "").partition(".")
    if point:
        return symbol(value_of(whole, decimals), *_decimal(whole, decimals))
    if len(whole) > LONGEST_CARDINAL or (whole[0] == "0" and len(whole) > 1):
        return symbol(whole, in_groups(whole))
    lakhs = _in_lakhs(int(whole)) if written[-7:-6] == "," else ""
    return symbol(whole, *_integer(whole, "quantity" if "," in written else style), lakhs)


def _in_lakhs(value: int) -> str:
    """As Indian English says 1,50,000."""
    crores, lakhs, rest = value // 10**7, value // 10**5 % 100, value % 10**5
    parts = [f"{cardinal(count)} ({name}|{name}s)" for count, name in ((crores, "crore"), (lakhs, "lakh")) if count]
    return _followed_by(" ".join(parts), rest)


def _integer(digits: str, style: Style) -> list[str]:
    value, size = int(digits), len(digits)
    if not value:
        return ["zero", "oh", "o", "nought", "nil"]
    readings = [cardinal(value)]
    if size == 4 and digits[1] != "0":
        readings.append(_followed_by(f"{_BELOW_100[value // 100]} hundred", value % 100))
    if size > 3:
        readings += _by_scale(digits)
    if style == "quantity":
        return [*readings, in_pairs(digits)] if size == 3 and value % 100 else readings
    if 1100 <= value < 2100 and not 2000 <= value < 2010:
        # Most likely a year. Its halves may be read apart, but rarely are.
        return [in_pairs(digits), *readings, digit_by_digit(digits)]
    if size >= 7 and not digits.endswith("000"):
        return [in_groups(digits), *readings]
    if size == 3:
        return [*readings, in_pairs(digits) if value % 100 else "", digit_by_digit(digits)]
    return [*readings, in_groups(digits)] if size > 3 or (size == 2 and style == "label") else readings


def _by_scale(digits: str) -> list[str]:
    """1,500,000 as "one point five million", and 500,000 as "half a million"."""
    readings = []
    for name in ("thousand", "million", "billion", "trillion"):
        places = SCALES[name]
        whole, decimals = digits[:-places], digits[-places:].rstrip("0")
        if len(digits) >= places and len(whole) <= 3 and 0 < len(decimals) <= (1 if places == 3 else 3):
            if whole and places > 3:
                readings += _times_scale(whole, decimals, name)
            elif whole or places > 3:
                readings += _quarters_of(whole, decimals, name)
    return readings


def _decimal(whole: str, decimals: str, *, quarters: bool = True) -> list[str]:
    after = " ".join([_DIGITS[digit] for digit in decimals])
    significant = decimals.rstrip("0")
    if len(decimals) <= 4:
        pair = _BELOW_100[int(decimals)] if len(decimals) == 2 and decimals[0] != "0" else ""
        triple = in_pairs(decimals) if len(decimals) == 3 else ""
        shortened = " ".join([_DIGITS[digit] for digit in significant])
        after = either(digit_by_digit(decimals) if len(decimals) > 2 else after, pair, triple, shortened)
    if not whole.strip("0"):
        readings = [f"{_ZERO} point {after}", f"point {after}"] if whole else [f"(|{_ZERO}) point {after}"]
    elif len(whole) > LONGEST_CARDINAL:
        readings = [f"{in_groups(whole)} point {after}"]
    else:
        readings = [f"{either(cardinal(int(whole)), in_pairs(whole))} point {after}"]
    if quarters and significant in _QUARTERS and len(whole) <= 3:
        readings.append(_mixed(int(whole or 0), *_QUARTERS[significant]))
    return readings


def value_of(whole: str, decimals: str, places: int = 0) -> str:
    """One spelling for each value, which is multiplied by ten `places` times."""
    decimals = decimals.ljust(places, "0")
    whole, decimals = (whole + decimals[:places]).lstrip("0") or "0", decimals[places:].rstrip("0")
    return f"{whole}.{decimals}" if decimals else whole


@lru_cache(maxsize=16384)
def scaled(written: str, scale: str, letter: str = "") -> str:
    """The symbol for `1.5 million`. `letter` is the scale as it was shortened, which may be said too."""
    whole, _, decimals = written.replace(",", "").partition(".")
    if len(whole) > LONGEST_CARDINAL:
        return f"{number(written)} {scale}"
    value = value_of(whole, decimals, SCALES[scale])
    readings = _times_scale(whole, decimals, either(scale, letter) if letter else scale)
    if "." not in value and len(value) <= LONGEST_CARDINAL and (decimals or len(whole) > 3 or scale == "hundred"):
        readings.append(cardinal(int(value)))
    if len(whole) == 4 and not decimals:
        readings += _by_scale(value)
    return symbol(value, *readings)


def _times_scale(whole: str, decimals: str, scale: str) -> list[str]:
    if not decimals:
        return [_one(scale) if whole == "1" else f"{either(*_integer(whole, 'quantity'))} {scale}"]
    said = either(*_decimal(whole, decimals, quarters=False))
    return [f"{said} {scale}", *_quarters_of(whole, decimals.rstrip("0"), scale)]


def _quarters_of(whole: str, decimals: str, scale: str) -> list[str]:
    if decimals not in _QUARTERS or len(whole) > 3:
        return []
    part = _fraction_words(*_QUARTERS[decimals])
    if not whole.strip("0"):
        return [f"{part} (|a|of a) {scale}"]
    return [
        f"{cardinal(int(whole))} and {part} {scale}",
        f"(a|one) {scale} and {part}" if whole == "1" else "",
    ]


def fraction(whole: int, top: int, bottom: int) -> str:
    """The symbol for `2 1/2`, or with no whole part, for `1/2`."""
    value = f"{whole}+{top}/{bottom}"
    for decimals, quarter in _QUARTERS.items():
        if quarter == (top, bottom):
            value = f"{whole}.{decimals}"
    return symbol(value, _mixed(whole, top, bottom))


def _mixed(whole: int, top: int, bottom: int) -> str:
    part = _fraction_words(top, bottom)
    if whole:
        return f"{cardinal(whole)} (and {part}|{part})"
    # "Half an hour", "a quarter of a mile".
    return f"{part} (|a|an|of a|of an)"


def _fraction_words(top: int, bottom: int) -> str:
    name = with_ending(cardinal(bottom), ordinal_word)
    if top == 1:
        name = {2: "half", 4: "(quarter|fourth)"}.get(bottom, name)
        return either(f"one {name}", f"(a|an) {name}", name if bottom in (2, 4) else "")
    plural = {2: "halves", 4: "(quarters|fourths|quarter)"}.get(bottom) or with_ending(name, plural_word)
    return f"{cardinal(top)} {plural}"

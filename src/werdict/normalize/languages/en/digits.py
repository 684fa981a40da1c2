# cython: annotation_typing=True
"""Everything that begins with a digit: which form it is, and the forms that are no amount or date."""

import re

from werdict.normalize.languages.en import amounts, dates, numbers
from werdict.normalize.languages.en.numbers import Style, number
from werdict.normalize.patterns import either, symbol
from werdict.normalize.rules import Found

LABELS = frozenset(
    """account apartment apt bay bed box bus card case channel code exit ext extension flat flight floor gate
    id invoice item line locker model no number order otp page passcode password pin platform policy port
    reference room route seat serial suite table ticket track unit zip digits ending error status""".split()
)
"""After one of these, even two digits may be read one at a time."""
VERSIONED = frozenset(
    """android build chapter clause figure firmware ios java macos node paragraph patch python release revision
    rule section slide sprint ubuntu update v ver version""".split()
)
"""After one of these, 2.10 is not 2.1."""

_LONGEST_CODE = 34
"""Digits, as in the longest bank account number. More are a list of numbers."""

_UPGRADE = re.compile(r"\b(?:(?:up|down)grad|updat|migrat|install|revert|rollback)\w* (?:\w+ ){0,2}$", re.IGNORECASE)
_TWO_GROUPS = re.compile(r"(\d{1,8})-(\d{1,8})")
_SPACED_THOUSANDS = re.compile(amounts.SPACED_THOUSANDS)
_DIGITS = re.compile(r"\d+")
_NOT_DIGITS = re.compile(r"[-+().]")
_ORDINAL = re.compile(r"(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:st|nd|rd|th|ᵗʰ|ˢᵗ|ⁿᵈ|ʳᵈ)(s?)\b", re.IGNORECASE)
_DOTTED = re.compile(r"\d+(?:\.\d+)+")
_SLASHED = re.compile(r"(\d{1,4})/(\d{1,4})(?![\d/]|[.,]\d)")
_RATIO = re.compile(r"(\d{1,4}):(\d{1,4})(?![\d:])")
_HEIGHT = re.compile(r"(\d{1,3})' ?(\d\d?)(?:\"|''|(?![\w.]\w))")
_POWER = re.compile(r"\^(-?)(\d{1,3})\b|(⁻?)([⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3})")
_COUNT = re.compile(
    rf"(?:{'|'.join(numbers.TENS)})(?= [1-9]-[a-z])|(?<=[2-9]0 )(?:{'|'.join(numbers.ONES[1:10])})(?=-[a-z])",
    re.IGNORECASE | re.ASCII,
)
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_GROUPS = re.compile(
    r"(?P<plus>\+)?(?:\d{1,3}[ -]?(?=\())?(?:\(\d{1,5}\)[ -]?)?"
    r"\d{1,12}(?:(?P<gap>[ .-])\d{1,8}){0,19}(?![\w%]|[,:/.]\d)"
)


def read_digits(text: str, at: int) -> Found:
    """Tries only the forms that the character after the first digits allows."""
    run = _DIGITS.match(text, at)
    assert run is not None
    after, then = text[run.end() : run.end() + 1], text[run.end() + 1 : run.end() + 2]
    cue = text[max(at - 16, 0) : at].removesuffix(" is ").rstrip(" #.:").rpartition(" ")[2].lower() if at else ""
    in_code = at > 0 and (text[at - 1].isalpha() or (text[at - 1] == "-" and text[at - 2 : at - 1].isalpha()))

    found = None
    if then.isdecimal():
        if after in "-/.":
            found = dates.numeric_date(text, at)
        if after in ":.":
            found = found or dates.clock_time(text, at, cue)
        if after in "-. " and not _SPACED_THOUSANDS.match(text, at):
            found = found or read_groups(text, at)
        if after == ".":
            found = found or _dotted(text, at, versioned=cue in VERSIONED)
    if found is None and after:
        form = {"/": _slashed, ":": _ratio, "'": _height}.get(after)
        found = form(text, at) if form else None
        if not in_code and len(run[0]) <= 2:
            found = found or dates.day_first(text, at)
        if after != " ":
            found = found or _ordinal(text, at) or dates.decade(text, at)
    if found is not None:
        return found
    if in_code and not (after in ".,-" and then.isdecimal()) and after != "%":
        # B2B is "b to b".
        word = {"2": "to", "4": "for"}.get(run[0], "") if after.isalpha() else ""
        return either(number(run[0], "label"), word), run.end()
    style: Style = "label" if cue in LABELS or after.isalpha() or (at and text[at - 1] in "#*") else "bare"
    found = amounts.read_amount(text, at, style)
    assert found is not None
    if cue in LABELS and (code := _TWO_GROUPS.fullmatch(text, at, found[1])):
        spelled = " (|dash|hyphen) ".join(map(numbers.in_groups, code.groups()))
        return either(found[0], symbol(code[0], spelled)), found[1]
    return found


def read_count(text: str, at: int) -> Found | None:
    """The spelled half of `twenty 5-gallon` or `20 five-gallon`, where digits show that there are two numbers."""
    found = _COUNT.match(text, at)
    if found is None:
        return None
    word = found[0].lower()
    value = numbers.ONES.index(word) if word in numbers.ONES else 10 * numbers.TENS.index(word) + 20
    return symbol(str(value), word), found.end()


def read_groups(text: str, at: int) -> Found | None:
    """A phone, card or reference number: groups of digits that equal the same digits grouped any other way."""
    found = _GROUPS.match(text, at)
    if found is None:
        return None
    written, groups = found[0], _NOT_DIGITS.sub(" ", found[0]).split()
    if len(digits := "".join(groups)) > _LONGEST_CODE:
        return None
    shape = tuple(map(len, groups))
    one_by_one = len(groups) >= 3 and len(digits) == len(groups)
    long_enough = len(digits) >= (6 if len(groups) > 2 else 7) and (len(groups) > 1 or found["plus"])
    long_enough = long_enough or (len(groups) == 2 and shape[0] == shape[1] == 3 and " " in written)
    if not (one_by_one or long_enough) or ("." in written and shape not in ((3, 3, 4), (1, 3, 3, 4))):
        return None
    gap = " (|dash|hyphen) " if "-" in written and shape[-2:] != (3, 4) else " "
    pattern = symbol(digits, gap.join(map(numbers.in_groups, groups)), numbers.digit_by_digit(digits))
    if found["plus"]:
        pattern = f"{symbol('+', 'plus')} {pattern}"
    elif written[0] == "0" or "(" in written:
        pass
    elif " " in written or one_by_one:
        # They may as well be separate numbers.
        if not one_by_one and min(shape[1:]) < 2:
            return None
        pattern = either(" ".join(number(group, "bare") for group in groups), pattern)
    elif len(groups) == 2 and groups[1][0] != "0" and (span := amounts.read_amount(text, at, "bare")):
        # Or a range, if it rises and is round, has a unit, or is of years.
        low, high = map(int, groups)
        if span[1] != found.end() or (low < high and (high % 100 == 0 or 1100 <= low < 2100)):
            return span
        pattern = either(pattern, span[0]) if shape == (3, 4) or low >= high else either(span[0], pattern)
    return pattern, found.end()


def _ordinal(text: str, at: int) -> Found | None:
    found = _ORDINAL.match(text, at)
    if found is None:
        return None
    value = int(found[1].replace(",", ""))
    if found[2]:
        singular = numbers.with_ending(numbers.cardinal(value), numbers.ordinal_word)
        return symbol(f"{value}ths", numbers.with_ending(singular, numbers.plural_word)), found.end()
    return numbers.ordinal(value), found.end()


def _dotted(text: str, at: int, *, versioned: bool) -> Found | None:
    """A version, a section number or an IP address."""
    found = _DOTTED.match(text, at)
    assert found is not None
    parts = found[0].split(".")
    is_round = len(parts[1]) > 1 and parts[1].endswith("0")
    versioned = versioned or (is_round and _UPGRADE.search(text, max(at - 40, 0), at) is not None)
    if len(parts) == 2 and not versioned:
        return None
    if len(parts) == 2 and not is_round:
        # The same as the decimal, which the other side may have written with no word before it.
        first, second = (numbers.in_groups(part) for part in parts)
        return either(number(found[0]), symbol(found[0] + "v", f"{first} dot {second}")), found.end()
    said = [numbers.whole_or_digits(part) for part in parts]
    return symbol(found[0] + "v", " (point|dot) ".join(said), " ".join(said) if parts[2:] else ""), found.end()


def _slashed(text: str, at: int) -> Found | None:
    """`3/4`, `24/7`, `120/80`, `10/25`: a fraction, a pair, or a date."""
    found = _SLASHED.match(text, at)
    if found is None:
        return None
    first, second = int(found[1]), int(found[2])
    top, bottom = number(found[1], "bare"), number(found[2], "bare")
    links = "over|out of|slash|by"
    others = [*dates.named_date(first, second), *dates.named_date(second, first)]
    if 1 <= first <= 12 and 1900 <= second < 2100:
        others.append(f"{dates.MONTHS[first - 1]} {bottom}")
    # As a symbol, so that 3/4 never equals 4/3 through a shared date.
    dated = symbol(found[0], f"{top} slash {bottom}", *others) if others else ""
    if found[1][0] != "0" and found[2][0] != "0" and first and amounts.is_fraction(first, second):
        amount = amounts.read_amount(text, at, "bare")
        if amount is None or amount[1] != found.end():
            return amount
        return either(amount[0], f"{top} ({links}|of) {bottom}", dated), found.end()
    odd_fraction = numbers.fraction(0, first, second) if 0 < first < second < 100 else ""
    return either(f"{top} (|{links}) {bottom}", dated, odd_fraction), found.end()


def _ratio(text: str, at: int) -> Found | None:
    found = _RATIO.match(text, at)
    if found is None:
        return None
    first, second = number(found[1], "bare"), number(found[2], "bare")
    links = "to|by|on" if found[0] == "1:1" else "to|by|in"
    return either(f"{first} ({links}) {second}", f"{first} {second}"), found.end()


def _height(text: str, at: int) -> Found | None:
    """`5'10"`."""
    found = _HEIGHT.match(text, at)
    if found is None:
        return None
    feet, inches = number(found[1]), number(found[2])
    return either(f"{feet} (foot|feet) (|and) {inches} (|inches|inch)", f"{feet} {inches}"), found.end()


def read_power(text: str, at: int) -> Found | None:
    """`²`, `^3`, `⁻⁴`."""
    found = _POWER.match(text, at)
    if found is None:
        return None
    power = int(found[2] or found[4].translate(_SUPERSCRIPTS))
    sign = "(minus|negative) " if found[1] or found[3] else ""
    count, nth = numbers.cardinal(power), numbers.with_ending(numbers.cardinal(power), numbers.ordinal_word)
    readings = [f"to the {sign}({nth}|{count}) (|power)", f"to the power (|of) {sign}{count}"]
    if not sign and power in (2, 3):
        readings.insert(0, "squared" if power == 2 else "cubed")
    return symbol(f"^{'-' if sign else ''}{power}", *readings), found.end()

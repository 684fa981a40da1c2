# cython: annotation_typing=True
"""Amounts: a number with its sign, currency, scale and unit, and ranges of them."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from werdict.normalize.languages.en import numbers, units
from werdict.normalize.languages.en.numbers import Style
from werdict.normalize.patterns import either, symbol
from werdict.normalize.rules import Found

VULGAR_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
SHORT_SCALES = {"k": "thousand", "m": "million", "mm": "million", "mn": "million", "mln": "million"}
SHORT_SCALES |= {
    "mil": "million",
    "b": "billion",
    "bn": "billion",
    "bln": "billion",
    "t": "trillion",
    "tn": "trillion",
}
DENOMINATORS = frozenset([*range(2, 11), 12, 16, 20, 32, 64, 100, 1000])
SAID_AGAIN = {"dollars": "$", "dollar": "$", "usd": "$", "euros": "€", "pounds": "£"}
"""The currency may be written twice, as in "$5 million dollars". After a habitual $, the word decides."""

# A group that begins with a zero is no number of its own.
SPACED_THOUSANDS = r"[1-9]\d{0,2}(?:[ ]\d{3}){0,3}[ ]000(?![ -]?\d)"

_SIGNS = {
    **dict.fromkeys("-–", symbol("-", "minus", "negative")),
    "+": symbol("+", "plus", "positive"),
    **dict.fromkeys(["±", "+/-", "+-"], symbol("±", "plus or minus", "plus minus")),
}
_CURRENCY = "|".join(map(re.escape, sorted(units.CURRENCIES, key=len, reverse=True)))
_AMOUNT = re.compile(
    rf"""(?P<sign>\+/?-|[-–+±])?
    (?:(?=\D)(?P<currency>{_CURRENCY})\ ?(?P<inner_sign>-)?)?
    (?: (?P<fraction>(?:(?P<whole>\d{{1,6}})[ -]?)?(?P<vulgar>[{VULGAR_FRACTIONS}])
          | (?:(?P<whole_part>\d{{1,6}})[ -])?(?P<top>[1-9]\d?)/(?P<bottom>[1-9]\d{{0,3}})
            (?:(?:th|rd|nd)s?\b)?(?![\d/]))
      | (?P<number>(?:\d{{1,3}}(?:,\d{{3}})+|{SPACED_THOUSANDS}|\d\d?(?:,\d\d)+,\d{{3}})(?!\d)(?:\.\d+)?
          |\d+(?:\.\d+)?|\.\d+) )
    (?:(?:\ u[hm],?)?[ -]?(?P<scale>(?i:{"|".join(numbers.SCALES)}))\b
      | (?P<gap>\ ?)(?P<short>(?i:{"|".join(SHORT_SCALES)}))(?![\w/&'-]))?""",
    re.VERBOSE,
)
_PLAIN_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_UNIT_NAME = r"(?:[°º] ?[CFcf]\b|[°º%‰¢×]|[A-Za-zμΩ]{1,5}(?:[²³]|[23](?![\w.]\d))?(?![A-Za-z'&]|\.[A-Za-z]))"
_UNIT = re.compile(rf"(?P<gap>[ -]?)(?:(?P<square>sq\.? ?|cu\.? )?(?P<unit>{_UNIT_NAME}))")
_CURRENCY_AFTER = re.compile(rf" ?({_CURRENCY})(?![\w$]| ?\d)")
_NEXT_WORD = re.compile(r" ([A-Za-z]+)\b(?!-)")
_CLOCK_OR_DATE = re.compile(r"[:/]\d")
_MORE_LETTERS = re.compile(r"-[A-Za-z]|\d| [A-Za-z]\b(?<![aI])")
_STREET_FOLLOWS = re.compile(r"\.? [A-Z]")
_PER = re.compile(r"/([A-Za-zμ]+[²³]?)(?![\w'])")
_LINK = re.compile(r"(?P<dash>[-–—]| [-–] )| (?P<word>to|and|or|through) ")
_BETWEEN = re.compile(r"(?<=between )", re.IGNORECASE)
_FEET = re.compile(r"\b(?:ft|feet|foot)\.? \d\d?$")
_INCH_FOLLOWS = re.compile(r"\.|,|$| (?:x|by|wide|long|tall|high|deep|thick|of)\b")


class Amount(NamedTuple):
    """As written. `number` is digits, or a whole part, a top and a bottom."""

    sign: str
    currency: str
    number: str | tuple[int, int, int]
    scale: str = ""
    short_scale: str = ""
    unit: str = ""


def read_amount(text: str, at: int, style: Style) -> Found | None:
    """An amount, or a range of two. `style` applies if it is a number with nothing else."""
    found = _parse(text, at)
    if found is None:
        return None
    first, end = found
    if text[end : end + 1] in ",.":
        return say(first, style), end
    link = _LINK.match(text, end)
    # Two bare numbers with a word between them are read apart.
    if link and (link["dash"] or first.unit or first.currency) and (following := _parse(text, link.end())):
        second, stop = following
        if not _CLOCK_OR_DATE.match(text, stop):
            between = _BETWEEN.match(text, at) is not None
            if pattern := _range(first, second, link["dash"], link["word"], between):
                return _with_rate(pattern, text, stop, second)
    return _with_rate(say(first, style), text, end, first)


def _parse(text: str, at: int) -> tuple[Amount, int] | None:
    found = _AMOUNT.match(text, at)
    if found is None:
        return None
    currency, end = found["currency"] or "", found.end()
    number: str | tuple[int, int, int] = (found["number"] or "").replace(" ", ",")
    if found["vulgar"]:
        top, bottom = map(int, unicodedata.normalize("NFKC", found["vulgar"]).split("⁄"))
        number = int(found["whole"] or 0), top, bottom
    elif found["fraction"]:
        number = int(found["whole_part"] or 0), int(found["top"]), int(found["bottom"])
        if not is_fraction(*number[1:]):
            digits = _PLAIN_NUMBER.match(text, found.start("fraction"))
            assert digits is not None
            return Amount(found["sign"] or "", currency, digits[0]), digits.end()

    scale, short = (found["scale"] or "").lower(), found["short"] or ""
    if short and (currency or short.lower() in ("bn", "bln", "mln", "mn") or _CURRENCY_AFTER.match(text, end)):
        scale = SHORT_SCALES[short.lower()]
    elif short and (found["gap"] or short not in ("k", "K", "m", "M", "MM", "b", "B", "T")):
        short, end = "", found.start("gap")
    unit = ""
    if currency:
        again = _NEXT_WORD.match(text, end)
        if again and (named := SAID_AGAIN.get(again[1].lower())) and currency in (named, "$"):
            currency, end = named, again.end()
    elif after := _CURRENCY_AFTER.match(text, end):
        currency, end = after[1], after.end()
    elif not short:
        unit, end = _parse_unit(text, end)
    return Amount(found["sign"] or found["inner_sign"] or "", currency, number, scale, short.lower(), unit), end


def is_fraction(top: int, bottom: int) -> bool:
    return top < bottom and bottom in DENOMINATORS


def _parse_unit(text: str, at: int) -> tuple[str, int]:
    found = _UNIT.match(text, at)
    if found is None:
        return "", at
    written = found["unit"].replace("º", "°").replace(" ", "")
    key = units.measure_of(written + {"s": "²", "c": "³"}.get((found["square"] or " ")[0], ""))
    if key is None:
        return "", at
    if key == "in" and found["gap"] and not (_INCH_FOLLOWS.match(text, found.end()) or _FEET.search(text, 0, at)):
        return "", at
    if key in ("N", "W") and found["gap"] and _STREET_FOLLOWS.match(text, found.end()):
        return "", at
    if key in units.DOUBTFUL and found["gap"] and _MORE_LETTERS.match(text, found.end()):
        # It begins a word or a run of letters: "5 T-shirts", "5 p m".
        return "", at
    return key, found.end()


def _with_rate(pattern: str, text: str, end: int, amount: Amount) -> Found:
    """Add any `/day` or `/kg`."""
    while (amount.unit or amount.currency) and (per := _PER.match(text, end)):
        key = units.measure_of(per[1])
        pattern += f" (per|a|an|slash) {units.measure(key, one=True) if key else per[1].lower()}"
        end = per.end()
    return pattern, end


@lru_cache(maxsize=16384)
def say(amount: Amount, style: Style = "quantity") -> str:
    sign, currency, number, scale, short, unit = amount
    if sign or currency or scale or (unit and unit not in units.DOUBTFUL):
        style = "quantity"
    one = number == "1" and not scale
    if not isinstance(number, str):
        said = f"{numbers.fraction(*number)} {scale}".rstrip()
        one = not number[0]
    elif scale:
        said = numbers.scaled(number, scale, short)
    elif short:
        # With no currency, the letter may be a scale, a unit or part of a name.
        letter = units.measure(short) if short == "m" else short
        said = either(f"{numbers.number(number, 'label')} {letter}", numbers.scaled(number, SHORT_SCALES[short]))
    else:
        said = numbers.number(number, style)
    if currency:
        said = f"{either(said, 'a') if one and number == '1' else said} {units.currency(currency, one=one)}"
        if isinstance(number, str) and not scale:
            said = _price(number, currency, said)
    elif unit:
        said = f"{said} {units.measure(unit, one=one)}"
    return f"{_SIGNS[sign]} {said}" if sign else said


def _price(written: str, currency: str, in_full: str) -> str:
    """Money with its cents, and the price reading, in which alone the currency goes unsaid."""
    whole, _, cents = written.replace(",", "").partition(".")
    money = units.CURRENCIES[currency]
    if len(whole) > numbers.LONGEST_CARDINAL:
        return in_full
    value = numbers.value_of(whole, cents) + money.sign
    if cents and not cents.strip("0"):
        return either(say(Amount("", currency, whole or "0")), in_full)
    if not cents:
        pairs = "" if whole.endswith("00") else numbers.in_pairs(whole)
        return symbol(value, in_full, f"{pairs} (|{units.inflected(money.name, one=False)})") if pairs else in_full
    if len(cents) > 2 or not money.cents:
        return in_full
    cents = cents.ljust(2, "0")
    count = numbers.number(cents.lstrip("0"))
    small = f"{count} {units.inflected(money.cents, one=cents == '01')}"
    if not whole.strip("0"):
        return symbol(value, small, in_full)
    one = whole == "1"
    large = f"{either(numbers.number(whole), 'a' * one)} {units.currency(currency, one=one)}"
    ending = numbers.two_digits(cents)
    price = f"{either(numbers.cardinal(int(whole)), numbers.in_pairs(whole))} {ending}"
    named = units.inflected(money.name, one=False)
    return symbol(value, f"{large} (|and) {small}", f"{large} {either(count, ending)}", in_full, f"{price} (|{named})")


def _range(first: Amount, second: Amount, dash: str | None, word: str | None, between: bool) -> str:
    """Two amounts, which may share their unit: "ten to fifteen dollars". Empty where they are unrelated."""
    apart = second
    if first.currency and not (second.currency or second.unit) and (dash or word == "to"):
        second = second._replace(currency=first.currency)
        if second.short_scale:
            second = second._replace(scale=SHORT_SCALES[second.short_scale])
    bare = first._replace(currency="", unit="")
    full = first._replace(currency=second.currency, unit=second.unit)
    shared = bare != full and first in (bare, full)
    if word:
        if not shared:
            return ""
        together = f"{either(say(first), say(bare))} {word} {say(second)}"
        return together if apart == second else either(f"{say(first)} {word} {say(apart)}", together)

    style: Style = "quantity" if shared or second.scale else "bare"
    starts = [say(bare, style), say(full)] if shared else [say(first, style)]
    if second.scale and not first.scale:
        scaled = second._replace(sign=first.sign, number=first.number)
        starts += [say(scaled._replace(currency="")), say(scaled)]
    start, stop = either(*starts), say(second, "bare")
    link = f"(to|through|till|until|dash{'|and' if between else ''})"
    if dash and dash[0] in " —":
        # It may be only punctuation.
        return either(f"{say(first, 'bare')} (|{link}|minus) {say(apart, 'bare')}", f"{start} {link} {stop}")
    return either(f"{start} {link} {stop}", f"{start} {stop}")

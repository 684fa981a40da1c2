# cython: annotation_typing=True
"""Dates, decades and clock times."""

import re

from werdict.normalize.languages.en import numbers
from werdict.normalize.languages.en.numbers import number, ordinal
from werdict.normalize.patterns import either, symbol
from werdict.normalize.rules import Found

MONTHS = "january february march april may june july august september october november december".split()
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
MONTH_NAMES = {name: month for month in MONTHS for name in (month, month[:3])} | {"sept": "september"}
WEEKDAY_NAMES = {name: day for day in WEEKDAYS for name in (day, day[:3])}
WEEKDAY_NAMES |= {"tues": "tuesday", "weds": "wednesday", "thur": "thursday", "thurs": "thursday"}
BEFORE_A_TIME = frozenset(["at", "by", "until", "till", "from"])

_DAY = r"(?:0?[1-9]|[12]\d|3[01])(?:st|nd|rd|th)?(?![\w%]|[:./]\d|,\d{3}\b| (?:million|billion|thousand|percent))"
_DAYS = rf"(?P<day>{_DAY})(?:(?P<link>[-–]| [-–] | to | through | and | or )(?P<last>{_DAY}))?"
_MONTH = rf"(?P<month>{'|'.join(sorted(MONTH_NAMES, key=len, reverse=True))})\b"
_MONTH_FIRST = re.compile(rf"{_MONTH}\.? (?P<the>the )?{_DAYS}", re.IGNORECASE)
_DAY_FIRST = re.compile(rf"{_DAYS}(?P<of> of |[ -]){_MONTH}(?:-(?=\d))?", re.IGNORECASE)
_NUMERIC = re.compile(r"(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)(?![-/.]?\d)")
_TIME = re.compile(r"([01]?\d|2[0-4])([:.])([0-5]\d)(?::([0-5]\d))?(?![\d%]|[.:]\d)")
_HALF_OF_DAY = re.compile(r" ?[ap]\.? ?m\b", re.IGNORECASE)
_PLURAL = re.compile(r"(\d{1,4})('?)s\b", re.IGNORECASE)
_PARTS_OF_AN_HOUR = {15: "(quarter|a quarter|fifteen)", 30: "half"}


def month_first(text: str, at: int) -> Found | None:
    """`Sept. 3`, `June 13-15`."""
    found = _MONTH_FIRST.match(text, at)
    if found is None:
        return None
    month, days = _month(found["month"]), _days(found)
    if found["the"]:
        return f"{month} the {days}", found.end()
    return either(f"{month} (|the) {days}", f"(|the) {days} (of {month}|{month})"), found.end()


def day_first(text: str, at: int) -> Found | None:
    """`3 September`, `3rd of Sept`."""
    found = _DAY_FIRST.match(text, at)
    if found is None:
        return None
    if found["month"] in ("may", "mar", "march") and found["day"].isdigit() and not text.islower():
        # A verb, since a month would have its capital here.
        return None
    month, days = _month(found["month"]), _days(found)
    if found["of"].strip() == "of":
        return f"{days} of {month}", found.end()
    return either(f"(|the) {days} (|of) {month}", f"{month} (|the) {days}"), found.end()


def span(first: str, last: str) -> str | None:
    """`Mon-Fri`, `January-March`."""
    for names in (WEEKDAY_NAMES, MONTH_NAMES):
        if first in names and last in names:
            return f"{either(names[first], first)} (|to|through) {either(names[last], last)}"
    return None


def _month(written: str) -> str:
    return either(MONTH_NAMES[written.lower()], written.lower())


def _days(found: re.Match[str]) -> str:
    if not found["last"]:
        return _day(found["day"])
    link = found["link"].strip().lower()
    link = link if link.isalpha() else "(to|through|till|until)"
    return f"{_day(found['day'])} {link} (|the) {_day(found['last'])}"


def _day(written: str) -> str:
    day = int(written.rstrip("stndrhSTNDRH"))
    return either(ordinal(day), number(str(day))) if written.isdigit() else ordinal(day)


def numeric_date(text: str, at: int) -> Found | None:
    """`10/25/2024`, `2024-10-25`, `25.10.2024`. Where both orders make a date, either may be said."""
    found = _NUMERIC.match(text, at)
    if found is None:
        return None
    first, mark, second, third = found.groups()
    if len(first) == 4 and len(third) <= 2:
        year, orders = first, [(second, third)]
    elif len(first) <= 2 and (len(third) == 4 or (len(third) == 2 and mark != ".")):
        year, orders = third, [(first, second), (second, first)][:: -1 if mark == "." else 1]
    else:
        return None
    dates = [(int(month), int(day)) for month, day in orders if _is_date(int(month), int(day))]
    if not dates:
        return None
    years = either(
        number(year, "bare"), *(number(century + year, "bare") for century in ("20", "19") if len(year) == 2)
    )
    named = [f"{reading} {years}" for date in dates for reading in named_date(*date)]
    # These words are no symbols of their own, so two dates never match through them.
    in_digits = " (|slash|dash|dot) ".join(map(numbers.whole_or_digits, (first, second, third)))
    return symbol(f"{year}-{dates[0][0]}-{dates[0][1]}", *named, in_digits), found.end()


def _is_date(month: int, day: int) -> bool:
    return 1 <= month <= 12 and 1 <= day <= 31


def named_date(month: int, day: int) -> list[str]:
    """The readings with the month's name, if there is such a date."""
    if not _is_date(month, day):
        return []
    name, said = MONTHS[month - 1], _day(str(day))
    return [f"{name} (|the) {said}", f"(|the) {said} (|of) {name}"]


def clock_time(text: str, at: int, before: str) -> Found | None:
    """`3:30`, `14:05:30`, and `3.30` where its neighbours show it to be a time."""
    found = _TIME.match(text, at)
    if found is None:
        return None
    written_hour, mark, minutes, seconds = found.groups()
    half_of_day = _HALF_OF_DAY.match(text, found.end())
    hour, minute = int(written_hour), int(minutes)
    hours = number(str(hour))
    if written_hour[0] == "0" and hour:
        hours = f"(|oh|o|zero) {hours}"
    if minute:
        said = f"{numbers.cardinal(hour)} {numbers.two_digits(minutes)}"
        readings = [said, f"(oh|o|zero) {said}" if written_hour[0] == "0" else "", *_past_or_to(hour, minute)]
    else:
        military = "|hundred|hundred hours" if hour > 12 or written_hour[0] == "0" else ""
        readings = [f"{hours} (|o'clock{military})"]
    if seconds:
        tail = "" if seconds == "00" else numbers.two_digits(seconds)
        parts = zip((hour, minute, int(seconds)), ("hour", "minute", "second"), strict=True)
        length = " (|and) ".join(f"{numbers.cardinal(count)} ({name}s|{name})" for count, name in parts if count)
        readings = [f"{readings[0]} {tail}", f"{readings[0]} and {tail} seconds" if tail else "", length]
    elif minute and not half_of_day:
        readings.append(f"{numbers.cardinal(hour)} to {numbers.cardinal(minute)}" if minute >= 10 else "")
    time = symbol(f"{hour}:{minutes}:{seconds or '00'}", *readings)
    if mark == ":" or half_of_day:
        return time, found.end()
    if minute % 5 == 0 and before in BEFORE_A_TIME and not text[found.end() :][:2].strip(" .,?!").isalpha():
        return either(number(found[0]), time), found.end()
    return None


def _past_or_to(hour: int, minute: int) -> list[str]:
    if minute > 30:
        minute, link, hour = 60 - minute, "(to|till|before)", hour + 1
    else:
        link = "(past|after)"
    count = _PARTS_OF_AN_HOUR.get(minute) or f"{numbers.cardinal(minute)} (|minutes)"
    return [f"{count} {link} {numbers.cardinal(hour % 12 or 12)}"]


def decade(text: str, at: int) -> Found | None:
    """`1980s`, `90's`, `100s`. Without an apostrophe the s may be seconds, and with one a possessive."""
    found = _PLURAL.match(text, at)
    if found is None or (found[1][0] == "0" and found[1] != "00"):
        return None
    digits, value = found[1], int(found[1])
    if digits == "00":
        return symbol("00s", "two thousands", "noughties", "aughts"), found.end()
    said = numbers.in_pairs(digits) if 1100 <= value < 2100 and value != 2000 else ""
    said = said if said and not said.endswith(")") else numbers.cardinal(value)
    model = numbers.in_pairs(digits) if len(digits) == 3 and digits[1] != "0" else ""
    plural = symbol(f"{digits}s", *(numbers.with_ending(way, numbers.plural_word) for way in (said, model) if way))
    if found[2]:
        return either(plural, numbers.with_ending(said, lambda word: word + "'s")), found.end()
    if text[at - 1 : at] == "'" or len(digits) == 4:
        return plural, found.end()
    return either(plural, f"{number(digits)} (seconds|second|s)"), found.end()

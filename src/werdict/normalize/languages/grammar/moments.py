"""Clock times, and dates that are written in digits."""

import re
from functools import lru_cache

from werdict.normalize.languages.grammar.figures import Figure
from werdict.normalize.languages.grammar.numbers import Numbers
from werdict.normalize.languages.grammar.phrasebook import REMEMBERED, Count, choice
from werdict.normalize.patterns import symbol
from werdict.normalize.rules import Found

_HOUR, _SIXTY = r"(?P<hour>[01]?\d|2[0-4])", r"[0-5]\d"
_DAY, _MONTH = r"(?P<day>0?[1-9]|[12]\d|3[01])", r"(?P<month>0?[1-9]|1[0-2])"
_NO_MORE = r"(?![-./:,]?\d)"
_DOTTED_TIME = re.compile(rf"{_HOUR}\.(?P<minute>{_SIXTY})(?![.:,]?\d)")
_DATES = (
    re.compile(rf"(?P<year>[12]\d\d\d)(?P<mark>[-./]){_MONTH}(?P=mark){_DAY}{_NO_MORE}"),
    re.compile(rf"{_DAY}(?P<mark>[-./]){_MONTH}(?P=mark)(?P<year>[12]\d\d\d|\d\d){_NO_MORE}"),
    # With no year, only a zero or a day beyond twelve tells a date from a fraction.
    re.compile(rf"(?=0|\d\d?/0|1[3-9]|[23]\d/\d\d){_DAY}/{_MONTH}(?P<year>){_NO_MORE}"),
)
_DOTTED_DAY = re.compile(rf"{_DAY}\.{_MONTH}\.(?P<year>)(?!\d)")


class Clock:
    def __init__(self, numbers: Numbers) -> None:
        self.numbers, self.book, self.language = numbers, numbers.book, numbers.language
        marks, words = self.language.hour_marks or "(?!)", self.language.clock_words or "(?!)"
        after = rf"(?: ?(?i:{words})(?![^\W\d]))"
        self._written = re.compile(
            rf"""{_HOUR}(?:
                (?: : | [ ]?(?i:{marks})[ ]? | \.(?=\d\d(?-x:{after})) )(?P<minute>{_SIXTY})
                (?::(?P<second>{_SIXTY}))?(?![.:,]?\d)(?-x:{after})?
              | [ ]?(?i:{marks})(?![\w'])
            )""",
            re.VERBOSE,
        )
        self._time = lru_cache(REMEMBERED)(self._readings)

    def read(self, text: str, at: int) -> Found | None:
        found = self._written.match(text, at)
        if found is None:
            return None
        hour = int(found["hour"])
        if found["second"]:
            return self._with_seconds(hour, int(found["minute"]), int(found["second"])), found.end()
        return self._time(hour, int(found["minute"]) if found["minute"] else None), found.end()

    def read_dotted(self, text: str, at: int) -> str:
        """The time that `14.30` may be, where a decimal would take a comma."""
        found = _DOTTED_TIME.match(text, at) if self.language.decimal_mark == "," else None
        return self._time(int(found["hour"]), int(found["minute"])) if found else ""

    def _readings(self, hour: int, minute: int | None) -> str:
        """`minute` is missing from `14 h`, which may as well be a length of time."""
        value = f"{hour}:{minute or 0:02}"
        if minute is None:
            options = [self.book.phrase("hours", _count(hour), h=self.numbers.whole(hour))]
        else:
            options = self._as_written(hour, minute)
        options += [*self._on_the_dial(hour, minute or 0), self.book.idiom(value)]
        return symbol(value, *filter(None, options))

    def _as_written(self, hour: int, minute: int) -> list[str]:
        hours, minutes = self.numbers.whole(hour), self.numbers.alone(Figure(f"{minute:02}"))
        pair = f"{self.numbers.alone_words(f'{hour:02}')} {self.numbers.digit_words(f'{minute:02}')}"
        if minute >= 10:
            pair = self.numbers.pair_words(hour, minute)
        if "time" in self.language.phrases and not self.language.groups_digits:
            pair = ""
        if not minute:
            return [self.book.phrase("hour", _count(hour), h=hours) or hours, pair]
        said = self.book.phrase("time", _count(hour), h=hours, m=minutes)
        return [said, pair] if said or pair else [f"{hours} : {minutes}"]

    def _on_the_dial(self, hour: int, minute: int) -> list[str]:
        """As "half past two" and "ten to three". After noon, a bare hour needs its part of the day."""
        part = self.book.say(next((said for hours, said in self.language.day_parts.items() if hour in hours), ""))
        slots = {
            "now": self._hour_names(hour),
            "next": self._hour_names(hour + 1),
            "m": self.numbers.whole(minute),
            "left": self.numbers.whole(60 - minute),
            "part": f"(|{part})" if part else "",
        }
        names = [f"dial-{minute}", "dial-past", "dial-to" if minute > 30 else ""] if minute else []
        options = [self.book.phrase(name, **slots) for name in names]
        if minute and (name := self.book.idiom(f"{hour}:00")):
            options.append(self.book.phrase("dial-named", now=name, m=slots["m"]))
        if part:
            slots |= {"h": self.numbers.whole(hour % 12 or 12), "part": part}
            options.append(self.book.phrase("afternoon-time" if minute else "afternoon", **slots))
        return options

    def _hour_names(self, hour: int) -> str:
        numbers = dict.fromkeys([hour, hour % 12 or 12, hour % 24])
        names = [
            self.book.phrase("dial-hour", _count(n), h=self.numbers.whole(n)) or self.numbers.whole(n) for n in numbers
        ]
        return choice([*names, self.book.idiom(f"{hour % 24}:00")])

    def _with_seconds(self, hour: int, minute: int, second: int) -> str:
        slots = dict(zip("hms", map(self.numbers.whole, (hour, minute, second)), strict=True))
        said = self.book.phrase("seconds", **slots) or "{h} : {m} : {s}".format_map(slots)
        in_a_row = " ".join(self.numbers.alone_words(f"{number:02}") for number in (hour, minute, second))
        return symbol(f"{hour}:{minute:02}:{second:02}", said, in_a_row if second >= 10 <= minute else "")


class Calendar:
    def __init__(self, numbers: Numbers) -> None:
        self.numbers, self.book, self.language = numbers, numbers.book, numbers.language
        self._written = _DATES + (_DOTTED_DAY,) * self.language.dotted_ordinals

    def read(self, text: str, at: int) -> Found | None:
        if "date" not in self.language.phrases:
            return None
        found = next(filter(None, (form.match(text, at) for form in self._written)), None)
        if found is None:
            return None
        day, month, year = int(found["day"]), int(found["month"]), found["year"]
        numbers, names = self.numbers, self.language.months.split()
        slots = {
            "day": numbers.alone(Figure(f"{day:02}")),
            "nth": numbers.ordinal(day) or numbers.whole(day),
            "month": self.book.say(names[month - 1]) if names else numbers.whole(month),
            "m": numbers.alone_words(f"{month:02}"),
            "mth": self.book.merge(numbers.speller.ordinals(month) or numbers.speller.cardinals(month)),
        }
        date = choice([self.book.phrase("date", **slots), self.book.phrase(f"date-{day}", **slots)])
        if year:
            date = self.book.phrase("date-year", date=date, year=self._year(year))
        in_a_row = " ".join(map(numbers.alone_words, re.findall(r"\d+", found[0])))
        return symbol(f"{year or 0}-{month:02}-{day:02}", date, in_a_row), found.end()

    def _year(self, digits: str) -> str:
        written = self.numbers.year(digits) if self.language.years else self.numbers.alone(Figure(digits))
        centuries = [self.numbers.words(century + digits) for century in ("20", "19") if len(digits) == 2]
        return choice([written, *centuries])


def _count(hour: int) -> Count:
    return Count.ONE if hour == 1 else Count.EITHER

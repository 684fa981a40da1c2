# cython: annotation_typing=False
"""Finds English dates, years and clock times, and leaves the other numbers to the class that it extends."""

import re

from werdict.metrics.facts.english import LABELS, EnglishQuantities, word_set
from werdict.metrics.facts.result import Fact
from werdict.metrics.facts.speech import Speech
from werdict.metrics.facts.values import Figure, figures
from werdict.metrics.facts.vocabulary import Vocabulary
from werdict.normalize.languages.en import dates, numbers

MONTHS = frozenset(dates.MONTHS)
DAYS = frozenset(
    name + ending
    for name in (*dates.WEEKDAYS, "today", "tomorrow", "yesterday", "tonight", "noon", "midday", "midnight")
    for ending in ("", "s", "'s")
)
_HOURS = frozenset(numbers.ONES[1:13])

_BEFORE_A_MONTH = word_set("in by until till since of through from before after last next early late mid during for")
_AFTER_A_MONTH = word_set("is was has will and through sales numbers")
_BEFORE_A_PERSON = word_set("ask asked tell told thank thanks hi hello dear email call met meet miss missus")
_AFTER_A_PERSON = word_set("said says asked asks told thinks wants whether who")
_BEFORE_A_DAY = _BEFORE_A_MONTH | word_set("on is to")
_BEFORE_A_YEAR = word_set("in since year fiscal until till by of for from during circa around before after early late")
_BEFORE_AN_AGE = word_set("his her my your their low high")
_BEFORE_AN_HOUR = word_set("at until till")
_BEFORE_A_TIME = _BEFORE_AN_HOUR | word_set("by around from before after for to")
_AFTER_A_TIME = DAYS | word_set("on in and or to but so if then this that at with for sharp is works we i you instead")
_NOT_COUNTED = word_set("was is has as its this his plus versus vs thus perhaps results earnings numbers levels sales")
_CODE_LABELS = LABELS - word_set("release update build case")

_DATE_OR_TIME = re.compile(r"\d:\d\d|\d[-/]\d\d?[-/]\d{4}|\d{4}-\d\d-\d|\d/\d\d?/\d\d")
_FOUR_DIGITS = re.compile(r"(?<![\d,.$-])\d{4}(?![,.]?\d)")
_SHORT_YEAR = re.compile(r"['’‘]\d\d[.,?!]?")


class EnglishDates(EnglishQuantities):
    def __init__(self, speech: Speech, vocabulary: Vocabulary) -> None:
        super().__init__(speech, vocabulary)
        self.starts |= MONTHS | DAYS

    def read(self, at: int) -> Fact | None:
        if self.tokens[at] in DAYS:
            if self.tokens[max(at - 2, 0) : at + 1] in (["day", "after", "tomorrow"], ["day", "before", "yesterday"]):
                return Fact("date", range(at - 2, at + 1))
            return self._date(at, at + 1)
        return self._from_month(at) if self.tokens[at] in MONTHS else super().read(at)

    def read_number(self, at: int, end: int) -> Fact | None:
        return self._time(at, end) or self._from_day(at, end) or super().read_number(at, end)

    def may_share_unit(self, number: range) -> bool:
        return super().may_share_unit(number) and not self._is_year(number)

    def bare(self, number: range, first: int) -> Fact | None:
        fact = super().bare(number, first)
        if fact is None:
            return None
        is_era = self.tokens[number.stop - 1].endswith(("ies", "hundreds"))
        if is_era and (len(number) > 1 or self.speech.before(number.start) not in _BEFORE_AN_AGE):
            return Fact("date", number)
        is_year = self._is_year(number) if fact.tokens == number else self.tokens[fact.tokens.start] == "fy"
        return Fact("date", fact.tokens) if is_year else fact

    def _date(self, at: int, end: int) -> Fact:
        return Fact("date", range(at - (self.speech.before(at) in ("next", "last")), end))

    def _values(self, start: int, end: int) -> list[int]:
        """With -1 for a word that is no number."""
        found = figures(self.tokens[start:end], self.vocabulary)
        return [int(word) if isinstance(word, Figure) else -1 for word in found]

    def _year(self, number: range) -> int:
        """The year that the words could be, or 0."""
        speech = self.speech
        if not 2 <= len(number) <= 5:
            return 0
        if speech.in_digits(number.start) and not _FOUR_DIGITS.search(speech.written(number.start)):
            return 0
        values = self._values(number.start, number.stop)
        year = "".join(map(str, values))
        return int(year) if len(year) == 4 and min(values) >= 0 and values[0] >= 10 and "1000" < year < "2100" else 0

    def _is_year(self, number: range) -> bool:
        speech = self.speech
        if _SHORT_YEAR.fullmatch(speech.written(number.start)):
            return True
        year, before = self._year(number), speech.before(number.start)
        if before in ("in", "since") and len(number) == 2 and self.tokens[number.start] in numbers.TENS[4:]:
            return not speech.at(number.stop)
        if not year or before in LABELS or speech.before(number.start - 1) in _CODE_LABELS:
            return False
        after = speech.at(number.stop)
        counts = (after.endswith("s") and after not in _NOT_COUNTED) or after == "people"
        if year >= 1900 and year != 2000 and not (counts and "thousand" in self.tokens[number.start : number.stop]):
            return True
        return before in _BEFORE_A_YEAR and not counts and (before in ("in", "since", "year") or year % 100 > 0)

    def _year_end(self, at: int) -> int:
        """The end of any year that follows a month or a day, with or without a comma."""
        start = at + (self.speech.at(at) == "of")
        if self.speech.at(start) or (self.tokens[start] and self.speech.written(start - 1).endswith(",")):
            end = self.number_end(start)
            if self._year(range(start, end)) and self.unit_end(end) == end:
                return end
        return at

    def _from_month(self, at: int) -> Fact | None:
        speech = self.speech
        day = at + 1 + (speech.at(at + 1) == "the")
        end = self.number_end(day) if speech.at(day) else day
        if end > day and (self.unit_end(end) == end or day in speech.form(at)):
            # "May one day" and "march the five miles" are verbs.
            is_verb = self.tokens[day] == "one" or (day > at + 1 and speech.at(end).endswith("s"))
            if not is_verb or speech.in_digits(at):
                return self._date(at, self._year_end(end))
        return self._date(at, self._year_end(at + 1)) if self._is_month(at) else None

    def _is_month(self, at: int) -> bool:
        """Whether a month's name with no day is no person, verb or adjective."""
        speech, word = self.speech, self.tokens[at]
        before, after = speech.before(at), speech.at(at + 1)
        if before in _BEFORE_A_PERSON or after in _AFTER_A_PERSON:
            return False
        capital = speech.written(at).istitle()
        if word == "august":
            return capital or before not in ("an", "this", "the", "most")
        if word in ("may", "march"):
            return before in _BEFORE_A_MONTH or (
                capital and (after in _AFTER_A_MONTH or not speech.begins_sentence(at))
            )
        return True

    def _from_day(self, at: int, end: int) -> Fact | None:
        """As in "the third of May", and "on the 15th"."""
        speech = self.speech
        if end - at > 2 or self.tokens[at] == "half":
            return None
        after, ordinal = speech.at(end), self.vocabulary.ordinals.length(self.tokens, end - 1)
        month = end + (after == "of")
        if speech.at(month) in MONTHS and (ordinal or speech.in_digits(at)):
            if self.tokens[month] != "may" or month > end or speech.written(month).istitle():
                return Fact("date", range(at, self._year_end(month + 1)))
        if not ordinal or speech.before(at) != "the":
            return None
        led = self.tokens[at - 2] in DAYS or speech.before(at - 1) in _BEFORE_A_DAY
        ends = not after or after in _AFTER_A_TIME or (month > end and speech.at(month) in ("the", "each", "every"))
        return Fact("date", range(at, end)) if led and ends and 0 < self._values(at, end)[-1] <= 31 else None

    def _time(self, at: int, end: int) -> Fact | None:
        speech = self.speech
        link = end + (speech.at(end) == "minutes")
        before, said = speech.before(at), " ".join(self.tokens[at:end])
        to_the_hour = said == "quarter" or (said in ("ten", "twenty", "twenty five") and before in _BEFORE_AN_HOUR)
        by_dial = speech.at(link) == "past" or (to_the_hour and speech.at(link) == "to")
        if by_dial and speech.at(link + 1) in _HOURS and self.unit_end(link + 2) == link + 2:
            return Fact("date", range(at, self._half_of_day(link + 2)))
        stop = self._half_of_day(end)
        if stop > end or _DATE_OR_TIME.search(speech.written(at)):
            return Fact("date", range(at, max(stop, speech.form(at).stop)))
        is_hour = self.tokens[at] in _HOURS or (self.tokens[at] in numbers.ONES and before == "at" and end > at + 1)
        return Fact("date", range(at, end)) if is_hour and self._is_bare_time(at, end) else None

    def _is_bare_time(self, at: int, end: int) -> bool:
        """As in "at three" and "nine thirty", where only the words around show it."""
        speech = self.speech
        before, after = speech.before(at), speech.at(end)
        ends_phrase = not after or after in _AFTER_A_TIME
        if end == at + 1:
            return (before in _BEFORE_AN_HOUR and ends_phrase) or (before in _BEFORE_A_TIME and after in DAYS)
        if end - at > 3 or speech.in_digits(at) or self.unit_end(end) > end:
            return False
        if self.vocabulary.ordinals.length(self.tokens, end - 1):
            return False
        _, *minutes = self._values(at, end)
        if minutes in ([15], [30], [45]) and ends_phrase and before not in LABELS:
            return True
        return before in _BEFORE_A_TIME and (minutes[:-1] == [0] or (len(minutes) == 1 and 10 <= minutes[0] < 60))

    def _half_of_day(self, at: int) -> int:
        """The end of any "o'clock", "p.m." or "in the morning"."""
        speech = self.speech
        at += speech.at(at) == "o'clock"
        word = speech.at(at)
        if word in ("am", "pm"):
            return at + 1
        if word in ("a", "p") and speech.at(at + 1) == "m":
            return at + 2
        return at + 3 * (word == "in" and speech.at(at + 2) in ("morning", "afternoon", "evening"))

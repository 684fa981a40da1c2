"""Finds English numbers, amounts, codes, dates and clock times."""

import re

from werdict.metrics.facts.quantities import Quantities
from werdict.metrics.facts.result import Fact
from werdict.metrics.facts.speech import Speech
from werdict.metrics.facts.values import Figure, figures
from werdict.metrics.facts.vocabulary import Vocabulary
from werdict.normalize.languages.en import abbreviations, dates, digits, numbers, units


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


MONTHS = frozenset(dates.MONTHS)
DAYS = frozenset(
    name + ending
    for name in (*dates.WEEKDAYS, "today", "tomorrow", "yesterday", "tonight", "noon", "midday", "midnight")
    for ending in ("", "s", "'s")
)
_DECADES = frozenset(map(numbers.plural_word, numbers.TENS))
_PARTS = frozenset(numbers.ordinal_word(word) + "s" for word in numbers.NUMBER_WORDS) - {"seconds", "firsts"}
_DIGIT_WORDS = _words("oh o nought double triple")
_DIGITS = frozenset([*numbers.ONES[:10], "oh", "o"])
_LABELS = (
    (digits.LABELS - {"no"}) | digits.VERSIONED | abbreviations.NUMBERED | _words("option week day lot issue scene")
)
_PERIODS = _words("second minute hour day night week month quarter year annum")
_BEFORE_A_MONTH = _words("in by until till since of through from before after last next early late mid during for")
_BEFORE_A_YEAR = _words("in since year fiscal until till by of for from during circa around before after early late")
_BEFORE_AN_HOUR = _words("at until till")
_AFTER_A_TIME = DAYS | _words("on in and or to but so if then this that at with for as sharp is works we i you instead")
# "The blue one", "one of them", "one can see".
_BEFORE_A_PRONOUN = _words(
    """the this that which no any every each some another other last next first second third same only right wrong
    good bad big small new old little great easy hard tough quick nice better best blue red green white black a an
    previous latest interesting important different similar bigger smaller cheaper loved"""
)
_AFTER_A_PRONOUN = _words(
    """of another who that which can could would should might must may has does is was by on thing things way
    moment sec second one time day side hand please too i we you more last other quick"""
)
_BEFORE_AN_ORDINAL = _words("the a our my your his her its their finished came ranked placed and or in fiscal")
_AFTER_AN_ADVERB = _words("of off thing time question one place name and i we")
_NO_NOUNS = _words("was is has as its this his plus versus vs thus perhaps results earnings numbers levels sales")
_CLOCK = re.compile(r"\d:\d\d|\d[-/]\d\d?[-/]\d{4}|\d{4}-\d\d-\d|\d/\d\d?/\d\d")


class EnglishQuantities(Quantities):
    def __init__(self, speech: Speech, vocabulary: Vocabulary) -> None:
        super().__init__(speech, vocabulary)
        self.starts |= MONTHS | DAYS | _DECADES | _DIGIT_WORDS | {"dollar", "percent", "pound", "euro", "buck"}

    def read(self, at: int) -> Fact | None:
        word, speech = self.tokens[at], self.speech
        if word in DAYS:
            return Fact("date", range(at - (speech.before(at) in ("next", "last")), at + 1))
        if word in MONTHS:
            return self._from_month(at)
        if self.vocabulary.units.length(self.tokens, at) and word not in self.counts:
            # "A dollar fifty", "a percent".
            return Fact("amount", range(at - 1, self.unit_end(at))) if speech.before(at) == "a" else None
        end = self.number_end(at)
        if end == at:
            return None
        return self._time(at, end) or self._from_day(at, end) or super().read(at)

    def number_start(self, at: int) -> int:
        speech = self.speech
        start = at - (speech.before(at) == "point" and (speech.in_digits(at) or not self._is_noun(at - 1)))
        if speech.before(start) == "a" and self.tokens[at] in (*numbers.SCALES, *self.vocabulary.halves):
            start -= 1
        sign = speech.before(start)
        return start - (sign in ("minus", "negative") or (sign == "plus" and start - 1 in speech.form(at)))

    def _is_noun(self, point: int) -> bool:
        return self.speech.before(point) in ("this", "that", "the", "some", "a", "which", "one", "my", "your", "good")

    def parts_numbers(self, at: int, is_ordinal: bool) -> bool:
        before = self.vocabulary.cardinals.meanings.get((self.tokens[at - 1],), 0)
        if self.tokens[at] == "second" and before < 20:
            return True
        # Numbers in digits are separate, unless they are the groups of one long number.
        apart = self.speech.in_digits(at) and self.speech.in_digits(at - 1) and at - 1 not in self.speech.form(at)
        return apart and not (self.speech.written(at - 1) + self.speech.written(at)).rstrip(".,").isdigit()

    def link(self, start: int, at: int) -> int:
        word, speech = self.tokens[at], self.speech
        following = speech.at(at + 1)
        if word in _DIGIT_WORDS:
            return int(self._is_digit(start, at))
        if word in _DECADES:
            return 1
        if at == start:
            return super().link(start, at)
        if word in ("quarter", "quarters"):
            return int(speech.in_digits(at) or self.tokens[at - 1] in ("one", "three"))
        if word in _PARTS or word in ("hundreds", "thousands") or (self.tokens[at - 1], word) == ("half", "an"):
            return 1
        if word == "and" and following == "a" and speech.at(at + 2) in ("half", "quarter", "third"):
            return 3
        if word in ("a", "of") and self.tokens[at - 1] in self.vocabulary.halves:
            # "Half a million", "a quarter of a percent".
            size = 2 if (word, following) == ("of", "a") else int(word == "a")
            rest = speech.at(at + size)
            return size if rest in numbers.SCALES or rest in self.vocabulary.units.longest else 0
        if word in self.vocabulary.point and following in _DIGIT_WORDS:
            return 1
        if word in ("over", "slash", "dash", "to") and following in self.counts:
            return int(at in speech.form(at - 1) or word != "to")
        return super().link(start, at)

    def _is_digit(self, start: int, at: int) -> bool:
        """Whether "oh" or "double" is part of a number: "oh seven seven", but not "oh, one more thing"."""
        word, following, then = self.tokens[at], self.speech.at(at + 1), self.speech.at(at + 2)
        is_zero = word not in ("double", "triple")
        if self.speech.in_digits(at) or (is_zero and following == "point"):
            return True
        if at > start:
            return following in _DIGITS or (is_zero and self.tokens[at - 1] in (*_DIGITS, "double", "triple", "point"))
        return following in _DIGITS and (not is_zero or then in self.counts or then in _DIGIT_WORDS)

    def unit_end(self, at: int) -> int:
        speech = self.speech
        start = at + (speech.at(at) in ("more", "whole", "full", "business", "working", "calendar", "percentage"))
        end = super().unit_end(start)
        if end == start:
            # A short form that is read as its letter: `5 m`.
            letter = speech.at(at) and at - 1 in speech.form(at) and " " in speech.written(at)
            return at + bool(letter and units.measure_of(speech.written(at).split()[-1].rstrip(".,")))
        while speech.at(end) in ("per", "a", "an") and speech.at(end + 1):
            size = self.vocabulary.units.length(self.tokens, end + 1) or int(speech.at(end + 1) in _PERIODS)
            if not size:
                break
            end += 1 + size
        return end

    def may_share_unit(self, number: range) -> bool:
        return not (self._is_year(number) or self.vocabulary.ordinals.length(self.tokens, number.stop - 1))

    def measures(self, number: range, unit_end: int) -> bool:
        word, unit = self.tokens[number.start], self.tokens[unit_end - 1]
        if len(number) == 1 and word == "one" and unit in ("second", "day"):
            return unit == "day" and self.speech.before(number.start) in ("for", "by", "within", "in", "only", "just")
        return super().measures(number, unit_end) or self.tokens[number.stop - 1] in ("a", "an")

    def bare(self, number: range, first: int) -> Fact | None:
        speech, word = self.speech, self.tokens[first]
        code = self._with_letters(number)
        if code != number and not self.tokens[number.stop - 1].endswith("s"):
            return Fact("date" if self.tokens[code.start] == "fy" else "number", code)
        if self._is_year(number) or (
            self.tokens[number.stop - 1].endswith(("ies", "hundreds")) and self._is_era(number)
        ):
            return Fact("date", number)
        if number.stop == first + 1 and not speech.in_digits(first) and not self._counts(number.start, word):
            return None
        return Fact("number", number)

    def _counts(self, at: int, word: str) -> bool:
        """Whether a lone spelled word is meant as a number."""
        before, after = self.speech.before(at), self.speech.at(at + 1)
        if word == "one":
            if before in _LABELS or (after == "of" and self.speech.at(at + 2) in self.counts):
                return True
            if before in _BEFORE_A_PRONOUN or after in _AFTER_A_PRONOUN:
                return False
            return bool(after) or before in ("is", "was", "to", "just", "only", "of", "at")
        if word in ("first", "second"):
            if before in ("a", "and", "or") and (not after or after in _AFTER_A_TIME):
                return False
            return before in _BEFORE_AN_ORDINAL and after not in _AFTER_AN_ADVERB
        if word == "half":
            return before in ("by", "about", "only", "over", "nearly", "almost")
        return word not in ("quarter", "quarters", "halves")

    def _with_letters(self, number: range) -> range:
        """The code that the number is part of: `Q3`, `3B`, "a three twenty"."""
        speech, start, stop = self.speech, number.start, number.stop
        form = speech.form(start)
        if speech.in_digits(start) and form.start < start and len(self.tokens[start - 1]) <= 4:
            start = form.start
        while len(letter := speech.before(start)) == 1 and letter not in "ai" and letter.isalpha():
            start -= 1
        while word := speech.at(stop):
            inside = stop in speech.form(stop - 1) and speech.in_digits(stop)
            if (len(word) == 1 and (inside or word not in "ai")) or (inside and len(word) <= 2):
                stop += 1
            elif (inside or len(self.tokens[stop - 1]) == 1) and stop > number.stop and self.number_end(stop) > stop:
                stop = self.number_end(stop)
            else:
                break
        return range(start, stop)

    def _values(self, number: range) -> list[int]:
        found = figures(self.tokens[number.start : number.stop], self.vocabulary)
        return [int(word) if isinstance(word, Figure) and len(word) < 16 else -1 for word in found]

    def _is_year(self, number: range, *, expected: bool = False) -> bool:
        speech = self.speech
        if len(number) < 2 or len(number) > 5:
            return False
        if speech.in_digits(number.start) and not re.search(
            r"(?<![\d,.$-])\d{4}(?![,.]?\d)", speech.written(number.start)
        ):
            return False
        values = self._values(number)
        year = "".join(map(str, values))
        if len(year) != 4 or not year.isdigit() or not 1000 < int(year) < 2100 or values[0] < 10:
            return False
        before, after = speech.before(number.start), speech.at(number.stop)
        counted = (after.endswith("s") and after not in _NO_NOUNS) or after == "people"
        if expected:
            return True
        if before in _LABELS or speech.before(number.start - 1) in _LABELS - {"release", "update", "build", "case"}:
            return False
        if int(year) >= 1900 and year != "2000" and (len(values) > 1 or not counted):
            return True
        return before in _BEFORE_A_YEAR and not counted and (before in ("in", "since", "year") or int(year) % 100 > 0)

    def _is_era(self, number: range) -> bool:
        """As in "the nineties", but not "in her sixties"."""
        return len(number) > 1 or self.speech.before(number.start) not in (
            "his",
            "her",
            "my",
            "your",
            "their",
            "low",
            "high",
        )

    def _from_month(self, at: int) -> Fact | None:
        speech, word = self.speech, self.tokens[at]
        day = at + 1 + (speech.at(at + 1) == "the")
        end = self.number_end(day) if speech.at(day) else day
        if end == day or (self.unit_end(end) > end and day not in speech.form(at)):
            end = at + 1
        if word in ("may", "march"):
            written = speech.written(at)
            capital = written.istitle() and not speech.begins_sentence(at)
            dated = end > at + 1 and (self.tokens[day] != "one" and (day == at + 1 or not speech.at(end).endswith("s")))
            if not (capital or dated or speech.before(at) in _BEFORE_A_MONTH or speech.in_digits(at)):
                return None
        start = at - (speech.before(at) in ("next", "last"))
        return Fact("date", range(start, self._year_end(end)))

    def _from_day(self, at: int, end: int) -> Fact | None:
        """As in "the third of May", and "on the 15th"."""
        speech = self.speech
        if end - at > 2:
            return None
        month = end + (speech.at(end) == "of")
        ordinal = self.vocabulary.ordinals.length(self.tokens, end - 1)
        if speech.at(month) in MONTHS and (ordinal or speech.in_digits(at)) and self.tokens[at] != "half":
            if self.tokens[month] != "may" or month > end or speech.written(month).istitle():
                return Fact("date", range(at, self._year_end(month + 1)))
        dated = speech.before(at) == "the" and (
            self.tokens[at - 2] in DAYS or speech.before(at - 1) in _BEFORE_A_MONTH | {"on", "is", "to"}
        )
        if ordinal and dated and (not speech.at(end) or speech.at(end) in _AFTER_A_TIME | {"of"}):
            if speech.at(end) != "of" or speech.at(end + 1) in ("the", "each", "every", "next", "this"):
                return Fact("date", range(at, end)) if 0 < self._values(range(at, end))[-1] <= 31 else None
        return None

    def _year_end(self, at: int) -> int:
        start = at + (self.speech.at(at) == "of")
        if self.tokens[start] and not self.speech.track.written[self.speech.track.end_word[start - 1] - 1].endswith(
            "."
        ):
            end = self.number_end(start)
            if self._is_year(range(start, end), expected=True) and self.unit_end(end) == end:
                return end
        return at

    def _time(self, at: int, end: int) -> Fact | None:
        speech = self.speech
        link = end + (speech.at(end) == "minutes")
        by_dial = speech.at(link) == "past" or (
            speech.at(link) == "to" and self.tokens[at] == "quarter" and end == at + 1
        )
        if by_dial and speech.at(link + 1) in numbers.ONES[1:13]:
            return Fact("date", range(at, self._half_of_day(link + 2)))
        stop = self._half_of_day(end)
        if stop > end or (speech.in_digits(at) and _CLOCK.search(speech.written(at))):
            return Fact("date", range(at, max(stop, speech.form(at).stop)))
        before = speech.before(at)
        if (
            before not in ("at", "until", "till", "by", "around", "from", "before", "after", "for", "to")
            or end - at > 3
        ):
            return None
        if (speech.in_digits(at) and end > at + 1) or self.unit_end(end) > end:
            return None
        hour, *minutes = self._values(range(at, end))
        if not 1 <= hour <= 12 or self.vocabulary.ordinals.length(self.tokens, end - 1) or min(minutes, default=0) < 0:
            return None
        if minutes:
            is_time = (len(minutes) == 1 and 10 <= minutes[0] < 60) or (len(minutes) == 2 and minutes[0] == 0)
        else:
            following = speech.at(end)
            is_time = following in DAYS or (before in _BEFORE_AN_HOUR and (not following or following in _AFTER_A_TIME))
        return Fact("date", range(at, end)) if is_time else None

    def _half_of_day(self, at: int) -> int:
        """The end of any "o'clock", "p.m." or "in the morning"."""
        speech = self.speech
        at += speech.at(at) == "o'clock"
        if speech.at(at) in ("am", "pm"):
            return at + 1
        if speech.at(at) in ("a", "p") and speech.at(at + 1) == "m":
            return at + 2
        return at + 3 * (speech.at(at) == "in" and speech.at(at + 2) in ("morning", "afternoon", "evening"))

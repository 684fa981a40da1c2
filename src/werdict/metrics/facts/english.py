# cython: annotation_typing=False
"""Finds English numbers, amounts, and codes, and knows the words that only look like them."""

from werdict.metrics.facts.quantities import Quantities
from werdict.metrics.facts.result import Fact
from werdict.metrics.facts.speech import Speech
from werdict.metrics.facts.vocabulary import Vocabulary
from werdict.normalize.languages.en import abbreviations, digits, numbers, units


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DECADES = frozenset(map(numbers.plural_word, numbers.TENS))
_PARTS = frozenset(numbers.ordinal_word(word) + "s" for word in numbers.NUMBER_WORDS) - {"seconds", "firsts"}
_DIGIT_WORDS = word_set("oh o nought double triple")
_DIGITS = frozenset([*numbers.ONES[:10], "oh", "o"])
LABELS = (
    (digits.LABELS - {"no"}) | digits.VERSIONED | abbreviations.NUMBERED | word_set("option week day lot issue scene")
)
_AFTER_A = word_set("dollar percent pound euro buck")
"""Units for which "a" is the number: "a dollar fifty"."""
_PERIODS = word_set("second minute hour day night week month quarter year annum")
_AFTER_A_MOMENT = word_set("on in and or to but so if then at with for as we i you please")
_BEFORE_A_NOUN = word_set("this that the some a which one my your good")
# "The blue one", "one of them", "one can see".
_BEFORE_A_PRONOUN = word_set(
    """the this that which no any every each some another other last next first second third same only right wrong
    good bad big small new old little great easy hard tough quick nice better best blue red green white black a an
    previous latest interesting important different similar bigger smaller cheaper loved"""
)
_AFTER_A_PRONOUN = word_set(
    """of another who that which can could would should might must may has does is was by on thing things way
    moment sec second one time day side hand please too i we you more last other quick"""
)
_BEFORE_AN_ORDINAL = word_set("the a our my your his her its their finished came ranked placed and or in fiscal")
_AFTER_AN_ADVERB = word_set("of off thing time question one place name and i we")


class EnglishQuantities(Quantities):
    def __init__(self, speech: Speech, vocabulary: Vocabulary) -> None:
        super().__init__(speech, vocabulary)
        self.starts |= _DECADES | _DIGIT_WORDS | _AFTER_A

    def read(self, at: int) -> Fact | None:
        word, before = self.tokens[at], self.speech.before(at)
        if word in _AFTER_A:
            return Fact("amount", range(at - 1, self.unit_end(at))) if before == "a" else None
        if word == "half" and self.tokens[max(at - 4, 0)] in ("a", "an") and self.tokens[at - 3] in _PERIODS:
            if self.tokens[at - 2 : at] == ["and", "a"]:
                return Fact("amount", range(at - 4, at + 1))
        return None if before == "a" and self.tokens[at - 2] == "thanks" else super().read(at)

    def number_start(self, at: int) -> int:
        speech = self.speech
        is_noun = speech.before(at - 1) in _BEFORE_A_NOUN and not speech.in_digits(at)
        start = at - (speech.before(at) == "point" and not is_noun)
        if speech.before(start) == "a" and self.tokens[at] in (*numbers.SCALES, *self.vocabulary.halves):
            start -= 1
        sign = speech.before(start)
        return start - (sign in ("minus", "negative") or (sign == "plus" and start - 1 in speech.form(at)))

    def parts_numbers(self, at: int, is_ordinal: bool) -> bool:
        before = self.vocabulary.cardinals.meanings.get((self.tokens[at - 1],), 0)
        if self.tokens[at] == "second" and before < 20:
            return True
        # Numbers in digits are separate, unless they are the groups of one long number.
        apart = self.speech.in_digits(at) and at - 1 not in self.speech.form(at) and self.tokens[at - 1] != "point"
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
            return size if rest in (*numbers.SCALES, "dozen") or rest in self.vocabulary.units.longest else 0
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
        return not self.vocabulary.ordinals.length(self.tokens, number.stop - 1)

    def measures(self, number: range, unit_end: int) -> bool:
        word, unit = self.tokens[number.start], self.tokens[unit_end - 1]
        if len(number) == 1 and word == "one" and unit in ("second", "day"):
            return unit == "day" and self.speech.before(number.start) in ("for", "by", "within", "in", "only", "just")
        return super().measures(number, unit_end) or self.tokens[number.stop - 1] in ("a", "an")

    def bare(self, number: range, first: int) -> Fact | None:
        speech, word = self.speech, self.tokens[first]
        code = self._with_letters(number)
        if code != number and not self.tokens[number.stop - 1].endswith("s"):
            return Fact("number", code)
        if number.stop == first + 1 and not speech.in_digits(first) and not self._counts(number.start, word):
            return None
        return Fact("number", number)

    def _counts(self, at: int, word: str) -> bool:
        """Whether a lone spelled word is meant as a number."""
        before, after = self.speech.before(at), self.speech.at(at + 1)
        if word == "one":
            if before in LABELS or (after == "of" and self.speech.at(at + 2) in self.counts):
                return True
            if before == "only" and self.speech.before(at - 1) != "the":
                return True
            if before in _BEFORE_A_PRONOUN or after in _AFTER_A_PRONOUN:
                return False
            return bool(after) or before in ("is", "was", "to", "just", "only", "of", "at")
        if word in ("first", "second"):
            if before in ("a", "and", "or") and (not after or after in _AFTER_A_MOMENT):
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

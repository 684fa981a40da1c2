# cython: annotation_typing=False
"""Finds numbers and amounts. This much serves Spanish, German, French and Portuguese, and English extends it."""

from collections.abc import Callable, Iterator
from itertools import chain, pairwise

from werdict.metrics.facts.result import Fact
from werdict.metrics.facts.speech import Speech
from werdict.metrics.facts.vocabulary import Vocabulary

_REACH = 5
"""The most tokens between two number words of a fact, or beyond them."""


class Quantities:
    def __init__(self, speech: Speech, vocabulary: Vocabulary) -> None:
        self.speech, self.tokens, self.vocabulary = speech, speech.tokens, vocabulary
        self.counts = {*vocabulary.cardinals.longest, *vocabulary.ordinals.longest}
        if vocabulary.lang == "de":
            self.counts |= {word for word in set(self.tokens) if vocabulary.opened(word)[1:]}
        self.starts = self.counts | vocabulary.halves

    def find(self, matters: Callable[[range], bool] | None = None) -> list[Fact]:
        """All the facts, or only those in the stretches of tokens that matter."""
        found: list[Fact] = []
        done, words = 0, self.speech.track.first_word
        for at in chain.from_iterable(self._clusters(matters)):
            if at >= done and (fact := self.read(at)):
                kind, start = fact.kind, max(fact.tokens.start, done)
                if found and words[start] == words[done - 1]:
                    # One written form, such as `06/21/2023`, is one fact.
                    earlier = found.pop()
                    kind, start = kind if earlier.kind == "number" else earlier.kind, earlier.tokens.start
                done = fact.tokens.stop
                found.append(Fact(kind, range(start, done)))
        return found

    def _clusters(self, matters: Callable[[range], bool] | None) -> Iterator[list[int]]:
        """The words that may begin a fact, in groups that are too far apart to share one."""
        starts, last = self.speech.find(self.starts), len(self.tokens)
        cuts = [0, *(at for at in range(1, len(starts)) if starts[at] - starts[at - 1] > _REACH), len(starts)]
        for first, stop in pairwise(cuts) if starts else ():
            if not matters or matters(range(max(starts[first] - _REACH, 0), min(starts[stop - 1] + _REACH, last))):
                yield starts[first:stop]

    def read(self, at: int) -> Fact | None:
        if self.tokens[at] in self.vocabulary.articles and self._is_article(at):
            return None
        end = self.number_end(at)
        return self.read_number(at, end) if end > at else None

    def read_number(self, at: int, end: int) -> Fact | None:
        start = self.number_start(at)
        stop = self.unit_end(end)
        if stop == end and self.speech.at(end) in self.vocabulary.ranges and self.speech.at(end + 1):
            # The unit of "ten to fifteen percent" belongs to both numbers.
            second = self.number_end(end + 1)
            if second > end + 1 and self.unit_end(second) > second and self.may_share_unit(range(at, end)):
                stop = self.unit_end(second)
        if stop > end and (self.speech.in_digits(at) or self.measures(range(at, end), stop)):
            return Fact("amount", range(start, stop))
        return self.bare(range(start, end), at)

    def _is_article(self, at: int) -> bool:
        """As in "un 5 %", but not "un millón" or "ein und zwanzig"."""
        following = self.vocabulary.cardinals.meanings.get((self.speech.at(at + 1),), 100)
        in_digits = bool(self.speech.at(at + 1)) and self.speech.in_digits(at + 1)
        return not self.speech.in_digits(at) and (in_digits or following < 100)

    def number_start(self, at: int) -> int:
        """With its sign. In these languages "minus" also means "less", so only a written sign is sure."""
        signed = self.speech.before(at) in self.vocabulary.signs
        return at - (signed and self.tokens[at - 2] not in ("al", "lo", "por", "au", "du", "pelo", "ou", "o"))

    def number_end(self, at: int) -> int:
        """The end of the number that begins at `at`, or `at` if none does."""
        vocabulary, speech = self.vocabulary, self.speech
        end = at
        while end == at or speech.at(end):
            ranks, counts = (table.length(self.tokens, end) for table in (vocabulary.ordinals, vocabulary.cardinals))
            size = max(ranks, counts) or int(len(vocabulary.opened(self.tokens[end])) > 1)
            if size > 1 and not speech.joined(end + 1):
                size = 1
            if not size:
                size = self.link(at, end)
            elif end > at and self.parts_numbers(end, ranks > counts):
                break
            end += size
            if not size or ranks > counts:
                break
        return end

    def parts_numbers(self, at: int, is_ordinal: bool) -> bool:
        """Whether the number word at `at` begins a number of its own."""
        return self.tokens[at] in self.vocabulary.articles and self.tokens[at - 1] not in self.vocabulary.plus

    def link(self, start: int, at: int) -> int:
        """How many words at `at`, though no numbers themselves, belong to the number."""
        vocabulary, word, following = self.vocabulary, self.tokens[at], self.speech.at(at + 1)
        if word in vocabulary.halves:
            return 1
        if at == start:
            return 0
        if word in vocabulary.plus:
            before = vocabulary.cardinals.meanings.get((self.tokens[at - 1],), 0)
            return int(following in vocabulary.halves or (following in self.counts and before >= 100))
        return int(word in vocabulary.point and following in self.counts)

    def unit_end(self, at: int) -> int:
        """The end of the unit at `at`, with any cents; or `at` if there is none."""
        units, speech = self.vocabulary.units, self.speech
        start = at + (speech.at(at) in ("de", "d"))
        size = units.length(self.tokens, start) if speech.at(start) else 0
        if not size:
            return at
        end = start + size
        cents = end + (speech.at(end) in self.vocabulary.plus)
        if self.is_money(range(start, end)) and speech.at(cents) in self.counts:
            stop = self.number_end(cents)
            minor = speech.at(stop).startswith(("cent", "cént", "cênt", "pen"))
            written_apart = speech.in_digits(cents) and cents not in speech.form(start)
            if minor or (cents == end and stop - cents <= 2 and not written_apart and self.unit_end(stop) == stop):
                return stop + minor
        return end

    def is_money(self, unit: range) -> bool:
        shorts = self.vocabulary.units.meanings[tuple(self.tokens[unit.start : unit.stop])]
        return any(short[-1] in "$€£₹" for short in shorts)

    def may_share_unit(self, number: range) -> bool:
        return self.tokens[number.start] not in self.vocabulary.articles

    def measures(self, number: range, unit_end: int) -> bool:
        """Whether spelled words before a unit count it: "un día" is only "a day"."""
        if len(number) > 1 or self.tokens[number.start] not in self.vocabulary.articles:
            return not self.vocabulary.ordinals.length(self.tokens, number.stop - 1)
        shorts = self.vocabulary.units.meanings.get(tuple(self.tokens[number.stop : unit_end]), [""])
        return len(shorts[0]) <= 3 and shorts[0] not in ("ans", "h", "s", "min", "tag", "mes", "mês")

    def bare(self, number: range, first: int) -> Fact | None:
        """A number with no unit. `first` is its first number word."""
        word = self.tokens[first]
        alone = number.stop == first + 1 and not self.speech.in_digits(first)
        if alone and (word in self.vocabulary.articles or word in self.vocabulary.halves):
            return None
        # "Un segundo" is a moment, and "segundo o médico" is "according to the doctor".
        if self.tokens[number.stop - 1] == "segundo" and self.speech.at(number.stop) in ("", "o", "a", "os", "as"):
            return None
        return Fact("number", number)

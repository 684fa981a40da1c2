"""Chooses the rule for each piece of English text."""

import re

import cython
from cython import Py_ssize_t, Py_UCS4

from werdict.normalize.languages.en import (
    abbreviations,
    amounts,
    compounds,
    contractions,
    dates,
    digits,
    fillers,
    marks,
    neighbours,
    numbers,
    spelling,
    units,
)
from werdict.normalize.languages.en.neighbours import CLITIC, kinds_by_shape
from werdict.normalize.languages.en.spelling import american
from werdict.normalize.patterns import either, optional
from werdict.normalize.rules import Entry, Found
from werdict.normalize.standard import AHEAD, BEHIND, Standard

_CURRENCY_LETTERS = frozenset(written.rstrip("$.").lower() for written in units.CURRENCIES)
# Any other word of letters alone needs only its spelling looked up, and may begin a compound.
_NOTABLE = frozenset(
    [
        *neighbours.UNITS,
        *abbreviations.NUMERALS,
        *abbreviations.SHORT_WORDS,
        *dates.MONTHS,
        *fillers.HESITATIONS,
        *fillers.ANSWERS,
        *_CURRENCY_LETTERS,
        *"abcdefghijklmnopqrstuvwxyz",
    ]
) - {"in", "us"}
_AMOUNT_MARKS = frozenset(["-", "–", "+", "±", ".", *amounts.VULGAR_FRACTIONS, *units.CURRENCIES])
_STARTS_AMOUNT = re.compile(r"(?<![^\s(\[\"'=:~<>≈])[-–+±.]|[^-–+±.]")
_SIMPLE_AMOUNT = re.compile(r"(\$?)([1-9]\d{0,5}(?:\.\d{1,3})?)(%?)[,.?!]?", re.ASCII)
"""Most words with digits are no more than this, and need no scan."""
_NEXT_WORD = re.compile(r"-? ([A-Za-z]+(?:'s)?)(?![\w'&]|\.\w|-(?!\w))")
_DASH_AND_WORD = re.compile(r"(?:—|--|–) ?([A-Za-z']+)")


@cython.cfunc
def _letters_alone(written: str) -> str:
    """In lower case, a word of ASCII letters before any closing marks. Empty for any other word."""
    size: Py_ssize_t = len(written)
    while size and written[size - 1] in ",.?!":
        size -= 1
    capitals: cython.bint = False
    at: Py_ssize_t
    for at in range(size):
        letter: Py_UCS4 = written[at]
        if not "a" <= letter <= "z":
            if not "A" <= letter <= "Z":
                return ""
            capitals = True
    return written[:size].lower() if capitals else written[:size]


class English(Standard):
    def __init__(self, code: str, steps: frozenset[str]) -> None:
        super().__init__(code, steps)
        self._spells, self._reads_numbers = "spelling" in steps, "numbers" in steps
        self._replacements: dict[str, str] = {}
        if "contractions" in steps:
            self._replacements["cannot"] = contractions.WHOLE["cannot"]
            for bare, marked in contractions.UNMARKED.items():
                self._replacements[bare] = " ".join(contractions.expand(marked, ""))
        if "abbreviations" in steps:
            self._replacements |= {word: either(word, full) for word, full in abbreviations.ALSO_AS_WRITTEN.items()}
            self._replacements |= abbreviations.ALWAYS
        if "symbols" in steps:
            self._replacements |= marks.GREEK
        if "spelling" in steps:
            self._replacements |= fillers.HESITATIONS | {"o": "(o|oh)"}
        if "informal" in steps:
            self._replacements |= contractions.INFORMAL
        self._listed = _NOTABLE.union(self._replacements, spelling.WORDS, neighbours.KINDS, neighbours.AFTER)

    def word(self, written: str) -> Entry:
        word: str = _letters_alone(written)
        if word and word not in self._listed:
            return american(word) if self._spells else word, kinds_by_shape(word, written), 0, CLITIC
        if word and word not in _NOTABLE:
            after = neighbours.AFTER.get(word, 0) if len(word) == len(written) else 0
            return self.plain(word), neighbours.KINDS.get(word, 0) | kinds_by_shape(word, written), 0, after | CLITIC
        if (amount := _SIMPLE_AMOUNT.fullmatch(written)) and self._reads_numbers and not (amount[1] and amount[3]):
            pattern = amounts.say(amounts.Amount("", amount[1], amount[2], "", "", amount[3]), "bare")
            return pattern, *neighbours.of(written)
        return super().word(written)

    def phrase(self, words: list[str], at: int) -> Found | None:
        """The commonest questions are about a compound or a contraction, and need no scan."""
        if at + 1 == len(words):
            return super().phrase(words, at)
        written: str = words[at]
        word: str = _letters_alone(written)
        second: str = _letters_alone(words[at + 1])
        if len(word) == len(written) and second and word not in _NOTABLE and word not in abbreviations.REPEATS:
            if not (second in compounds.SECOND_HALVES.get(word, ()) or word in compounds.PREFIXES):
                if second not in fillers.SECOND_SYLLABLES:
                    return None
            if second not in compounds.SOMETIMES_APART:
                pattern = self._pair([word], second, " ")
                return (pattern, 2) if pattern else None
        elif not second and written[-1].isalnum() and contractions.CLITIC.fullmatch(words[at + 1]):
            first = max(at - BEHIND, 0)
            joined = [*words[first:at], written + words[at + 1], *words[at + 2 : at + 2 + AHEAD]]
            found = super().phrase(joined, at - first)
            return found and (found[0], found[1] + 1)
        elif written[-2:] in ("'s", "'d") and len(written) > 3 and written.isascii() and written[:-2].isalpha():
            return self.in_context([written.lower()], " ".join(words[at : at + 5]), 0, len(written)), 1
        return super().phrase(words, at)

    def neighbours(self, text: str) -> tuple[int, int, int]:
        return neighbours.of(text)

    def may_stutter(self, key: str) -> bool:
        return super().may_stutter(key) and key not in numbers.NUMBER_WORDS and (len(key) > 1 or key in "ai")

    def data(self) -> object:
        modules = (
            abbreviations,
            amounts,
            compounds,
            contractions,
            dates,
            digits,
            fillers,
            marks,
            spelling,
            units,
        )
        tables = [
            {name: value for name, value in vars(module).items() if name.isupper() and not callable(value)}
            for module in modules
        ]
        # Slow to describe, and made from a list that is described already.
        del tables[modules.index(compounds)]["SECOND_HALVES"]
        return [super().data(), tables]

    def plain(self, word: str) -> str:
        if self._spells:
            word = american(word)
        return self._replacements.get(word, word)

    def letters(self, text: str, at: int) -> Found:
        parts, end = self.hyphenated(text, at)
        word, after = "-".join(parts), text[end : end + 1]
        if after not in " ," and "symbols" in self.steps and (found := marks.read_address(text, at, self.plain)):
            return found
        if after and (len(parts[0]) <= 2 or word in abbreviations.REPEATS) and "abbreviations" in self.steps:
            if found := abbreviations.read_letters(text, at, self.plain):
                return found
        if after and "numbers" in self.steps:
            if word in dates.MONTH_NAMES and (found := dates.month_first(text, at)):
                return found
            if word in _CURRENCY_LETTERS and (found := amounts.read_amount(text, at, "quantity")):
                return found
        if word in fillers.ANSWERS:
            return fillers.ANSWERS[word], end
        if parts[0] in numbers.NUMBER_WORDS and "numbers" in self.steps and (found := digits.read_count(text, at)):
            return found
        if len(word) == 2 and word[:1] in marks.GREEK and word not in neighbours.UNITS and "symbols" in self.steps:
            return marks.GREEK[word[:1]], at + 1
        if (word in _NOTABLE or not word.isascii()) and (pattern := self._special(word, text, at, end)):
            return pattern, end
        if (following := _NEXT_WORD.match(text, end)) and (pattern := self._pair(parts, following[1].lower(), after)):
            if not any(found.start() <= at < found.end() for found in compounds.APART.finditer(text.lower())):
                return pattern, following.end()
        if "fillers" in self.steps and fillers.HESITATIONS.keys() >= set(parts):
            return optional(word) if word in fillers.DOUBTFUL else "", end
        pattern = self.in_context(parts, text, at, end)
        return optional(pattern) if after == "-" and self.is_cut_off(word, text, end) else pattern, end

    def in_context(self, parts: list[str], text: str, at: int, end: int) -> str:
        word, after = parts[-1], text[end : end + 1]
        if "'" in word:
            return self._with_apostrophe(parts, text[at:end], text[end : end + 60])
        pattern = super().in_context(parts, text, at, end)
        if after == "'" and self._spells and word.endswith("in"):
            return either(pattern, word + "g")
        if word == "v" and after.isdigit():
            return either(word, "version")
        if word == "x" and "symbols" in self.steps and text[max(at - 2, 0) : at].rstrip()[-1:].isdigit():
            return either(word, "by", "times")
        if after in "—-–" and "fragments" in self.steps and (following := _DASH_AND_WORD.match(text, end)):
            if following[1].lower().startswith(word) and len(following[1]) > len(word) and word != "no":
                return optional(pattern)
        return pattern

    def compound(self, parts: list[str]) -> str:
        first, second = parts[:2]
        if len(parts) == 2:
            if "fragments" in self.steps and fillers.is_stutter(first, second):
                return f"{optional(first)} {self.plain(second)}"
            if span := dates.span(first, second):
                return span
        spoken = [part for part in parts if part not in ("uh", "um")] if "fillers" in self.steps else parts
        apart = " ".join([self.plain(part) for part in spoken])
        if "compounds" not in self.steps or (first in numbers.NUMBER_WORDS and second in numbers.NUMBER_WORDS):
            return apart
        ways = [[compounds.closed_up(parts)]]
        if len(parts) > 2:
            ways += [
                [compounds.closed_up(parts[:2]), *parts[2:]],
                [*parts[:-2], compounds.closed_up(parts[-2:])],
            ]
        return either(apart, *[" ".join(map(self.plain, words)) for words in ways if all(words)])

    def is_fragment(self, word: str, text: str, end: int) -> bool:
        following = text[end + 1 : end + 60].lower().split()
        if following and following[0][0].isdigit() and text[end - len(word) : end].isupper():
            # The letters of a code: "ADX- 629".
            return False
        if following[:1] in (["and"], ["or"], ["to"]):
            if word in compounds.PREFIXES or not super().is_fragment(word, text, end):
                return False
        return not fillers.is_weighty(word) or any(other.startswith(word) for other in following[:3])

    def digits(self, text: str, at: int) -> Found:
        if "symbols" in self.steps and (found := marks.read_address(text, at, self.plain)):
            return found
        return digits.read_digits(text, at) if "numbers" in self.steps else super().digits(text, at)

    def mark(self, text: str, at: int) -> Found:
        mark, found = text[at], None
        if mark in ",?;" or (mark in ".-" and text[at + 1 : at + 2] in " ,." and text[at - 1 : at] != " "):
            return "", at + 1
        if "numbers" in self.steps:
            if mark in "(+":
                found = digits.read_groups(text, at)
            if mark in _AMOUNT_MARKS and _STARTS_AMOUNT.match(text, at):
                found = found or amounts.read_amount(text, at, "quantity")
            if not mark.isascii() or mark == "^":
                found = found or digits.read_power(text, at)
        if "symbols" in self.steps:
            found = found or marks.read_mark(text, at)
        return found or super().mark(text, at)

    def _special(self, word: str, text: str, at: int, end: int) -> str | None:
        """A unit, a short form, a Roman numeral or an acronym, where the word's neighbours show it to be one."""
        pattern = None
        if "numbers" in self.steps and word in neighbours.UNITS and not text[at - 1 : at].isdigit():
            before = "".join(text[max(at - 20, 0) : at].lower().replace("-", " ").split()[-1:])
            pattern = units.on_its_own(text[at:end], before, counted=before in neighbours.COUNTS)
        if "abbreviations" in self.steps and word in abbreviations.SHORT_WORDS:
            pattern = pattern or abbreviations.read_short_word(word, text, at, end)
        if "numbers" in self.steps and word in abbreviations.NUMERALS:
            pattern = pattern or abbreviations.read_roman(word, text, at, end)
        if word in fillers.HESITATIONS and fillers.is_acronym(text, at, end):
            pattern = pattern or word
        return pattern

    def _pair(self, parts: list[str], second: str, gap: str) -> str | None:
        """Two written words that may be one. `gap` is the space or hyphen after the first."""
        first = parts[-1]
        if second in fillers.SECOND_SYLLABLES and gap == " " and len(parts) == 1 and len(first) > 1:
            answer = fillers.ANSWERS.get(f"{first}-{second}")
            if answer in fillers.YES:
                return answer
            if answer:
                return either(f"{self.word(first)[0]} {self.word(second)[0]}".strip(), answer)
        listed = gap == " " and second in compounds.SECOND_HALVES.get(first, ())
        prefixed = first in compounds.PREFIXES and len(second) > 2 and second not in ("and", "the", "through")
        if not (listed or prefixed) or "compounds" not in self.steps:
            return None
        head, tail = self.compound(parts) if parts[1:] else self.plain(first), self.word(second)[0]
        if gap == "-" and "fragments" in self.steps and (first in fillers.COMMON_STARTS or second.startswith(first)):
            head = optional(head)
        closed = compounds.closed_up([first, second])
        return either(f"{head} {tail}", " ".join(map(self.plain, [*parts[:-1], closed])) if closed else "")

    def _with_apostrophe(self, parts: list[str], written: str, following: str) -> str:
        word = parts[-1]
        head = "".join([self.plain(part) + " " for part in parts[:-1]])
        expands = "contractions" in self.steps and word not in self._replacements and word not in spelling.WORDS
        if expands:
            stem, *rest = contractions.expand(word, following)
            if rest:
                return " ".join([head + self.plain(stem), *rest])
        readings = [self.compound(parts) if head else self.plain(word)]
        if word.endswith("'d") and expands:
            stem = word[:-2]
            readings += [f"{head}{self.plain(stem)} (would|had)", head + self.plain(stem.removesuffix("e") + "ed")]
        if word.endswith("'s"):
            if expands and (verb := contractions.verb_after_noun(following)):
                readings.append(f"{head}{self.plain(word[:-2])} {verb}")
            if self._spells and written[:-2].isupper() and written[-1] == "s":
                # KPI's, as a plural.
                readings.append(head + word.replace("'", ""))
        return either(*readings)

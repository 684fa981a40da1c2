"""Chooses the rule for each piece of English text, and says which neighbours each word cares about."""

import re
import zlib

from werdict.normalize.languages.en import (
    abbreviations,
    amounts,
    compounds,
    contractions,
    dates,
    digits,
    fillers,
    marks,
    numbers,
    spelling,
    units,
)
from werdict.normalize.patterns import either, optional
from werdict.normalize.rules import ANYTHING, Entry, Found
from werdict.normalize.standard import Standard

# Kinds of written word.
NUMERIC, MEASURE, LINK, MONTH, LABEL, LETTER, COUNT, VERBAL, SYLLABLE, CAPITAL = (2 << bit for bit in range(10))


def _half(word: str) -> int:
    """One of the remaining bits, so that a compound's first half asks for context beside few words but its own."""
    return 1 << (11 + zlib.crc32(word.encode()) % 20)


def _by_word(*groups: tuple[int, object]) -> dict[str, int]:
    bits: dict[str, int] = {}
    for bit, words in groups:
        for word in words:  # type: ignore[attr-defined]
            bits[word] = bits.get(word, 0) | bit
    return bits


_UNITS = {unit.lower() for unit in units.MEASURES}
_COUNTS = numbers.NUMBER_WORDS | {"few", "several", "many", "per", "half", "degrees"}
_KINDS = _by_word(
    (MEASURE, [*_UNITS - {"a"}, *numbers.SCALES, *amounts.SHORT_SCALES, "sq", "cu", "am", "pm", "uh", "um"]),
    (MEASURE, [*map(str.lower, units.CURRENCIES), "dollars", "euros", "pounds"]),
    (LINK, ["to", "and", "or", "through", "of"]),
    (MONTH, dates.MONTH_NAMES),
    (LABEL, [*digits.LABELS, *digits.VERSIONED, "between", "at", "by", "until", "till", "from", "is"]),
    (COUNT, _COUNTS),
    (VERBAL, [*contractions.IRREGULAR_PARTICIPLES, *contractions.ADVERBS]),
    (SYLLABLE, fillers.SECOND_SYLLABLES),
    (CAPITAL, abbreviations.NUMBERED),
    *((_half(word), [word]) for word in set().union(*compounds.SECOND_HALVES.values())),
)
_AFTER = _by_word(
    (ANYTHING, [*compounds.PREFIXES, *(abbreviations.SHORT_WORDS - {"no"})]),
    (NUMERIC, [*dates.MONTH_NAMES, "no", *map(str.lower, units.CURRENCIES)]),
    (SYLLABLE, [spelling.partition("-")[0] for spelling in fillers.ANSWERS if spelling[1] != "-"]),
    *((_half(second), [first]) for first, seconds in compounds.SECOND_HALVES.items() for second in seconds),
)
_BEFORE = _by_word((COUNT, _UNITS - {"in", "a"}), (CAPITAL, abbreviations.ROMAN))
# A word that is none of these, with no mark in it, needs only its spelling looked up.
_NOTABLE = frozenset(
    [
        *_UNITS,
        *abbreviations.ROMAN,
        *abbreviations.SHORT_WORDS,
        *fillers.HESITATIONS,
        *fillers.ANSWERS,
        *"abcdefghijklmnopqrstuvwxyz",
    ]
)
_NEGATIONS = frozenset("not never cannot none nothing nobody".split())
_FUNCTION_WORDS = frozenset("i it is in if we what when where why who the this that they there you yes and but so".split())

_EDGE_MARKS = ".,;:!?\"'()[]"
_FIRST_LETTERS = re.compile(r"[a-z]+")
_NEXT_WORD = re.compile(r"-? ([A-Za-z]+(?:'s)?)(?![\w'&]|\.\w|-(?!\w))")
_STARTS_AMOUNT = re.compile(rf"(?<![^\s(\[\"'=:~<>≈])[-–+±.]|[^-–+±.]")
_DASH_AND_WORD = re.compile(r"(?:—|--|–) ?([A-Za-z']+)")
_HAS_DIGIT = re.compile(rf"[\d{amounts.VULGAR_FRACTIONS}]")
_ADDRESS_HINT = re.compile(r"[\w+-]{1,64}(?:[.@]\w|://)")
_AMOUNT_MARKS = frozenset(["-", "–", "+", "±", ".", *amounts.VULGAR_FRACTIONS, *units.CURRENCIES])


class English(Standard):
    doubtful_fillers = fillers.DOUBTFUL

    def __init__(self, code: str, steps: frozenset[str]) -> None:
        super().__init__(code, steps)
        self._spells = "spelling" in steps
        self._replacements: dict[str, str] = {}
        if "contractions" in steps:
            self._replacements["cannot"] = contractions.WHOLE["cannot"]
        if "abbreviations" in steps:
            self._replacements |= {word: either(word, full) for word, full in abbreviations.ALSO_AS_WRITTEN.items()}
            self._replacements |= abbreviations.ALWAYS
        if "symbols" in steps:
            self._replacements |= marks.GREEK
        if "spelling" in steps:
            self._replacements |= fillers.HESITATIONS
        if "informal" in steps:
            self._replacements |= contractions.INFORMAL

    def word(self, written: str) -> Entry:
        core = written.rstrip(",.?!")
        if core.isalpha() and core.isascii() and (word := core.lower()) not in _NOTABLE:
            after = _AFTER.get(word, 0) if len(core) == len(written) or word in dates.MONTH_NAMES else 0
            return self.plain(word), _kinds(word, core), 0, after
        return super().word(written)

    def neighbours(self, text: str) -> tuple[int, int, int]:
        core = text.strip(_EDGE_MARKS)
        word = core.lower()
        first = found[0] if (found := _FIRST_LETTERS.match(word)) else word
        kinds = _kinds(first, core) | _KINDS.get(word, 0)
        before, after = _BEFORE.get(first, 0), _AFTER.get(word, 0)
        if _HAS_DIGIT.search(core):
            kinds |= NUMERIC | COUNT
            before |= LABEL
            if text[-1] not in ",.?!;":
                after |= NUMERIC | MEASURE | MONTH | LINK
        elif not word.isalpha():
            if "'" in word:
                stem, _, ending = word.rpartition("'")
                after |= (VERBAL if stem in contractions.PRONOUNS else ANYTHING) if ending == "s" else VERBAL if ending == "d" else 0
            if text[-1] in "-–—" or not first.isalpha():
                kinds, after = kinds | MEASURE, ANYTHING
            after |= _AFTER.get(word.rpartition("-")[2], 0)
        if len(first) == 1:
            kinds |= LETTER | (MEASURE if core != "a" or text[-1] == "." else 0)
            after |= LETTER
        if core.isupper() and word in fillers.HESITATIONS:
            after = ANYTHING
        return kinds, before, after

    def may_stutter(self, key: str) -> bool:
        return super().may_stutter(key) and key not in numbers.NUMBER_WORDS and (len(key) > 1 or key in "ai")

    def data(self) -> object:
        tables = [
            {name: value for name, value in vars(module).items() if name.isupper() and not callable(value)}
            for module in (abbreviations, amounts, compounds, contractions, dates, digits, fillers, marks, spelling, units)
        ]
        return [super().data(), tables]

    def plain(self, word: str) -> str:
        if self._spells:
            word = spelling.american(word)
        return self._replacements.get(word, word)

    def letters(self, text: str, at: int) -> Found:
        steps = self.steps
        if "symbols" in steps and _ADDRESS_HINT.match(text, at) and (found := marks.read_address(text, at, self.plain)):
            return found
        if "abbreviations" in steps and (found := abbreviations.read_letters(text, at, self.plain)):
            return found
        parts, end = self.hyphenated(text, at)
        word = "-".join(parts)
        if "numbers" in steps:
            if word in dates.MONTH_NAMES and (found := dates.month_first(text, at)):
                return found
            if text[at].isupper() and (found := amounts.read_amount(text, at, "quantity")):
                return found
        if word in fillers.ANSWERS:
            return fillers.ANSWERS[word], end
        if pattern := self._special(word, text, at, end):
            return pattern, end
        if (following := _NEXT_WORD.match(text, end)) and (pattern := self._pair(parts, following[1].lower(), text[end])):
            return pattern, following.end()
        if "fillers" in steps and all(part in fillers.HESITATIONS for part in parts) and word not in fillers.DOUBTFUL:
            return "", end
        return super().letters(text, at)

    def _special(self, word: str, text: str, at: int, end: int) -> str | None:
        """A unit, a Roman numeral or a short form, where the word's neighbours show it to be one."""
        if "numbers" in self.steps and word in _UNITS and not (at and text[at - 1].isdigit()):
            before = text[max(at - 20, 0) : at].lower().replace("-", " ").split()[-1:]
            counted = bool(before) and before[0] in _COUNTS
            if before == ["degrees"] and word in "cf":
                return either(word, "celsius", "centigrade") if word == "c" else either(word, "fahrenheit")
            key = units.measure_of(text[at:end])
            if key and key not in ("in", "A") and (counted or (key not in units.NEEDS_NUMBER and key != "ft")):
                return units.measure(key, one=before in (["one"], ["per"]), after_number=counted)
        if "abbreviations" in self.steps and word in abbreviations.SHORT_WORDS:
            if pattern := abbreviations.read_short_word(word, text, at, end):
                return pattern
        if "numbers" in self.steps and word in abbreviations.ROMAN:
            return abbreviations.read_roman(word, text, at, end)
        if word in fillers.HESITATIONS and fillers.is_acronym(text, at, end):
            return word
        return None

    def _pair(self, parts: list[str], second: str, gap: str) -> str | None:
        """Two written words that may be one."""
        first = parts[-1]
        if len(parts) == 1 and gap == " " and len(first) > 1 and (answer := fillers.ANSWERS.get(f"{first}-{second}")):
            if answer in ("uh-huh", "mm-hmm"):
                return answer
            return either(f"{self.read(first)} {self.read(second)}".strip(), answer)
        listed = gap == " " and second in compounds.SECOND_HALVES.get(first, ())
        prefixed = first in compounds.PREFIXES and len(second) > 2 and second not in ("and", "the", "through")
        if "compounds" not in self.steps or not (listed or prefixed):
            return None
        if gap == "-" and "fragments" in self.steps and second.startswith(first):
            return None
        apart = f"{self.compound(parts) if parts[1:] else self.plain(first)} {self.read(second)}".strip()
        closed = compounds.closed_up([first, second])
        joined = " ".join(map(self.plain, [*parts[:-1], closed])) if closed else ""
        cut_off = self.read(second) if gap == "-" and "fragments" in self.steps and first != "non" else ""
        return either(cut_off, apart, joined) if cut_off and first in ("re", "de", "co", "e", "pro") else either(apart, joined)

    def in_context(self, parts: list[str], text: str, at: int, end: int) -> str:
        word = parts[-1]
        pattern = super().in_context(parts, text, at, end)
        head = " ".join(map(self.plain, parts[:-1]))
        if "'" in word and "contractions" in self.steps and word not in self._replacements and word not in spelling.WORDS:
            stem, *rest = contractions.expand(word, text[end : end + 60])
            if rest:
                return " ".join([head, self.plain(stem), *rest]).strip()
            if word.endswith("'s") and (verb := contractions.verb_after_noun(text[end : end + 60])):
                pattern = either(pattern, f"{head} {self.plain(word[:-2])} {verb}".strip())
        if self._spells and word.endswith("'s") and text[at : end - 2].isupper() and text[end - 1] == "s":
            # KPI's.
            return either(pattern, word.replace("'", ""))
        if self._spells and word.endswith("in") and text[end : end + 1] == "'":
            return either(pattern, word + "g")
        if word == "v" and text[end : end + 1].isdigit():
            return either(word, "version")
        if word == "x" and "symbols" in self.steps and text[:at].rstrip()[-1:].isdigit():
            return either(word, "by", "times")
        if "fragments" in self.steps and (following := _DASH_AND_WORD.match(text, end)):
            if following[1].lower().startswith(word) and len(following[1]) > len(word) and word != "no":
                return optional(pattern)
        return pattern

    def compound(self, parts: list[str]) -> str:
        first, second = parts[:2]
        if "fragments" in self.steps and second.startswith(first) and first != second:
            if (second in _FUNCTION_WORDS or not re.search("[aeiouy]|^.$", first)) and len(parts) == 2:
                return f"{optional(first)} {self.plain(second)}"
        for names in (dates.WEEKDAY_NAMES, dates.MONTH_NAMES):
            if len(parts) == 2 and first in names and second in names:
                return f"{either(names[first], first)} (|to|through) {either(names[second], second)}"
        apart = " ".join(self.plain(part) for part in parts if part not in ("uh", "um") or "fillers" not in self.steps)
        if "compounds" not in self.steps or (first in numbers.NUMBER_WORDS and second in numbers.NUMBER_WORDS):
            return apart
        ways = [[parts], [parts[:2], *([part] for part in parts[2:])], [*([part] for part in parts[:-2]), parts[-2:]]]
        closed = ([compounds.closed_up(group) for group in way] for way in ways[: 1 if len(parts) == 2 else 3])
        return either(apart, *(" ".join(map(self.plain, words)) for words in closed if all(words)))

    def is_fragment(self, word: str, text: str, end: int) -> bool:
        following = text[end + 1 : end + 60].lower().split()
        if following[:1] in (["and"], ["or"], ["to"]) and (word in compounds.PREFIXES or not super().is_fragment(word, text, end)):
            return False
        # Losing one of these changes the meaning, unless the speaker says it again.
        weighty = word in _NEGATIONS or word in numbers.NUMBER_WORDS or word.endswith("n't")
        return not weighty or any(other.startswith(word) for other in following[:3])

    def digits(self, text: str, at: int) -> Found:
        if "symbols" in self.steps and _ADDRESS_HINT.match(text, at) and (found := marks.read_address(text, at, self.plain)):
            return found
        return digits.read_digits(text, at) if "numbers" in self.steps else super().digits(text, at)

    def mark(self, text: str, at: int) -> Found:
        mark, found = text[at], None
        if mark in ",?;" or (mark == "." and text[at + 1 : at + 2] in ("", " ")):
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


def _kinds(word: str, written: str) -> int:
    kinds = _KINDS.get(word, 0)
    if word.endswith(("ed", "en", "ly")):
        kinds |= VERBAL
    return kinds if written.islower() else kinds | CAPITAL

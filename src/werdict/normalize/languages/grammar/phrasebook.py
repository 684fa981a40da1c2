"""Turns words and templates into patterns, the same way for the text and for the readings of its signs."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache

import regex

from werdict.normalize.folds import clean
from werdict.normalize.languages.grammar.language import Language, Rewrites
from werdict.normalize.patterns import either
from werdict.normalize.scripts import SPACED_LETTER, UNSPACED

REMEMBERED = 1 << 13
"""The size of each cache of patterns."""

Reading = tuple[str, ...]

_TOKEN = regex.compile(rf"{UNSPACED}\p{{M}}*|{SPACED_LETTER}+(?:'{SPACED_LETTER}+)*", regex.VERSION1)
_TEMPLATE_PIECE = re.compile(r"\{\w+\}|([^\s(|){}]+)")
_LONGEST_CLOSED_WORD = 120


class Count(Enum):
    """How many there are of a thing, as far as its name shows."""

    ONE = 1
    MANY = 2
    EITHER = 3


def compiled(rewrites: Rewrites) -> list[tuple[regex.Pattern[str], str]]:
    return [(regex.compile(expression), replacement) for expression, replacement in rewrites]


def any_key(keys: Iterable[str]) -> str:
    """An expression for the longest of `keys`, each with a space allowed after an inner dot or a degree."""
    escaped = (regex.escape(key, literal_spaces=True) for key in sorted(keys, key=len, reverse=True))
    return "|".join(re.sub(r"(\\\.|[°º])(?=.)", r"\1 ?", key) for key in escaped) or "(?!)"


def choice(options: Iterable[str]) -> str:
    """As `either`, where any option may be missing."""
    return either(*([option for option in options if option] or [""]))


def single_words(template: str) -> list[str]:
    """Both forms of each option that is one word."""
    options = re.sub(r"\([^()]*\)", "()", template).split("|")
    return [form for option in options if not re.search(r"[ ({]", option) for form in _inflect(option)]


def _inflect(word: str) -> tuple[str, str]:
    singular, _, plural = word.partition("/")
    return singular, singular + plural[1:] if plural.startswith("-") else plural or singular


class Phrasebook:
    def __init__(self, language: Language, steps: frozenset[str]) -> None:
        self.language = language
        spelling, compounds = "spelling" in steps, "compounds" in steps
        self._characters = str.maketrans(dict(language.characters))
        self._respellings = compiled(language.respellings if spelling else ())
        self._distinct = regex.compile(language.distinct) if language.distinct else None
        self._equivalents = language.equivalents if spelling else {}
        self._elision = regex.compile(f"({language.elisions})'") if language.elisions else None
        self._closed = regex.compile(language.closed_words) if language.closed_words and compounds else None
        self.tokens = lru_cache(REMEMBERED)(self._tokens)
        self._template = lru_cache(None)(self._compile)

    def fold(self, letters: str) -> str:
        """Remove case, and the differences of spelling that are not heard."""
        # A dotted capital I leaves its dot behind as a mark.
        word = (letters.translate(self._characters) if self._characters else letters).lower().replace("i̇", "i")
        if self._distinct and self._distinct.fullmatch(word):
            return word
        if not word.isascii():
            word = unicodedata.normalize("NFC", word.casefold())
        for expression, replacement in self._respellings:
            word = expression.sub(replacement, word)
        return word

    def plain(self, word: str) -> str:
        """The pattern of one folded word."""
        if self._elision and "'" in word:
            return " ".join(map(self._spellings, self._elided(word)))
        return self._spellings(word)

    def say(self, template: str, count: Count = Count.EITHER, /, **slots: object) -> str:
        """The pattern of a template."""
        return self._template(template, count).format_map(slots).strip()

    def phrase(self, name: str, count: Count = Count.EITHER, /, **slots: object) -> str:
        """The pattern of one of the language's phrases, or nothing if it has none by that name."""
        return self.say(self.language.phrases.get(name, ""), count, **slots)

    def idiom(self, value: str) -> str:
        return self.say(self.language.idioms.get(value, ""))

    def merge(self, readings: Iterable[Reading]) -> str:
        """A choice of readings, in which those that begin or end alike share their words."""
        distinct = list(dict.fromkeys(readings))
        if len(distinct) == 1:
            return " ".join(map(self._spellings, distinct[0]))
        if all(len(reading) > 1 and reading[-1] == distinct[0][-1] for reading in distinct):
            return f"{self.merge(reading[:-1] for reading in distinct)} {self._spellings(distinct[0][-1])}"
        endings: dict[tuple[str, bool], list[Reading]] = {}
        for reading in distinct:
            endings.setdefault((reading[0], len(reading) > 1), []).append(reading[1:])
        return choice(f"{self._spellings(first)} {self.merge(rests)}".strip() for (first, _), rests in endings.items())

    def _tokens(self, text: str) -> Reading:
        """The scored words of spelled-out text."""
        return tuple(word for token in _TOKEN.findall(clean(text)) for word in self._elided(self.fold(token)))

    def _elided(self, word: str) -> list[str]:
        words, at = [], 0
        while self._elision and (found := self._elision.match(word, at)):
            words.append(found[1])
            at = found.end()
        return [*words, word[at:]]

    def _spellings(self, word: str) -> str:
        if word in self._equivalents:
            return either(word, *(" ".join(self.tokens(other)) for other in self._equivalents[word].split("|")))
        if self._closed and len(word) <= _LONGEST_CLOSED_WORD and (found := self._closed.fullmatch(word)):
            return either(word, " ".join(filter(None, found.captures("part"))))
        return word

    def _compile(self, template: str, count: Count) -> str:
        def piece(found: re.Match[str]) -> str:
            if not found[1]:
                return f" {found[0]} "
            singular, plural = _inflect(found[1])
            forms = {Count.ONE: [singular], Count.MANY: [plural], Count.EITHER: [plural, singular]}[count]
            if self.language.silent_plurals:
                forms += [plural, singular]
            return self.merge(map(self.tokens, forms))

        pattern = " ".join(_TEMPLATE_PIECE.sub(piece, template).split())
        return f"({pattern})" if "|" in pattern else pattern

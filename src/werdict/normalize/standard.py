# cython: annotation_typing=True
"""The rules of `standard` that hold in every language. A language subclasses them."""

import re
import unicodedata

import regex

from werdict.normalize import tags
from werdict.normalize.alternatives import read_alternatives
from werdict.normalize.folds import clean
from werdict.normalize.patterns import either, literal, optional
from werdict.normalize.rules import ANYTHING, LETTERS_AND_DIGITS, Entry, Found, Rules
from werdict.normalize.scripts import UNSPACED

# The written words that a rule can see on each side.
BEHIND, AHEAD = 3, 10

_LETTER = rf"[\p{{L}}--{UNSPACED}]"
_RUN = rf"{_LETTER}[{_LETTER}\p{{M}}]*"
_WORD = regex.compile(rf"{UNSPACED}\p{{M}}*|{_RUN}(?:'{_RUN})*", regex.VERSION1)
_HYPHEN_AND_LETTER = regex.compile(rf"-{_LETTER}", regex.VERSION1)
_CUT_OFF = re.compile(r"-(?![-\w])")
_NUMBER = re.compile(r"[0-9]+(?:[.,:/][0-9]+)*")
_SIGN = re.compile(r"(?<![^\s(\[\"'=:])[-–](?=[^\w\s-]?[.,]?[0-9])")
_LEFT_OPEN = re.compile(r"\{|\*|[\[<(【](?![^\]>)】]{0,99}[\]>)】])")
_MEANINGFUL_MARKS = "%‰&#@°§"


class Standard(Rules):
    """Reads a written word piece by piece, with `letters`, `digits` or `mark` by the piece's first character.

    Each of those gets the cleaned text and a position, and returns a pattern and the position after
    what it read. The text is one word, or a few with single spaces where `neighbours` asked for context;
    a piece may then run on into the words that follow.
    """

    fillers: frozenset[str] = frozenset()
    """Hesitations, which are dropped."""
    doubtful_fillers: frozenset[str] = frozenset()
    """Hesitations that are also words. They count for nothing, yet match the same word."""

    def __init__(self, code: str, steps: frozenset[str]) -> None:
        self.code, self.steps = code, steps

    def word(self, written: str) -> Entry:
        text = clean(written)
        if not text:
            return "", 0, 0, 0
        kinds, before, after = self.neighbours(text)
        if _LEFT_OPEN.search(text):
            after = ANYTHING
        return self.scan(text, 0)[0], kinds, before, after

    def phrase(self, words: list[str], at: int) -> Found | None:
        if "{" in words[at] and (found := read_alternatives(words, at, self.read)):
            return found
        behind = clean(" ".join(words[max(at - BEHIND, 0) : at])) + " " if at else ""
        text = behind + clean(" ".join(words[at : at + 1 + AHEAD]))
        pattern, end = self.scan(text, len(behind))
        return pattern, text.count(" ", len(behind), end) + 1

    def key(self, written: str) -> str:
        """Letters and digits, with the marks that set `C++` and `C#` apart from `C`."""
        text = self.fold(clean(written))
        return " ".join(LETTERS_AND_DIGITS.findall(text)) + "".join(mark for mark in text if mark in "+#%$€£")

    def data(self) -> object:
        return [self.code, self.fillers, self.doubtful_fillers, tags.SOUNDS, tags.SOUND_COMPANY]

    def neighbours(self, text: str) -> tuple[int, int, int]:
        """The bits of a written word's `Entry`: its kinds, and the kinds before and after that matter to it."""
        return 0, 0, 0

    def scan(self, text: str, at: int) -> Found:
        """Read from `at` to the end of the written word in which the last piece ends."""
        patterns = []
        while at < len(text) and text[at] != " ":
            first = text[at]
            if first.isalpha():
                pattern, at = self.letters(text, at)
            elif "0" <= first <= "9":
                pattern, at = self.digits(text, at)
            elif first in tags.OPENERS and (tag := tags.read_tag(text, at)):
                # Where tags count, their words do, and their brackets are no signs.
                pattern, at = tag if "tags" in self.steps else (self.key(text[at : tag[1]]), tag[1])
            else:
                pattern, at = self.mark(text, at)
            if pattern:
                patterns.append(pattern)
        return " ".join(patterns), at

    def fold(self, letters: str) -> str:
        """Remove case."""
        return letters.lower() if letters.isascii() else unicodedata.normalize("NFC", letters.casefold())

    def plain(self, word: str) -> str:
        """The pattern of one folded word."""
        return word

    def letters(self, text: str, at: int) -> Found:
        """A word, or several joined by hyphens, or one character of a script without spaces."""
        parts, end = self.hyphenated(text, at)
        word = "-".join(parts)
        if "fillers" in self.steps and word in self.fillers:
            return "", end
        pattern = self.in_context(parts, text, at, end)
        doubtful = "fillers" in self.steps and word in self.doubtful_fillers
        return optional(pattern) if doubtful or self.is_cut_off(word, text, end) else pattern, end

    def in_context(self, parts: list[str], text: str, at: int, end: int) -> str:
        """The pattern of the word at `text[at:end]`, given as its folded parts."""
        return self.plain(parts[0]) if len(parts) == 1 else self.compound(parts)

    def hyphenated(self, text: str, at: int) -> tuple[list[str], int]:
        """The folded parts of the word at `at`, and its end."""
        parts = []
        while True:
            found = _WORD.match(text, at)
            # Python may know a letter that `regex` does not yet.
            end = found.end() if found else at + 1
            parts.append(self.fold(text[at:end]))
            if text[end : end + 1] != "-" or not _HYPHEN_AND_LETTER.match(text, end):
                return parts, end
            at = end + 1

    def compound(self, parts: list[str]) -> str:
        """Hyphenated words are separate words, which may also be closed up."""
        apart = " ".join(map(self.plain, parts))
        return either(apart, self.plain("".join(parts))) if "compounds" in self.steps else apart

    def is_cut_off(self, word: str, text: str, end: int) -> bool:
        """Whether the word that ends at `end` is a fragment to forgive."""
        return "fragments" in self.steps and bool(_CUT_OFF.match(text, end)) and self.is_fragment(word, text, end)

    def is_fragment(self, word: str, text: str, end: int) -> bool:
        """Whether a word that ends in a hyphen at `end` was cut off, unlike the first in "pre- and post-war"."""
        following = text[end + 1 :].split()
        return not (len(following) > 1 and len(following[0]) <= 4 and "-" in following[1].strip("-"))

    def digits(self, text: str, at: int) -> Found:
        """Where no reading is known, a number is one word, with its separators."""
        found = _NUMBER.match(text, at)
        assert found is not None
        return found[0], found.end()

    def mark(self, text: str, at: int) -> Found:
        """Punctuation is dropped. A minus, a currency or another meaningful sign is a word."""
        mark = text[at]
        if _SIGN.match(text, at):
            return "-", at + 1
        category = unicodedata.category(mark)
        meaningful = mark in _MEANINGFUL_MARKS or category in ("Sc", "No", "Nl") or (category == "Sm" and mark != "|")
        return literal(mark) if meaningful else "", at + 1

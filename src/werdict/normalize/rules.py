# cython: annotation_typing=True
"""What a profile tells the lexicon, and the rules that need no context."""

import unicodedata

import regex

from werdict.normalize.patterns import literal

Entry = tuple[str, int, int, int]
"""A written word's pattern, then three sets of bits: its kinds, and the kinds of word before it and
after it that may change its reading. Only beside such a word is `phrase` asked."""

Found = tuple[str, int]
"""A pattern, and how far it reaches."""

ANYTHING = 1
"""The kind of every word, and of both ends of the text."""

LETTERS_AND_DIGITS = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:'[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*")


class Rules:
    """Reads written words, the runs between whitespace, as patterns. This base class is `raw`."""

    echo = 0
    """`phrase` is also asked wherever a word's `key` comes again within so many words."""

    def word(self, written: str) -> Entry:
        """The reading of a word on its own. Called once for each distinct word."""
        return literal(written), 0, 0, 0

    def phrase(self, words: list[str], at: int) -> Found | None:
        """The reading of `words[at]` in its context, and the number of words that it covers."""
        return None

    def key(self, written: str) -> str:
        """What makes two written words the same, for matching a user's word lists."""
        return written

    def may_stutter(self, key: str) -> bool:
        """Whether saying this word twice may be a stumble. It never is for a number."""
        return key.replace("'", "").isalpha()

    def data(self) -> object:
        """The word lists and tables that the rules rest on, for the signature."""
        return None

    def read(self, text: str) -> str:
        """The pattern of a short text."""
        words, at, patterns = text.split(), 0, []
        while at < len(words):
            pattern, covered = self.phrase(words, at) or (self.word(words[at])[0], 1)
            patterns.append(pattern)
            at += covered
        return " ".join(filter(None, patterns))


class Caseless(Rules):
    """The first step from `raw` towards `basic`."""

    def word(self, written: str) -> Entry:
        return literal(self.key(written)), 0, 0, 0

    def key(self, written: str) -> str:
        return unicodedata.normalize("NFC", unicodedata.normalize("NFC", written).casefold())


class Basic(Caseless):
    def word(self, written: str) -> Entry:
        return self.key(written), 0, 0, 0

    def key(self, written: str) -> str:
        folded = written.lower() if written.isascii() else super().key(written).replace("’", "'")
        return folded if folded.isalnum() else " ".join(LETTERS_AND_DIGITS.findall(folded))

# cython: annotation_typing=False
"""jiwer's transforms, with its names, attributes and edge cases.

Compiled, since each runs once a clip. Cython ignores the annotations here, or it would refuse NumPy's strings.
"""

import re
import string
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any, TypeAlias

import cython

from werdict.errors import InputError
from werdict.jiwer.scanning import has_double_whitespace, has_odd_whitespace, is_punctuation, without_punctuation

__all__ = [
    "AbstractTransform",
    "Compose",
    "ExpandCommonEnglishContractions",
    "ReduceToListOfListOfChars",
    "ReduceToListOfListOfWords",
    "ReduceToSingleSentence",
    "RemoveEmptyStrings",
    "RemoveKaldiNonWords",
    "RemoveMultipleSpaces",
    "RemovePunctuation",
    "RemoveSpecificWords",
    "RemoveWhiteSpace",
    "Strip",
    "SubstituteRegexes",
    "SubstituteWords",
    "ToLowerCase",
    "ToUpperCase",
]

Transform: TypeAlias = Callable[[Any], Any]

_WHITESPACE = list(string.whitespace)
_SPACES = re.compile(r"\s{2,}")
_NON_WORD = re.compile(r"[<\[][^>\]]*[>\]]")
# In order: the whole words must go before the endings that they contain.
_CONTRACTIONS = {
    "won't": "will not",
    "can't": "can not",
    "let's": "let us",
    "n't": " not",
    "'re": " are",
    "'s": " is",
    "'d": " would",
    "'ll": " will",
    "'t": " not",
    "'ve": " have",
    "'m": " am",
}


class AbstractTransform:
    """Subclass this and override `process_string`, and `process_list` if clips are not taken one by one."""

    def __call__(self, sentences: str | list[str]) -> Any:
        if isinstance(sentences, str):
            return self.process_string(sentences)
        if isinstance(sentences, list):
            return self.process_list(sentences)
        raise InputError(f"input {sentences!r:.60} was expected to be a string or list of strings")

    def process_string(self, s: str) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define process_string")

    def process_list(self, inp: list[str]) -> Any:
        process = self.process_string
        return [process(text) for text in inp]


class Compose:
    """Applies callables in order. `name` and `version` go into the signature when the chain is a profile."""

    name: str = "jiwer"
    version: int | str = 0

    def __init__(
        self, transforms: list[Transform], *, name: str | None = None, version: int | str | None = None
    ) -> None:
        self.transforms = transforms
        if name is not None:
            self.name = name
        if version is not None:
            self.version = version

    def __call__(self, text: Any) -> Any:
        for transform in self.transforms:
            text = transform(text)
        return text


class ToLowerCase(AbstractTransform):
    """Python's `lower`, which is not case folding."""

    def process_string(self, s: str) -> str:
        return s.lower()


class ToUpperCase(AbstractTransform):
    """Python's `upper`."""

    def process_string(self, s: str) -> str:
        return s.upper()


class Strip(AbstractTransform):
    """Trims whitespace from both ends."""

    def process_string(self, s: str) -> str:
        return s.strip()


class RemoveMultipleSpaces(AbstractTransform):
    """Two or more whitespace characters become one space. A lone tab or newline stays."""

    def process_string(self, s: str) -> str:
        return _SPACES.sub(" ", s) if has_double_whitespace(s) else s


class RemoveEmptyStrings(AbstractTransform):
    """Drops a list's blank clips, and trims a string."""

    def process_string(self, s: str) -> str:
        return s.strip()

    def process_list(self, inp: list[str]) -> list[str]:
        return [text for text in inp if self.process_string(text) != ""]


class BaseRemoveTransform(AbstractTransform):
    """Replaces each of some substrings in turn."""

    def __init__(self, tokens_to_remove: Iterable[str], replace_token: str = "") -> None:
        self.tokens_to_remove = tokens_to_remove
        self.replace_token = replace_token

    def process_string(self, s: str) -> str:
        for token in self.tokens_to_remove:
            s = s.replace(token, self.replace_token)
        return s


class RemoveWhiteSpace(BaseRemoveTransform):
    """Deletes the six ASCII whitespace characters, or turns each into a space."""

    def __init__(self, replace_by_space: bool = False) -> None:
        super().__init__(_WHITESPACE.copy(), " " if replace_by_space else "")

    def process_string(self, s: str) -> str:
        to_spaces = self.replace_token == " " and self.tokens_to_remove == _WHITESPACE
        if to_spaces and isinstance(s, str) and not has_odd_whitespace(s):
            return s
        return super().process_string(s)


class RemovePunctuation(BaseRemoveTransform):
    """Deletes the characters of Unicode category P, leaving no space."""

    def __init__(self) -> None:
        self.replace_token = ""

    @cached_property
    def tokens_to_remove(self) -> Iterable[str]:  # type: ignore[override]
        return set(_all_punctuation())

    def process_string(self, s: str) -> str:
        # Scripts edit the set to keep apostrophes, so one pass will do only while nobody has asked for it.
        edited = "tokens_to_remove" in self.__dict__ or type(self).tokens_to_remove is not _UNEDITED
        if edited or self.replace_token or not isinstance(s, str):
            return super().process_string(s)
        return without_punctuation(s)


_UNEDITED = RemovePunctuation.tokens_to_remove


class RemoveKaldiNonWords(AbstractTransform):
    """Deletes from any `<` or `[` to the next `>` or `]`."""

    def process_string(self, s: str) -> str:
        return _NON_WORD.sub("", s) if _may_hold("<", s) or "[" in s else s


class ExpandCommonEnglishContractions(AbstractTransform):
    """Expands lower-case endings wherever they stand, so that a possessive becomes "is" too."""

    def process_string(self, s: str) -> str:
        if not _may_hold("'", s):
            return s
        # No contraction holds a space, so only the words with an apostrophe need the eleven passes.
        parts: list[str] = []
        done = 0
        while (at := str.find(s, "'", done)) >= 0:
            start, end = s.rfind(" ", 0, at) + 1, s.find(" ", at)
            end = len(s) if end < 0 else end
            parts += s[done:start], _expanded(s[start:end])
            done = end
        return "".join(parts) + s[done:]


class SubstituteRegexes(AbstractTransform):
    """Replaces each regular expression in turn."""

    def __init__(self, substitutions: Mapping[str, str]) -> None:
        self.substitutions = substitutions

    def process_string(self, s: str) -> str:
        for pattern, replacement in self.substitutions.items():
            s = _compiled(pattern).sub(replacement, s)
        return s


class SubstituteWords(AbstractTransform):
    """Replaces each word or phrase in turn, between word boundaries. A replacement is a regex template."""

    def __init__(self, substitutions: Mapping[str, str]) -> None:
        self.substitutions = substitutions

    def process_string(self, s: str) -> str:
        for word, replacement in self.substitutions.items():
            if _may_hold(word, s):
                s = _whole_word(word).sub(replacement, s)
        return s


class RemoveSpecificWords(SubstituteWords):
    """Replaces each word or phrase with a space."""

    def __init__(self, words_to_remove: list[str]) -> None:
        super().__init__(dict.fromkeys(words_to_remove, " "))


class ReduceToSingleSentence(AbstractTransform):
    """Joins a list's clips into one."""

    def __init__(self, word_delimiter: str = " ") -> None:
        self.word_delimiter = word_delimiter

    def process_string(self, s: str) -> str:
        return s

    def process_list(self, inp: list[str]) -> list[str]:
        filled = [text for text in inp if len(text)]
        return [self.word_delimiter.join(filled)] if filled else []


class _Reduce(AbstractTransform):
    def process_list(self, inp: list[str]) -> list[list[str]]:
        return [self.process_string(text)[0] for text in inp] or [[]]


class ReduceToListOfListOfWords(_Reduce):
    """Splits on exactly `word_delimiter`, or on any whitespace if that is `None`."""

    def __init__(self, word_delimiter: str | None = " ") -> None:
        self.word_delimiter = word_delimiter

    def process_string(self, s: str) -> list[list[str]]:
        return [list(filter(None, s.split(self.word_delimiter)))]


class ReduceToListOfListOfChars(_Reduce):
    """One token for each code point, spaces included."""

    def process_string(self, s: str) -> list[list[str]]:
        return [list(s)]


@cython.cfunc
def _may_hold(part: str, text: object) -> bool:
    """What is not a string goes on to the slow way, which raises for it."""
    return not isinstance(text, str) or part in text


@lru_cache(maxsize=1024)
def _expanded(word: str) -> str:
    for short, long in _CONTRACTIONS.items():
        word = word.replace(short, long)
    return word


@cache
def _all_punctuation() -> frozenset[str]:
    return frozenset(filter(is_punctuation, map(chr, range(sys.maxunicode + 1))))


# Spelling lists outgrow the cache that `re` keeps.
_compiled = lru_cache(maxsize=8192)(re.compile)


@lru_cache(maxsize=8192)
def _whole_word(word: str) -> re.Pattern[str]:
    """The first boundary is checked last, since `re` finds a pattern that starts with a literal much sooner."""
    literal = re.escape(word)
    return re.compile(rf"{literal}(?<=\b{literal})\b")

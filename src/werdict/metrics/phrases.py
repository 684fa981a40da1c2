"""Looks up phrases in a list of tokens."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import cython

Phrase = tuple[str, ...]
Meaning = TypeVar("Meaning")


class Phrases(Generic[Meaning]):
    """Finds the longest of some phrases."""

    def __init__(self, meanings: Mapping[Phrase, Meaning]) -> None:
        self.meanings = meanings
        self.longest: dict[str, int] = {}
        for phrase in filter(None, meanings):
            self.longest[phrase[0]] = max(len(phrase), self.longest.get(phrase[0], 0))

    def length(self, tokens: list[Any], at: cython.Py_ssize_t) -> int:
        """Of the phrase at `at`, or 0."""
        longest: dict[Any, int] = self.longest
        most: cython.Py_ssize_t = longest.get(tokens[at], 0)
        for size in range(min(most, len(tokens) - at), 0, -1):
            if tuple(tokens[at : at + size]) in self.meanings:
                return size
        return 0

"""A user's word lists, and forgiven repetitions, laid over other rules."""

from werdict.errors import InputError
from werdict.normalize.patterns import either, optional
from werdict.normalize.rules import ANYTHING, Entry, Found, Rules

LONGEST_REPETITION = 3


class Custom(Rules):
    def __init__(
        self,
        inner: Rules,
        equivalents: tuple[tuple[str, ...], ...],
        fillers: tuple[str, ...],
        *,
        repetitions: bool,
    ) -> None:
        self.inner, self.repetitions = inner, repetitions
        others: dict[str, list[str]] = {}
        for group in equivalents:
            for phrase in group:
                others.setdefault(self._key(phrase), []).extend(inner.read(other) for other in group)
        self.others = {key: tuple(patterns) for key, patterns in others.items()}
        self.fillers = frozenset(map(self._key, fillers))
        keys = [key.split() for key in (*self.others, *self.fillers)]
        self.first_words = frozenset(key[0] for key in keys)
        self.longest = max(map(len, keys), default=0)

    def word(self, written: str) -> Entry:
        pattern, kinds, before, after = self.inner.word(written)
        if self.repetitions or self.inner.key(written).partition(" ")[0] in self.first_words:
            after = ANYTHING
        return pattern, kinds, before, after

    def phrase(self, words: list[str], at: int) -> Found | None:
        keys = [self.inner.key(word) for word in words[at : at + max(self.longest, 2 * LONGEST_REPETITION)]]
        for size in range(min(self.longest, len(keys)), 0, -1):
            key = " ".join(keys[:size])
            if key in self.fillers:
                return "", size
            if key in self.others:
                return either(self.inner.read(" ".join(words[at : at + size])), *self.others[key]), size
        if self.repetitions:
            for size in range(1, LONGEST_REPETITION + 1):
                if keys[:size] == keys[size : 2 * size] and all(map(self.inner.may_stutter, keys[:size])):
                    return optional(self.inner.read(" ".join(words[at : at + size]))), size
        return self.inner.phrase(words, at)

    def data(self) -> object:
        return self.inner.data()

    def _key(self, phrase: str) -> str:
        key = " ".join(filter(None, map(self.inner.key, phrase.split())))
        if not key:
            raise InputError(f"the profile lists {phrase!r}, which holds no word")
        return key

"""A user's word lists, and forgiven repetitions, laid over other rules."""

from collections.abc import Iterator

import regex

from werdict.errors import InputError
from werdict.normalize import tags
from werdict.normalize.alternatives import read_alternatives
from werdict.normalize.folds import clean
from werdict.normalize.patterns import either, optional
from werdict.normalize.rules import ANYTHING, Entry, Found, Rules
from werdict.normalize.scripts import SPACED_LETTER, UNSPACED, has_unspaced
from werdict.normalize.standard import AHEAD, BEHIND, Standard

LONGEST_REPETITION = 3

# Punctuation between two characters is a unit too, so that no listed word is found across it.
_UNIT = regex.compile(
    rf"{UNSPACED}\p{{M}}*|(?:{SPACED_LETTER}|\d|(?<=\d)[.,:](?=\d)|\b'(?={SPACED_LETTER}))+[+#%]*"
    rf"|(?<={UNSPACED}\p{{M}}* ?)\p{{P}}+(?= ?{UNSPACED})",
    regex.VERSION1,
)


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
        self.echo = LONGEST_REPETITION if repetitions else 0
        others: dict[str, list[str]] = {}
        for group in equivalents:
            for phrase in group:
                others.setdefault(self._key(phrase), []).extend(inner.read(other) for other in group)
        self.others = {key: tuple(patterns) for key, patterns in others.items()}
        self.fillers = frozenset(map(self._key, fillers))
        keys = [key.split() for key in (*self.others, *self.fillers)]
        self.first_words = frozenset(key[0] for key in keys)
        self.longest = max(map(len, keys), default=0)
        # Under other rules a run of characters is one word, and has no words inside it.
        phrases = [*(phrase for group in equivalents for phrase in group), *fillers]
        by_character = phrases if isinstance(inner, Standard) else []
        self.by_units = {units: self._key(phrase) for phrase in by_character if (units := self._units(phrase))}
        self.first_units = frozenset(units[0] for units in self.by_units)
        self.most_units = max(map(len, self.by_units), default=0)

    def word(self, written: str) -> Entry:
        pattern, kinds, before, after = self.inner.word(written)
        holds_one = has_unspaced(written) and not self.first_units.isdisjoint(self._units(written))
        if holds_one or self.inner.key(written).partition(" ")[0] in self.first_words:
            after = ANYTHING
        return pattern, kinds, before, after

    def phrase(self, words: list[str], at: int) -> Found | None:
        if found := self._unspaced(words, at):
            return found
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

    def key(self, written: str) -> str:
        return self.inner.key(written)

    def data(self) -> object:
        return self.inner.data()

    def _unspaced(self, words: list[str], at: int) -> Found | None:
        """Read a written word with listed phrases inside it, where no spaces show their edges."""
        inner, ahead = self.inner, " ".join(words[at : at + AHEAD + self.most_units])
        if not (self.by_units and isinstance(inner, Standard) and has_unspaced(ahead)):
            return None
        if "{" in words[at]:
            return read_alternatives(words, at, self.read) if has_unspaced(words[at]) else None
        behind = clean(" ".join(words[max(at - BEHIND, 0) : at])) + " " if at else ""
        text, end = behind + clean(ahead), len(behind)
        patterns: list[str] = []
        for start, stop, key in self._listed(text, end):
            before, reached = inner.scan(text[:start].rstrip(" "), end)
            if reached < start:
                break
            own = inner.read(text[start:stop])
            # The filler may be part of a longer word, so it still matches its own characters.
            patterns += [before, optional(own) if key in self.fillers else either(own, *self.others[key])]
            end = stop
        else:
            before, reached = inner.scan(text, end)
        covered = text.count(" ", len(behind), reached) + 1
        if not (patterns and has_unspaced("".join(words[at : at + covered]))):
            return None
        return " ".join(filter(None, [*patterns, before])), covered

    def _listed(self, text: str, at: int) -> Iterator[tuple[int, int, str]]:
        """The start, end and key of each listed phrase outside a tag, the longest first where two overlap."""
        found = list(_UNIT.finditer(text, at))
        units = tuple(self.inner.key(unit[0]) for unit in found)
        for index, unit in enumerate(found):
            if units[index] not in self.first_units:
                continue
            while at < unit.start():
                tag = tags.read_tag(text, at) if text[at] in tags.OPENERS else None
                at = tag[1] if tag else at + 1
            for size in range(min(self.most_units, len(units) - index), 0, -1) if at == unit.start() else ():
                if key := self.by_units.get(units[index : index + size]):
                    at = found[index + size - 1].end()
                    yield unit.start(), at, key
                    break

    def _units(self, text: str) -> tuple[str, ...]:
        """The keys of each character in scripts without spaces, and of each word in the others."""
        return tuple(map(self.inner.key, _UNIT.findall(clean(text))))

    def _key(self, phrase: str) -> str:
        key = " ".join(filter(None, map(self.inner.key, phrase.split())))
        if not key:
            raise InputError(f"the profile lists {phrase!r}, which holds no word")
        return key

"""A track's tokens, with what their writing shows: punctuation, digits and capitals."""

import re
from collections.abc import Iterator, Set
from itertools import compress, count

from werdict.alignment.tracks import Track

_DIGIT = re.compile(r"[\d½⅓⅔¼¾]")
_PAUSE = frozenset(",;:.?!…—–)")
# A dot after one of these is no pause.
_SHORT = re.compile(r"\W*(?:[A-Z]|[DMS]r|Mr?s|St|Prof|Mt|Ft|Gen|Sen|Rep|Gov|Rev|vs|[Nn]o|approx|(?:\w\.)+\w)\.")


class Speech:
    """Indices are of tokens. The empty token that follows each clip also stands before the first."""

    def __init__(self, track: Track) -> None:
        self.track, self.tokens = track, track.tokens
        self._written, self._first, self._end = track.written, track.first_word, track.end_word

    def find(self, words: Set[str]) -> Iterator[int]:
        return compress(count(), map(words.__contains__, self.tokens))

    def written(self, at: int) -> str:
        """The word or words that a token comes from."""
        first, end = self._first[at], self._end[at]
        return self._written[first] if end == first + 1 else " ".join(self._written[first:end])

    def in_digits(self, at: int) -> bool:
        return _DIGIT.search(self.written(at)) is not None

    def form(self, at: int) -> range:
        """All the tokens of the same written word."""
        start, stop, first = at, at + 1, self._first[at]
        while start and self._first[start - 1] == first:
            start -= 1
        while stop < len(self.tokens) and self._first[stop] == first:
            stop += 1
        return range(start, stop)

    def joined(self, at: int) -> bool:
        """Whether the token before runs on into this one. A comma around a filler is no pause."""
        if not at or not self.tokens[at - 1] or not self.tokens[at]:
            return False
        end, first = self._end[at - 1], self._first[at]
        if end > first:
            return True
        before = self._written[end - 1].rstrip("\"'”’")
        mark = before[-1:]
        return mark not in _PAUSE or (mark == "," and end < first) or (mark == "." and bool(_SHORT.fullmatch(before)))

    def at(self, at: int) -> str:
        """The token, if the one before runs on into it."""
        return self.tokens[at] if at < len(self.tokens) and self.joined(at) else ""

    def before(self, at: int) -> str:
        """The token before, if it runs on into this one."""
        return self.tokens[at - 1] if self.joined(at) else ""

    def begins_sentence(self, at: int) -> bool:
        """Whether the written word would have a capital anyway."""
        word = self._first[at]
        if word in self.track.line_starts or self._written[word][0] in "\"“'‘([-":
            return True
        before = self._written[word - 1].rstrip("\"'”’)")
        return before[-1:] in ".?!:…—–->]" and not (_SHORT.fullmatch(before) and before.istitle() and before != "No.")

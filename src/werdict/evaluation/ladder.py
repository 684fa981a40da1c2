"""The steps from `raw` to a profile, and which of them forgives a pair."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from werdict.evaluation.scorer import Scorer
from werdict.normalize.profiles import BUILT_IN, EXTRA_STEPS, STEPS, Rulebook

_CONTEXT = 40  # Characters.

Pair = tuple[str, str]
"""Two ways of writing the same speech. One is empty where the other was dropped."""


def ladder(book: Rulebook, languages: Iterable[str] = ()) -> dict[str, Rulebook]:
    """The rules after each step, ending with `book`."""
    books = {"raw": BUILT_IN["raw"]}
    if book.base != "raw":
        books |= {"case": replace(BUILT_IN["raw"], base="caseless"), "punctuation": BUILT_IN["basic"]}
    if book.base == "standard" and set(languages) - {"en"}:
        # Other scripts have marks, letter shapes and word breaks that no later step accounts for.
        books["characters"] = Rulebook(book.name, book.version, book.base)
    steps = [step for step in STEPS + EXTRA_STEPS if step in book.steps]
    for count, step in enumerate(steps, 1):
        books[step] = Rulebook(book.name, book.version, book.base, frozenset(steps[:count]))
    if replace([*books.values()][-1], name=book.name, version=book.version) != book:
        books[book.label] = book
    return books


class Forgiver:
    """A pair belongs to the first step from which it has no error, in the first place where it was seen."""

    def __init__(self, books: Mapping[str, Rulebook]) -> None:
        self._books = list(books.values())
        self._plain = [books[name].rules("und") for name in ("case", "punctuation") if name in books]
        self._steps: dict[tuple[str, Pair], int] = {}
        self._waiting: dict[tuple[str, Pair], tuple[int, int, str, str]] = {}

    def note(
        self, lang: str, position: int, said: str, heard: str, forgiven: Iterable[tuple[int, int, int, int]]
    ) -> list[tuple[int, int, Pair]]:
        """Take one clip's forgiven differences, and give each one's pair with its offsets in the reference."""
        found = [(start, end, (flat(said[start:end]), flat(heard[first:stop]))) for start, end, first, stop in forgiven]
        for start, end, pair in found:
            self._note(lang, pair, position, said, start, end)
        return found

    def _note(self, lang: str, pair: Pair, position: int, text: str, start: int, end: int) -> None:
        key = lang, pair
        if key in self._steps or self._waiting.get(key, (position + 1,))[:2] < (position, start):
            return
        for step, rules in enumerate(self._plain, 1):
            if rules.key(pair[0]) == rules.key(pair[1]):
                self._steps[key] = step
                return
        self._waiting[key] = position, start, text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]

    def steps(self) -> Mapping[tuple[str, Pair], int]:
        """For each pair noted so far, in its language, the position of its step."""
        for lang in {lang for lang, _ in self._waiting}:
            keys = [key for key in self._waiting if key[0] == lang]
            self._steps |= dict.fromkeys(keys, 0)
            # From the last step down, since a pair that an early step forgives by accident may fail a later one.
            for step in range(len(self._books) - 1, 0, -1):
                errors = Scorer(self._books[step - 1], lang).errors(
                    self._in_context(keys, 0), self._in_context(keys, 1)
                )
                self._steps |= {key: step for key, wrong in zip(keys, errors, strict=True) if wrong}
                keys = [key for key, wrong in zip(keys, errors, strict=True) if not wrong]
        self._waiting.clear()
        return self._steps

    def _in_context(self, keys: Sequence[tuple[str, Pair]], side: int) -> tuple[str, ...]:
        """Between the reference's words, which a rule may have looked at."""
        return tuple(f"{self._waiting[key][2]} {key[1][side]} {self._waiting[key][3]}" for key in keys)


def flat(text: str) -> str:
    return " ".join(text.split())

"""Turns text in sclite's syntax into the aligner's terms."""

import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import TypeVar

import cython

from werdict.alignment.weighted import NOTHING, Term
from werdict.kernel.graph import Flag  # type: ignore[attr-defined]
from werdict.sclite.choices import Piece, Split, Terms, arrange
from werdict.sclite.letters import CHARACTERS, Case
from werdict.sclite.options import Options

_TAGS = re.compile(r"(?<!\\);.*")
_WITHIN = re.compile("[{/}]|[^{/}]+")

_Value = TypeVar("_Value")


class _Memo(dict[str, _Value]):
    """Unlike `functools.cache`, a hit costs one plain lookup."""

    def __init__(self, make: Callable[[str], _Value]) -> None:
        self._make = make

    def __missing__(self, key: str) -> _Value:
        value = self[key] = self._make(key)
        return value


class Lexicon:
    """Reads each distinct written word once."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self.case = Case(options.alphabet, sensitive=options.case_sensitive)
        wide = CHARACTERS[options.encoding or "ascii"]
        self._pieces = re.compile(f"{wide}|[\0-\x7f]+" if options.keep_ascii else f"{wide}|.")
        if options.keep_ascii and wide == CHARACTERS["ascii"]:
            self._pieces = re.compile(".+")
        self._numbers: dict[str, int] = {}
        self._whole = _Memo(lambda written: self._term(self._spelling(written)))
        self.word = _Memo(self._terms).__getitem__

    def text(self, text: str) -> list[Term]:
        if "{" in text:
            return arrange(self._with_choices(text))
        if self._options.characters:
            return list(chain.from_iterable(map(self.word, text.split())))
        whole = self._whole
        known = cython.cast(dict, whole)
        return [known.get(written) or whole[written] for written in text.split()]

    def completes(self, fragment: Term, other: Term) -> bool:
        """Whether a word cut short, at its start or else at its end, matches another."""
        stem, word = self._bare(fragment.text), self._bare(other.text)
        if not stem.startswith("-"):
            return word.startswith(stem[:-1])
        # sclite does not complete an optional ending, such as `(-ing)`, with a whole word.
        return word.endswith(stem[1:]) and (stem == fragment.text or word.startswith("-"))

    def _with_choices(self, text: str) -> Iterator[Piece]:
        """Outside a choice, a slash, a closing brace or a brace within a word is text."""
        depth = 0
        for written in text.split():
            at = 0
            while at < len(written) and (depth or written[at] == "{"):
                piece = _WITHIN.match(written, at)[0]  # type: ignore[index]
                depth += (piece == "{") - (piece == "}")
                at += len(piece)
                yield piece if piece in "{/}" else self.word(piece)
            if at < len(written):
                yield self.word(written[at:])

    def _spelling(self, written: str) -> str:
        if ";" in written:
            written = _TAGS.sub("", written)
        written = written.replace("\\", "")
        return self.case.lower(written.removesuffix("*") or written)

    def _bare(self, text: str) -> str:
        return text[1:-1] if self._options.optional and text.startswith("(") and text.endswith(")") else text

    def _terms(self, written: str) -> Terms:
        if not self._options.characters:
            return (self._whole[written],)
        text = self._spelling(written)
        bare = self._bare(text)
        pieces = self._pieces.findall(bare.replace("-", "") if self._options.drop_hyphens else bare)
        if pieces == [bare] or not text:
            return (self._whole[written],)
        return Split([self._term(piece if bare == text else f"({piece})") for piece in pieces] or [NOTHING])

    def _term(self, text: str) -> Term:
        if text == "@":
            return NOTHING
        bare = self._bare(text)
        flags = 0 if bare == text else Flag.OPTIONAL
        if self._options.fragments and len(bare) > 1 and "-" in (bare[0], bare[-1]):
            flags |= Flag.PARTIAL
        return Term(self._numbers.setdefault(bare, len(self._numbers)), flags, text)

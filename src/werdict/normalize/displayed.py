"""Splits text as a reader sees it. A mark is a token, except within a word or a number."""

import unicodedata

import regex

from werdict.normalize.patterns import literal
from werdict.normalize.rules import Entry, Rules
from werdict.normalize.scripts import UNSPACED

MARKS = frozenset([*".,?!:;。，、？！：；،؛؟।¿¡", "..."])
"""The punctuation that is scored on its own."""

_LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}\p{{Sc}}%]--{UNSPACED}]"
_TOKEN = regex.compile(
    rf"(?:(?<!{_LETTER})[-+.](?=\d))?{_LETTER}+(?:(?:[-'&/.@_]|(?<=\d)[,:](?=\d)){_LETTER}+)*|\.{{3}}|\S\p{{M}}*",
    regex.VERSION1,
)
_SAME = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "…": "..."})


class Displayed(Rules):
    def word(self, written: str) -> Entry:
        if written.isascii():
            if written.isalpha():
                return written, 0, 0, 0
            if written[:-1].isalpha() and written[-1] in MARKS:
                return f"{written[:-1]} {written[-1]}", 0, 0, 0
        tokens = _TOKEN.findall(unicodedata.normalize("NFC", written).translate(_SAME))
        return " ".join(map(literal, tokens)), 0, 0, 0

"""Text as sclite sees it: bytes, of which only ASCII and one chosen alphabet have case.

Within this package a string holds one character for each byte, and those past ASCII are lone
surrogates. So `len`, `split`, `lower` and sorting all act as they do in sclite.
"""

import os
import re

_HIGH = "[\udc80-\udcff]"
_RUSSIAN = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"

CHARACTERS = {"utf-8": f"{_HIGH}[\udc80-\udcbf]*", "gb": f"{_HIGH}.?", "euc": f"{_HIGH}.?", "ascii": _HIGH}
"""For each encoding, the pattern of a character past ASCII."""

ALPHABETS = {
    "generic": "",
    "babel_guarani": "ÁÃÉÍÑÓÕÚÝĨŨẼỸ",
    "babel_kazakh": _RUSSIAN + "ІҒҚҢҮҰҺӘӨ",
    "babel_kurmanji": "ÇÊÎÛŞ",
    "babel_mongolian": _RUSSIAN + "ҮӨ",
    "babel_turkish": "ÇÖÜĞŞIİ",
    "babel_vietnamese": "ÀÁÂÃÈÉÊÌÍÒÓÔÕÙÚÝĂĐĨŨƠƯ" + "".join(map(chr, range(ord("Ạ"), ord("Ỹ") + 1, 2))),
}
"""The capitals that each localization folds, besides A to Z."""

_DOTTED = {"I": "ı", "İ": "i"}


def from_bytes(data: bytes) -> str:
    return data.decode("ascii", "surrogateescape")


def from_argument(text: str) -> str:
    return from_bytes(os.fsencode(text))


def to_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def legible(message: str) -> str:
    """A message with the bytes in it, quoted or not, read as UTF-8."""
    message = re.sub(r"\\u(dc[89a-f][0-9a-f])", lambda escape: chr(int(escape[1], 16)), message)
    return to_bytes(message).decode("utf-8", "backslashreplace")


class Case:
    """Changes case, or under `-s` leaves it alone."""

    def __init__(self, alphabet: str, *, sensitive: bool) -> None:
        pairs = [(capital, _DOTTED.get(capital, capital.lower())) for capital in ALPHABETS[alphabet]]
        self._small = {from_bytes(capital.encode()): from_bytes(small.encode()) for capital, small in pairs}
        self._capital = {small: capital for capital, small in self._small.items()}
        self._letter = re.compile("|".join([*self._small, *self._capital]))
        self._sensitive = sensitive

    def lower(self, text: str) -> str:
        return text if self._sensitive else self._change(text, self._small).lower()

    def upper(self, text: str) -> str:
        return text if self._sensitive else self._change(text, self._capital).upper()

    def name(self, text: str) -> str:
        """The form in which IDs, speakers, files and channels are compared."""
        return text if self._sensitive else text.lower()

    def _change(self, text: str, letters: dict[str, str]) -> str:
        return self._letter.sub(lambda found: letters.get(found[0], found[0]), text) if letters else text

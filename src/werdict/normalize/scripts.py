"""Facts about writing systems."""

import regex

UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}\p{Yi}ー〆]"
"""A `regex` class for the scripts that are written without spaces between words."""

SPACED_LETTER = rf"[\p{{L}}\p{{M}}--{UNSPACED}]"
"""A `regex` class, version 1, for what continues a word in the other scripts."""


def has_unspaced(text: str) -> bool:
    return not text.isascii() and regex.search(UNSPACED, text) is not None


def close_up(text: str) -> str:
    """Remove the spaces that were put between the characters of a script written without them."""
    return text if text.isascii() else regex.sub(rf"(?<={UNSPACED}\p{{M}}*) (?={UNSPACED})", "", text)

"""Facts about writing systems."""

UNSPACED = (
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}\p{Yi}ー〆]"
)
"""A `regex` class for the scripts that are written without spaces between words."""

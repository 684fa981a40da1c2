"""Lists of words, written as running text."""


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())

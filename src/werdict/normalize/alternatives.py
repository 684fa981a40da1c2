"""Alternatives that the writer of a transcript offers: `{ Jon / John }`, and `{ well / @ }`."""

import re
from collections.abc import Callable
from itertools import pairwise

from werdict.normalize.patterns import either
from werdict.normalize.rules import Found

MOST_WORDS = 100
MOST_DEPTH = 8

_BRACE = re.compile("[{}]")


def read_alternatives(words: list[str], at: int, read: Callable[[str], str]) -> Found | None:
    """The choice that opens in `words[at]`, if its brace closes and holds a slash. `read` makes patterns."""
    text = " ".join(words[at : at + MOST_WORDS])
    opening, depth = text.find("{"), 0
    if any(mark.isalnum() for mark in text[:opening]):
        return None
    for brace in _BRACE.finditer(text, opening):
        depth += 1 if brace[0] == "{" else -1
        if depth > MOST_DEPTH:
            return None
        if depth == 0:
            break
    else:
        return None
    options = _split(text[opening + 1 : brace.start()])
    if len(options) < 2:
        return None
    patterns = ["" if option.strip() == "@" else read(option) for option in options]
    choice = either("", *patterns) if "" in patterns else either(*patterns)
    rest = text[brace.end() :].partition(" ")[0]
    return f"{choice} {read(rest)}", text.count(" ", 0, brace.end()) + 1


def _split(body: str) -> list[str]:
    """Split on the outer slashes. Where some have spaces round them, one that has not (`1/2`) is text."""
    depth, slashes = 0, []
    for at, mark in enumerate(body):
        depth += (mark == "{") - (mark == "}")
        if mark == "/" and not depth:
            slashes.append(at)
    spaced = [at for at in slashes if " " in body[max(at - 1, 0) : at + 2]]
    cuts = [-1, *(spaced or slashes), len(body)]
    return [body[start + 1 : stop] for start, stop in pairwise(cuts)]

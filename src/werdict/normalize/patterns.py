# cython: annotation_typing=True
"""Patterns: the readings of a stretch of text, as the rules write them down.

    twenty five             words, in order
    (is|has)                a choice; the first option is the default reading
    (|and)                  an optional word; only the default may be empty
    <25>(twenty five|...)   a symbol: something written in digits or signs, with its value
    *                       any one word

An option shorter than its default counts only when it matches whole. Two symbols match by value, or
word by word in their default readings, never through another reading.
"""

import re

_VALUE = re.compile(r"<[^>]*>")
_INNERMOST = re.compile(r"\(([^()]*)\)")
_ESCAPES = str.maketrans({mark: "\\" + mark for mark in "\\(|)<*"})


def literal(word: str) -> str:
    """A word that may hold any character but whitespace."""
    return word if word.isalnum() else word.translate(_ESCAPES)


def either(default: str, *others: str) -> str:
    """A choice of readings. Empty and repeated ones after the default are passed over."""
    options = _options(default, others)
    return f"({options})" if len(options) > len(default) else default


def optional(*readings: str) -> str:
    """Nothing by default, or one of `readings`."""
    return either("", *readings)


def symbol(value: str, default: str, *others: str) -> str:
    """The readings of something written in digits or signs. `value` may not hold `>`."""
    return f"<{value}>({_options(default, others)})"


def readings(pattern: str) -> list[tuple[str, ...]]:
    """Every reading of a small pattern with no escapes, the default first."""
    pattern = _VALUE.sub("", pattern)
    found = _INNERMOST.search(pattern)
    if found is None:
        return [tuple(pattern.split())]
    ways = (f"{pattern[: found.start()]} {option} {pattern[found.end() :]}" for option in found[1].split("|"))
    return list(dict.fromkeys(reading for way in ways for reading in readings(way)))


def _options(default: str, others: tuple[str, ...]) -> str:
    options = [default]
    for other in others:
        if other and other not in options:
            options.append(other)
    return "|".join(options)

"""Within a run of errors, pairs the words that are spelled most alike. This changes no count."""

from collections.abc import Callable
from functools import cache

import cython
from cython import Py_ssize_t

# Past this many comparisons a run is a passage, and pairing its words would tell nothing.
MOST_COMPARISONS = cython.declare(Py_ssize_t, 400)


@cache
def _measure() -> Callable[[str, str], float]:
    """Loaded on first use, since WER alone never needs it."""
    from rapidfuzz.distance import Indel

    return Indel.normalized_similarity


def pair_up(said: list[str], heard: list[str]) -> list[tuple[int | None, int | None]]:
    """Positions in `said` and `heard`, in order. Every word of the shorter list has a partner."""
    if len(said) > len(heard):
        return [(second, first) for first, second in pair_up(heard, said)]
    count: Py_ssize_t = len(said)
    spare: Py_ssize_t = len(heard) - count
    partners: dict[object, int] = {}
    word: Py_ssize_t
    skipped: Py_ssize_t
    if not count or not spare or count * (spare + 1) > MOST_COMPARISONS:
        return [(word if word < count else None, word) for word in range(count + spare)]

    # The best total likeness of the words up to this one, having skipped at most so many.
    best = cython.declare(cython.double[400])
    width: Py_ssize_t = spare + 1
    likeness = _measure()
    for word in range(count):
        for skipped in range(width):
            total: cython.double = likeness(said[word], heard[word + skipped])
            total += best[(word - 1) * width + skipped] if word else 0
            best[word * width + skipped] = max(total, best[word * width + skipped - 1]) if skipped else total
    skipped = spare
    for word in range(count - 1, -1, -1):
        while skipped and best[word * width + skipped - 1] == best[word * width + skipped]:
            skipped -= 1
        partners[word + skipped] = word
    return [(partners.get(word), word) for word in range(count + spare)]

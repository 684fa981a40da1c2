"""Plain table algorithms, written for clarity, that the kernels must agree with."""

import itertools
import math
from typing import NamedTuple

from werdict.kernel.graph import Flag


def plain_counts(said, heard):
    """Hits, substitutions, deletions and insertions: fewest errors, then most hits."""
    row = [(column, 0) for column in range(len(heard) + 1)]
    for index, word in enumerate(said, 1):
        above, row = row, [(index, 0)]
        for column, other in enumerate(heard):
            errors, misses = above[column]
            paired = (errors, misses - 1) if word == other else (errors + 1, misses)
            gap = min(above[column + 1], row[column])
            row.append(min(paired, (gap[0] + 1, gap[1])))
    errors, hits = row[-1][0], -row[-1][1]
    substitutions = len(said) + len(heard) - 2 * hits - errors
    return hits, substitutions, len(said) - hits - substitutions, len(heard) - hits - substitutions


class Word(NamedTuple):
    text: str
    whole: bool = False
    """It must be a hit."""
    bound: bool = False
    """Nothing may be inserted after it."""


def fewest_errors_over_readings(said, heard):
    """Try every reading of both sides. A side is a list of choices, each a list of options, default first."""
    return min(_errors(first, second) for first in _readings(said) for second in _readings(heard))


def _readings(choices):
    for options in itertools.product(*choices):
        yield [
            Word(text, len(option) < len(choice[0]), len(option) < len(choice[0]) and index < len(option))
            for option, choice in zip(options, choices, strict=True)
            for index, text in enumerate(option, 1)
        ]


def _errors(said, heard):
    said, heard = [Word(""), *said], [Word(""), *heard]
    cost = {}
    for (i, first), (j, second) in itertools.product(enumerate(said), enumerate(heard)):
        ways = [math.inf if i or j else 0]
        if i and not first.whole and not second.bound:
            ways.append(cost[i - 1, j] + 1)
        if j and not second.whole and not first.bound:
            ways.append(cost[i, j - 1] + 1)
        if i and j and first.text == second.text:
            ways.append(cost[i - 1, j - 1])
        elif i and j and not first.whole and not second.whole:
            ways.append(cost[i - 1, j - 1] + (first.text != "*"))
        cost[i, j] = min(ways)
    return cost[len(said) - 1, len(heard) - 1]


def fewest_errors_over_graphs(said, heard):
    """The whole table over two graphs' nodes, with no bound and no pruning."""
    never, said, heard = 10**9, list(said), list(heard)
    join, strict, symbol = int(Flag.JOIN), int(Flag.STRICT), int(Flag.WRITTEN | Flag.SPOKEN)
    rows = {}
    for u, node in enumerate(said):
        above, beside, row = rows.get(u - node.back), rows.get(u - 1), []
        for v, other in enumerate(heard):
            gap = never if (node.flags | other.flags) & strict else 1
            left = v - other.back
            if not u:
                best = never if v else 0
            else:
                best = min(above[v], beside[v]) if node.flags & join else above[v] + gap
            if other.flags & join:
                best = min(best, row[left], row[v - 1])
            elif v:
                best = min(best, row[left] + gap)
                if u and not node.flags & join:
                    hit = node.word == other.word
                    if hit and node.flags & symbol and other.flags & symbol:
                        hit = _symbols_agree(node, said[u - node.back], other, heard[left])
                    free = hit or (gap == 1 and node.flags & Flag.ANY)
                    best = min(best, above[left] + (0 if free else gap))
            row.append(best)
        rows[u] = row
        if not node.flags & Flag.INNER:
            rows = {u: row}
    return row[-1]


def _symbols_agree(first, before_first, second, before_second):
    if (first.flags | second.flags) & Flag.SPOKEN:
        return False
    if first.flags & second.flags & Flag.FIRST:
        return first.reading != second.reading or first.value == second.value
    if first.flags & Flag.FIRST:
        return not first.flags & before_first.flags & Flag.NUMBER
    return not (second.flags & Flag.FIRST and second.flags & before_second.flags & Flag.NUMBER)

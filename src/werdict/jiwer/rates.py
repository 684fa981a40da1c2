"""jiwer's rates. Where werdict's are undefined these are integers, and they print as such."""

from werdict.counts import Counts


def error_rate(errors: int, length: int) -> float:
    """With no reference, the number of insertions."""
    return errors / length if length else errors


def match_error_rate(counts: Counts) -> float:
    return counts.errors / (counts.hits + counts.errors) if counts.reference else min(counts.errors, 1)


def information_preserved(counts: Counts) -> float:
    if counts.reference and counts.hypothesis:
        # Not `Counts.wip`, which divides once and can differ in the last digit.
        return (counts.hits / counts.reference) * (counts.hits / counts.hypothesis)
    return 0 if counts.errors else 1

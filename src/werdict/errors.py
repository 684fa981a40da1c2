"""The one error that bad input raises, and the wording that messages share."""

from collections.abc import Sequence

MOST_CHARACTERS = 20_000_000


class InputError(ValueError):
    """Input that cannot be scored. The message says where, what, and how to mend it."""


def too_long(what: str, characters: int) -> InputError:
    return InputError(
        f"{what} has {characters:,} characters, and the limit for one clip is {MOST_CHARACTERS:,}; "
        "give each recording its own clip"
    )


def examples(names: Sequence[str], most: int = 5) -> str:
    """The first few of `names`, for a message."""
    shown = ", ".join(names[:most])
    return shown if len(names) <= most else f"{shown} and {len(names) - most:,} more"


def plural(count: int, noun: str) -> str:
    """`1 clip`, `2,000 clips`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(rate: float | None) -> str:
    """Two decimals. A rate that is not zero never shows as zero."""
    if rate is None:
        return "n/a"
    return "<0.01%" if 0 < rate < 0.00005 else f"{rate:.2%}"

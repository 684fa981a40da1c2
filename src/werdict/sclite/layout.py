"""Numbers and boxed tables, as sclite sets them."""

from collections.abc import Iterator, Sequence
from math import copysign, isfinite

PAGE = 80

_UNDEFINED = -(2**31)
"""What sclite shows, in units of the last place, for a number that has no value."""


def rounded(value: float, places: int = 1) -> float:
    """Halves go away from zero."""
    scale: int = 10**places
    return (int(value * scale + copysign(0.5, value)) if isfinite(value) else _UNDEFINED) / scale


def centred(text: str, width: int) -> str:
    return (" " * ((width - len(text)) // 2) + text).ljust(width)


def box(title: str, rows: Sequence[Sequence[str] | str], bars: Sequence[int], flush: int) -> Iterator[str]:
    """A table under its title, centred on the page.

    A row is its cells, or the character of a rule. A bar follows each column in `bars`. Cells are
    centred, except for the first of each of the first `flush` rows.
    """
    table = [row for row in rows if not isinstance(row, str)]
    natural = [max(map(len, column)) for column in zip(*table, strict=True)]
    count = len(natural)
    inner = max(sum(natural) + count - 1, len(title))
    spare = inner - (sum(natural) + count - 1)
    shares = [int(spare * column / count + 0.5) for column in range(count + 1)]
    extras = [shares[column + 1] - shares[column] for column in range(count)]
    gaps = ["|" if column in bars or column == count - 1 else " " for column in range(count)]
    margin = " " * ((PAGE - inner - 2) // 2)

    def line(cells: Sequence[str]) -> str:
        return "".join(
            centred(centred(cell, width), width + extra) + gap
            for cell, width, extra, gap in zip(cells, natural, extras, gaps, strict=True)
        )

    crossed = line([""] * count)[:-1].replace(" ", "-").replace("|", "+")
    yield f"{margin},{'-' * inner}."
    yield f"{margin}|{centred(title, inner)}|"
    yield f"{margin}|{'-' * inner}|"
    for index, row in enumerate(rows):
        if isinstance(row, str):
            yield f"{margin}|{crossed if row == '-' else row * inner}|"
        else:
            yield f"{margin}|{line([row[0].ljust(natural[0]), *row[1:]] if index < flush else row)}"
    yield f"{margin}`{'-' * inner}'"

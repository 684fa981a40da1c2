"""The one-to-one mapping of speakers with the greatest total gain."""

from collections.abc import Sequence


def best_pairs(gains: Sequence[Sequence[float]]) -> list[tuple[int, int]]:
    """Rows with their columns, in order of row. Every member of the smaller side has a partner."""
    if not gains or not gains[0]:
        return []
    if len(gains) > len(gains[0]):
        return sorted((row, column) for column, row in best_pairs(list(zip(*gains, strict=True))))
    favourites = [row.index(max(row)) for row in gains]
    if len(set(favourites)) == len(favourites):
        return list(enumerate(favourites))
    # SciPy takes longer to import than most meetings take to score, so it is left for real contests.
    from scipy.optimize import linear_sum_assignment

    rows, columns = linear_sum_assignment(gains, maximize=True)
    return list(zip(rows.tolist(), columns.tolist(), strict=True))

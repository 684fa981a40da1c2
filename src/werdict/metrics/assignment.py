"""The one-to-one mapping of speakers with the greatest total gain."""

import math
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
    # These take longer to import than most meetings take to score, and SciPy's solver five times as long.
    import numpy as np
    from lap import lapjv

    costs = -np.array(gains, float)
    # The solver takes a million for infinity. Scaling by a power of two rounds nothing.
    costs *= 2.0 ** -math.frexp(np.abs(costs).max())[1]
    return list(enumerate(lapjv(costs, extend_cost=True)[1].tolist()))

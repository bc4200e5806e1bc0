"""Decides which comments to label. The scores only steer the effort: every comment can be drawn."""

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.intp]

# No comment's chance is under this share of an even one, which bounds the weights if the scores are useless.
_LEAST_WORTH = 0.7
_LABELS_A_STRATUM = 4
_LABELS_A_GROUP = 20


def draw_strata(
    chances: NDArray[np.float64], groups: Rows, size: int, random: np.random.Generator
) -> list[tuple[int, Rows]]:
    """For each stratum, how many rows it has, and a simple random sample of them. Neighbours are alike.

    Args:
        chances: For each row, the chance that it has each measure.
        groups: The number of each row's group.
    """
    parts = _parts(groups, size)
    sizes = np.array([len(rows) for rows in parts], float)
    # The square root lies between what is best for the whole scan and what is best for comparisons.
    least = np.minimum(sizes, 2)
    labels = _rounded(least + _capped(np.sqrt(sizes), sizes - least, size - int(least.sum())))
    return [
        (len(stratum), random.choice(stratum, drawn, replace=False))
        for rows, count in zip(parts, labels, strict=True)
        for stratum, drawn in _strata(random.permutation(rows), chances, int(count))
    ]


def _parts(groups: Rows, size: int) -> list[Rows]:
    """The rows of each group. The smallest, which would get too few labels for a rate, count as one."""
    counts = np.bincount(groups)
    ranked = np.argsort(-counts, kind="stable")
    roots, rest = np.sqrt(counts[ranked]), np.sqrt(len(groups) - counts[ranked].cumsum())
    own = ranked[size * roots / (roots.cumsum() + rest) >= _LABELS_A_GROUP]
    parts = [*(np.flatnonzero(groups == group) for group in own), np.flatnonzero(~np.isin(groups, own))]
    return [rows for rows in parts if len(rows)]


def _strata(rows: Rows, chances: NDArray[np.float64], labels: int) -> list[tuple[Rows, int]]:
    """Cuts the rows into runs of equal total worth, which get equal numbers of labels.

    Worth is Neyman's, for the sum of the measures' relative variances, so a rare measure counts as much.
    """
    relative = chances[rows] + 1e-9
    relative /= relative.mean(axis=0)
    worth = np.sqrt(relative.mean(axis=1))
    order = np.argsort(np.where(relative.argmax(axis=1) == 0, worth, -worth), kind="stable")
    for _ in range(20):
        worth = np.maximum(worth, _LEAST_WORTH * worth.mean())
    expected = _capped(worth[order], np.ones(len(rows)), labels).cumsum()
    count = max(labels // _LABELS_A_STRATUM, 1)
    drawn = _rounded(np.full(count, labels / count))
    ends = np.searchsorted(expected, drawn.cumsum()[:-1] + 1e-6)
    return list(zip(np.split(rows[order], ends), drawn.tolist(), strict=True))


def _capped(shares: NDArray[np.float64], limits: NDArray[np.float64], total: int) -> NDArray[np.float64]:
    """Deals out `total` by the shares. What passes a limit goes to the others."""
    is_full = np.zeros(len(shares), bool)
    while not is_full.all():
        dealt = np.where(is_full, limits, shares * (total - limits[is_full].sum()) / shares[~is_full].sum())
        if (dealt <= limits).all():
            return dealt
        is_full = dealt >= limits
    return limits


def _rounded(amounts: NDArray[np.float64]) -> Rows:
    """Whole numbers with the same sum."""
    return np.asarray(np.diff(np.floor(amounts.cumsum() + 0.5), prepend=0), np.intp)

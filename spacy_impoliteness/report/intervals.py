"""95% intervals for shares, and for the difference and the ratio of two. They need no SciPy."""

from functools import lru_cache
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

TAIL = 0.025
Z = NormalDist().inv_cdf(1 - TAIL)
_GRID = np.linspace(-12, 12, 4001)


class Interval(NamedTuple):
    value: float
    low: float
    high: float


def wilson_interval(count: float, total: float, inflation: float = 1) -> Interval:
    """Unlike the normal interval, it holds for rare events. `inflation` multiplies the variance."""
    share, z2 = count / total, Z**2 * inflation
    if inflation == inf:
        return Interval(share, 0.0, 1.0)
    middle = (count + z2 / 2) / (total + z2)
    spread = sqrt(z2 * (count * (1 - share) + z2 / 4)) / (total + z2)
    return Interval(share, middle - spread if count else 0.0, middle + spread if count < total else 1.0)


def poisson_interval(count: int, exposure: float, inflation: float) -> Interval:
    """Wilson's method, for a count that has no upper limit."""
    if inflation == inf:
        return Interval(count / exposure, 0.0, inf)
    z2 = Z**2 * inflation
    high = count + z2 / 2 + sqrt(z2 * (count + z2 / 4))
    return Interval(count / exposure, count**2 / high / exposure, high / exposure)


def beta_quantiles(a: float, b: float, chances: ArrayLike) -> NDArray[np.float64]:
    """Sums the density of the log-odds, which is smooth and bell-shaped for any `a` and `b`."""
    odds = np.log(a / b) + _GRID * sqrt(1 / a + 1 / b + 1 / a**2 + 1 / b**2)
    logs = -a * np.logaddexp(0, -odds) - b * np.logaddexp(0, odds)
    density = np.exp(logs - logs.max())
    below = (density.cumsum() - density / 2) / density.sum()
    return np.asarray(np.exp(-np.logaddexp(0, -np.interp(np.asarray(chances), below, odds))))


@lru_cache(4096)
def student_inflation(freedom: float) -> float:
    """(t / z) squared: what it costs to estimate a variance with so few degrees of freedom."""
    share = float(beta_quantiles(0.5, freedom / 2, 1 - 2 * TAIL))
    return freedom * share / (1 - share) / Z**2


def difference_of(first: Interval, second: Interval) -> Interval:
    """By recovering variances from the intervals' ends (MOVER). With Wilson's, that is Newcombe's method."""
    value = first.value - second.value
    return Interval(
        value,
        value - sqrt((first.value - first.low) ** 2 + (second.high - second.value) ** 2),
        value + sqrt((first.high - first.value) ** 2 + (second.value - second.low) ** 2),
    )


def ratio_of(first: Interval, second: Interval) -> Interval | None:
    """Each ratio r for which the interval of first - r * second holds 0. None if both are 0."""
    if not (first.value or second.value):
        return None
    inverse = _least_ratio(second, first)
    value = first.value / second.value if second.value else inf
    return Interval(value, _least_ratio(first, second), 1 / inverse if inverse else inf)


def _least_ratio(first: Interval, second: Interval) -> float:
    if second.high == inf:
        return 0.0
    product, near = first.value * second.value, first.low * (2 * first.value - first.low)
    root = product + sqrt(max(product**2 - near * second.high * (2 * second.value - second.high), 0))
    return near / root if root else inf if near else 0.0

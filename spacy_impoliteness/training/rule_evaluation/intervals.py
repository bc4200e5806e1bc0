"""Precision, recall and F1 with 95% bootstrap intervals."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 2000
_TAIL = 0.025

Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.2f} ({self.low:.2f} to {self.high:.2f})"


@dataclass(frozen=True)
class Scores:
    """Precision is `right / flagged` and recall `found / positives`. Either is None if there are none."""

    flagged: int
    right: int
    positives: int
    found: int
    precision: Estimate | None
    recall: Estimate | None
    f1: Estimate | None


class Bootstrap:
    """Resamples rows, or whole groups of rows."""

    def __init__(self, groups: Iterable[Hashable], seed: int = 0) -> None:
        numbers: dict[Hashable, int] = {}
        self._group_of = np.array([numbers.setdefault(group, len(numbers)) for group in groups])
        self._seed = seed

    def totals(self, *columns: NDArray[np.generic]) -> Numbers:
        """For each column of counts per row, its sum in each resample."""
        per_group = np.column_stack([np.bincount(self._group_of, column.astype(float)) for column in columns])
        # Groups with equal counts are interchangeable, so one multinomial draw makes a resample.
        kinds, sizes = np.unique(per_group, axis=0, return_counts=True)
        draws = np.random.default_rng(self._seed).multinomial(sizes.sum(), sizes / sizes.sum(), RESAMPLES)
        return np.asarray(draws @ kinds).T

    def scores(
        self, flagged: NDArray[np.bool_], positive: NDArray[np.bool_], tolerated: NDArray[np.bool_]
    ) -> Scores:
        """Each array has a row per text, and a column per label to micro-average over.

        A flag on a `tolerated` cell is right, but leaving it out is no miss.
        """
        cells = (flagged, flagged & (positive | tolerated), positive, flagged & positive)
        columns = [cell.reshape(len(cell), -1).sum(axis=1) for cell in cells]
        n_flagged, n_right, n_positives, n_found = (int(column.sum()) for column in columns)
        all_flagged, all_right, all_positives, all_found = self.totals(*columns)
        precisions, recalls = ratio(all_right, all_flagged), ratio(all_found, all_positives)
        precision, recall = share(n_right, n_flagged, precisions), share(n_found, n_positives, recalls)
        f1 = None
        if recall:
            known = precision or Estimate(0, 0, 1)
            value = float(_harmonic(known.value, recall.value))
            f1 = interval(value, _harmonic(np.nan_to_num(precisions), recalls))
            if f1.low == f1.high:
                f1 = Estimate(
                    value, float(_harmonic(known.low, recall.low)), float(_harmonic(known.high, recall.high))
                )
        return Scores(n_flagged, n_right, n_positives, n_found, precision, recall, f1)


def ratio(part: Numbers, whole: Numbers) -> Numbers:
    """NaN in a resample that has no case."""
    return part / np.where(whole > 0, whole, np.nan)


def interval(value: float, resampled: Numbers) -> Estimate:
    low, high = np.nanquantile(resampled, [_TAIL, 1 - _TAIL])
    return Estimate(value, float(low), float(high))


def share(part: int, whole: int, resampled: Numbers) -> Estimate | None:
    """Resampling "2 of 2" always gives 1, so a share of 0 or 1 gets the exact binomial bound instead."""
    if not whole:
        return None
    bound = _TAIL ** (1 / whole)
    if part == 0:
        return Estimate(0.0, 0.0, 1 - bound)
    return Estimate(1.0, bound, 1.0) if part == whole else interval(part / whole, resampled)


def _harmonic(precision: Numbers | float, recall: Numbers | float) -> Numbers:
    return np.asarray(2 * precision * recall / np.maximum(precision + recall, np.finfo(float).tiny))

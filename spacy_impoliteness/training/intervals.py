"""The bootstrap, and precision, recall and F1 with its 95% intervals."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from spacy_impoliteness.models.head import Array
from spacy_impoliteness.training.metrics import f1_of, outcomes, precision_recall

RESAMPLES = 2000
_TAIL = 0.025


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.2f} ({self.low:.2f} to {self.high:.2f})"


@dataclass(frozen=True)
class PrecisionRecall:
    """Unweighted, precision is `right / flagged` and recall `found / positives`. None if there are none."""

    flagged: int
    right: int
    positives: int
    found: int
    precision: Estimate | None
    recall: Estimate | None
    f1: Estimate | None


class Bootstrap:
    """Resamples rows, or whole groups of rows. `weights` are the rows' sampling weights."""

    def __init__(self, groups: Iterable[Hashable], seed: int = 0, weights: Array | None = None) -> None:
        numbers: dict[Hashable, int] = {}
        self._group_of = np.array([numbers.setdefault(group, len(numbers)) for group in groups])
        self._seed = seed
        self._weights = np.ones(len(self._group_of)) if weights is None else weights

    def _draws(self, sizes: Array, count: int) -> Iterator[Array]:
        """In batches, how often each kind of group is drawn, where there are `sizes` of each kind."""
        random, batch = np.random.default_rng(self._seed), 1 + 1_000_000 // len(sizes)
        for start in range(0, count, batch):
            yield random.multinomial(sizes.sum(), sizes / sizes.sum(), min(batch, count - start))

    def row_weights(self, count: int) -> Iterator[Array]:
        """How much each row counts in each resample."""
        for batch in self._draws(np.ones(self._group_of.max() + 1, int), count):
            yield from (drawn[self._group_of] * self._weights for drawn in batch)

    def totals(self, *columns: Array) -> Array:
        """For each column of counts per row, its sum in each resample."""
        per_group = np.column_stack([np.bincount(self._group_of, own * self._weights) for own in columns])
        # Groups with equal counts are interchangeable, and there are few kinds of them.
        kinds, sizes = np.unique(per_group, axis=0, return_counts=True)
        return np.vstack([batch @ kinds for batch in self._draws(sizes, RESAMPLES)]).T

    def scores(self, flagged: Array, positive: Array, tolerated: Array | bool = False) -> PrecisionRecall:
        """Each array has a row per text, and may have a column per label to micro-average over."""
        return self.scores_of(outcomes(flagged, positive, tolerated).reshape(4, len(flagged), -1).sum(axis=2))

    def scores_of(self, counts: Array) -> PrecisionRecall:
        """From each text's number of each of the four `outcomes`."""
        flagged, right, positives, found = counts.sum(axis=1).tolist()
        values, drawn = precision_recall(counts @ self._weights), precision_recall(self.totals(*counts))
        precision = share(right, flagged, drawn["precision"], float(values["precision"]))
        recall = share(found, positives, drawn["recall"], float(values["recall"]))
        f1 = recall and interval(float(values["f1"]), drawn["f1"])
        if recall and f1 and f1.low == f1.high:
            known = precision or Estimate(0, 0, 1)
            f1 = Estimate(
                f1.value, float(f1_of(known.low, recall.low)), float(f1_of(known.high, recall.high))
            )
        return PrecisionRecall(flagged, right, positives, found, precision, recall, f1)


def interval(value: float, resampled: Array) -> Estimate:
    return Estimate(value, *np.nanquantile(resampled, [_TAIL, 1 - _TAIL]).tolist())


def share(part: int, whole: int, resampled: Array, weighted: float | None = None) -> Estimate | None:
    """Resampling "2 of 2" always gives 1, so a share of 0 or 1 gets the exact binomial bound instead."""
    if np.isnan(resampled).all():
        return None
    bound = _TAIL ** (1 / whole)
    if part in (0, whole):
        return Estimate(1.0, bound, 1.0) if part else Estimate(0.0, 0.0, 1 - bound)
    return interval(part / whole if weighted is None else weighted, resampled)

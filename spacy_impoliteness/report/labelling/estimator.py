"""Shares of a scan from a stratified sample. They rest on the chances of being drawn, not on a model."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacy_impoliteness.report.intervals import TAIL, Interval, beta_quantiles

Values = NDArray[np.float64]

# With so many, the chance number of labels in a block moves its weights by about a fifth.
_LABELS_A_BLOCK, _FEWEST_LABELS_A_BLOCK = 25, 7
_STEPS = (np.arange(2000) + 0.5) / 2000


class Weighting(NamedTuple):
    """Of each labelled comment. Its weight is how many comments it stands for, itself included.

    Attributes:
        unseen: The share of those that have no label.
        heaviest: The greatest weight that any comment of the scan would have got.
    """

    weights: Values
    unseen: Values
    strata: NDArray[np.intp]
    heaviest: float


def weighting_of(sizes: Sequence[int], drawn: Sequence[int], strata: NDArray[np.intp]) -> Weighting:
    """From each stratum's size and number of draws, and the stratum of each comment that got a label."""
    labelled = np.bincount(strata, minlength=len(sizes))
    # Neighbouring strata of a part-filled sheet are joined, evenly: joining just the empty ones is biased.
    blocks = numbers = np.arange(len(sizes))
    labels_a_block = max(_LABELS_A_BLOCK * (1 - len(strata) / sum(drawn)), _FEWEST_LABELS_A_BLOCK)
    count = min(len(sizes), max(int(len(strata) / labels_a_block), 1))
    while count and len(strata) < sum(drawn):
        blocks = numbers * count // len(sizes)
        count = count // 2 if np.bincount(blocks, labelled).min() < 2 else 0
    weights = np.divide(sizes, drawn) * (np.bincount(blocks, drawn) / np.bincount(blocks, labelled))[blocks]
    return Weighting(weights[strata], 1 - 1 / weights[strata], blocks[strata], float(weights.max()))


def joined_weighting(parts: Sequence[Weighting]) -> Weighting:
    """Separate draws from one scan each count by their number of labels."""
    total = sum(len(part.weights) for part in parts)
    starts = np.cumsum([0, *(part.strata.max() + 1 for part in parts[:-1])])
    return Weighting(
        np.concatenate([part.weights * len(part.weights) / total for part in parts]),
        np.concatenate([part.unseen for part in parts]),
        np.concatenate([part.strata + start for part, start in zip(parts, starts, strict=True)]),
        max(part.heaviest * len(part.weights) / total for part in parts),
    )


def next_weight(weighting: Weighting, members: Values, size: int) -> float:
    """The most unlabelled comments that one more label among `size` members could stand for.

    Where the members' weights fall short of their number, a heavier stratum may have been missed.
    """
    missed = min(size - float(weighting.weights @ members), weighting.heaviest)
    return max(float((weighting.weights * weighting.unseen * members).max()), missed)


def weighted_share(
    weighting: Weighting, part: Values, whole: Values, next_yes: float, next_no: float
) -> Interval | None:
    """The weighted sum of `part` over that of `whole`. None if no labelled comment is in the whole.

    The usual interval fails for rare labels, as a large stratum with no "yes" seems to have no variance.
    This one pools two beta distributions: of the share if one more label said yes, with the weight
    `next_yes`, and if it said no. With equal weights, that is the mid-p binomial interval.
    """
    weights, unseen, strata, _ = weighting
    total = float(weights @ whole)
    if not total:
        return None
    value = min(float(weights @ part) / total, 1)
    residuals = weights * (part - value * whole)
    counts = np.bincount(strata)[strata]
    centred = residuals - np.bincount(strata, residuals)[strata] / counts
    squares = float((unseen * centred**2 * counts / np.maximum(counts - 1, 1)).sum())
    outcomes = []
    for sign, weight, others in ((1, next_yes, whole - part), (-1, next_no, part)):
        # The label would tell most where it is heavy, or in a stratum whose other labels are against it.
        against = np.bincount(strata, others) / (np.bincount(strata, whole) + 1)
        in_stratum = float((weights * unseen * (whole > 0) * against[strata]).max())
        shift = max(weight * float(weights @ others) / (total + weight), in_stratum) / total
        mean = value + sign * shift
        outcomes.append(_beta_with(mean, squares / (total + weight) ** 2 + shift**2))
    low, high = np.quantile(outcomes, [TAIL, 1 - TAIL])
    return Interval(value, min(float(low), value), max(float(high), value))


def _beta_with(mean: float, variance: float) -> Values:
    if variance < 1e-18 or not 1e-12 < mean < 1 - 1e-12:
        return np.full(len(_STEPS), min(max(round(mean, 15), 0.0), 1.0))
    size = max(mean * (1 - mean) / variance, 2)
    return beta_quantiles(mean * size, (1 - mean) * size, _STEPS)

"""Calibration and thresholds, from the log-odds of rows that the model was not fitted on."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.metrics import precision_recall_curve

from spacy_impoliteness.models.head import THRESHOLD_BETAS, Array, Task, to_probabilities

# With few rows the calibration stays near the identity, and it never turns the ranking round.
_PRIOR = 0.1
_SCALES = (0.05, 20.0)
_FEW_POSITIVES = 30  # With so many, the labels and the probabilities have an equal say in a threshold.


class Calibration(NamedTuple):
    """Calibrated log-odds are `logits * scale + shift`, with a value for each column."""

    scale: Array
    shift: Array
    loss: float  # The log loss that it reaches, summed over the rows.
    logits: Array  # Those that it was fitted on, calibrated.
    thresholds: dict[str, list[float]]


def calibrate(logits: Array, truth: Array, task: Task, weights: Array | None = None) -> Calibration:
    """Platt scaling of each column; for a multi-class task, one temperature and a shift for each class."""
    weights = (np.ones(len(truth)) if weights is None else weights)[:, None]
    columns = truth.shape[1]
    scales = 1 if task == "multiclass" else columns
    start = np.r_[np.ones(scales), np.zeros(columns)]

    def loss(values: Array) -> tuple[float, Array]:
        moved = logits * values[:scales] + values[scales:]
        norms = (
            np.logaddexp.reduce(moved, axis=1, keepdims=True)
            if task == "multiclass"
            else np.logaddexp(0, moved)
        )
        errors = weights * (to_probabilities(moved, task) - truth)
        by_scale = (errors * logits).sum(axis=0).reshape(scales, -1).sum(axis=1)
        total = (
            (weights * norms).sum() - (weights * moved * truth).sum() + _PRIOR * ((values - start) ** 2).sum()
        )
        return total, np.r_[by_scale, errors.sum(axis=0)] + 2 * _PRIOR * (values - start)

    best = minimize(
        loss, start, jac=True, method="L-BFGS-B", bounds=[_SCALES] * scales + [(None, None)] * columns
    )
    scale, shift = np.ones(columns) * best.x[:scales], best.x[scales:]
    calibrated = logits * scale + shift
    thresholds = choose_thresholds(to_probabilities(calibrated, task), truth, task, weights[:, 0])
    return Calibration(scale, shift, float(best.fun), calibrated, thresholds)


def choose_thresholds(
    probabilities: Array, truth: Array, task: Task, weights: Array | None = None
) -> dict[str, list[float]]:
    """For calibrated probabilities, F-beta peaks at its own best value / (1 + beta²).

    That value is steadier than the place of the peak, which jumps with a few rows. With few positives, luck
    inflates it until nothing is flagged, so the labels are mixed with what the probabilities expect.
    """
    if task == "multiclass":
        return {}
    weights = np.ones(len(truth)) if weights is None else weights
    thresholds: dict[str, list[float]] = {name: [] for name in THRESHOLD_BETAS}
    for scores, is_true in zip(probabilities.T, truth.T, strict=True):
        precision = recall = np.ones(1)
        if is_true.any():
            doubt = _FEW_POSITIVES / (_FEW_POSITIVES + is_true.sum())
            shares = (1 - doubt) * is_true + doubt * scores
            precision, recall, _ = precision_recall_curve(
                np.repeat([True, False], len(scores)),
                np.tile(scores, 2),
                sample_weight=np.r_[weights * shares, weights * (1 - shares)],
            )
        for name, beta in THRESHOLD_BETAS.items():
            best = np.max(precision * recall / np.maximum(beta**2 * precision + recall, 1e-12))
            thresholds[name].append(round(float(best), 4))
    return thresholds

"""The measures of a scorer. With several classes, each but the weighted F1 is the plain mean over classes."""

from collections.abc import Callable

import numpy as np
from sklearn.metrics import average_precision_score, roc_auc_score

from spacy_impoliteness.models.head import Array, Task

MEASURES = ("f1", "precision", "recall", "weighted_f1", "accuracy", "auroc", "auprc", "calibration_error")
_BINS = 10


def _ratio(part: Array, whole: Array) -> Array:
    return np.asarray(part / np.maximum(whole, 1))


def _f1(truth: Array, predicted: Array) -> Array:
    return _ratio(2 * (truth & predicted).sum(axis=0), truth.sum(axis=0) + predicted.sum(axis=0))


def _ranking(measure: Callable[[Array, Array], float], truth: Array, probabilities: Array) -> Array:
    """Undefined for a class that all rows have, or none."""
    pairs = zip(truth.T, probabilities.T, strict=True)
    return np.array([measure(t, p) if 0 < t.sum() < len(t) else np.nan for t, p in pairs])


def calibration_error(truth: Array, probabilities: Array) -> float:
    """The mean gap between probability and frequency, over ten bins of equal width, for one class."""
    bins = np.minimum((probabilities * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, probabilities - truth)).sum() / len(truth))


def by_class(truth: Array, probabilities: Array, predicted: Array) -> dict[str, Array]:
    hits = (truth & predicted).sum(axis=0)
    return {
        "f1": _f1(truth, predicted),
        "precision": _ratio(hits, predicted.sum(axis=0)),
        "recall": _ratio(hits, truth.sum(axis=0)),
        "auroc": _ranking(roc_auc_score, truth, probabilities),
        "auprc": _ranking(average_precision_score, truth, probabilities),
        "calibration_error": np.array(list(map(calibration_error, truth.T, probabilities.T))),
    }


def measure(truth: Array, probabilities: Array, predicted: Array, task: Task) -> dict[str, float]:
    """Each of `MEASURES`. A class that is neither present nor predicted doesn't count."""
    is_met = (truth | predicted).any(axis=0)
    values = {name: mean_of(each[is_met]) for name, each in by_class(truth, probabilities, predicted).items()}
    values["accuracy"] = float((truth == predicted).all(axis=1).mean())
    if task == "binary":
        truth, predicted = np.hstack([~truth, truth]), np.hstack([~predicted, predicted])
    values["weighted_f1"] = float(_f1(truth, predicted) @ truth.sum(axis=0) / max(truth.sum(), 1))
    return {name: values[name] for name in MEASURES}


def mean_of(values: Array) -> float:
    """Of those that are defined."""
    defined = values[~np.isnan(values)]
    return float(defined.mean()) if len(defined) else float("nan")

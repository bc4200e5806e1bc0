"""The measures of rules, scorers and taggers. Arrays have a row for each text and a column for each class."""

import numpy as np

from spacy_impoliteness.models.head import Array, Task

MEASURES = ("f1", "precision", "recall", "weighted_f1", "accuracy", "auroc", "auprc", "calibration_error")
_BINS = 10


def outcomes(predicted: Array, truth: Array, tolerated: Array | bool = False) -> Array:
    """Which cells are flagged, rightly flagged, positive and found. A tolerated one is right either way."""
    return np.array([predicted, predicted & (truth | tolerated), truth, predicted & truth])


def ratio(part: Array, whole: Array) -> Array:
    """NaN where there is no case."""
    return np.asarray(part / np.where(whole > 0, whole, np.nan))


def precision_recall(totals: Array) -> dict[str, Array]:
    """From the sums of the four `outcomes`. F1 is undefined only where the recall is."""
    flagged, right, positives, found = totals
    precision, recall = ratio(right, flagged), ratio(found, positives)
    return {"f1": f1_of(np.nan_to_num(precision), recall), "precision": precision, "recall": recall}


def f1_of(precision: Array | float, recall: Array | float) -> Array:
    return np.asarray(2 * precision * recall / np.maximum(precision + recall, np.finfo(float).tiny))


def decisions_by_class(truth: Array, predicted: Array, weights: Array) -> dict[str, Array]:
    """F1, precision and recall, with 0 where one is undefined."""
    totals = weights @ outcomes(predicted, truth)
    return {name: np.nan_to_num(values) for name, values in precision_recall(totals).items()}


def by_class(truth: Array, probabilities: Array, predicted: Array, weights: Array) -> dict[str, Array]:
    """The calibration error is the mean gap between probability and frequency, over ten bins."""
    from sklearn.metrics import average_precision_score, roc_auc_score

    rows = []
    for true, given in zip(truth.T, probabilities.T, strict=True):
        is_ranked = weights[true].any() and weights[~true].any()
        bins = np.minimum((given * _BINS).astype(int), _BINS - 1)
        rankings = (roc_auc_score, average_precision_score)
        rows.append(
            [rank(true, given, sample_weight=weights) if is_ranked else np.nan for rank in rankings]
            + [ratio(np.abs(np.bincount(bins, weights * (given - true))).sum(), weights.sum())]
        )
    return decisions_by_class(truth, predicted, weights) | dict(
        zip(MEASURES[-3:], np.transpose(rows), strict=True)
    )


def measure(
    truth: Array, probabilities: Array, predicted: Array, weights: Array, task: Task
) -> dict[str, float]:
    """Each of `MEASURES`, as a mean over the classes that are present or predicted."""
    is_met = weights @ (truth | predicted) > 0
    values = {
        name: mean_of(own[is_met]) for name, own in by_class(truth, probabilities, predicted, weights).items()
    }
    values["accuracy"] = float(ratio(weights @ (truth == predicted).all(axis=1), weights.sum()))
    if task == "binary":
        truth, predicted = np.hstack([~truth, truth]), np.hstack([~predicted, predicted])
    f1, sizes = decisions_by_class(truth, predicted, weights)["f1"], weights @ truth
    values["weighted_f1"] = float(ratio(f1 @ sizes, sizes.sum()))
    return {name: values[name] for name in MEASURES}


def mean_of(values: Array) -> float:
    """Of those that are defined."""
    defined = values[~np.isnan(values)]
    return float(defined.mean()) if len(defined) else float("nan")

"""Measures a way of training by cross-validation, or a trained model on labelled texts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from spacy_impoliteness.corpus.label_values import label_key
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import Model
from spacy_impoliteness.models.head import Array, Head, Threshold, check_threshold
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.folds import assign_folds
from spacy_impoliteness.training.intervals import Bootstrap, interval
from spacy_impoliteness.training.metrics import MEASURES, by_class, mean_of, measure, ratio
from spacy_impoliteness.training.rows import rows_by_value
from spacy_impoliteness.training.scorer import train
from spacy_impoliteness.training.settings import Settings


@dataclass(frozen=True)
class Evaluation:
    """For each row of `data`, its fold and what a model that had not seen it said."""

    data: Dataset
    probabilities: Array
    predicted: Array
    folds: Array

    def on(self, rows: Array, weights: Array | None = None) -> dict[str, float]:
        """The measures of some rows, pooled. `weights` has one for every row."""
        weights = self.data.calibration_weights if weights is None else weights
        arrays = self.data.truth, self.probabilities, self.predicted, weights
        truth, probabilities, predicted, weights = (own[rows] for own in arrays)
        return measure(truth, probabilities, predicted, weights, self.data.task)

    def take(self, rows: Array) -> Evaluation:
        return Evaluation(
            self.data.take(rows), self.probabilities[rows], self.predicted[rows], self.folds[rows]
        )

    @property
    def by_fold(self) -> dict[str, Array]:
        folds = [self.on(self.folds == fold) for fold in np.unique(self.folds)]
        return {name: np.array([fold[name] for fold in folds]) for name in MEASURES}

    @property
    def measures(self) -> dict[str, float]:
        """The mean over the folds, as in the papers."""
        return {name: mean_of(values) for name, values in self.by_fold.items()}

    @property
    def by_class(self) -> dict[str, dict[str, float]]:
        """Pooled over the folds."""
        values = {
            "rows": self.data.truth.sum(axis=0),
            **by_class(self.data.truth, self.probabilities, self.predicted, self.data.calibration_weights),
        }
        return {
            name: {key: each[column].item() for key, each in values.items()}
            for column, name in enumerate(self.data.columns)
        }

    def by_value(self, cells: Iterable[Any]) -> dict[str, dict[str, float]]:
        """The accuracy of the rows with each value. There is a cell for each row, and it may list several."""
        is_right, weights = (self.data.truth == self.predicted).all(axis=1), self.data.calibration_weights
        return {
            value: {
                "rows": len(own),
                "accuracy": float(ratio(is_right[own] @ weights[own], weights[own].sum())),
            }
            for value, own in rows_by_value(cells).items()
        }


def cross_validate(
    data: Dataset,
    settings: Settings | None = None,
    folds: int = 5,
    threshold: Threshold = "default",
    holdout: bool = False,
) -> Evaluation:
    """Stratified, and grouped if the data has groups.

    Each fold is scored by a model that `train` made from the other folds alone: its n-grams, strength,
    calibration and thresholds too. With `holdout`, only the first fold is scored, so one model is trained.
    """
    settings = settings or Settings()
    check_threshold(threshold)
    assigned = assign_folds(data, folds, settings.seed)
    probabilities, predicted = np.zeros(data.truth.shape), np.zeros(data.truth.shape, bool)
    scored = np.unique(assigned)[: 1 if holdout else None]
    for fold in scored:
        rows = assigned == fold
        result = evaluate_model(train(data.take(~rows), settings), data.take(rows), threshold)
        probabilities[rows], predicted[rows] = result.probabilities, result.predicted
    return Evaluation(data, probabilities, predicted, assigned).take(np.isin(assigned, scored))


def evaluate_model(model: Model, data: Dataset, threshold: Threshold = "default") -> Evaluation:
    """A trained model as it is, with its own thresholds."""
    if model.wants_parent and not data.has_parents:
        raise ImpolitenessError("the model was trained with parents; pass --parent")
    head = model.head
    if (
        head.task == "binary"
        and data.task == "multiclass"
        and _keys(head.classes[::-1]) in (_keys(data.classes), _keys(data.classes[::-1]))
    ):
        # The model's own positive class tells which of the two is to be found.
        at = _keys(data.classes).index(label_key(head.classes[1]))
        data = replace(data, task="binary", classes=head.classes, truth=data.truth[:, [at]])
    columns = _columns_for(head, data)
    probabilities = model.score(data.texts).probabilities
    predicted = head.decide(probabilities, threshold)
    return Evaluation(data, probabilities[:, columns], predicted[:, columns], np.zeros(len(data), int))


def _keys(classes: list[str]) -> list[str]:
    return list(map(label_key, classes))


def _columns_for(head: Head, data: Dataset) -> list[int]:
    """The model's column for each of the data's. Binary tasks may call their classes what they like."""
    known, wanted = _keys(head.columns), _keys(data.columns)
    if head.task == data.task == "binary" and (wanted == known or not data.is_positive_inferred):
        if wanted == _keys(head.classes[:1]):
            raise ImpolitenessError(
                f"the model's positive class is {head.classes[1]!r}; pass it as --positive"
            )
        return [0]
    if not set(wanted) <= set(known):
        raise ImpolitenessError(
            f"the model predicts {head.name or ', '.join(head.columns)}, "
            f"but the labels are {', '.join(data.classes)}"
            + ("; name the one that it should find with --positive" if head.task == "binary" else "")
        )
    return list(map(known.index, wanted))


class Difference(NamedTuple):
    """The first model's value less the second's, with its 95% interval and two-sided p-value."""

    first: float
    second: float
    difference: float
    low: float
    high: float
    p: float


def compare(
    first: Evaluation, second: Evaluation, samples: int = 1000, seed: int = 0
) -> dict[str, Difference]:
    """A paired bootstrap test on the pooled rows. It draws whole groups, since their rows are alike."""
    if not all(
        np.array_equal(getattr(first.data, name), getattr(second.data, name)) for name in ("rows", "truth")
    ):
        raise ImpolitenessError("two models can only be compared on the same rows and labels")
    every = np.arange(len(first.data))
    draws = Bootstrap(first.data.groups.tolist(), seed, first.data.calibration_weights).row_weights(samples)
    gaps = [
        [*first.on(every, weights).values()] - np.array([*second.on(every, weights).values()])
        for weights in draws
    ]
    one, other = first.on(every), second.on(every)
    differences = {}
    for name, drawn in zip(MEASURES, np.transpose(gaps), strict=True):
        if len(drawn := drawn[~np.isnan(drawn)]):
            p = 2 * (min((drawn <= 0).sum(), (drawn >= 0).sum()) + 1) / (len(drawn) + 1)
            gap = interval(one[name] - other[name], drawn)
            differences[name] = Difference(
                one[name], other[name], gap.value, gap.low, gap.high, min(float(p), 1.0)
            )
    return differences

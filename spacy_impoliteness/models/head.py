"""What a model predicts, and how its probabilities become a prediction."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from spacy_impoliteness.errors import ImpolitenessError

Array = NDArray[Any]
Task = Literal["binary", "multiclass", "multilabel"]
Threshold = str | float  # A name in `THRESHOLD_BETAS`, or a probability.

# Each threshold maximises the F-score with this beta.
THRESHOLD_BETAS = {"default": 1.0, "precision": 0.5, "recall": 2.0}
LABEL_SEPARATOR = "|"


@dataclass(frozen=True)
class Head:
    """A model gives one column of probabilities for each class; a binary one only for its positive class.

    Attributes:
        classes: For a binary task, the negative class and then the positive one.
        thresholds: For each name in `THRESHOLD_BETAS`, one value per column. Empty for a multi-class task.
        name: Sets the keys in `doc.cats`, so that several models can share a pipeline. May be empty.
    """

    task: Task
    classes: list[str]
    thresholds: dict[str, list[float]]
    name: str = ""

    @property
    def columns(self) -> list[str]:
        return self.classes[1:] if self.task == "binary" else self.classes

    @property
    def labels(self) -> list[str]:
        """The keys in `doc.cats`. The last ones are those of the columns."""
        if not self.name:
            return self.classes
        return [self.name] if self.task == "binary" else [f"{self.name}_{name}" for name in self.classes]

    @property
    def column_labels(self) -> list[str]:
        return self.labels[-len(self.columns) :]

    def by_label(self, probabilities: Array) -> Array:
        """The probabilities with one column for each of `labels`."""
        if len(self.labels) > probabilities.shape[1]:
            return np.hstack([1 - probabilities, probabilities])
        return probabilities

    def cutoffs(self, threshold: Threshold = "default") -> list[float]:
        """The probability from which each column is predicted. Empty for a multi-class task."""
        chosen = check_threshold(threshold)
        if self.task == "multiclass":
            return []
        return self.thresholds[chosen] if isinstance(chosen, str) else [chosen] * len(self.columns)

    def decide(self, probabilities: Array, threshold: Threshold = "default") -> Array:
        """True for each column that is predicted."""
        cutoffs = self.cutoffs(threshold)
        if self.task == "multiclass":
            return np.asarray(np.arange(len(self.classes)) == probabilities.argmax(axis=1)[:, None])
        return np.asarray(probabilities >= cutoffs)

    def predictions(self, probabilities: Array, threshold: Threshold = "default") -> list[str]:
        """The class of each row; for a multi-label task, its classes joined by `|`."""
        return [self._named(row) for row in self.decide(probabilities, threshold).tolist()]

    def _named(self, chosen: Sequence[bool]) -> str:
        if self.task == "binary":
            return self.classes[chosen[0]]
        return LABEL_SEPARATOR.join(name for name, is_on in zip(self.classes, chosen, strict=True) if is_on)


def check_threshold(threshold: Threshold) -> Threshold:
    """A name as it is, and a number, which a command line gives as text, as a float."""
    if isinstance(threshold, str) and threshold in THRESHOLD_BETAS:
        return threshold
    with suppress(TypeError, ValueError):
        if not isinstance(threshold, bool) and 0 <= float(threshold) <= 1:
            return float(threshold)
    raise ImpolitenessError(
        f"there is no threshold {threshold!r}; give {', '.join(THRESHOLD_BETAS)}, or a number from 0 to 1"
    )


def to_probabilities(logits: Array, task: Task) -> Array:
    if task != "multiclass":
        return np.asarray(np.exp(-np.logaddexp(0, -logits)))
    return np.asarray(np.exp(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)))

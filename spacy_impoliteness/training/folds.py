"""Splits a dataset for cross-validation."""

import warnings

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.training.dataset import Dataset


def _strata(data: Dataset) -> Array:
    """Each row's class. Of several, the rarest counts."""
    counts = np.where(data.truth, data.truth.sum(axis=0), np.inf)
    return np.unique(np.where(data.truth.any(axis=1), counts.argmin(axis=1), -1), return_inverse=True)[1]


def most_folds(data: Dataset) -> int:
    return int(min(len(np.unique(data.groups)), np.bincount(_strata(data)).max()))


def assign_folds(data: Dataset, folds: int, seed: int = 0) -> Array:
    """The fold of each row. Folds have like shares of each class, and no group is split."""
    if not 2 <= folds <= most_folds(data):
        raise ImpolitenessError(
            f"can't make {folds} folds: there must be at least 2, and these rows and groups allow "
            f"at most {most_folds(data)}"
        )
    is_grouped = len(np.unique(data.groups)) < len(data)
    splitter = (StratifiedGroupKFold if is_grouped else StratifiedKFold)(
        folds, shuffle=True, random_state=seed
    )
    assigned = np.zeros(len(data), int)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The least populated class")
        for fold, (_, rows) in enumerate(
            splitter.split(assigned, _strata(data), data.groups if is_grouped else None)
        ):
            assigned[rows] = fold
    return assigned

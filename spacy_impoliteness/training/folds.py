"""Splits a dataset for cross-validation."""

import warnings
from dataclasses import replace

import numpy as np
from sklearn.model_selection import GroupKFold, StratifiedGroupKFold, StratifiedKFold

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.training.dataset import Dataset


def assign_folds(data: Dataset, folds: int, seed: int = 0) -> Array:
    """The fold of each row. Folds have like shares of each class, and no group is split."""
    groups = len(np.unique(data.groups))
    if not 2 <= folds <= groups:
        raise ImpolitenessError(f"can't make {folds} folds: these rows and groups allow from 2 to {groups}")
    # Of a row's several classes, the rarest counts.
    counts = np.where(data.truth, data.truth.sum(axis=0), np.inf)
    strata = np.where(data.truth.any(axis=1), counts.argmin(axis=1) + 1, 0)
    kind = StratifiedGroupKFold if groups < len(data) else StratifiedKFold
    splitter = (
        kind(folds, shuffle=True, random_state=seed)
        if np.bincount(strata).max() >= folds
        else GroupKFold(folds)
    )
    assigned = np.zeros(len(data), int)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The least populated class|The groups parameter")
        for fold, (_, rows) in enumerate(splitter.split(assigned, strata, data.groups)):
            assigned[rows] = fold
    return assigned


def inner_folds(data: Dataset, seed: int, most: int | None = None) -> Array:
    """Folds within the training rows, however few those are."""
    if len(np.unique(data.groups)) < 2:
        data = replace(data, groups=np.arange(len(data)))
    most = most or (5 if len(data) < 3000 else 3)
    return assign_folds(data, max(2, min(most, len(np.unique(data.groups)), len(data) // 2)), seed)

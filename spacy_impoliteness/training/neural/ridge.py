"""Fits an encoder's readout by kernel ridge regression, in time linear in the number of rows."""

from typing import Any, NamedTuple

import numpy as np
from scipy import linalg, sparse

from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.neural.readout import SHARPNESS, Readout, directions, likeness, unit

# Chosen on the development parts of the data.
_PENALTIES = (0.25, 0.6, 1.5)
_CONTEXT_SCALE = 0.5  # Of each view after the first.
_MOST_CENTRES = 1024
_ROWS_PER_CENTRE = 4
_CLUSTERING_ROWS = 20_000


class Labelled(NamedTuple):
    """What is known of each vector; see `Dataset`."""

    targets: Array
    weights: Array
    corpora: Array
    folds: Array


def fit_readout(vectors: Array, width: int, labelled: Labelled, seed: int) -> tuple[Readout, Array]:
    """The readout, and each row's scores from a fit without its fold. `width` is that of one view."""
    mean, spread = vectors.mean(axis=0).reshape(-1, width), vectors.std(axis=0).reshape(-1, width)
    spread = np.maximum(spread, 1e-4)
    rows = directions(vectors, mean, spread)
    centres = _centres(rows[:, :width], seed)
    scales = np.full(rows.shape[1], np.sqrt(SHARPNESS * np.exp(-SHARPNESS)))
    scales[width:] *= _CONTEXT_SCALE
    # The Nyström method: the centres' weights are held back by the kernel among the centres.
    among = likeness(unit(centres), centres) + 1e-3 * np.eye(len(centres))
    penalty = linalg.block_diag(np.diag(scales**-2), among).astype(np.float32)
    features = np.hstack([rows, likeness(rows, centres)])
    middle = features.mean(axis=0)
    coefficients, held_out = _ridge(features - middle, labelled, penalty)
    return Readout(mean, spread, centres, coefficients, -middle @ coefficients), held_out


def _centres(rows: Array, seed: int) -> Array:
    """By spherical k-means. A cluster of one text is dropped, so that a model holds no text's own vector."""
    rows = np.random.default_rng(seed).permutation(np.unique(rows.round(3), axis=0))[:_CLUSTERING_ROWS]
    centres = rows[: max(1, min(_MOST_CENTRES, len(rows) // _ROWS_PER_CENTRE))]
    for _ in range(3):
        nearest = (rows @ centres.T).argmax(axis=1)
        members = sparse.csr_matrix((np.ones(len(rows)), (nearest, np.arange(len(rows)))))
        centres = unit(members @ rows)
    centres = centres[np.bincount(nearest) > 1]
    largest = np.maximum(np.abs(centres).max(axis=1, keepdims=True), 1e-9)
    return np.asarray((centres * 31 / largest).round().astype(np.int8))


def _ridge(features: Array, labelled: Labelled, penalty: Array) -> tuple[Array, Array]:
    """With the penalty whose held-out error is least."""
    targets, weights, corpora, folds = labelled
    # Centring each corpus gives it a bias of its own. The calibration sets the model's.
    centred, targets = features.copy(), targets.astype(np.float32)
    for corpus in np.unique(corpora):
        inside = corpora == corpus
        shares = (weights[inside] / weights[inside].sum()).astype(np.float32)
        centred[inside] -= shares @ centred[inside]
        targets[inside] -= shares @ targets[inside]
    roots = np.sqrt(weights / weights.mean(), dtype=np.float32)[:, None]
    weighted, goals = centred * roots, targets * roots
    gram, moments = weighted.T @ weighted, weighted.T @ goals
    held_out, errors = np.zeros((len(_PENALTIES), *targets.shape)), np.zeros(len(_PENALTIES))
    for fold in np.unique(folds):
        own = weighted[inside := folds == fold]
        rest = gram - own.T @ own, moments - own.T @ goals[inside]
        for number, strength in enumerate(_PENALTIES):
            coefficients = _solve(rest[0] + strength * penalty, rest[1])
            held_out[number, inside] = features[inside] @ coefficients
            errors[number] += ((own @ coefficients - goals[inside]) ** 2).sum()
    best = int(errors.argmin())
    return _solve(gram + _PENALTIES[best] * penalty, moments), held_out[best]


def _solve(matrix: Array, right: Array) -> Any:
    """Not by Cholesky, which fails where the rounding of 32-bit sums has left the matrix indefinite."""
    return linalg.lu_solve(linalg.lu_factor(matrix, overwrite_a=True, check_finite=False), right)

"""Fits one linear model for each class. A fit is its coefficients, with a column for each, and its bias."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.svm import LinearSVC

from spacy_impoliteness.models.head import Array

# Texts' worth of the class prior that is added to each n-gram's counts.
_SMOOTHING = 4.0
_SVM_STRENGTH = 0.12  # The same C regularises the squared hinge far less than the logistic loss.
# The SVM's dual form is the quicker, but converges slowly on columns of very different scales.
_DUAL = {"dual": True, "tol": 0.01, "intercept_scaling": 2.0}
_PRIMAL = {"dual": False, "tol": 1e-5, "intercept_scaling": 30.0}

Fit = tuple[Array, Array]


def logistic_regression(strength: float, **options: Any) -> Any:
    """Newton's method suits many sparse columns of different scales."""
    return LogisticRegression(alpha=1 / strength, solver="newton-cg", **options)


def held_out_scores(fit: Callable[[Array], Fit], matrix: Any, folds: Array) -> Array:
    """Each row's scores from a fit without its fold. `fit` is told which rows it may use."""
    scores = []
    for fold in np.unique(folds):
        coefficients, bias = fit(folds != fold)
        scores.append(matrix[folds == fold] @ coefficients + bias)
    return np.vstack(scores)[np.argsort(folds, kind="stable").argsort()]


def best_ridge(
    matrix: Any, targets: Array, weights: Array, folds: Array, penalties: Sequence[float]
) -> tuple[Fit, Array]:
    """Ridge regression with the penalty whose held-out error is least, and its held-out scores."""

    def fit(penalty: float, rows: Array) -> Fit:
        rows = rows & (weights > 0)
        if not rows.any():
            return np.zeros((matrix.shape[1], targets.shape[1])), np.zeros(targets.shape[1])
        ridge = Ridge(penalty, solver="lsqr" if sparse.issparse(matrix) else "cholesky", tol=3e-3)
        ridge.fit(matrix[rows], targets[rows], sample_weight=weights[rows])
        return ridge.coef_.reshape(targets.shape[1], -1).T, ridge.intercept_

    tried = {penalty: held_out_scores(partial(fit, penalty), matrix, folds) for penalty in penalties}
    best = min(tried, key=lambda penalty: (weights @ (tried[penalty] - targets) ** 2).sum())
    return fit(best, weights > 0), tried[best]


@dataclass(frozen=True)
class Solver:
    """Attributes:
    is_ngram: The columns that are many and rare, so that it pays to weigh them by their evidence.
    is_adapting: A column holds another model's log-odds. It and the bias must hardly be held back.
    is_flattered: Columns that suit the training rows too well. The fit is averaged with one without them.
    """

    classifier: str
    strength: float
    is_ngram: Array
    seed: int = 0
    is_adapting: bool = False
    is_flattered: Array | None = None

    def solve(self, matrix: Any, targets: Array, weights: Array, corpora: Array | None = None) -> Fit:
        width = matrix.shape[1]
        if corpora is not None and corpora.any():
            matrix = sparse.hstack(
                [matrix, sparse.csr_matrix(np.eye(corpora.max() + 1)[corpora])], format="csr"
            )
        presence = matrix.copy()
        presence.data[:] = 1
        fits = [self._solve_one(matrix, presence, column, weights) for column in targets.T]
        coefficients, bias = zip(*fits, strict=True)
        return np.stack(coefficients, axis=1)[:width], np.array(bias)

    def _solve_one(self, matrix: Any, presence: Any, targets: Array, weights: Array) -> tuple[Array, float]:
        yes, no = weights * targets, weights * (1 - targets)
        if not (yes.any() and no.any() and matrix.shape[1]):
            return np.zeros(matrix.shape[1]), float(np.log((yes.sum() + 0.5) / (no.sum() + 0.5)))
        scales = self._evidence(presence, yes, no)
        coefficients, bias = self._fit(matrix, scales, yes, no)
        if self.is_flattered is None:
            return coefficients, bias
        scales[np.flatnonzero(self.is_flattered)] = 0
        without, other_bias = self._fit(matrix, scales, yes, no)
        return (coefficients + without) / 2, (bias + other_bias) / 2

    def _fit(self, matrix: Any, scales: Array, yes: Array, no: Array) -> tuple[Array, float]:
        # A soft label is one row of each class, with the two shares as their weights.
        rows = np.r_[np.flatnonzero(yes), np.flatnonzero(no)]
        labels = np.arange(len(rows)) < np.count_nonzero(yes)
        if self.classifier == "svm":
            form = _PRIMAL if self.is_adapting else _DUAL
            estimator = LinearSVC(
                C=self.strength * _SVM_STRENGTH, max_iter=200, random_state=self.seed, **form
            )
        else:
            estimator = logistic_regression(self.strength)
        scaled = sparse.csr_matrix(
            (matrix.data * scales[matrix.indices], matrix.indices, matrix.indptr), matrix.shape
        )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # Cross-validation judges the fit as it is.
            estimator.fit(scaled[rows], labels, sample_weight=np.where(labels, yes[rows], no[rows]))
        return estimator.coef_[0] * scales, float(estimator.intercept_[0])

    def _evidence(self, presence: Any, yes: Array, no: Array) -> Array:
        """The root of each n-gram's naive Bayes log-odds, so that telling ones are held back less."""
        scales = np.ones(presence.shape[1])
        if len(ngrams := np.flatnonzero(self.is_ngram)):
            share = yes.sum() / (yes.sum() + no.sum())
            ratios = (presence.T @ yes / share + _SMOOTHING) / (presence.T @ no / (1 - share) + _SMOOTHING)
            evidence = np.sqrt(np.abs(np.log(ratios[ngrams])))
            scales[ngrams] = evidence / max(evidence.mean(), 1e-9)
        return scales

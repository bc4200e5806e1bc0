"""Ridge regression of every tag at once on a post's features and those of the posts above it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from spacy_impoliteness.models.head import Array
from spacy_impoliteness.threads.forest import ROOT

_DENSE_FROM = 0.1
_TOLERANCE = 3e-3


class BranchRidge:
    """The earlier posts' features are never copied beside a post's own, so memory stays that of one matrix.

    Args:
        matrix: A row for each post.
        ancestors: For each distance from 0, the post at that distance above each post.
        weights: For each distance, how freely its coefficients may grow.
    """

    def __init__(self, matrix: Any, ancestors: Sequence[Array], weights: Array, penalty: float) -> None:
        self.means = np.asarray(matrix.mean(axis=0)).ravel()
        self._is_dense = matrix.getnnz(axis=0) > _DENSE_FROM * matrix.shape[0]
        self._dense = matrix[:, self._is_dense].toarray().astype(np.float32)
        self._sparse = matrix[:, ~self._is_dense].astype(np.float32)
        self._sparse_transposed = self._sparse.T.tocsr()
        self._order = np.argsort(~self._is_dense, kind="stable")
        self._means = self.means[self._order].astype(np.float32)
        self._weights, self._penalty = weights, penalty
        self._selectors = [
            weight * _selector(posts) for weight, posts in zip(weights, ancestors, strict=True)
        ]

    def _coefficients(self, duals: Array, selectors: list[Any]) -> Array:
        spread = np.hstack([selector.T @ duals for selector in selectors]).astype(np.float32)
        sums = np.vstack([self._dense.T @ spread, self._sparse_transposed @ spread])
        return np.asarray(sums - np.outer(self._means, spread.sum(axis=0)))

    def _scores(self, coefficients: Array, selectors: list[Any]) -> Array:
        dense, rest = np.split(coefficients, [self._dense.shape[1]])
        shares = self._dense @ dense + self._sparse @ rest - self._means @ coefficients
        return np.asarray(
            sum(s @ own for s, own in zip(selectors, np.hsplit(shares, len(selectors)), strict=True))
        )

    def fit(self, rows: Array, targets: Array) -> tuple[Array, Array]:
        """Coefficients by distance and tag, and every post's scores. The targets must be centred."""
        selectors = [selector[rows] for selector in self._selectors]

        def apply(flat: Array) -> Array:
            duals = flat.reshape(targets.shape)
            scores = self._scores(self._coefficients(duals, selectors), selectors)
            return np.ravel(scores + self._penalty * duals)

        # At equal size, a rare tag is solved as exactly as a common one.
        sizes = np.maximum(np.linalg.norm(targets, axis=0), 1e-9)
        system = LinearOperator((targets.size, targets.size), apply, dtype=float)
        duals = cg(system, np.ravel(targets / sizes), rtol=_TOLERANCE, maxiter=500)[0]
        coefficients = self._coefficients(duals.reshape(targets.shape) * sizes, selectors)
        by_distance = coefficients[np.argsort(self._order)] * np.repeat(self._weights, targets.shape[1])
        return by_distance, self._scores(coefficients, self._selectors)


def _selector(ancestors: Array) -> Any:
    rows = np.flatnonzero(ancestors != ROOT)
    return sparse.csr_matrix((np.ones(len(rows)), (rows, ancestors[rows])), (len(ancestors),) * 2)

"""The matrix that scikit-learn is given, and the way back from its coefficients to a model's weights."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.base import Group
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.linear import LinearModel, Part
from spacy_impoliteness.models.matrices import ByWord, Dense, Sparse
from spacy_impoliteness.training.vectors import VectorTable

_STARTING_SCALE = 20.0


class Block(NamedTuple):
    """The columns of one group in one view.

    Attributes:
        to_parts: From a coefficient for each column and class, the model's parts and what to add to its bias.
        kind: That of the group, where the solver treats its columns in a way of their own.
    """

    matrix: Any
    to_parts: Callable[[Array], tuple[list[Part], Array | float]]
    kind: str = ""


def _by_key(rows: Array, keys: Array, values: Array, height: int) -> tuple[Any, Array]:
    distinct, columns = np.unique(keys, return_inverse=True)
    return sparse.csr_matrix((values, (rows, columns)), (height, len(distinct))), distinct


def _by_word(features: ByWord) -> Any:
    entries = features.occurrences
    return sparse.csr_matrix(
        (entries.values, (entries.rows, entries.keys)), (entries.cases, len(features.words))
    )


def sparse_matrix(features: Sparse | ByWord) -> tuple[Any, Array]:
    """A scipy matrix with a row for each case, and the key of each column."""
    if isinstance(features, Sparse):
        return _by_key(features.rows, features.keys, features.values, features.cases)
    words, keys = _by_key(features.owners, features.keys, np.ones(len(features.keys)), len(features.words))
    return _by_word(features) @ words, keys


def group_block(group: Group, view: str, cases: Cases, scale: float, min_texts: int) -> Block:
    features = group.matrix(cases, view)
    if isinstance(features, Dense):
        spread = features.values.std(axis=0)
        # An encoder's dimensions share a unit, counts don't. A rare count must not be blown up.
        spread = (
            np.maximum(np.linalg.norm(spread), 1e-6) if group.kind == "encoder" else np.maximum(spread, 0.15)
        )
        return _centred(
            features.values, scale / spread, lambda w: ([Part(group, view, features.keys, w)], 0.0)
        )
    matrix, keys = sparse_matrix(features)
    # The questions of one text, and the replies to one parent, must not make an n-gram look common.
    texts = [passage.reading.text for passage in cases.view(view)]
    numbers = np.unique(np.fromiter(map(hash, texts), np.int64, len(texts)), return_inverse=True)[1]
    by_text = sparse.csr_matrix((np.ones(len(texts)), (numbers, np.arange(len(texts))))) @ matrix
    kept = np.flatnonzero(by_text.getnnz(axis=0) >= min_texts)
    return Block(
        matrix[:, kept] * scale,
        lambda weights: ([Part(group, view, keys[kept], weights * scale)], 0.0),
        group.kind,
    )


def vector_block(group: Group, view: str, cases: Cases, scale: float, table: VectorTable) -> Block:
    features = group.matrix(cases, view)
    assert isinstance(features, ByWord)
    keys, rows = table.for_words(features.words)
    vectors = Part(group, view, keys, rows[:, None]).weigh(features.keys, 0)  # Row 0 is all zeros.
    averages = _by_word(features) @ table.vectors[vectors]
    return _centred(averages, scale, lambda w: ([Part(group, view, keys, (table.vectors @ w)[rows])], 0.0))


def model_block(model: LinearModel, cases: Cases) -> Block:
    """Another model's log-odds. Both models are linear, so they become one."""
    return _centred(
        model.logits(cases),
        _STARTING_SCALE,
        lambda shares: (
            [replace(part, weights=part.weights @ shares) for part in model.parts],
            model.bias @ shares,
        ),
    )


def _centred(
    values: Array,
    scale: Any,
    to_parts: Callable[[Array], tuple[list[Part], Array | float]],
) -> Block:
    """Centring speeds the solver up."""
    means = values.mean(axis=0)

    def uncentred(coefficients: Array) -> tuple[list[Part], Array]:
        weights = (coefficients.T * scale).T
        parts, bias = to_parts(weights)
        return parts, bias - means @ weights

    return Block(sparse.csr_matrix((values - means) * scale), uncentred)


class Design:
    def __init__(self, blocks: list[Block]) -> None:
        self._to_parts = [block.to_parts for block in blocks]
        self._widths = [block.matrix.shape[1] for block in blocks]
        self.matrix = sparse.hstack([block.matrix for block in blocks], format="csr")
        self.is_ngram = np.repeat([block.kind in ("words", "chars") for block in blocks], self._widths)
        self.is_rule = np.repeat([block.kind == "rules" for block in blocks], self._widths)

    def to_parts(self, coefficients: Array, bias: Array) -> tuple[list[Part], Array]:
        parts: list[Part] = []
        for to_parts, own in zip(
            self._to_parts, np.split(coefficients, np.cumsum(self._widths)[:-1]), strict=True
        ):
            more, shift = to_parts(own)
            parts, bias = parts + more, bias + shift
        return parts, bias

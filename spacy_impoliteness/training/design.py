"""The matrix that scikit-learn is given, and the way back from its coefficients to a model's weights."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import spacy
from scipy import sparse
from sklearn.preprocessing import normalize
from spellchecker import SpellChecker

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.base import Group
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.linear import LinearModel, Part
from spacy_impoliteness.models.matrices import ByWord, Dense, Sparse, keys_of
from spacy_impoliteness.rules.parses import is_installed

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


def group_block(group: Group, view: str, cases: Cases, scale: float, min_texts: int = 1) -> Block:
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


@lru_cache(maxsize=1)
def _word_vectors(pipeline: str) -> tuple[Array, dict[str, int], list[str]]:
    """The vectors at length 1, after one of zeros; each word's row; and the words that are plain English."""
    if not is_installed(pipeline):
        raise ImpolitenessError(
            f"the word vectors {pipeline!r} are not installed; run: python -m spacy download {pipeline}"
        )
    vocab = spacy.load(pipeline, enable=[]).vocab
    if not vocab.vectors.key2row:
        raise ImpolitenessError(f"{pipeline} has no table of word vectors; choose one such as en_core_web_md")
    named = ((vocab.strings[key], row + 1) for key, row in vocab.vectors.key2row.items())
    rows = {word: row for word, row in named if word.islower() and word.isalpha()}
    vectors = np.pad(normalize(vocab.vectors.data), [(1, 0), (0, 0)])
    return vectors, rows, list(rows.keys() & SpellChecker().word_frequency.dictionary.keys())


def vector_block(group: Group, view: str, cases: Cases, scale: float, pipeline: str) -> Block:
    """The model gets a weight for each word that training met, and for every plain English one."""
    features, (vectors, row_of, english) = group.matrix(cases, view), _word_vectors(pipeline)
    assert isinstance(features, ByWord)
    words = sorted(row_of.keys() & {*english, *features.words})
    keys, first = np.unique(keys_of(words), return_index=True)
    rows = [row_of[words[at]] for at in first]
    averages = _by_word(features) @ vectors[[row_of.get(word, 0) for word in features.words]]
    return _centred(averages, scale, lambda w: ([Part(group, view, keys, (vectors @ w)[rows])], 0.0))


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

"""The features of a batch of cases. A feature is known by a 32-bit key, so a model holds no words."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from spacy_impoliteness.models.head import Array


def key_of(name: str) -> int:
    return crc32(name.encode())


def keys_of(names: Sequence[str]) -> Array:
    return np.fromiter(map(crc32, map(str.encode, names)), np.uint32, len(names))


def sum_by(segments: Array, values: Array, length: int) -> Array:
    """Adds up the rows of `values` that have the same number in `segments`."""
    return np.array([np.bincount(segments, column, length) for column in values.T]).T


def distinct_pairs(rows: Array, keys: Array) -> tuple[Array, Array]:
    """Each (row, key) once, sorted by key, which makes the look-up of weights quick."""
    pairs = np.sort(keys.astype(np.uint64) << np.uint64(32) | rows.astype(np.uint64))
    pairs = np.concatenate([pairs[:1], pairs[1:][pairs[1:] != pairs[:-1]]])
    return pairs.astype(np.uint32).astype(np.intp), (pairs >> np.uint64(32)).astype(np.uint32)


@dataclass
class Dense:
    keys: Array
    values: Array  # A row for each case and a column for each key.

    def dot(self, weights: Array) -> Array:
        """`weights` has a row for each of `keys`."""
        return np.asarray(self.values @ weights)


@dataclass
class Sparse:
    """Entry `i` gives case `rows[i]` the feature `keys[i]`, with the value `values[i]`."""

    cases: int
    rows: Array
    keys: Array
    values: Array

    def dot(self, weights: Array) -> Array:
        return sum_by(self.rows, weights * self.values[:, None], self.cases)


@dataclass
class ByWord:
    """Features that a word brings wherever it stands, so they are weighed once for each batch.

    `keys[j]` belongs to word `owners[j]`. The keys of `occurrences` are the numbers of words.
    """

    words: list[str]
    owners: Array
    keys: Array
    occurrences: Sparse

    def word_weights(self, weights: Array) -> Array:
        return sum_by(self.owners, weights, len(self.words))

    def dot(self, weights: Array) -> Array:
        return self.occurrences.dot(self.word_weights(weights)[self.occurrences.keys])


Matrix = Dense | Sparse | ByWord

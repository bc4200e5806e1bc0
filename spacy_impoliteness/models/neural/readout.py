"""From an encoder's vectors to scores: a linear term, and the likeness to some typical texts."""

import base64
import io
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from spacy_impoliteness.models.head import Array

SHARPNESS = 2.0  # Of the RBF kernel, for vectors of length 1.


def unit(rows: Array) -> Array:
    rows = rows.astype(np.float32, copy=False)
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9))


def directions(vectors: Array, mean: Array, spread: Array) -> Array:
    """Standardised, and each view of length 1. `mean` and `spread` have a row for each view."""
    return unit((vectors.reshape(-1, *mean.shape) - mean) / spread).reshape(len(vectors), mean.size)


def likeness(rows: Array, centres: Array) -> Array:
    """The RBF kernel on the first view, less its constant and linear terms."""
    cosines = SHARPNESS * rows[:, : centres.shape[1]] @ unit(centres).T
    return np.asarray((np.expm1(cosines) - cosines) * np.float32(np.exp(-SHARPNESS)))


@dataclass(frozen=True, eq=False)
class Readout:
    """Attributes:
    centres: Means of several training texts each, as 8-bit directions.
    weights: A row for each dimension and then for each centre, and a column for each class.
    """

    mean: Array
    spread: Array
    centres: Array
    weights: Array
    bias: Array

    def scores(self, vectors: Array) -> Array:
        rows = directions(vectors, self.mean, self.spread)
        return np.asarray(np.hstack([rows, likeness(rows, self.centres)]) @ self.weights + self.bias)

    def to_json(self) -> dict[str, str]:
        """Each array in NumPy's .npy format, as Base64."""
        stored = {}
        for field in fields(self):
            np.save(file := io.BytesIO(), getattr(self, field.name), allow_pickle=False)
            stored[field.name] = base64.b64encode(file.getvalue()).decode()
        return stored

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Readout:
        files = {name: io.BytesIO(base64.b64decode(text)) for name, text in stored.items()}
        return cls(**{name: np.load(file, allow_pickle=False) for name, file in files.items()})

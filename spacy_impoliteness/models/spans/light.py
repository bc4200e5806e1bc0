"""The light network, in NumPy: a table of word pieces, residual convolutions, and an early way out.

After one convolution a window is judged as a whole. Most are plainly harmless, and go no further.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.spans.pieces import PIECE

DILATIONS = (1, 2, 4, 1, 2)

# BLAS runs so few rows on one thread, and always by the same kernel, so no result depends on its batch.
_BLOCK = 8


class Layout(NamedTuple):
    """Windows laid end to end, a row for each piece. Rows of zeros follow, at least one, to fill a block."""

    lengths: Array
    starts: Array
    size: int
    places: Array  # Of each piece in its window.
    left: Array  # The pieces from each to its window's end.

    @classmethod
    def of(cls, lengths: Array) -> "Layout":
        ends = lengths.cumsum()
        rows = np.arange(ends[-1])
        starts = ends - lengths
        return cls(lengths, starts, len(rows), rows - starts.repeat(lengths), ends.repeat(lengths) - rows)

    def neighbours(self, dilation: int) -> Array:
        """For each row, those of the piece before, itself and the piece after."""
        rows, found = np.arange(self.size), np.full((_filled(self.size + 1), 3), self.size)
        found[: self.size, 1] = rows
        np.subtract(rows, dilation, out=found[: self.size, 0], where=self.places >= dilation)
        np.add(rows, dilation, out=found[: self.size, 2], where=self.left > dilation)
        return found

    def highest(self, rows: Array) -> Array:
        return np.maximum.reduceat(rows[: self.size], self.starts)


def _filled(rows: int) -> int:
    return -(-rows // _BLOCK) * _BLOCK


def _padded(rows: Array, spare: int = 0) -> Array:
    padded = np.zeros((_filled(len(rows) + spare), rows.shape[1]), np.float32)
    padded[: len(rows)] = rows
    return padded


class LightNetwork:
    """`arrays` holds `table` (int8) and its `scales`, and each layer's NAME and NAME_bias."""

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._arrays = {name: array.astype(np.float32) for name, array in arrays.items()}
        self._table = self._arrays.pop("table") * self._arrays["scales"][:, None]

    def _linear(self, name: str, rows: Array) -> Array:
        weights = self._arrays[name]
        result = (rows.reshape(-1, _BLOCK, len(weights)) @ weights).reshape(len(rows), -1)
        result += self._arrays[f"{name}_bias"]
        return np.asarray(result)

    def _convolve(self, layer: int, states: Array, layout: Layout) -> None:
        change = self._linear(f"conv{layer}", states.take(layout.neighbours(DILATIONS[layer]), axis=0))
        states[: layout.size] += change.clip(0, None, out=change)[: layout.size]

    def _gist(self, name: str, states: Array, layout: Layout) -> Array:
        return np.maximum(self._linear(name, _padded(layout.highest(states))), 0)

    def run(self, windows: Sequence[bytes], gate: Array) -> tuple[Array, Array, Array]:
        """Each window's early logits; whether any passed `gate`; and the last states of those that did."""
        layout = Layout.of(np.fromiter(map(len, windows), int, len(windows)) // PIECE.itemsize)
        states = _padded(self._table.take(np.frombuffer(b"".join(windows), PIECE), axis=0), 1)
        self._convolve(0, states, layout)
        gist = self._gist("gist0", states, layout)
        early = self._linear("early", gist)[: len(windows)]
        further = np.asarray((early > gate).any(axis=1))
        if not further.any():
            return early, further, states[:0]
        if not further.all():
            states = _padded(states[: layout.size][further.repeat(layout.lengths)], 1)
            layout = Layout.of(layout.lengths[further])
        for layer in range(1, len(DILATIONS)):
            self._convolve(layer, states, layout)
            if layer == 1:
                gist = self._gist("gist1", states, layout)[: len(layout.lengths)]
                states[: layout.size] += gist.repeat(layout.lengths, axis=0)
        return early, further, states[: layout.size]

    def logits(self, states: Array) -> Array:
        return self._linear("head", _padded(states))[: len(states)]

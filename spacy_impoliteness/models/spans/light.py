"""The light network, in NumPy: a table of word pieces, residual convolutions, and an early way out.

After one convolution a window is judged as a whole. Most are plainly harmless, and go no further.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.spans.pieces import PIECE

DILATIONS = (1, 2, 4, 1, 2)

# BLAS runs so few rows on one thread, and always by the same kernel, so no result depends on its batch.
_BLOCK = 8


class Layout:
    """Windows laid end to end, a row for each piece. Rows of zeros follow, at least one, to fill a block."""

    def __init__(self, lengths: Array) -> None:
        ends = lengths.cumsum()
        self.lengths, self.starts, self.size = lengths, ends - lengths, int(ends[-1])
        self._rows = np.arange(self.size)
        self._before = self._rows - self.starts.repeat(lengths)
        self._left = ends.repeat(lengths) - self._rows
        self._neighbours: dict[int, Array] = {}

    @staticmethod
    def of(lengths: list[int]) -> Layout:
        return _short_layout(*lengths) if len(lengths) == 1 else Layout(np.array(lengths))

    def neighbours(self, dilation: int) -> Array:
        """For each row, those of the piece before, itself and the piece after."""
        if dilation not in self._neighbours:
            rows, found = self._rows, np.full((_filled(self.size + 1), 3), self.size)
            found[: self.size, 1] = rows
            np.subtract(rows, dilation, out=found[: self.size, 0], where=self._before >= dilation)
            np.add(rows, dilation, out=found[: self.size, 2], where=self._left > dilation)
            self._neighbours[dilation] = found
        return self._neighbours[dilation]

    def highest(self, rows: Array) -> Array:
        return np.maximum.reduceat(rows[: self.size], self.starts)


@lru_cache(maxsize=128)
def _short_layout(length: int) -> Layout:
    return Layout(np.array([length]))


def _filled(rows: int) -> int:
    return -(-rows // _BLOCK) * _BLOCK


def _blocks(rows: Array) -> Array:
    return rows.reshape(len(rows) // _BLOCK, _BLOCK, -1)


def _padded(rows: Array, spare: int = 0) -> Array:
    padded = np.zeros((_filled(len(rows) + spare), rows.shape[1]), np.float32)
    padded[: len(rows)] = rows
    return padded


class LightNetwork:
    """`arrays` holds `table` (int8) and its `scales`, and each layer's NAME and NAME_bias."""

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._arrays = {name: array.astype(np.float32) for name, array in arrays.items()}
        table = self._arrays.pop("table") * self._arrays["scales"][:, None]
        self._blank = len(table)
        self._table = _padded(table, 1)
        # The first convolution reads every piece, so what a piece gives it in each place is worked out now.
        places = np.split(self._arrays["conv0"], 3)
        self._first = [(_blocks(self._table) @ place).reshape(self._table.shape) for place in places]
        self._first[1][: self._blank] += self._arrays["conv0_bias"]

    def _linear(self, name: str, rows: Array) -> Array:
        weights = self._arrays[name]
        result = (_blocks(rows) @ weights).reshape(len(rows), -1)
        result += self._arrays[f"{name}_bias"]
        return np.asarray(result)

    def _opening(self, ids: Array, layout: Layout) -> Array:
        """The states after the first convolution."""
        before, own, after = np.concatenate([ids, [self._blank]]).take(layout.neighbours(1).T)
        change = self._first[0].take(before, axis=0)
        change += self._first[1].take(own, axis=0)
        change += self._first[2].take(after, axis=0)
        states = self._table.take(own, axis=0)
        states += np.maximum(change, 0, out=change)
        return np.asarray(states)

    def _convolve(self, layer: int, states: Array, layout: Layout) -> None:
        change = self._linear(f"conv{layer}", states.take(layout.neighbours(DILATIONS[layer]), axis=0))
        states[: layout.size] += np.maximum(change, 0, out=change)[: layout.size]

    def _gist(self, name: str, states: Array, layout: Layout) -> Array:
        return np.maximum(self._linear(name, _padded(layout.highest(states))), 0)

    def run(self, windows: Sequence[bytes], gate: Array) -> tuple[Array, Array, Array]:
        """Each window's early logits; whether any passed `gate`; and the last states of those that did."""
        layout = Layout.of([len(window) // PIECE.itemsize for window in windows])
        states = self._opening(np.frombuffer(b"".join(windows), PIECE), layout)
        gist = self._gist("gist0", states, layout)
        early = self._linear("early", gist)[: len(windows)]
        further = np.asarray((early > gate).any(axis=1))
        if not further.any():
            return early, further, states[:0]
        if not further.all():
            states = _padded(states[: layout.size][further.repeat(layout.lengths)], 1)
            layout = Layout.of(layout.lengths[further].tolist())
        for layer in range(1, len(DILATIONS)):
            self._convolve(layer, states, layout)
            if layer == 1:
                gist = self._gist("gist1", states, layout)[: len(layout.lengths)]
                states[: layout.size] += gist.repeat(layout.lengths, axis=0)
        return early, further, states[: layout.size]

    def logits(self, states: Array) -> Array:
        return self._linear("head", _padded(states))[: len(states)]

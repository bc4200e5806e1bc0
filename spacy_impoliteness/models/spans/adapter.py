"""What `train --spans` adds to the light network: a linear layer for each of the user's labels."""

from dataclasses import dataclass

import numpy as np

from spacy_impoliteness.models.head import Array

# A piece is judged with the pieces at these distances, from the first to before the second.
REACHES = ((0, 1), (-2, 0), (1, 3), (-8, -2), (3, 9))


@dataclass
class Adapter:
    """Adds outputs. Each array's last axis is for those.

    Attributes:
        dense: The weights of the network's last states, then of its logits.
        nearby: For each piece of the vocabulary and each of REACHES, its weight when it stands there.
    """

    dense: Array
    nearby: Array
    bias: Array

    def adapt(self, ids: Array, states: Array, logits: Array) -> Array:
        own = np.hstack([states, logits]) @ self.dense + self.bias
        sums = np.pad(self.nearby[ids].cumsum(axis=0, dtype=float), ((1, 0), (0, 0), (0, 0)))
        places = np.arange(len(ids))
        for reach, (first, last) in enumerate(REACHES):
            own += sums[(places + last).clip(0, len(ids)), reach]
            own -= sums[(places + first).clip(0, len(ids)), reach]
        return np.hstack([logits, own])

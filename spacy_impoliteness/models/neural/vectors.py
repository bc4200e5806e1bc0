"""An encoder's vectors as features of a case: the papers' "dense hybrid"."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Cases, Passage
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.neural.encoder import Encoder, shared_encoder
from spacy_impoliteness.models.neural.own_words import own_words

JOINS = ("concat", "product-difference")


class EncoderVectors:
    """The vectors of some views, side by side.

    The join "product-difference" adds, for the last view and the one before it, the element-wise
    product and difference.
    """

    def __init__(
        self, name: str | Encoder, views: Sequence[str], join: str = "concat", layer: int | None = None
    ) -> None:
        if join not in JOINS:
            raise ImpolitenessError(f"there is no join {join!r}; choose from {', '.join(JOINS)}")
        if join != "concat" and len(views) < 2:
            raise ImpolitenessError(f"the join {join!r} needs two texts to join; give --parent")
        self.encoder = name if isinstance(name, Encoder) else shared_encoder(name, layer)
        self.views = list(views)
        self.join = join
        self.width = self.encoder.width * (len(views) + (0 if join == "concat" else 2))

    def transform(self, cases: Cases) -> Array:
        """One row for each case."""
        passages = [passage for view in self.views for passage in cases.view(view)]
        parts = np.split(self._vectors(passages), len(self.views))
        if self.join == "product-difference":
            text, context = parts[-2:]
            parts += [text * context, text - context]
        return np.hstack(parts)

    def _vectors(self, passages: list[Passage]) -> Array:
        """Each stays with its reading, for the other models of a pipeline and the other folds."""
        identity = self.encoder.identity
        new = [passage for passage in passages if (identity, *passage[1:]) not in passage.reading.memo]
        for passage, vector in zip(new, self.encoder.encode(list(map(own_words, new))), strict=True):
            passage.reading.memo[(identity, *passage[1:])] = vector
        rows = [passage.reading.memo[(identity, *passage[1:])] for passage in passages]
        return np.array(rows, np.float32).reshape(len(passages), self.encoder.width)

    def to_json(self) -> dict[str, Any]:
        return {"encoder": self.encoder.to_json(), "views": self.views, "join": self.join}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "EncoderVectors":
        return cls(Encoder.from_json(stored["encoder"]), stored["views"], stored["join"])

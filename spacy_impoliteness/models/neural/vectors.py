"""An encoder's vectors as features of a case: the papers' "dense hybrid"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Cases, Passage
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.neural.encoder import Encoder
from spacy_impoliteness.models.neural.own_words import excerpt_of
from spacy_impoliteness.models.neural.readout import Readout

JOINS = ("concat", "product-difference")


@dataclass(frozen=True)
class EncoderVectors:
    """The vectors of some views, side by side. A question's words are read within its text.

    Attributes:
        join: "product-difference" adds the product and the difference of the first and last views.
        masks: For a word in lower case, the word that is read in its place.
        readout: Once trained, it turns the vectors into one score for each class.
    """

    encoder: Encoder
    views: Sequence[str]
    join: str = "concat"
    masks: Mapping[str, str] = field(default_factory=dict)
    readout: Readout | None = None

    def __post_init__(self) -> None:
        if self.join not in JOINS:
            raise ImpolitenessError(f"there is no join {self.join!r}; choose from {', '.join(JOINS)}")
        if self.join != "concat" and len(self.views) < 2:
            raise ImpolitenessError(f"the join {self.join!r} needs two texts to join; give --parent")

    @property
    def width(self) -> int:
        if self.readout:
            return len(self.readout.bias)
        return self.encoder.width * (len(self.views) + (0 if self.join == "concat" else 2))

    def transform(self, cases: Cases) -> Array:
        """One row for each case."""
        wanted = [pair for view in self.views for pair in _with_focus(cases, view)]
        parts = np.split(self._vectors(wanted), len(self.views))
        if self.join == "product-difference":
            parts += [parts[0] * parts[-1], parts[0] - parts[-1]]
        return self.readout.scores(np.hstack(parts)) if self.readout else np.hstack(parts)

    def _vectors(self, wanted: list[tuple[Passage, Passage | None]]) -> Array:
        """Each stays with its reading, for the other models of a pipeline and the other folds."""
        keys = [(self.encoder.identity, excerpt_of(passage, focus, self.masks)) for passage, focus in wanted]
        slots = [(passage.reading.memo, key) for (passage, _), key in zip(wanted, keys, strict=True)]
        new = [(memo, key) for memo, key in slots if key not in memo]
        for (memo, key), vector in zip(new, self.encoder.encode([key[1] for _, key in new]), strict=True):
            memo[key] = vector
        return np.array([memo[key] for memo, key in slots], np.float32).reshape(-1, self.encoder.width)

    def to_json(self) -> dict[str, Any]:
        return {
            "encoder": self.encoder.to_json(),
            "views": list(self.views),
            "join": self.join,
            "masks": dict(self.masks),
            "readout": self.readout and self.readout.to_json(),
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "EncoderVectors":
        encoder, readout = Encoder.from_json(stored["encoder"]), stored["readout"]
        return cls(
            encoder, stored["views"], stored["join"], stored["masks"], readout and Readout.from_json(readout)
        )


def _with_focus(cases: Cases, view: str) -> list[tuple[Passage, Passage | None]]:
    if view == "question":
        return list(zip(cases.view("text"), cases.view(view), strict=True))
    return [(passage, None) for passage in cases.view(view)]

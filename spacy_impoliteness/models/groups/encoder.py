"""A frozen sentence encoder's vectors as a feature group. Using it needs the `neural` extra."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from spacy_impoliteness.models.base import Reason
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.base import Group, Weigh
from spacy_impoliteness.models.matrices import Dense
from spacy_impoliteness.models.neural.encoder import shared_encoder
from spacy_impoliteness.models.neural.vectors import EncoderVectors


class Encoded(Group):
    """It joins several views itself, so the view that it is asked for makes no difference."""

    kind = "encoder"

    @classmethod
    def of(cls, name: str, views: Sequence[str], join: str, layer: int | None) -> "Encoded":
        return cls.around(EncoderVectors(shared_encoder(name, layer), views, join))

    @classmethod
    def around(cls, vectors: EncoderVectors) -> "Encoded":
        group = cls(**vectors.to_json())
        group.__dict__["vectors"] = vectors
        return group

    @cached_property
    def vectors(self) -> EncoderVectors:
        return EncoderVectors.from_json(self.settings)

    def prepare(self) -> None:
        _ = self.vectors

    def extract(self, cases: Cases, view: str) -> Dense:
        return Dense(np.arange(self.vectors.width, dtype=np.uint32), self.vectors.transform(cases))

    def reasons(self, cases: Cases, view: str, case: int, weigh: Weigh) -> Iterator[Reason]:
        matrix = self.matrix(cases, view)
        yield Reason("feature", "encoder", float(matrix.dot(weigh(matrix.keys)[:, None])[case, 0]))

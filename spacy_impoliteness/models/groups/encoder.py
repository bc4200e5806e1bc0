"""A frozen encoder's vectors as a feature group: the papers' "dense hybrid". It needs the `neural` extra."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import Reason
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.base import Group, Weigh
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.matrices import Dense, key_of
from spacy_impoliteness.models.neural.backend import save_pretrained
from spacy_impoliteness.models.neural.encoder import Encoder
from spacy_impoliteness.models.neural.own_words import Excerpt, excerpt_of
from spacy_impoliteness.models.neural.readout import Readout

JOINS = ("concat", "product-difference")


class Encoded(Group):
    """The vectors of its own `views` side by side, whatever view it is asked for.

    The join "product-difference" adds the product and the difference of the first and last of them.
    Once trained, the setting `readout` turns the vectors into one score for each class.
    """

    kind = "encoder"

    @classmethod
    def of(
        cls, encoder: Encoder, views: Sequence[str], join: str = "concat", masks: Mapping[str, str] = {}
    ) -> Encoded:
        if join != "concat" and len(views) < 2:
            raise ImpolitenessError(f"the join {join!r} needs two texts to join; give --parent")
        return cls(encoder=encoder.to_json(), views=list(views), join=join, masks=dict(masks), readout=None)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.encoder = Encoder.from_json(settings["encoder"])

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        """An encoder from the user's disk is copied, so that the model needs no path of theirs."""
        if self.encoder.revision:
            return self.settings
        name = f"encoder-{key_of(str(self.encoder.probe)):08x}"
        save_pretrained(self.encoder.pretrained, folder / name)
        return self.settings | {"encoder": self.settings["encoder"] | {"name": name}}

    @classmethod
    def read(cls, folder: Path, settings: dict[str, Any], live: bool) -> Encoded:
        copy = folder / settings["encoder"]["name"]
        return cls(
            **settings | {"encoder": settings["encoder"] | ({"name": str(copy)} if copy.is_dir() else {})}
        )

    @cached_property
    def _readout(self) -> Readout:
        return Readout.from_json(self.settings["readout"])

    def extract(self, cases: Cases, view: str) -> Dense:
        parts = np.split(self._vectors(cases), len(self.settings["views"]))
        if self.settings["join"] == "product-difference":
            parts += [parts[0] * parts[-1], parts[0] - parts[-1]]
        values = self._readout.scores(np.hstack(parts)) if self.settings["readout"] else np.hstack(parts)
        return Dense(np.arange(values.shape[1], dtype=np.uint32), values)

    def _vectors(self, cases: Cases) -> Array:
        """Each stays with its reading, for the other models of a pipeline and the other folds."""
        slots: list[tuple[dict[Any, Any], tuple[str, Excerpt]]] = []
        for view in self.settings["views"]:
            # A question's words are read within its text.
            for around, passage in zip(cases.view("text"), cases.view(view), strict=True):
                whole, focus = (around, passage) if view == "question" else (passage, None)
                excerpt = excerpt_of(whole, focus, self.settings["masks"])
                slots.append((passage.reading.memo, (self.encoder.identity, excerpt)))
        new = [(memo, key) for memo, key in slots if key not in memo]
        for (memo, key), vector in zip(new, self.encoder.encode([key[1] for _, key in new]), strict=True):
            memo[key] = vector
        return np.array([memo[key] for memo, key in slots], np.float32).reshape(-1, self.encoder.width)

    def reasons(self, cases: Cases, view: str, case: int, weigh: Weigh) -> Iterator[Reason]:
        matrix = self.matrix(cases, view)
        yield Reason("feature", "encoder", float(matrix.dot(weigh(matrix.keys)[:, None])[case, 0]))

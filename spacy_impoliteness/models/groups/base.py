"""What every feature group offers."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from spacy_impoliteness.models.base import Reason
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.matrices import Dense, Matrix

Weigh = Callable[[Array], Array]  # From keys to their weights for one class.
ScorerOfFew = Callable[[Cases], list[float]]  # What a group adds to each case's log-odds.


class Group(ABC):
    """`settings` is JSON, and holds all that the features depend on."""

    kind: ClassVar[str]

    def __init__(self, **settings: Any) -> None:
        self.settings = settings

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    @cached_property
    def identity(self) -> str:
        return hashlib.sha256(json.dumps([self.kind, self.settings]).encode()).hexdigest()

    @property
    def version(self) -> str:
        """Changes with whatever can change a feature."""
        return self.identity

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        """Writes any files of its own, and gives the settings to store. `live` leaves out what is shipped."""
        return self.settings

    @classmethod
    def read(cls, folder: Path, settings: dict[str, Any], live: bool) -> Group:
        """Undoes `write`. What could be missing is loaded now, so that nothing fails in mid-run."""
        return cls(**settings)

    def matrix(self, cases: Cases, view: str) -> Matrix:
        return cases.once((self.identity, view), lambda: self.extract(cases, view))

    def scorer_of_few(self, view: str, weight_of: dict[int, float]) -> ScorerOfFew:
        """For one class and a few cases, where most of the time would go into making small arrays."""
        fixed: list[Array] = []  # A dense matrix has the same keys in every batch.

        def logits(cases: Cases) -> list[float]:
            matrix = self.matrix(cases, view)
            if isinstance(matrix, Dense) and fixed:
                return list(matrix.values.dot(fixed[0]).tolist())
            fixed[:] = [weights := np.array([weight_of.get(key, 0.0) for key in matrix.keys.tolist()])]
            return list(matrix.dot(weights[:, None])[:, 0].tolist())

        return logits

    @abstractmethod
    def extract(self, cases: Cases, view: str) -> Matrix: ...

    @abstractmethod
    def reasons(self, cases: Cases, view: str, case: int, weigh: Weigh) -> Iterator[Reason]:
        """Their weights add up to what the group adds to the case's log-odds."""

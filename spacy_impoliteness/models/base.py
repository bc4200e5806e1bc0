"""What every kind of model offers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from spacy_impoliteness.models.cases import Passage, Texts
from spacy_impoliteness.models.head import Array, Head


class ChangedFeaturesWarning(UserWarning):
    """A model can't be given quite the features that it was trained on."""


class Reason(NamedTuple):
    """One thing that raised or lowered a score.

    Attributes:
        kind: "rule", "feature", "word", or for a neural model "passage".
        name: The rule's id, the feature's name or the words.
        weight: What it added to the log-odds. Below zero, it lowered the score.
        places: The characters of the text that it rests on, as (start, end). May be empty.
    """

    kind: str
    name: str
    weight: float
    places: tuple[tuple[int, int], ...] = ()


class QuestionScore(NamedTuple):
    text: int  # The number of the text in its batch.
    question: Passage
    probabilities: list[float]


class Scores(NamedTuple):
    probabilities: Array  # A row for each text, with the head's columns.
    questions: tuple[QuestionScore, ...] = ()


@dataclass(eq=False)
class Stored(ABC):
    """Whatever is trained, and stored as a folder.

    Attributes:
        about: How it was trained. Stored with it, and never needed to score.
        version: A digest of the stored model and of any live rules. Empty until it is saved or loaded.
    """

    kind: ClassVar[str]
    head: Head
    about: dict[str, Any]
    version: str = field(default="", init=False)

    @property
    def feature_versions(self) -> list[str]:
        """Those of its feature groups."""
        return []

    @abstractmethod
    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        """Writes the model's own files, and returns its own part of the header."""

    @classmethod
    @abstractmethod
    def read(cls, folder: Path, own: dict[str, Any], head: Head, about: dict[str, Any]) -> Any:
        """Undoes `write`, whose `live` is `own["live"]`. The folder may be gone afterwards."""


class Model(Stored):
    """A scorer."""

    @property
    @abstractmethod
    def wants_parent(self) -> bool: ...

    @property
    def wants_parse(self) -> bool:
        """Whether it was trained on findings of tree rules."""
        return False

    @abstractmethod
    def score(self, texts: Texts) -> Scores: ...

    @abstractmethod
    def reasons(self, text: Texts, column: int) -> list[Reason]:
        """What moved one column's score for a batch of one text."""

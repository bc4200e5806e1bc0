"""What a model is shown: a batch of texts, cut into cases that each get one score."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from spacy_impoliteness.models.head import Array
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, if_installed
from spacy_impoliteness.rules.ruleset import Finding, RuleSet
from spacy_impoliteness.text.reading import Reading

# The words on each side of a question that count as its context.
_CONTEXT = 80


class Passage(NamedTuple):
    """`reading.words[start:end]`."""

    reading: Reading
    start: int
    end: int

    @classmethod
    def whole(cls, reading: Reading) -> Passage:
        return cls(reading, 0, len(reading.words))

    @property
    def is_whole(self) -> bool:
        return self.end - self.start == len(self.reading.words)

    @property
    def words(self) -> list[str]:
        return self.reading.words[self.start : self.end]

    @property
    def text(self) -> str:
        if self.is_whole:
            return self.reading.text
        return self.reading.text[slice(*self.reading.char_range(self.start, self.end))]


class Shared:
    """Work on a batch that several models need is done once."""

    def __init__(self) -> None:
        self._done: dict[Hashable, Any] = {}

    def once[Value](self, key: Hashable, make: Callable[[], Value]) -> Value:
        if key not in self._done:
            self._done[key] = make()
        value: Value = self._done[key]
        return value


class Texts(Shared):
    """A batch of texts, each with its parent's text ("" if there is none)."""

    def __init__(
        self, readings: Sequence[Reading], parents: Sequence[str] | None = None, parser: str | None = None
    ) -> None:
        super().__init__()
        self.readings = readings
        self.parents = [""] * len(readings) if parents is None else parents
        self.parser = parser

    @classmethod
    def of(
        cls, texts: Iterable[str], parents: Sequence[str] | None = None, parser: str | None = DEFAULT_PARSER
    ) -> Texts:
        """From plain strings. A parser that isn't installed is left out."""
        return cls(list(map(Reading, texts)), parents, if_installed(parser))

    def __len__(self) -> int:
        return len(self.readings)

    @property
    def strings(self) -> list[str]:
        return [reading.text for reading in self.readings]

    def take(self, rows: Iterable[int]) -> Texts:
        """Some of the texts. They keep what was already found in them."""
        rows = list(rows)
        return Texts([self.readings[row] for row in rows], [self.parents[row] for row in rows], self.parser)

    def cases(self, questions: RuleSet | None, parsed: bool) -> Cases:
        """One case for each text, or for each question that the rules `questions` find."""
        parser = self.parser if parsed else None
        return self.once((questions and questions.digest, parser), lambda: Cases(self, questions, parser))


class Cases(Shared):
    """The cases of a batch, in text order. Each has a passage in the views "text", "question" and "parent".

    A question's "text" reaches to its neighbouring questions, so that one can't colour another's score.

    Attributes:
        owners: The number of each case's text.
    """

    def __init__(self, texts: Texts, questions: RuleSet | None, parser: str | None) -> None:
        super().__init__()
        self.parser = parser
        self._parents = texts.parents
        self._views: dict[str, list[Passage]] = {"text": [], "question": []}
        if questions is None:
            self.owners: Array = np.arange(len(texts))
            self._views["text"] = list(map(Passage.whole, texts.readings))
        else:
            found = find_all(questions, texts.readings, parser)
            self.owners = np.array([number for number, own in enumerate(found) for _ in own], int)
            for reading, findings in zip(texts.readings, found, strict=True):
                if findings:
                    self._add_questions(reading, findings)

    def __len__(self) -> int:
        return len(self.owners)

    def _add_questions(self, reading: Reading, questions: list[Finding]) -> None:
        firsts = [0, *(question.end for question in questions[:-1])]
        lasts = [*(question.start for question in questions[1:]), len(reading.words)]
        for (_, start, end), first, last in zip(questions, firsts, lasts, strict=True):
            self._views["question"].append(Passage(reading, start, end))
            self._views["text"].append(
                Passage(reading, max(first, start - _CONTEXT), min(last, end + _CONTEXT))
            )

    def view(self, name: str) -> list[Passage]:
        if name == "parent" and name not in self._views:
            parents = [self._parents[owner] for owner in self.owners.tolist()]
            passages = {parent: Passage.whole(Reading(parent)) for parent in set(parents)}
            self._views[name] = [passages[parent] for parent in parents]
        return self._views[name]

    def highest(self, values: Array, texts: int, empty: float = 0.0) -> Array:
        """For each text, the highest value among its cases, or `empty` if it has none."""
        result = np.full((texts, values.shape[1]), empty)
        if len(values):
            np.maximum.at(result, self.owners, values)
        return result

"""The scores of readings, and of the questions in them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from spacy_impoliteness.analysis.found import Found
from spacy_impoliteness.models.base import Model
from spacy_impoliteness.models.cases import Texts


class Scored(NamedTuple):
    scores: dict[str, float]
    questions: list[Found]


def scored(models: Sequence[Model], texts: Texts) -> list[Scored]:
    """A text that is not English scores 0, as the models know nothing of it."""
    labels = [label for model in models for label in model.head.labels]
    questions: list[list[Found]] = [[] for _ in texts.readings]
    foreign = [number for number, reading in enumerate(texts.readings) if not reading.is_english]
    columns = []
    for model in models:
        probabilities, asked = model.score(texts)
        if foreign and model.head.task != "multiclass":
            probabilities[foreign] = 0
        columns.append(model.head.by_label(probabilities))
        for number, (reading, start, end), scores in asked:
            place = reading.char_range(start, end)
            for label, score in zip(model.head.column_labels, scores, strict=True):
                questions[number].append(Found(*place, label, score=score))
    rows = np.concatenate(columns, axis=1).tolist()
    return [
        Scored(dict(zip(labels, row, strict=True)), own) for row, own in zip(rows, questions, strict=True)
    ]

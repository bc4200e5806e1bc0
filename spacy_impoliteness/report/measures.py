"""What a rate can be taken of, and which of those a row of a scan has."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from spacy_impoliteness.corpus.results import Results
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import LABEL_SEPARATOR
from spacy_impoliteness.rules.sources import shipped_books

ANY = "any"
SCORE = "score"
PREDICTION = "prediction"


class Measure(NamedTuple):
    """A label of one component, or `ANY` of its labels. No measure spans two components."""

    component: str
    label: str
    likely_only: bool = False


class Measures:
    """
    Attributes:
        thresholds: The least value that counts, for each score that the user set one for. The other scores
            count where the scan's own prediction is "yes".
    """

    def __init__(self, results: Results, thresholds: Mapping[str, float]) -> None:
        self._results = results
        scores = [column.removeprefix("score_") for column in results.groups["scores"]]
        self.thresholds = {name.removeprefix("score_"): least for name, least in thresholds.items()}
        for name, least in self.thresholds.items():
            if name not in scores:
                raise ImpolitenessError(
                    f"the scan has no score {name!r}; it has {', '.join(scores) or 'none'}"
                )
            if not 0 <= least <= 1:
                raise ImpolitenessError(f"the threshold of {name} must be from 0 to 1, not {least}")
        self._scored = [
            (name, f"{name}_{PREDICTION}")
            for name in scores
            if name in self.thresholds or f"{name}_{PREDICTION}" in results.columns
        ]
        self._classes = [column.removeprefix("prob_") for column in results.groups["probabilities"]]
        self._of_span: dict[tuple[str, str, str], list[Measure]] = {}
        self._seen: dict[tuple[str, str], None] = {}

    def of(self, row: Mapping[str, Any]) -> frozenset[Measure]:
        found: list[Measure] = []
        for span in row["spans"] or ():
            key = span["component"], span["label"], span["certainty"]
            if key not in self._of_span:
                self._seen[key[:2]] = None
                both = _both(key[0], ANY) + _both(*key[:2])
                self._of_span[key] = [one for one in both if key[2] == "likely" or not one.likely_only]
            found += self._of_span[key]
        for name, column in self._scored:
            least = self.thresholds.get(name)
            if row[column] == "yes" if least is None else row[f"score_{name}"] >= least:
                found += _both(SCORE, name)
        if self._classes and (predicted := row[PREDICTION]):
            for label in [predicted] if predicted in self._classes else predicted.split(LABEL_SEPARATOR):
                found += _both(PREDICTION, label)
        return frozenset(found)

    def listed(self) -> list[tuple[str, str]]:
        """The component and label of all that was looked for or seen. A disabled label has no rate, not 0."""
        results = self._results
        looked_for = [(rule["component"], rule["label"]) for rule in results.metadata.get("rules", ())]
        known = dict.fromkeys([*looked_for, *sorted(self._seen)])
        shipped = [(name, label) for name, book in shipped_books().items() for label in book["labels"]]
        labels = list(dict.fromkeys([*(pair for pair in shipped if pair in known), *known]))
        books = [name.removeprefix("n_") for name in results.groups["counts"]]
        return [
            *(pair for book in books for pair in [(book, ANY), *(p for p in labels if p[0] == book)]),
            *((SCORE, name) for name, _ in self._scored),
            *((PREDICTION, name) for name in self._classes),
        ]


def _both(component: str, label: str) -> list[Measure]:
    return [Measure(component, label, False), Measure(component, label, True)]

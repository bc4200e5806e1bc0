"""What a rate can be taken of, and which of those a row of a scan has."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import LABEL_SEPARATOR
from spacy_impoliteness.names import FORMULAE, SPANS, TONE
from spacy_impoliteness.report.scans import ScanReader
from spacy_impoliteness.rules.sources import shipped_books

ANY = "any"
SCORE = "score"
PREDICTION = "prediction"
# The learned spans have a total for each of these, and none for all: tone policing is not rudeness.
HOSTILE_BOOKS = (TONE, FORMULAE)


class Measure(NamedTuple):
    """A label of one component, or `ANY` of its labels. No measure spans two components."""

    component: str
    label: str
    likely_only: bool = False

    @property
    def subject(self) -> str:
        """What it looks for, which is also the name of a sheet's column."""
        return self.component if self.label == ANY else self.label


MeasureCounts = frozenset[tuple[Measure, int]]  # A comment's measures, each with its number of findings.


def book_of_learned(label: str) -> str | None:
    books = shipped_books()
    return next((book for book in HOSTILE_BOOKS if label in (book, *books[book]["labels"])), None)


def description_of(component: str, label: str) -> str:
    if component == SCORE:
        return "The score reaches its threshold."
    book = shipped_books().get(book_of_learned(label) or "" if component == SPANS else component)
    return str(book["labels"][label]["description"]) if book and label in book["labels"] else ""


class Measures:
    """
    Attributes:
        thresholds: The least value that counts, for each score that the user set one for. The other scores
            count where the scan's own prediction is "yes".
    """

    def __init__(self, scan: ScanReader, thresholds: Mapping[str, float]) -> None:
        self._scan = scan
        scores = [column.removeprefix("score_") for column in scan.groups["scores"]]
        self.thresholds = {name.removeprefix("score_"): least for name, least in thresholds.items()}
        for name, least in self.thresholds.items():
            if name not in scores:
                raise ImpolitenessError(
                    f"the scan has no score {name!r}; it has {', '.join(scores) or 'none'}"
                )
            if not 0 <= least <= 1:
                raise ImpolitenessError(f"the threshold of {name} must be from 0 to 1, not {least}")
        self._scored = [
            (name, f"{name}_{PREDICTION}", self.thresholds.get(name))
            for name in scores
            if name in self.thresholds or f"{name}_{PREDICTION}" in scan.columns
        ]
        self._classes = [column.removeprefix("prob_") for column in scan.groups["probabilities"]]
        self._seen: set[tuple[str, str]] = set()
        self._counted = lru_cache(20_000)(self._count)

    def of(self, row: Mapping[str, Any]) -> MeasureCounts:
        """Only a rule's finding can be less than likely."""
        hits = [(span["component"], span["label"], span["certainty"]) for span in row["spans"] or ()]
        for span in row.get(SPANS) or ():
            hits.append((SPANS, span["label"], "likely"))
        for name, column, least in self._scored:
            if row[column] == "yes" if least is None else row[f"score_{name}"] >= least:
                hits.append((SCORE, name, "likely"))
        if self._classes and (predicted := row[PREDICTION]):
            labels = [predicted] if predicted in self._classes else predicted.split(LABEL_SEPARATOR)
            hits += [(PREDICTION, label, "likely") for label in labels]
        return self._counted(*sorted(hits))

    def _count(self, *hits: tuple[str, str, str]) -> MeasureCounts:
        found: Counter[Measure] = Counter()
        for component, label, certainty in hits:
            self._seen.add((component, label))
            total = {SPANS: book_of_learned(label), SCORE: None, PREDICTION: None}.get(component, ANY)
            for name in filter(None, {label, total}):
                found.update(Measure(component, name, likely) for likely in {False, certainty == "likely"})
        return frozenset(found.items())

    def listed(self) -> list[Measure]:
        """All that was looked for or seen. A disabled label has no rate, not 0."""
        scan = self._scan
        looked_for = [(rule["component"], rule["label"]) for rule in scan.metadata.get("rules", ())]
        known = dict.fromkeys([*looked_for, *sorted(self._seen)])
        shipped = [(name, label) for name, book in shipped_books().items() for label in book["labels"]]
        labels = list(dict.fromkeys([*(pair for pair in shipped if pair in known), *known]))
        books = [name.removeprefix("n_") for name in scan.groups["counts"] if name != f"n_{SPANS}"]
        pairs = [pair for book in books for pair in [(book, ANY), *(p for p in labels if p[0] == book)]]
        if SPANS in scan.columns:
            for book in HOSTILE_BOOKS:
                pairs += [(SPANS, label) for label in (book, *shipped_books()[book]["labels"])]
            pairs += [(SPANS, "SARCASM"), *(pair for pair in labels if pair[0] == SPANS)]
        pairs += [(SCORE, name) for name, _, _ in self._scored]
        pairs += [(PREDICTION, name) for name in self._classes]
        return [Measure(*pair) for pair in dict.fromkeys(pairs)]

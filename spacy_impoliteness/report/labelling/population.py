"""The comments of a scan as a population to draw from."""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np

from spacy_impoliteness.components.status import OK
from spacy_impoliteness.corpus.choices import NO_COLUMN, Choices, choose_columns
from spacy_impoliteness.corpus.comments import read_comments
from spacy_impoliteness.corpus.files import Input
from spacy_impoliteness.corpus.readers import open_table
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import FORMULAE
from spacy_impoliteness.report.labelling.strata import draw_strata
from spacy_impoliteness.report.measures import HOSTILE_BOOKS
from spacy_impoliteness.report.scans import ScanReader, group_of
from spacy_impoliteness.report.study import Entry, Study

_CHANCE_OF_FLAGGED = 0.6
# For a scan with no learned spans.
_STAND_IN_SCORES = {FORMULAE: "score_incivility"}


class SamplingFrame:
    """The analysed comments of a scan, each with its group and its chance of having each subject."""

    def __init__(self, study: Study, subjects: Sequence[str]) -> None:
        self.study, columns = study, study.scan.columns
        self.subjects = list(dict.fromkeys(subjects)) or [
            name for name in HOSTILE_BOOKS if f"n_{name}" in columns or f"span_score_{name}" in columns
        ]
        if not self.subjects:
            raise ImpolitenessError(f"{study.scan.name} has no tone policing or formulae; name a --measure")
        scores = [_score_of(subject, columns) for subject in self.subjects]
        groups: dict[tuple[str, ...], int] = {}
        numbers, values, flags = array("i"), array("f"), array("b")

        def add(entry: Entry) -> None:
            numbers.append(groups.setdefault(entry.groups, len(groups)))
            found = {measure.subject for measure, _ in entry.found if measure.component in books}
            for subject, score in zip(self.subjects, scores, strict=True):
                values.append((score and entry.row[score]) or 0)
                flags.append(subject in found)

        books = {name.removeprefix("n_") for name in study.scan.groups["counts"]}
        study.read(add)
        known = dict.fromkeys(measure.subject for measure in study.measures.listed())
        if unknown := [subject for subject in self.subjects if subject not in known]:
            raise ImpolitenessError(f"the scan has no measure {unknown[0]!r}; it has {', '.join(known)}")
        if not numbers:
            raise ImpolitenessError(f"{study.scan.name} has no analysed comment to label")
        self._groups = np.array(numbers, np.intp)
        self._chances, flagged = (
            np.array(cells, float).reshape(len(numbers), -1) for cells in (values, flags)
        )
        # With no score, the rules are taken to miss as many as they find.
        self._chances += flagged.mean(axis=0) * [score is None for score in scores]
        self._chances = np.maximum(self._chances, _CHANCE_OF_FLAGGED * flagged)

    def draw(self, size: int, seed: int) -> tuple[list[int], dict[int, int]]:
        """The strata's sizes, and in shuffled order each drawn comment's place in the frame, and stratum."""
        random = np.random.default_rng([seed, size])
        strata = draw_strata(self._chances, self._groups, min(size, len(self._groups)), random)
        drawn = [(int(row), number) for number, (_, rows) in enumerate(strata) for row in rows]
        return [count for count, _ in strata], dict(drawn[place] for place in random.permutation(len(drawn)))


def _score_of(subject: str, columns: list[str]) -> str | None:
    names = f"span_score_{subject}", f"score_{subject}", f"prob_{subject}", _STAND_IN_SCORES.get(subject)
    return next((name for name in names if name in columns), None)


def fetch_drawn(scan: ScanReader, places: set[int], texts: Input | None) -> dict[int, tuple[str, int, str]]:
    """The id, the number of earlier rows with that id, and the text, of the analysed comments at `places`."""
    hashes, rows, place = array("q"), {}, 0
    for number, row in enumerate(scan.rows()):
        hashes.append(hash(id := group_of(row, "id")))
        if row["status"] == OK:
            if place in places:
                rows[number] = place, id, row.get("text") or ""
            place += 1
    if texts is not None:
        rows = _with_texts(scan, rows, texts)
    repeats: dict[int, int] = {}
    seen = {hashes[number]: 0 for number in rows}
    for number in np.flatnonzero(np.isin(hashes, list(seen))).tolist():
        repeats[number] = seen[hashes[number]]
        seen[hashes[number]] += 1
    return {place: (id, repeats[number], text) for number, (place, id, text) in rows.items()}


def _with_texts(
    scan: ScanReader, rows: dict[int, tuple[int, str, str]], texts: Input
) -> dict[int, tuple[int, str, str]]:
    """A scan has a row for each row of its corpus, in order."""
    named: dict[str, Any] = scan.metadata.get("input_columns") or {}
    found = {}
    with open_table(texts, names=[named.get("text")]) as table:
        columns = choose_columns(table, Choices(named.get("text"), named.get("id"), keep=[NO_COLUMN]))
        for number, comment in enumerate(read_comments(table, columns)):
            if number in rows and (comment.id or "") == rows[number][1] and comment.text:
                found[number] = (*rows[number][:2], comment.text)
    if len(found) < len(rows) or scan.metadata.get("rows") not in (None, number + 1):
        raise ImpolitenessError(f"{table.name} does not have the rows of {scan.name} in their order")
    return found

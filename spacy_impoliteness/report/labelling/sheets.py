"""Writes a blind sheet of comments to label, with its coding guide and its design."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Template

from spacy_impoliteness.components.status import OK
from spacy_impoliteness.corpus.choices import NO_COLUMN, Choices, choose_columns
from spacy_impoliteness.corpus.comments import read_comments
from spacy_impoliteness.corpus.files import Files, Input
from spacy_impoliteness.corpus.outputs import replacing
from spacy_impoliteness.corpus.readers import open_table
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import FORMULAE, TONE
from spacy_impoliteness.printable import printable
from spacy_impoliteness.report.labelling.designs import (
    DESIGN_SUFFIX,
    GUIDE_SUFFIX,
    DrawnComment,
    SampleDesign,
    text_mark,
)
from spacy_impoliteness.report.labelling.strata import draw_strata
from spacy_impoliteness.report.measures import HOSTILE_BOOKS, SCORE, description_of
from spacy_impoliteness.report.rates import csv_lines
from spacy_impoliteness.report.scans import Scanned, ScanReader, group_of, open_scan
from spacy_impoliteness.report.study import Entry, RateSettings, Study
from spacy_impoliteness.rules.sources import shipped_books

LARGEST_SHEET = 100_000
_LONGEST_CELL = 30_000  # Excel spills a longer one into the next rows.
_CHANCE_OF_FLAGGED = 0.6
# For a scan with no learned spans.
_STAND_IN_SCORES = {FORMULAE: "score_incivility"}
_MEANINGS = {
    TONE: "The writer objects to the tone, emotion or manner of the person they answer, so as to "
    "brush aside what was said. It need not be rude. A plain insult, comfort, or a remark on a third "
    "person's tone is not tone policing.",
    FORMULAE: "The writer makes at least one of these moves, in whatever words. Plain "
    "disagreement, swearing at no one, and sarcasm by itself don't count.",
}


def write_sample(
    scan: Scanned,
    output: str | Path,
    size: int = 600,
    *,
    seed: int = 0,
    by: str | Sequence[str] = (),
    measures: str | Sequence[str] = (),
    texts: Input | None = None,
    overwrite: bool = False,
) -> SampleDesign:
    """Draws the comments that are most worth labelling, for the `labels` of `rates` and `write_report`.

    Args:
        scan: The output of `impoliteness scan`, or the table of `to_frame` with its texts joined.
        output: A .csv file. The guide and the design go beside it.
        by: Kept columns, whose larger groups each get enough labels for a rate of their own.
        measures: The components, labels or scores to label. By default, tone policing and the formulae.
        texts: The corpus that was scanned, if the scan left out the text.
    """
    path = Path(output).resolve()
    if path.suffix.lower() != ".csv":
        raise ImpolitenessError(f"the sheet is CSV, so end the name of {output} in .csv")
    if not 2 <= size <= LARGEST_SHEET or seed < 0:
        raise ImpolitenessError(f"draw from 2 to {LARGEST_SHEET:,} comments, with a seed of 0 or more")
    outputs = path.with_suffix(DESIGN_SUFFIX), path.with_suffix(GUIDE_SUFFIX), path
    with open_scan(scan) as reader:
        if texts is None and "text" not in reader.columns:
            remedy = "name the corpus with --texts" if reader.paths else "join the column 'text' to it"
            raise ImpolitenessError(f"{reader.name} has no text to label; {remedy}")
        for file in reversed(outputs):
            reader.check_output(file, *(Files.of(texts).found() if texts else ()), overwrite=overwrite)
        frame = SamplingFrame(
            Study(reader, RateSettings(by)), [measures] if isinstance(measures, str) else measures
        )
        strata, drawn = frame.draw(size, seed)
        found = _fetch(reader, set(drawn), texts)
    counts = Counter(drawn.values())
    comments = [
        DrawnComment(*found[row][:2], text_mark(found[row][2]), stratum, strata[stratum] / counts[stratum])
        for row, stratum in drawn.items()
    ]
    study = frame.study
    design = SampleDesign(seed, study.columns, frame.subjects, study.statuses.total(), strata, comments)
    sheet = _sheet(design, (found[row][2] for row in drawn))
    for file, content in zip(outputs, (design.to_bytes(), _guide(study, frame.subjects), sheet), strict=True):
        with replacing(file) as draft:
            draft.write(content)
    return design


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


def _fetch(scan: ScanReader, places: set[int], texts: Input | None) -> dict[int, tuple[str, int, str]]:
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


def _sheet(design: SampleDesign, texts: Iterable[str]) -> bytes:
    rows = (
        [printable(one.id), printable(text[:_LONGEST_CELL]), *[""] * len(design.measures)]
        for one, text in zip(design.comments, texts, strict=True)
    )
    content = b"".join(csv_lines(chain([["id", "text", *map(printable, design.measures)]], rows)))
    return content if content.isascii() else content.decode().encode("utf-8-sig")  # Or Excel garbles it.


def _guide(study: Study, subjects: list[str]) -> bytes:
    listed, sections = study.measures.listed(), []
    for subject in subjects:
        component, label, _ = next(measure for measure in listed if measure.subject == subject)
        kinds = shipped_books()[subject]["labels"] if subject in shipped_books() else ()
        own = "" if component == SCORE else description_of(component, label)
        meaning = _MEANINGS.get(subject) or own or "Write here what counts, before anyone starts."
        sections.append((subject, meaning, [(kind, description_of(subject, kind)) for kind in kinds]))
    template = Template(Path(__file__).with_name("guide.md").read_text(encoding="utf-8"))
    return printable(template.render(measures=sections)).encode()

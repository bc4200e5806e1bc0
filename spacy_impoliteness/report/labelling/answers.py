"""Reads filled-in sheets, and finds the drawn comment of each row, whatever a spreadsheet did to its id."""

import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacy_impoliteness.components.status import as_text
from spacy_impoliteness.corpus.columns import optional_column
from spacy_impoliteness.corpus.delimited import read_delimited
from spacy_impoliteness.corpus.headers import HeaderHints
from spacy_impoliteness.corpus.label_values import NO, YES, label_key, label_name
from spacy_impoliteness.corpus.readers import good_rows, open_table
from spacy_impoliteness.corpus.row import Row, Table
from spacy_impoliteness.corpus.spreadsheet import from_spreadsheet_text
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.printable import printable
from spacy_impoliteness.report.labelling.designs import DESIGN_SUFFIX, SampleDesign, read_design, text_mark

_SHOWN_ROUNDING = 0.005  # A spreadsheet may save a long id as 1.23E+18.


class Answers(NamedTuple):
    """For each measure and each of a design's comments, how many sheets said yes, and how many spoke."""

    design: SampleDesign
    yes: dict[str, NDArray[np.float64]]
    coders: dict[str, NDArray[np.float64]]


@contextmanager
def _open_sheet(path: Path) -> Iterator[Table]:
    names = [None, "id"]
    if path.suffix.lower() in (".csv", ".tsv"):
        # Only the ASCII matters, so it is no loss that Excel saves in the local code page.
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as lines:
            yield Table(str(path), "csv", *read_delimited(lines, HeaderHints(str(path), names, None)))
    else:
        with open_table(path, names=names) as table:
            yield table


class _Sheet:
    def __init__(self, path: Path) -> None:
        self.path = path
        with _open_sheet(path) as table:
            self.columns, self.rows = table.columns, list(good_rows(table))
        self._id, self._text = (optional_column(self.columns, name) for name in ("id", "text"))
        if not (self.rows and (self._id or self._text)):
            raise ImpolitenessError(f"{path} is not a sheet of `impoliteness sample`: it has no ids or texts")
        self._names = [self._name(row) for row in self.rows]

    def _name(self, row: Row) -> tuple[str, str | None]:
        id, text = (as_text(row.values.get(column or "")) or "" for column in (self._id, self._text))
        return from_spreadsheet_text(id).strip(), text_mark(text) if text.strip() else None

    def fit(self, design: SampleDesign) -> tuple[float, bool]:
        """The share of the rows that are the design's, and whether it has as many."""
        ids, marks = ({getattr(one, key) for one in design.comments} for key in ("id", "text_mark"))
        known = sum(mark in marks or (not mark and id in ids) for id, mark in self._names)
        return known / len(self.rows), len(design.comments) == len(self.rows)

    def places(self, design: SampleDesign) -> list[int]:
        """Each row's comment. Rows whose id and text are both whole choose first."""
        ids = [printable(comment.id).strip() for comment in design.comments]
        by_id, by_mark = defaultdict(list), defaultdict(list)
        for place, comment in enumerate(design.comments):
            by_id[ids[place]].append(place)
            by_mark[comment.text_mark].append(place)
        whole = [[p for p in by_mark[mark or ""] if ids[p] == id] for id, mark in self._names]
        rows: dict[int, int] = {}
        for number in sorted(range(len(self.rows)), key=lambda number: not whole[number]):
            (id, mark), where = self._names[number], f"{self.path}, line {self.rows[number].line}"
            same_text = by_mark[mark or ""]
            near = sorted((_distance(id, ids[p]), p) for p in same_text or by_id[id] or range(len(ids)))
            by_number = [place for distance, place in near if distance <= _SHOWN_ROUNDING]
            if same_text and by_id[id] and not (whole[number] or by_number):
                raise ImpolitenessError(
                    f"{where}: the id {id!r} is another text's; was one column sorted without the others?"
                )
            choices = (whole[number] or by_number or same_text) if same_text else by_id[id] or by_number
            if not choices or (len(choices) > 1 and not same_text):
                raise ImpolitenessError(f"{where}: neither the id {id!r} nor the text tells a drawn comment")
            if (free := next((place for place in choices if place not in rows), None)) is None:
                raise ImpolitenessError(
                    f"{where}: the comment {id!r} is there twice; give each coder a sheet of their own"
                )
            rows[free] = number
        return sorted(rows, key=rows.__getitem__)

    def labels(self, column: str) -> list[bool | None]:
        labels = [self._label(row, column) for row in self.rows]
        if None in labels and False not in labels and True in labels:
            raise ImpolitenessError(
                f"{self.path}: {column} is only yes or empty, but empty means unread; write no where it is no"
            )
        return labels

    def _label(self, row: Row, column: str) -> bool | None:
        if (key := label_key(row.values.get(column))) not in (YES, NO, ""):
            written = label_name(row.values[column])[:40]
            raise ImpolitenessError(f"{self.path}, line {row.line}: {column} is {written!r}; write yes or no")
        return key == YES if key else None


def _distance(written: str, id: str) -> float:
    """How far apart two ids are as numbers: a spreadsheet makes 7 of 007, and 100000 of 1e5."""
    with suppress(ValueError):
        first, second = float(written.replace(",", ".")), float(id)
        return 0 if first == second else abs(first - second) / (abs(second) if second > 1e11 else 1e-9)
    return inf


def _design_of(sheet: _Sheet, given: str | Path | None, scan_paths: Sequence[Path]) -> SampleDesign:
    """Coders rename their sheets, so the design is known by its comments."""
    if given:
        return read_design(Path(given))
    own = sheet.path.with_suffix(DESIGN_SUFFIX)
    if own.is_file() and sheet.fit(design := read_design(own)) == (1, True):
        return design
    designs = []
    for folder in dict.fromkeys(path.resolve().parent for path in (sheet.path, *scan_paths)):
        for path in sorted(folder.glob(f"*{DESIGN_SUFFIX}")):
            with suppress(ImpolitenessError):  # Other programs' files may have such names.
                designs.append(read_design(path))
    best = max(designs, key=sheet.fit, default=None)
    if best is None or sheet.fit(best)[0] < 0.5:
        raise ImpolitenessError(
            f"can't find how {sheet.path} was drawn: put the {DESIGN_SUFFIX} file that `impoliteness sample` "
            "wrote beside it, or name that with --design"
        )
    return best


def read_answers(
    paths: Sequence[Path], design: str | Path | None, scan_paths: Sequence[Path]
) -> list[Answers]:
    """One for each draw that the sheets come from."""
    draws: list[Answers] = []
    for path in {path.resolve(): path for path in paths}.values():
        sheet = _Sheet(path)
        own = _design_of(sheet, design, scan_paths)
        answers = next((draw for draw in draws if draw.design.comments == own.comments), None)
        if answers is None:
            draws.append(answers := Answers(own, {}, {}))
        places, is_filled = sheet.places(own), False
        for measure in own.measures:
            column = optional_column(sheet.columns, measure)
            labels = zip(places, sheet.labels(column), strict=True) if column else ()
            if given := {place: label for place, label in labels if label is not None}:
                is_filled = True
                for sums, values in ((answers.yes, list(given.values())), (answers.coders, 1)):
                    sums.setdefault(measure, np.zeros(len(own.comments)))[list(given)] += values
        if not is_filled:
            raise ImpolitenessError(f"{path} has no labels yet under {' or '.join(own.measures)}")
    for answers in draws:
        _warn_of_gaps(answers)
    return draws


def _warn_of_gaps(answers: Answers) -> None:
    """The first rows of a shuffled sheet are a random sample. Rows that a coder picked may not be."""
    for measure, coders in answers.coders.items():
        if skipped := int((np.trim_zeros(coders, "b") == 0).sum()):
            warnings.warn(
                f"{skipped:,} comments were skipped under {measure}, in the sheet's first order. The "
                "corrected rates hold only if that had nothing to do with what they say.",
                stacklevel=2,
            )

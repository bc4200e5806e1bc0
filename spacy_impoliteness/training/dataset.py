"""Labelled texts, from lists or from a file."""

import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from spacy_impoliteness.components.status import LONGEST_TEXT, OK, TOO_LONG, as_text, status_of
from spacy_impoliteness.corpus.columns import find_column, text_column
from spacy_impoliteness.corpus.files import Files, Input
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import LABEL_SEPARATOR, Array, Head, Task
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.training.annotations import read_labelled
from spacy_impoliteness.training.labels import (
    flagged_labels,
    is_list,
    listed_labels,
    numbers_in,
    single_labels,
)
from spacy_impoliteness.training.rows import Rows, column_of, several

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class Dataset:
    """The arrays have a row for each text.

    Attributes:
        truth: True or False for each of `columns`.
        targets: What a model learns: `truth`, softened by the coders' confidence.
        weights: How much each row counts in fitting.
        groups: Rows with the same number stay on one side of every split.
        has_parents: Whether the model is to see the parents.
        unlabelled: Further texts from the same community, for pseudo-labelling.
        rows: Each text's place in the input: its line in a file, or its position in a list.
        corpora: The number of each row's corpus. Each gets a bias of its own while fitting, so that its
            topics don't stand in for its share of positives.
        calibration_weights: How much each row counts for the calibration, the thresholds and the measures.
        is_positive_inferred: The positive class is only so because the other says no, as "not civil" does.
    """

    texts: Texts
    task: Task
    classes: list[str]
    truth: Array
    targets: Array
    weights: Array
    groups: Array
    rows: Array
    corpora: Array
    calibration_weights: Array
    has_parents: bool = False
    unlabelled: Texts | None = None
    is_positive_inferred: bool = False

    def __len__(self) -> int:
        return len(self.texts)

    @property
    def columns(self) -> list[str]:
        return Head(self.task, self.classes, {}).columns

    def take(self, rows: Array) -> Self:
        arrays: dict[str, Any] = {
            name: value[rows] for name, value in vars(self).items() if isinstance(value, np.ndarray)
        }
        return replace(self, texts=self.texts.take(np.arange(len(self))[rows].tolist()), **arrays)

    def with_unlabelled(self, texts: Iterable[Any]) -> Dataset:
        usable = [as_text(text) or "" for text in texts if status_of(text) == OK]
        if not usable:
            raise ImpolitenessError("the unlabelled texts are all empty")
        return replace(self, unlabelled=Texts.of(usable, parser=self.texts.parser))


def make_dataset(
    texts: Iterable[Any],
    labels: Iterable[Any] | Mapping[str, Iterable[Any]],
    *,
    parents: Iterable[Any] | None = None,
    confidence: Iterable[Any] | None = None,
    groups: Iterable[Any] | None = None,
    weights: Iterable[Any] | None = None,
    positive: Any = None,
    ambiguous: str = "keep",
    ambiguous_label: str = "ambiguous",
    separator: str | None = None,
    parser: str | None = DEFAULT_PARSER,
    lines: Sequence[int] | None = None,
) -> Dataset:
    """Rows with no label, or whose text is missing, "[deleted]" or "[removed]", are left out with a warning.

    Args:
        labels: A class for each text. For a multi-label task, a list of classes for each text, or a
            DataFrame or dict with a yes-or-no column for each class.
        confidence: For each text, the share of coders who chose its label.
        weights: For each text, how many of the corpus it stands for, if the sample was not drawn evenly.
        positive: The class to find. With more than two classes, all the others become one.
        ambiguous: What becomes of rows with `ambiguous_label`: "keep", "drop", "negative" or "positive".
        separator: Each label is a list of classes, joined by this.
        lines: The rows' lines in their file, for messages.
    """
    rows = Rows(texts, lines)
    statuses = np.array(list(map(status_of, rows.texts)))
    for row in np.flatnonzero(statuses == TOO_LONG)[:1]:
        raise ImpolitenessError(f"{rows.places[row]}: the text is over {LONGEST_TEXT:,} characters")
    if OK not in statuses:
        raise ImpolitenessError("there is no text to learn from: no row has one")
    _keep(rows, statuses == OK, "text")

    if hasattr(labels, "columns") or isinstance(labels, Mapping):
        found = flagged_labels({name: rows.of("labels", labels[name]) for name in labels}, rows.places)  # type: ignore[index]
    elif any(map(is_list, cells := rows.of("labels", labels))) or separator:
        found = listed_labels(cells, re.escape(separator or LABEL_SEPARATOR))
    else:
        found = single_labels(cells, positive, ambiguous, ambiguous_label)
    truth = found.truth[found.is_labelled & np.logical_not(found.is_dropped)]
    if found.task == "multilabel":
        if positive is not None or ambiguous != "keep":
            raise ImpolitenessError("--positive and --ambiguous don't apply to a multi-label task")
        for column in np.flatnonzero(truth.all(axis=0) | ~truth.any(axis=0))[:1]:
            raise ImpolitenessError(f"the label {found.classes[column]!r} has only one class in all rows")
    _keep(rows, found.is_labelled, "a label")
    rows.keep(np.logical_not(found.is_dropped & found.is_labelled)[found.is_labelled])

    targets = truth * 1.0
    if confidence is not None:
        sure = numbers_in(rows.of("confidences", confidence), rows.places, "confidence", 1)[:, None]
        others = len(found.classes) - 1 if found.task == "multiclass" else 1
        if sure.max() <= 1 / (others + 1):
            raise ImpolitenessError(
                "no confidence is above chance; give the share of coders who chose the label"
            )
        targets = np.where(truth, sure, (1 - sure) / others)
    parent_texts = None if parents is None else list(map(_parent_text, rows.of("parents", parents)))
    return Dataset(
        Texts.of((as_text(text) or "" for text in rows.texts), parent_texts, parser),
        found.task,
        found.classes,
        truth,
        targets,
        np.ones(len(truth)),
        rows.groups(groups),
        np.array(rows.lines),
        corpora=np.zeros(len(truth), int),
        calibration_weights=rows.weights(weights),
        has_parents=parents is not None,
        is_positive_inferred=found.is_positive_inferred,
    )


def _keep(rows: Rows, is_kept: Array, lack: str) -> None:
    if len(lacking := np.flatnonzero(~is_kept)):
        first = rows.places[lacking[0]]
        warnings.warn(
            f"Rows left out for lack of {lack}: {len(lacking)}, the first at {first}.", stacklevel=3
        )
    rows.keep(is_kept)


def _parent_text(value: Any) -> str:
    return (as_text(value) or "") if status_of(value) in (OK, TOO_LONG) else ""


def read_dataset(path: Input, *, encoding: str | None = None, **options: Any) -> Dataset:
    """`table_dataset` on a file in any format that `scan` reads, or on an annotation tool's export."""
    files = replace(Files.of(path), encoding=encoding) if encoding else path
    return table_dataset(read_labelled(files, options), **options)


def table_dataset(
    table: DataFrame,
    *,
    text: str | None = None,
    label: str | Sequence[str] = "label",
    parent: str | None = None,
    confidence: str | None = None,
    group: str | None = None,
    weight: str | None = None,
    **options: Any,
) -> Dataset:
    """`make_dataset` on the columns of a table. Several `label` columns make a multi-label task."""
    labels = {find_column(table.columns, name): column_of(table, name) for name in several(label)}
    if (text := text_column(table.columns, text)) in labels:
        raise ImpolitenessError(f"the column {text!r} can't be both the text and the label")
    return make_dataset(
        table[text],
        labels if len(labels) > 1 else next(iter(labels.values())),
        parents=column_of(table, parent),
        confidence=column_of(table, confidence),
        groups=column_of(table, group),
        weights=column_of(table, weight),
        lines=list(table.index),
        **options,
    )

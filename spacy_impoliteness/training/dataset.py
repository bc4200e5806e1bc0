"""Labelled texts, from lists or from a file."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from spacy_impoliteness.components.status import LONGEST_TEXT, OK, TOO_LONG, as_text, status_of
from spacy_impoliteness.corpus.columns import as_id, find_column, text_column
from spacy_impoliteness.corpus.readers import read_table
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import Array, Head, Task
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.training.labels import (
    flagged_labels,
    is_list,
    listed_labels,
    single_labels,
    soft_targets,
)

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
        calibration_weights: How much each row counts for the calibration and the thresholds.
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

    def __len__(self) -> int:
        return len(self.texts)

    @property
    def columns(self) -> list[str]:
        return Head(self.task, self.classes, {}).columns

    def take(self, rows: Array) -> "Dataset":
        arrays: dict[str, Any] = {
            name: value[rows] for name, value in vars(self).items() if isinstance(value, np.ndarray)
        }
        return replace(self, texts=self.texts.take(np.arange(len(self))[rows].tolist()), **arrays)

    def with_unlabelled(self, texts: Iterable[Any]) -> "Dataset":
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
    positive: Any = None,
    ambiguous: str = "keep",
    ambiguous_label: str = "ambiguous",
    separator: str | None = None,
    parser: str | None = DEFAULT_PARSER,
    lines: Sequence[int] | None = None,
) -> Dataset:
    """Rows whose text is missing, "[deleted]" or "[removed]" are left out, with a warning.

    Args:
        labels: A class for each text. For a multi-label task, a list of classes for each text, or a
            DataFrame or dict with a yes-or-no column for each class.
        confidence: For each text, the share of coders who chose its label.
        positive: The class to find. With more than two classes, all the others become one.
        ambiguous: What becomes of rows with `ambiguous_label`: "keep", "drop", "negative" or "positive".
        separator: Each label is a list of classes, joined by this.
        lines: The rows' lines in their file, for messages.
    """
    if isinstance(texts, str):
        raise ImpolitenessError("`texts` must be a list of texts, not one string")
    texts = list(texts)
    numbers = range(len(texts)) if lines is None else lines
    places = [f"{'row' if lines is None else 'line'} {number}" for number in numbers]
    usable = _usable_rows(texts, places)

    def column(name: str, values: Iterable[Any]) -> list[Any]:
        values = list(values)
        if len(values) != len(places):
            raise ImpolitenessError(f"there are {len(places)} texts but {len(values)} {name}")
        return [values[row] for row in usable]

    named = column("places", places)
    if hasattr(labels, "columns") or isinstance(labels, Mapping):
        found = flagged_labels({name: column("labels", labels[name]) for name in labels}, named)  # type: ignore[index]
    elif any(map(is_list, values := column("labels", labels))) or separator:
        found = listed_labels(values, separator)
    else:
        found = single_labels(values, named, positive, ambiguous, ambiguous_label)
    if found.task == "multilabel" and (positive is not None or ambiguous != "keep"):
        raise ImpolitenessError("--positive and --ambiguous don't apply to a multi-label task")
    parent_texts = None if parents is None else list(map(_parent_text, column("parents", parents)))
    return Dataset(
        Texts.of((as_text(text) or "" for text in column("texts", texts)), parent_texts, parser),
        found.task,
        found.classes,
        found.truth,
        found.truth * 1.0
        if confidence is None
        else soft_targets(found, column("confidences", confidence), named),
        np.ones(len(usable)),
        _group_numbers(usable if groups is None else column("groups", groups)),
        np.array(column("lines", numbers)),
        corpora=np.zeros(len(usable), int),
        calibration_weights=np.ones(len(usable)),
        has_parents=parents is not None,
    ).take(found.kept)


def _usable_rows(texts: list[Any], places: list[str]) -> list[int]:
    statuses = list(map(status_of, texts))
    if TOO_LONG in statuses:
        raise ImpolitenessError(
            f"{places[statuses.index(TOO_LONG)]}: the text is over {LONGEST_TEXT:,} characters"
        )
    usable = [row for row, status in enumerate(statuses) if status == OK]
    if not usable:
        raise ImpolitenessError("there is no text to learn from: no row has one")
    if lacking := [place for place, status in zip(places, statuses, strict=True) if status != OK]:
        warnings.warn(
            f"Rows left out for lack of text: {len(lacking)}, the first at {lacking[0]}.", stacklevel=3
        )
    return usable


def _parent_text(value: Any) -> str:
    return (as_text(value) or "") if status_of(value) in (OK, TOO_LONG) else ""


def _group_numbers(groups: Sequence[Any]) -> Array:
    """A row without a group is a group of its own."""
    numbers: dict[str | int, int] = {}
    names = (as_id(group) if as_text(group) else None for group in groups)
    return np.array([numbers.setdefault(name or row, len(numbers)) for row, name in enumerate(names)])


def read_dataset(path: str | Path, *, encoding: str | None = None, **options: Any) -> Dataset:
    """`table_dataset` on a file in any format that `scan` reads."""
    return table_dataset(read_labelled(path, encoding, options), **options)


def read_labelled(path: str | Path, encoding: str | None, options: Mapping[str, Any]) -> "DataFrame":
    label = options.get("label", "label")
    named = [options.get(role) for role in ("text", "parent", "confidence", "group")]
    return read_table(
        path, encoding=encoding, names=named + ([label] if isinstance(label, str) else list(label))
    )


def table_dataset(
    table: "DataFrame",
    *,
    text: str | None = None,
    label: str | Sequence[str] = "label",
    parent: str | None = None,
    confidence: str | None = None,
    group: str | None = None,
    **options: Any,
) -> Dataset:
    """`make_dataset` on the columns of a table. Several `label` columns make a multi-label task."""
    wanted = [label] if isinstance(label, str) else list(label)

    def column(name: str | None) -> Any:
        return None if name is None else table[find_column(table.columns, name)]

    labels = {values.name: values for values in map(column, wanted)}
    if (text := text_column(table.columns, text)) in labels:
        raise ImpolitenessError(f"the column {text!r} can't be both the text and the label")
    return make_dataset(
        table[text],
        labels if len(labels) > 1 else column(wanted[0]),
        parents=column(parent),
        confidence=column(confidence),
        groups=column(group),
        lines=list(table.index),
        **options,
    )


def read_texts(path: str | Path, text: str | None = None, encoding: str | None = None) -> list[Any]:
    """A file's texts: those in the column `text` if it has one, else in the column that looks like text."""
    table = read_table(path, encoding=encoding)
    return list(table[text if text in table.columns else text_column(table.columns)])

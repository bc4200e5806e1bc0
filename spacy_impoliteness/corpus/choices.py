"""Settles which columns of the input a scan reads."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from spacy_impoliteness.corpus.columns import (
    find_column,
    id_column,
    optional_column,
    parent_id_column,
    text_column,
)
from spacy_impoliteness.corpus.comments import Columns
from spacy_impoliteness.corpus.row import Table
from spacy_impoliteness.errors import ImpolitenessError

if TYPE_CHECKING:
    from spacy_impoliteness.components.tabulator import Tabulator

EVERY_COLUMN, NO_COLUMN = "all", "none"
# What a report charts by. Authors are left out unless asked for.
_USUALLY_KEPT = (
    *("subreddit", "meta.subreddit", "community"),
    *("created_utc", "created_at", "timestamp", "date", "time", "datetime", "created"),
)


@dataclass(frozen=True)
class Choices:
    """The columns that the user named. The others are found by their usual names."""

    text: str | None = None
    id: str | None = None
    parent: str | None = None
    parent_id: str | None = None
    keep: Sequence[str] = ()


def _kept(columns: list[str], keep: Sequence[str], shown: Sequence[str | None]) -> list[str]:
    if not keep:
        return [
            name for usual in _USUALLY_KEPT if (name := optional_column(columns, usual)) and name not in shown
        ]
    names = [part for name in keep for part in ([name] if name in columns else name.split(","))]
    if names == [EVERY_COLUMN]:
        return [find_column(columns, name) for name in columns if name not in shown]
    return [] if names == [NO_COLUMN] else list(dict.fromkeys(find_column(columns, name) for name in names))


def choose_columns(table: Table, choices: Choices) -> Columns:
    columns = table.columns
    if not columns:  # An empty input has no columns to miss.
        return Columns("text")
    text = text_column(columns, choices.text)
    id = id_column(columns, choices.id, text=text)
    parent = choices.parent and find_column(columns, choices.parent)
    if choices.parent_id and (parent or not id):
        raise ImpolitenessError("--parent-id needs an id column, and can't go with --parent")
    if parent and parent_id_column([parent]):
        raise ImpolitenessError(
            f"--parent names a column of texts; for the ids in {parent!r}, use --parent-id"
        )
    parent_id = None if parent or not id else parent_id_column(columns, choices.parent_id)
    return Columns(text, id, parent_id, parent, kept=_kept(columns, choices.keep, (text, id)))


def check_parents(tabulator: Tabulator, columns: Columns, choices: Choices) -> None:
    if tabulator.model and tabulator.model.wants_parent and not (columns.parent_text or columns.parent_id):
        raise ImpolitenessError(
            "the model was trained with each text's parent; name a column of parent texts with --parent, "
            "or of parent ids with --parent-id"
        )
    if (choices.parent or choices.parent_id) and not tabulator.uses_parent:
        warnings.warn("No model of this scan was trained with parents, so they are not used.", stacklevel=2)

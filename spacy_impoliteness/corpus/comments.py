"""Picks the id, text and parent out of each row of a table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from spacy_impoliteness.components.status import as_text
from spacy_impoliteness.corpus.columns import TEXT_NAMES, as_id, cell, joined_pieces
from spacy_impoliteness.corpus.row import GRIDS, Table


class Comment(NamedTuple):
    """`kept` holds the cells of `Columns.kept`. A bad line has a `problem` and no text."""

    line: int
    id: str | None = None
    text: str | None = None
    parent_id: str | None = None
    parent_text: str | None = None
    tree: str = ""
    is_post: bool = False
    kept: tuple[Any, ...] = ()
    problem: str | None = None


@dataclass(frozen=True)
class Columns:
    """Names as the table spells them. With no `id`, rows are numbered. Ids may repeat between trees."""

    text: str
    id: str | None = None
    parent_id: str | None = None
    parent_text: str | None = None
    tree: str | None = None
    kept: Sequence[str] = ()


def read_comments(table: Table, columns: Columns) -> Iterator[Comment]:
    named = (columns.text, columns.id, columns.parent_id, columns.parent_text, columns.tree, *columns.kept)
    table.needed.update(filter(None, named))
    for number, (line, values, problem) in enumerate(table.rows, 1):
        text = cell(values, columns.text)
        if text is None and not problem and table.format in GRIDS:
            problem = f"it ends before the column {columns.text!r}"
        elif text is None and columns.text in TEXT_NAMES and columns.text not in values:
            if other := next((name for name in TEXT_NAMES if isinstance(values.get(name), str)), None):
                problem = f"it has {other!r}, and no {columns.text!r}"
        elif not isinstance(text, str) and isinstance(text := joined_pieces(text), dict | list):
            problem = f"{columns.text!r} holds a list or an object, not a text"
        yield Comment(
            line,
            as_id(cell(values, columns.id)) if columns.id else str(number),
            None if problem else as_text(text),
            as_id(cell(values, columns.parent_id)) if columns.parent_id else None,
            as_text(cell(values, columns.parent_text)) if columns.parent_text else None,
            (as_id(cell(values, columns.tree)) or "") if columns.tree else "",
            "selftext" in values,
            tuple([cell(values, column) for column in columns.kept]),
            problem,
        )

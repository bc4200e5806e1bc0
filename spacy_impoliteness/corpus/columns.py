"""Finds the text, id and parent-id columns of a table, whatever their letter case."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from spacy_impoliteness.components.status import storable
from spacy_impoliteness.errors import ImpolitenessError

# A sure name wins over any other. A likely name counts only when it is the only one.
_SURE_TEXT = ("text", "body")
_LIKELY_TEXT = (
    *("comment", "comment_text", "comment_body", "content", "message", "utterance", "sentence"),
    *("post", "post_text", "reply", "reply_text", "question", "question_text", "tweet", "full_text"),
)
_LIKELY_ID = ("comment_id", "reply_id", "utterance_id", "message_id", "tweet_id", "post_id", "node_id", "qid")
_PARENT_ID = ("parent_id", "reply_to", "in_reply_to_id", "in_reply_to", "parent_comment_id")
TEXT_NAMES = (*_SURE_TEXT, *_LIKELY_TEXT)
_SHOWN_CHOICES = 60
_WORD_BREAK = re.compile(r"[\s_-]+")


def name_key(name: str) -> str:
    """What "Parent ID", "parent-id" and "parentId" have in common."""
    return _WORD_BREAK.sub("", name).casefold()


def _matching(columns: Iterable[str], *names: str) -> list[str]:
    keys = set(map(name_key, names))
    return [column for column in columns if name_key(column) in keys]


def _listed(columns: Iterable[str]) -> str:
    names = [repr(column[:40]) for column in columns]
    return ", ".join(names[:_SHOWN_CHOICES]) + (", ..." if len(names) > _SHOWN_CHOICES else "")


def optional_column(columns: Iterable[str], *names: str) -> str | None:
    """The table's spelling of the first of `names` that it has."""
    columns = list(columns)
    for name in names:
        found = [column for column in columns if column == name] or _matching(columns, name)
        if len(found) > 1:
            raise ImpolitenessError(f"more than one column is called {name!r}: {_listed(found)}; rename one")
        if found:
            return found[0]
    return None


def find_column(columns: Iterable[str], name: str) -> str:
    """The table's spelling of a column that the user named."""
    columns = list(columns)
    if (found := optional_column(columns, name)) is None:
        raise ImpolitenessError(f"there is no column {name!r}; the columns are {_listed(columns)}")
    return found


def text_column(columns: Iterable[str], name: str | None = None) -> str:
    columns = list(columns)
    if not columns:
        raise ImpolitenessError("the input is empty: it has no header and no rows")
    if name is not None:
        return find_column(columns, name)
    if sure := optional_column(columns, *_SURE_TEXT):
        return sure
    likely = _matching(columns, *_LIKELY_TEXT)
    if len(likely) != 1:
        raise ImpolitenessError(
            f"can't tell which column holds the text; name it with --text. The columns are {_listed(columns)}"
        )
    return likely[0]


def id_column(columns: Iterable[str], name: str | None = None, *, text: str = "") -> str | None:
    """None when no column is clearly the id. The text column `reply_text` points to `reply_id`."""
    columns = list(columns)
    if name is not None:
        return find_column(columns, name)
    if sure := optional_column(columns, "id", name_key(text).removesuffix("text") + "id"):
        return sure
    likely = _matching(columns, *_LIKELY_ID)
    return likely[0] if len(likely) == 1 else None


def parent_id_column(columns: Iterable[str], name: str | None = None) -> str | None:
    return optional_column(columns, *_PARENT_ID) if name is None else find_column(columns, name)


def is_id_column(column: str) -> bool:
    return column.casefold().endswith(("_id", ".id")) or bool(_matching([column], "id", *_PARENT_ID))


def as_id(value: Any) -> str | None:
    """An id as a string. pandas stores whole numbers as floats once one of them is missing."""
    if isinstance(value, float):
        value = None if value != value else int(value) if value.is_integer() else value
    return None if value is None else storable(str(value).strip()) or None


def cell(values: Mapping[str, Any], column: str) -> Any:
    """A row's value, or None. `user.login` reaches into a nested object."""
    if column in values:
        return values[column]
    outer, _, inner = column.partition(".")
    nested = values.get(outer)
    return cell(nested, inner) if isinstance(nested, dict) else None


def column_names(values: Mapping[str, Any]) -> list[str]:
    """The names by which `cell` reaches a row's values."""
    names = []
    for name, value in values.items():
        is_nested = isinstance(value, dict) and value
        names += [f"{name}.{inner}" for inner in column_names(value)] if is_nested else [name]
    return names

"""Finds the text, id and parent-id columns of a table, whatever their letter case."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

from spacy_impoliteness.components.status import storable
from spacy_impoliteness.errors import ImpolitenessError

# A sure name wins over any other. A likely name counts only when it is the only one.
SURE_TEXT = ("text", "body")
_LIKELY_TEXT = (
    *("comment", "comment_text", "comment_body", "content", "message", "utterance", "sentence"),
    *("post", "post_text", "reply", "reply_text", "question", "question_text", "tweet", "full_text"),
)
_LIKELY_ID = ("comment_id", "reply_id", "utterance_id", "message_id", "tweet_id", "post_id", "node_id", "qid")
_PARENT_ID = (
    *("parent_id", "reply_to", "in_reply_to_id", "in_reply_to", "parent_comment_id", "reply_to_id"),
    *("in_reply_to_status_id_str", "in_reply_to_status_id", "reply_to_message_id"),
    *("reference.message_id", "message_reference.message_id"),
)
SOURCE_FILE = "source_file"
TEXT_NAMES = (*SURE_TEXT, *_LIKELY_TEXT)
_SHOWN_CHOICES = 60
_LONGEST_NAME = 1000
_WORD_BREAK = re.compile(r"[\s_-]+")


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return _WORD_BREAK.sub("", name).casefold()


def name_key(name: str) -> str:
    """What "Parent ID", "parent-id" and "parentId" have in common."""
    return _key(name[:_LONGEST_NAME])


def numbered_column(place: int | str) -> str:
    """The name of a column that has none. Places count from 1."""
    return f"column_{place}"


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
    if (found := optional_column(columns, name, numbered_column(name))) is None:
        hint = ". If the file has no header, pass --no-header" * name.isdigit()
        raise ImpolitenessError(f"there is no column {name!r}; the columns are {_listed(columns)}{hint}")
    return found


def nearest_text(columns: Iterable[str], name: str | None = None) -> str | None:
    """The least deeply nested column that may be the text, unless it has a rival in another object."""
    columns = list(columns)
    if name and (named := _matching(columns, name)):
        return named[0]
    keys = set(map(name_key, [name] if name else TEXT_NAMES))
    found = [column for column in columns if name_key(column.rpartition(".")[2]) in keys]
    depth = min((column.count(".") for column in found), default=0)
    found = [column for column in found if column.count(".") == depth]
    found = [column for column in found if name_key(column.rpartition(".")[2]) in SURE_TEXT] or found
    return found[0] if len({column.rpartition(".")[0] for column in found}) == 1 else None


def text_column(columns: Iterable[str], name: str | None = None) -> str:
    columns = list(columns)
    if not columns:
        raise ImpolitenessError("the input is empty: it has no header and no rows")
    if name is not None:
        return find_column(columns, name)
    if sure := optional_column(columns, *SURE_TEXT):
        return sure
    likely = _matching(columns, *_LIKELY_TEXT) or list(filter(None, [nearest_text(columns)]))
    if columns in ([numbered_column(1)], [numbered_column(1), SOURCE_FILE]):
        return columns[0]
    if len(likely) != 1:
        raise ImpolitenessError(
            "can't tell which column holds the text; name it with --text, and pass --no-header if the file "
            f"has none. The columns are {_listed(columns)}"
        )
    return likely[0]


def id_column(columns: Iterable[str], name: str | None = None, *, text: str = "") -> str | None:
    """None when no column is clearly the id. The text column `reply_text` points to `reply_id`."""
    columns = list(columns)
    if name is not None:
        return find_column(columns, name)
    beside_text = name_key(text).removesuffix("text") + "id", f"{text.rpartition('.')[0]}.id"
    if sure := optional_column(columns, "id", "id_str", *beside_text):
        return sure
    likely = _matching(columns, *_LIKELY_ID)
    return likely[0] if len(likely) == 1 else None


def parent_id_column(columns: Iterable[str], name: str | None = None) -> str | None:
    return optional_column(columns, *_PARENT_ID) if name is None else find_column(columns, name)


def is_id_column(column: str) -> bool:
    return column.casefold().endswith(("_id", ".id", "id_str")) or bool(
        _matching([column], "id", *_PARENT_ID)
    )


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


def joined_pieces(value: Any) -> Any:
    """A text that comes as a list of plain and formatted pieces, as one string. Any other value stays."""
    if not isinstance(value, list):
        return value
    styled = [piece for piece in value if not isinstance(piece, str)]
    if not all(isinstance(piece, dict) and "type" in piece and "id" not in piece for piece in styled):
        return value
    words = [piece if isinstance(piece, str) else piece.get("text", "") for piece in value]
    if not all(isinstance(word, str) for word in words) or not any(words):
        return value
    # Bare strings that don't fit together are several texts, or tokens.
    do_fit = (left.endswith(" ") or right.startswith(tuple(" .,!?")) for left, right in pairwise(words))
    return "".join(words) if styled or (len(words) > 1 and all(do_fit)) else value


def column_names(values: Mapping[str, Any]) -> list[str]:
    """The names by which `cell` reaches a row's values."""
    names = []
    for name, value in values.items():
        is_nested = isinstance(value, dict) and value
        names += [f"{name}.{inner}" for inner in column_names(value)] if is_nested else [name]
    return names

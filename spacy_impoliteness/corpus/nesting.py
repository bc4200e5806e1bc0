"""Finds the rows in JSON, which may lie under a key, in pages, or inside the rows that they answer."""

from collections.abc import Iterable, Iterator
from typing import Any

from spacy_impoliteness.corpus.columns import (
    TEXT_NAMES,
    cell,
    id_column,
    joined_pieces,
    name_key,
    nearest_text,
    parent_id_column,
)
from spacy_impoliteness.errors import ImpolitenessError

Keys = tuple[str, ...]
Object = dict[str, Any]

TOP_LEVEL = "."
REPLY_KEYS = frozenset({"replies", "children", "comments", "answers"})
_ROW_KEYS = frozenset({"data", "items", "results", "rows", "records", "messages", "posts", "tweets"})


def items_under(value: Any, keys: Keys) -> Iterator[Any]:
    """Lists on the way are opened."""
    if isinstance(value, list):
        for item in value:
            is_a_row = isinstance(item, list) and not all(isinstance(inner, dict | list) for inner in item)
            yield from [item] if is_a_row and not keys else items_under(item, keys)
    elif not keys:
        yield value
    elif isinstance(value, dict) and value.get(keys[0]) is not None:
        yield from items_under(value[keys[0]], keys[1:])


def _leaves(value: Object, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    for key, inner in value.items():
        if isinstance(inner, dict):
            yield from _leaves(inner, (*keys, key))
        else:
            yield (*keys, key), inner


def _may_hold_rows(key: str, value: Any) -> bool:
    """Under the name of a text, a list may be that text's pieces."""
    return isinstance(value, list) and (key not in TEXT_NAMES or joined_pieces(value) is value)


def _cell_names(objects: Iterable[Object]) -> list[str]:
    leaves = (leaf for found in objects for leaf in _leaves(found))
    return list(map(".".join, {keys: None for keys, value in leaves if not _may_hold_rows(keys[-1], value)}))


def _text_of(objects: Iterable[Object], text: str | None) -> str | None:
    return nearest_text(_cell_names(objects), text)


def _objects_under(values: list[Any], keys: Keys) -> list[Object]:
    return [item for item in items_under(values, keys) if isinstance(item, dict)]


def _has_id(objects: list[Object], text: str) -> bool:
    holder = text.rpartition(".")[0]
    holders = (cell(found, holder) if holder else found for found in objects)
    return any(id_column(found) for found in holders if isinstance(found, dict))


def _lists(objects: list[Object]) -> list[Keys]:
    leaves = (leaf for found in objects for leaf in _leaves(found))
    return list({keys: None for keys, value in leaves if _may_hold_rows(keys[-1], value)})


def _is_api_answer(objects: list[Object], own: str, keys: Keys, text: str | None) -> bool:
    """Whether the text `own` is only a word on the list at `keys`, such as `"message": "success"`."""
    if name_key(own.rpartition(".")[2]) != "message" or keys[0] in ("replies", "children"):
        return False
    if len({str(cell(found, own)) for found in objects if keys[0] in found}) > 1:
        return False
    items = _objects_under(objects, keys)
    theirs = _text_of(items, text) or ""
    if _has_id(objects, own) and theirs in ("", own):
        return False
    return (_is_usual(keys) and not items) or (bool(theirs) and (_is_usual(keys) or _has_id(items, theirs)))


def _is_usual(keys: Keys) -> bool:
    return keys[-1].lower() in _ROW_KEYS | REPLY_KEYS


def _places(objects: list[Object], text: str | None) -> list[Keys]:
    """Where the comments may be: in these objects themselves, which is (), or in lists inside them."""
    lists = _lists(objects)

    def inside(chosen: Iterable[Keys]) -> list[Keys]:
        return [(*keys, *more) for keys in chosen for more in _places(_objects_under(objects, keys), text)]

    names = _cell_names(objects)
    if (own := nearest_text(names, text)) is None:
        has_several_texts = any(nearest_text([name], text) for name in names)
        return inside(filter(_is_usual, lists) if has_several_texts else lists)
    if answers := [keys for keys in lists if _is_api_answer(objects, own, keys, text)]:
        return inside(answers) or answers[:1]
    # A comment's other lists hold its replies, which are read with it, or such things as its hashtags.
    holder = own.rpartition(".")[0]
    rivals = inside(
        keys
        for keys in lists
        if REPLY_KEYS.isdisjoint(keys) and (_is_usual(keys) or not ".".join(keys).startswith(holder))
    )
    return [()] * (not rivals or _has_id(objects, own)) + rivals


def find_rows(sample: list[Any], name: str, text: str | None, rows_in: str | None) -> Keys:
    """The keys that lead from each top-level value to its rows."""
    if rows_in == TOP_LEVEL:
        return ()
    objects = _objects_under(sample, ())
    places = _places(objects, text)
    if not places:  # With no text to go by, a usual key tells.
        places = list(filter(_is_usual, _lists(objects)))
        places = places if len(places) == 1 and not any(map(id_column, objects)) else []
    named = {".".join(keys) or TOP_LEVEL: keys for keys in places}
    choices = ", ".join(map(repr, named))
    if rows_in is None:
        if len(named) > 1:
            raise ImpolitenessError(f"{name} has rows in several places; name one with --rows-in: {choices}")
        return places[0] if places else ()
    *outer, last = keys = named.get(rows_in) or tuple(rows_in.split("."))
    if objects and not any(last in found for found in _objects_under(objects, tuple(outer))):
        raise ImpolitenessError(
            f"{name} has no key {rows_in!r}" + f"; its rows are in {choices}" * bool(named)
        )
    return keys


def holds_text(value: Any, text: str | None) -> bool:
    return bool(_places(_objects_under([value], ()), text))


def lifted(row: Object, holder: str) -> Object:
    """The row with the cells of its inner object `holder` as its own."""
    inner = cell(row, holder) if holder else None
    return row | inner if isinstance(inner, dict) else row


def _reply_lists(row: Object) -> list[Any]:
    held = {key: row[key] for key in sorted(REPLY_KEYS.intersection(row))}
    return [value for _, value in _leaves(held) if isinstance(value, list)]


def with_replies(row: Object, column: str, text: str | None) -> Iterator[Object]:
    """The row, and then those inside it that answer it, each with its text in `column`."""
    waiting = [row]
    while waiting:
        yield (row := waiting.pop())
        if REPLY_KEYS.isdisjoint(row):
            continue
        own_id = row.get(id_column(row) or "")
        for reply in reversed(_objects_under(_reply_lists(row), ())):
            if (found := _text_of([reply], text)) or _reply_lists(reply):
                holder, _, name = (found or "").rpartition(".")
                reply = dict(lifted(reply, holder))
                reply[column] = reply.pop(name, None)
                if own_id is not None and not parent_id_column(reply):
                    reply["parent_id"] = own_id
                waiting.append(reply)

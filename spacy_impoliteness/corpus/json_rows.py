"""Reads JSON Lines and JSON documents, one object at a time."""

import json
import re
import shutil
import tempfile
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from itertools import chain, islice
from typing import IO, Any, NamedTuple

import ijson

from spacy_impoliteness.corpus.columns import column_names, nearest_text
from spacy_impoliteness.corpus.nesting import (
    TOP_LEVEL,
    Keys,
    find_rows,
    holds_text,
    items_under,
    lifted,
    with_replies,
)
from spacy_impoliteness.corpus.row import Row
from spacy_impoliteness.corpus.streams import NOT_UTF8, Stream
from spacy_impoliteness.errors import ImpolitenessError

_SAMPLED_ROWS = 1000
_SAMPLED_CHARACTERS = 2**23
_OUTLINED_ITEMS = 50
_IN_MEMORY = 2**24
_DECODER = json.JSONDecoder(strict=False)
# Dumps are padded with NUL, and RFC 7464 puts RS before each record.
_PADDING = re.compile(rb"[\0\x1e]+")
_BETWEEN_VALUES = re.compile(r"[\s,]*")


class _Value(NamedTuple):
    line: int
    value: Any
    problem: str | None = None


def _values_on(number: int, line: bytes) -> Iterator[_Value]:
    """For a line that is not one value: records that were joined, or a damaged one among them."""
    for part in _PADDING.split(line.removeprefix(BOM_UTF8)):
        try:
            text, place = part.decode().strip(), 0
            while place < len(text):
                if text[place] not in "{[":
                    raise ValueError("Expecting an object")
                value, place = _DECODER.raw_decode(text, place)
                yield _Value(number, value)
                place = _BETWEEN_VALUES.match(text, place).end()  # type: ignore[union-attr]
        except UnicodeDecodeError:
            yield _Value(number, None, NOT_UTF8)
        except (ValueError, RecursionError) as error:
            yield _Value(number, None, f"it is not JSON ({getattr(error, 'msg', error)})")


def _line_values(lines: Iterable[bytes], first: int = 1) -> Iterator[_Value]:
    """Takes bytes, so that a damaged character costs one line."""
    decode = _DECODER.decode
    for number, line in enumerate(lines, first):
        try:
            value = decode(line.decode())
        except ValueError, RecursionError:
            yield from _values_on(number, line)
        else:
            yield _Value(number, value)


def _with_floats(value: Any) -> Any:
    """ijson's own `use_float` refuses whole numbers past 64 bits."""
    if isinstance(value, dict):
        return {name: _with_floats(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return list(map(_with_floats, value))
    return float(value) if isinstance(value, Decimal) else value


@contextmanager
def _naming_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (ijson.JSONError, RecursionError) as error:
        cause = NOT_UTF8 if "UTF8" in str(error) else str(error).splitlines()[0]
        if re.search("NaN|Infinity", str(error)):
            cause += " JSON has no NaN or Infinity: write null, or save the rows as JSON Lines."
        raise ImpolitenessError(f"{name} is cut short or is not JSON: {cause}") from None


def _document_values(stream: IO[bytes], name: str, prefix: str) -> Iterator[_Value]:
    """Reads on past the first value, since `gh api --paginate` writes one a page."""
    with _naming_damage(name):
        for number, value in enumerate(ijson.items(stream, prefix, multiple_values=True), 1):
            yield _Value(number, _with_floats(value))


def _outline(first: tuple[str, Any], events: Iterator[tuple[str, Any]]) -> Any:
    """The value that starts with this event, with only the first items of each list."""
    event, value = first
    if event == "start_map":
        keys = iter(lambda: next(events)[1], None)
        return {key: _outline(next(events), events) for key in keys}
    if event != "start_array":
        return value
    items: list[Any] = []
    depth = 0
    for event, value in events:
        if not depth and event == "end_array":
            break
        if len(items) < _OUTLINED_ITEMS:
            items.append(_outline((event, value), events))
        else:
            depth += event.startswith("start") - event.startswith("end")
    return items


def _list_to_stream(outlines: list[Any], keys: Keys) -> tuple[str, Keys]:
    """ijson's prefix for the first list on the way to the rows, and the keys that lead on from its items."""
    for end, key in enumerate(keys, 1):
        holders = items_under(outlines, keys[: end - 1])
        if any(isinstance(found, dict) and isinstance(found.get(key), list) for found in holders):
            return ".".join((*keys[:end], "item")), keys[end:]
    return "", keys


def _object_rows(stream: IO[bytes], name: str, text: str | None, rows_in: str | None) -> Iterator[Row]:
    """A top-level object may be larger than memory, so a first pass finds the list to stream from it."""
    with tempfile.SpooledTemporaryFile(_IN_MEMORY) as copy:
        shutil.copyfileobj(stream, copy)
        copy.seek(0)
        with _naming_damage(name):
            events = ijson.basic_parse(copy, multiple_values=True)
            outlines = [_outline(event, events) for event in islice(events, _OUTLINED_ITEMS)]
        prefix, keys = _list_to_stream(outlines, find_rows(outlines, name, text, rows_in))
        copy.seek(0)
        yield from _rows(_document_values(copy, name, prefix), keys, text)


def _sampled_values(stream: Stream, name: str, format: str) -> tuple[list[_Value], Iterator[_Value]]:
    """The first lines, or items of an array, and the rest."""
    if format == "jsonl" and stream.is_live:  # The sample must not wait for more lines.
        count = stream.head.count(b"\n") or 1
        return list(_line_values(islice(stream.bytes, count))), _line_values(stream.bytes, count + 1)
    values = _line_values(stream.bytes) if format == "jsonl" else _document_values(stream.bytes, name, "item")
    sample, size = [], 0
    for value in islice(values, _SAMPLED_ROWS):
        sample.append(value)
        if (size := size + len(str(value))) > _SAMPLED_CHARACTERS:
            break
    return sample, values


def _rows(values: Iterable[_Value], keys: Keys, text: str | None) -> Iterator[Row]:
    for line, value, problem in values:
        if problem:
            yield Row(line, {}, problem)
        elif not keys and isinstance(value, dict):
            yield Row(line, value)
        else:
            items = list(items_under([value], keys))
            if not items and isinstance(value, dict) and keys[0] not in value and holds_text(value, text):
                yield Row(line, {}, f"it has no {'.'.join(keys)!r}")
            for item in items:
                item = {"text": item} if isinstance(item, str) else item
                yield Row(line, item) if isinstance(item, dict) else Row(line, {}, "it is not a JSON object")


def _opened(rows: Iterable[Row], column: str, text: str | None, *, reads_replies: bool) -> Iterator[Row]:
    """Brings up a text that lies in an inner object, and the replies that lie in a row."""
    holder, _, name = ("", "", column) if text and "." in text else column.rpartition(".")
    for row in rows:
        values = lifted(row.values, holder)
        for found in with_replies(values, name, text) if reads_replies else [values]:
            yield row if found is row.values else Row(row.line, found)


def columns_of(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in column_names(row.values)))


def read_json(
    stream: Stream, name: str, format: str, text: str | None, rows_in: str | None, *, as_stored: bool
) -> tuple[list[str], Iterator[Row]]:
    """The column names and the rows. `format` is "jsonl" or "json"."""
    rows_in = TOP_LEVEL if as_stored else rows_in
    if format == "json" and not stream.head.lstrip().startswith(b"["):
        rest = _object_rows(stream.bytes, name, text, rows_in)
        first = list(islice(rest, _SAMPLED_ROWS))
    else:
        sample, values = _sampled_values(stream, name, format)
        keys = find_rows([value for _, value, _ in sample], name, text, rows_in)
        first, rest = list(_rows(sample, keys, text)), _rows(values, keys, text)
    if first and all(row.problem for row in first) and not stream.is_live:
        raise ImpolitenessError(f"can't read {name}: line {first[0].line}: {first[0].problem}")
    return (columns_of(first), chain(first, rest)) if as_stored else _all_rows(first, rest, text, rows_in)


def rows_within(
    stored: Iterator[Row], name: str, text: str | None, rows_in: str | None
) -> tuple[list[str], Iterator[Row]]:
    """What `read_json` gives, for objects that were stored in another format."""
    values = (_Value(row.line, row.values) for row in stored)
    sample = list(islice(values, _SAMPLED_ROWS))
    keys = find_rows([value for _, value, _ in sample], name, text, rows_in)
    return _all_rows(list(_rows(sample, keys, text)), _rows(values, keys, text), text, rows_in)


def _all_rows(
    first: list[Row], rest: Iterator[Row], text: str | None, rows_in: str | None
) -> tuple[list[str], Iterator[Row]]:
    columns = columns_of(first)
    if column := nearest_text(columns, text):
        reads_replies = rows_in != TOP_LEVEL
        first = list(_opened(first, column, text, reads_replies=reads_replies))
        rest = _opened(rest, column, text, reads_replies=reads_replies)
        columns = columns_of(first)
    return columns, chain(first, rest)

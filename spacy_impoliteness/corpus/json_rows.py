"""Reads JSON Lines and JSON arrays, one object at a time."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import IO, Any

import ijson

from spacy_impoliteness.corpus.row import Row
from spacy_impoliteness.errors import ImpolitenessError

NOT_UTF8 = "it is not UTF-8; save it as UTF-8, or name its encoding, such as --encoding cp1252 or utf-16"


def _row(number: int, value: Any) -> Row:
    return Row(number, value) if isinstance(value, dict) else Row(number, {}, "it is not a JSON object")


def read_json_lines(lines: Iterable[bytes]) -> Iterator[Row]:
    """Takes bytes, so that a damaged character costs one line."""
    decode = json.JSONDecoder(strict=False).decode
    for number, line in enumerate(lines, 1):
        # Some Reddit dumps are padded with NUL bytes.
        if not (line := line.strip(b" \t\r\n\0").removeprefix(BOM_UTF8)):
            continue
        try:
            yield _row(number, decode(line.decode()))
        except UnicodeDecodeError:
            yield Row(number, {}, NOT_UTF8)
        except (ValueError, RecursionError) as error:
            yield Row(number, {}, f"it is not JSON ({getattr(error, 'msg', error)})")


def _with_floats(value: Any) -> Any:
    """ijson's own `use_float` refuses whole numbers past 64 bits."""
    if isinstance(value, dict):
        return {name: _with_floats(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return list(map(_with_floats, value))
    return float(value) if isinstance(value, Decimal) else value


def read_json(stream: IO[bytes], name: str, *, is_array: bool) -> Iterator[Row]:
    """Reads on past the first value, since `gh api --paginate` writes one array a page."""
    number = 0
    try:
        for number, value in enumerate(ijson.items(stream, "item" * is_array, multiple_values=True), 1):
            yield _row(number, {"text": value} if isinstance(value, str) else _with_floats(value))
    except (ijson.JSONError, RecursionError) as error:
        cause = NOT_UTF8 if "UTF8" in str(error) else str(error).splitlines()[0]
        raise ImpolitenessError(f"{name} is cut short or is not JSON after row {number}: {cause}") from None

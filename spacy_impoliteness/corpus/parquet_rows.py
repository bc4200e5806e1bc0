"""Reads Parquet a batch at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote

import pyarrow
import pyarrow.parquet

from spacy_impoliteness.corpus.columns import name_key, nearest_text
from spacy_impoliteness.corpus.json_rows import rows_within
from spacy_impoliteness.corpus.nesting import REPLY_KEYS
from spacy_impoliteness.corpus.row import Row, Table
from spacy_impoliteness.corpus.whole_texts import SOURCE_COLUMNS
from spacy_impoliteness.errors import ImpolitenessError

_BATCH_ROWS = 2000
_BUFFER = 2**20
_NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"


@contextmanager
def _naming_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (pyarrow.ArrowException, OSError) as error:
        raise ImpolitenessError(f"{name} is not a whole Parquet file on disk: {error}") from None


def _leaves(field: Any) -> list[Any]:
    if not pyarrow.types.is_struct(field.type):
        return [field]
    return [leaf for inner in field.flatten() for leaf in _leaves(inner)]


def _counted_index(schema: Any) -> dict[str, range]:
    """pandas stores no column for an index that counts evenly, as ids often do."""
    indexes = (schema.pandas_metadata or {}).get("index_columns", ())
    return {
        own["name"]: range(own["start"], own["stop"], own["step"])
        for own in indexes
        if isinstance(own, dict) and isinstance(own["name"], str) and own["name"] not in schema.names
    }


def _partition_of(path: Path) -> dict[str, str | None]:
    """Spark and Arrow move a column that they partition by into folder names, as `community=tea`."""
    folders = list(takewhile(lambda folder: "=" in folder, reversed(path.parent.parts)))
    pairs = (map(unquote, folder.split("=", 1)) for folder in reversed(folders))
    return {key: None if value == _NULL_PARTITION else value for key, value in pairs}


def read_parquet(
    file: IO[bytes], path: Path, name: str, text: str | None, rows_in: str | None, *, as_stored: bool
) -> Table:
    with _naming_damage(name):
        # Without a buffer, or with pre-buffering, memory grows with the row group or the file.
        parquet = pyarrow.parquet.ParquetFile(file, buffer_size=_BUFFER, pre_buffer=False)
    stored = parquet.schema_arrow.names
    partition = {key: value for key, value in _partition_of(path).items() if key not in stored}
    total, number = parquet.metadata.num_rows, 0
    index = {key: ids for key, ids in _counted_index(parquet.schema_arrow).items() if len(ids) == total}

    def rows(needed: set[str]) -> Iterator[Row]:
        nonlocal number
        roots = {name_key(column).partition(".")[0] for column in (*needed, *SOURCE_COLUMNS)}
        read = [column for column in stored if name_key(column).partition(".")[0] in roots]
        with _naming_damage(name):
            for batch in parquet.iter_batches(
                _BATCH_ROWS, columns=read if needed else None, use_threads=False
            ):
                for values in batch.to_pylist():
                    for key, ids in index.items():
                        values[key] = ids[number]
                    number += 1
                    yield Row(number, values | partition if partition else values)

    leaves = [leaf for field in parquet.schema_arrow for leaf in _leaves(field)]
    columns = [*index, *(leaf.name for leaf in leaves), *partition]
    table = Table(name, "parquet", columns, iter(()), lambda: number / max(total, 1))
    table.rows = rows(table.needed)
    lists = [leaf.name for leaf in leaves if getattr(getattr(leaf.type, "value_type", None), "num_fields", 0)]
    has_text = nearest_text([column for column in columns if column not in lists], text)
    has_replies = any(not REPLY_KEYS.isdisjoint(column.split(".")) for column in lists)
    # Other files are read by column, which is much faster.
    if not as_stored and (rows_in or has_replies or (lists and not has_text)):
        table.columns, table.rows = rows_within(rows(set()), name, text, rows_in)
    return table

"""Reads Parquet a batch at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote

import pyarrow
import pyarrow.parquet

from spacy_impoliteness.corpus.columns import name_key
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


def _leaf_names(field: Any) -> list[str]:
    if not pyarrow.types.is_struct(field.type):
        return [field.name]
    return [name for inner in field.flatten() for name in _leaf_names(inner)]


def _partition_of(path: Path) -> dict[str, str | None]:
    """Spark and Arrow move a column that they partition by into folder names, as `community=tea`."""
    folders = list(takewhile(lambda folder: "=" in folder, reversed(path.parent.parts)))
    pairs = (map(unquote, folder.split("=", 1)) for folder in reversed(folders))
    return {key: None if value == _NULL_PARTITION else value for key, value in pairs}


def read_parquet(file: IO[bytes], path: Path, name: str) -> Table:
    with _naming_damage(name):
        # Without a buffer, or with pre-buffering, memory grows with the row group or the file.
        parquet = pyarrow.parquet.ParquetFile(file, buffer_size=_BUFFER, pre_buffer=False)
    stored = parquet.schema_arrow.names
    partition = {key: value for key, value in _partition_of(path).items() if key not in stored}
    number = 0

    def rows() -> Iterator[Row]:
        nonlocal number
        roots = {name_key(column).partition(".")[0] for column in (*table.needed, *SOURCE_COLUMNS)}
        read = [column for column in stored if name_key(column).partition(".")[0] in roots]
        with _naming_damage(name):
            for batch in parquet.iter_batches(
                _BATCH_ROWS, columns=read if table.needed else None, use_threads=False
            ):
                for values in batch.to_pylist():
                    number += 1
                    yield Row(number, values | partition if partition else values)

    columns = [*(leaf for field in parquet.schema_arrow for leaf in _leaf_names(field)), *partition]
    table = Table(name, "parquet", columns, rows(), lambda: number / max(parquet.metadata.num_rows, 1))
    return table

"""Reads Parquet a batch at a time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

import pyarrow
import pyarrow.parquet

from spacy_impoliteness.corpus.columns import name_key
from spacy_impoliteness.corpus.reddit import POST_COLUMNS
from spacy_impoliteness.corpus.row import Row
from spacy_impoliteness.errors import ImpolitenessError

_BATCH_ROWS = 2000
_BUFFER = 2**20


@contextmanager
def _naming_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (pyarrow.ArrowException, OSError) as error:
        raise ImpolitenessError(f"{name} is not a whole Parquet file on disk: {error}") from None


def read_parquet(
    file: IO[bytes], name: str, needed: set[str]
) -> tuple[list[str], Iterator[Row], Callable[[], float | None]]:
    """The column names, the rows, and the share of them that has been read."""
    with _naming_damage(name):
        # Without a buffer, or with pre-buffering, memory grows with the row group or the file.
        parquet = pyarrow.parquet.ParquetFile(file, buffer_size=_BUFFER, pre_buffer=False)
    number = 0

    def rows() -> Iterator[Row]:
        nonlocal number
        roots = {name_key(column).partition(".")[0] for column in (*needed, *POST_COLUMNS)}
        read = [
            column for column in parquet.schema_arrow.names if name_key(column).partition(".")[0] in roots
        ]
        with _naming_damage(name):
            for batch in parquet.iter_batches(
                _BATCH_ROWS, columns=read if needed else None, use_threads=False
            ):
                for values in batch.to_pylist():
                    number += 1
                    yield Row(number, values)

    columns = [inner.name for field in parquet.schema_arrow for inner in field.flatten()]
    return columns, rows(), lambda: number / max(parquet.metadata.num_rows, 1)

"""Parquet. A file is unreadable until its footer is written, so batches wait in Arrow's own format."""

import json
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import IO, Any

import pyarrow
import pyarrow.parquet

from spacy_impoliteness.corpus.arrow import arrow_schema
from spacy_impoliteness.corpus.metadata import EMBEDDED_KEY
from spacy_impoliteness.corpus.writers.base import Writer, as_string, framed, frames

_BATCHES_IN_ROW_GROUP = 20


class ParquetWriter(Writer):
    is_streamed = False
    holds_metadata = True

    def encode(self, rows: list[dict[str, Any]], docs: Sequence[Any]) -> bytes:
        schema = arrow_schema(self.columns)
        columns = [
            list(map(as_string, cells)) if kind == "any" else cells
            for kind, cells in zip(
                self.columns.values(), zip(*map(dict.values, rows), strict=True), strict=True
            )
        ]
        batch = pyarrow.record_batch(columns, schema=schema)
        stream = pyarrow.BufferOutputStream()
        options = pyarrow.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
        with pyarrow.ipc.new_stream(stream, schema, options=options) as writer:
            writer.write_batch(batch)
        return framed(stream.getvalue().to_pybytes())

    def convert(self, batches: Path, output: IO[bytes], metadata: dict[str, Any]) -> None:
        """Only now, with every row seen, is it known whether a kept column holds numbers alone."""
        schema = arrow_schema(metadata["columns"]).with_metadata({EMBEDDED_KEY: json.dumps(metadata)})
        tables = (pyarrow.ipc.open_stream(frame).read_all() for frame in frames(batches))
        with pyarrow.parquet.ParquetWriter(output, schema, compression="zstd") as writer:
            while group := list(islice(tables, _BATCHES_IN_ROW_GROUP)):
                writer.write_table(pyarrow.concat_tables(group).cast(schema))

"""Adds the columns of a scan to Arrow data, as Hugging Face datasets and Spark hand it over."""

from collections.abc import Mapping
from typing import Any

import pyarrow

from spacy_impoliteness.components.settings import TableSettings, shared_tabulator
from spacy_impoliteness.components.tabulator import SPAN_FIELDS, Tabulator
from spacy_impoliteness.corpus.columns import find_column
from spacy_impoliteness.errors import ImpolitenessError

_TYPES = {
    "string": pyarrow.string(),
    "any": pyarrow.string(),
    "int": pyarrow.int64(),
    "float": pyarrow.float64(),
    "bool": pyarrow.bool_(),
}
_TYPES["spans"] = pyarrow.list_(pyarrow.struct({name: _TYPES[kind] for name, kind in SPAN_FIELDS.items()}))


def arrow_schema(columns: Mapping[str, str], prefix: str = "") -> pyarrow.Schema:
    return pyarrow.schema({prefix + name: _TYPES[kind] for name, kind in columns.items()})


def added_schema(tabulator: Tabulator, existing: list[str], prefix: str) -> pyarrow.Schema:
    schema = arrow_schema(tabulator.columns, prefix)
    taken = {name.casefold() for name in existing}
    if clashes := [name for name in schema.names if name.casefold() in taken]:
        raise ImpolitenessError(
            f"the table already has a column {clashes[0]!r}; rename it, or pass a prefix for the new columns"
        )
    return schema


def extended(table: pyarrow.Table, tabulator: Tabulator, text: str, parent: str | None, prefix: str) -> Any:
    def cells(name: str) -> list[Any]:
        return list(table[find_column(table.column_names, name)].to_pylist())

    schema = added_schema(tabulator, table.column_names, prefix)
    batches = tabulator.in_batches(cells(text), None if parent is None else cells(parent))
    added = pyarrow.Table.from_batches(
        pyarrow.record_batch(list(columns.values()), schema=schema) for columns in batches
    )
    return pyarrow.table([*table.columns, *added.columns], schema=pyarrow.schema([*table.schema, *schema]))


def add_columns(
    table: pyarrow.Table, text: str = "text", *, parent: str | None = None, prefix: str = "", **settings: Any
) -> pyarrow.Table:
    """The table with the columns of `to_frame` added. Their types never depend on the rows.

    Args:
        text: The column of texts.
        parent: The column of the texts that are answered, for a model that uses them.
        prefix: Goes before the name of each new column.
        settings: The fields of `TableSettings`. The pipeline is built once in each process.
    """
    return extended(table, shared_tabulator(TableSettings(**settings)), text, parent, prefix)

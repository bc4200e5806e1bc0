"""Reads a scan's output back, a row at a time."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spacy_impoliteness.corpus.metadata import EMBEDDED_KEY, FORMAT_NAME, FORMAT_VERSION, metadata_file
from spacy_impoliteness.corpus.readers import good_rows, open_table
from spacy_impoliteness.corpus.row import Table
from spacy_impoliteness.corpus.spreadsheet import from_spreadsheet_text
from spacy_impoliteness.errors import ImpolitenessError, check_format_version
from spacy_impoliteness.names import SPANS

_SPAN_COLUMNS = ("spans", SPANS)
_PREFIXES = {"n_": "counts", "score_": "scores", "span_score_": "span_scores", "prob_": "probabilities"}


@dataclass
class Results:
    """Rows are alike in every format, but that kept cells are strings in CSV. A missing value is None.

    Attributes:
        metadata: Empty if the output has been parted from its `.meta.json` file.
        groups: The column names under "kept", "spans", "counts", "features", "scores", "span_scores",
            "probabilities" and "predictions".
    """

    metadata: dict[str, Any]
    columns: list[str]
    groups: dict[str, list[str]]
    rows: Iterator[dict[str, Any]]
    share_read: Callable[[], float | None]


def read_metadata(output: str | Path) -> dict[str, Any]:
    output = Path(output)
    stored = None
    if metadata_file(output.resolve()).is_file():
        stored = metadata_file(output.resolve()).read_bytes()
    elif output.suffix.lower() == ".parquet":
        import pyarrow.parquet

        stored = (pyarrow.parquet.read_schema(output).metadata or {}).get(EMBEDDED_KEY.encode())
    if stored is None:
        return {}
    try:
        metadata: dict[str, Any] = json.loads(stored)
        version = metadata["version"] if metadata["format"] == FORMAT_NAME else None
    except ValueError, TypeError, KeyError:
        version = None
    if version is None:
        raise ImpolitenessError(f"{metadata_file(output)} is not the metadata of a scan")
    check_format_version(output, version, FORMAT_VERSION)
    return metadata


def _group_of(measure: str) -> str:
    if measure in _SPAN_COLUMNS:
        return "spans"
    for prefix, group in _PREFIXES.items():
        if measure.startswith(prefix):
            return group
    return "predictions" if measure.endswith("prediction") else "features"


def _groups(columns: list[str]) -> dict[str, list[str]]:
    """The order and the names of the columns tell their groups, so that the rows need no metadata."""
    measures = columns[columns.index("spans") :]
    return {"kept": [name for name in columns[: columns.index("status")] if name not in ("id", "text")]} | {
        group: [name for name in measures if _group_of(name) == group]
        for group in ("spans", "features", "predictions", *_PREFIXES.values())
    }


def _csv_rows(table: Table, columns: list[str], groups: dict[str, list[str]]) -> Iterator[dict[str, Any]]:
    numeric = {name for group in groups.keys() - {"kept", "spans", "predictions"} for name in groups[group]}
    readers: list[Callable[[str], Any]] = [
        json.loads if name in groups["spans"] else _number if name in numeric else from_spreadsheet_text
        for name in columns
    ]
    for line, values, _ in good_rows(table):
        try:
            cells = zip(columns, readers, values.values(), strict=True)
            yield {name: read(text) if text else None for name, read, text in cells}
        except ValueError as error:
            raise ImpolitenessError(
                f"{table.name}, line {line}: it is not as scan wrote it ({error})"
            ) from None


def _number(text: str) -> float:
    return int(text) if text.isdigit() else float(text)


@contextmanager
def open_results(output: str | Path) -> Iterator[Results]:
    """Opens JSON Lines, CSV, TSV, Parquet or ConvoKit's info file, as `scan` wrote it."""
    if Path(output).suffix == ".spacy":
        raise ImpolitenessError(f"{output} is a DocBin; scan to JSON Lines, CSV or Parquet to read rows")
    with open_table(output, names=["status", "spans"], as_stored=True) as table:
        metadata = read_metadata(output)
        columns = list(dict.fromkeys(table.columns)) or list(metadata.get("columns", ()))
        rows: Iterator[dict[str, Any]] = (row.values for row in good_rows(table))
        if "value.status" in columns:
            columns = [name.removeprefix("value.") for name in columns]
            rows = ({"id": row["id"], **row["value"]} for row in rows)
        if not {"status", "spans"} <= set(columns):
            raise ImpolitenessError(f"{table.name} is not the output of a scan: it has no status and spans")
        if table.format in ("csv", "tsv"):
            columns = list(map(from_spreadsheet_text, columns))
            rows = _csv_rows(table, columns, _groups(columns))
        yield Results(metadata, columns, _groups(columns), rows, table.share_read)

"""JSON Lines, ConvoKit's info file, CSV and TSV."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from typing import Any

from spacy_impoliteness.corpus.spreadsheet import as_spreadsheet_text
from spacy_impoliteness.corpus.writers.base import Writer, as_string

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_to_readable_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


class JsonLinesWriter(Writer):
    def encode(self, rows: list[dict[str, Any]], docs: Sequence[Any]) -> bytes:
        return "".join([_to_json(row) + "\n" for row in rows]).encode()


class ConvoKitWriter(JsonLinesWriter):
    def encode(self, rows: list[dict[str, Any]], docs: Sequence[Any]) -> bytes:
        return super().encode([{"id": row.pop("id"), "value": row} for row in rows], docs)


class CsvWriter(Writer):
    separator = ","

    def _lines(self, rows: Iterable[Iterable[Any]]) -> bytes:
        lines = io.StringIO()
        csv.writer(lines, delimiter=self.separator).writerows(rows)
        return lines.getvalue().encode()

    def header(self) -> bytes:
        return self._lines([map(as_spreadsheet_text, self.columns)])

    def encode(self, rows: list[dict[str, Any]], docs: Sequence[Any]) -> bytes:
        worded = [name for name, kind in self.columns.items() if kind in ("string", "any")]
        for row in rows:
            for name in worded:
                if (text := as_string(row[name])) is not None:
                    row[name] = as_spreadsheet_text(text)
            for name in self.span_columns:
                if row[name]:
                    row[name] = _to_readable_json(row[name])
        return self._lines(map(dict.values, rows))


class TsvWriter(CsvWriter):
    separator = "\t"

"""Reads the table of `to_frame`, with any columns that the user joined to it, as a scan."""

import json
from collections.abc import Iterator
from typing import Any

import pandas

from spacy_impoliteness.components.status import OK, as_text
from spacy_impoliteness.corpus.columns import as_id, is_id_column, optional_column
from spacy_impoliteness.corpus.metadata import EMBEDDED_KEY
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import SPANS
from spacy_impoliteness.report.scans import ScanReader
from spacy_impoliteness.rules.sources import shipped_books

_BATCH_ROWS = 10_000


class FrameScan(ScanReader):
    """Columns may stand in any order, and the user's may have names such as `n_replies` or `score_hidden`."""

    def __init__(self, frame: Any) -> None:
        super().__init__()
        if not isinstance(frame, pandas.DataFrame) or not {"status", "spans"} <= set(frame.columns):
            raise ImpolitenessError(
                "pass the path of a scan, or a table from to_frame, with status and spans"
            )
        self.name, self.paths, self.metadata = "the table", [], frame.attrs.get(EMBEDDED_KEY, {})
        frame = frame.loc[:, ~frame.columns.duplicated(keep="last")].rename(columns=str)
        levels = {str(name): frame.index.get_level_values(name) for name in filter(None, frame.index.names)}
        text = optional_column(frame.columns, "text", "body")
        own = levels | {"id": frame.index.to_flat_index()} | ({"text": frame[text].array} if text else {})
        self._frame = frame.assign(**{name: cells for name, cells in own.items() if name not in frame})
        names = self.columns = list(self._frame.columns)
        self.groups = {
            "kept": [name for name in names if name not in ("id", "text", "spans", SPANS)],
            "counts": [name for name in names if name.startswith("n_") and self._counts_spans(name)],
            "scores": [name for name in names if f"score_{name[6:]}" == name and self._is_score(name)],
            "probabilities": [name for name in names if name.startswith("prob_") and "prediction" in names],
        }

    def _counts_spans(self, column: str) -> bool:
        name, frame = column.removeprefix("n_"), self._frame
        if name in (*shipped_books(), SPANS, *self.metadata.get("versions", {}).get("rule_sets", ())):
            return True
        rows = frame[(frame["status"] == OK) & (frame[column] != 0)]
        return any(span["component"] == name for spans in _cells(rows["spans"][:1]) for span in spans or ())

    def _is_score(self, column: str) -> bool:
        return f"{column.removeprefix('score_')}_prediction" in self.columns or "prediction" in self.columns

    def rows(self) -> Iterator[dict[str, Any]]:
        wanted = {"id", "text", "status", "spans", "words", SPANS, *self.needed}
        wanted |= {*self.groups["scores"], *self.groups["probabilities"]}
        names = [
            name
            for name in self.columns
            if name in wanted or name.startswith("span_score_") or name.endswith("prediction")
        ]
        for start in range(0, len(self._frame), _BATCH_ROWS):
            batch = self._frame.iloc[start : start + _BATCH_ROWS]
            for cells in zip(*(_cells(batch[name]) for name in names), strict=True):
                yield dict(zip(names, cells, strict=True))


def _cells(column: pandas.Series) -> list[Any]:
    """As a scan's JSON has them. A table that was saved and read again holds spans as JSON or as arrays."""
    values = column.astype(object).where(column.notna(), None).tolist()
    if column.name in ("spans", SPANS):
        return [v if v is None else json.loads(v) if isinstance(v, str) else list(v) for v in values]
    if is_id_column(column.name):
        return list(map(as_id, values))
    return [value if isinstance(value, int | float) else as_text(value) for value in values]

"""Turns a batch of comments into the bytes of its output rows. This is all that a worker does."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from spacy_impoliteness.components.status import BAD_LINE, TOO_LONG, as_text, storable
from spacy_impoliteness.components.tabulator import BATCH_ROWS, Record, Tabulator
from spacy_impoliteness.corpus.columns import as_id, is_id_column, name_key
from spacy_impoliteness.corpus.comments import Columns, Comment
from spacy_impoliteness.corpus.omission import omit_words
from spacy_impoliteness.corpus.tally import Tally, digest_of, kind_of_value
from spacy_impoliteness.corpus.writers import make_writer

# Plain tuples reach a worker several times faster than named ones.
Batch = list[tuple[Any, ...]]

BATCH_CHARACTERS = 300_000


class Batcher:
    """Gathers comments into batches. `flush` hands the one under way to `on_flush` as it is."""

    def __init__(self) -> None:
        self.on_flush: Callable[[Batch], None] = lambda batch: None
        self._batch: Batch = []
        self._characters = 0

    def flush(self) -> None:
        self.on_flush(self._take())

    def _take(self) -> Batch:
        batch, self._batch, self._characters = self._batch, [], 0
        return batch

    def batches(self, comments: Iterable[Comment]) -> Iterator[Batch]:
        for line, id, text, _, parent_text, _, _, kept, problem in comments:
            self._batch.append((line, id, text, parent_text, kept, problem))
            self._characters += len(text or "") + len(parent_text or "")
            if len(self._batch) == BATCH_ROWS or self._characters > BATCH_CHARACTERS:
                yield self._take()
        if self._batch:
            yield self._take()


def _plain(value: Any) -> Any:
    """A kept cell as JSON can hold it."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, dict):
        return {_plain(name): _plain(inner) for name, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value.isoformat() if hasattr(value, "isoformat") else as_text(value)


def _free_names(wanted: Sequence[str], taken: Iterable[str]) -> list[str]:
    """Spark, SQL and spreadsheets ignore letter case, so `Status` clashes with `status` too."""
    used, names = set(map(name_key, taken)), []
    for name in map(storable, wanted):
        while name_key(name) in used:
            name = f"input_{name}"
        used.add(name_key(name))
        names.append(name)
    return names


class BatchEncoder:
    def __init__(self, tabulator: Tabulator, format: str, columns: Columns, with_text: bool) -> None:
        kept = columns.kept
        self._has_parents = bool(columns.parent_text or columns.parent_id)
        self.tabulator = tabulator
        self.kept = _free_names(kept, ["id", "text", "problem", *tabulator.columns])
        self._cleaners = [as_id if is_id_column(name) else _plain for name in kept]
        self._with_text = with_text
        self.columns: dict[str, str] = {
            "id": "string",
            **dict.fromkeys(self.kept, "any"),
            **({"text": "string"} if with_text else {}),
            "status": "string",
            "problem": "string",
            **tabulator.columns,
        }
        self._blank_row: Record = dict.fromkeys(self.columns)  # Writers rely on its order.
        self.writer = make_writer(format, self.columns)

    def __call__(self, batch: Batch) -> tuple[bytes, Tally]:
        _, _, texts, parents, _, _ = zip(*batch, strict=True)
        answered = parents if self._has_parents else None
        if self.writer.needs_docs:
            found, docs = zip(*self.tabulator.analyse(texts, answered), strict=True)
        else:
            found, docs = tuple(self.tabulator.rows(texts, answered)), ()
        rows = list(map(self._row, batch, found, strict=True))
        tally = Tally(
            len(rows),
            digest_of(batch),
            dict(Counter(row["status"] for row in rows)),
            [row["problem"] for row in rows if row["problem"]],
            {
                name: list({kind_of_value(row[name]) for row in rows if row[name] is not None})
                for name in self.kept
            },
        )
        return self.writer.encode(rows, docs), tally

    def _row(self, comment: tuple[Any, ...], found: Record) -> Record:
        line, id, text, _, kept, problem = comment
        if problem:
            found["status"] = BAD_LINE
            if not self._with_text:  # Any cell of a broken line may be a piece of text.
                id, kept = None, [None] * len(kept)
        elif found["status"] == TOO_LONG:
            problem = f"its {len(text):,} characters pass the limit of {self.tabulator.max_length:,}"
            text = None
        row = self._blank_row | found
        row["id"] = id
        for name, clean, value in zip(self.kept, self._cleaners, kept, strict=True):
            row[name] = clean(value)
        if self._with_text:
            row["text"] = text
        else:
            for name in self.writer.span_columns:
                omit_words(found[name] or ())
        row["problem"] = problem and f"line {line}: {problem}"
        return row

"""The texts that the workbench reads: those of files, of a DataFrame, or of any iterable."""

from collections.abc import Iterable, Iterator
from itertools import islice
from os import PathLike
from typing import Any

from spacy_impoliteness.components.status import OK, as_text, status_of
from spacy_impoliteness.corpus.columns import id_column, text_column
from spacy_impoliteness.corpus.files import Files
from spacy_impoliteness.corpus.texts import read_texts
from spacy_impoliteness.text.reading import Reading

# Readings that wait in a larger batch grow old enough to set off Python's full garbage collection.
_BATCH = 64


def read_batches(
    corpus: Any, text: str | None = None, id: str | None = None
) -> Iterator[tuple[list[Any], list[Reading]]]:
    """The ids and readings of the rows that hold a text."""
    rows = _rows(corpus, text, id)
    while batch := list(islice(rows, _BATCH)):
        yield [id_ for id_, _ in batch], [Reading(text) for _, text in batch]


def _rows(corpus: Any, text: str | None, id: str | None) -> Iterator[tuple[Any, str]]:
    is_paths = isinstance(corpus, list | tuple) and corpus and isinstance(corpus[0], PathLike)
    if is_paths or isinstance(corpus, str | PathLike | Files):
        return read_texts(corpus, text, id)
    rows: Iterable[tuple[Any, Any]]
    if hasattr(corpus, "columns"):
        frame = corpus.rename(columns=str)
        text = text_column(frame.columns, text)
        id = id_column(frame.columns, id, text=text)
        rows = zip(frame[id] if id else frame.index, frame[text], strict=True)
    else:
        rows = corpus.items() if hasattr(corpus, "items") else enumerate(corpus)
    return ((id_, as_text(value) or "") for id_, value in rows if status_of(value) == OK)

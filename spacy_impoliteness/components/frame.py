"""One call from texts to a pandas table."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas
from spacy.language import Language

from spacy_impoliteness.components.settings import TableSettings, shared_tabulator
from spacy_impoliteness.components.tabulator import Tabulator
from spacy_impoliteness.components.versions import versions_of
from spacy_impoliteness.errors import ImpolitenessError

# Counts are floats too, so that a missing one is NaN, as NumPy and scikit-learn expect, in any table.
_DTYPES = {"string": object, "spans": object, "int": "float64", "float": "float64"}


def to_frame(
    texts: Iterable[Any], nlp: Language | None = None, *, parents: Iterable[Any] | None = None
) -> pandas.DataFrame:
    """One row for each text, with the columns of `impoliteness scan` that come from the pipeline.

    Args:
        texts: Strings or Docs. A missing one keeps its row, with missing values. A Series keeps its index.
        nlp: The pipeline to run. By default it is that of `load()`, built on the first call.
        parents: The text that each one answers, for a model that uses it.
    """
    if isinstance(texts, pandas.DataFrame | Mapping):
        raise ImpolitenessError("to_frame takes one column of texts, such as table['text'], not a table")
    index = texts.index if isinstance(texts, pandas.Series) else None
    texts, parents = _listed(texts), None if parents is None else _listed(parents)
    if parents is not None and len(parents) != len(texts):
        raise ImpolitenessError(f"there are {len(texts)} texts but {len(parents)} parents")
    tabulator = shared_tabulator(TableSettings()) if nlp is None else Tabulator(nlp)
    cells: dict[str, list[Any]] = {name: [] for name in tabulator.columns}
    for batch in tabulator.in_batches(texts, parents):
        for name, values in batch.items():
            cells[name] += values
    frame = pandas.DataFrame(
        {
            name: pandas.Series(cells.pop(name), dtype=_DTYPES[kind])
            for name, kind in tabulator.columns.items()
        }
    )
    frame.attrs["spacy_impoliteness"] = {"versions": versions_of(tabulator)}
    return frame if index is None else frame.set_axis(index)


def _listed(texts: Iterable[Any]) -> list[Any]:
    return [texts] if isinstance(texts, str | bytes) else list(texts)

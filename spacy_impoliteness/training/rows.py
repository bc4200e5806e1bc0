"""The rows of a labelled file or of some lists, with the columns that go beside their texts."""

from collections.abc import Iterable, Sequence
from itertools import compress
from typing import TYPE_CHECKING, Any

import numpy as np

from spacy_impoliteness.components.status import as_text
from spacy_impoliteness.corpus.columns import as_id, find_column
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.training.labels import listed, numbers_in

if TYPE_CHECKING:
    from pandas import DataFrame


class Rows:
    """The rows still in use. `lines` are those in their file, or else their positions."""

    def __init__(self, texts: Iterable[Any], lines: Sequence[int] | None = None) -> None:
        if isinstance(texts, str):
            raise ImpolitenessError("`texts` must be a list of texts, not one string")
        self.texts = list(texts)
        self.lines = list(range(len(self.texts)) if lines is None else lines)
        self.places = [f"{'row' if lines is None else 'line'} {line}" for line in self.lines]
        self._is_kept = np.ones(len(self.texts), bool)

    def keep(self, is_kept: Array) -> None:
        self._is_kept[self._is_kept.copy()] = is_kept
        columns: list[list[Any]] = [self.texts, self.lines, self.places]
        for cells in columns:
            cells[:] = compress(cells, is_kept)

    def of(self, name: str, cells: Iterable[Any]) -> list[Any]:
        """Their cells in a column that has one for every row given."""
        if len(cells := list(cells)) != len(self._is_kept):
            raise ImpolitenessError(f"there are {len(self._is_kept)} texts but {len(cells)} {name}")
        return list(compress(cells, self._is_kept))

    def groups(self, cells: Iterable[Any] | None) -> Array:
        """A number for each group. A row without one is a group of its own."""
        if cells is None:
            return np.arange(len(self.texts))
        numbers: dict[str | int, int] = {}
        names = (as_id(cell) if as_text(cell) else None for cell in self.of("groups", cells))
        return np.array([numbers.setdefault(name or row, len(numbers)) for row, name in enumerate(names)])

    def weights(self, cells: Iterable[Any] | None) -> Array:
        """Sampling weights, with a mean of 1."""
        if cells is None:
            return np.ones(len(self.texts))
        weights = numbers_in(self.of("weights", cells), self.places, "weight")
        return np.asarray(weights / weights.mean())


def rows_by_value(cells: Iterable[Any]) -> dict[str, Array]:
    """The rows that have each value. A cell may list several."""
    rows: dict[str, list[int]] = {}
    for row, cell in enumerate(cells):
        for value in listed(cell) or ["(none)"]:
            rows.setdefault(value, []).append(row)
    return {value: np.array(rows[value]) for value in sorted(rows)}


def several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def column_of(table: DataFrame, name: str | None) -> Any:
    return None if name is None else table[find_column(table.columns, name)]

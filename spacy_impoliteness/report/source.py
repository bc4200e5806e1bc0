"""One pass over a scan, with the columns to break it down by."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from spacy_impoliteness.components.status import BAD_LINE, DELETED, EMPTY, OK, REMOVED, TOO_LONG
from spacy_impoliteness.corpus.columns import cell, optional_column
from spacy_impoliteness.corpus.results import Results, open_results
from spacy_impoliteness.corpus.writers.base import as_string
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.measures import Measure, Measures
from spacy_impoliteness.report.times import PERIODS

_STATUSES = (OK, EMPTY, DELETED, REMOVED, TOO_LONG, BAD_LINE)
_USUAL_GROUPS = ("subreddit", "meta.subreddit", "community")
_USUAL_TIMES = ("created_utc", "created_at", "timestamp", "date", "time", "datetime", "created")


class Source:
    """
    Attributes:
        statuses: How many of the rows read so far have each status.
    """

    def __init__(self, name: str, results: Results, thresholds: Mapping[str, float]) -> None:
        self.name = name
        self.results = results
        self.measures = Measures(results, thresholds)
        self.statuses: Counter[str] = Counter()

    def read(self, add: Callable[[dict[str, Any], frozenset[Measure]], None]) -> None:
        """Hands over each analysed row. A deleted or empty comment is in no rate's denominator."""
        for number, row in enumerate(self.results.rows, 1):
            try:
                if row["status"] not in _STATUSES:
                    raise ValueError(f"there is no status {row['status']!r}")
                self.statuses[row["status"]] += 1
                if row["status"] == OK:
                    add(row, self.measures.of(row))
            except (KeyError, TypeError, ValueError) as error:
                raise ImpolitenessError(
                    f"{self.name}, row {number}: it is not as scan wrote it ({error!r})"
                ) from None
        found, written = self.statuses.total(), self.results.metadata.get("rows")
        if written not in (None, found):
            warnings.warn(f"{self.name} has {found:,} rows, but the scan wrote {written:,}.", stacklevel=2)

    def columns(self, names: str | Sequence[str]) -> list[str]:
        return list(dict.fromkeys(map(self._column, [names] if isinstance(names, str) else names)))

    def _column(self, name: str) -> str:
        kept = self.results.groups["kept"]
        if column := optional_column(kept, name):
            return column
        raise ImpolitenessError(
            f"{self.name} has no kept column {name!r} (it has {', '.join(kept) or 'none'}); "
            f"scan with --keep {name}"
        )

    def usual_groups(self) -> list[str]:
        column = optional_column(self.results.groups["kept"], *_USUAL_GROUPS)
        return [column] if column else []

    def time_column(self, name: str | None, period: str | None) -> str | None:
        if period not in (None, *PERIODS):
            raise ImpolitenessError(f"there is no period {period!r}; choose from {', '.join(PERIODS)}")
        column = self._column(name) if name else optional_column(self.results.groups["kept"], *_USUAL_TIMES)
        if period and not column:
            raise ImpolitenessError(
                f"can't tell which column of {self.name} holds the time; name it with --time"
            )
        return column


def group_of(row: Mapping[str, Any], column: str) -> str:
    """As text, so that every format gives the same groups. A missing value is ""."""
    return (as_string(cell(row, column)) or "").strip()


def no_times(column: str) -> ImpolitenessError:
    return ImpolitenessError(f"the column {column!r} holds no Unix time or ISO 8601 date, such as 2024-01-31")


@contextmanager
def open_source(scan: str | Path, thresholds: Mapping[str, float] | None) -> Iterator[Source]:
    with open_results(scan) as results:
        yield Source(Path(scan).name, results, thresholds or {})

"""Rates with intervals, as a table."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy_impoliteness.corpus.spreadsheet import as_spreadsheet_text
from spacy_impoliteness.report.counts import Breakdown, wilson_interval
from spacy_impoliteness.report.measures import Measure
from spacy_impoliteness.report.source import group_of, no_times, open_source
from spacy_impoliteness.report.times import hour_of, period_of

if TYPE_CHECKING:
    import pandas

_COLUMNS = ("component", "label", "count", "comments", "rate", "low", "high")


def rates(
    scan: str | Path,
    by: str | Sequence[str] = (),
    *,
    period: str | None = None,
    time: str | None = None,
    likely_only: bool = False,
    thresholds: Mapping[str, float] | None = None,
) -> "pandas.DataFrame":
    """The share of analysed comments that have each label, with its 95% Wilson interval.

    Args:
        scan: The output of `impoliteness scan`.
        by: Kept columns. There are rows for each combination of their values.
        period: "hour", "day", "week", "month" or "year", to break the rates down by time as well.
        time: The kept column of times, if it has no usual name. With no `period`, it gives months.
        likely_only: Whether to leave out findings that are only "possible".
        thresholds: The least value that counts for a score, in place of the scan's own prediction.
    """
    import pandas

    header, rows = rate_rows(scan, by, period, time, likely_only, thresholds)
    return pandas.DataFrame(rows, columns=header)


def rate_rows(
    scan: str | Path,
    by: str | Sequence[str],
    period: str | None,
    time: str | None,
    likely_only: bool,
    thresholds: Mapping[str, float] | None,
) -> tuple[list[str], Iterator[list[Any]]]:
    period = period or (time and "month")
    counts: Breakdown[tuple[str, ...]] = Breakdown()
    with open_source(scan, thresholds) as source:
        columns, time = source.columns(by), source.time_column(time, period)

        def add(row: dict[str, Any], found: frozenset[Measure]) -> None:
            key = [group_of(row, column) for column in columns]
            if period and time:
                hour = hour_of(row.get(time))
                key.append("" if hour is None else period_of(hour, period))
            counts.add(tuple(key), [measure for measure in found if measure.likely_only == likely_only])

        source.read(add)
    if period and time and counts.totals and not any(key[-1] for key in counts.totals):
        raise no_times(time)
    own = [period, *_COLUMNS] if period else list(_COLUMNS)
    header = [f"by_{name}" if name in own else name for name in columns] + own
    measures = [Measure(*pair, likely_only) for pair in source.measures.listed()]

    def rows() -> Iterator[list[Any]]:
        for key, total in sorted(counts.totals.items()):
            for measure in measures:
                count = counts.count(key, measure)
                groups = (group or None for group in key)
                yield [*groups, *measure[:2], count, total, count / total, *wilson_interval(count, total)]

    return header, rows()


def csv_lines(rows: Iterable[Sequence[Any]]) -> Iterator[bytes]:
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(
            as_spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in row
        )
        yield line.getvalue().encode(errors="replace")

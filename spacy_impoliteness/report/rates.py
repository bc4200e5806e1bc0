"""The table of rates, as a DataFrame or as lines of CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy_impoliteness.corpus.spreadsheet import as_spreadsheet_text
from spacy_impoliteness.report.counts import Breakdown
from spacy_impoliteness.report.intervals import Interval, difference_of, ratio_of
from spacy_impoliteness.report.labelling.corrections import Corrected
from spacy_impoliteness.report.scans import Scanned, open_scan
from spacy_impoliteness.report.study import Entry, RateSettings, Study
from spacy_impoliteness.report.times import period_of

if TYPE_CHECKING:
    import pandas

_WORD_RATE = "per_10000_words"
_NO_INTERVAL = (None, None, None)


def rates(
    scan: Scanned,
    by: str | Sequence[str] = (),
    *,
    period: str | None = None,
    time: str | None = None,
    dates: str | None = None,
    likely_only: bool = False,
    thresholds: Mapping[str, float] | None = None,
    labels: str | Path | Sequence[str | Path] = (),
    design: str | Path | None = None,
    cluster: str | None = None,
    by_parent: str | None = None,
    against: str | None = None,
) -> pandas.DataFrame:
    """The share of analysed comments that have each label, with its 95% interval.

    Args:
        scan: The output of `impoliteness scan`, or the table of `to_frame` with your own columns joined.
        by: Kept columns. There are rows for each combination of their values.
        period: "hour", "day", "week", "month" or "year", to break the rates down by time as well.
        time: The kept column of times, if it has no usual name. With no `period`, it gives months.
        dates: "day-first" or "month-first", for a date such as 3/4/2024.
        likely_only: Whether to leave out findings that are only "possible".
        thresholds: The least value that counts for a score, in place of the scan's own prediction.
        labels: Filled-in sheets of `write_sample`, which add corrected rates, precision and recall.
        design: Their design file, if it is neither beside them nor beside the scan.
        cluster: The kept column of threads or authors, whose comments are not independent.
        by_parent: A kept column. Comments are also grouped by its value for the comment that they answer.
        against: A value of the first column of groups. The others get their difference from it, and ratio.
    """
    import pandas

    settings = RateSettings(
        by, period, time, dates, likely_only, thresholds, labels, design, cluster, by_parent, against
    )
    with open_scan(scan) as reader:
        table = RateTable(Study(reader, settings))
    frame = pandas.DataFrame(table.rows(), columns=table.header)
    return frame.astype({name: float for name in table.figures if frame[name].dtype == object})


class RateTable:
    def __init__(self, study: Study) -> None:
        self._study, settings = study, study.settings
        self._period = settings.period or (settings.time and "month")
        self._counts: Breakdown[tuple[str, ...]] = Breakdown()
        study.read(lambda entry: self._counts.add(self._key(entry), entry.cluster, entry.found, entry.words))
        self._keys = self._counts.totals()
        if settings.against is not None:
            study.check_baseline(self._counts.merged(lambda key: key[0]).totals())
        self._measures = [one._replace(likely_only=settings.likely_only) for one in study.measures.listed()]
        self._correct = study.corrections and study.corrections.by(self._key, bool(study.cluster))
        self._has_words = "words" in study.scan.columns

        self.figures = ["count", "comments", "rate", "low", "high"]
        prefixes = [""]
        if self._has_words:
            self.figures += ["findings", "words", *_with_ends(_WORD_RATE)]
            prefixes.append(f"{_WORD_RATE}_")
        if self._correct:
            self.figures += [*_with_ends("corrected", "precision", "recall"), "labelled"]
            self.figures += ["labelled_twice", "agreement", "alpha"] * (len(settings.sheets) > 1)
            prefixes.append("corrected_")
        for prefix in prefixes * (settings.against is not None):
            self.figures += _with_ends(f"{prefix}difference", f"{prefix}ratio")
        own = [*[self._period] * bool(self._period), "component", "label", *self.figures]
        self.header = [f"by_{name}" if name in own else name for name in study.columns] + own

    def _key(self, entry: Entry) -> tuple[str, ...]:
        if not self._period:
            return entry.groups
        return *entry.groups, "" if entry.hour is None else period_of(entry.hour, self._period)

    def rows(self) -> Iterator[list[Any]]:
        against, of_baseline = self._study.settings.against, lru_cache(1000)(self._figures)
        for key in sorted(self._keys):
            baseline = None if against is None else (against, *key[1:])
            others = of_baseline(baseline) if baseline != key and baseline in self._keys else None
            for place, (cells, compared) in enumerate(self._figures(key)):
                for unit, own in enumerate(compared * (against is not None)):
                    other = others and others[place][1][unit]
                    for compare in (difference_of, ratio_of):
                        cells += (own and other and compare(own, other)) or _NO_INTERVAL
                yield [*(group or None for group in key), *self._measures[place][:2], *cells]

    def _figures(self, key: tuple[str, ...]) -> list[tuple[list[Any], list[Interval | None]]]:
        """For each measure, its cells, and the rates among them that can be compared."""
        counts, figures = self._counts.of(key), []
        corrected = self._correct(key, counts, self._measures) if self._correct else {}
        for measure in self._measures:
            rate = counts.rate(measure)
            cells: list[Any] = [counts.counts[measure], counts.comments, *rate]
            compared: list[Interval | None] = [rate]
            if self._has_words:
                compared.append(counts.word_rate(measure))
                cells += [counts.findings[measure], counts.words, *(compared[-1] or _NO_INTERVAL)]
            if self._correct:
                own = corrected.get(measure, Corrected())
                compared.append(own.rate)
                cells += [
                    end
                    for interval in (own.rate, own.precision, own.recall)
                    for end in interval or _NO_INTERVAL
                ]
                cells += [own.labelled, *(own.agreement or _NO_INTERVAL) * ("alpha" in self.figures)]
            figures.append((cells, compared))
        return figures


def _with_ends(*names: str) -> list[str]:
    return [name + end for name in names for end in ("", "_low", "_high")]


def csv_lines(rows: Iterable[Sequence[Any]]) -> Iterator[bytes]:
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(
            as_spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in row
        )
        yield line.getvalue().encode(errors="replace")

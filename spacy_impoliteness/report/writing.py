"""Writes the report of a scan: a page, or a CSV file of rates."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path

from spacy_impoliteness.corpus.destination import check_destination
from spacy_impoliteness.corpus.outputs import replacing
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.overview import Overview
from spacy_impoliteness.report.page import ASSETS, render_page
from spacy_impoliteness.report.rates import csv_lines, rate_rows
from spacy_impoliteness.report.source import no_times, open_source

DEFAULT_SAMPLE = 5000
LARGEST_SAMPLE = 100_000


def write_report(
    scan: str | Path,
    output: str | Path,
    by: str | Sequence[str] = (),
    *,
    period: str | None = None,
    time: str | None = None,
    likely_only: bool = False,
    thresholds: Mapping[str, float] | None = None,
    sample: int = DEFAULT_SAMPLE,
    title: str | None = None,
    overwrite: bool = False,
) -> None:
    """Writes a page to an `.html` file, or the table of `rates`, whose arguments it takes, to a `.csv` file.

    Args:
        by: On the page, each column gets a chart of its own. By default it is the subreddit or community.
        sample: How many comments the page may hold. Its rates are always of the whole scan.
    """
    suffix, path = Path(output).suffix.lower(), Path(output).resolve()
    if suffix not in (".html", ".htm", ".csv"):
        raise ImpolitenessError(f"end the name of {output} in .html for a page, or in .csv for the rates")
    if not 0 <= sample <= LARGEST_SAMPLE:
        raise ImpolitenessError(f"the sample must be from 0 to {LARGEST_SAMPLE:,} comments")
    check_destination(scan, path, overwrite=overwrite)
    if suffix == ".csv":
        header, rows = rate_rows(scan, by, period, time, likely_only, thresholds)
        _write(path, csv_lines(chain([header], rows)))
        return
    with open_source(scan, thresholds) as source:
        column = source.time_column(time, period)
        overview = Overview(source, source.columns(by) or source.usual_groups(), column, sample)
    data = overview.data(period) | {"likelyOnly": likely_only}
    if column and (time or period) and data["analysed"] and not overview.hours.totals:
        raise no_times(column)
    page = render_page(
        title or f"Impoliteness in {data['input'] or source.name}",
        data,
        body=ASSETS / "report.html",
        scripts=[ASSETS / name for name in ("charts.js", "comments.js", "report.js")],
        styles=[ASSETS / "report.css"],
    )
    _write(path, [page.encode()])


def _write(path: Path, blocks: Iterable[bytes]) -> None:
    with replacing(path) as file:
        file.writelines(blocks)

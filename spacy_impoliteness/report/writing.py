"""Writes the report of a scan: a page, or a CSV file of rates."""

from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from spacy_impoliteness.corpus.outputs import replacing
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.printable import printable
from spacy_impoliteness.report.listing import LARGEST_SAMPLE
from spacy_impoliteness.report.overview import Overview
from spacy_impoliteness.report.page import ASSETS, render_page
from spacy_impoliteness.report.rates import RateTable, csv_lines
from spacy_impoliteness.report.scans import Scanned, open_scan
from spacy_impoliteness.report.study import RateSettings, Study

_SCRIPTS = ("figures.js", "charts.js", "tables.js", "comments.js", "report.js")


def write_report(
    scan: Scanned,
    output: str | Path,
    by: str | Sequence[str] = (),
    *,
    sample: int | None = None,
    title: str | None = None,
    overwrite: bool = False,
    **settings: Any,
) -> None:
    """Writes a page to an `.html` file, or the table of `rates` to a `.csv` file.

    Args:
        by: On the page, each column gets a chart of its own. By default it is the subreddit or community.
        sample: How many comments the page may hold. Its rates are always of the whole scan.
        settings: The other arguments of `rates`.
    """
    suffix, path, asked = Path(output).suffix.lower(), Path(output).resolve(), RateSettings(by, **settings)
    if suffix not in (".html", ".htm", ".csv"):
        raise ImpolitenessError(f"end the name of {output} in .html for a page, or in .csv for the rates")
    if not 0 <= (sample or 0) <= LARGEST_SAMPLE:
        raise ImpolitenessError(f"the sample must be from 0 to {LARGEST_SAMPLE:,} comments")
    with open_scan(scan) as reader:
        reader.check_output(path, *asked.sheets, overwrite=overwrite)
        study = Study(reader, asked, is_page=suffix != ".csv")
        blocks = _table(study) if suffix == ".csv" else [_page(study, sample, title)]
    with replacing(path) as file:
        file.writelines(blocks)


def _table(study: Study) -> Iterable[bytes]:
    table = RateTable(study)
    rows = chain([table.header], table.rows())
    return csv_lines([printable(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def _page(study: Study, sample: int | None, title: str | None) -> bytes:
    return render_page(
        title or f"Impoliteness in {study.scan.metadata.get('input') or study.scan.name}",
        Overview(study, sample).data(),
        body=ASSETS / "report.html",
        scripts=[ASSETS / name for name in _SCRIPTS],
        styles=[ASSETS / "report.css"],
    ).encode()

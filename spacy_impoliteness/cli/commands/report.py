"""`impoliteness report`."""

from pathlib import Path
from typing import Annotated

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.options import DateOrder
from spacy_impoliteness.printable import printable


def _thresholds(settings: list[str]) -> dict[str, float]:
    try:
        return {name: float(value) for name, _, value in (setting.partition("=") for setting in settings)}
    except ValueError:
        raise typer.BadParameter("write it as in incivility=0.5", param_hint="--threshold") from None


@app.command()
def report(
    scan: Annotated[Path, typer.Argument(help="The output of a scan: JSON Lines, CSV, TSV or Parquet.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="An .html file for the page, or a .csv file for the rates.")
    ] = Path("report.html"),
    by: Annotated[
        list[str] | None, typer.Option(metavar="COL", help="A kept column to give rates by. May be repeated.")
    ] = None,
    by_parent: Annotated[
        str | None, typer.Option(metavar="COL", help="Also by this column's value for the comment answered.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="GROUP", help="The group that the others are compared with.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="COL", help="The kept column of threads or authors.")
    ] = None,
    labels: Annotated[
        list[Path] | None,
        typer.Option(metavar="SHEET", help="A filled-in sheet of `sample`, to correct by. May be repeated."),
    ] = None,
    design: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The sheets' .design.json, if it is elsewhere.")
    ] = None,
    time: Annotated[str | None, typer.Option(metavar="COL", help="The kept column of times.")] = None,
    period: Annotated[str | None, typer.Option(help="hour, day, week, month or year.")] = None,
    dates: DateOrder = None,
    likely_only: Annotated[
        bool, typer.Option("--likely-only", help="Don't count findings that are only possible.")
    ] = False,
    threshold: Annotated[
        list[str] | None, typer.Option(metavar="SCORE=LEAST", help="When a score counts. May be repeated.")
    ] = None,
    sample: Annotated[int | None, typer.Option(help="How many comments the page may hold.")] = None,
    title: Annotated[str | None, typer.Option(help="The page's heading.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an existing output.")] = False,
) -> None:
    """Turn a scan into one HTML page of comments and charts, or a table of rates with intervals."""
    from spacy_impoliteness.report.writing import write_report

    write_report(
        scan,
        output,
        by or (),
        period=period,
        time=time,
        dates=dates,
        by_parent=by_parent,
        against=against,
        cluster=cluster,
        labels=labels or (),
        design=design,
        likely_only=likely_only,
        thresholds=_thresholds(threshold or []),
        sample=sample,
        title=title,
        overwrite=overwrite,
    )
    typer.echo(printable(f"Wrote {output}."), err=True)

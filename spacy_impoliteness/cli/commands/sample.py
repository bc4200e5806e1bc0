"""`impoliteness sample`."""

from pathlib import Path
from typing import Annotated

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.options import FileOptions, with_option_groups
from spacy_impoliteness.printable import printable


@app.command()
@with_option_groups
def sample(
    scan: Annotated[Path, typer.Argument(help="The output of a scan: JSON Lines, CSV, TSV or Parquet.")],
    options: FileOptions,
    output: Annotated[Path, typer.Option("--output", "-o", help="A .csv file.")] = Path("sheet.csv"),
    size: Annotated[int, typer.Option("--size", "-n", help="How many comments to draw.")] = 600,
    seed: Annotated[int, typer.Option(help="Another seed gives another draw.")] = 0,
    by: Annotated[
        list[str] | None, typer.Option(metavar="COL", help="A kept column to draw by. May be repeated.")
    ] = None,
    measure: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A component, label or score to label. May be repeated."),
    ] = None,
    texts: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="The corpus, if the scan left out the text. May be repeated."),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an existing sheet.")] = False,
) -> None:
    """Draw a blind sheet of the comments that are most worth labelling, for `report --labels`."""
    from spacy_impoliteness.report.labelling.designs import DESIGN_SUFFIX, GUIDE_SUFFIX
    from spacy_impoliteness.report.labelling.sheets import write_sample

    corpus = options.files(texts) if texts else None
    design = write_sample(
        scan, output, size, seed=seed, by=by or (), measures=measure or (), texts=corpus, overwrite=overwrite
    )
    message = (
        f"Drew {len(design.comments):,} of {sum(design.strata):,} comments. "
        f"Give coders {output} and {output.with_suffix(GUIDE_SUFFIX)}.\n"
        f"Keep {output.with_suffix(DESIGN_SUFFIX)} to yourself: `report --labels` needs it."
    )
    typer.echo(printable(message), err=True)

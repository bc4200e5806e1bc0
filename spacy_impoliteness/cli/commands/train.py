"""`impoliteness train`."""

from pathlib import Path
from typing import Annotated

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.training_options import Training, with_training_options


@app.command("train")
@with_training_options
def train_command(
    training: Training,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the model.")],
    name: Annotated[str, typer.Option(help="The model's key in doc.cats, instead of its classes.")] = "",
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a model in that folder.")] = False,
) -> None:
    """Train a scorer on your own labels."""
    from spacy_impoliteness.models.storage import check_model_folder, save_model
    from spacy_impoliteness.training.extra import require_train_extra
    from spacy_impoliteness.training.scorer import train

    require_train_extra("Training")
    settings = training.settings(name=name)
    check_model_folder(output, overwrite)
    model = train(training.dataset(), settings)
    save_model(model, output, overwrite)
    head = model.head
    typer.echo(f"Trained a {head.task} model on {model.about['rows']:,} rows and saved it in {output}.")
    for name, rows in model.about["classes"].items():
        thresholds = ""
        if head.thresholds and name in head.columns:
            values = (
                f"{kind} {values[head.columns.index(name)]:.2f}" for kind, values in head.thresholds.items()
            )
            thresholds = f"; thresholds: {', '.join(values)}"
        typer.echo(f"  {name}: {rows:,} rows{thresholds}")
    if head.task == "multiclass" and len(head.classes) == 2:
        typer.echo("Both classes count alike. To get thresholds for one of them, name it with --positive.")

"""`impoliteness train`."""

from dataclasses import fields
from pathlib import Path
from typing import Annotated

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.options import FileOptions
from spacy_impoliteness.cli.training_options import Training, with_training_options
from spacy_impoliteness.errors import ImpolitenessError


@app.command("train")
@with_training_options
def train_command(
    training: Training,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the model.")],
    name: Annotated[str, typer.Option(help="The model's key in doc.cats, instead of its classes.")] = "",
    spans: Annotated[
        bool, typer.Option("--spans", help="Adapt the span model to spans with offsets.")
    ] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a model in that folder.")] = False,
) -> None:
    """Train a scorer on your own labels, or with --spans a span model."""
    from spacy_impoliteness.models.storage import check_model_folder, save_model
    from spacy_impoliteness.training.extra import require_train_extra
    from spacy_impoliteness.training.scorer import train

    require_train_extra("Training")
    if spans:
        _train_spans(training, output, name, overwrite)
        return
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


def _train_spans(training: Training, output: Path, name: str, overwrite: bool) -> None:
    from spacy_impoliteness.models.spans.storage import check_span_folder, write_span_model
    from spacy_impoliteness.training.annotations import read_spans
    from spacy_impoliteness.training.spans import adapt_spans

    used = {"inputs", "text", "label", *(field.name for field in fields(FileOptions))}
    given = [field.name for field in fields(training) if getattr(training, field.name) != field.default]
    for option in sorted({*given, *["name"] * bool(name)} - used):
        raise ImpolitenessError(f"--{option.replace('_', '-')} can't be combined with --spans")
    if len(training.label or ()) > 1:
        raise ImpolitenessError("with --spans, one --label names the column or key that holds them")
    check_span_folder(output, overwrite)
    marked = read_spans(training.files(training.inputs), training.text, *training.label or ())
    write_span_model(adapt_spans([own.text for own in marked], [own.spans for own in marked]), output)
    labels = ", ".join(sorted({span.label for own in marked for span in own.spans}))
    typer.echo(f"Learnt {labels} from {len(marked):,} texts, and saved the span model in {output}.")

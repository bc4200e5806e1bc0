"""`impoliteness evaluate scorer`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacy_impoliteness.cli.app import evaluate_app
from spacy_impoliteness.cli.training_options import Training, parse_training, with_training_options
from spacy_impoliteness.errors import ImpolitenessError

if TYPE_CHECKING:
    from spacy_impoliteness.training.dataset import Dataset
    from spacy_impoliteness.training.evaluation import Evaluation


@evaluate_app.command("scorer")
@with_training_options
def evaluate_scorer(
    training: Training,
    model: Annotated[
        str | None,
        typer.Option(help="Measure this folder or shipped model as it is, with no cross-validation."),
    ] = None,
    folds: Annotated[int, typer.Option(help="The number of folds.")] = 5,
    holdout: Annotated[
        bool, typer.Option("--holdout", help="Score only the first fold, so train only once.")
    ] = False,
    by: Annotated[
        str | None, typer.Option(metavar="COL", help="Also give the accuracy for each value of a column.")
    ] = None,
    threshold: Annotated[str, typer.Option(help="default, precision, recall or a number.")] = "default",
    against: Annotated[
        str | None,
        typer.Option(help='A second model: a folder, a shipped name, or options such as "--features words".'),
    ] = None,
    samples: Annotated[int, typer.Option(min=20, help="Bootstrap samples for --against.")] = 1000,
    plots: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the precision-recall and confusion plots.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace earlier plots.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Cross-validate a way of training, or measure a trained model."""
    from spacy_impoliteness.training.extra import require_train_extra

    require_train_extra("Evaluating a scorer")
    from spacy_impoliteness.models.storage import load_model
    from spacy_impoliteness.training.evaluation import compare, cross_validate, evaluate_model
    from spacy_impoliteness.training.rows import column_of
    from spacy_impoliteness.training.settings import changed_settings

    if plots:
        _check_plots(plots, overwrite)
    if model and (idle := set(changed_settings(training.settings(tier=None))) - {"seed"}):
        raise ImpolitenessError(
            f"--model is measured as it is, so --{min(idle).replace('_', '-')} has no effect"
        )

    def way(options: Training, stored: str | None) -> Any:
        """Checked before any is run."""
        if stored:
            loaded = load_model(stored, training.tier or "light")
            return lambda: evaluate_model(loaded, options.dataset(), threshold)
        settings = options.settings()
        return lambda: cross_validate(options.dataset(), settings, folds, threshold, holdout)

    cells = column_of(training.table, by)
    ways = {"this": way(training, model)}
    if against is not None:
        is_options = against.startswith("-") or not against.strip()
        ways["against"] = (
            way(parse_training(training, against), None) if is_options else way(training, against)
        )
    evaluations = {name: run() for name, run in ways.items()}
    figures = _figures(evaluations["this"])
    if cells is not None:
        figures["by_value"] = evaluations["this"].by_value(cells.loc[evaluations["this"].data.rows])
    if against is not None:
        differences = compare(evaluations["this"], evaluations["against"], samples, training.seed)
        figures["against"] = {name: difference._asdict() for name, difference in differences.items()}
    if as_json:
        typer.echo(json.dumps(json.loads(json.dumps(figures), parse_constant=lambda _: None), indent=1))
    else:
        _print(figures, evaluations["this"].data)
    if plots:
        from spacy_impoliteness.training.plots import save_plots

        save_plots(evaluations, plots)


def _check_plots(folder: Path, overwrite: bool) -> None:
    from spacy_impoliteness.training.extra import require_train_extra

    require_train_extra("Plotting", "matplotlib")
    from spacy_impoliteness.training.plots import PLOTS

    if folder.exists() and not folder.is_dir():
        raise ImpolitenessError(f"--plots takes a folder, and {folder} is a file")
    for name in PLOTS:
        if (folder / name).exists() and not overwrite:
            raise ImpolitenessError(
                f"{folder / name} already exists; choose another folder, or pass --overwrite"
            )


def _figures(evaluation: Evaluation) -> dict[str, Any]:
    by_fold = {name: values.tolist() for name, values in evaluation.by_fold.items()}
    return {
        "rows": len(evaluation.data),
        "task": evaluation.data.task,
        "folds": len(by_fold["f1"]),
        "measures": evaluation.measures,
        "by_fold": by_fold,
        "by_class": evaluation.by_class,
    }


def _print(figures: dict[str, Any], data: Dataset) -> None:
    import numpy as np

    from spacy_impoliteness.cli.tables import figures_table, title_of

    subject = (
        f"positive class {data.classes[1]!r}"
        if data.task == "binary"
        else f"mean over {len(data.classes)} classes"
    )
    is_grouped = len(set(data.groups.tolist())) < len(data)
    split = (
        f"{figures['folds']} {'grouped' if is_grouped else 'stratified'} folds"
        if figures["folds"] > 1
        else "one model"
    )
    typer.echo(f"{len(data):,} rows, {split}, {subject}")
    overall = {name: {"value": value} for name, value in figures["measures"].items()}
    if figures["folds"] > 1:
        for name, values in figures["by_fold"].items():
            overall[name]["sd"] = float(np.std(values, ddof=1))
    tables = [{title_of(name): row for name, row in overall.items()}]
    tables += [figures["by_class"]] * (data.task != "binary") + [figures.get("by_value")]
    typer.echo("".join(f"\n{figures_table(rows)}\n" for rows in tables if rows), nl=False)
    if "against" in figures:
        typer.echo("\nAgainst the second model, on the pooled rows (95% interval; paired bootstrap)\n")
        typer.echo(figures_table({title_of(name): row for name, row in figures["against"].items()}))

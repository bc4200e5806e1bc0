"""`impoliteness evaluate rules`: measure the rules on a labelled file."""

import json
from typing import Annotated

import typer

from spacy_impoliteness.cli.app import evaluate_app
from spacy_impoliteness.cli.options import (
    Disabled,
    FileOptions,
    InputFiles,
    RuleFiles,
    TextColumn,
    with_option_groups,
)
from spacy_impoliteness.cli.training_options import WeightColumn


@evaluate_app.command("rules")
@with_option_groups
def evaluate_rules(
    inputs: InputFiles,
    options: FileOptions,
    text: TextColumn = None,
    label: Annotated[
        str, typer.Option(help="The column of yes and no, or of rule labels joined by '|'.")
    ] = "label",
    component: Annotated[
        str | None, typer.Option(help="The component to measure, if the labels don't show it.")
    ] = None,
    positive: Annotated[
        list[str] | None, typer.Option(help="A value that means yes, if not yes, true or 1. May be repeated.")
    ] = None,
    ambiguous: Annotated[
        list[str] | None,
        typer.Option(help="A value for which a span is right and none is no miss. May be repeated."),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(help="Count only this label, rule id or id prefix. May be repeated.")
    ] = None,
    certainty: Annotated[
        str, typer.Option(help="The least certainty that counts: possible or likely.")
    ] = "possible",
    group: Annotated[
        str | None, typer.Option(help="A column, such as the thread, whose rows are resampled together.")
    ] = None,
    weight: WeightColumn = None,
    by: Annotated[
        str | None, typer.Option(metavar="COL", help="Also give figures for each value of a column.")
    ] = None,
    rules: RuleFiles = None,
    disable: Disabled = None,
    errors: Annotated[int, typer.Option(min=0, help="How many false alarms and misses to list.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every error in full.")] = False,
    seed: Annotated[int, typer.Option(min=0, help="The seed of the bootstrap.")] = 0,
    format: Annotated[str | None, typer.Option(hidden=True)] = None,  # The earlier name of --from.
) -> None:
    """Precision, recall and F1 of the rules, by label and by rule, with their errors."""
    from spacy_impoliteness.cli.rule_scores import evaluation_lines
    from spacy_impoliteness.training.rule_evaluation import evaluate_file

    result = evaluate_file(
        options.files(inputs),
        text=text,
        label=label,
        group=group,
        format=format,
        weight=weight,
        by=by,
        component=component,
        positive=positive or [],
        ambiguous=ambiguous or [],
        only=only or [],
        certainty=certainty,
        rules=rules or [],
        disable=disable or [],
        seed=seed,
    )
    typer.echo(
        json.dumps(result.to_dict(), indent=2) if as_json else "\n".join(evaluation_lines(result, errors))
    )

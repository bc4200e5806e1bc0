"""`impoliteness rules`: list and show the rules, and check a user's files."""

from pathlib import Path
from typing import Annotated

import typer

from spacy_impoliteness.cli.app import rules_app
from spacy_impoliteness.cli.options import Disabled, RuleFiles
from spacy_impoliteness.cli.startup import start_spacy
from spacy_impoliteness.printable import printable


@rules_app.callback(invoke_without_command=True)
def list_rules(context: typer.Context, rules: RuleFiles = None, disable: Disabled = None) -> None:
    """With no command, list each rule's id, label, certainty and description, separated by tabs."""
    if context.invoked_subcommand:
        return
    start_spacy()
    from spacy_impoliteness.rules.build import all_components, build_rulesets
    from spacy_impoliteness.rules.sources import read_sources

    sources = read_sources(rules or [])
    for ruleset in build_rulesets(all_components(sources), sources, disable or []).values():
        for info in (rule.info for rule in ruleset.rules):
            typer.echo(
                "\t".join(
                    (info.id, info.label, info.certainty, printable(" ".join(info.description.split())))
                )
            )


@rules_app.command()
def show(
    name: Annotated[str, typer.Argument(help="A rule's id, an id prefix, a label, or '$list'.")],
    rules: RuleFiles = None,
) -> None:
    """Print rules as YAML, with every word list that they use."""
    start_spacy()
    from spacy_impoliteness.rules.listing import opened
    from spacy_impoliteness.rules.sources import read_sources

    typer.echo(printable(opened(name, read_sources(rules or []))), nl=False)


@rules_app.command()
def check(
    files: Annotated[
        list[Path] | None, typer.Argument(help="Your files. With none, the shipped rules.")
    ] = None,
    component: Annotated[list[str] | None, typer.Option(help="Check only this one. May be repeated.")] = None,
    strict: Annotated[
        bool,
        typer.Option(
            "--strict",
            help="Require an example of its own for each pattern and guard cue, as in the shipped rules.",
        ),
    ] = False,
) -> None:
    """Compile rule files, run their examples, and say why one fails."""
    start_spacy()
    from spacy_impoliteness.rules.checking import check_rules

    result = check_rules(files or [], component or [], strict=strict)
    for note in result.notes:
        typer.echo(printable(f"Note: {note}"), err=True)
    for failure in result.failures:
        typer.echo(printable(failure))
    typer.echo(f"Rules: {result.rules}. Examples: {result.examples}. Failures: {len(result.failures)}.")
    raise typer.Exit(1 if result.failures else 0)

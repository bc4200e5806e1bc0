"""`impoliteness rules`: list the rules, and check a user's files."""

from pathlib import Path
from typing import Annotated

import typer

from spacy_impoliteness.cli.app import rules_app
from spacy_impoliteness.cli.options import Disabled, RuleFiles
from spacy_impoliteness.errors import RuleError


@rules_app.callback(invoke_without_command=True)
def list_rules(context: typer.Context, rules: RuleFiles = None, disable: Disabled = None) -> None:
    """With no command, list each rule's id, label, certainty and description, separated by tabs."""
    if context.invoked_subcommand:
        return
    from spacy_impoliteness.rules.build import build_rulesets
    from spacy_impoliteness.rules.sources import read_sources, shipped_books

    for ruleset in build_rulesets(list(shipped_books()), read_sources(rules or []), disable or []).values():
        for info in (rule.info for rule in ruleset.rules):
            typer.echo("\t".join((info.id, info.label, info.certainty, " ".join(info.description.split()))))


@rules_app.command()
def check(
    files: Annotated[
        list[Path] | None, typer.Argument(help="Your files. With none, the shipped rules.")
    ] = None,
) -> None:
    """Compile rule files and run each rule's examples."""
    from spacy_impoliteness.rules.build import build_rulesets
    from spacy_impoliteness.rules.examples import failed_examples
    from spacy_impoliteness.rules.parses import DEFAULT_PARSER, if_installed
    from spacy_impoliteness.rules.sources import read_sources, shipped_books

    sources = read_sources(files or [])
    names = {source.name for source in sources}
    checked = [
        (ruleset, rule)
        for ruleset in build_rulesets(list(shipped_books()), sources).values()
        for rule in ruleset.rules
        if rule.file in names or not sources
    ]
    parser = if_installed(DEFAULT_PARSER)
    if not parser and any(rule.tree or rule.tagged for _, rule in checked):
        raise RuleError(f"checking tree rules needs a parser; run: python -m spacy download {DEFAULT_PARSER}")
    failures = 0
    for ruleset, rule in checked:
        problems = failed_examples(ruleset, rule, parser)
        if not (rule.match and rule.no_match):
            typer.echo(
                f"Note: {rule.file}: rule {rule.info.id} lacks 'match' or 'no_match' examples", err=True
            )
        for problem in problems:
            typer.echo(f"{rule.file}: rule {rule.info.id}: {problem}")
        failures += len(problems)
    examples = sum(len(rule.match) + len(rule.no_match) for _, rule in checked)
    typer.echo(f"Rules: {len(checked)}. Examples: {examples}. Failures: {failures}.")
    raise typer.Exit(1 if failures else 0)

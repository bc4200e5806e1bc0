"""`impoliteness rules diff`: what a change to the rules gains and loses."""

from pathlib import Path
from typing import Annotated

import typer

from spacy_impoliteness.cli.app import rules_app
from spacy_impoliteness.cli.hits import print_hit
from spacy_impoliteness.cli.options import (
    Disabled,
    FileOptions,
    IdColumn,
    InputFiles,
    RuleFiles,
    TextColumn,
    with_option_groups,
)
from spacy_impoliteness.cli.startup import start_spacy
from spacy_impoliteness.errors import ImpolitenessError

_KINDS = ("gained", "lost", "changed")


@rules_app.command()
@with_option_groups
def diff(
    inputs: InputFiles,
    options: FileOptions,
    rules: RuleFiles = None,
    disable: Disabled = None,
    before: Annotated[
        list[Path] | None, typer.Option(help="Your earlier files. With none, the shipped rules alone.")
    ] = None,
    text: TextColumn = None,
    id: IdColumn = None,
    show: Annotated[
        int, typer.Option("--show", "-n", min=0, help="Examples of each kind for each rule.")
    ] = 5,
) -> None:
    """Show the findings that --rules and --disable gain, lose and change on a corpus."""
    start_spacy()
    from spacy_impoliteness.rules.parses import DEFAULT_PARSER, if_installed
    from spacy_impoliteness.rules.sources import read_sources
    from spacy_impoliteness.workbench.changes import changed_components, count_changes

    if not (rules or disable or before):
        raise ImpolitenessError("give the change with --rules or --disable")
    changes = changed_components(read_sources(before or []), read_sources(rules or []), disable or [])
    if not changes:
        typer.echo("The change touches no rule, so the findings are the same on any corpus.")
        return
    if not (parser := if_installed(DEFAULT_PARSER)):
        typer.echo(f"Note: trees are off. For them, run: python -m spacy download {DEFAULT_PARSER}", err=True)
    texts = count_changes(list(changes.values()), options.files(inputs), text, id, parser, show)
    for name, change in changes.items():
        counts = change.counts
        totals = (f"{sum(counts[key] for key in counts if key[0] == kind):,} {kind}" for kind in _KINDS)
        typer.echo(
            f"{name}: {', '.join(totals)}. Texts with a finding: {change.flagged_before:,} before and "
            f"{change.flagged_after:,} after, of {texts:,}."
        )
        for kind, rule in sorted(counts, key=lambda key: (_KINDS.index(key[0]), -counts[key])):
            typer.echo(f"  {counts[kind, rule]:,} {kind}: {rule}")
            for hit in change.examples[kind, rule]:
                print_hit(hit)

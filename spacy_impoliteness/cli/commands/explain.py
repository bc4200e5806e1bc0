"""`impoliteness explain`: show what is found in a text, and why."""

from typing import Annotated

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.options import Disabled, RuleFiles


@app.command()
def explain(
    texts: Annotated[list[str], typer.Argument(metavar="TEXT...", help="One or more texts.")],
    rules: RuleFiles = None,
    disable: Disabled = None,
) -> None:
    """Highlight the findings in a text, each with its rule and reason."""
    from rich.console import Console

    from spacy_impoliteness.cli.terminal import print_findings
    from spacy_impoliteness.components.pipeline import load

    nlp = load(rules=rules or [], disable=disable or [])
    console = Console(soft_wrap=True)
    for doc in nlp.pipe(texts):
        print_findings(console, doc)
        console.print()

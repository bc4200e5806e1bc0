"""`impoliteness explain`: show what is found in a text, and why."""

from typing import Annotated, cast

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.options import Disabled, RuleFiles


@app.command()
def explain(
    texts: Annotated[list[str], typer.Argument(metavar="TEXT...", help="One or more texts.")],
    rules: RuleFiles = None,
    disable: Disabled = None,
    scores: Annotated[bool, typer.Option(help="Show the scores, and what raised and lowered them.")] = True,
    model: Annotated[
        list[str] | None, typer.Option(help="A trained model's folder, in place of the shipped ones.")
    ] = None,
    tier: Annotated[str, typer.Option(help="light, or accurate (needs the neural extra).")] = "light",
    parent: Annotated[
        str | None, typer.Option(help="The text that it answers, for a model that uses it.")
    ] = None,
) -> None:
    """Highlight the findings in a text, each with its rule and reason."""
    from rich.console import Console

    from spacy_impoliteness.cli.terminal import print_findings, print_score
    from spacy_impoliteness.components.factories.rules import RULE_COMPONENTS
    from spacy_impoliteness.components.factories.scorer import PARENT, SCORER
    from spacy_impoliteness.components.pipeline import load
    from spacy_impoliteness.components.scorer_component import ScorerComponent

    config = {SCORER: {"model": model or [], "tier": tier}} if scores else {}
    nlp = load([*RULE_COMPONENTS, *config], rules=rules or [], disable=disable or [], config=config)
    console = Console(soft_wrap=True)
    for text in texts:
        doc = nlp.make_doc(text)
        doc._.set(PARENT, parent)
        print_findings(console, nlp(doc))
        if scores:
            for explanation in cast(ScorerComponent, nlp.get_pipe(SCORER)).explain(doc):
                print_score(console, doc, explanation)
        console.print()

"""`impoliteness explain`: show what is found in a text, and why."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.options import Disabled, RuleFiles
from spacy_impoliteness.cli.startup import start_spacy
from spacy_impoliteness.names import PARENT, RULE_COMPONENTS, SCORER, SPANS


@app.command()
def explain(
    texts: Annotated[list[str], typer.Argument(metavar="TEXT...", help="One or more texts.")],
    rules: RuleFiles = None,
    disable: Disabled = None,
    scores: Annotated[bool, typer.Option(help="Show the scores, and what raised and lowered them.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each text.")] = False,
    model: Annotated[
        list[str] | None, typer.Option(help="A trained model's folder, in place of the shipped ones.")
    ] = None,
    span_model: Annotated[Path | None, typer.Option(help="A folder that `train --spans` wrote.")] = None,
    tier: Annotated[str, typer.Option(help="light, or accurate (needs the accurate extra).")] = "light",
    threshold: Annotated[str, typer.Option(help="default, precision, recall, or a number.")] = "default",
    read_quotes: Annotated[
        bool, typer.Option("--read-quotes", help="Read quotes and code as the writer's.")
    ] = False,
    why: Annotated[
        bool, typer.Option("--why", help="Also show the words, the parse and the dropped matches.")
    ] = False,
    rule: Annotated[
        str | None, typer.Option(metavar="ID", help="Show how far each pattern of this rule got.")
    ] = None,
    parent: Annotated[
        str | None, typer.Option(help="The text that it answers, for a model that uses it.")
    ] = None,
) -> None:
    """Highlight the findings in a text, each with its rule and reason."""
    if as_json and (why or rule):
        raise typer.BadParameter("--why and --rule are for reading, and don't go with --json")
    start_spacy()
    from rich.console import Console

    from spacy_impoliteness.cli.terminal import print_findings, print_score
    from spacy_impoliteness.cli.why import print_why
    from spacy_impoliteness.components.bot import analysed
    from spacy_impoliteness.components.pipeline import load
    from spacy_impoliteness.components.tabulator import Tabulator
    from spacy_impoliteness.text.reading import reading_of

    config: dict[str, dict[str, Any]] = {
        SPANS: {"model": span_model and str(span_model), "threshold": threshold}
    }
    if scores:
        config[SCORER] = {"model": model or [], "threshold": threshold}
    nlp = load(
        [*RULE_COMPONENTS, *config],
        rules=rules or [],
        disable=disable or [],
        tier=tier,
        read_quotes=read_quotes,
        config=config,
    )
    console, tabulator = Console(soft_wrap=True), Tabulator(nlp)
    for text in texts:
        if as_json:
            print(json.dumps(analysed(tabulator, text, parent)))
            continue
        doc = nlp.make_doc(text)
        doc._.set(PARENT, parent)
        print_findings(console, nlp(doc))
        if why or rule:
            print_why(reading_of(doc, None, read_quotes), RULE_COMPONENTS, rules or [], disable or [], rule)
        for scorer in tabulator.scorers:
            for explanation in scorer.explain(doc):
                print_score(console, doc, explanation)
        console.print()

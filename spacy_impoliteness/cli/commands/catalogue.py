"""`impoliteness rules catalogue`: the rules as a Markdown page."""

import typer

from spacy_impoliteness.cli.app import rules_app
from spacy_impoliteness.cli.options import Disabled, RuleFiles


@rules_app.command()
def catalogue(rules: RuleFiles = None, disable: Disabled = None) -> None:
    """Print every rule with its examples, as Markdown."""
    from spacy_impoliteness.components.factories.rules import OPTIONAL_RULE_COMPONENTS, RULE_COMPONENTS
    from spacy_impoliteness.rules.build import build_rulesets
    from spacy_impoliteness.rules.catalogue import catalogue
    from spacy_impoliteness.rules.sources import read_sources, shipped_books

    names = dict.fromkeys((*RULE_COMPONENTS, *OPTIONAL_RULE_COMPONENTS, *shipped_books()))
    rulesets = build_rulesets(list(names), read_sources(rules or []), disable or [])
    # As bytes, so that the page is UTF-8 whatever the console's encoding.
    typer.echo(catalogue(rulesets.values()).encode(), nl=False)

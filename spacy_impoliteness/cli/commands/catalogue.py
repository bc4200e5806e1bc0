"""`impoliteness rules catalogue`: the rules as a Markdown page."""

import typer

from spacy_impoliteness.cli.app import rules_app
from spacy_impoliteness.cli.options import Disabled, RuleFiles
from spacy_impoliteness.cli.startup import start_spacy


@rules_app.command()
def catalogue(rules: RuleFiles = None, disable: Disabled = None) -> None:
    """Print every rule with its examples, as Markdown."""
    start_spacy()
    from spacy_impoliteness.names import OPTIONAL_RULE_COMPONENTS, RULE_COMPONENTS
    from spacy_impoliteness.rules.build import all_components, build_rulesets
    from spacy_impoliteness.rules.catalogue import catalogue
    from spacy_impoliteness.rules.sources import read_sources

    sources = read_sources(rules or [])
    names = dict.fromkeys((*RULE_COMPONENTS, *OPTIONAL_RULE_COMPONENTS, *all_components(sources)))
    rulesets = build_rulesets(list(names), sources, disable or [])
    # As bytes, so that the page is UTF-8 whatever the console's encoding.
    typer.echo(catalogue(rulesets.values()).encode(), nl=False)

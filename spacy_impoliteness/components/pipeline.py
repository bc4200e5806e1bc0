"""Builds the fast pipeline: tokenize everything, parse only what a tree rule could match."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, cast

import spacy
from spacy.language import Language

from spacy_impoliteness.components.factories.rules import OPTIONAL_RULE_COMPONENTS, RULE_COMPONENTS
from spacy_impoliteness.components.parse_notice import notice_for
from spacy_impoliteness.components.rule_component import RuleComponent
from spacy_impoliteness.components.tokenizer import TOKENIZER
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.rules.build import build_rulesets
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, is_installed
from spacy_impoliteness.rules.sources import StrPath, read_sources

COMPONENTS = (*RULE_COMPONENTS, "impoliteness_features", "impoliteness_scorer")


def load(
    components: Sequence[str] = COMPONENTS,
    *,
    rules: StrPath | Iterable[StrPath] = (),
    disable: Sequence[str] = (),
    parser: str | None = DEFAULT_PARSER,
    config: Mapping[str, Mapping[str, Any]] | None = None,
) -> Language:
    """A pipeline on the fast path.

    Args:
        components: The components to add, in order. All by default.
        rules: Your own rule and word-list files, or folders of them.
        disable: Labels, rule ids or id prefixes to turn off.
        parser: The spaCy pipeline that parses candidate sentences. None runs phrase rules only.
        config: Further settings, by component name.
    """
    components = [components] if isinstance(components, str) else components
    disable = [disable] if isinstance(disable, str) else disable
    config = config or {}
    known = (*COMPONENTS, *OPTIONAL_RULE_COMPONENTS)
    if unknown := [name for name in components if name not in known]:
        raise ImpolitenessError(f"there is no component {unknown[0]!r}; choose from {', '.join(known)}")
    if unused := [name for name in config if name not in components]:
        raise ImpolitenessError(f"config names {unused[0]!r}, which is not among the components")

    nlp = spacy.blank("en", config={"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}})
    books = [name for name in components if name in (*RULE_COMPONENTS, *OPTIONAL_RULE_COMPONENTS)]
    paths = [rules] if isinstance(rules, str | PathLike) else list(rules)
    shared: dict[str, dict[str, Any]] = {name: {"parser": parser} for name in books}
    shared["impoliteness_features"] = {"parser": parser, "word_lists": list(map(str, paths))}
    shared["impoliteness_scorer"] = {"parser": parser}
    for name in components:
        nlp.add_pipe(name, config={**shared.get(name, {}), **config.get(name, {})})

    sources = read_sources(paths)
    pipes = {name: cast(RuleComponent, nlp.get_pipe(name)) for name in books}
    if sources or disable:
        if any("rules" in config.get(name, {}) for name in books):
            raise ImpolitenessError("give rule files in `rules` or in `config`, not in both")
        already_off = [entry for pipe in pipes.values() for entry in pipe.ruleset.disable]
        for name, ruleset in build_rulesets(books, sources, [*disable, *already_off]).items():
            pipes[name].use(ruleset)

    if parser is None:
        notice_for(nlp).given = True  # The user asked for phrase rules only.
    elif not is_installed(parser) and any(pipe.ruleset.needs_parse for pipe in pipes.values()):
        notice_for(nlp).give(parser)
    return nlp

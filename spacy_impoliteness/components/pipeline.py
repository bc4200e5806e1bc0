"""Builds the fast pipeline: tokenize everything, parse only what a tree rule could match."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any

import spacy
from spacy.language import Language

from spacy_impoliteness.analysis.spans import learned_labels
from spacy_impoliteness.components import factories  # noqa: F401
from spacy_impoliteness.components.parse_notice import notice_for
from spacy_impoliteness.components.rule_component import RuleComponent
from spacy_impoliteness.components.tokenizer import TOKENIZER
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import (
    COMPONENTS,
    FEATURES,
    OPTIONAL_RULE_COMPONENTS,
    OWN_RULES,
    SCORER,
    SPANS,
)
from spacy_impoliteness.rules.build import build_rulesets, own_components
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, is_installed
from spacy_impoliteness.rules.sources import StrPath, read_sources


def load(
    components: Sequence[str] = COMPONENTS,
    *,
    rules: StrPath | Iterable[StrPath] = (),
    disable: Sequence[str] = (),
    parser: str | None = DEFAULT_PARSER,
    tier: str = "light",
    read_quotes: bool = False,
    config: Mapping[str, Mapping[str, Any]] | None = None,
) -> Language:
    """A pipeline on the fast path.

    Args:
        components: The components to add, in order. All by default. Those that `rules` define join them.
        rules: Your own rule and word-list files, or folders of them.
        disable: Labels, rule ids or id prefixes to turn off.
        parser: The spaCy pipeline that parses candidate sentences. None runs phrase rules only.
        tier: The shipped networks behind the learned spans and the scores: "light" or "accurate".
        read_quotes: Reads quotes and code as the writer's own words.
        config: Further settings, by component name.
    """
    disable = [disable] if isinstance(disable, str) else disable
    config = config or {}
    paths = list(map(str, [rules] if isinstance(rules, str | PathLike) else rules))
    sources = read_sources(paths)
    own = own_components(sources)
    components = list(dict.fromkeys([*([components] if isinstance(components, str) else components), *own]))
    known = (*COMPONENTS, *OPTIONAL_RULE_COMPONENTS, *own)
    if unknown := [name for name in components if name not in known]:
        raise ImpolitenessError(f"there is no component {unknown[0]!r}; choose from {', '.join(known)}")
    if unused := [name for name in config if name not in components]:
        raise ImpolitenessError(f"config names {unused[0]!r}, which is not among the components")
    if tier != "light" and not {SPANS, SCORER} & set(components):
        raise ImpolitenessError(
            f"the tier is that of {SPANS} and {SCORER}, which are not among the components"
        )

    nlp = spacy.blank("en", config={"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}})
    unlearned = [entry for entry in disable if entry in learned_labels()] if SPANS in components else []
    settings: dict[str, dict[str, Any]] = {name: {"rules": paths} for name in own} | {
        FEATURES: {"word_lists": paths},
        SPANS: {"tier": "light" if config.get(SPANS, {}).get("model") else tier, "disable": unlearned},
        SCORER: {"tier": tier},
    }
    for name in components:
        chosen = {
            "parser": parser,
            "read_quotes": read_quotes,
            **settings.get(name, {}),
            **config.get(name, {}),
        }
        nlp.add_pipe(OWN_RULES if name in own else name, name, config=chosen)

    pipes = {name: pipe for name, pipe in nlp.pipeline if isinstance(pipe, RuleComponent)}
    labels = {label for pipe in pipes.values() for label in pipe.labels}
    disable = [entry for entry in disable if entry in labels or entry not in unlearned]
    if sources or disable:
        if any("rules" in config.get(name, {}) for name in pipes):
            raise ImpolitenessError("give rule files in `rules` or in `config`, not in both")
        already_off = [entry for pipe in pipes.values() for entry in pipe.ruleset.disable]
        for name, ruleset in build_rulesets(list(pipes), sources, [*disable, *already_off]).items():
            pipes[name].use(ruleset)

    if parser is None:
        notice_for(nlp).given = True  # The user asked for phrase rules only.
    elif not is_installed(parser) and any(pipe.ruleset.needs_parse for pipe in pipes.values()):
        notice_for(nlp).give(parser)
    return nlp

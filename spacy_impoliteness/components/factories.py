"""Registers the factories and extensions.

Every spaCy program imports this, so the real work is imported only inside a factory or getter.
"""

from collections.abc import Callable
from typing import Any

from spacy.language import Language

from spacy_impoliteness.components import extensions
from spacy_impoliteness.features.names import DEFAULT_DICTIONARY, DEFAULT_EMPATH
from spacy_impoliteness.names import (
    FEATURES,
    FORMULAE,
    OWN_RULES,
    QUESTION_USES,
    QUESTIONS,
    SCORER,
    SPANS,
    TONE,
)

Make = Callable[..., Any]
Paths = str | list[str]

_RULE_SETTINGS: dict[str, Any] = {"rules": [], "disable": [], "parser": None, "read_quotes": False}
_MODEL_SETTINGS: dict[str, Any] = {
    "tier": "light",
    "threshold": "default",
    "parser": "en_core_web_sm",
    "read_quotes": False,
}

extensions.register()


def _factory(
    name: str, scored: bool = True, assigns: tuple[str, ...] = ("doc.spans",), **settings: Any
) -> Callable[[Make], Make]:
    weights: dict[str, Any] = (
        {f"spans_{name}_f": 1.0, f"spans_{name}_p": 0.0, f"spans_{name}_r": 0.0} if scored else {}
    )
    return Language.factory(name, assigns=assigns, default_config=settings, default_score_weights=weights)


def _rules(nlp: Language, key: str, *settings: Any) -> Any:
    from spacy_impoliteness.components.rule_component import RuleComponent

    extensions.warn_if_taken(key, "impoliteness_rule")
    return RuleComponent(nlp, key, *settings).ready()


@_factory(TONE, **_RULE_SETTINGS)
def make_tone_policing(
    nlp: Language, name: str, rules: Paths, disable: list[str], parser: str | None, read_quotes: bool
) -> Any:
    return _rules(nlp, TONE, rules, disable, parser, read_quotes)


@_factory(FORMULAE, **_RULE_SETTINGS)
def make_formulae(
    nlp: Language, name: str, rules: Paths, disable: list[str], parser: str | None, read_quotes: bool
) -> Any:
    return _rules(nlp, FORMULAE, rules, disable, parser, read_quotes)


@_factory(QUESTIONS, **_RULE_SETTINGS, require_mark=False)
def make_questions(
    nlp: Language,
    name: str,
    rules: Paths,
    disable: list[str],
    parser: str | None,
    read_quotes: bool,
    require_mark: bool,
) -> Any:
    unmarked = ["question.unmarked"] if require_mark else []
    return _rules(nlp, QUESTIONS, rules, [*disable, *unmarked], parser, read_quotes)


@_factory(QUESTION_USES, **_RULE_SETTINGS)
def make_question_uses(
    nlp: Language, name: str, rules: Paths, disable: list[str], parser: str | None, read_quotes: bool
) -> Any:
    return _rules(nlp, QUESTION_USES, rules, disable, parser, read_quotes)


@_factory(OWN_RULES, scored=False, **_RULE_SETTINGS)
def make_own_rules(
    nlp: Language, name: str, rules: Paths, disable: list[str], parser: str | None, read_quotes: bool
) -> Any:
    """`name` is the `component` of the rule file."""
    return _rules(nlp, name, rules, disable, parser, read_quotes)


@_factory(SPANS, **_MODEL_SETTINGS, model=None, disable=[])
def make_spans(
    nlp: Language,
    name: str,
    model: str | None,
    tier: str,
    threshold: float | str,
    disable: list[str],
    parser: str | None,
    read_quotes: bool,
) -> Any:
    from spacy_impoliteness.components.span_component import SpanComponent

    extensions.warn_if_taken(SPANS, "impoliteness_rule", "impoliteness_score")
    return SpanComponent(nlp, model, tier, threshold, disable, parser, read_quotes).ready()


@_factory(
    FEATURES,
    scored=False,
    empath=list(DEFAULT_EMPATH),
    dictionary=DEFAULT_DICTIONARY,
    word_lists=[],
    parser=None,
    read_quotes=False,
)
def make_features(
    nlp: Language,
    name: str,
    empath: str | list[str],
    dictionary: str | list[str],
    word_lists: Paths,
    parser: str | None,
    read_quotes: bool,
) -> Any:
    from spacy_impoliteness.components.feature_component import FeatureComponent

    extensions.warn_if_taken(FEATURES)
    return FeatureComponent(nlp, empath, dictionary, word_lists, parser, read_quotes).ready()


@_factory(SCORER, scored=False, assigns=("doc.cats", "doc.spans"), **_MODEL_SETTINGS, model=[])
def make_scorer(
    nlp: Language,
    name: str,
    model: Paths,
    tier: str,
    threshold: float | str,
    parser: str | None,
    read_quotes: bool,
) -> Any:
    from spacy_impoliteness.components.scorer_component import ScorerComponent

    extensions.warn_if_taken(SCORER)
    return ScorerComponent(nlp, model, tier, threshold, parser, read_quotes).ready()

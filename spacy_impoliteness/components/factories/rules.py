"""The factories and getters of the rule components."""

from functools import partial
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Span

if TYPE_CHECKING:
    from spacy_impoliteness.rules.schema import RuleInfo

RULE_COMPONENTS = ("tone_policing", "impoliteness_formulae", "impoliteness_questions")
OPTIONAL_RULE_COMPONENTS = ("impoliteness_question_uses",)


def spans_of(key: str, doclike: Doc | Span) -> list[Span]:
    """A component's spans in a Doc, or those that lie within a Span."""
    spans = doclike.doc.spans.get(key, ())
    if isinstance(doclike, Doc):
        return list(spans)
    return [span for span in spans if doclike.start <= span.start and span.end <= doclike.end]


def rule_of(span: Span) -> "RuleInfo | None":
    """The Doc carries the rules that fired in it, so this needs no pipeline."""
    from spacy_impoliteness.rules.schema import RuleInfo

    for group in span.doc.spans.values():
        fields = group.attrs.get("impoliteness_rules", {}).get(span.id_)
        if fields and fields["label"] == span.label_:
            return RuleInfo(**fields)
    return None


def _make(book: str, nlp: Language, rules: Any, disable: list[str], parser: str | None) -> Any:
    from spacy_impoliteness.components.rule_component import make_rule_component

    return make_rule_component(nlp, book, rules, disable, parser)


def _register(book: str, factory: Any, **settings: Any) -> None:
    Language.factory(
        book,
        assigns=["doc.spans"],
        default_config={"rules": [], "disable": [], "parser": None, **settings},
        default_score_weights={f"spans_{book}_f": 1.0, f"spans_{book}_p": 0.0, f"spans_{book}_r": 0.0},
        func=factory,
    )
    for kind in (Doc, Span):
        kind.set_extension(book, getter=partial(spans_of, book), force=True)


def make_tone_policing(
    nlp: Language, name: str, rules: str | list[str], disable: list[str], parser: str | None
) -> Any:
    return _make("tone_policing", nlp, rules, disable, parser)


def make_formulae(
    nlp: Language, name: str, rules: str | list[str], disable: list[str], parser: str | None
) -> Any:
    return _make("impoliteness_formulae", nlp, rules, disable, parser)


def make_questions(
    nlp: Language,
    name: str,
    rules: str | list[str],
    disable: list[str],
    parser: str | None,
    require_mark: bool,
) -> Any:
    unmarked = ["question.unmarked"] if require_mark else []
    return _make("impoliteness_questions", nlp, rules, [*disable, *unmarked], parser)


def make_question_uses(
    nlp: Language, name: str, rules: str | list[str], disable: list[str], parser: str | None
) -> Any:
    return _make("impoliteness_question_uses", nlp, rules, disable, parser)


_register("tone_policing", make_tone_policing)
_register("impoliteness_formulae", make_formulae)
_register("impoliteness_questions", make_questions, require_mark=False)
_register("impoliteness_question_uses", make_question_uses)
Span.set_extension("impoliteness_rule", getter=rule_of, force=True)

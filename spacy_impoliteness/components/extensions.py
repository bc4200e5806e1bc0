"""The getters on `Doc._` and `Span._`. They read what the components left in the Doc, with no pipeline."""

import warnings
from bisect import bisect_left
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from spacy.tokens import Doc, Span

from spacy_impoliteness.names import (
    FEATURES,
    OPTIONAL_RULE_COMPONENTS,
    PARENT,
    RULE_COMPONENTS,
    SCORER,
    SPANS,
)

if TYPE_CHECKING:
    from spacy_impoliteness.rules.schema import RuleInfo


def spans_within(key: str, doclike: Doc | Span) -> list[Span]:
    """A component's spans in a Doc, or those that lie within a Span."""
    spans = doclike.doc.spans.get(key, ())
    if isinstance(doclike, Doc):
        return list(spans)
    return [span for span in spans if doclike.start <= span.start and span.end <= doclike.end]


def rule_of(span: Span) -> RuleInfo | None:
    from spacy_impoliteness.rules.schema import RuleInfo

    for group in span.doc.spans.values():
        fields = group.attrs.get("impoliteness_rules", {}).get(span.id_)
        if fields and fields["label"] == span.label_:
            return RuleInfo(**fields)
    return None


def score_of(span: Span) -> float | None:
    """A learned span's probability. For a Span with no label, the highest of those within it."""
    group = span.doc.spans.get(SPANS)
    scores = [] if group is None else group.attrs.get("scores", [])
    first, last = (bisect_left(scores, at, key=itemgetter(0)) for at in (span.start_char, span.end_char))
    within = scores[first:last]
    return max(
        (p for _, end, label, p in within if end <= span.end_char and span.label_ in ("", label)),
        default=None,
    )


def features_of(doclike: Doc | Span) -> dict[str, float]:
    from spacy_impoliteness.components.feature_values import values_of

    return values_of(doclike)


def scored_questions(doc: Doc) -> list[tuple[Span, float]]:
    """Empty for a Doc from `Doc.from_docs` or JSON, which lose the scores."""
    group = doc.spans.get(SCORER)
    scores = [] if group is None else group.attrs.get("scores", [])
    return list(zip(group, scores, strict=True)) if group and len(group) == len(scores) else []


def scores_of(doclike: Doc | Span) -> dict[str, float]:
    """A Doc's scores. For a Span, the highest scores of the questions that it overlaps."""
    doc = doclike.doc
    if isinstance(doclike, Doc):
        labels = doc.spans[SCORER].attrs.get("labels", []) if SCORER in doc.spans else []
        return {label: doc.cats[label] for label in labels if label in doc.cats}
    scores: dict[str, float] = {}
    for question, score in scored_questions(doc):
        if question.start < doclike.end and doclike.start < question.end:
            scores[question.label_] = max(score, scores.get(question.label_, 0.0))
    return scores


_ON_BOTH = {
    name: partial(spans_within, name) for name in (*RULE_COMPONENTS, *OPTIONAL_RULE_COMPONENTS, SPANS)
}
_GETTERS: list[tuple[Any, str, Any]] = [
    *(
        (kind, name, getter)
        for name, getter in {**_ON_BOTH, FEATURES: features_of, SCORER: scores_of}.items()
        for kind in (Doc, Span)
    ),
    (Span, "impoliteness_rule", rule_of),
    (Span, "impoliteness_score", score_of),
    (Doc, PARENT, None),
]


def register() -> None:
    """Any spaCy program runs this, so an extension of that program's own is left as it is."""
    for kind, name, getter in _GETTERS:
        if not kind.has_extension(name):
            kind.set_extension(name, **{"getter": getter} if getter else {"default": None})


def warn_if_taken(*names: str) -> None:
    register()
    for kind, name, getter in _GETTERS:
        if name in names and kind.get_extension(name)[2] is not getter:
            warnings.warn(
                f"{kind.__name__}._.{name} is an extension of your own, and stays so. "
                f"The results of {names[0]} are in doc.spans[{names[0]!r}].",
                stacklevel=2,
            )

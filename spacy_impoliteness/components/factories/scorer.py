"""The factory, getters and parent attribute of the scorer."""

from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

SCORER = "impoliteness_scorer"
PARENT = "impoliteness_parent"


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


@Language.factory(
    SCORER,
    assigns=["doc.cats", "doc.spans"],
    default_config={"model": [], "tier": "light", "threshold": "default", "parser": "en_core_web_sm"},
)
def make_scorer(
    nlp: Language, name: str, model: str | list[str], tier: str, threshold: str, parser: str | None
) -> Any:
    from spacy_impoliteness.components.base import is_being_loaded
    from spacy_impoliteness.components.parse_notice import notice_for
    from spacy_impoliteness.components.scorer_component import ScorerComponent

    component = ScorerComponent(nlp.vocab, model, tier, threshold, parser, notice_for(nlp))
    # On load the saved models follow, and the user's folders may be gone.
    if not is_being_loaded():
        component.initialize()
    return component


Doc.set_extension(PARENT, default=None, force=True)
for _kind in (Doc, Span):
    _kind.set_extension(SCORER, getter=scores_of, force=True)

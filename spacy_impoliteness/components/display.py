"""Shows findings with displaCy, in a notebook or as HTML."""

from collections.abc import Iterable, Sequence
from html import escape

from spacy import displacy
from spacy.tokens import Doc, Span

from spacy_impoliteness.components.factories.rules import RULE_COMPONENTS
from spacy_impoliteness.rules.sources import shipped_books

# For displaCy's `options={"colors": COLORS}`.
COLORS = {
    label: details["colour"] for book in shipped_books().values() for label, details in book["labels"].items()
}
OTHER_COLOR = "#dddddd"


class Html(str):
    """Markup that a notebook shows when it is a cell's value."""

    def _repr_html_(self) -> str:
        return str(self)


def findings(doc: Doc, components: Sequence[str] = RULE_COMPONENTS) -> list[Span]:
    """The spans of several components, in text order."""
    spans = [span for name in components for span in doc.spans.get(name, ())]
    return sorted(spans, key=lambda span: (span.start, -span.end))


def render(docs: Doc | Iterable[Doc], components: Sequence[str] = RULE_COMPONENTS) -> Html:
    """Each text with its findings underlined, and the rule and reason for each below it."""
    return Html(
        "".join(
            _render(doc, findings(doc, components)) for doc in ([docs] if isinstance(docs, Doc) else docs)
        )
    )


def _render(doc: Doc, spans: list[Span]) -> str:
    # displaCy escapes the tokens. The rule checks keep markup out of labels.
    figure = {
        "text": doc.text,
        "tokens": [token.text for token in doc],
        "spans": [{"start_token": span.start, "end_token": span.end, "label": span.label_} for span in spans],
    }
    marked = displacy.render(figure, style="span", manual=True, jupyter=False, options={"colors": COLORS})
    reasons = "".join(
        f"<li><q>{escape(span.text)}</q>: {escape(rule.description)} "
        f"<small>({rule.certainty}, <code>{rule.id}</code>)</small></li>"
        for span in spans
        if (rule := span._.impoliteness_rule)
    )
    return f"<div>{marked}<ul>{reasons}</ul></div>"

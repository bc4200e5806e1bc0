"""Shows findings with displaCy, in a notebook or as HTML."""

from collections.abc import Iterable, Sequence
from html import escape

from spacy import displacy
from spacy.tokens import Doc, Span

from spacy_impoliteness.analysis.spans import learned_labels, meaning_of
from spacy_impoliteness.components.extensions import rule_of, score_of, spans_within
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import OPTIONAL_RULE_COMPONENTS, SPANS
from spacy_impoliteness.rules.sources import shipped_books

# For displaCy's `options={"colors": COLORS}`.
COLORS = {
    label: details["colour"]
    for labels in (*(book["labels"] for book in shipped_books().values()), learned_labels())
    for label, details in labels.items()
}
OTHER_COLOR = "#dddddd"


class Html(str):
    """Markup that a notebook shows when it is a cell's value."""

    def _repr_html_(self) -> str:
        return str(self)


def findings(doclike: Doc | Span, components: Sequence[str] | None = None) -> list[tuple[Span, str, str]]:
    """The spans of several components in text order, each with its reason and a note on its source.

    A learned span that a shown rule agrees with adds its probability to that rule's note.
    """
    if components is None:
        groups = doclike.doc.spans
        of_rules = [
            key for key in groups if "parse" in groups[key].attrs or "impoliteness_rules" in groups[key].attrs
        ]
        components = [key for key in dict.fromkeys([*of_rules, SPANS]) if key not in OPTIONAL_RULE_COMPONENTS]
    components = [components] if isinstance(components, str) else components
    ruled = [span for key in components if key != SPANS for span in spans_within(key, doclike)]
    owners = {
        (span.id_, token): number
        for number, span in enumerate(ruled)
        for token in range(span.start, span.end)
    }
    notes = [f"{rule.certainty}, {rule.id}" if (rule := rule_of(span)) else "" for span in ruled]
    shown = list(ruled)
    for span in spans_within(SPANS, doclike) if SPANS in components else ():
        note = "learned" if (score := score_of(span)) is None else f"learned, {score:.2f}"
        places = ((span.id_, token) for token in range(span.start, span.end))
        if (number := next((owners[place] for place in places if place in owners), None)) is None:
            shown.append(span)
            notes.append(note)
        else:
            notes[number] += f"; {note}"
    reasons = [rule.description if (rule := rule_of(span)) else meaning_of(span.label_) for span in shown]
    return sorted(zip(shown, reasons, notes, strict=True), key=lambda found: (found[0].start, -found[0].end))


def render(
    docs: Doc | Span | str | Iterable[Doc | Span | str], components: Sequence[str] | None = None
) -> Html:
    """Each text with its findings underlined, and their reasons below it. A string goes through `load()`."""
    parts = [docs] if isinstance(docs, Doc | Span | str) or not isinstance(docs, Iterable) else docs
    return Html("".join(_render(_analysed(part), components) for part in parts))


def _analysed(text: object) -> Doc | Span:
    if isinstance(text, str):
        from spacy_impoliteness.components.settings import TableSettings, shared_tabulator

        return shared_tabulator(TableSettings()).nlp(text)
    if isinstance(text, Doc | Span):
        return text
    raise ImpolitenessError(f"render takes Docs, Spans or strings, not {type(text).__name__}")


def _render(doclike: Doc | Span, components: Sequence[str] | None) -> str:
    found, first = findings(doclike, components), doclike.start if isinstance(doclike, Span) else 0
    # displaCy escapes the tokens, but not the labels.
    spans = [
        {"start_token": span.start - first, "end_token": span.end - first, "label": escape(span.label_)}
        for span, _, _ in found
    ]
    figure = {"text": doclike.text, "tokens": [token.text for token in doclike], "spans": spans}
    marked = displacy.render(figure, style="span", manual=True, jupyter=False, options={"colors": COLORS})
    reasons = "".join(
        f"<li><q>{escape(span.text)}</q>: {escape(reason)} <small>({escape(note)})</small></li>"
        for span, reason, note in found
        if note
    )
    return f"<div>{marked}<ul>{reasons}</ul></div>"

"""Prints a Doc's findings to a terminal."""

from rich.console import Console
from rich.text import Text
from spacy.tokens import Doc

from spacy_impoliteness.components.display import COLORS, OTHER_COLOR, findings
from spacy_impoliteness.models.base import Reason
from spacy_impoliteness.models.explanation import Explanation
from spacy_impoliteness.names import QUESTIONS
from spacy_impoliteness.printable import printable
from spacy_impoliteness.text.reading import reading_of

_REASONS_SHOWN = 3


def quoted(text: str) -> str:
    return f'"{" ".join(printable(text).split())}"'


def _style(label: str) -> str:
    return f"black on {COLORS.get(label, OTHER_COLOR)}"


def print_findings(console: Console, doc: Doc) -> None:
    found, text = findings(doc), Text(printable(doc.text), style="bold")
    questions = {(span.start, span.end, span.id_) for span in doc.spans.get(QUESTIONS, ())}
    for span, _, _ in found:
        is_question = (span.start, span.end, span.id_) in questions
        text.stylize("underline" if is_question else _style(span.label_), span.start_char, span.end_char)
    console.print(text)
    for span, reason, note in found:
        place = f" {quoted(span.text)} [{span.start_char}:{span.end_char}]"
        console.print(Text.assemble("  ", (printable(span.label_), _style(span.label_)), place))
        console.print(Text.assemble("    ", printable(reason), (f" ({note})", "dim")))
    if not found:
        console.print(Text("  No findings." if reading_of(doc).is_english else "  Not English.", style="dim"))


def print_score(console: Console, doc: Doc, explanation: Explanation) -> None:
    threshold = "" if explanation.threshold is None else f" (flags from {explanation.threshold:.2f})"
    heading = f"  {printable(explanation.label)} {explanation.probability:.2f}"
    console.print(Text.assemble((heading, "bold" if explanation.is_predicted else ""), (threshold, "dim")))
    for verb, reasons in (("raised", explanation.raised), ("lowered", explanation.lowered)):
        if reasons:
            named = ", ".join(_describe(doc.text, reason) for reason in reasons[:_REASONS_SHOWN])
            console.print(Text(f"    {verb} by {named}", style="dim"))


def _describe(text: str, reason: Reason) -> str:
    place = quoted(text[slice(*reason.places[0])]) if reason.places else ""
    name = place if reason.kind == "word" and place else f"{reason.kind} {printable(reason.name)}"
    return f"{name} {reason.weight:+.2f}"

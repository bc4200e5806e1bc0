"""Prints a Doc's findings to a terminal."""

from rich.console import Console
from rich.text import Text
from spacy.tokens import Doc

from spacy_impoliteness.components.display import COLORS, OTHER_COLOR, findings
from spacy_impoliteness.models.base import Reason
from spacy_impoliteness.models.explanation import Explanation
from spacy_impoliteness.printable import printable

_REASONS_SHOWN = 3


def quoted(text: str) -> str:
    return f'"{" ".join(printable(text).split())}"'


def _style(label: str) -> str:
    return f"black on {COLORS.get(label, OTHER_COLOR)}"


def print_findings(console: Console, doc: Doc) -> None:
    spans = findings(doc)
    text = Text(printable(doc.text), style="bold")
    for span in findings(doc, ["impoliteness_questions"]):
        text.stylize("underline", span.start_char, span.end_char)
    for span in findings(doc, ["tone_policing", "impoliteness_formulae"]):
        text.stylize(_style(span.label_), span.start_char, span.end_char)
    console.print(text)
    for span in spans:
        rule = span._.impoliteness_rule
        place = f" {quoted(span.text)} [{span.start_char}:{span.end_char}]"
        console.print(Text.assemble("  ", (span.label_, _style(span.label_)), place))
        console.print(
            Text.assemble("    ", printable(rule.description), (f" ({rule.certainty}, {rule.id})", "dim"))
        )
    if not spans:
        console.print(Text("  No findings.", style="dim"))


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

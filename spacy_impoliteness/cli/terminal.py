"""Prints a Doc's findings to a terminal."""

import re

from rich.console import Console
from rich.text import Text
from spacy.tokens import Doc

from spacy_impoliteness.components.display import COLORS, OTHER_COLOR, findings

# A comment must not be able to move the cursor or reverse the line.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Of the same length, so offsets hold."""
    return _CONTROL.sub(" ", text)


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

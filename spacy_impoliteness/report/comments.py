"""A row of a scan as the page shows it, in bounded space."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from spacy_impoliteness.report.page import Segment, segments

QUESTIONS = ("impoliteness_questions", "impoliteness_question_uses")
LONGEST_SHOWN = 3000
LONGEST_NAME = 200
_MOST_FINDINGS = 30
_CONTEXT = 150
_GAP = " […] "


class Rule(NamedTuple):
    id: str
    component: str
    label: str
    certainty: str
    reason: str


def rule_of(span: Mapping[str, Any]) -> Rule:
    return Rule(span["rule"], span["component"], span["label"], span["certainty"], span["reason"])


def shown_findings(spans: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """In text order. Of very many, the first of each rule stays, so that filters find the comment."""
    if len(spans) <= _MOST_FINDINGS:
        return list(spans)
    firsts = {span["rule"]: number for number, span in reversed(list(enumerate(spans)))}
    return [spans[number] for number in sorted({*firsts.values(), *range(_MOST_FINDINGS)})]


def shown_text(text: str | None, spans: Sequence[Mapping[str, Any]]) -> list[Segment]:
    """The text in segments. A long one is cut to its start and the words around its findings."""
    if text is None:  # The scan left out the text, so the findings' own words are all there is.
        pieces = [(span["text"][: 2 * _CONTEXT], [number]) for number, span in enumerate(spans)]
        gap: Segment = _GAP, []
        return [part for piece in pieces for part in (gap, piece)][1:]
    ranges = [(span["start"], span["end"]) for span in spans]
    if len(text) <= LONGEST_SHOWN:
        return segments(text, ranges)
    windows = [(0, max(LONGEST_SHOWN - 3 * _CONTEXT * len(ranges), _CONTEXT))]
    windows += [(start - _CONTEXT, min(end, start + _CONTEXT) + _CONTEXT) for start, end in ranges]
    shown: list[Segment] = []
    for piece, covering in segments(text, ranges + windows):
        if covering and covering[-1] >= len(ranges):
            shown.append((piece, [number for number in covering if number < len(ranges)]))
        elif shown[-1][0] is not _GAP:
            shown.append((_GAP, []))
    return shown

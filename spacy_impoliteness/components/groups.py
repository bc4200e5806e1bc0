"""Lays what was found in a text over its Doc's tokens."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from spacy.scorer import Scorer
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example

from spacy_impoliteness.analysis.found import Found


class SteadyGroup(SpanGroup):
    """Its spans keep their words when tokens are merged or split. Those of spaCy's own group shift."""

    def _steady(self) -> None:
        doc = self.doc
        # A stored span has the numbers of its tokens, which may be stale, and its characters, which are not.
        for number in range(len(self)):
            span = SpanGroup.__getitem__(self, number)
            if _is_stale(doc, span):
                self[number] = _span(doc, span.start_char, span.end_char, span.label_, span.id_)

    def __getitem__(self, number: int) -> Span:
        span = super().__getitem__(number)
        if _is_stale(span.doc, span):
            self._steady()
            span = super().__getitem__(number)
        return span

    def __iter__(self) -> Iterator[Span]:
        return map(self.__getitem__, range(len(self)))

    def to_bytes(self) -> bytes:
        self._steady()
        return super().to_bytes()

    def copy(self, doc: Doc | None = None) -> SpanGroup:
        self._steady()
        return super().copy(doc)


def _is_stale(doc: Doc, span: Span) -> bool:
    if span.start == span.end:
        return False
    if span.end > len(doc):
        return True
    last = doc[span.end - 1]
    return doc[span.start].idx != span.start_char or last.idx + len(last) != span.end_char


def _span(doc: Doc, start: int, end: int, label: str, rule: str = "") -> Span:
    span = doc.char_span(start, end, label, alignment_mode="expand", span_id=rule or 0)
    assert span is not None  # Words lie within tokens.
    return span


def put_group(doc: Doc, key: str, attrs: dict[str, Any], found: Sequence[Found] = ()) -> list[Span]:
    """The group's `attrs` carry the rules that fired, so that the Doc explains itself."""
    if not found:
        doc.spans.data[key] = SpanGroup(doc, name=key, attrs=attrs)
        return []
    spans = [_span(doc, start, end, label, rule.id if rule else "") for start, end, label, rule, _ in found]
    if rules := {one.rule.id: vars(one.rule).copy() for one in found if one.rule}:
        attrs["impoliteness_rules"] = rules
    doc.spans.data[key] = SteadyGroup(doc, name=key, attrs=attrs, spans=spans)
    return spans


def score_group(key: str, examples: Iterable[Example]) -> dict[str, Any]:
    return Scorer.score_spans(
        examples,
        attr=f"spans_{key}",
        getter=lambda doc, _: doc.spans.get(key, []),
        has_annotation=lambda doc: key in doc.spans,
        allow_overlap=True,
    )

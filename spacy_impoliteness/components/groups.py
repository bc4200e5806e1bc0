"""Lays what was found in a text over its Doc's tokens."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import srsly
from spacy.scorer import Scorer
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example

from spacy_impoliteness.analysis.found import Found


class SteadyGroup(SpanGroup):
    """Its spans keep their words when tokens are merged or split. Those of spaCy's own group shift."""

    tokens = 0  # How many the Doc had when the spans were laid over it.

    def _steady(self) -> None:
        doc = self.doc
        if self.tokens != len(doc):
            self.tokens = len(doc)
            # Only the stored form shows a span's characters, which don't go stale as its token numbers do.
            for number, stored in enumerate(srsly.msgpack_loads(super().to_bytes())["spans"]):
                rule, _, label, _, _, start, end = struct.unpack(">QQQllll", stored)
                self[number] = _span(doc, start, end, label, rule)  # type: ignore[index]

    def __getitem__(self, number: int) -> Span:
        self._steady()
        return super().__getitem__(number)

    def __iter__(self) -> Iterator[Span]:
        self._steady()
        return super().__iter__()

    def to_bytes(self) -> bytes:
        self._steady()
        return super().to_bytes()

    def copy(self, doc: Doc | None = None) -> SpanGroup:
        self._steady()
        return super().copy(doc)


def _span(doc: Doc, start: int, end: int, label: str | int, rule: str | int) -> Span:
    span = doc.char_span(start, end, label, alignment_mode="expand", span_id=rule)
    assert span is not None  # Words lie within tokens.
    return span


def put_group(doc: Doc, key: str, attrs: dict[str, Any], found: Sequence[Found] = ()) -> list[Span]:
    """The group's `attrs` carry the rules that fired, so that the Doc explains itself."""
    if not found:
        doc.spans.data[key] = SpanGroup(doc, name=key, attrs=attrs)
        return []
    spans = [_span(doc, start, end, label, rule.id if rule else 0) for start, end, label, rule, _ in found]
    if rules := {one.rule.id: vars(one.rule).copy() for one in found if one.rule}:
        attrs["impoliteness_rules"] = rules
    group = doc.spans.data[key] = SteadyGroup(doc, name=key, attrs=attrs, spans=spans)
    group.tokens = len(doc)
    return spans


def score_group(key: str, examples: Iterable[Example]) -> dict[str, Any]:
    return Scorer.score_spans(
        examples,
        attr=f"spans_{key}",
        getter=lambda doc, _: doc.spans.get(key, []),
        has_annotation=lambda doc: key in doc.spans,
        allow_overlap=True,
    )

"""Reads the features of a Doc or Span from what the component left in `doc.spans`, with no pipeline."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache

from spacy.tokens import Doc, Span, SpanGroup

from spacy_impoliteness.components.factories.features import FEATURES
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.features.extractor import Features, tally
from spacy_impoliteness.features.names import RULE_PREFIXES, Hit, rule_features
from spacy_impoliteness.features.style import style_of
from spacy_impoliteness.text.reading import reading_of

STORED_VERSION = 1


def values_of(doclike: Doc | Span) -> dict[str, float]:
    """Empty if the component has not run on the Doc."""
    doc = doclike.doc
    group = doc.spans.get(FEATURES)
    if group is None or "values" not in group.attrs:
        return {}
    if group.attrs["version"] > STORED_VERSION:
        raise ImpolitenessError(
            f"the features were stored in format version {group.attrs['version']}; "
            "upgrade spacy-impoliteness to read them"
        )
    values: dict[str, float] = dict(group.attrs["values"])
    if isinstance(doclike, Span) and len(doclike) < len(doc):
        return _span_values(doclike, group)
    for _, _, name in _rule_hits(doc, group):
        values[name] += 1
    return values


def _rule_hits(doc: Doc, group: SpanGroup) -> Iterator[Hit]:
    """In characters. The Doc's own spans count, even those of a component that ran later."""
    for book in RULE_PREFIXES:
        spans = doc.spans.get(book)
        if spans is None:
            found = group.attrs["findings"].get(book, ())
        elif spans:
            found = [(span.start_char, span.end_char, span.label_) for span in spans]
        else:
            continue
        for start, end, label in found:
            if (name := _feature_counting(book, label)) in group.attrs["values"]:
                yield Hit(start, end, name)


@cache
def _feature_counting(book: str, label: str) -> str:
    return rule_features(book, [label])[label]


def _span_values(span: Span, group: SpanGroup) -> dict[str, float]:
    reading, first, last = reading_of(span.doc), span.start_char, span.end_char
    words = range(len(reading.words))
    start = bisect_left(words, first, key=lambda index: reading.bounds(index)[0])
    end = bisect_right(words, last, key=lambda index: reading.bounds(index)[1])
    zeros: dict[str, float] = dict.fromkeys(group.attrs["values"], 0)
    hits = Features(reading, zeros, style_of(reading).hits).hits_within(start, end)
    hits += Features(reading, zeros, _placed_hits(span.doc, group)).hits_within(first, last)
    return tally(reading, zeros, hits, start, end, (first, last))


def _placed_hits(doc: Doc, group: SpanGroup) -> list[Hit]:
    """Lexicon and rule hits in characters, kept until a group changes so that a loop over sentences is linear."""
    memo = reading_of(doc).memo
    groups = [(spans, len(spans)) for spans in doc.spans.values()]
    if memo.get(_placed_hits, (None,))[0] != groups:
        known = group.attrs["values"]
        lexicon_hits = [
            Hit(span.start_char, span.end_char, span.label_) for span in group if span.label_ in known
        ]
        memo[_placed_hits] = groups, sorted([*lexicon_hits, *_rule_hits(doc, group)])
    hits: list[Hit] = memo[_placed_hits][1]
    return hits

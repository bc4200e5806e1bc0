"""Reads the features of a Doc or Span from what the component left in `doc.spans`, with no pipeline."""

from bisect import bisect_left, bisect_right
from functools import lru_cache

from spacy.tokens import Doc, Span, SpanGroup

from spacy_impoliteness.analysis.found import feature_of
from spacy_impoliteness.errors import check_format_version
from spacy_impoliteness.features.extractor import hits_within, sentiment_of, tally
from spacy_impoliteness.features.names import Hit
from spacy_impoliteness.features.style import STYLE_ALONE, Counts
from spacy_impoliteness.names import FEATURES, RULE_COMPONENTS
from spacy_impoliteness.text.reading import Reading, reading_of

STORED_VERSION = 1


def values_of(doclike: Doc | Span) -> dict[str, float]:
    """Empty if the component has not run on the Doc."""
    doc = doclike.doc
    group = doc.spans.data.get(FEATURES)
    if group is None or "values" not in group.attrs:
        return {}
    check_format_version(f"the Doc's {FEATURES}", group.attrs["version"], STORED_VERSION)
    zeros = _zeros(tuple(group.attrs["names"]))
    if isinstance(doclike, Span) and len(doclike) < len(doc):
        values = zeros | _span_values(doclike, group)
    else:
        values = zeros | group.attrs["values"]
        values.update(tally(_rule_hits(doc, group)))
    # A label of the user's own has no feature.
    return values if len(values) == len(zeros) else {name: values[name] for name in zeros}


@lru_cache(maxsize=8)
def _zeros(names: tuple[str, ...]) -> dict[str, float]:
    return dict.fromkeys(names, 0)


def _rule_hits(doc: Doc, group: SpanGroup) -> list[Hit]:
    """In characters. The Doc's own spans count, even those of a component that ran later."""
    hits = []
    for book in (*RULE_COMPONENTS, *group.attrs.get("counted", ())):
        spans = doc.spans.data.get(book)
        if spans is None:
            found = group.attrs["findings"].get(book, ())
            hits += [Hit(start, end, feature_of(book, label)) for start, end, label in found]
        elif spans:
            hits += [Hit(span.start_char, span.end_char, feature_of(book, span.label_)) for span in spans]
    return hits


def _reading(doc: Doc, group: SpanGroup) -> Reading:
    return reading_of(doc, None, group.attrs.get("read_quotes", False))


def _span_values(span: Span, group: SpanGroup) -> dict[str, float]:
    reading, first, last = _reading(span.doc, group), span.start_char, span.end_char
    style, placed_hits = _evidence(span.doc, group)
    words = range(len(reading.words))
    start = bisect_left(words, first, key=lambda index: reading.bounds(index)[0])
    end = bisect_right(words, last, key=lambda index: reading.bounds(index)[1])
    counts = tally(hits_within(style.hits, start, end) + hits_within(placed_hits, first, last))
    return {"words": style.starts.count(1, start, end), **counts, **sentiment_of(reading, first, last)}


def _evidence(doc: Doc, group: SpanGroup) -> tuple[Counts, list[Hit]]:
    """Style hits in words, the rest in characters. Kept until a group changes, for loops over sentences."""
    reading = _reading(doc, group)
    groups = [(spans, len(spans)) for spans in doc.spans.values()]
    if reading.memo.get(_evidence, (None,))[0] != groups:
        placed_hits = [Hit(span.start_char, span.end_char, span.label_) for span in group]
        reading.memo[_evidence] = (
            groups,
            STYLE_ALONE.count(reading),
            sorted(placed_hits + _rule_hits(doc, group)),
        )
    _, style, placed_hits = reading.memo[_evidence]
    return style, placed_hits

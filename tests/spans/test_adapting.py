import itertools

import pytest

import spacy_impoliteness
from spacy_impoliteness import adapt_spans
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.spans.storage import write_span_model
from spacy_impoliteness.names import SPANS

OPENINGS = ["Fine.", "I read the report.", "That may be so.", "We met on Monday."]
TOPICS = [
    "the floods",
    "their emails",
    "the old mayor",
    "last winter",
    "the other party",
    "the school budget",
]


def examples():
    for opening, topic in itertools.product(OPENINGS, TOPICS):
        clause = f"But what about {topic}"
        yield f"{opening} {clause}?", [(len(opening) + 1, len(opening) + 1 + len(clause), "WHATABOUT")]
        yield f"{opening} We talked about {topic}.", []
        yield f"{opening} You are a turnip.", [(len(opening) + 1, len(opening) + 17, "INSULT")]


def test_new_labels_are_learned_and_the_others_kept(tmp_path):
    write_span_model(adapt_spans(*zip(*examples(), strict=True)), tmp_path)
    nlp = spacy_impoliteness.load(SPANS, config={SPANS: {"model": str(tmp_path)}})

    def found(text):
        return [(span.label_, span.text) for span in nlp(text)._.impoliteness_spans]

    [(label, text)] = found("It rained all day. But what about the bridge?")
    assert (label, text.startswith("But what about")) == ("WHATABOUT", True)
    assert found("We talked about the bridge.") == []
    assert found("Hello. You are a turnip.") == [("INSULT", "You are a turnip")]
    assert [label for label, _ in found("You are an idiot.")] == ["INSULT"]
    assert [label for label, _ in found("Calm down, it's only a budget.")] == ["DIRECTIVE"]


@pytest.mark.parametrize(
    ("spans", "message"),
    [
        ([[]] * 8, "no spans"),
        ([[(0, 99, "A")]] * 8, "span at 0:99"),
        ([[(0, 3, "A")]] * 2 + [[]] * 6, "at least 6"),
        ([[(0, 3, "A")]] * 8, "that don't"),
        ([[(0, 3, "<b>")]] * 8, "label"),
    ],
)
def test_spans_that_teach_nothing_are_refused(spans, message):
    with pytest.raises(ImpolitenessError, match=message):
        adapt_spans(["The kettle is on."] * 8, spans)

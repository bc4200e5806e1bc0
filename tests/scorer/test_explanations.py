import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.explanation import explain, spans_of
from spacy_impoliteness.training.scorer import Settings, make_dataset, train

WORDS = (
    "you YOU're idiot calm down why are so angry ? . , thanks f*** women don't \n > https://example.org 🙂"
)


def explanations(nlp, text):
    doc = nlp(text)
    return doc, {found.label: found for found in nlp.get_pipe("impoliteness_scorer").explain(doc)}


def assert_adds_up(model, explanation):
    log_odds = model.bias[0] + sum(reason.weight for reason in explanation.reasons)
    assert 1 / (1 + math.exp(-log_odds)) == pytest.approx(explanation.probability, abs=1e-5)


def test_rules_spans_features_and_words_have_their_places(nlp):
    doc, found = explanations(nlp, "Thanks. Now calm down, you IDIOT.")
    tone, incivility = found["tone_policing"], found["incivility"]
    assert (tone.probability, tone.is_predicted) == (
        doc.cats["tone_policing"],
        tone.probability >= tone.threshold,
    )

    def places(reasons):
        return {(reason.kind, span.text) for reason in reasons for span in spans_of(doc, reason)}

    assert ("rule", "calm down") in places(tone.raised)
    assert any(kind == "span" and "IDIOT" in text for kind, text in places(incivility.raised))
    doc, found = explanations(nlp, "Are you an IDIOT?")
    assert {("word", "you"), ("feature", "IDIOT")} <= places(found["unpalatable_question"].reasons)


def test_a_question_score_rests_on_the_worst_question(nlp):
    doc, found = explanations(nlp, "Where is the station? Are you stupid?")
    reasons = found["unpalatable_question"].reasons
    assert min(start for reason in reasons for start, _ in reason.places) == doc.text.index("Are")


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=14).map(" ".join))
def test_the_reasons_add_up_to_the_score(nlp, text):
    _, found = explanations(nlp, text)
    for model in nlp.get_pipe("impoliteness_scorer").models:
        if found[model.head.name].probability:
            assert_adds_up(model, found[model.head.name])


@pytest.mark.parametrize(
    "choice", [{}, {"preset": "unpalatable-paper"}, {"preset": "insincere-paper"}], ids=str
)
def test_own_models_explain_themselves(replies, choice):
    model = train(
        make_dataset(replies.text, replies.label, parents=replies.text, positive="hostile"),
        Settings(**choice),
    )
    [found] = explain(model, Texts.of(["Stupid, stupid printer."], ["Have you checked the valve?"]))
    assert_adds_up(model, found)
    assert {reason.name: reason.places for reason in found.reasons}["stupid"] == ((0, 6), (8, 14))
    assert {reason.places for reason in found.reasons if reason.name.startswith("parent: ")} == {()}

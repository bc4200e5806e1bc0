import pytest

import spacy_impoliteness

QUESTIONS, USES = "impoliteness_questions", "impoliteness_question_uses"


@pytest.fixture(scope="module")
def nlp():
    return spacy_impoliteness.load([QUESTIONS, USES])


def found(doc, key=QUESTIONS):
    return [(span.label_, span.text) for span in doc.spans[key]]


def test_each_question_gets_one_span_and_form(nlp):
    questions = [
        ("WH", "Who left it open?!"),
        ("YES_NO", "Was it the cat?"),
        ("TAG", "It was, wasn't it?"),
        ("ALTERNATIVE", "Do we shut it or leave it?"),
        ("DECLARATIVE", "The neighbours said nothing?"),
        ("FRAGMENT", "Again??"),
        ("WH", "why do i bother"),
    ]
    assert found(nlp("It is cold. " + " ".join(text for _, text in questions))) == questions


@pytest.mark.parametrize(
    "text",
    [
        "What I meant was the other door.",
        "What you need is a holiday.",
        "What happened was an accident.",
        "When you go, take the bins out.",
        "Where I live, it snows.",
        "How you do it is up to you.",
        "Do your homework.",
        "Do not open it.",
        "Have a good trip.",
        "Will is my brother.",
        "May was wet this year.",
        "Were it not for her, we would be lost.",
        "Never have I seen such a mess.",
        "Neither do you.",
        "If you do you will regret it.",
        "I wonder where you are.",
        "That is why we left.",
        "What worries me is the roof.",
        "What the valve does is stop the flow.",
        "But people who pay get in.",
        "Why yes, I knit.",
        "What nonsense!",
        "Which is why I did not go.",
        "Everyone who is late pays.",
        "What can be built can be broken.",
        "Nowhere did you say so.",
        "Bring crisps, nuts or what have you.",
        "Anyone from the club can join.",
        "> Why would you?\nBecause I can.",
        'She kept asking "are we there yet?" all day.',
        "Try https://example.com/find?q=why first.",
        "```\nwhy = a ? b : c\n```",
    ],
)
def test_no_question_by_the_writer(nlp, text):
    assert found(nlp(text)) == []


def test_require_mark_keeps_only_marked_questions():
    nlp = spacy_impoliteness.load([QUESTIONS], config={QUESTIONS: {"require_mark": True}})
    assert found(nlp("are you there\nAre you there?")) == [("YES_NO", "Are you there?")]


def test_uses_are_separate_from_forms(nlp):
    doc = nlp("What if it snows? Who cares? Where is the station?")
    assert [label for label, _ in found(doc)] == ["WH"] * 3
    assert found(doc, USES) == [("HYPOTHETICAL", "What if it snows?"), ("RHETORICAL", "Who cares?")]

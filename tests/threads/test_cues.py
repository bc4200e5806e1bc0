from collections import Counter

import pytest

from spacy_impoliteness.threads import TAGS, ThreadTagger

CLAIM = "A tram carries twice the passengers of a bus at half the running cost."


@pytest.fixture(scope="module")
def last():
    """The result for the last of a chain of posts. By default two writers take turns."""
    tagger = ThreadTagger(untrained=True, warn=False)

    def tag(*texts, authors="ababab"):
        return tagger.tag((at, text, at - 1, authors and authors[at]) for at, text in enumerate(texts))[-1]

    return tag


def test_the_scheme_is_the_papers_table():
    assert Counter(tag.category for tag in TAGS.values()) == {
        "promoting": 9,
        "low_responsiveness": 6,
        "negative_tone": 4,
        "positive_tone": 2,
        "easing": 4,
        "intensifying": 6,
    }


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("The depot opens at six.", set()),
        ("No.", {"DirectNo", "NoReasonDisagreement"}),
        ("That's wrong, because the track is old.", {"DirectNo", "CounterArgument"}),
        ("I agree.", {"Convergence"}),
        ("I agree. However, it is slow.", {"AgreeBut"}),
        ("However, it is slow.", set()),
        ("You idiot.", {"Aggressive"}),
        ("> That's wrong, you idiot. https://example.org\n\nThe depot opens at six.", set()),
        ("<quote>That's wrong, you idiot.</quote> The depot opens at six.", set()),
        ('She wrote "I disagree" on the form.', set()),
    ],
)
def test_wording(last, text, tags):
    assert set(last(CLAIM, text).tags) == tags


def test_evidence_points_into_the_original(last):
    text = "😀 Well… WHAT do u mean by that? See https://example.org/a."
    evidence = last(CLAIM, text).evidence
    assert [(cue.tag, text[cue.start : cue.end]) for cue in evidence] == [
        ("RequestClarification", "WHAT do u mean"),
        ("Sources", "https://example.org/a"),
    ]


def test_nitpicking_needs_three_answered_quotations(last):
    assert "Nitpicking" in last(CLAIM, "> one\nSlow.\n> two\nDear.\n> three\nLoud.").tags
    assert (
        "Nitpicking"
        in last(CLAIM, "<quote>a</quote> Slow. <quote>b</quote> Dear. <quote>c</quote> Loud.").tags
    )
    assert "Nitpicking" not in last(CLAIM, "> one\n> two\n\n> three\nSlow.").tags
    assert "Nitpicking" not in last(CLAIM, "> one\nSlow.\n> two\nDear.\n> three").tags


def test_repetition_is_of_ones_own_words(last):
    again = f"Look here. {CLAIM}"
    assert [cue.text for cue in last(CLAIM, "Hm.", again).evidence] == [CLAIM]
    assert last(CLAIM, "Hm.", again, authors=None).tags == ("Repetition",)
    assert last(CLAIM, "Hm.", again, authors="abc").tags == ()
    assert last(CLAIM, "Hm.", again, authors=["Zo\u00eb", "b", "Zoe\u0308"]).tags == ("Repetition",)
    assert last(CLAIM, "Hm.", f"> {CLAIM}\nThe depot opens at six.").tags == ()
    assert last(CLAIM, "Hm.", "The depot opens at six.").tags == ()


def test_an_answer_needs_a_question(last):
    assert last("Why did it close?", "Because nobody came.").tags == ("Answer",)
    assert last("It closed.", "Because nobody came.").tags == ()


def test_only_the_one_who_was_asked_clarifies(last):
    posts = CLAIM, "What do you mean?", "Wages and fuel."
    assert last(*posts).tags == ("Clarification",)
    assert last(*posts, authors="abc").tags == ()


def test_a_squabble_takes_three_negative_posts(last):
    assert "BAD" in last("You idiot.", "Shut up.", "You moron.").tags
    assert "BAD" not in last("You idiot.", CLAIM, "You moron.").tags


def test_own_rules_and_disabling(tmp_path):
    rules = tmp_path / "rules.yaml"
    rules.write_text(
        "- {id: mine.aside, label: NegTransformation, description: An aside., phrase: by the by}"
    )
    tagger = ThreadTagger(
        untrained=True, rules=rules, disable=["NoReasonDisagreement", "Aggressive"], warn=False
    )
    assert tagger.add(1, "No. By the by, you idiot.").tags == ("NegTransformation", "DirectNo")

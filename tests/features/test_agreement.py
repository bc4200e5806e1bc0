"""The sentiment and Empath features against the libraries themselves."""

import pytest
from empath import Empath
from hypothesis import given, settings
from hypothesis import strategies as st
from vaderSentiment import vaderSentiment as vader

from spacy_impoliteness.features import sentiment
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.features.names import DEFAULT_EMPATH
from spacy_impoliteness.text.reading import Reading

VADER = vader.SentimentIntensityAnalyzer()
EMPATH = Empath()
EXTRACTOR = Extractor(["sentiment", "lexicons"], empath="all")

PHRASES = [*vader.SPECIAL_CASES, "kind of", "sort of", "just enough", "without doubt", "never so", "at least"]
WORDS = """good bad great awful love hate kind no not isn't very so this but but least or nor barely
    table we I :) :( 😁"""
PIECES = st.tuples(
    st.sampled_from(PHRASES + WORDS.split() * 2),
    st.sampled_from([str, str, str, str.upper, str.title]),
    st.sampled_from(["", "", "", "", ",", ".", "!", "??"]),
).map(lambda piece: piece[1](piece[0]) + piece[2])


def values(text):
    return EXTRACTOR.extract([Reading(text)])[0].values()


def scores(text):
    return [values(text)[name] for name in EXTRACTOR.groups["sentiment"]]


def stock_scores(text):
    return [VADER.polarity_scores(text)[key] for key in ("neg", "neu", "pos", "compound")]


@settings(max_examples=600)
@given(st.lists(PIECES, max_size=14).map(" ".join))
def test_scores_are_vaders(text):
    assert scores(text) == stock_scores(text)


def test_every_entry_of_vaders_lexicon_scores_the_same():
    for entry in VADER.lexicon:
        if entry.isascii() and "&" not in entry:
            assert list(sentiment.sentiment(f"a {entry} b")) == stock_scores(f"a {entry} b")


def test_a_long_text_scores_the_same():
    text = "The tea was not very good. " * 60 + "But the cake was lovely, and we smiled. " * 60
    assert scores(text) == stock_scores(text)


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("You aren’t stupid", "You aren't stupid"),
        ("You aren&#39;t stupid", "You aren't stupid"),
        ("So “lovely”…", 'So "lovely"...'),
        ("an aw\u200bful day", "an awful day"),
        ("> This is awful!\n\nI love it", "I love it"),
        ("Nice: https://example.org/", "Nice: https://example.org/"),
    ],
)
def test_vader_gets_the_writers_own_plain_text(written, plain):
    assert scores(written) == stock_scores(plain)


def test_vader_gets_bounded_pieces(monkeypatch):
    analyzer, sizes = sentiment._vocabulary().analyzer, []
    valence = analyzer.sentiment_valence
    monkeypatch.setattr(analyzer, "polarity_scores", None)
    monkeypatch.setattr(analyzer, "sentiment_valence", lambda *a: sizes.append(len(a[1][0])) or valence(*a))
    assert scores("fine but " + "never dreadful 😡 " * 2000)[3] != 0
    assert 0 < max(sizes) <= 6


def test_every_plain_term_counts_as_in_empath():
    terms = sorted({term for terms in EMPATH.cats.values() for term in terms if term.isalnum()})
    text = " ".join(terms + terms[::7])
    ours, theirs = values(text), EMPATH.analyze(text)
    assert {name: ours[f"empath_{name}"] for name in theirs} == theirs
    assert all(theirs[name] for name in DEFAULT_EMPATH)


def test_empath_sees_past_case_and_punctuation():
    assert values("Hate, HATE! (hate)")["empath_hate"] == 3

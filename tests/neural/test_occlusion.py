"""Occlusion takes any model, so these tests need no torch."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_impoliteness.models.base import Scores
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import Head
from spacy_impoliteness.models.neural.occlusion import occlusion_reasons, shortest_stretch


class Pair:
    """Scores high where "you" and "clown" both occur, or "clown" and a parent."""

    head = Head("binary", ["no", "yes"], {"recall": [0.3]})

    def score(self, texts):
        pairs = zip(texts.readings, texts.parents, strict=True)
        hits = ["clown" in text.words and ("you" in text.words or bool(parent)) for text, parent in pairs]
        return Scores(np.where(hits, 0.9, 0.1)[:, None])


def reasons(text, parent="", each_word=False):
    return occlusion_reasons(Pair(), Texts.of([text], [parent], None), 0, each_word)


def test_the_passage_is_the_shortest_stretch():
    text = "Well, you know that you utter clown, it broke."
    (passage,) = reasons(text)
    assert (passage.kind, passage.name, passage.places) == ("passage", "you utter clown,", ((20, 36),))
    assert np.isclose(passage.weight, np.log(81))
    assert reasons(text, parent="Hello.")[0].name == "clown,"


def test_one_of_two_insults_is_enough():
    assert reasons("you sad clown. It broke again, you clown")[0].name == "you clown"


def test_quoted_lines_are_passed_over():
    assert reasons("> you clown\n\nNo, you big clown")[0].name == "you big clown"
    assert reasons("> you clown") == []


def test_a_low_score_has_no_passage():
    assert reasons("thank you") == []
    assert reasons(" ", each_word=True) == []


def test_a_score_that_needs_no_words_has_no_passage():
    model = Pair()
    model.head = Head("binary", ["no", "yes"], {"recall": [0.05]})
    assert occlusion_reasons(model, Texts.of(["thank you"], parser=None), 0) == []


def test_each_word_is_hidden_in_turn():
    found = reasons("fine " * 500 + "you big clown " + "fine " * 500, each_word=True)
    assert [reason.name for reason in found if reason.weight] == ["you big clown", "you", "clown"]


@settings(derandomize=True, max_examples=100)
@given(st.integers(1, 20_000), st.integers(0, 20_000), st.integers(1, 25))
def test_a_stretch_is_found_anywhere_with_linear_work(words, place, length):
    start = place % words
    end = min(words, start + length)
    read = []

    def score(stretches):
        read.extend(last - first for first, last in stretches)
        return np.array([first <= start and end <= last for first, last in stretches], float)

    assert shortest_stretch(words, score, 0.9) == (start, end)
    assert sum(read) <= 12 * words + 7000

import numpy as np
import pytest

import spacy_impoliteness
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.explanation import spans_of
from spacy_impoliteness.training.neural.hybrid import fit_hybrid
from spacy_impoliteness.training.scorer import Settings, load_model, make_dataset, save_model, train

pytestmark = pytest.mark.neural

PROBES = ["the train is late. you are an idiot", "thanks for the map", "the map is good. calm down please"]


def probabilities(model, texts, parents=None):
    return model.score(Texts.of(texts, parents, None)).probabilities


@pytest.mark.parametrize("features", ["none", "words"])
def test_three_classes_survive_saving(tiny, rows, features, tmp_path):
    model = train(make_dataset(*zip(*rows, strict=True), parser=None), Settings(features, encoder=tiny))
    assert model.head.predictions(probabilities(model, PROBES)) == ["yes", "no", "ambiguous"]
    save_model(model, tmp_path / "model")
    loaded = load_model(tmp_path / "model")
    np.testing.assert_allclose(probabilities(loaded, PROBES), probabilities(model, PROBES), atol=1e-6)


def test_the_blend_is_calibrated(tiny, rows):
    """A third of the labels are noise, so the best probabilities are known."""
    random = np.random.default_rng(0)
    texts, labels = zip(*rows * 8, strict=True)
    chances = np.where(np.array(labels) == "yes", 0.7, 0.1)
    data = make_dataset(texts, random.random(len(texts)) < chances, groups=texts, parser=None)
    found = probabilities(train(data, Settings("words", encoder=tiny)), texts)[:, 0]
    assert found[chances > 0.5].mean() == pytest.approx(0.7, abs=0.1)
    assert found[chances < 0.5].mean() == pytest.approx(0.1, abs=0.05)


def test_the_product_tells_whether_a_reply_repeats_its_parent(tiny):
    words = ["idiot", "clown", "map", "train", "book", "late", "good", "calm"]
    pairs = [(text, parent) for text in words for parent in words for _ in range(7 if text == parent else 1)]
    texts, parents = zip(*pairs, strict=True)
    labels = np.array(texts) == np.array(parents)
    data = make_dataset(texts, labels, parents=parents, parser=None)
    accuracy = {}
    for join in ("concat", "product-difference"):
        model = train(data, Settings("none", encoder=tiny, join=join))
        assert model.wants_parent
        accuracy[join] = np.mean((probabilities(model, texts, parents)[:, 0] > 0.5) == labels)
    assert accuracy["concat"] < 0.8 < accuracy["product-difference"]


def test_a_sample_spares_the_encoder(tiny, rows):
    data = make_dataset(*zip(*rows, strict=True), positive="yes", parser=None)
    model = fit_hybrid(data, Settings("words", encoder=tiny), 2 * (np.arange(len(data)) < 60))
    assert model.about["encoded_rows"] == 60
    assert model.head.predictions(probabilities(model, PROBES[:2])) == ["yes", "not_yes"]


def test_the_fewest_rows_and_equal_texts_train(tiny):
    for texts in (["you idiot", "you clown", "the map", "the book"], ["the map"] * 4):
        model = train(make_dataset(texts, [1, 1, 0, 0], parser=None), Settings("words", encoder=tiny))
        assert np.isfinite(probabilities(model, PROBES)).all()


def test_a_join_needs_a_second_text(tiny, rows):
    data = make_dataset(*zip(*rows, strict=True), parser=None)
    with pytest.raises(ImpolitenessError, match="--parent"):
        train(data, Settings("words", encoder=tiny, join="product-difference"))


@pytest.fixture(scope="module")
def accurate():
    return spacy_impoliteness.load(
        ["impoliteness_scorer"], config={"impoliteness_scorer": {"tier": "accurate"}}
    )


@pytest.mark.parametrize(
    ("label", "high", "low"),
    [
        ("unpalatable_question", "Are you too dim to open a ticket?", "Is it too late to open a ticket?"),
        (
            "tone_policing",
            "Calm down and stop whining, then I might listen.",
            "The wind should calm down later.",
        ),
        ("incivility", "Shut up, you clueless idiot.", "Thanks, that fixed it for me."),
    ],
)
def test_the_shipped_heads(accurate, label, high, low):
    scorer = accurate.get_pipe("impoliteness_scorer")
    found = [scorer.predictions(accurate(text))[f"{label}_prediction"] for text in (high, low)]
    assert found == ["yes", "no"]


def test_naming_a_group_does_not_move_the_shipped_scores(accurate):
    first, second = accurate.pipe(f"Why do so many {group} live here?" for group in ("Muslims", "Canadians"))
    assert first.cats == pytest.approx(second.cats, abs=0.01)


def test_a_shipped_score_is_carried_by_a_span(accurate):
    doc = accurate("I rebuilt the shed in May. Shut up, you clueless idiot. The roof is next.")
    explanation = accurate.get_pipe("impoliteness_scorer").explain(doc)[-1]
    (passage,) = [reason for reason in explanation.reasons if reason.kind == "passage"]
    (span,) = spans_of(doc, passage)
    assert span.text in "Shut up, you clueless idiot."

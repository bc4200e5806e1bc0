import gzip
import shutil

import numpy as np
import pytest

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.storage import model_from_files, model_to_files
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


def test_the_fewest_rows_and_equal_texts_train(tiny):
    for texts in (["you idiot", "you clown", "the map", "the book"], ["the map"] * 4):
        model = train(make_dataset(texts, [1, 1, 0, 0], parser=None), Settings("words", encoder=tiny))
        assert np.isfinite(probabilities(model, PROBES)).all()


def test_a_join_needs_a_second_text(tiny, rows):
    data = make_dataset(*zip(*rows, strict=True), parser=None)
    with pytest.raises(ImpolitenessError, match="--parent"):
        train(data, Settings("words", encoder=tiny, join="product-difference"))


@pytest.mark.parametrize("setting", ["encoder", "finetune"])
def test_a_model_needs_and_names_no_folder_of_the_users(tiny, rows, setting, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "private" / "bert")
    choices = {"features": "words"} if setting == "encoder" else {"epochs": 1}
    data = make_dataset(*zip(*rows, strict=True), parser=None)
    model = train(data, Settings(**choices, **{setting: str(folder)}))
    files = model_to_files(model)
    shutil.rmtree(folder)
    for name, content in files.items():
        assert str(tmp_path).encode() not in (gzip.decompress(content) if name.endswith(".gz") else content)
    again = model_from_files(model_to_files(model_from_files(files)))
    np.testing.assert_allclose(probabilities(again, PROBES), probabilities(model, PROBES), atol=1e-6)

import shutil

import numpy as np
import pytest
import spacy

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.explanation import explain
from spacy_impoliteness.training.scorer import Settings, load_model, make_dataset, save_model, train

pytestmark = pytest.mark.neural

PROBES = ["the train is late. you are an idiot", "thanks for the map", "the map is good. calm down please"]
FILLER = "the train is late. we read the book. " * 40


def tune(tiny, texts, labels, epochs=6, **options):
    settings = Settings(finetune=tiny, epochs=epochs, learning_rate=0.002, batch_size=8)
    return train(make_dataset(texts, labels, parser=None, **options), settings)


def probabilities(model, texts, parents=None):
    return model.score(Texts.of(texts, parents, None)).probabilities


def predictions(model, texts, parents=None):
    return model.head.predictions(probabilities(model, texts, parents))


@pytest.fixture(scope="module")
def three(tiny, rows):
    return tune(tiny, *zip(*rows, strict=True))


def test_three_classes(three):
    assert predictions(three, PROBES) == ["yes", "no", "ambiguous"]
    losses = three.about["validation_losses"]
    assert losses[three.about["epoch"] - 1] == min(losses) < losses[0]
    assert probabilities(three, []).shape == (0, 3)


@pytest.mark.parametrize(("ambiguous", "expected"), [("negative", "no"), ("positive", "yes"), ("drop", None)])
def test_the_papers_two_class_forms(tiny, rows, ambiguous, expected):
    model = tune(tiny, *zip(*rows, strict=True), ambiguous=ambiguous)
    found = predictions(model, PROBES)
    assert found[:2] == ["yes", "no"]
    assert found[2] == expected if expected else model.about["rows"] == 90


def test_several_labels(tiny, rows):
    texts, labels = zip(*rows, strict=True)
    model = tune(tiny, texts, [[label] * (label != "no") for label in labels])
    assert predictions(model, PROBES) == ["yes", "", "ambiguous"]


def test_an_insult_counts_wherever_it_stands_in_a_long_text(three):
    insult = "you are an idiot. "
    texts = [insult + FILLER, FILLER + insult + FILLER, FILLER + insult, FILLER]
    assert predictions(three, texts) == ["yes", "yes", "yes", "no"]


def test_it_learns_from_the_end_of_long_texts(tiny, rows):
    texts = [FILLER[:222] + text for text, _ in rows]
    model = tune(tiny, texts, [label for _, label in rows], epochs=14, positive="yes")
    assert predictions(model, [FILLER[:222] + text for text in PROBES[:2]]) == ["yes", "not_yes"]


def test_the_parent_is_read_to_its_end(tiny, rows):
    parents, labels = zip(*rows, strict=True)
    model = tune(tiny, ["calm down"] * len(rows), labels, parents=parents, positive="yes")
    assert model.wants_parent
    found = predictions(model, ["calm down"] * 3, ["you idiot", FILLER + "you idiot", FILLER])
    assert found == ["yes", "yes", "not_yes"]


def test_a_saved_model_is_safetensors_and_stands_alone(three, tmp_path):
    save_model(three, tmp_path / "model")
    files = [path for path in (tmp_path / "model").rglob("*") if path.is_file()]
    assert {path.suffix for path in files} <= {".json", ".safetensors", ".txt"}
    nlp = spacy.blank("en")
    nlp.add_pipe("impoliteness_scorer", config={"model": str(tmp_path / "model")})
    nlp.to_disk(tmp_path / "pipeline")
    loaded = load_model(tmp_path / "model")
    shutil.rmtree(tmp_path / "model")
    expected = probabilities(three, PROBES)
    np.testing.assert_allclose(probabilities(loaded, PROBES), expected, atol=1e-5)
    for pipeline in (spacy.load(tmp_path / "pipeline"), nlp.from_bytes(nlp.to_bytes())):
        found = [list(doc.cats.values()) for doc in pipeline.pipe(PROBES)]
        np.testing.assert_allclose(found, expected, atol=1e-5)


def test_damaged_weights_are_refused(three, tmp_path):
    save_model(three, tmp_path / "model")
    weights = tmp_path / "model" / "transformer" / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:5000])
    with pytest.raises(ImpolitenessError, match=r"can't load|damaged"):
        load_model(tmp_path / "model")


def test_the_seed_sets_the_result(tiny, rows):
    first, second = (tune(tiny, *zip(*rows, strict=True), epochs=1) for _ in range(2))
    np.testing.assert_array_equal(probabilities(first, PROBES), probabilities(second, PROBES))


def test_the_explanation_finds_the_insult_in_a_long_text(three):
    text = FILLER + "you are an idiot. " + FILLER
    found = {explanation.label: explanation for explanation in explain(three, Texts.of([text], parser=None))}
    (passage,) = [reason for reason in found["yes"].reasons if reason.kind == "passage"]
    ((start, end),) = passage.places
    assert len(FILLER) <= start < end <= len(FILLER) + len("you are an idiot.")
    assert passage.name == text[start:end]
    assert "passage" not in {reason.kind for reason in found["ambiguous"].reasons}

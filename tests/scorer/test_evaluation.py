import numpy as np
import pytest
from sklearn import metrics

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.training import evaluation
from spacy_impoliteness.training.evaluation import Evaluation, compare, cross_validate, evaluate_model
from spacy_impoliteness.training.folds import assign_folds
from spacy_impoliteness.training.plots import confusion
from spacy_impoliteness.training.scorer import Settings, load_model, make_dataset, train

WORDS = Settings(features="words", strength=3)


def guessed(labels, noise, seed=0, **options):
    data = make_dataset(["text"] * len(labels), labels, **options)
    probabilities = (data.truth + np.random.default_rng(seed).random(data.truth.shape) * noise) / (1 + noise)
    predicted = probabilities >= (
        probabilities.max(axis=1, keepdims=True) if data.task == "multiclass" else 0.5
    )
    return Evaluation(data, probabilities, predicted, np.zeros(len(data), int))


@pytest.mark.parametrize(("classes", "average"), [(2, "binary"), (3, "macro")])
def test_the_measures_agree_with_scikit_learn(classes, average):
    labels = np.random.default_rng(1).integers(5, size=300) % classes
    result = guessed(labels, noise=3)
    predicted = result.predicted.argmax(axis=1) if classes > 2 else result.predicted[:, 0]
    expected = {
        "f1": metrics.f1_score(labels, predicted, average=average),
        "precision": metrics.precision_score(labels, predicted, average=average),
        "recall": metrics.recall_score(labels, predicted, average=average),
        "weighted_f1": metrics.f1_score(labels, predicted, average="weighted"),
        "accuracy": metrics.accuracy_score(labels, predicted),
        "auroc": metrics.roc_auc_score(result.data.truth, result.probabilities),
        "auprc": metrics.average_precision_score(result.data.truth, result.probabilities),
    }
    assert {name: result.measures[name] for name in expected} == pytest.approx(expected)
    assert confusion(result)[0].tolist() == metrics.confusion_matrix(labels, predicted).tolist()


def test_folds_are_stratified_and_keep_groups_whole(things, replies):
    data = make_dataset(things.text, things.label)
    assert {tuple(data.truth[assign_folds(data, 5) == fold].sum(axis=0)) for fold in range(5)} == {(3, 3, 3)}
    folds = assign_folds(make_dataset(replies.text, replies.label, groups=replies.thread), 5)
    assert len(set(zip(replies.thread, folds, strict=True))) == 10
    assert len(set(folds)) == 5


def test_no_model_sees_the_rows_that_it_scores(things, monkeypatch):
    seen = []
    monkeypatch.setattr(
        evaluation, "train", lambda data, settings: seen.append(data.rows) or train(data, settings)
    )
    result = cross_validate(make_dataset(things.text, things.label), WORDS, folds=3)
    assert [rows.tolist() for rows in seen] == [
        np.flatnonzero(result.folds != fold).tolist() for fold in range(3)
    ]
    assert result.measures["accuracy"] > 0.7


def test_groups_keep_copies_from_flattering_a_model():
    random = np.random.default_rng(0)
    texts = [f"word{number}" for number in range(80)] * 4
    labels = random.integers(2, size=80).tolist() * 4
    assert cross_validate(make_dataset(texts, labels), WORDS).measures["auroc"] > 0.9
    assert cross_validate(make_dataset(texts, labels, groups=texts), WORDS).measures["auroc"] < 0.65


def test_the_bootstrap_tells_a_real_gap_from_chance():
    labels = np.arange(400) % 2
    better, worse, alike = guessed(labels, 1.5), guessed(labels, 6), guessed(labels, 1.5, seed=1)
    gap = compare(better, worse, samples=100)["auroc"]
    assert 0 < gap.low < gap.difference < gap.high
    assert gap.p < 0.05 < compare(better, alike, samples=100)["auroc"].p
    assert compare(better, better, samples=20)["f1"].p == 1
    with pytest.raises(ImpolitenessError, match="same rows"):
        compare(better, guessed(labels[:100], 1))


def test_accuracy_by_value():
    data = make_dataset(["a", "b", "c"], [1, 0, 1])
    result = Evaluation(data, np.ones((3, 1)), np.ones((3, 1), bool), np.zeros(3))
    assert result.by_value(["X|Y", "Y", ""]) == {
        "(none)": {"rows": 1, "accuracy": 1},
        "X": {"rows": 1, "accuracy": 1},
        "Y": {"rows": 2, "accuracy": 0.5},
    }


def test_a_stored_model_must_fit_the_labels(own_model, replies, things):
    model = load_model(own_model)
    with pytest.raises(ImpolitenessError, match="positive class is 'hostile'"):
        evaluate_model(model, make_dataset(replies.text, replies.label, positive="civil"))
    with pytest.raises(ImpolitenessError, match="the labels are bird, fruit, tool"):
        evaluate_model(model, make_dataset(things.text, things.label))
    with pytest.raises(ImpolitenessError, match="can't make 99 folds"):
        cross_validate(make_dataset(things.text, things.label), folds=99)


@pytest.mark.parametrize("names", [("civil", "rude"), ("civil", "not civil")])
def test_a_shipped_model_is_never_measured_on_a_guess(replies, names):
    labels = replies.label.map({"civil": names[0], "hostile": names[1]})
    with pytest.raises(ImpolitenessError, match="--positive"):
        evaluate_model(load_model("incivility"), make_dataset(replies.text, labels))


def test_a_models_own_classes_tell_the_positive_one(own_model, replies):
    result = evaluate_model(load_model(own_model), make_dataset(replies.text, replies.label))
    assert (result.data.columns, result.measures["auroc"]) == (["hostile"], pytest.approx(1, abs=0.05))


def test_a_weight_counts_as_so_many_copies_of_its_row():
    labels, weights = np.arange(60) % 2, np.arange(60) % 3 + 1
    weighted = guessed(labels, 3, weights=weights)
    copies = guessed(labels, 3).take(np.repeat(np.arange(60), weights))
    assert weighted.measures == pytest.approx(copies.measures)
    assert weighted.measures != pytest.approx(guessed(labels, 3).measures)

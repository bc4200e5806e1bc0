import numpy as np
import pytest
import spacy
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import to_probabilities
from spacy_impoliteness.models.linear import LinearModel, merged
from spacy_impoliteness.training.calibration import calibrate, choose_thresholds
from spacy_impoliteness.training.design import Design
from spacy_impoliteness.training.plan import Plan
from spacy_impoliteness.training.scorer import Settings, load_model, make_dataset, save_model, train

NEW = ["We bought a plum", "He lost the wrench", "An owl flew by"]


def scores(model, texts):
    return model.score(Texts.of(texts)).probabilities


def predictions(model, texts):
    return model.head.predictions(scores(model, texts))


@pytest.fixture(scope="module")
def vectors(tmp_path_factory):
    nlp, folder = spacy.blank("en"), tmp_path_factory.mktemp("vectors")
    kinds = ["apple pear plum cherry", "hammer wrench chisel pliers", "heron wren owl finch"]
    for vector, words in zip(np.eye(3, dtype="f"), kinds, strict=True):
        for word in words.split():
            nlp.vocab.set_vector(word, vector)
    nlp.to_disk(folder)
    return str(folder)


@pytest.mark.parametrize("classifier", ["logistic", "svm"])
@pytest.mark.parametrize("features", ["words", "chars"])
def test_multiclass(things, classifier, features):
    model = train(make_dataset(things.text, things.label), Settings(features=features, classifier=classifier))
    assert predictions(model, NEW) == ["fruit", "tool", "bird"]
    assert scores(model, NEW).sum(axis=1) == pytest.approx(1)


def test_multilabel(things):
    other = things.sample(frac=1, random_state=0).reset_index()
    labels = [{first, second} for first, second in zip(things.label, other.label, strict=True)]
    data = make_dataset(
        [*(things.text + " and " + other.text), *things.text], labels + [[kind] for kind in things.label]
    )
    assert predictions(train(data), ["I saw a plum today and look at that owl", NEW[1]]) == [
        "bird|fruit",
        "tool",
    ]


def test_word_vectors_reach_words_that_training_never_met(things, vectors):
    model = train(make_dataset(things.text, things.label), Settings(features="none", vectors=vectors))
    assert predictions(model, ["a cherry", "the pliers", "one finch"]) == ["fruit", "tool", "bird"]


@pytest.mark.parametrize("features", ["rules", "lexicons", "sentiment"])
def test_a_group_alone_reaches_new_wording(replies, features):
    model = train(make_dataset(replies.text, replies.label, positive="hostile"), Settings(features=features))
    rude, polite = scores(model, ["You are a worthless imbecile.", "Thank you, that was kind."])[:, 0]
    assert rude > polite + 0.2


def test_tuned_rules_count_for_less_and_words_for_more(replies):
    data = make_dataset(replies.text, replies.label, positive="hostile")

    def share_of_rules(**settings):
        model = train(data, Settings("rules,words", strength=1, **settings))
        sizes = [(part.group.kind, np.abs(part.weights).sum()) for part in model.parts]
        return sum(size for kind, size in sizes if kind == "rules") / sum(size for _, size in sizes)

    assert 0 < share_of_rules(tuned_rules=True) < 0.7 * share_of_rules()
    with pytest.raises(ImpolitenessError, match="--tuned-rules needs the feature group 'rules'"):
        Settings("words", tuned_rules=True)


def test_topics_reach_words_that_training_never_met():
    words = ["mother", "uncle", "sister", "cousin", "bomb", "murder", "torture", "attack"]
    data = make_dataset([f"About the {word}" for word in words], ["family"] * 4 + ["violence"] * 4)
    assert predictions(train(data, Settings("topics")), ["My aunt", "A massacre"]) == ["family", "violence"]


def test_a_model_scores_what_the_solver_was_shown(replies, things, vectors, own_model):
    texts = [f"{reply} {thing}?" for reply, thing in zip(replies.text, things.text, strict=False)]
    data = make_dataset(texts, replies.label, parents=replies.parent, positive="hostile")
    plan = Plan(
        data, Settings(vectors=vectors, per_question=True, start_from=own_model, mask_identities=True)
    )
    cases = plan.cases(data.texts)
    design = Design(plan.blocks(cases))
    coefficients = np.random.default_rng(0).normal(size=(design.matrix.shape[1], 1))
    parts, bias = design.to_parts(coefficients, np.ones(1))
    model = LinearModel(load_model(own_model).head, {}, merged(parts), bias, plan.questions, plan.parsed)
    assert model.logits(cases) == pytest.approx(design.matrix @ coefficients + 1, abs=0.02)


def test_soft_labels_rank_sure_rows_above_doubtful_ones(things):
    confidence = np.where(things.label == "tool", 0.6, 1)
    model = train(make_dataset(things.text, things.label != "bird", confidence=confidence), Settings("chars"))
    fruit, tool, bird = scores(model, NEW)[:, 0]
    assert fruit > tool > bird


def test_own_rules_are_features_and_stay_with_the_model(things, tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text(
        "- {id: mine.bird, label: INSULT, certainty: likely, description: A bird.,\n"
        "   phrase: (heron | wren | owl | finch), match: ['A [finch].'], no_match: [A plum.]}\n"
    )
    data = make_dataset(things.text, things.label, positive="bird")
    save_model(train(data, Settings(features="rules", rules=[rules])), tmp_path / "model")
    rules.unlink()
    assert predictions(load_model(tmp_path / "model"), ["A finch.", "A plum."]) == ["bird", "not_bird"]


def test_adapting_keeps_what_the_shipped_model_knows(replies):
    texts = [
        *replies.text,
        *(f"{opening} sprocket" for opening in ("Such a", "Total", "Bye,", "Okay", "Nice one,")),
    ]
    data = make_dataset(texts, [*replies.label, *["hostile"] * 5], positive="hostile")
    adapted = train(data, Settings(features="words", start_from="incivility"))
    probes = ["Screw off, asshole.", "Sure, sprocket", "Sure, friend"]
    known, learnt, plain = scores(adapted, probes)[:, 0]
    assert known > 0.9 > scores(train(data, Settings(features="words")), probes)[0, 0]
    assert learnt > plain
    assert len(adapted.parts) == len(load_model("incivility").parts) + 1


def test_an_adapted_model_keeps_both_its_span_models(replies, tmp_path):
    data = make_dataset(replies.text, replies.label, positive="hostile")
    save_model(train(data, Settings(features="spans", tier="accurate")), tmp_path / "first")
    adapted = train(data, Settings(features="spans", start_from=tmp_path / "first"))
    save_model(adapted, tmp_path / "second")
    assert scores(load_model(tmp_path / "second"), replies.text) == pytest.approx(
        scores(adapted, replies.text)
    )


def test_unlabelled_texts_teach_words_that_no_labelled_text_has(things):
    data = make_dataset(things.text, things.label, positive="bird")
    unlabelled = [
        f"{opening} {pair}" for opening in "abcdef" for pair in ("owl heron egret", "plum hammer anvil")
    ]
    egret, anvil = scores(train(data, Settings("words")), ["egret", "anvil"])[:, 0]
    assert egret == anvil
    egret, anvil = scores(train(data.with_unlabelled(unlabelled), Settings("words")), ["egret", "anvil"])[
        :, 0
    ]
    assert egret > anvil


def test_training_is_repeatable(replies, tmp_path):
    models = [train(make_dataset(replies.text, replies.label)) for _ in range(2)]
    for number, model in enumerate(models):
        save_model(model, tmp_path / str(number))
    assert models[0].version == models[1].version


def test_the_unpalatable_preset_is_scikit_learns_recipe(replies):
    classifier = LogisticRegression(alpha=1e-3, class_weight="balanced", tol=1e-9)
    recipe = make_pipeline(TfidfVectorizer(ngram_range=(1, 3)), classifier)
    expected = recipe.fit(replies.text, replies.label).predict_proba(replies.parent)[:, 1]
    model = train(
        make_dataset(replies.text, replies.label, positive="hostile"), Settings(preset="unpalatable-paper")
    )
    assert scores(model, replies.parent)[:, 0] == pytest.approx(expected, abs=1e-3)


def test_the_insincere_preset_stems_and_lets_keywords_overrule(things):
    data = make_dataset(things.text, things.label.replace("tool", "hate"))
    model = train(data, Settings(preset="insincere-paper"))
    texts = ["They're plums", "An owl, a wren, a heron", "An owl, a wren, a heron, hammering"]
    assert predictions(model, texts) == ["fruit", "bird", "hate"]


def test_two_lucky_positives_dont_lift_the_threshold_above_every_probability():
    probabilities = np.linspace(0.01, 0.2, 100)[:, None]
    [threshold] = choose_thresholds(probabilities, np.arange(100)[:, None] >= 98, "binary")["default"]
    assert 0.05 < threshold < 0.15


def test_calibration_recovers_the_true_log_odds():
    random = np.random.default_rng(0)
    logits = random.normal(size=(20_000, 1)) * 4
    truth = random.random(logits.shape) < 1 / (1 + np.exp(-(logits * 0.5 - 2)))
    calibration = calibrate(logits, truth, "binary")
    assert (calibration.scale[0], calibration.shift[0]) == pytest.approx((0.5, -2), abs=0.07)
    probabilities = to_probabilities(calibration.logits, "binary")
    thresholds = {name: value for name, [value] in calibration.thresholds.items()}
    assert thresholds["recall"] < thresholds["default"] < thresholds["precision"]

    def f1(threshold):
        chosen = probabilities >= threshold
        return 2 * (chosen & truth).sum() / (chosen.sum() + truth.sum())

    assert f1(thresholds["default"]) > max(map(f1, np.linspace(0.05, 0.95, 19))) - 0.005


@pytest.mark.parametrize("labels", [[0, 0, 1, 1], ["a", "a", "b", "b", "c"]])
@pytest.mark.parametrize("options", [{}, {"groups": [0] * 5}], ids=["rows", "one group"])
def test_the_smallest_datasets_train(labels, options):
    texts = ["red apple", "green apple", "old hammer", "new hammer", "grey heron"][: len(labels)]
    data = make_dataset(texts, labels, **{name: values[: len(labels)] for name, values in options.items()})
    assert np.isfinite(scores(train(data), texts)).all()


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"features": "word"}, "no feature group 'word'"),
        ({"features": "none"}, "at least one feature group"),
        ({"classifier": "tree"}, "no classifier 'tree'"),
        ({"strength": 0}, "--strength must be above 0"),
        ({"epochs": 2}, "--epochs needs --finetune"),
        ({"join": "product-difference"}, "--join needs --encoder"),
        ({"preset": "insincere-paper", "classifier": "svm"}, "--classifier can't be combined with --preset"),
        ({"vectors": "no_such_pipeline"}, "not installed"),
        ({"per_question": True}, "binary or multi-label"),
        ({"start_from": "nowhere"}, "is no model"),
    ],
)
def test_bad_settings(things, choice, message):
    with pytest.raises(ImpolitenessError, match=message):
        train(make_dataset(things.text, things.label), Settings(**choice))


def test_one_row_of_a_class_is_too_few():
    with pytest.raises(ImpolitenessError, match="two rows each of two classes"):
        train(make_dataset(["a", "b", "c"], [0, 0, 1]))

import pickle
import shutil
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import spacy_impoliteness
from spacy_impoliteness.errors import ImpolitenessError, NoParseWarning
from spacy_impoliteness.models.base import ChangedFeaturesWarning
from spacy_impoliteness.training.scorer import Settings, make_dataset, save_model, train

SCORER = "impoliteness_scorer"
TEXTS = [
    "Why are you so stupid? Where is the nearest station?",
    "Calm down, you are being hysterical.",
    "Thanks, the second patch fixed it.",
    "",
    "> You idiot\n\nI’d rather talk about the budget 🙂",
]


def results(docs):
    return [
        (
            pytest.approx(dict(doc.cats), abs=1e-9),
            [(span.text, round(span._.impoliteness_scorer[span.label_], 9)) for span in doc.spans[SCORER]],
        )
        for doc in docs
    ]


def same(docs, expected):
    return [(cats.expected, spans) for cats, spans in results(docs)] == expected


def scorer_alone(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe(SCORER, config=config)
    return nlp


@pytest.fixture(scope="module")
def expected(nlp):
    return results(map(nlp, TEXTS))


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Are you really too stupid to follow a map?", {"unpalatable_question", "incivility"}),
        ("Shut up, you pathetic moron.", {"incivility"}),
        ("You'd get further if you were nicer about it.", {"tone_policing"}),
        ("Damn, that soup was fucking good.", set()),
        ("Which bus goes to the harbour?", set()),
        ("Thanks, the second patch fixed it.", set()),
        ("The sea was calm, so we sailed down the coast.", set()),
        ("> Shut up, you pathetic moron.\n\nThe meeting is on Tuesday.", set()),
        ("", set()),
    ],
)
def test_shipped_predictions(nlp, text, labels):
    doc = nlp(text)
    predictions = nlp.get_pipe(SCORER).predictions(doc)
    assert list(doc.cats) == ["unpalatable_question", "tone_policing", "incivility"]
    assert {label for label in doc.cats if predictions[f"{label}_prediction"] == "yes"} == labels
    assert doc._.impoliteness_scorer == doc.cats


def test_the_tone_score_knows_a_construction_that_its_excerpts_seldom_hold(nlp):
    assert nlp("I can't take you seriously when you shout like that.").cats["tone_policing"] > 0.5


def test_each_question_has_its_own_score(nlp):
    doc = nlp(TEXTS[0])
    rude, sincere = (
        span._.impoliteness_scorer["unpalatable_question"] for span in doc._.impoliteness_questions
    )
    assert sincere < 0.15 < 0.7 < rude == doc.cats["unpalatable_question"]
    assert doc[:]._.impoliteness_scorer == {"unpalatable_question": rude}


def test_a_text_without_a_question_has_no_unpalatable_one(nlp):
    doc = nlp("You are an idiot.")
    assert doc.cats["unpalatable_question"] == 0
    assert doc[:]._.impoliteness_scorer == {}


def test_naming_a_group_of_people_does_not_change_a_score(nlp):
    scores = [
        nlp(f"Why do so many {group} take the early train?").cats for group in ("Muslims", "women", "gays")
    ]
    assert scores[0] == pytest.approx(scores[1], abs=0.01) == scores[2]


def test_batches_give_the_same_scores(nlp, expected):
    assert same(nlp.pipe(TEXTS), expected)


def test_the_other_components_make_no_difference(expected, tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text("toxic_words: [patch]\ninsult_noun: [budget]\n")
    changed = spacy_impoliteness.load(rules=rules, disable=["DIRECTIVE", "UNPALATABLE_QUESTION", "WH"])
    first = spacy.load("en_core_web_sm")
    first.add_pipe(SCORER, first=True)
    for other in (changed, scorer_alone(), first):
        assert same(other.pipe(TEXTS), expected)


def test_stored_docs_keep_their_scores(nlp, expected):
    docs, vocab = list(nlp.pipe(TEXTS)), spacy.blank("en").vocab
    assert same(DocBin().from_bytes(DocBin(docs=docs).to_bytes()).get_docs(vocab), expected)
    assert same((Doc(vocab).from_bytes(doc.to_bytes()) for doc in docs), expected)


def test_memory_zones(expected):
    nlp = scorer_alone()
    for _ in range(2):
        with nlp.memory_zone():
            assert same(nlp.pipe(TEXTS), expected)


def test_copies_of_a_pipeline(expected):
    nlp = scorer_alone()
    assert same(pickle.loads(pickle.dumps(nlp)).pipe(TEXTS), expected)
    assert same(scorer_alone(model="incivility").from_bytes(nlp.to_bytes()).pipe(TEXTS), expected)
    assert same(nlp.pipe(TEXTS, n_process=2, batch_size=2), expected)


def test_spawned_processes_score_without_scikit_learn(own_model, tmp_path):
    script = tmp_path / "run.py"
    script.write_text(
        "import multiprocessing, sys\n"
        "sys.modules['sklearn'] = sys.modules['scipy'] = sys.modules['torch'] = None\n"
        "import spacy, spacy_impoliteness.components.factories\n"
        "if __name__ == '__main__':\n"
        "    multiprocessing.set_start_method('spawn')\n"
        "    nlp = spacy.blank('en')\n"
        "    nlp.add_pipe('impoliteness_scorer', config={'model': [sys.argv[1], 'unpalatable_question']})\n"
        "    [doc] = nlp.pipe(['Who asked you?'], n_process=2)\n"
        "    assert doc.cats == nlp(doc.text).cats and len(doc.cats) == 3\n"
    )
    result = subprocess.run([sys.executable, script, own_model], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_a_saved_pipeline_carries_its_models(own_model, tmp_path):
    folder = shutil.copytree(own_model, tmp_path / "model")
    nlp = scorer_alone(model=[str(folder), "incivility"], threshold="recall")
    nlp.to_disk(tmp_path / "pipeline")
    nlp.to_disk(tmp_path / "pipeline")
    shutil.rmtree(folder)
    loaded = spacy.load(tmp_path / "pipeline")
    assert same(loaded.pipe(TEXTS), results(nlp.pipe(TEXTS)))
    scorer = loaded.get_pipe(SCORER)
    assert scorer.labels == ("civil", "hostile", "incivility")
    assert (scorer.versions, scorer.threshold) == (nlp.get_pipe(SCORER).versions, "recall")


def test_an_own_model_gives_a_probability_for_each_class(own_model):
    nlp = scorer_alone(model=str(own_model))
    doc = nlp("Are you too stupid to read, you idiot?")
    assert doc.cats["civil"] + doc.cats["hostile"] == pytest.approx(1)
    assert nlp.get_pipe(SCORER).predictions(doc) == {"prediction": "hostile"}


def test_a_folder_wins_over_a_shipped_name_but_never_over_the_default(own_model, tmp_path, monkeypatch):
    shutil.copytree(own_model, tmp_path / "incivility")
    monkeypatch.chdir(tmp_path)
    assert scorer_alone(model="incivility").get_pipe(SCORER).labels == ("civil", "hostile")
    assert "incivility" in scorer_alone().get_pipe(SCORER).labels


def test_scoring_again_keeps_other_scorers_results_and_doubles_none(nlp, own_model):
    doc = nlp(scorer_alone(model=str(own_model))(nlp(TEXTS[0])))
    assert doc._.impoliteness_scorer == doc.cats
    assert (len(doc.cats), len(doc.spans[SCORER])) == (5, 2)
    joined = Doc.from_docs([doc, doc])
    assert joined._.impoliteness_scorer == joined[:]._.impoliteness_scorer == {}


def test_the_parent_reaches_the_model(things, tmp_path):
    data = make_dataset(["I agree"] * len(things), things.label, parents=things.text)
    save_model(train(data, Settings(features="words", strength=10)), tmp_path)
    nlp = scorer_alone(model=str(tmp_path))
    doc = nlp.make_doc("I agree")
    doc._.impoliteness_parent = "Look at that heron"
    assert nlp.get_pipe(SCORER).predictions(nlp(doc)) == {"prediction": "bird"}
    with pytest.warns(ChangedFeaturesWarning, match="impoliteness_parent is not set"):
        nlp("I agree")


def test_a_missing_parser_is_reported():
    with pytest.warns(NoParseWarning, match="not installed"):
        assert scorer_alone(parser="no_such_parser")(TEXTS[1]).cats["tone_policing"] > 0.5


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"model": "nowhere"}, "nowhere is no model"),
        ({"model": ["incivility", "incivility"]}, "would both write 'incivility'"),
        ({"threshold": "high"}, "no threshold 'high'"),
        ({"tier": "best"}, "no tier 'best'"),
    ],
)
def test_bad_settings(config, message):
    with pytest.raises(ImpolitenessError, match=message):
        scorer_alone(**config)


@pytest.mark.parametrize(
    "junk", ["?" * 40_000, "why? " * 8_000, "x" * 40_000, "🙂" * 40_000, "a\ud800b"], ids=len
)
def test_junk_gets_probabilities(nlp, junk):
    assert all(0 <= score <= 1 for score in nlp(junk).cats.values())

import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline

import spacy_impoliteness
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.training.transformer import ImpolitenessFeatures

RUDE = ["Shut up, you idiot!", "What a stupid moron.", "You pathetic fool.", "Calm down, loser."]
CIVIL = ["Thanks, good point.", "Maybe it opens at noon.", "Please see the map.", "Sorry for the delay."]


def test_it_gives_the_components_values(tmp_path):
    rule = "{id: derail.map, label: ASIDE, description: A test., phrase: the map}"
    (tmp_path / "mine.yaml").write_text(f"component: derailing\nrules: [{rule}]")
    frame = ImpolitenessFeatures(rules=tmp_path).set_output(transform="pandas").fit_transform(RUDE + CIVIL)
    expected = [
        doc._.impoliteness_features for doc in spacy_impoliteness.load(rules=tmp_path).pipe(RUDE + CIVIL)
    ]
    assert (list(frame), frame.to_dict("records")) == (list(expected[0]), expected)
    assert frame["derailing_aside"].sum() == 1


def test_missing_text_keeps_its_row():
    texts = pd.Series([None, "Hello there", np.nan, pd.NA, "", "[deleted]", 42], index=list("abcdefg"))
    frame = ImpolitenessFeatures("style").set_output(transform="pandas").transform(texts)
    assert list(frame.dropna(how="all").index) == list(frame.dropna().index) == ["b", "g"]
    assert frame["words"]["b"] == 2


@pytest.mark.parametrize("wrap", [list, iter, np.array, pd.Series, pd.DataFrame, lambda t: [[x] for x in t]])
def test_any_container(wrap):
    assert ImpolitenessFeatures("style").transform(wrap(RUDE))[:, 0].tolist() == [4, 4, 3, 3]
    assert ImpolitenessFeatures("style").transform([]).shape == (0, 8)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("one text", "not one str"),
        (pd.DataFrame({"a": RUDE, "b": CIVIL}), "one column"),
        (["a" * 200_001], "200,000"),
    ],
)
def test_bad_input_is_named(texts, message):
    with pytest.raises(ImpolitenessError, match=message):
        ImpolitenessFeatures("style").transform(texts)


def test_names_in_a_column_transformer():
    columns = make_column_transformer((ImpolitenessFeatures("lexicons", empath=["cooking"]), "text"))
    table = columns.fit_transform(pd.DataFrame({"text": ["Bake the bread"]}))
    assert columns.get_feature_names_out()[-1] == "impolitenessfeatures__empath_cooking"
    assert table[0, -1] == 2


def test_a_fitted_one_carries_its_rules(tmp_path):
    (tmp_path / "mine.yaml").write_text("toxic_words: [smeghead]")
    transformer = ImpolitenessFeatures(rules=tmp_path / "mine.yaml", disable="DIRECTIVE", parser=None)
    assert clone(transformer).get_params() == transformer.get_params()
    transformer.fit(RUDE).transform(RUDE)
    (tmp_path / "mine.yaml").unlink()
    copy = pickle.loads(pickle.dumps(transformer)).set_output(transform="pandas")
    row = copy.transform(["Calm down, smeghead"]).iloc[0]
    assert (row["toxic_words"], row["tone_directive"]) == (1, 0)


def test_grid_search_in_two_processes():
    model = make_pipeline(ImpolitenessFeatures(parser=None), LogisticRegression())
    grid = {"impolitenessfeatures__groups": [["sentiment"], ["lexicons", "rules"]]}
    search = GridSearchCV(model, grid, cv=2, n_jobs=2, error_score="raise").fit(
        RUDE + CIVIL, [1] * 4 + [0] * 4
    )
    assert search.predict(["You stupid idiot!", "Thanks, that is kind."]).tolist() == [1, 0]

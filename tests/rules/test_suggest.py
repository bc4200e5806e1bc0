import numpy as np
import pytest
import spacy
from spacy.vectors import Vectors
from typer.testing import CliRunner

import spacy_impoliteness
from spacy_impoliteness.cli.main import app
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.rules.suggest import list_words, suggest_words

VECTORS = {
    "stroppy": (1, 0, 0),
    "mardy": (1, 0.1, 0),
    "MARDY": (1, 0.1, 0),
    "m4rdy!": (1, 0.1, 0),
    "narky": (1, 0.5, 0),
    "tetchy": (1, 1, 0),
    "teapot": (0, 0, 1),
}
RULES = """
cross: [stroppy, mardy, het up]
rules: [{id: mine.cross, label: INSULT, description: A test., phrase: so $cross}]
"""


@pytest.fixture
def nlp():
    nlp = spacy.blank("en")
    for word, vector in VECTORS.items():
        nlp.vocab.set_vector(word, np.array(vector, "f"))
    return nlp


def words(found):
    return [suggestion.word for suggestion in found.words]


def test_new_plain_words_come_nearest_first(nlp):
    found = suggest_words(["Stroppy", "unheard"], nlp)
    assert words(found) == ["mardy", "narky", "tetchy"]
    assert found.words[-1] == ("tetchy", 0.707, "stroppy")
    assert found.without_vector == ["unheard"]
    assert words(suggest_words("stroppy", nlp, count=1, known=["mardy"])) == ["narky"]


def test_words_that_share_a_pruned_vector_do_not_fill_the_result(nlp):
    row = nlp.vocab.vectors.find(key="stroppy")
    for letter in "abcdefgh":
        nlp.vocab.vectors.add(nlp.vocab.strings.add(f"twin{letter}"), row=row)
    assert words(suggest_words("stroppy", nlp, count=4)) == ["twina", "twinb", "twinc", "mardy"]


def test_floret_vectors():
    nlp = spacy.blank("en")
    table = np.random.default_rng(0).normal(size=(500, 64)).astype("f")
    nlp.vocab.vectors = Vectors(data=table, mode="floret", minn=3, maxn=4, hash_count=1)
    nlp("stroppyish teapot")
    assert words(suggest_words("stroppy", nlp, count=1)) == ["stroppyish"]


def test_the_command_writes_a_file_that_extends_the_list(nlp, tmp_path):
    nlp.to_disk(tmp_path / "model")
    mine, more = tmp_path / "mine.yaml", tmp_path / "more.yaml"
    mine.write_text(RULES)
    command = [
        "rules",
        "suggest",
        "--list",
        "cross",
        "--rules",
        str(mine),
        "--model",
        str(tmp_path / "model"),
    ]
    assert CliRunner().invoke(app, [*command, "-n", "1"]).stdout == "narky\t0.91\tmardy\n"
    more.write_text(CliRunner().invoke(app, [*command, "--yaml"]).stdout)
    extended = spacy_impoliteness.load(["impoliteness_formulae"], rules=[mine, more], parser=None)
    assert [span.id_ for span in extended("so narky")._.impoliteness_formulae] == ["mine.cross"]


def test_a_list_includes_the_lists_that_it_names():
    assert {"is", "does", "could"} <= set(list_words("question_auxiliary"))


def test_errors_name_the_cause(nlp):
    with pytest.raises(ImpolitenessError, match="no word vectors"):
        suggest_words("rude", spacy.blank("en"))
    with pytest.raises(ImpolitenessError, match="no seed word has a vector"):
        suggest_words("unheard", nlp)
    with pytest.raises(ImpolitenessError, match="spacy download"):
        suggest_words("rude", "no_such_pipeline")
    with pytest.raises(ImpolitenessError, match="did you mean wh_word"):
        list_words("wh_words")
    with pytest.raises(ImpolitenessError, match="only phrases"):
        list_words("question_inversion")

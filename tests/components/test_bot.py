import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import spacy_impoliteness
from spacy_impoliteness import analyse
from spacy_impoliteness.cli.main import app
from spacy_impoliteness.names import RULE_COMPONENTS, SPANS

TEXT = "Why are you so angry? Read it again, you idiot."
PARSED = "Your reply to the people who run the bakery number {} was needlessly aggressive."


def test_the_result_is_plain_data_and_explain_prints_it():
    result = analyse(TEXT)
    assert json.loads(json.dumps(result)) == result
    assert json.loads(CliRunner().invoke(app, ["explain", "--json", TEXT]).stdout) == result
    assert {found["component"] for found in result["findings"]} == {*RULE_COMPONENTS, SPANS}
    assert result["scores"] == pytest.approx(spacy_impoliteness.load()(TEXT).cats, abs=1e-6)
    assert result["flags"]["incivility"]
    assert result["reasons"]["incivility"][0]["weight"] > 0


@pytest.mark.parametrize(
    ("text", "status"), [("", "empty"), (None, "empty"), pytest.param("a " * 150_000, "too_long", id="long")]
)
def test_a_text_that_is_not_read_says_why(text, status):
    assert analyse(text) == {"status": status, "findings": [], "scores": {}, "flags": {}, "reasons": {}}


def test_a_threshold_may_be_a_number():
    assert not any(analyse(TEXT, threshold=1)["flags"].values())
    assert all(analyse("Is it raining?", threshold=0)["flags"].values())


def test_many_threads_get_what_one_gets():
    texts = [
        text for n in range(40) for text in (PARSED.format(n), f"shut up{n % 2 * '!'} you_{n} **idiot**")
    ]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(analyse, texts)) == list(map(analyse, texts))


@pytest.fixture(scope="module")
def nlp():
    return spacy_impoliteness.load()


PARTS = [
    "you",
    "you're",
    " an idiot",
    "shut up",
    "calm down",
    "why",
    " ",
    " ",
    "\n",
    "?",
    ".",
    "*",
    "_",
    "-",
    "(",
    "😡",
]


@settings(max_examples=80)
@given(st.lists(st.sampled_from(PARTS), min_size=1, max_size=14).map("".join))
def test_a_row_has_the_findings_of_a_doc(nlp, text):
    doc = nlp(text)
    in_doc = [
        (s.start_char, s.end_char, key, s.label_) for key in (*RULE_COMPONENTS, SPANS) for s in doc.spans[key]
    ]
    in_row = [(f["start"], f["end"], f["component"], f["label"]) for f in analyse(text)["findings"]]
    assert sorted(in_row) == sorted(in_doc)

"""Files that the first release wrote must always open. Never write them again."""

from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

import spacy_impoliteness
from spacy_impoliteness.corpus.results import open_results

STORED = Path(__file__).parent / "stored_format_1"
TEXT = "Oh, you're so mardy, you idiot."
HOSTILE = pytest.approx(0.88, abs=0.001)


def found(doc):
    return [(span.text, span.id_, span._.impoliteness_rule.certainty) for span in doc._.tone_policing]


def test_a_rule_file_and_a_saved_component():
    saved = spacy.blank("en")
    saved.add_pipe("tone_policing").from_disk(STORED / "tone_policing")
    for nlp in (saved, spacy_impoliteness.load("tone_policing", rules=STORED / "rules.yaml")):
        assert found(nlp(TEXT)) == [("you're so mardy", "mine.stroppy", "possible")]


def test_a_model():
    nlp = spacy.blank("en")
    nlp.add_pipe("impoliteness_scorer", config={"model": str(STORED / "model")})
    assert nlp(TEXT).cats["hostile"] == HOSTILE


def test_docs():
    [doc] = DocBin().from_disk(STORED / "docs.spacy").get_docs(spacy.blank("en").vocab)
    assert found(doc) == [("you're so mardy", "mine.stroppy", "possible")]
    assert doc._.impoliteness_features["toxic_words"] == 1
    assert doc._.impoliteness_scorer["hostile"] == HOSTILE


def test_scan_output():
    with open_results(STORED / "scan.jsonl") as results:
        first, second = results.rows
    assert [span["text"] for span in first["spans"]] == ["Calm down", "you are mardy"]
    assert (second["id"], second["status"], second["spans"]) == ("b", "deleted", None)

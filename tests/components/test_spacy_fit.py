"""Living beside a user's other spaCy code."""

import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc
from spacy.util import compile_suffix_regex

import spacy_impoliteness
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import FEATURES, RULE_COMPONENTS, SCORER

OWN = """
component: derailing
rules:
  - {id: derailing.what_about, label: WHATABOUTISM, description: Changes the subject., phrase: but what about}
"""


def test_spans_keep_their_words_when_tokens_are_merged_or_split():
    nlp = spacy_impoliteness.load()
    doc = nlp("New York City Hall is shut. Why are you so angry, you idiot?")
    before = {key: [(s.text, s.label_, s.id_) for s in group] for key, group in doc.spans.items()}
    scores = doc._.impoliteness_questions[0]._.impoliteness_scorer
    with doc.retokenize() as tokens:
        tokens.merge(doc[:4])
    stored = Doc(nlp.vocab).from_bytes(doc.to_bytes())
    with doc.retokenize() as tokens:
        tokens.split(doc[2], list("shut"), heads=[(doc[2], 0)] * 4)
    for changed in (doc, stored, doc.copy()):
        assert {
            key: [(s.text, s.label_, s.id_) for s in group] for key, group in changed.spans.items()
        } == before
        assert changed._.impoliteness_questions[0]._.impoliteness_scorer == scores


@pytest.mark.parametrize(
    "markup",
    [
        "||{}||",
        "<p>{}</p>",
        "~~{}~~",
        "<https://example.org|{}>",
        "[b]{}[/b]",
        "[{}](https://example.org/a)",
        "Oh,**{}**!",
        "__{}__",
    ],
)
def test_a_span_starts_and_ends_outside_markup(rules_nlp, markup):
    text = markup.format("shut up")
    assert [span.text for span in rules_nlp(text)._.impoliteness_formulae] == ["shut up"]
    assert [span["text"] for span in spacy_impoliteness.to_frame([text], rules_nlp)["spans"][0]] == [
        "shut up"
    ]


def test_the_tokenizer_follows_a_users_affixes():
    nlp = spacy_impoliteness.load([])
    nlp.tokenizer.suffix_search = compile_suffix_regex([*nlp.Defaults.suffixes, "ish"]).search
    assert [token.text for token in nlp("a greenish hat")] == ["a", "green", "ish", "hat"]


def test_a_users_extension_is_kept():
    code = """
import spacy
from spacy.tokens import Doc
Doc.set_extension("tone_policing", default="mine")
nlp = spacy.blank("en")
nlp.add_pipe("tone_policing")
doc = nlp("Calm down.")
assert doc._.tone_policing == "mine" and len(doc.spans["tone_policing"]) == 1
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "Doc._.tone_policing is an extension of your own" in result.stderr


def test_a_span_knows_its_sentence(rules_nlp):
    doc = rules_nlp('It is late. "Fine," I said.\n**Calm down**, please!')
    assert [sentence.text.strip() for sentence in doc.sents] == [
        "It is late.",
        '"Fine," I said.',
        "**Calm down**, please!",
    ]
    assert doc._.tone_policing[0].sent.text == "**Calm down**, please!"
    assert rules_nlp("Calm down")._.tone_policing[0].sent.text == "Calm down"


def test_render_takes_strings_and_spans(rules_nlp):
    assert "DIRECTIVE" in spacy_impoliteness.render("Calm down.")
    second = list(rules_nlp("Calm down. Shut up.").sents)[1]
    html = spacy_impoliteness.render(second)
    assert "SILENCER" in html
    assert "Calm" not in html
    with pytest.raises(ImpolitenessError, match="not int"):
        spacy_impoliteness.render(3)


def test_a_text_that_is_not_english_has_a_status_and_no_scores():
    text = "Désolé pour le retard, je ne peux pas venir."
    frame = spacy_impoliteness.to_frame([text, "Calm down."])
    assert list(frame["status"]) == ["not_english", "ok"]
    assert frame.iloc[0].drop("status").isna().all()
    assert set(spacy_impoliteness.load(SCORER)(text).cats.values()) == {0}


def test_a_component_of_ones_own(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    text = "Calm down. But what about the floods?"
    nlp = spacy_impoliteness.load([*RULE_COMPONENTS, FEATURES], rules=tmp_path / "own.yaml")
    row = spacy_impoliteness.to_frame([text], nlp).iloc[0]
    plain = spacy_impoliteness.to_frame([text], spacy_impoliteness.load([*RULE_COMPONENTS, FEATURES])).iloc[0]
    assert row.drop(["spans", "n_derailing", "derailing_whataboutism"]).equals(plain.drop("spans"))
    assert row["n_derailing"] == row["derailing_whataboutism"] == 1
    nlp.to_disk(tmp_path / "saved")
    (tmp_path / "own.yaml").unlink()
    doc = spacy.load(tmp_path / "saved")(text)
    assert [span.text for span in doc.spans["derailing"]] == ["But what about"]
    assert doc._.impoliteness_features["derailing_whataboutism"] == 1
    assert "Changes the subject." in spacy_impoliteness.render(doc)

import html
import itertools
import json
import pickle
import subprocess
import sys
import warnings

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin
from spacy.training import Example

import spacy_impoliteness
from spacy_impoliteness.errors import ImpolitenessError, NoParseWarning, RuleError
from spacy_impoliteness.names import RULE_COMPONENTS

USER_RULES = """
- id: mine.mardy
  label: CRITICAL_STATEMENT
  description: Calls the addressee mardy.
  phrase: you are mardy
- id: mine.tree
  label: CRITICAL_STATEMENT
  certainty: possible
  description: Calls a letter stroppy.
  tree: {verb: was, verb > what: "letter:nsubj", verb > how: stroppy}
"""
NEEDS_PARSE = "The letter to the council was stroppy."
TEXTS = ["Calm down, you're mardy.", NEEDS_PARSE, "Shut up. Why are you so angry?", "", "Lovely weather."]


def summary(doc):
    return [
        (name, span.start_char, span.end_char, span.label_, span.id_, span._.impoliteness_rule.description)
        for name in RULE_COMPONENTS
        for span in doc._.get(name)
    ]


def ids(doc):
    return [span.id_ for span in doc._.tone_policing]


@pytest.fixture(scope="module")
def rule_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "mine.yaml"
    path.write_text(USER_RULES)
    return path


@pytest.fixture(scope="module")
def nlp(rule_file):
    return spacy_impoliteness.load(RULE_COMPONENTS, rules=rule_file)


@pytest.fixture(scope="module")
def expected(nlp):
    found = [summary(nlp(text)) for text in TEXTS]
    assert {"mine.mardy", "mine.tree"} <= {row[4] for rows in found for row in rows}
    return found


def run_python(code, *arguments):
    result = subprocess.run([sys.executable, *code, *map(str, arguments)], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_findings_survive_storage(nlp, expected):
    docs = list(nlp.pipe(TEXTS))
    stored = DocBin(docs=docs).to_bytes()
    assert [summary(doc) for doc in DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab)] == expected
    assert [summary(Doc(spacy.blank("en").vocab).from_bytes(doc.to_bytes())) for doc in docs] == expected
    assert [summary(pickle.loads(pickle.dumps(doc))) for doc in docs] == expected


def test_a_pickled_pipeline_finds_the_same(nlp, expected):
    assert [summary(doc) for doc in pickle.loads(pickle.dumps(nlp)).pipe(TEXTS)] == expected


def test_memory_zones(rule_file, expected):
    fresh = spacy_impoliteness.load(RULE_COMPONENTS, rules=rule_file)
    for _ in range(2):
        with fresh.memory_zone():
            assert [summary(doc) for doc in fresh.pipe(TEXTS)] == expected


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_saved_pipeline_needs_no_file_and_runs_in_workers(method, expected, tmp_path):
    rules = tmp_path / "gone.yaml"
    rules.write_text(USER_RULES)
    nlp = spacy_impoliteness.load(RULE_COMPONENTS, config={"tone_policing": {"rules": [str(rules)]}})
    nlp.to_disk(tmp_path / "saved")
    rules.unlink()
    script = tmp_path / "run.py"
    script.write_text(
        "import json, multiprocessing, sys, spacy\n"
        "if __name__ == '__main__':\n"
        f"    multiprocessing.set_start_method({method!r})\n"
        f"    docs = spacy.load(sys.argv[1]).pipe({TEXTS!r}, n_process=2, batch_size=2)\n"
        "    print(json.dumps([[s.id_ for g in d.spans.values() for s in g] for d in docs]))\n"
    )
    assert json.loads(run_python([script], tmp_path / "saved")) == [
        [row[4] for row in rows] for rows in expected
    ]


def test_a_newer_saved_format_is_refused(nlp):
    with pytest.raises(ImpolitenessError, match="format version 2"):
        spacy.blank("en").add_pipe("tone_policing").from_bytes(b'{"version": 2}')


def test_pipelines_do_not_disturb_each_other(nlp, rules_nlp, tmp_path):
    other = tmp_path / "other.yaml"
    other.write_text(USER_RULES.replace("Calls the addressee mardy", "Another reason"))
    second = spacy_impoliteness.load(RULE_COMPONENTS, rules=other, disable=["DIRECTIVE"])
    docs = [pipeline("you are mardy") for pipeline in (nlp, second, rules_nlp)]
    reasons = [[span._.impoliteness_rule.description for span in doc._.tone_policing] for doc in docs]
    assert reasons == [["Calls the addressee mardy."], ["Another reason."], []]
    assert ids(nlp("Calm down.")) and not ids(second("Calm down."))


def test_any_order_gives_the_same(rules_nlp):
    for order in itertools.permutations(RULE_COMPONENTS):
        assert summary(spacy_impoliteness.load(order)(TEXTS[2])) == summary(rules_nlp(TEXTS[2]))


def test_a_pipeline_with_a_parser_uses_its_own(rule_file):
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.add_pipe("tone_policing", config={"rules": str(rule_file)})
    doc = nlp(f"I can't say. {NEEDS_PARSE}")
    assert ids(doc) == ["mine.tree"]
    assert doc.spans["tone_policing"].attrs["parse"] == "pipeline"
    assert [token.norm_ for token in doc[:3]] == ["i", "can", "not"]


@pytest.mark.parametrize("how", ["blank", "no model"])
def test_with_no_parse_phrases_run_and_one_message_says_so(how):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        if how == "blank":
            nlp = spacy.blank("en")
            for name in RULE_COMPONENTS:
                nlp.add_pipe(name)
        else:
            nlp = spacy_impoliteness.load(RULE_COMPONENTS, parser="en_absent_sm")
        docs = list(nlp.pipe(["Calm down.", "Calm down!"], batch_size=1))
    [message] = [str(warning.message) for warning in caught if warning.category is NoParseWarning]
    assert "python -m spacy download en_" in message
    assert ids(docs[0]) and docs[0].spans["tone_policing"].attrs["parse"] == "off"


def test_assemble(rule_file, tmp_path):
    from spacy.cli.assemble import assemble_cli

    config = spacy.blank("en").config
    config["nlp"]["pipeline"] = ["tone_policing"]
    config["components"] = {"tone_policing": {"factory": "tone_policing", "rules": [str(rule_file)]}}
    config.to_disk(tmp_path / "config.cfg")
    context = type("Context", (), {"args": []})()
    assemble_cli(context, tmp_path / "config.cfg", tmp_path / "out", None, False)
    with pytest.warns(NoParseWarning):
        assert ids(spacy.load(tmp_path / "out")("you are mardy")) == ["mine.mardy"]


def test_evaluate_gives_span_scores(nlp):
    gold = {"spans": {"tone_policing": [(0, 13, "CRITICAL_STATEMENT"), (15, 19, "DIRECTIVE")]}}
    scores = nlp.evaluate([Example.from_dict(nlp.make_doc("You are mardy. Rest."), gold)])
    assert (scores["spans_tone_policing_p"], scores["spans_tone_policing_r"]) == (1.0, 0.5)


def test_span_getters(rules_nlp):
    doc = rules_nlp("Nice day. Calm down.")
    assert [len(part._.tone_policing) for part in (doc[:3], doc[3:])] == [0, 1]
    assert doc[:2]._.impoliteness_rule is None


def test_question_settings():
    text = "Why not? are you still there"
    forms = {
        (): ["WH", "YES_NO"],
        ("WH",): ["YES_NO"],
    }
    for disable, labels in forms.items():
        nlp = spacy_impoliteness.load("impoliteness_questions", disable=disable)
        assert [span.label_ for span in nlp(text)._.impoliteness_questions] == labels
    nlp = spacy_impoliteness.load(
        "impoliteness_questions", config={"impoliteness_questions": {"require_mark": True}}
    )
    assert [span.text for span in nlp(text)._.impoliteness_questions] == ["Why not?"]


def test_a_missing_file_fails_at_add_pipe():
    with pytest.raises(RuleError, match=r"absent\.yaml"):
        spacy.blank("en").add_pipe("tone_policing", config={"rules": ["absent.yaml"]})


def test_importing_spacy_loads_none_of_our_work():
    code = "import sys, spacy; spacy.blank('en'); print(*sys.modules)"
    modules = set(run_python(["-c", code]).split())
    assert "spacy_impoliteness.components.factories" in modules
    assert not modules & {
        "sklearn",
        "pandas",
        "spacy_impoliteness.rules.ruleset",
        "spacy_impoliteness.text.words",
    }


@pytest.mark.parametrize(
    "text", ["", " \n\t", "静かにして。", "\ud800 calm", "?" * 5000, "a" * 101 + " b  " + "!" * 200 + " "]
)
def test_odd_texts_keep_their_offsets(rules_nlp, text):
    assert rules_nlp(text).text == text.replace("\ud800", "\ufffd")


@settings(max_examples=60)
@given(st.text(alphabet="abcAUS'.,!-()1$ \n", max_size=40))
def test_tokens_are_spacy_s(rules_nlp, text):
    assert [token.text for token in rules_nlp.make_doc(text)] == [token.text for token in STOCK(text)]


STOCK = spacy.blank("en")
SENTENCES = [
    "You're being too emotional.",
    "Don't be so dramatic!",
    "Why are you so angry?",
    'He wrote "shut up" twice.',
    "You aren't an idiot.",
    "You're an idiot.",
    "The bus is late.",
]
TYPOGRAPHY = [
    str.upper,
    str.lower,
    html.escape,
    lambda text: text.replace("'", "’"),
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: text.replace(" ", "  "),
    lambda text: text.replace("o", "o\u200b"),
    lambda text: f"**{text}**",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=4), st.sampled_from(TYPOGRAPHY))
def test_typography_never_changes_a_finding(rules_nlp, sentences, retype):
    text = " ".join(sentences)
    plain, retyped = ([row[4] for row in summary(rules_nlp(version))] for version in (text, retype(text)))
    assert plain == retyped


def test_rendering_keeps_text_as_text(rules_nlp):
    page = spacy_impoliteness.render(rules_nlp("Why the <script>alert(1)</script>? Calm down."))._repr_html_()
    assert "<script>" not in page
    assert spacy_impoliteness.COLORS["DIRECTIVE"] in page and "tone.directive" in page

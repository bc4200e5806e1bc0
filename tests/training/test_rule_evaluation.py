import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from spacy_impoliteness.cli.main import app
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.training.intervals import Bootstrap
from spacy_impoliteness.training.rule_evaluation import evaluate_file, evaluate_rules
from spacy_impoliteness.training.rule_evaluation.gold import read_gold

QUESTIONS = "impoliteness_questions"
# The first three are flagged: WH, YES_NO and, with no mark, YES_NO.
TEXTS = ["Why not?", "Is it late?", "are you there", "It is late.", "Good night."]
ANSWERS = ["yes", "no", "yes", "yes", "no"]
RULES = """
- {id: mine.sure, label: INSULT, description: A test., phrase: zorb}
- {id: mine.unsure, label: THREAT, certainty: possible, description: A test., phrase: quux}
"""


def counts(scores):
    return scores.flagged, scores.right, scores.positives, scores.found


def run(*arguments):
    return CliRunner().invoke(app, ["evaluate", "rules", *map(str, arguments)], catch_exceptions=False).stdout


def test_a_yes_or_no_column():
    result = evaluate_rules(TEXTS, ANSWERS, component=QUESTIONS)
    assert counts(result.overall) == (3, 2, 3, 2)
    assert result.overall.f1.value == pytest.approx(2 / 3)
    assert counts(result.by_label["YES_NO"]) == (2, 1, 3, 1)
    assert counts(result.by_rule["question.marked.yes_no"]) == (1, 0, 3, 0)
    assert result.by_label["TAG"].precision is None
    assert [(error.row, error.spans[0].rule) for error in result.false_alarms] == [
        (1, "question.marked.yes_no")
    ]
    assert [error.text for error in result.misses] == ["It is late."]


@pytest.mark.parametrize(
    ("labels", "positive"),
    [
        ([True, False, True, True, False], ()),
        ([1.0, 0.0, 1.0, 1.0, 0.0], ()),
        (["1,0", "0,0", "1.00", "1", "0"], ()),
        ([" Yes", "N", "TRUE", "y", "None"], ()),
        (["ask", "tell", "beg", "Ask", "tell"], ["ask", "beg"]),
        ([2, 1, 2, 2, 0], 2),
        (["x", "", "x", "x", None], "x"),
    ],
)
def test_ways_to_write_yes(labels, positive):
    assert counts(evaluate_rules(TEXTS, labels, component=QUESTIONS, positive=positive).overall) == (
        3,
        2,
        3,
        2,
    )


def test_an_ambiguous_text_is_no_error_either_way():
    result = evaluate_rules(
        TEXTS, ["yes", "maybe", "no", "maybe", "no"], component=QUESTIONS, ambiguous="maybe"
    )
    assert counts(result.overall) == (3, 2, 1, 1)
    assert ([error.row for error in result.false_alarms], result.misses) == ([2], [])


def test_rows_without_a_text_or_a_label_are_counted_not_scored():
    result = evaluate_rules(
        [*TEXTS, None, "[deleted]", "Why?", "Who?"],
        [*ANSWERS, "yes", "yes", np.nan, "NA"],
        component=QUESTIONS,
    )
    assert counts(result.overall) == (3, 2, 3, 2)
    assert (result.texts, result.skipped) == (5, {"empty": 1, "deleted": 1, "unlabelled": 2})


def test_a_column_of_rule_labels_shows_the_component():
    result = evaluate_rules(TEXTS, ["WH|TAG", "TAG", "yes-no", "", "none"])
    assert result.component == QUESTIONS
    assert (counts(result.overall), counts(result.micro)) == ((3, 3, 3, 3), (3, 2, 4, 2))
    assert [(error.row, error.expected) for error in result.misses] == [(0, ["TAG"]), (1, ["TAG"])]
    assert [(error.row, error.expected) for error in result.false_alarms] == [(1, ["TAG"])]


@pytest.mark.parametrize(
    "cell", ["WH|TAG", "wh, tag", "TAG;WH", "['WH', 'TAG']", ["WH", "TAG"], np.array(["WH", "TAG"])]
)
def test_ways_to_write_several_labels(cell):
    gold, meanings = read_gold([cell, [], "[]"], ["WH", "TAG"], [], [])
    assert (list(map(set, gold)), meanings) == ([{"WH", "TAG"}, set(), set()], {})


@pytest.mark.parametrize(
    ("settings", "flagged"),
    [({}, 2), ({"certainty": "likely"}, 1), ({"only": "THREAT"}, 1), ({"disable": ["mine"]}, 0)],
)
def test_own_rules_and_filters(tmp_path, settings, flagged):
    (tmp_path / "mine.yaml").write_text(RULES)
    result = evaluate_rules(
        ["zorb", "quux"], [1, 1], component="impoliteness_formulae", rules=tmp_path, parser=None, **settings
    )
    assert result.overall.flagged == flagged


@pytest.mark.parametrize(
    ("labels", "settings", "message"),
    [
        (ANSWERS, {}, "--component"),
        (ANSWERS, {"component": "tone"}, "choose from tone_policing"),
        (["WH", "INSULT", "", "", ""], {}, "--component: impoliteness_formulae, impoliteness_questions"),
        (["yes", "no", "maybe", "no", "no"], {"component": QUESTIONS}, "--positive.*'maybe'"),
        (ANSWERS, {"component": QUESTIONS, "positive": "yse"}, "no row has the positive label 'yse'"),
        (ANSWERS, {"component": QUESTIONS, "positive": "yes", "ambiguous": "yes"}, "both"),
        (["WH", "FRAGMNET", "", "", ""], {}, "did you mean FRAGMENT"),
        (ANSWERS, {"only": "FRAGMNET"}, "did you mean FRAGMENT"),
        (ANSWERS, {"certainty": "sure"}, "likely or possible"),
        ([""] * 5, {}, "no text has a label"),
        (["civil", "not civil"] * 2 + ["civil"], {"component": QUESTIONS}, "--positive"),
        (ANSWERS, {"component": QUESTIONS, "weights": [1, 1, -2, 1, 1]}, "row 2: the weight is '-2'"),
        (["yes"], {}, "5 texts but 1 labels"),
    ],
)
def test_unclear_input_is_refused(labels, settings, message):
    with pytest.raises(ImpolitenessError, match=message):
        evaluate_rules(TEXTS, labels, **settings)


def test_the_interval_has_the_width_that_theory_gives_and_groups_widen_it():
    positive = np.arange(400) < 200
    cells = np.ones(400, bool), positive, np.zeros(400, bool)
    by_row = Bootstrap(range(400)).scores(*cells).precision
    assert (by_row.low, by_row.high) == pytest.approx((0.451, 0.549), abs=0.006)
    by_group = Bootstrap(np.arange(400) // 4).scores(*cells).precision
    assert (by_group.low, by_group.high) == pytest.approx((0.402, 0.598), abs=0.012)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), st.booleans(), st.booleans()), min_size=1, max_size=30))
def test_an_interval_holds_its_value_and_is_never_a_point(rows):
    scores = Bootstrap(range(len(rows))).scores(*np.array(rows).T)
    for estimate in filter(None, (scores.precision, scores.recall, scores.f1)):
        assert 0 <= estimate.low <= estimate.value <= estimate.high <= 1
        assert estimate.low < estimate.high


def test_the_command_lists_errors_by_line_and_agrees_with_python(tmp_path):
    path = tmp_path / "labelled.csv"
    path.write_text("Text;Label;thread\nWhy not?;yes;a\nIs it \x1b[2Jlate?;no;a\nIt is late.;yes;\n")
    arguments = path, "--component", QUESTIONS, "--group", "thread"
    output = run(*arguments)
    assert 'line 3, labelled "no": "Is it [2Jlate?"' in output
    assert 'line 4, expected "yes": "It is late."' in output
    assert "line 3" not in run(*arguments, "--errors", 0)
    assert (
        json.loads(run(*arguments, "--json"))
        == evaluate_file(path, component=QUESTIONS, group="thread").to_dict()
    )


def test_a_long_text_is_shown_around_its_span(tmp_path):
    path = tmp_path / "labelled.jsonl"
    path.write_text(
        json.dumps({"text": "It rained. " * 200 + "Why not? " + "It snowed. " * 200, "label": False})
    )
    [line] = [line for line in run(path, "--component", QUESTIONS).splitlines() if "line 1" in line]
    assert "rained. Why not? It snowed" in line and len(line) < 400


def test_no_extra_is_needed():
    code = "import sys, spacy_impoliteness.training.rule_evaluation; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_weights_undo_a_sample_drawn_by_flag():
    texts, labels = ["Why not?"] * 8 + ["It is late."] * 8, [1] * 8 + [1, 0] * 4
    assert evaluate_rules(texts, labels, component=QUESTIONS).overall.recall.value == pytest.approx(8 / 12)
    recall = evaluate_rules(texts, labels, component=QUESTIONS, weights=[1] * 8 + ["10"] * 8).overall.recall
    assert recall.low < recall.value == pytest.approx(8 / 48)
    assert recall.value < recall.high < 8 / 12


def test_figures_by_value(tmp_path):
    rows = zip(TEXTS, ANSWERS, ["a", "a|b", "b\x1b[31m", "", "a"], strict=True)
    path = tmp_path / "labelled.csv"
    path.write_text("text,label,forum\n" + "".join(",".join(row) + "\n" for row in rows))
    by_value = evaluate_file(path, component=QUESTIONS, by="forum").by_value
    assert {value: counts(own) for value, own in by_value.items()} == {
        "(none)": (0, 0, 1, 0),
        "a": (2, 1, 1, 1),
        "b": (1, 0, 0, 0),
        "b [31m": (1, 1, 1, 1),
    }
    output = run(path, "--component", QUESTIONS, "--by", "forum")
    assert "b [31m" in output and "\x1b" not in output


def test_a_component_of_ones_own(tmp_path):
    rule = "{id: derail.about, label: WHATABOUT, description: A test., phrase: what about}"
    (tmp_path / "mine.yaml").write_text(f"component: derailing\nrules: [{rule}]")
    texts = ["What about the buses?", "And the trams?", "Fine."]
    result = evaluate_rules(texts, ["WHATABOUT", "whatabout", ""], rules=tmp_path)
    assert (result.component, counts(result.overall)) == ("derailing", (1, 1, 2, 1))

import re

import pytest
import yaml
from typer.testing import CliRunner

from spacy_impoliteness.cli.main import app
from spacy_impoliteness.cli.why import print_why
from spacy_impoliteness.text.reading import Reading

RULE = (
    "- {id: mine.hush, label: SILENCER, description: Hushes., phrase: whisht, no_match: [wish], match: [%s]}"
)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_explain_gives_span_rule_and_reason(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(RULE % "whisht")
    output = run("explain", "[bold]Och\x1b[2J, whisht", "--rules", path).output
    assert 'SILENCER "whisht" [15:21]' in output and "Hushes. (likely, mine.hush)" in output
    assert "[bold]Och" in output and "\x1b" not in output


def test_rules_lists_what_is_on():
    labels = {line.split("\t")[1] for line in run("rules", "--disable", "THREAT").output.splitlines()}
    assert {"INSULT", "DIRECTIVE", "WH"} <= labels and "THREAT" not in labels


def test_check_fails_on_a_failed_example(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(RULE % "'och [whisht]'")
    assert run("rules", "check", path).exit_code == 0
    path.write_text(RULE % "wheesht")
    result = run("rules", "check", path)
    assert result.exit_code == 1 and "rule mine.hush: should match: wheesht" in result.output


STRICT = """
guards:
  reported_speech:
    - {before: quoth he, no_match: Quoth he whisht}
    - {before: quoth _, no_match: Quoth he whisht}
    - {before: spake she, no_match: Spake she whisht}
    - {before: spake he}
rules:
  - id: mine.hush
    label: SILENCER
    description: Hushes.
    phrase: [whisht, och whisht, haud your wheesht]
    unless_tree: {verb: whisht, verb > who: "he:nsubj"}
    match: [Och whisht, Haud your wheesht]
    no_match: wish
"""


def test_a_strict_check_names_all_that_has_no_example_of_its_own(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(STRICT)
    output = run("rules", "check", path, "--strict", "--component", "impoliteness_formulae").output
    named = re.findall(r"^mine.yaml: .*?: (\w+ \d)", output, re.M)
    assert named == ["phrase 1", "phrase 2", "unless_tree 1", "cue 1", "cue 2", "cue 4"]
    assert "phrase" not in re.findall(r"^mine.yaml: .*?: (\w+)", run("rules", "check", path).output, re.M)


@pytest.mark.parametrize(
    ("example", "reason"),
    [
        ("Och very whisht", 'phrase 1 takes "och", then fails on (whisht | wheesht) at "very"'),
        ("'\"Och whisht\"'", "dropped by guard quotation"),
        ("Och whisht please", "dropped by unless 1: please"),
        ("The dog sleeps", 'tree 1 takes "sleeps", then fails on verb > who: cat:nsubj'),
    ],
)
def test_check_says_why_an_example_fails(example, reason, tmp_path):
    patterns = "'[och (whisht | wheesht)]', unless: please, tree: {verb: sleeps, verb > who: 'cat:nsubj'}"
    (path := tmp_path / "mine.yaml").write_text(RULE.replace("whisht", patterns) % example)
    assert reason in run("rules", "check", path, "--component", "impoliteness_formulae").output


def test_check_reads_yaml_as_the_shipped_files_have_it(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(RULE % "Why whisht?")
    assert run("rules", "check", path, "--component", "impoliteness_formulae").exit_code == 0


def test_show_opens_the_lists_that_lists_name(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        "outer: [$inner, a]\ninner: [b]\nrules:\n" + RULE.replace("whisht", "$outer") % "a"
    )
    shown = yaml.safe_load(run("rules", "show", "mine.hush", "--rules", path).output)
    assert (shown["rules"][0]["phrase"], shown["inner"]) == (["$outer"], ["b"])
    assert yaml.safe_load(run("rules", "show", "$outer", "--rules", path).output) == {
        "outer": ["$inner", "a"],
        "inner": ["b"],
    }


def test_the_catalogue_shows_a_measured_precision(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        RULE.replace("phrase", "precision: .8, measured_on: 41, phrase") % "whisht"
    )
    assert (
        "`mine.hush`<br>likely, precision 0.80 on 41 matches"
        in run("rules", "catalogue", "--rules", path).output
    )


def test_why_shows_words_parse_and_what_dropped_a_match(tmp_path, capsys):
    (path := tmp_path / "mine.yaml").write_text(RULE % "whisht")
    print_why(Reading("She told me to WHIIISHT\x1b"), ["impoliteness_formulae"], [path], [], None)
    output = capsys.readouterr().out
    assert (
        "Words: she told me to whisht" in output and "she:nsubj/PRP<told" in output and "\x1b" not in output
    )
    assert re.search(
        r'Dropped: "WHIIISHT" \(mine.hush, phrase 1\)\s+by guard reported_speech, cue \d', output
    )
    print_why(Reading("Wish"), [], [path], [], "mine.hush")
    assert "mine.hush, phrase 1: whisht\n    finds no whisht" in capsys.readouterr().out

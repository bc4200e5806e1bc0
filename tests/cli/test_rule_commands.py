from typer.testing import CliRunner

from spacy_impoliteness.cli.main import app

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

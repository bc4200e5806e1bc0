from pathlib import Path

from typer.testing import CliRunner

from spacy_impoliteness.cli.main import app

PAGE = Path(__file__).parents[2] / "docs" / "catalogue.md"


def catalogue(*arguments):
    return CliRunner().invoke(app, ["rules", "catalogue", *arguments], catch_exceptions=False).stdout


def test_the_page_is_current():
    is_current = PAGE.read_text("utf-8") == catalogue()
    assert is_current, "run: impoliteness rules catalogue > docs/catalogue.md"


def test_own_rules_appear_with_their_text_escaped(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "- {id: mine.a, label: INSULT, description: a | <b>, phrase: zorb, match: ['You [zorb]!']}"
    )
    row = r"| `mine.a`<br>likely, phrase | a \| \<b\> | You <b>zorb</b>! |  |"
    assert row in catalogue("--rules", str(path)).splitlines()

import csv
import json

import pytest

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.names import FEATURES, RULE_COMPONENTS, SCORER

MARKUP = "</script><img src=x onerror=alert(1)><b>bold</b> &amp; <!--"
ROWS = [
    ("a1", "bikes", "2024-01-05", "😀😀 Calm down, you idiot."),
    ("a2", "bikes", "2024-01-20T23:30:00-02:00", "Calm down. Just calm down."),
    ("a3", " bikes ", "1706900000", "Where is the pump?"),
    ("a4", "bikes", "2024-02-10", "[deleted]"),
    ("a5", "=1+1", "2024-04-01", "Shut up."),
    ("a6", "=1+1", "2024-04-02", "The fern is wibbly."),
    ("<i>a7</i>", MARKUP, "soon", f"{MARKUP} Calm down."),
    ("a8", "", "2024-04-03", "The soil is dry."),
    ("a9", "", "2024-04-04", ""),
]
RULES = f"""
- {{id: mine.wibbly, label: SUGGESTION, certainty: possible, description: "{MARKUP}", phrase: wibbly}}
"""


@pytest.fixture(scope="session")
def command():
    """Runs `impoliteness` in this process. A user's error is raised."""
    from typer.testing import CliRunner

    import spacy_impoliteness.cli.main  # noqa: F401

    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="session")
def scanned(tmp_path_factory, command):
    """Scans ROWS, once for each output name."""
    folder = tmp_path_factory.mktemp("scans")
    (folder / "rules.yaml").write_text(RULES, encoding="utf-8")
    with (folder / "in.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("id", "community", "created_at", "text", "author")])
        csv.writer(file).writerows((*row, "someone_private") for row in ROWS)

    def scan(name="scan.jsonl", *options):
        if not (folder / name).exists():
            fixed = [
                "--rules",
                folder / "rules.yaml",
                "--keep",
                "community,created_at,author",
                "--workers",
                1,
                "--no-parse",
            ]
            # No learned spans: their bounds change with the weights, so tests make up their own.
            options = options or [f"--component={name}" for name in (*RULE_COMPONENTS, FEATURES, SCORER)]
            assert command("scan", folder / "in.csv", "-o", folder / name, *fixed, *options).exit_code == 0
        return folder / name

    return scan


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def made_up():
    """Makes a row as a scan would. A finding is (component, label) or (component, label, certainty)."""

    def span(component, label, certainty="likely", rule=True):
        names = {"component": component, "label": label, "certainty": certainty, "reason": "Made up."}
        return names | {
            "rule": f"made.{label.lower()}" if rule else None,
            "start": 0,
            "end": 4,
            "text": "Some",
        }

    def row(id, *findings, text=None, kept=(), learned=None, **more):
        spans = [span(*finding) | {"score": None} for finding in findings]
        start = {"id": str(id), **dict(kept), "text": text or f"Some words of comment {id}.", "status": "ok"}
        books = ("tone_policing", "impoliteness_formulae")
        counts = {f"n_{book}": sum(one["component"] == book for one in spans) for book in books}
        if learned is not None:
            own = [span("impoliteness_spans", label, None, rule=False) | {"score": 0.75} for label in learned]
            more |= {"impoliteness_spans": own, "n_impoliteness_spans": len(own)}
        return start | {"spans": spans} | counts | more

    return row


@pytest.fixture
def saved(tmp_path):
    def save(rows, name="made.jsonl"):
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return tmp_path / name

    return save

import json

import pytest

from spacy_impoliteness.components.settings import TableSettings, shared_tabulator
from spacy_impoliteness.corpus import batches
from spacy_impoliteness.corpus import scan as scan_module

RULES = """
rules:
  - id: mine.kettle
    label: DIRECTIVE
    component: tone_policing
    certainty: possible
    description: Compares the addressee to a kettle.
    phrase: off the boil
    match: ["Come [off the boil]."]
    no_match: [Bring it to the boil.]
"""


@pytest.fixture(scope="session")
def rule_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "mine.yaml"
    path.write_text(RULES)
    return path


@pytest.fixture(scope="session")
def quick(rule_file):
    return TableSettings(["tone_policing"], [rule_file], parser=None)


@pytest.fixture
def scan(quick, monkeypatch):
    """Runs a scan in this process, in batches of ten, on a pipeline that is built once."""
    monkeypatch.setattr(scan_module, "build_tabulator", shared_tabulator)
    monkeypatch.setattr(batches, "BATCH_ROWS", 10)

    def run(input, output, settings=quick, workers=1, **options):
        return scan_module.Scan(input, output, settings, workers=workers, **options).run()

    return run


@pytest.fixture
def write_rows(tmp_path):
    def write(rows, name="in.jsonl"):
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return tmp_path / name

    return write


@pytest.fixture
def many(write_rows):
    return write_rows({"id": n, "body": f"Post {n}. Come off the boil."[: 8 + n % 30]} for n in range(95))

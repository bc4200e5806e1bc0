"""Outputs that go to other people: without text, or as tasks to annotate."""

import gzip
import json
from xml.etree import ElementTree

import pytest

from spacy_impoliteness.components.settings import TableSettings
from spacy_impoliteness.corpus.choices import Choices
from spacy_impoliteness.corpus.omission import omit_words
from spacy_impoliteness.corpus.results import open_results
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import SPANS

TEXT = "😀😀 Come off the boil."


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv.gz", "out.parquet", "info.out.jsonl"])
def test_omit_text_keeps_only_the_words_of_findings(scan, tmp_path, name, capsys):
    (tmp_path / "in.csv").write_text(
        "id,community,text\n1,tea,Where is the zebra? Calm down.\nzebra crossing\nzebra,zebra,zebra,zebra\n"
    )
    (folder := tmp_path / "out").mkdir()
    scan(tmp_path / "in.csv", folder / name, TableSettings(), with_text=False)
    with open_results(folder / name) as results:
        rows = list(results.rows)
    assert [(span["component"], span["text"]) for span in rows[0]["spans"]] == [
        ("impoliteness_questions", None),
        ("tone_policing", "Calm down"),
    ]
    stored = [(gzip.decompress if f.suffix == ".gz" else bytes)(f.read_bytes()) for f in folder.iterdir()]
    assert "zebra" not in f"{rows}{results.metadata}{stored}{capsys.readouterr()}"


def test_only_a_tone_or_formula_span_keeps_its_words():
    kinds = [(SPANS, "INSULT"), (SPANS, "DIRECTIVE"), (SPANS, "SARCASM"), (SPANS, "MINE"), ("mine", "INSULT")]
    spans = [{"component": component, "label": label, "text": "words"} for component, label in kinds]
    omit_words(spans)
    assert [span["text"] for span in spans] == ["words", "words", None, None, None]


@pytest.mark.parametrize(
    "options",
    [
        *({"output_format": format} for format in ("docbin", "label-studio", "doccano", "prodigy")),
        *({"choices": Choices(keep=[name])} for name in ("all", "body", "body_html", "selftext")),
        {"choices": Choices(id="body")},
    ],
)
def test_omit_text_refuses_what_would_hold_text(scan, write_rows, tmp_path, options):
    path = write_rows([{"body": "Hi", "body_html": "<p>Hi</p>", "selftext": "Hi"}])
    with pytest.raises(ImpolitenessError, match="--omit-text"):
        scan(path, tmp_path / "out.csv", with_text=False, **options)
    assert list(tmp_path.iterdir()) == [path]


@pytest.fixture
def tasks(scan, write_rows, tmp_path):
    def write(format):
        rows = [{"id": "gone", "text": "[removed]"}] * 10 + [
            {"id": "a", "text": TEXT, "community": "tea"}
        ] * 11
        scan(write_rows(rows), tmp_path / "tasks.json", output_format=format)
        return (tmp_path / "tasks.json").read_text()

    return write


def test_label_studio_gets_an_array_and_a_config_for_it(tasks, tmp_path):
    first, *others = json.loads(tasks("label-studio"))
    assert (first["data"], len(others)) == ({"id": "a", "community": "tea", "text": TEXT}, 10)
    (result,) = first["predictions"][0]["result"]
    assert result["value"] == {"start": 8, "end": 20, "text": "off the boil", "labels": ["DIRECTIVE"]}
    labels, text = ElementTree.parse(tmp_path / "tasks.json.config.xml").getroot()
    assert (labels.get("name"), text.get("name")) == (result["from_name"], result["to_name"])
    assert {"DIRECTIVE", "SELF_CENTERING"} <= {label.get("value") for label in labels}


def test_a_config_of_the_users_is_not_replaced(tasks, tmp_path):
    (tmp_path / "tasks.json.config.xml").write_text("mine")
    with pytest.raises(ImpolitenessError, match="--overwrite"):
        tasks("label-studio")


def test_doccano_counts_an_emoji_twice(tasks):
    task = json.loads(tasks("doccano").splitlines()[0])
    assert task == {"id": "a", "text": TEXT, "label": [[10, 22, "DIRECTIVE"]], "meta": {"community": "tea"}}


def test_prodigy_counts_code_points(tasks):
    task = json.loads(tasks("prodigy").splitlines()[0])
    assert task["spans"] == [{"start": 8, "end": 20, "label": "DIRECTIVE", "text": "off the boil"}]

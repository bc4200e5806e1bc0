"""Scans with a model of the user's."""

import csv
from dataclasses import replace

import pytest

from spacy_impoliteness import load, to_frame
from spacy_impoliteness.components.settings import TableSettings
from spacy_impoliteness.corpus.choices import Choices
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.storage import save_model
from spacy_impoliteness.training.dataset import make_dataset
from spacy_impoliteness.training.scorer import train

pytestmark = pytest.mark.filterwarnings("ignore:There is no parser")

FRUIT, TOOL = "ripe plums and pears", "rusty saws and nails"


def saved_model(folder, texts, labels, **options):
    save_model(train(make_dataset(texts, labels, parser=None, **options)), folder)
    return folder


def csv_rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def parent_model(tmp_path_factory):
    """The class is in the parent alone."""
    texts = [f"I agree {n // 2}" for n in range(40)]
    parents = [f"{text} {n}" for n in range(20) for text in (FRUIT, TOOL)]
    return saved_model(tmp_path_factory.mktemp("model"), texts, ["fruit", "tool"] * 20, parents=parents)


def test_a_model_adds_a_prediction_and_leaves_the_shipped_scores(scan, write_rows, tmp_path):
    texts = [f"{text} {n}" for n in range(15) for text in (FRUIT, TOOL, "cold rain and wind")]
    model = saved_model(tmp_path / "model", texts, ["incivility", "=tool", "weather"] * 15)
    path = write_rows({"text": text} for text in (FRUIT, TOOL, "[deleted]"))
    metadata = scan(path, tmp_path / "out.csv", TableSettings(model=model))
    rows = csv_rows(tmp_path / "out.csv")
    assert [row["prediction"] for row in rows] == ["incivility", "'=tool", ""]
    total = sum(float(rows[0][f"prob_{name}"]) for name in ("incivility", "=tool", "weather"))
    assert total == pytest.approx(1, abs=1e-5)
    assert float(rows[0]["score_incivility"]) == to_frame([FRUIT])["score_incivility"][0]
    assert metadata["versions"]["models"].keys() > {"model", "incivility"}


def test_parents_come_from_a_join_or_from_a_column(scan, quick, parent_model, write_rows, tmp_path):
    path = write_rows(
        [
            {"id": "a", "parent_id": "t3_x", "body": "I agree", "above": FRUIT},
            {"id": "b", "parent_id": "t1_x", "body": "I agree", "above": TOOL},
            {"id": "x", "parent_id": "t3_gone", "body": TOOL},
            {"id": "x", "title": FRUIT, "selftext": ""},
        ]
    )
    settings = replace(quick, model=parent_model)
    scan(path, tmp_path / "joined.csv", settings)
    scan(path, tmp_path / "given.csv", settings, choices=Choices(parent="above"))
    joined = csv_rows(tmp_path / "joined.csv")
    assert [row["prediction"] for row in joined[:2]] == ["fruit", "tool"]
    assert joined == csv_rows(tmp_path / "given.csv")
    nlp = load(["impoliteness_scorer"], config={"impoliteness_scorer": {"model": str(parent_model)}})
    assert list(to_frame(["I agree"] * 2, nlp, parents=[FRUIT, TOOL])["prediction"]) == ["fruit", "tool"]


def test_a_model_is_not_run_without_the_parents_that_it_needs(scan, quick, parent_model, many, tmp_path):
    with pytest.raises(ImpolitenessError, match="--parent"):
        scan(many, tmp_path / "out.csv", replace(quick, model=parent_model))


def test_parent_ids_are_not_taken_for_parent_texts(scan, write_rows, tmp_path):
    path = write_rows([{"id": "a", "parent_id": "b", "body": "Hello"}])
    with pytest.raises(ImpolitenessError, match="--parent-id"):
        scan(path, tmp_path / "out.csv", choices=Choices(parent="parent_id"))

import json

import pandas as pd
import pytest
from typer.testing import CliRunner

from spacy_impoliteness.cli.main import app

pytestmark = pytest.mark.neural


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def file(rows, tmp_path):
    table = pd.DataFrame(rows, columns=["text", "label"])
    table["constructions"] = table["label"].map({"ambiguous": "DIRECTIVE"})
    table.to_csv(tmp_path / "labelled.csv", index=False)
    return tmp_path / "labelled.csv"


@pytest.fixture(params=["encoder", "finetune"])
def options(request, tiny):
    if request.param == "encoder":
        return "--encoder", tiny, "--features", "words"
    return "--finetune", tiny, "--learning-rate", 0.002, "--batch-size", 8, "--epochs", 8


def test_train_then_scan(file, options, tmp_path):
    run("train", file, "-o", tmp_path / "model", *options)
    run("scan", file, "--model", tmp_path / "model", "-o", tmp_path / "out.csv")
    assert (pd.read_csv(tmp_path / "out.csv")["prediction"] == pd.read_csv(file)["label"]).mean() > 0.9


def test_accuracy_per_construction(file, options):
    figures = json.loads(
        run("evaluate", "scorer", file, "--holdout", "--by", "constructions", "--json", *options)
    )
    assert figures["by_value"]["DIRECTIVE"] == {"rows": 6, "accuracy": 1.0}

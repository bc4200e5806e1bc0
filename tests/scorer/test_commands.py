import json

import pandas as pd
import pytest
from typer.testing import CliRunner

from spacy_impoliteness.analysis.spans import SpanFinder
from spacy_impoliteness.cli.main import app
from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError
from spacy_impoliteness.models.spans.storage import load_span_model
from spacy_impoliteness.training import extra
from spacy_impoliteness.training.scorer import load_model


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_train_then_scan(things, tmp_path):
    things.to_csv(tmp_path / "things.csv", index=False)
    assert "multiclass model on 45 rows" in run("train", tmp_path / "things.csv", "-o", tmp_path / "model")
    run("scan", tmp_path / "things.csv", "--model", tmp_path / "model", "-o", tmp_path / "out.csv")
    scanned = pd.read_csv(tmp_path / "out.csv")
    assert scanned.prediction.tolist() == things.label.tolist()
    assert scanned[["prob_bird", "prob_fruit", "prob_tool"]].sum(axis=1).tolist() == pytest.approx(
        [1] * 45, abs=1e-3
    )


def test_the_options_reach_the_model(example_file, tmp_path):
    options = "--parent parent --confidence confidence --group thread --positive hostile --name mood"
    run(
        "train",
        example_file,
        *options.split(),
        "--features",
        "words,style",
        "--classifier",
        "svm",
        "-o",
        tmp_path,
    )
    model = load_model(tmp_path)
    assert (model.wants_parent, model.head.labels) == (True, ["mood"])
    assert model.about["settings"] == {"features": ["words", "style"], "classifier": "svm", "name": "mood"}


def test_train_replaces_nothing_unasked(example_file, own_model):
    with pytest.raises(ImpolitenessError, match="--overwrite"):
        run("train", example_file, "-o", own_model)


def test_evaluate_compares_and_plots(example_file, tmp_path):
    command = ["evaluate", "scorer", example_file, "--group", "thread", "--folds", 2, "--plots", tmp_path]
    figures = json.loads(
        run(*command, "--against", "--features style", "--samples", 20, "--by", "thread", "--json")
    )
    assert (figures["rows"], figures["folds"], len(figures["by_value"])) == (40, 2, 10)
    assert figures["against"]["auroc"]["first"] > figures["against"]["auroc"]["second"]
    assert {path.read_bytes()[1:4] for path in tmp_path.iterdir()} == {b"PNG"}
    with pytest.raises(ImpolitenessError, match="already exists"):
        run(*command)


def test_evaluate_a_stored_model_or_one_fold(example_file):
    command = ["evaluate", "scorer", example_file, "--positive", "hostile"]
    assert json.loads(run(*command, "--model", "incivility", "--json"))["measures"]["auroc"] > 0.9
    assert run(*command, "--holdout", "--features", "words").startswith("8 rows, one model")
    with pytest.raises(ImpolitenessError, match="--features has no effect"):
        run(*command, "--model", "incivility", "--features", "words")


def test_a_missing_extra_is_named(example_file, tmp_path, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    with pytest.raises(MissingExtraError, match=r"\.\[train\]"):
        run("train", example_file, "-o", tmp_path)


def test_train_adapts_the_span_model(things, tmp_path):
    marked = things.text.str.contains("owl|wren\\b")
    spans = [[[0, len(text), "BIRD"]] * is_bird for text, is_bird in zip(things.text, marked, strict=True)]
    things[["text"]].assign(spans=spans).to_json(tmp_path / "in.jsonl", orient="records", lines=True)
    command = "train", tmp_path / "in.jsonl", "--spans", "-o", tmp_path / "model"
    with pytest.raises(ImpolitenessError, match="--positive can't be combined with --spans"):
        run(*command, "--positive", "BIRD")
    assert "Learnt BIRD from 45 texts" in run(*command)
    assert "BIRD" in SpanFinder(load_span_model(tmp_path / "model")).labels


def test_no_escape_in_a_label_or_a_value_reaches_the_terminal(things, tmp_path):
    things.assign(label=things.label + "\x1b]0;x\x07", forum="\x9b2J").to_csv(tmp_path / "in.csv")
    options = tmp_path / "in.csv", "--features", "words"
    output = run("train", *options, "-o", tmp_path / "model")
    output += run("evaluate", "scorer", *options, "--holdout", "--by", "forum")
    assert "bird ]0;x" in output and "2J" in output
    assert not set(output) & {"\x1b", "\x07", "\x9b"}

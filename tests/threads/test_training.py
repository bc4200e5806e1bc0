import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import f1_score

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.threads import ThreadTagger
from spacy_impoliteness.threads.evaluation import Tagging, probabilities_of
from spacy_impoliteness.threads.experiments import noisy_tags, splits_of
from spacy_impoliteness.threads.labelled import read_tagged
from spacy_impoliteness.threads.posts import ThreadFile
from spacy_impoliteness.threads.training import train_tagger


@pytest.fixture(scope="module")
def scores(threads, planted):
    options = (
        "--test-trees",
        10,
        "--ablation",
        "--noise",
        "--json",
        "--features",
        "words,earlier_text,earlier_tags,other_tags",
    )
    results = json.loads(threads("evaluate", planted, *options))
    return {result["setting"]: {row["tag"]: row["f1"] for row in result["tags"]} for result in results}


def test_it_learns_from_a_post_and_from_its_parent(scores):
    assert min(scores["trained"]["fruit"], scores["trained"]["after_fruit"]) > 0.9
    assert max(scores["words only"]["after_fruit"], scores["baseline: bag of words"]["after_fruit"]) < 0.7


def test_earlier_text_and_earlier_tags_each_carry_the_parent(scores):
    assert scores["without earlier_text"]["after_fruit"] > 0.9
    assert scores["without earlier_tags"]["after_fruit"] > 0.8


def test_gold_tags_count_only_in_their_named_setting(scores):
    assert scores["trained"]["coin"] < 0.65
    assert scores["gold tags as input"]["coin"] > 0.95
    assert scores["gold tags, 50% masked"]["coin"] < 0.85


def test_a_tag_never_sees_its_own_gold_value(threads, planted):
    results = json.loads(
        threads(
            "evaluate",
            planted,
            "--folds",
            2,
            "--tag",
            "coin",
            "--features",
            "words,other_tags",
            "--gold-tags",
            "--json",
        )
    )
    assert results[-1]["setting"] == "gold tags as input"
    assert results[-1]["macro_f1"] < 0.65


def test_folds_never_split_a_tree(planted):
    data = read_tagged(ThreadFile(planted))
    parts = splits_of(data, 3)
    assert all(set(known.groups).isdisjoint(unseen.groups) for known, unseen in parts)
    assert sorted(row for _, unseen in parts for row in unseen.rows) == list(range(len(data)))


def test_a_saved_model_tags_as_evaluation_says(planted, model_folder, read_csv):
    data = read_tagged(ThreadFile(planted))
    tagged = ThreadTagger(model_folder, warn=False).tag(
        (row["id"], row["text"], row["parent_id"]) for row in read_csv(planted)
    )
    stored = [list(result.probabilities.values()) for result in tagged]
    np.testing.assert_allclose(stored, probabilities_of(train_tagger(data), data), atol=1e-4)


def test_tagging_needs_no_scikit_learn(planted, model_folder):
    program = (
        "import sys; sys.modules.update(sklearn=None, scipy=None, matplotlib=None, torch=None);"
        "from spacy_impoliteness.cli.main import main; main()"
    )
    command = [sys.executable, "-c", program, "threads", "tag", planted, "--model", model_folder]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert output.startswith("id,parent_id,tree_id,after_fruit,coin,fruit,twin,")


FIRST_RESULTS = [[0.0004, 0.3335, 0.999, 0.3335], [0.9994, 0.3214, 0.0006, 0.3214]]


def test_a_model_stored_in_format_1_still_tags():
    """Trained on `planted`. Never rebuild it: it stands for the models that users have saved."""
    posts = [(1, "bus fare ripe yellow quince"), (2, "depot river ticket route", 1)]
    tagged = ThreadTagger(Path(__file__).parent / "stored_format_1", warn=False).tag(posts)
    assert [set(result.tags) - {"coin", "twin"} for result in tagged] == [{"fruit"}, {"after_fruit"}]
    assert [list(result.probabilities.values()) for result in tagged] == [
        pytest.approx(own, abs=2e-3) for own in FIRST_RESULTS
    ]


def test_a_damaged_model_is_named(model_folder, tmp_path):
    folder = shutil.copytree(model_folder, tmp_path / "model")
    (folder / "thread_weights.npz").write_bytes(b"")
    with pytest.raises(ImpolitenessError, match="damaged"):
        ThreadTagger(folder)


def test_both_layouts_of_tags_are_read_alike(planted, read_csv, write_csv, tmp_path):
    listed = read_tagged(ThreadFile(planted))
    rows = [
        [*list(row.values())[:4], 12, *map(int, flags)]
        for row, flags in zip(read_csv(planted), listed.truth, strict=True)
    ]
    rows[0][5:] = [""] * 4
    header = ["id", "parent_id", "tree_id", "text", "score", *listed.classes]
    flagged = read_tagged(ThreadFile(write_csv(tmp_path / "in.csv", [header, *rows])))
    assert flagged.classes == listed.classes
    assert (flagged.truth == listed.truth)[1:].all()
    assert np.flatnonzero(~flagged.is_labelled).tolist() == [0]

    rows[5][-1] = "l"
    with pytest.raises(ImpolitenessError, match="line 7: the label 'twin' is 'l'"):
        read_tagged(ThreadFile(write_csv(tmp_path / "in.csv", [header, *rows])))


def test_one_tree_is_too_few(threads, write_csv, tmp_path):
    rows = [("id", "parent_id", "text", "tags"), (1, "", "Trams.", "a"), (2, 1, "Buses.", "b")]
    with pytest.raises(ImpolitenessError, match="two trees"):
        threads("train", write_csv(tmp_path / "in.csv", rows), "-o", tmp_path / "model")


def test_two_short_trees_are_enough(threads, write_csv, tmp_path):
    rows = [
        ("id", "parent_id", "text", "a", "never", "always"),
        (1, "", "Trams.", 1, 0, 1),
        (2, "", "Buses", 0, 0, 1),
    ]
    threads("train", write_csv(tmp_path / "in.csv", rows), "-o", tmp_path / "model")
    tags = ThreadTagger(tmp_path / "model").add(1, "Ferries, then?").tags
    assert "always" in tags and "never" not in tags


def test_averages_agree_with_scikit_learn():
    truth, predicted = np.random.default_rng(0).random((2, 50, 4)) < [0.1, 0.3, 0.5, 0.7]
    summary = Tagging("", "abcd", truth, predicted).figures()
    for average in ("weighted", "macro"):
        assert summary[f"{average}_f1"] == pytest.approx(f1_score(truth, predicted, average=average))


def test_noise_spoils_the_stated_share():
    gold = np.random.default_rng(0).random((2000, 30)) < 0.05
    noisy = dict(noisy_tags(gold, gold.mean(axis=0)))
    for name, lost, gained in (("20% masked", 0.2, 0), ("50% replaced", 0.5, 0.5), ("10% added", 0, 0.1)):
        changes = (gold & ~noisy[name]).sum() / gold.sum(), (noisy[name] & ~gold).sum() / gold.sum()
        assert changes == pytest.approx((lost, gained), abs=0.05)


@pytest.mark.neural
def test_an_encoder_adds_its_vectors(threads, planted, tmp_path):
    encoder = "--encoder", "sentence-transformers/all-MiniLM-L6-v2", "--encoder-layer", 1
    threads("train", planted, "-o", tmp_path / "model", "--features", "", *encoder)
    tagger = ThreadTagger(tmp_path / "model")
    assert "fruit" in tagger.add(1, "bus fare ripe yellow quince").tags
    assert "fruit" not in tagger.add(2, "bus fare depot river").tags


def test_yes_or_no_columns_are_tags_and_a_platforms_flags_are_not(write_csv, tmp_path):
    def tags(flag):
        rows = [(1, "", "Trams.", 1, "No", True), (2, 1, "Buses.", "0.0", "y", False)]
        path = write_csv(tmp_path / "in.csv", [("id", "parent_id", "text", "Joke", "Jibe", flag), *rows])
        data = read_tagged(ThreadFile(path))
        return data.classes, data.truth.tolist()

    assert tags("stickied") == (["Joke", "Jibe"], [[True, False], [False, True]])
    with pytest.raises(ImpolitenessError, match="name each with --tag"):
        tags("has_photo")

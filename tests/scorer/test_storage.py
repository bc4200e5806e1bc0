import gzip
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import ChangedFeaturesWarning
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.groups import lists, rules
from spacy_impoliteness.models.storage import SHIPPED, model_from_files, model_to_files, shipped_folder
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.sources import Source
from spacy_impoliteness.training.scorer import Settings, load_model, make_dataset, save_model, train

VERSION_1 = Path(__file__).parent / "stored" / "version_1"
TEXTS = ["Did you even read it, you IDIOT?", "Thanks! Could the women's team use https://example.org?"]


@pytest.fixture
def folder(own_model, tmp_path):
    return shutil.copytree(own_model, tmp_path / "model")


def scores(model):
    return model.score(Texts.of(TEXTS)).probabilities[:, 0].tolist()


def edit_header(folder, change):
    header = json.loads((folder / "model.json").read_text())
    change(header)
    (folder / "model.json").write_text(json.dumps(header))


def test_a_model_of_the_first_format_keeps_its_scores():
    """If this fails, a feature has changed: see FEATURE_VERSION. Never train this model again."""
    assert scores(load_model(VERSION_1)) == pytest.approx([0.93677, 0.04765], abs=1e-4)


def test_saving_changes_no_score(replies, tmp_path):
    model = train(make_dataset(replies.text, replies.label))
    save_model(model, tmp_path)
    assert scores(load_model(tmp_path)) == scores(model)


def test_a_model_holds_no_words_of_its_training_texts(own_model):
    stored = (own_model / "model.json").read_bytes() + gzip.decompress(
        (own_model / "features.json.gz").read_bytes()
    )
    assert b"hostile" in stored
    assert not [word for word in (b"berths", b"reinstall", b"mulch") if word in stored.lower()]


@pytest.mark.parametrize(("tier", "least", "most"), [("light", 2e6, 6e6), ("accurate", 20e6, 25e6)])
def test_the_shipped_weights_are_small(tier, least, most):
    files = shipped_folder("spans", tier).parent.glob("*/*")
    assert least < sum(path.stat().st_size for path in files) < most


def test_overwriting_replaces_only_a_model(folder, tmp_path):
    model = load_model(VERSION_1)
    (folder / "notes.txt").write_text("mine")
    with pytest.raises(ImpolitenessError, match="already exists"):
        save_model(model, folder)
    save_model(model, folder, overwrite=True)
    assert (load_model(folder).version, (folder / "notes.txt").read_text()) == (model.version, "mine")
    (tmp_path / "model.json").write_text("{}")
    for other in (tmp_path, folder / "notes.txt"):
        with pytest.raises(ImpolitenessError, match="no model, so it won't be replaced"):
            save_model(model, other, overwrite=True)


@pytest.mark.parametrize(
    "change",
    [
        lambda header: header.update(format_version=2),
        lambda header: header.update(kind="forest"),
        lambda header: header["model"].update(feature_version=2),
    ],
)
def test_a_model_of_a_later_release_is_refused(folder, change):
    edit_header(folder, change)
    with pytest.raises(ImpolitenessError, match="upgrade spacy-impoliteness"):
        load_model(folder)


@pytest.mark.parametrize("name", ["model.json", "weights.npz", "features.json.gz"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_model_is_refused(folder, name, kept):
    content = (folder / name).read_bytes()
    (folder / name).write_bytes(content[: int(len(content) * kept)])
    with pytest.raises(ImpolitenessError, match="damaged model"):
        load_model(folder)


def test_a_changed_library_is_reported(folder):
    groups = json.loads(gzip.decompress((folder / "features.json.gz").read_bytes()))
    next(group for group in groups if group["kind"] == "counts")["settings"]["digest"] = "other"
    (folder / "features.json.gz").write_bytes(gzip.compress(json.dumps(groups).encode()))
    edit_header(folder, lambda header: header.update(digest=None))
    with pytest.warns(ChangedFeaturesWarning, match="Empath"):
        scores(load_model(folder))


def test_stored_files_stay_in_their_folder():
    with pytest.raises(ImpolitenessError, match="outside its folder"):
        model_from_files({"../outside": b""})


def test_another_models_weights_are_refused(folder, replies, tmp_path):
    other = train(make_dataset(replies.text, replies.label, positive="civil"), Settings(strength=1))
    save_model(other, tmp_path / "other")
    for model in (folder, shutil.copytree(VERSION_1, tmp_path / "first")):
        shutil.copy(tmp_path / "other" / "weights.npz", model)
        with pytest.raises(ImpolitenessError, match="don't match the digest"):
            load_model(model)


def test_a_model_holds_no_folder_of_the_users(replies, tmp_path):
    (tmp_path / "mine.yaml").write_text("- {id: mine.a, label: INSULT, description: A test., phrase: zorb}")
    data = make_dataset(replies.text, replies.label, positive="hostile")
    files = model_to_files(train(data, Settings("rules", strength=1, rules=[tmp_path / "mine.yaml"])))
    stored = files["model.json"] + gzip.decompress(files["features.json.gz"])
    assert b"mine.a" in stored
    assert tmp_path.name.encode() not in stored


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_model_runs_the_rules_that_the_components_run(name):
    groups = [part.group for part in load_model(name).parts if part.group.kind == "rules"]
    assert groups
    assert all(group.ruleset is build_ruleset(group.ruleset.name) for group in groups)


def test_only_a_live_model_follows_an_edit_of_the_rules(replies, tmp_path, monkeypatch):
    data = make_dataset(replies.text, replies.label, positive="hostile")
    model = train(data, Settings("rules,lexicons", strength=1))
    save_model(model, tmp_path / "live", live_rules=True)
    live = load_model(tmp_path / "live")
    save_model(live, tmp_path / "saved")
    assert (tmp_path / "live" / "features.json.gz").stat().st_size < 1000

    new_rule = {"id": "formulae.new", "label": "INSULT", "description": "A test.", "phrase": "zorb"}
    edit = Source("edit.yaml", {"rules": [new_rule], "insult_noun": ["quux"]})
    monkeypatch.setattr(rules, "_shipped", lambda name: rules.Findings.of(build_ruleset(name, [edit])))
    monkeypatch.setattr(lists, "_shipped", lambda scope, _: lists.ListedWords.current(scope, {}, [edit]))
    edited, saved = load_model(tmp_path / "live"), load_model(tmp_path / "saved")
    before, after, kept = (
        each.score(Texts.of(["Zorb.", "The quux."])).probabilities[:, 0] for each in (live, edited, saved)
    )
    assert (after > before).all()
    assert kept.tolist() == before.tolist()
    assert saved.version == live.version != edited.version


def test_a_threshold_may_be_a_number(own_model):
    head, probabilities = load_model(own_model).head, np.array([[0.1], [0.95]])
    assert head.predictions(probabilities, 0.05) == ["hostile", "hostile"]
    assert head.predictions(probabilities, "0.99") == ["civil", "civil"]
    for bad in (1.5, "nan", "high", None, True):
        with pytest.raises(ImpolitenessError, match="number from 0 to 1"):
            head.decide(probabilities, bad)

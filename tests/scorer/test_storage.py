import gzip
import json
import shutil
from pathlib import Path

import pytest

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import ChangedFeaturesWarning
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.storage import SHIPPED, model_from_files, shipped_folder
from spacy_impoliteness.training.scorer import load_model, make_dataset, save_model, train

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


def test_the_shipped_models_are_small():
    assert 1e6 < sum(path.stat().st_size for name in SHIPPED for path in shipped_folder(name).iterdir()) < 5e6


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
    with pytest.warns(ChangedFeaturesWarning, match="Empath"):
        scores(load_model(folder))


def test_stored_files_stay_in_their_folder():
    with pytest.raises(ImpolitenessError, match="outside its folder"):
        model_from_files({"../outside": b""})

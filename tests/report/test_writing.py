import json
import re
import shutil
from random import Random

import pytest

from spacy_impoliteness import to_frame
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.writing import write_report

pytestmark = pytest.mark.filterwarnings("ignore:Cells of 'created_at'")


def data_of(scan, folder, **settings):
    write_report(scan, folder / "report.html", overwrite=True, **settings)
    page = (folder / "report.html").read_text(encoding="utf-8")
    return json.loads(re.search('id="payload">(.*?)</script>', page)[1])["data"]


@pytest.mark.parametrize("name", ["scan.csv", "scan.parquet", "info.scan.jsonl"])
def test_every_format_gives_the_same_page(scanned, tmp_path, name):
    assert data_of(scanned(name), tmp_path) == data_of(scanned(), tmp_path)


def test_other_kept_columns_stay_off_the_page(scanned, tmp_path):
    assert "someone_private" not in str(data_of(scanned(), tmp_path))
    assert "someone_private" in str(data_of(scanned(), tmp_path, by="author"))


def test_no_sample_leaves_the_rates_and_no_text(scanned, tmp_path):
    bare, full = data_of(scanned(), tmp_path, sample=0), data_of(scanned(), tmp_path)
    assert (bare["whole"], bare["comments"], len(full["comments"])) == (full["whole"], [], 7)


def test_nothing_is_overwritten_unasked(scanned, tmp_path):
    scan = shutil.copy(scanned("scan.csv"), tmp_path)
    with pytest.raises(ImpolitenessError, match="overwrite the input"):
        write_report(scan, scan, overwrite=True)
    (tmp_path / "mine.html").write_text("mine")
    with pytest.raises(ImpolitenessError, match="--overwrite"):
        write_report(scan, tmp_path / "mine.html")
    assert (tmp_path / "mine.html").read_text() == "mine"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-40], "line 9"),
        (lambda text: text.replace('"certainty"', '"sure"'), "row 1: it is not as scan wrote it"),
        (lambda text: text.replace('"reason"', '"why"'), "not as scan wrote it"),
        (lambda text: text.replace('"ok"', '"OK "', 1), "no status 'OK '"),
        (lambda text: '{"text": "Hello"}', "not the output of a scan"),
    ],
)
def test_a_damaged_scan_is_an_error_and_leaves_no_page(scanned, tmp_path, damage, message):
    (tmp_path / "scan.jsonl").write_text(damage(scanned().read_text()))
    with pytest.raises(ImpolitenessError, match=message):
        write_report(tmp_path / "scan.jsonl", tmp_path / "report.html")
    assert [path.name for path in tmp_path.iterdir()] == ["scan.jsonl"]


def test_a_scan_that_lost_rows_gets_a_warning(scanned, tmp_path):
    shutil.copy(f"{scanned()}.meta.json", tmp_path)
    (tmp_path / "scan.jsonl").write_text("".join(scanned().read_text().splitlines(keepends=True)[:3]))
    with pytest.warns(UserWarning, match="3 rows.*9"):
        assert data_of(tmp_path / "scan.jsonl", tmp_path)["analysed"] == 3


@pytest.mark.parametrize(("name", "settings"), [("report.pdf", {}), ("report.html", {"sample": 10**6})])
def test_wrong_settings_are_refused(scanned, tmp_path, name, settings):
    with pytest.raises(ImpolitenessError, match=r"\.html|100,000"):
        write_report(scanned(), tmp_path / name, **settings)


def test_the_methods_name_a_rule_set_and_a_model_of_one_name(scanned, tmp_path):
    versions = json.loads(scanned().with_suffix(".jsonl.meta.json").read_text())["versions"]
    methods = data_of(scanned(), tmp_path, cluster="author")["methods"]
    for kind in ("rule_sets", "models"):
        assert f"tone_policing {versions[kind]['tone_policing']}" in methods
    assert "7 of the 9 comments" in methods and "clustering by author" in methods


def test_a_page_from_a_frame(rules_nlp, tmp_path):
    frame = to_frame(["Oh, calm down."], rules_nlp)
    assert data_of(frame, tmp_path)["comments"][0]["segments"] == [["calm down", [0]]]
    assert data_of(frame.assign(text="Oh, calm down."), tmp_path)["comments"][0]["segments"][0] == [
        "Oh, ",
        [],
    ]


@pytest.mark.parametrize("small_groups", [0, 300])
def test_each_charted_group_keeps_its_highest(made_up, saved, tmp_path, small_groups):
    random = Random(0).random
    groups = [*range(small_groups), *["loud", "loud", "quiet"] * 500]
    scores = [random() / (10 if group == "quiet" else 1) for group in groups]
    pairs = enumerate(zip(groups, scores, strict=True))
    scan = saved(
        made_up(id, kept={"community": group}, score_incivility=score) for id, (group, score) in pairs
    )
    held = data_of(scan, tmp_path, sample=500)["comments"]
    highest = sorted(score for group, score in zip(groups, scores, strict=True) if group == "quiet")[-20:]
    assert set(highest) <= {comment["scores"][0] for comment in held}
    assert len(held) <= 500

import json
import re
import shutil

import pytest

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.writing import write_report


def data_of(scan, folder, **settings):
    write_report(scan, folder / "report.html", overwrite=True, **settings)
    page = (folder / "report.html").read_text(encoding="utf-8")
    return json.loads(re.search('id="payload">(.*?)</script>', page)[1])["data"]


@pytest.mark.parametrize("name", ["scan.csv", "scan.parquet", "info.scan.jsonl"])
def test_every_format_gives_the_same_page(scanned, tmp_path, name):
    assert data_of(scanned(name), tmp_path) | {"scan": "scan.jsonl"} == data_of(scanned(), tmp_path)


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

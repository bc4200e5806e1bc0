import csv
import json
from pathlib import Path
from random import Random

import pandas as pd
import pytest

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.labelling.sheets import write_sample
from spacy_impoliteness.report.rates import rates
from spacy_impoliteness.report.writing import write_report

TONE = ("tone_policing", "DIRECTIVE")
FIGURES = ["corrected", "corrected_low", "corrected_high", "precision", "recall", "labelled"]


@pytest.fixture
def rows(made_up):
    """Of the 2,000 comments in "loud", 200 say "hush" and the rules flag 100 of those. "calm" has none."""
    return [
        made_up(
            n,
            *[TONE] * (n % 20 == 0 and n < 2000),
            text=f"Some {'hush' if n % 10 == 0 and n < 2000 else 'ferns'} {n}",
            kept={"forum": "loud" if n < 2000 else "calm", "thread": n // 100},
        )
        for n in range(2500)
    ]


def read(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def write(path, rows, encoding="utf-8", **dialect):
    with path.open("w", newline="", encoding=encoding, errors="replace") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return path


@pytest.fixture
def labelled(tmp_path):
    """Draws a sheet, and gives its rows as a coder would fill them in."""

    def draw(scan, size=300, name="sheet.csv", **settings):
        write_sample(scan, tmp_path / name, size, **settings)
        return [
            row | {"tone_policing": "yes" if "hush" in row["text"] else "no"} for row in read(tmp_path / name)
        ]

    return draw


def tone(scan, *by, **settings):
    return rates(scan, by, **settings).query("component == 'tone_policing' and label == 'any'")


def test_the_sheet_is_blind_shuffled_and_repeatable(rows, saved, command, tmp_path):
    scan = saved(rows)
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        command("sample", scan, "-n", 300, "--seed", seed, "-o", tmp_path / f"{name}.csv")
    sheet = read(tmp_path / "a.csv")
    assert sheet == read(tmp_path / "b.csv") != read(tmp_path / "c.csv")
    assert list(sheet[0]) == ["id", "text", "tone_policing", "impoliteness_formulae"]
    assert {row["tone_policing"] for row in sheet} == {""}
    flagged = [place for place, row in enumerate(sheet) if rows[int(row["id"])]["spans"]]
    assert len(flagged) > 2 * 300 * 0.04 and min(flagged) < 50 and max(flagged) > 250
    design = json.loads((tmp_path / "a.design.json").read_text())
    assert sum(comment["weight"] for comment in design["comments"]) == pytest.approx(2500)
    assert "SELF_CENTERING" in (tmp_path / "a.guide.md").read_text()
    with pytest.raises(ImpolitenessError, match="--overwrite"):
        write_sample(scan, tmp_path / "a.csv")


@pytest.mark.parametrize("drawn_by", [(), "forum"])
def test_labels_correct_each_group(rows, saved, labelled, tmp_path, drawn_by):
    scan = saved(rows)
    sheet = write(tmp_path / "done.csv", labelled(scan, by=drawn_by))
    calm, loud = tone(scan, "forum", labels=sheet, against="calm").itertuples()
    assert loud.rate == 0.05 < loud.corrected_low < 0.1 < loud.corrected_high < loud.corrected_low + 0.09
    assert loud.precision == 1 and loud.recall_low < 0.5 < loud.recall_high < 1
    assert calm.corrected == calm.corrected_low == 0 < calm.corrected_high < 0.08
    assert pd.isna(calm.recall) and calm.labelled + loud.labelled == 300
    assert loud.corrected_difference_low > 0
    assert rates(scan, labels=sheet)["corrected"].count() == 1


def test_a_whole_scan_labelled_gives_the_truth_until_clusters_ask_for_more(rows, saved, labelled, tmp_path):
    scan = saved(rows[1800:2200])
    sheet = write(tmp_path / "done.csv", labelled(scan, 600))
    assert tone(scan, labels=sheet).iloc[0][FIGURES].tolist() == pytest.approx([0.05] * 3 + [1, 0.5, 400])
    assert tone(scan, labels=sheet, cluster="thread").iloc[0]["corrected_high"] > 0.15


def as_a_spreadsheet_saves(cell):
    try:
        number = float(cell)
    except ValueError:
        return cell.removeprefix("'")
    return f"{number:.5E}".replace(".", ",") if number > 1e11 else f"{number:.0f}"


@pytest.mark.parametrize("name", ["saved.csv", "saved.xlsx"])
def test_a_sheet_survives_a_spreadsheet(rows, saved, labelled, tmp_path, name):
    ids = ["1e5", "100000", "007", "7", "twice", "twice", "=1+1", *(str(10**18 + n) for n in range(200))]
    rows = [
        row | {"id": id, "text": f"=café ’{row['text']}\r\n;"} for row, id in zip(rows, ids, strict=False)
    ]
    for place in (10, 11):
        rows[place]["text"] = "Some hush"
    rows[4]["text"] += "hush"
    scan = saved(rows)
    sheet = labelled(scan, 190)
    assert {row["text"][0] for row in sheet} == {"'", "S"}
    expected = rates(scan, labels=write(tmp_path / "clean.csv", sheet))
    spellings, random = {"yes": ["Y", "TRUE", "1.0", " Yes "], "no": ["n", "FALSE", "0"], "": [""]}, Random(0)
    sheet = [
        {"Notes": "", "ID": as_a_spreadsheet_saves(row["id"]), "text": row["text"]}
        | {"Tone policing": random.choice(spellings[row["tone_policing"]])}
        for row in sorted(sheet, key=lambda row: row["text"])
    ]
    if name.endswith("csv"):
        write(tmp_path / name, sheet, "cp1252", delimiter=";")
    else:
        pd.DataFrame(sheet).to_excel(tmp_path / name, index=False)
    assert rates(scan, labels=tmp_path / name).equals(expected)


def test_a_part_filled_sheet_is_a_smaller_sample(rows, saved, labelled, tmp_path, recwarn):
    scan = saved(rows)
    sheet = labelled(scan)
    blanked = sheet[:100] + [row | {"tone_policing": ""} for row in sheet[100:]]
    whole, part, cut = (
        tone(scan, labels=write(tmp_path / "done.csv", own)).iloc[0] for own in (sheet, blanked, sheet[:100])
    )
    assert part.equals(cut) and part["labelled"] == 100 and not recwarn
    assert part["corrected_low"] < 0.08 < whole["corrected_high"] < part["corrected_high"]
    with pytest.warns(UserWarning, match="100 comments were skipped"):
        rates(scan, labels=write(tmp_path / "done.csv", sheet[100:]))


def test_several_coders_and_several_draws(rows, saved, labelled, tmp_path):
    scan = saved(rows)
    sheet = labelled(scan)
    yes, no = ([row for row in sheet if row["tone_policing"] == said] for said in ("yes", "no"))
    other = [*yes[:3], *no[:5], *(row | {"tone_policing": "no"} for row in yes[3:5])]
    ann, bob = write(tmp_path / "ann.csv", sheet), write(tmp_path / "bob.csv", other)
    alone, both = tone(scan, labels=ann).iloc[0], tone(scan, labels=[ann, bob, ann]).iloc[0]
    assert both[["labelled_twice", "agreement", "alpha"]].tolist() == pytest.approx(
        [10, 0.8, 1 - 2 * 19 / (8 * 12)]
    )
    assert both["corrected"] < alone["corrected"]
    second = write(tmp_path / "more.csv", labelled(scan, name="second.csv", seed=9))
    pooled = tone(scan, labels=[ann, second]).iloc[0]
    assert pooled["corrected"] == pytest.approx(
        (alone["corrected"] + tone(scan, labels=second).iloc[0]["corrected"]) / 2
    )
    assert (
        pooled["corrected_high"] - pooled["corrected_low"] < alone["corrected_high"] - alone["corrected_low"]
    )


def test_labels_serve_a_later_scan_and_a_frame(rows, saved, labelled, tmp_path):
    sheet = write(tmp_path / "done.csv", labelled(pd.DataFrame(rows)))
    later = saved([row | {"spans": []} for row in reversed(rows)])
    before, after = (tone(scan, labels=sheet).iloc[0] for scan in (pd.DataFrame(rows), later))
    assert after["corrected"] == before["corrected"] and after["recall"] == 0 < before["recall"]


def test_a_scan_without_text_takes_it_from_the_corpus(rows, saved, labelled, tmp_path):
    corpus = write(tmp_path / "corpus.csv", [{"id": row["id"], "text": row["text"]} for row in rows])
    bare = saved([{name: cell for name, cell in row.items() if name != "text"} for row in rows], "bare.jsonl")
    with pytest.raises(ImpolitenessError, match="--texts"):
        labelled(bare)
    with pytest.raises(ImpolitenessError, match="in their order"):
        labelled(bare, texts=write(tmp_path / "other.csv", read(corpus)[::-1]))
    sheet = labelled(bare, texts=corpus)
    assert sheet == labelled(saved(rows), name="whole.csv")
    assert tone(bare, labels=write(tmp_path / "done.csv", sheet)).iloc[0]["labelled"] == 300
    assert "hush" not in (tmp_path / "sheet.design.json").read_text()


def test_any_measure_can_be_labelled(rows, saved, tmp_path):
    scan = saved(rows)
    write_sample(scan, tmp_path / "sheet.csv", 50, measures="DIRECTIVE")
    sheet = write(tmp_path / "sheet.csv", [row | {"DIRECTIVE": "no"} for row in read(tmp_path / "sheet.csv")])
    assert rates(scan, labels=sheet).dropna(subset="corrected")["label"].tolist() == ["DIRECTIVE"]
    with pytest.raises(ImpolitenessError, match="no measure 'rudeness'"):
        write_sample(scan, tmp_path / "other.csv", measures="rudeness")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda rows: [rows[0] | {"tone_policing": "maybe"}, *rows[1:]], "line 2: tone_policing is 'maybe'"),
        (
            lambda rows: [r | {"tone_policing": r["tone_policing"].replace("no", "")} for r in rows],
            "write no",
        ),
        (lambda rows: [row | {"tone_policing": ""} for row in rows], "no labels yet"),
        (lambda rows: [*rows, rows[0]], "twice"),
        (lambda rows: [*rows, rows[0] | {"id": "new", "text": "New"}], "line 302: neither"),
        (
            lambda rows: [r | {"id": o["id"]} for r, o in zip(rows, rows[::-1], strict=True)],
            "one column sorted",
        ),
        (lambda rows: [row | {"text": "Another"} | {"id": "x"} for row in rows], "--design"),
    ],
)
def test_a_damaged_sheet_is_an_error(rows, saved, labelled, tmp_path, damage, message):
    scan = saved(rows)
    with pytest.raises(ImpolitenessError, match=message):
        rates(scan, labels=write(tmp_path / "done.csv", damage(labelled(scan))))


def test_a_sheet_needs_its_own_scan_and_is_never_overwritten(rows, saved, labelled, tmp_path):
    scan = saved(rows)
    sheet = write(tmp_path / "done.csv", labelled(scan))
    for other in (
        rows + rows[:1],
        [row | {"text": "Else"} for row in rows],
        [row | {"id": "x"} for row in rows],
    ):
        with pytest.raises(ImpolitenessError, match="not drawn from"):
            rates(saved(other, "other.jsonl"), labels=sheet)
    with pytest.raises(ImpolitenessError, match="overwrite the input"):
        write_report(scan, sheet, labels=sheet, overwrite=True)


def test_a_design_of_version_1_opens():
    """These files stand for users'. Never write them again."""
    folder = Path(__file__).parent / "stored_format_1"
    assert tone(folder / "scan.jsonl", labels=folder / "sheet.csv").iloc[0]["corrected"] == 0.25

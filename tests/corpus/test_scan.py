import csv
import json
import subprocess
import sys
from dataclasses import replace

import pyarrow.parquet
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_impoliteness import __version__
from spacy_impoliteness.cli.main import app
from spacy_impoliteness.components.settings import TableSettings, shared_tabulator
from spacy_impoliteness.corpus.choices import Choices
from spacy_impoliteness.corpus.results import open_results, read_metadata
from spacy_impoliteness.corpus.spreadsheet import as_spreadsheet_text, from_spreadsheet_text
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import FORMULAE, SPANS

OUTPUTS = ["out.jsonl", "out.csv", "out.tsv", "out.parquet", "info.out.jsonl", "out.jsonl.gz", "out.csv.gz"]
TEXTS = ["=😀 come OFF the boil\r\n", "Fine.", "[deleted]", " [removed] ", None, "half \ud83d off the boil"]


def rows_in(path):
    with open_results(path) as results:
        return list(results.rows)


@pytest.fixture
def comments(write_rows):
    return write_rows({"id": f"00{n}", "body": text, "subreddit": "@tea"} for n, text in enumerate(TEXTS))


@pytest.mark.parametrize("name", OUTPUTS)
def test_every_format_holds_the_same_rows(scan, quick, comments, tmp_path, name):
    scan(comments, tmp_path / name)
    with open_results(tmp_path / name) as results:
        rows = list(results.rows)
    span = {
        "component": "tone_policing",
        "label": "DIRECTIVE",
        "rule": "mine.kettle",
        "certainty": "possible",
    }
    span |= {"start": 8, "end": 20, "text": "OFF the boil", "reason": "Compares the addressee to a kettle."}
    assert rows[0] == {
        "id": "000",
        "subreddit": "@tea",
        "text": TEXTS[0],
        "status": "ok",
        "problem": None,
        "spans": [span | {"score": None}],
        "n_tone_policing": 1,
        "words": 4,
    }
    assert [(row["status"], row["spans"], row["n_tone_policing"]) for row in rows[1:5]] == [
        ("ok", [], 0),
        ("deleted", None, None),
        ("removed", None, None),
        ("empty", None, None),
    ]
    assert (rows[5]["text"], rows[5]["spans"][0]["start"]) == ("half \ufffd off the boil", 7)
    assert (results.groups["kept"], results.groups["counts"]) == (["subreddit"], ["n_tone_policing"])
    assert results.metadata["statuses"] == {"ok": 3, "deleted": 1, "removed": 1, "empty": 1}
    versions = results.metadata["versions"]
    assert versions["package"] == __version__
    assert versions["rule_sets"] == {
        "tone_policing": shared_tabulator(quick).books["tone_policing"].ruleset.digest
    }
    assert versions["tree_rules"] == "off"


def test_a_docbin_of_many_batches_opens_in_spacy(scan, many, tmp_path):
    scan(many, tmp_path / "out.spacy")
    scan(many, tmp_path / "out.jsonl")
    docs = list(DocBin().from_disk(tmp_path / "out.spacy").get_docs(spacy.blank("en").vocab))
    assert [
        (d.user_data["impoliteness"]["id"], d.text, [s.id_ for s in d._.tone_policing]) for d in docs
    ] == [
        (row["id"], row["text"], [s["rule"] for s in row["spans"]]) for row in rows_in(tmp_path / "out.jsonl")
    ]
    assert docs[29]._.tone_policing[0]._.impoliteness_rule.certainty == "possible"


def test_a_docbin_holds_what_spacy_would_store(scan, write_rows, tmp_path):
    texts = ["Why are you  so angry? 😀", "Thanks, you clown.\n", "Hm"]
    rows = write_rows({"text": text, "big": 2**70} for text in texts)
    scan(rows, tmp_path / "out.spacy", TableSettings(), choices=Choices(keep=["big"]))
    ours = DocBin().from_disk(tmp_path / "out.spacy")
    theirs = DocBin(["ORTH"], docs=shared_tabulator(TableSettings()).nlp.pipe(texts))
    assert (ours.version, ours.attrs, ours.flags) == (theirs.version, theirs.attrs, theirs.flags)
    assert (ours.span_groups, ours.cats) == (theirs.span_groups, theirs.cats)
    docs = list(ours.get_docs(spacy.blank("en").vocab))
    assert [doc.text for doc in docs] == texts
    assert docs[1]._.impoliteness_features["politeness_thanks"] == 1
    assert "politeness_thanks" in [span.label_ for span in docs[1].spans["impoliteness_features"]]
    assert docs[0].user_data["impoliteness"]["big"] == str(2**70)


def test_a_docbin_keeps_the_place_of_a_missing_text(scan, comments, tmp_path):
    scan(comments, tmp_path / "out.spacy")
    docs = list(DocBin().from_disk(tmp_path / "out.spacy").get_docs(spacy.blank("en").vocab))
    assert [doc.user_data["impoliteness"]["status"] for doc in docs][1:4] == ["ok", "deleted", "removed"]


def test_convokit_sees_one_info_file_of_ids_and_values(scan, write_rows, tmp_path):
    write_rows([{"id": "u1", "text": "Hello", "reply-to": None}], "utterances.jsonl")
    scan(tmp_path, tmp_path / "info.rude.jsonl")
    (info,) = tmp_path.glob("info*")
    row = json.loads(info.read_text())
    assert (list(row), row["id"], row["value"]["status"]) == (["id", "value"], "u1", "ok")


@pytest.mark.parametrize("name", [*OUTPUTS, "out.spacy"])
def test_workers_write_the_same_bytes(scan, many, tmp_path, name):
    scan(many, tmp_path / name)
    alone = (tmp_path / name).read_bytes()
    scan(many, tmp_path / name, workers=2, overwrite=True)
    assert (tmp_path / name).read_bytes() == alone


def test_workers_that_load_their_own_pipeline_write_the_same_rows(scan, many, tmp_path, monkeypatch):
    scan(many, tmp_path / "one.jsonl")
    monkeypatch.setattr("spacy_impoliteness.corpus.workers._FORKING_IS_SAFE", False)
    scan(many, tmp_path / "two.jsonl", workers=2)
    assert rows_in(tmp_path / "two.jsonl") == rows_in(tmp_path / "one.jsonl")


def test_a_docbin_may_be_empty(scan, write_rows, tmp_path):
    scan(write_rows([]), tmp_path / "out.spacy")
    assert len(DocBin().from_disk(tmp_path / "out.spacy")) == 0


@pytest.mark.parametrize("name", OUTPUTS[:4])
def test_an_input_without_rows_gives_an_output_without_rows(scan, tmp_path, name):
    (tmp_path / "in.csv").write_text("id,text\n")
    assert scan(tmp_path / "in.csv", tmp_path / name)["rows"] == 0
    assert rows_in(tmp_path / name) == []


def test_bad_lines_and_long_texts_keep_their_rows(scan, quick, tmp_path, capsys):
    lines = ['{"text": "a"}', "", '{"text": ', json.dumps({"text": "a" * 51}), '{"text": []}', '{"text": 42}']
    (tmp_path / "in.jsonl").write_text("\n".join(lines))
    metadata = scan(tmp_path / "in.jsonl", tmp_path / "out.csv", replace(quick, max_length=50), quiet=True)
    rows = rows_in(tmp_path / "out.csv")
    assert [(row["id"], row["status"], row["text"]) for row in rows] == [
        ("1", "ok", "a"),
        ("2", "bad_line", None),
        ("3", "too_long", None),
        ("4", "bad_line", None),
        ("5", "ok", "42"),
    ]
    assert [row["problem"][:6] for row in rows[1:4]] == ["line 3", "line 4", "line 5"]
    assert metadata["statuses"]["bad_line"] == 2
    assert "line 3: it is not JSON" in capsys.readouterr().err


def test_no_csv_cell_is_a_formula(scan, write_rows, tmp_path):
    path = write_rows([{"id": "=1+1", "text": "+SUM(A1)", "@note": "\t=A1", "score": -5}])
    scan(path, tmp_path / "out.csv", choices=Choices(keep=["all"]))
    header, row = csv.reader((tmp_path / "out.csv").read_text().splitlines())
    assert (header[1], row[:4]) == ("'@note", ["'=1+1", "'\t=A1", "-5", "'+SUM(A1)"])


@given(st.text("'=+-@ \t1a", max_size=5))
def test_spreadsheet_text_can_be_undone(cell):
    assert from_spreadsheet_text(as_spreadsheet_text(cell)) == cell
    assert not as_spreadsheet_text(cell).lstrip().startswith(("=", "+", "@"))


def test_kept_columns_keep_their_type_and_give_way_to_ours(scan, write_rows, tmp_path):
    rows = [
        {"text": "a", "Status": "new", "ups": n, "when": n, "user": {"id": 7}, "ok": True} for n in range(15)
    ]
    rows[12] |= {"when": "soon", "ups": None}
    choices = Choices(keep=["status,ups", "when", "user.id", "ok"])
    scan(write_rows(rows), tmp_path / "out.parquet", choices=choices, with_text=False)
    table = pyarrow.parquet.read_table(tmp_path / "out.parquet")
    assert "text" not in table.column_names
    assert table.select([1, 2, 3, 4, 5]).to_pylist()[1] == {
        "input_Status": "new",
        "ups": 1,
        "when": "1",
        "user.id": "7",
        "ok": True,
    }


def test_features_and_scores_are_missing_for_a_deleted_text(scan, comments, tmp_path):
    scan(comments, tmp_path / "out.csv", TableSettings())
    (tmp_path / "out.csv.meta.json").unlink()
    with open_results(tmp_path / "out.csv") as results:
        rows = list(results.rows)
    assert results.groups["scores"] == [
        "score_unpalatable_question",
        "score_tone_policing",
        "score_incivility",
    ]
    assert rows[1]["words"] == 1
    assert 0 < rows[1]["score_incivility"] < 1
    assert {rows[2][name] for name in results.columns[results.columns.index("spans") :]} == {None}


def test_learned_spans_and_other_languages_are_alike_in_every_table(scan, write_rows, tmp_path):
    path = write_rows(
        {"text": text} for text in ("Shut up, you idiot.", "Je ne suis pas d'accord avec vous.")
    )
    settings = TableSettings([FORMULAE, SPANS], parser=None, threshold="0.3")
    for name in ("out.jsonl", "out.csv", "out.parquet"):
        assert scan(path, tmp_path / name, settings)["statuses"] == {"ok": 1, "not_english": 1}
    with open_results(tmp_path / "out.csv") as results:
        rows = list(results.rows)
    assert rows == rows_in(tmp_path / "out.jsonl") == rows_in(tmp_path / "out.parquet")
    assert (results.groups["spans"], results.groups["features"]) == (["spans", SPANS], ["words"])
    assert len(rows[0][SPANS]) == rows[0][f"n_{SPANS}"] > 0
    assert rows[1][SPANS] is None


def test_the_command_hands_on_its_options(tmp_path):
    (tmp_path / "in.csv").write_text("1,> Calm down.\n2,Hello\n")
    options = "--no-header --text 2 --read-quotes --component tone_policing --no-parse -q"
    result = CliRunner().invoke(app, ["scan", str(tmp_path / "in.csv"), *options.split()])
    assert [json.loads(line)["n_tone_policing"] for line in result.stdout.splitlines()] == [1, 0]


def test_a_later_format_is_refused(scan, comments, tmp_path):
    metadata = scan(comments, tmp_path / "out.jsonl")
    (tmp_path / "out.jsonl.meta.json").write_text(json.dumps(metadata | {"version": metadata["version"] + 1}))
    with pytest.raises(ImpolitenessError, match="upgrade"):
        rows_in(tmp_path / "out.jsonl")


def test_the_input_is_never_overwritten(scan, comments, tmp_path):
    before = comments.read_bytes()
    (tmp_path / "soft.jsonl").symlink_to(comments)
    (tmp_path / "hard.jsonl").hardlink_to(comments)
    for name in ("in.jsonl", "soft.jsonl", "hard.jsonl"):
        with pytest.raises(ImpolitenessError, match="would overwrite the input"):
            scan(comments, tmp_path / name, overwrite=True)
    assert comments.read_bytes() == before


@pytest.mark.parametrize("name", ["out.csv", "out.csv.meta.json", "out.csv.unfinished/notes"])
def test_no_other_file_is_overwritten_unasked(scan, comments, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(ImpolitenessError, match=r"out\.csv"):
        scan(comments, tmp_path / "out.csv")
    assert (tmp_path / name).read_text() == "mine"


def test_parquet_gives_posts_and_nested_or_dotted_columns(scan, tmp_path):
    row = {"id": 1.0, "Title": "Hi", "selftext": "There", "user": {"login": "ann"}, "a.b": 2, "other": b"x"}
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([row]), tmp_path / "in.parquet")
    scan(
        tmp_path / "in.parquet",
        tmp_path / "out.jsonl",
        choices=Choices(keep=["user.login", "a.b", "selftext"]),
    )
    (found,) = rows_in(tmp_path / "out.jsonl")
    assert list(found.values())[:5] == ["1", "ann", 2, "There", "Hi\n\nThere"]
    assert "body" not in found


def test_a_missing_english_model_is_reported_once(many, tmp_path, capfd):
    code = f"""
from spacy_impoliteness.corpus import batches, scan
batches.BATCH_ROWS = 10
settings = scan.TableSettings(parser="en_absent")
scan.Scan({str(many)!r}, {str(tmp_path / "out.csv")!r}, settings, workers=2).run()
"""
    subprocess.run([sys.executable, "-W", "always", "-c", code], check=True)
    assert capfd.readouterr().err.count("en_absent is not installed") == 1
    assert read_metadata(tmp_path / "out.csv")["versions"]["tree_rules"] == "off"


def test_output_of_format_version_1_still_opens(tmp_path):
    (tmp_path / "old.csv").write_bytes(
        b"id,forum,text,status,problem,spans,n_tone_policing,words,score_incivility,prediction\r\n"
        b'07,tea,\'-Hush,ok,,"[{""rule"":""a.b"",""start"":1,""end"":5}]",1,1,0.25,no\r\n'
    )
    (tmp_path / "old.csv.meta.json").write_text('{"format": "spacy-impoliteness scan", "version": 1}')
    assert [list(row.values()) for row in rows_in(tmp_path / "old.csv")] == [
        ["07", "tea", "-Hush", "ok", None, [{"rule": "a.b", "start": 1, "end": 5}], 1, 1, 0.25, "no"]
    ]

"""Several files, folders, workbooks, and tables whose header or quotes are in doubt."""

import datetime
import json
import shutil

import openpyxl
import pandas
import pyarrow
import pyarrow.parquet
import pytest

from spacy_impoliteness.corpus.choices import Choices
from spacy_impoliteness.corpus.files import Files
from spacy_impoliteness.corpus.readers import open_table, read_table
from spacy_impoliteness.corpus.texts import read_texts
from spacy_impoliteness.errors import ImpolitenessError


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        (tmp_path / name).write_text(content)
        return tmp_path / name

    return write


@pytest.fixture
def workbook(tmp_path):
    def write(**sheets):
        book = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return write


def test_a_glob_is_one_corpus_in_counting_order(save, tmp_path):
    save("part10.csv", "Comment ID,Body\nc,Third\n")
    save("part2.jsonl", '{"id": "b", "text": "Second"}')
    save("part3.csv", "")
    first = save("part1.csv", "id,text\na,First\n")
    assert list(read_texts([first, tmp_path / "part*"])) == [("a", "First"), ("b", "Second"), ("c", "Third")]
    assert list(read_table(tmp_path / "part*").index) == [
        "2 of part1.csv",
        "1 of part2.jsonl",
        "2 of part10.csv",
    ]


def test_mistakes_name_their_file(save, tmp_path):
    good, broken = save("a.csv", "id,text\n1,x\n"), save("b.csv", "id,text\n1,x,y\n")
    with pytest.raises(ImpolitenessError, match=r"line 2: in b\.csv, it has 3 cells"):
        read_table([good, broken])
    with pytest.raises(ImpolitenessError, match=r"c\.csv: can't tell which column"):
        next(read_texts([good, save("c.csv", "name,age\nJo,3\n")]))
    with pytest.raises(ImpolitenessError, match="no file matches"):
        read_table(tmp_path / "*.tsv")
    with pytest.raises(ImpolitenessError, match=r"\*\.csv"):
        read_table(tmp_path)


def test_a_scan_of_several_files_stores_no_folder_and_replaces_none(scan, save, tmp_path):
    paths = [save("a.txt", "One\n"), save("b.jsonl", '{"text": "Two"}\n{\n')]
    scan(paths, tmp_path / "out.jsonl", choices=Choices(keep=["source_file"]))
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert [(row["id"], row["source_file"]) for row in rows[:2]] == [("1", "a.txt"), ("2", "b.jsonl")]
    assert all(tmp_path.name not in file.read_text() for file in tmp_path.glob("out*"))
    with pytest.raises(ImpolitenessError, match="would overwrite the input"):
        scan(paths, paths[1], overwrite=True)


def test_a_parquet_folder_gives_its_partitions_as_columns(scan, tmp_path):
    rows = [
        {"post": {"record": {"text": f"T{n}"}}, "community": c} for n, c in enumerate(["a/b", "tea", None])
    ]
    folder = tmp_path / "posts.parquet"
    pyarrow.parquet.write_to_dataset(pyarrow.Table.from_pylist(rows), folder, partition_cols=["community"])
    (folder / "_temporary").mkdir()
    (folder / "_temporary/half.parquet").write_text("PAR1")
    scan(folder, tmp_path / "out.csv")
    found = read_table(tmp_path / "out.csv")
    assert dict(zip(found["text"], found["community"], strict=True)) == {"T0": "a/b", "T1": "tea", "T2": ""}


def test_parquet_keeps_a_counting_index_under_any_suffix(tmp_path):
    frame = pandas.DataFrame({"text": ["One", "Two"]}, pandas.RangeIndex(50, 70, 10, name="id"))
    frame.to_parquet(tmp_path / "a.parquet.gzip", compression="gzip")
    assert list(read_texts(tmp_path / "a.parquet.gzip")) == [("50", "One"), ("60", "Two")]


@pytest.mark.parametrize(("post", "first"), [({}, []), ({"text": "Post"}, [("p", "Post")])])
def test_parquet_gives_the_rows_in_its_lists(tmp_path, post, first):
    comments = [{"id": "a", "text": "One"}, {"id": "b", "text": "Two"}]
    pandas.DataFrame([{"id": "p", **post, "comments": comments}]).to_parquet(tmp_path / "a.parquet")
    assert list(read_texts(tmp_path / "a.parquet")) == [*first, ("a", "One"), ("b", "Two")]


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    frame = pandas.DataFrame({"thread": ["x", "x", None, "y"], "id": [1, 2, 3, 4], "text": list("abcd")})
    with pandas.ExcelWriter(tmp_path / "book.xlsx") as writer:
        frame.to_excel(writer, sheet_name="Backup")
        frame.set_index(["thread", "id"]).to_excel(writer, sheet_name="Merged", startrow=2, startcol=1)
        writer.sheets["Backup"].sheet_state = "hidden"
    (tmp_path / "~$book.xlsx").write_text("owner")
    assert list(read_table(tmp_path / "*.xlsx")["thread"]) == ["x", "x", "", "y"]


def test_a_zip_archive_is_named_as_one(save):
    path = save("all.jsonl", '{"text": "One"}')
    with pytest.raises(ImpolitenessError, match="zip archive: unpack it"):
        read_table(shutil.make_archive(path, "zip", path.parent, path.name))


def test_a_workbook_gives_the_cells_of_its_csv(workbook):
    rows = [
        [],
        [None, "Export"],
        [],
        [None, "id", "text", "date"],
        [None, 7, "a\nb", datetime.date(2024, 3, 4)],
    ]
    table = read_table(workbook(Notes=[["Made on Monday"]], Data=[*rows, [], [None, "007", 42, 1.5]]))
    assert table[["id", "text", "date"]].to_dict("index") == {
        5: {"id": "7", "text": "a\nb", "date": "2024-03-04"},
        7: {"id": "007", "text": "42", "date": "1.5"},
    }


def test_a_workbooks_columns_count_from_a(workbook):
    path = workbook(Data=[[None, "One_x000D_", "x"], [None, "Two", "y"]])
    assert list(read_texts(Files(path, header=False), "2")) == [("1", "One\r"), ("2", "Two")]


def test_of_several_sheets_one_must_be_named(workbook, save):
    path = workbook(May=[["text"], ["One"]], June=[["text"], ["Two"]])
    with pytest.raises(ImpolitenessError, match="--rows-in: 'May', 'June'"):
        read_table(path)
    assert list(read_texts(Files(path, rows_in="june"))) == [("1", "Two")]
    with pytest.raises(ImpolitenessError, match="not a workbook"):
        read_table(save("fake.xlsx", "id,text\n"))


@pytest.mark.parametrize(
    ("content", "text", "texts"),
    [
        ("Well, hello\nNo\nmessage\nBye\n", None, ["Well, hello", "No", "message", "Bye"]),
        ('"Well, hello"\ntext\nBye\n', None, ["Well, hello", "text", "Bye"]),
        ("3;comment;Hello\n4;post;Bye\n", "3", ["Hello", "Bye"]),
        ("jo,2024-01-01,Hello\nal,2024-01-02,Bye\n", "3", ["Hello", "Bye"]),
    ],
)
def test_no_row_is_taken_for_a_header_or_a_title(save, content, text, texts):
    path = save("bare.csv", content)
    with pytest.raises(ImpolitenessError, match="--no-header"):
        list(read_texts(path))
    assert [found for _, found in read_texts(Files(path, header=False), text)] == texts


def test_a_header_that_looks_like_a_row_can_be_insisted_on(save):
    path = save("years.csv", "2023,comment\n5,Hello\n")
    assert list(read_texts(Files(path, header=True))) == [("1", "Hello")]


def test_a_title_may_stand_above_one_column(save):
    assert list(read_texts(save("one.csv", "Export\n\ntext\nHello\n"))) == [("1", "Hello")]


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        ('id\ttext\n7\t"Open\n3\tfine\n9\tsix feet 2"\n', [2, 3, 4]),
        ('text\tlabel\n"Open\tyes\nsix feet 2"\tno\n', [2, 3]),
        ('id,text\nc1,"Open, then\nc2,fine\nc3,six feet 2"\nc4,last\n', [2, 3, 4, 5]),
        # These are cells of several lines.
        ('id,text\n1,"Menu:\n2,tea\n3,cake"\n2,last\n', [2, 5]),
        ('id,text\n1,"It costs\n2,000 pounds"\n', [2]),
        ('id\ttext\n1\t"Code:\n\treturn"\n', [2]),
    ],
)
def test_two_stray_quotes_hide_no_rows(save, content, lines):
    with open_table(save("quotes.csv", content)) as table:
        assert [row.line for row in table.rows] == lines

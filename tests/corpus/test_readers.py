import csv
import gzip
import io
import json
from compression import zstd

import pandas
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_impoliteness.corpus.columns import find_column, id_column, parent_id_column, text_column
from spacy_impoliteness.corpus.readers import open_table, read_table
from spacy_impoliteness.errors import ImpolitenessError

ROWS = [
    {"id": "007", "text": 'Well; "fine", then'},
    {"id": "1e5", "text": "two\nlines\rand a café"},
    {"id": "3", "text": "NA"},
]
JSON_LINES = "".join(json.dumps(row) + "\n" for row in ROWS).encode()


def delimited(separator=",", end="\r\n", rows=ROWS):
    out = io.StringIO()
    for cells in [("id", "text"), *(row.values() for row in rows)]:
        line = io.StringIO()
        csv.writer(line, delimiter=separator).writerow(cells)
        out.write(line.getvalue().removesuffix("\r\n") + end)
    return out.getvalue()


def saved(tmp_path, name, content):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def rows_of(path, **options):
    with open_table(path, **options) as table:
        return list(table.rows)


FILES = {
    "clean.csv": delimited(),
    "unix.csv": delimited(end="\n"),
    "mac.csv": delimited(end="\r"),
    "semicolons.csv": delimited(";"),
    "declared.csv": "sep=;\r\n" + delimited(";"),
    "tabs.tsv": delimited("\t"),
    "tabs.txt": delimited("\t"),
    "spaced.csv": '"id", "text"\n007, "Well; ""fine"", then"\n1e5, "two\nlines\rand a café"\n3, NA\n',
    "marked.csv": "\ufeff" + delimited(),
    "title.csv": "Forum export\r\n\r\n" + delimited(),
    "padded-title.CSV": "Comment;\r\n;\r\n" + delimited(";"),
    "empty-rows.csv": delimited() + "\r\n,\r\n",
    "zipped.csv.gz": gzip.compress(delimited().encode()),
    "lines.jsonl": JSON_LINES,
    "lines.json": JSON_LINES,
    "windows.jsonl": b"\xef\xbb\xbf" + JSON_LINES.replace(b"\n", b"\r\n\r\n"),
    "array.json": json.dumps(ROWS, indent=2),
    "marked.json": "\ufeff" + json.dumps(ROWS),
    "pages.json": json.dumps(ROWS[:1]) + json.dumps(ROWS[1:]),
    "pretty.json": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "RC_2015-01.zst": zstd.compress(JSON_LINES[:30]) + zstd.compress(JSON_LINES[30:]),
    "table.parquet": pandas.DataFrame(ROWS).to_parquet(),
}


@pytest.mark.parametrize("name", FILES)
def test_every_way_of_saving_gives_the_same_rows(tmp_path, name):
    assert read_table(saved(tmp_path, name, FILES[name])).to_dict("records") == ROWS


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text('ab ,;|\t"\r\né', max_size=12), min_size=1, max_size=6), st.sampled_from(",;\t|"))
def test_any_cell_survives_any_separator(tmp_path_factory, texts, separator):
    rows = [{"id": str(number), "text": text} for number, text in enumerate(texts)]
    path = saved(tmp_path_factory.getbasetemp(), "any.csv", delimited(separator, rows=rows))
    assert [row.values for row in rows_of(path)] == rows


def test_a_cell_may_pass_the_default_limit_of_csv(tmp_path):
    path = saved(tmp_path, "long.csv", "id,text\n1," + "a" * 200_000)
    assert len(read_table(path)["text"].iloc[0]) == 200_000


def test_a_single_column_keeps_its_commas_and_empty_texts(tmp_path):
    path = saved(tmp_path, "one.csv", 'Text\nyes, you\n""\n\n"a, b"\nx; y\n')
    assert list(read_table(path)["Text"]) == ["yes, you", "", "a, b", "x; y"]


def test_a_data_cell_is_not_taken_for_the_header(tmp_path):
    path = saved(tmp_path, "kinds.csv", "kind,words\ncomment,hello\npost,bye\n")
    assert list(read_table(path).columns) == ["kind", "words"]


def test_plain_lines_keep_their_numbers(tmp_path):
    rows = rows_of(saved(tmp_path, "plain.txt", "[deleted]\r\n\r\nWell, hello\r\n"))
    assert [(row.line, row.values["text"]) for row in rows] == [(1, "[deleted]"), (2, ""), (3, "Well, hello")]


def test_a_stray_quote_costs_one_line(tmp_path):
    rows = rows_of(saved(tmp_path, "stray.csv", 'id,text\n1,"open\n2,fine\n3,"a, b"\n4,x,y\n'))
    assert [(row.line, row.values.get("text"), bool(row.problem)) for row in rows] == [
        (2, None, True),
        (3, "fine", False),
        (4, "a, b", False),
        (5, None, True),
    ]


def test_unquoted_tsv_keeps_its_quotation_marks(tmp_path):
    path = saved(tmp_path, "raw.tsv", 'id\ttext\n1\t"Hush" he said\n2\tfine\n')
    assert list(read_table(path)["text"]) == ['"Hush" he said', "fine"]


def test_bad_json_lines_are_numbered(tmp_path):
    path = saved(tmp_path, "bad.jsonl", b'{"text": "a"}\n{"text": \n[1]\n{"text": "\xff"}\n{"text": "b"}\n')
    assert [row.line for row in rows_of(path) if row.problem] == [2, 3, 4]
    with pytest.raises(ImpolitenessError, match="line 2: it is not JSON"):
        read_table(path)


@pytest.mark.parametrize("name", ["zipped.csv.gz", "RC_2015-01.zst", "array.json", "table.parquet"])
def test_a_truncated_file_is_an_error(tmp_path, name):
    with pytest.raises(ImpolitenessError, match=r"truncated|cut short|not a whole"):
        read_table(saved(tmp_path, name, FILES[name][:-5]))


def test_an_empty_archive_is_truncated(tmp_path):
    with pytest.raises(ImpolitenessError, match="truncated"):
        read_table(saved(tmp_path, "empty.jsonl.gz", b""))


def test_a_dump_with_reddits_long_window_opens(tmp_path):
    path = tmp_path / "RC.zst"
    with zstd.open(path, "wb", options={zstd.CompressionParameter.window_log: 31}) as file:
        file.write(JSON_LINES)
    assert len(read_table(path)) == 3


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named_not_guessed(tmp_path, encoding):
    path = saved(tmp_path, "excel.csv", delimited().encode(encoding))
    with pytest.raises(ImpolitenessError, match="--encoding"):
        read_table(path)
    assert read_table(path, encoding=encoding).to_dict("records") == ROWS


def test_posts_get_a_body(tmp_path):
    posts = [{"title": "Hi", "selftext": "There"}, {"title": "Link", "selftext": "[removed]"}, {"body": "Yo"}]
    path = saved(tmp_path, "RS.jsonl", "\n".join(map(json.dumps, posts)))
    assert list(read_table(path)["body"]) == ["Hi\n\nThere", "Link", "Yo"]


def test_convokit_folder_with_nested_values_and_numeric_ids(tmp_path):
    saved(tmp_path, "utterances.jsonl", '{"id": 12345678901234567890, "reply-to": 2.0, "meta": {"score": 3}}')
    assert read_table(tmp_path).to_dict("records") == [
        {"id": "12345678901234567890", "reply-to": "2", "meta.score": 3}
    ]


def test_usual_columns_are_found_in_any_case():
    columns = ["ID", "Parent ID", "BODY", "comment"]
    assert (id_column(columns), parent_id_column(columns), text_column(columns)) == tuple(columns[:3])
    assert find_column(columns, "Comment") == "comment"
    assert id_column(["reply_id", "comment_id"], text="reply_text") == "reply_id"
    assert id_column(["reply_id", "comment_id"]) is None


def test_the_choices_are_named_when_the_column_is_unclear():
    with pytest.raises(ImpolitenessError, match=r"--text.*'reply_text', 'comment_text'"):
        text_column(["reply_text", "comment_text"])
    with pytest.raises(ImpolitenessError, match="no column 'words'; the columns are 'a', 'b'"):
        find_column(["a", "b"], "words")
    with pytest.raises(ImpolitenessError, match="more than one"):
        text_column(["text", "text"])


@pytest.mark.parametrize(("name", "content"), [("a.csv", "id,text\n1,a\n2,b\rc\n"), ("a.txt", "a\nb\rc\n")])
def test_a_bare_cr_without_quotes_stays_in_its_text(tmp_path, name, content):
    assert list(read_table(saved(tmp_path, name, content))["text"]) == ["a", "b\rc"]

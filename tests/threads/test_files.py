import json
from compression import zstd

import pytest

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.threads import TAGS, Post, ThreadTagger

ASKS, ANSWERS = "Why did it close?", "Because nobody came."


@pytest.fixture
def answers(threads, read_csv, tmp_path):
    """The column Answer, which is 1 only where a reply was joined to its question."""

    def tag(path, *options):
        threads("tag", path, "-o", tmp_path / "out.csv", "--untrained", *options)
        return [row["Answer"] for row in read_csv(tmp_path / "out.csv")]

    return tag


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def test_a_reddit_dump(answers, tmp_path):
    dump = lines(
        {"id": "c1", "body": ANSWERS, "parent_id": "t3_x", "link_id": "t3_x", "author": "a"},
        {"id": "x", "title": ASKS, "selftext": "", "author": "b"},
        {"id": "c2", "body": ANSWERS, "parent_id": "t1_gone", "link_id": "t3_x", "author": "a"},
    )
    (tmp_path / "RC.zst").write_bytes(zstd.compress(dump))
    assert answers(tmp_path / "RC.zst") == ["1", "0", "0"]


@pytest.mark.parametrize(("reply", "tree"), [("reply-to", "root"), ("reply_to", "conversation_id")])
def test_convokit(answers, tmp_path, reply, tree):
    rows = (
        {"id": "a", "text": ASKS, reply: None, tree: "a"},
        {"id": "b", "text": ANSWERS, reply: "a", tree: "a"},
    )
    (tmp_path / "utterances.jsonl").write_bytes(lines(*rows))
    assert answers(tmp_path) == ["0", "1"]


@pytest.mark.parametrize("index", ["index", ""])
def test_the_papers_layout(answers, write_csv, tmp_path, index):
    rows = [
        (index, "node_id", "tree_id", "text", "parent"),
        (7, "x", "t", ASKS, -1),
        (8, "y", "t", ANSWERS, 7),
    ]
    assert answers(write_csv(tmp_path / "in.csv", rows)) == ["0", "1"]


def test_ids_may_repeat_between_trees(answers, write_csv, tmp_path):
    rows = [("p", 1, "", ASKS), ("q", 1, "", "It closed."), ("q", 2, 1, ANSWERS), ("p", 2, 1, ANSWERS)]
    path = write_csv(tmp_path / "in.csv", [("topic", "n", "up", "said"), *rows])
    options = "--tree", "topic", "--id", "n", "--parent-id", "up", "--text", "said"
    assert answers(path, *options) == ["0", "0", "0", "1"]


def test_the_file_holds_what_python_gives(threads, example, read_csv, tmp_path):
    threads("tag", example, "-o", tmp_path / "out.csv")
    tagger = ThreadTagger()
    for post, row in zip(read_csv(example), read_csv(tmp_path / "out.csv"), strict=True):
        result = tagger.add(*Post(post["id"], post["text"], post["parent_id"], post["author"]))
        assert [row[tag] for tag in TAGS] == [str(int(tag in result.tags)) for tag in TAGS]
        assert json.loads(row["evidence"]) == [cue._asdict() for cue in result.evidence]
        assert (row["id"], row["deterioration_risk"]) == (post["id"], str(result.risk or ""))


def test_a_bad_line_keeps_its_row_and_is_reported(answers, tmp_path):
    rows = (
        lines({"id": 1, "parent_id": None, "text": ASKS}),
        b"{oops\n",
        lines({"id": 2, "parent_id": 1, "text": ANSWERS}),
    )
    (tmp_path / "in.jsonl").write_bytes(b"".join(rows))
    with pytest.warns(UserWarning, match="line 2 is not tagged"):
        assert answers(tmp_path / "in.jsonl") == ["0", "", "1"]


def test_cells_stay_text_in_a_spreadsheet(threads, write_csv, tmp_path):
    path = write_csv(tmp_path / "in.csv", [("id", "parent_id", "text"), ("=1+1", "", "@SUM(A1)")])
    assert threads("tag", path, "--keep", "text").splitlines()[1].startswith("'=1+1,,'@SUM(A1),")


def test_nothing_is_overwritten_unasked(threads, write_csv, tmp_path):
    path = write_csv(tmp_path / "in.csv", [("id", "parent_id", "text")])
    (tmp_path / "out.csv").write_text("mine")
    with pytest.raises(ImpolitenessError, match="--overwrite"):
        threads("tag", path, "-o", tmp_path / "out.csv")
    with pytest.raises(ImpolitenessError, match="overwrite the input"):
        threads("tag", path, "-o", path, "--overwrite")
    assert (tmp_path / "out.csv").read_text() == "mine"
    threads("tag", path, "-o", tmp_path / "out.csv", "--overwrite")
    assert (tmp_path / "out.csv").read_text().startswith("id,parent_id,Moderation,")


def test_a_table_without_parents_is_refused(threads, write_csv, tmp_path):
    with pytest.raises(ImpolitenessError, match="--parent-id"):
        threads("tag", write_csv(tmp_path / "in.csv", [("id", "text"), (1, ASKS)]))


def test_ids_that_never_match_are_reported(answers, write_csv, tmp_path):
    rows = [("id", "parent_id", "text"), ("1,000", "", ASKS), ("1,001", 1000, ANSWERS)]
    with pytest.warns(UserWarning, match="such as '1000'"):
        assert answers(write_csv(tmp_path / "in.csv", rows)) == ["0", "0"]


@pytest.mark.parametrize("column", ["group", "thread", "conversation_id"])
def test_a_column_that_only_looks_like_a_trees_cuts_no_thread(answers, write_csv, tmp_path, column):
    rows = [(column, "id", "parent_id", "text"), ("left", 1, "", ASKS), ("right", 2, 1, ANSWERS)]
    assert answers(write_csv(tmp_path / "in.csv", rows)) == ["0", "1"]
    rows.append(("right", 1, "", "It closed."))  # Once ids repeat, the column is what tells them apart.
    assert answers(write_csv(tmp_path / "in.csv", rows), "--overwrite") == ["0", "0", "0"]


def test_a_parent_id_stored_as_a_number_is_joined(answers, tmp_path):
    posts = [Post("k9zz1ab", ASKS), Post("k9zz1ac", ANSWERS, int("k9zz1ab", 36))]
    (tmp_path / "in.jsonl").write_bytes(lines(*(post._asdict() for post in posts)))
    assert answers(tmp_path / "in.jsonl") == ["0", "1"]
    tagger = ThreadTagger(untrained=True)
    assert [tagger.add(*post).tags for post in posts] == [(), ("Answer",)]

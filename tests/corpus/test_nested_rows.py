"""JSON as platforms export it."""

import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_impoliteness.components.status import status_of
from spacy_impoliteness.corpus.files import Files
from spacy_impoliteness.corpus.readers import open_table, read_table
from spacy_impoliteness.corpus.texts import read_texts
from spacy_impoliteness.errors import ImpolitenessError

pytestmark = pytest.mark.filterwarnings("error")

A, B = {"id": "a", "text": "First"}, {"id": "b", "text": "Second"}
BOTH = [("a", "First"), ("b", "Second")]
TAGS = {"entities": {"hashtags": [{"text": "tea", "indices": [0, 4]}]}}


def called(name, row):
    return {"id": row["id"], name: row["text"]}


def listing(*rows):
    return {"kind": "Listing", "data": {"children": [{"kind": "t1", "data": row} for row in rows]}}


# Each is the top-level values of one file.
EXPORTS = {
    "beside a status": [{"message": "done", "anything": [A, B]}],
    "beside a status and a request id": [{"id": "r7", "message": "done", "found": [A, B]}],
    "named like the status": [{"message": "done", "data": [called("message", A), called("message", B)]}],
    "beside a nested status": [{"status": {"message": "done"}, "found": [A, B]}],
    "deep": [{"users": [{"id": 1, "name": "Jo"}], "a": {"b": {"c": [A, B]}}}],
    "in each chat": [{"chats": {"list": [{"id": 1, "messages": [A]}, {"id": 2, "messages": [B]}]}}],
    "under the name of a text": [{"content": [A, B], "totalPages": 1}],
    "pages": [{"data": [A], "next": "x"}, {"data": []}, {"data": [B]}, {"meta": {"count": 0}}],
    "an array of pages": [[{"items": [A]}, {"items": [B]}]],
    "pages that are arrays": [[A], [B]],
    "an array of arrays": [[[A], [B]]],
    "in edges": [{"data": {"issue": {"comments": {"edges": [{"node": A}, {"node": B}]}}}}],
    "each in a wrapper": [{"tweet": A | TAGS}, {"tweet": B}],
    "with lists that are not rows": [A | TAGS, B | {"attachments": [{"id": 1, "text": "A link"}]}],
    "messages with no replies": [called("message", row) | {"comments": []} for row in (A, B)],
    "replies inside": [A | {"replies": [B | {"replies": []}]}],
    "replies by another name": [called("body", A) | {"comments": {"data": [B]}}],
    "listings in listings": [[listing(called("body", A) | {"replies": listing(called("body", B))})]],
    "pieces": [{"log": [A | {"text": ["Fi", {"type": "b", "text": "rst"}], "marks": [{"text": "x"}]}, B]}],
}


def texts_of(tmp_path, content, name="export.json", text=None, **options):
    (tmp_path / name).write_text(content)
    return list(read_texts(Files(tmp_path / name, **options), text))


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize(("name", "indent"), [("a.json", 1), ("a.json", None), ("a.txt", None)])
def test_rows_are_found_wherever_they_lie(tmp_path, export, name, indent):
    content = "\n".join(json.dumps(value, indent=indent) for value in EXPORTS[export])
    assert texts_of(tmp_path, content + "\n" * (name == "a.txt"), name) == BOTH
    assert len(set(read_table(tmp_path / name).index)) == 2


@given(st.lists(st.sampled_from(["a", "item", "x.y", "data", None]), max_size=4), st.sampled_from([None, 1]))
def test_any_depth_of_keys_and_lists(tmp_path_factory, keys, indent):
    value = [A, B]
    for key in keys:
        value = {key: value, "count": 2} if key else [value]
    assert texts_of(tmp_path_factory.getbasetemp(), json.dumps(value, indent=indent)) == BOTH


@pytest.mark.parametrize("indent", [None, 1])
def test_of_several_lists_one_must_be_named(tmp_path, indent):
    content = json.dumps({"data": [A], "includes": {"tweets": [B]}}, indent=indent)
    with pytest.raises(ImpolitenessError, match=r"--rows-in: 'data', 'includes\.tweets'"):
        texts_of(tmp_path, content)
    assert texts_of(tmp_path, content, rows_in="includes.tweets") == BOTH[1:]
    with pytest.raises(ImpolitenessError, match="no key 'posts'"):
        texts_of(tmp_path, content, rows_in="posts")


def test_replies_point_to_the_row_that_holds_them(tmp_path):
    content = json.dumps(A | {"children": [B]})
    assert texts_of(tmp_path, content, rows_in=".") == BOTH[:1]
    assert list(read_table(tmp_path / "export.json")["parent_id"]) == [None, "a"]


def test_a_named_text_finds_its_list(tmp_path):
    content = json.dumps({"notes": [B], "items": [{"id": "a", "snippet": {"textDisplay": "First"}}]})
    for text in ("textDisplay", "snippet.textDisplay"):
        assert texts_of(tmp_path, content, text=text) == BOTH[:1]


def test_an_answer_with_no_rows_has_no_text(tmp_path):
    assert texts_of(tmp_path, '{"comments": [], "message": "done"}') == []


def test_messages_without_ids_are_no_answers_of_an_api(tmp_path):
    lines = '{"message": "One", "comments": []}\n{"message": "Two", "comments": [{"message": "Three"}]}'
    assert [text for _, text in texts_of(tmp_path, lines)] == ["One", "Two", "Three"]


def test_a_list_does_not_win_because_the_text_is_in_doubt(tmp_path):
    with pytest.raises(ImpolitenessError, match="--text"):
        texts_of(tmp_path, json.dumps({"issue": A, "remark": B, "commits": [{"message": "Fix"}]}))


def test_a_list_of_texts_is_not_one_text(tmp_path):
    assert texts_of(tmp_path, '{"text": ["One ", "text", "."]}') == [("1", "One text.")]
    with pytest.warns(UserWarning, match="holds a list"):
        assert texts_of(tmp_path, '{"id": [1, 2, 3], "text": ["One ", "Two", "Three"]}') == []


def test_a_failed_page_is_reported(tmp_path):
    content = json.dumps({"data": [A, B]}) + '\n{"message": "Too many requests"}\n'
    with pytest.warns(UserWarning, match="line 2: it has no 'data'"):
        assert texts_of(tmp_path, content) == BOTH


def test_a_text_under_another_key_is_not_taken_for_empty(tmp_path):
    with pytest.warns(UserWarning, match="line 2: it has 'body', and no 'text'"):
        assert texts_of(tmp_path, f"{json.dumps(A)}\n{json.dumps(called('body', B))}") == BOTH[:1]


def test_a_large_export_is_not_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr("spacy_impoliteness.corpus.json_rows._IN_MEMORY", 1)
    (tmp_path / "big.json").write_text(json.dumps({"messages": [{"text": "word " * 100}] * 20_000}))
    tracemalloc.start()
    with open_table(tmp_path / "big.json") as table:
        count = sum(1 for _ in table.rows)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 20_000
    assert peak < (tmp_path / "big.json").stat().st_size / 3


@pytest.mark.parametrize("between", ["\0\0\0", "", " ", ",", "\r", "\n\x1e", ",\n"])
def test_records_that_run_together_stay_apart(tmp_path, between):
    assert texts_of(tmp_path, json.dumps(A) + between + json.dumps(B) + "\n", "a.jsonl") == BOTH


def test_a_cut_record_costs_only_itself(tmp_path):
    with pytest.warns(UserWarning, match="1 bad lines"):
        assert texts_of(tmp_path, f'{json.dumps(A)}\n{{"id": "x", "te\0\0{json.dumps(B)}', "a.jsonl") == BOTH


@pytest.mark.parametrize("form", ["window.data.part0 = {}", "export const posts={};\n"])
def test_a_script_that_assigns_json_is_read(tmp_path, form):
    assert texts_of(tmp_path, form.format(json.dumps([A, B], indent=1)), "posts.js") == BOTH


@pytest.mark.parametrize(
    "content",
    [
        f"show({json.dumps([A, B])});",
        f"// Saved today\n{json.dumps([A, B], indent=2)}",
        f"12:00 got {json.dumps(A)}\n12:01 got {json.dumps(B)}\n",
        f"{A}\n{B}\n",
        '[1, "First"]\n[2, "Second"]\n',
        '[["a", "First"], ["b", "Second"]]',
        '<?xml version="1.0"?>\n<comments>\n<c>First</c>\n</comments>',
    ],
)
def test_json_is_never_read_as_plain_lines(tmp_path, content):
    with pytest.raises(ImpolitenessError, match="JSON"):
        texts_of(tmp_path, content, "dump.log")


@pytest.mark.parametrize("line", ["[[User:Jo]] is wrong", 'why is {"a": 1} wrong?', "x = [1, 2]", "Jo: 'no'"])
def test_a_plain_line_may_hold_brackets(tmp_path, line):
    assert texts_of(tmp_path, line, "plain.txt") == [("1", line)]


@pytest.mark.parametrize(
    ("tweet", "whole"),
    [
        ({"text": "Sho… https://t.co/x", "extended_tweet": {"full_text": "Short no more"}}, "Short no more"),
        ({"text": "Short", "note_tweet": {"text": "Short no more"}}, "Short no more"),
        ({"text": "Sho…", "full_text": "Short no more"}, "Short no more"),
        ({"text": "A summary", "full_text": "The article"}, "A summary"),
        ({"text": "RT @jo: Sho…", "retweeted_status": {"full_text": "Short"}}, "RT @jo: Short"),
        ({"text": "Mine", "quoted_status": {"extended_tweet": {"full_text": "Theirs"}}}, "Mine"),
    ],
)
def test_a_tweet_has_its_whole_text(tmp_path, tweet, whole):
    content = json.dumps(tweet | {"id": 1.2e18, "id_str": "1200000000000000007"})
    assert texts_of(tmp_path, content) == [("1200000000000000007", whole)]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("[ Removed by Reddit in response to a legal request. ]", "removed"),
        ("[removed by moderator]", "removed"),
        ("\\[removed\\]", "removed"),
        ("[ Deleted by user ]", "deleted"),
        ("[Comment deleted]", "deleted"),
        ("lamp oak fig\n\n*This post was mass deleted and anonymized with Redact*", "deleted"),
        ("[removed] is all you deserve [sic]", "ok"),
        ("[removed by a clown]", "ok"),
        ("[removed by moderator for being a clown]", "ok"),
        ("Why is this post mass deleted and anonymized with Redact?", "ok"),
    ],
)
def test_a_notice_is_no_text(text, status):
    assert status_of(text) == status

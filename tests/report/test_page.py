import json
import re

from hypothesis import given
from hypothesis import strategies as st

from spacy_impoliteness.report.comments import LONGEST_SHOWN, segments, shown_findings, shown_text
from spacy_impoliteness.report.page import render_page

MARKUP = "</script><!--<script></title><b>&amp;\ud800\u2028"


def test_text_leaves_the_markup_alone(tmp_path):
    (tmp_path / "body.html").write_text("<p></p>")
    plain, marked = (
        render_page(text, {text: [text]}, body=tmp_path / "body.html", scripts=[]) for text in ("a", MARKUP)
    )
    assert marked.encode().count(b"<") == plain.count("<")
    assert json.loads(re.search('id="payload">(.*?)</script>', marked)[1])["data"] == {MARKUP: [MARKUP]}


@given(st.text(max_size=12), st.lists(st.tuples(st.integers(-2, 14), st.integers(0, 14)), max_size=4))
def test_segments_give_back_the_text_and_each_range(text, ranges):
    pieces = segments(text, ranges)
    assert "".join(piece for piece, _ in pieces) == text
    for number, (start, end) in enumerate(ranges):
        assert "".join(piece for piece, covering in pieces if number in covering) == text[max(start, 0) : end]


def test_a_long_text_keeps_its_findings():
    shown = shown_text("x" * 20_000 + "calm down" + "y" * 20_000, [(20_000, 20_009)])
    assert ("calm down", [0]) in shown
    assert [piece for piece, _ in shown].count(" […] ") == 2
    assert sum(len(piece) for piece, _ in shown) <= LONGEST_SHOWN


def test_entities_are_shown_as_a_reader_saw_them():
    text = "&gt; it&amp;#39;s x.org/?a=1&copy=2 calm"
    assert shown_text(text, [(36, 40)]) == [("> it's x.org/?a=1&copy=2 ", []), ("calm", [0])]


def test_of_very_many_findings_each_kind_keeps_one():
    assert shown_findings(["a"] * 5000 + ["b"] * 2) == [*range(30), 5000]

import json
import re

from hypothesis import given
from hypothesis import strategies as st

from spacy_impoliteness.report.page import render_page, segments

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

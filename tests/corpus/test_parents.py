import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_impoliteness.corpus.comments import Comment
from spacy_impoliteness.corpus.parents import join_parents


def comment(id, parent_id=None, **fields):
    return Comment(1, id, f"text of {id}", parent_id, **fields)


def parents_of(*comments):
    with join_parents(comments) as linked:
        assert [row.parent for row in linked] == list(linked.parents())
        return list(linked.parents())


def test_a_parent_may_come_later_or_never():
    with join_parents([comment("b", "a", kept=({"x": 1},)), comment("a"), comment("c", "gone")]) as linked:
        assert [row.comment.parent_text for row in linked] == ["text of a", None, None]
        assert len(linked) == 3
        assert linked[0] == (0, 1, comment("b", "a", parent_text="text of a", kept=({"x": 1},)))
        with pytest.raises(IndexError):
            linked[3]


def test_reddit_posts_and_comments_may_share_an_id():
    replies = [comment("y", "t1_x"), comment("z", "t3_x")]
    assert parents_of(comment("x", "t3_p"), comment("x", is_post=True), *replies) == [None, None, 0, 1]
    assert parents_of(comment("x", "t3_p"), *replies) == [None, 0, None]
    assert parents_of(comment("x", is_post=True), *replies) == [None, None, 0]
    assert parents_of(comment("t3_x"), comment("t1_x", "t3_x"), *replies) == [None, 0, 1, 0]


def test_the_first_of_equal_ids_is_the_parent_within_a_tree():
    assert parents_of(comment("a"), comment("a"), comment("b", "a")) == [None, None, 0]
    assert parents_of(comment("a", tree="1"), comment("a", tree="2"), comment("b", "a", tree="2"))[2] == 1


def test_ids_are_compared_as_strings():
    assert parents_of(comment("007"), comment("7"), comment("b", "7")) == [None, None, 1]


def test_a_parent_id_that_pandas_saved_as_a_float_is_found_unless_it_is_an_id_itself():
    assert parents_of(comment("70"), comment("8", "70.0"), comment("9", "70.5")) == [None, 0, None]
    assert parents_of(comment("7"), comment("7.0"), comment("8", "7.0")) == [None, None, 1]


def test_a_number_may_be_a_parents_base_36_id():
    number = int("k3x9abc", 36)
    replies = [comment("b", str(number)), comment("c", f"{number}.0")]
    assert parents_of(comment("k3x9abc"), *replies) == [None, 0, 0]
    assert parents_of(comment("1000"), comment("50000", str(36**3))) == [None, None]


def test_no_comment_is_its_own_parent():
    assert parents_of(comment("a", "a"), comment(None), comment("b", "c"), comment("c", "b")) == [
        None,
        None,
        3,
        2,
    ]


@given(st.permutations(range(12)))
def test_the_order_of_rows_does_not_change_a_parent(order):
    with join_parents(comment(str(n), str(n // 2 - 1)) for n in order) as linked:
        assert [row.comment.parent_text for row in linked] == [
            f"text of {n // 2 - 1}" if n > 1 else None for n in order
        ]

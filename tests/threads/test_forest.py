from hypothesis import given
from hypothesis import strategies as st

from spacy_impoliteness.threads.forest import ROOT, Forest

ANY_PARENTS = st.integers(1, 12).flatmap(
    lambda size: st.lists(st.none() | st.integers(0, size - 1), min_size=size, max_size=size)
)


@given(ANY_PARENTS)
def test_every_post_is_walked_once_right_below_its_parent(parents):
    forest, branch, walked = Forest(parents), [ROOT], []
    for post, depth in forest.walk():
        assert forest.parents[post] == branch[depth]
        assert forest.parents[post] in (ROOT, parents[post])
        branch[depth + 1 :] = [post]
        walked.append(post)
    assert sorted(walked) == list(range(len(parents)))


def test_a_cycle_is_cut_at_its_first_post_and_nowhere_else():
    assert list(Forest([3, 2, 3, 1, 4]).parents) == [3, ROOT, 3, 1, ROOT]


def test_replies_keep_their_order():
    forest = Forest([None, 0, None, 0, 1])
    assert list(forest.walk()) == [(0, 0), (1, 1), (4, 2), (3, 1), (2, 0)]
    assert forest.roots() == [0, 0, 2, 0, 0]

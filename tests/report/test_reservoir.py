from random import Random

from hypothesis import given
from hypothesis import strategies as st

from spacy_impoliteness.report.reservoir import Reservoir


def sampled(strata_of_items, size):
    random, reservoir = Random(1).random, Reservoir(size)
    priorities = [random() for _ in strata_of_items]
    for number, strata in enumerate(strata_of_items):
        for stratum in strata:
            reservoir.offer(number, number, stratum, [priorities[number]])
    return sorted(reservoir.trimmed({})), reservoir.quota, priorities


@given(st.lists(st.sets(st.integers(0, 3)), max_size=80), st.integers(5, 30))
def test_it_holds_the_quota_of_each_stratum_and_no_more(strata_of_items, size):
    strata_of_items = [{None, *strata} for strata in strata_of_items]
    items, quota, priorities = sampled(strata_of_items, size)
    expected = set()
    for stratum in (None, *range(4)):
        members = [number for number, strata in enumerate(strata_of_items) if stratum in strata]
        expected.update(sorted(members, key=priorities.__getitem__)[-quota:])
    assert items == sorted(expected)
    assert len(items) <= size
    assert len(items) == len(strata_of_items) or len(strata_of_items) > size


def test_a_rare_stratum_is_whole_and_a_common_one_is_spread():
    items, _, _ = sampled([["rare"] if number % 5000 == 7 else ["common"] for number in range(20_000)], 200)
    assert {7, 5007, 10_007, 15_007} <= set(items)
    assert 70 < sum(number < 10_000 for number in items) < 130

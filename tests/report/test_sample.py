from random import Random

from hypothesis import given
from hypothesis import strategies as st

from spacy_impoliteness.report.comments import LONGEST_SHOWN, shown_findings, shown_text
from spacy_impoliteness.report.sample import Sample


def sampled(strata_of_items, size):
    random, sample = Random(1).random, Sample(size)
    priorities = [random() for _ in strata_of_items]
    for number, strata in enumerate(strata_of_items):
        sample.offer([(stratum, priorities[number]) for stratum in strata], lambda number=number: number)
    return sample.items(), sample.quota, priorities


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


def test_a_long_text_keeps_its_findings():
    text = "x" * 20_000 + "calm down" + "y" * 20_000
    shown = shown_text(text, [{"start": 20_000, "end": 20_009}])
    assert ("calm down", [0]) in shown
    assert [piece for piece, _ in shown].count(" […] ") == 2
    assert sum(len(piece) for piece, _ in shown) <= LONGEST_SHOWN


def test_of_very_many_findings_each_rule_keeps_one():
    shown = shown_findings([{"rule": "a"}] * 5000 + [{"rule": "b"}] * 2)
    assert [span["rule"] for span in shown] == ["a"] * 30 + ["b"]

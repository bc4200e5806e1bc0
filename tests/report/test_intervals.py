import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from spacy_impoliteness.report import intervals
from spacy_impoliteness.report.counts import Breakdown
from spacy_impoliteness.report.intervals import difference_of, ratio_of, wilson_interval
from spacy_impoliteness.report.labelling.estimator import next_weight, weighted_share, weighting_of
from spacy_impoliteness.report.labelling.strata import draw_strata
from spacy_impoliteness.report.measures import Measure

SHARES = st.integers(1, 10**7).flatmap(lambda total: st.tuples(st.integers(0, total), st.just(total)))


@given(SHARES)
def test_wilson_intervals_are_scipys(pair):
    expected = stats.binomtest(*pair, p=pair[0] / pair[1]).proportion_ci(method="wilson")
    assert wilson_interval(*pair)[1:] == pytest.approx(tuple(expected), abs=1e-12)


@given(st.floats(0.5, 1e6), st.floats(0.5, 1e6))
def test_beta_quantiles_are_scipys(a, b):
    ends = [0.025, 0.975]
    assert intervals.beta_quantiles(a, b, ends) == pytest.approx(stats.beta.ppf(ends, a, b), rel=0.005)


@pytest.mark.parametrize("freedom", [1, 4, 30, 10**6])
def test_the_cost_of_few_clusters_is_students(freedom):
    expected = (stats.t.ppf(0.975, freedom) / stats.norm.ppf(0.975)) ** 2
    assert intervals.student_inflation(freedom) == pytest.approx(expected, rel=0.001)


@given(SHARES, SHARES)
def test_a_ratio_leaves_out_1_where_the_difference_leaves_out_0(first, second):
    pair = wilson_interval(*first), wilson_interval(*second)
    difference, ratio = difference_of(*pair), ratio_of(*pair)
    if ratio is None:
        assert first[0] == second[0] == 0
    else:
        assert ratio.low <= ratio.value * (1 + 1e-9) and ratio.value <= ratio.high * (1 + 1e-9)
        assert (ratio.low > 1, ratio.high < 1) == (difference.low > 0, difference.high < 0)


@pytest.mark.parametrize("yes", [0, 3, 60])
def test_equal_weights_give_the_mid_p_interval(yes):
    weighting, truth = weighting_of([10**9], [200], np.zeros(200, int)), np.arange(200) < yes
    share = weighted_share(weighting, truth * 1.0, np.ones(200), weighting.heaviest, weighting.heaviest)

    def tail(rate):
        return stats.binom.cdf(yes, 200, rate) - stats.binom.pmf(yes, 200, rate) / 2 - 0.025

    assert share.value == pytest.approx(yes / 200)
    assert share.high == pytest.approx(optimize.brentq(tail, 0, 1), rel=0.01)


@given(
    st.lists(st.integers(0, 3), min_size=1, max_size=300), st.integers(2, 300), st.sampled_from([0, 1, 30])
)
def test_a_draw_has_the_asked_size_and_covers_the_scan(groups, size, skew):
    random, size = np.random.default_rng(0), min(size, len(groups))
    numbers = np.unique(groups, return_inverse=True)[1]
    strata = draw_strata(random.random((len(groups), 2)) ** skew, numbers, size, random)
    assert len({row for _, rows in strata for row in rows}) == size
    assert sum(count for count, _ in strata) == len(groups)
    assert all(len(rows) for _, rows in strata)


@pytest.mark.parametrize("filled", [300, 60])
@pytest.mark.parametrize("model", ["good", "noise", "backwards"])
def test_corrected_rates_are_right_however_wrong_the_model_is(model, filled):
    random = np.random.default_rng(0)
    chances = random.random(3000) ** 30
    truth = (random.random(3000) < chances) * 1.0
    scores = {"good": chances, "noise": random.permutation(chances), "backwards": 1 - truth}[model]
    estimates = []
    for _ in range(150):
        strata = draw_strata(scores[:, None], np.zeros(3000, int), 300, random)
        drawn, kept = [len(rows) for _, rows in strata], random.permutation(300)[:filled]
        numbers = np.repeat(range(len(strata)), drawn)[kept]
        weighting, every = weighting_of([size for size, _ in strata], drawn, numbers), np.ones(filled)
        labels = truth[np.concatenate([rows for _, rows in strata])][kept]
        heaviest = next_weight(weighting, every, 3000)
        estimates.append(weighted_share(weighting, labels, every, heaviest, heaviest))
    values, lows, highs = np.transpose(estimates)
    assert values.mean() == pytest.approx(truth.mean(), abs=3.5 * stats.sem(values))
    assert np.mean((lows <= truth.mean()) & (truth.mean() <= highs)) >= 0.92


def test_clustered_intervals_hold_the_rate_where_plain_ones_fail():
    random, measure = np.random.default_rng(0), Measure("tone_policing", "any")
    found, covered = [frozenset(), frozenset({(measure, 1)})], []
    for _ in range(150):
        breakdown = Breakdown()
        for thread, (size, chance) in enumerate(
            zip(random.geometric(0.03, 30), random.beta(0.5, 4.5, 30), strict=True)
        ):
            for is_found in (random.random(size) < chance).tolist():
                breakdown.add("plain", None, found[is_found], 10)
                breakdown.add("clustered", str(thread), found[is_found], 10)
        plain, clustered = breakdown.of("plain"), breakdown.of("clustered")
        pairs = (
            (plain.rate(measure), 0.1),
            (clustered.rate(measure), 0.1),
            (clustered.word_rate(measure), 100),
        )
        covered.append([interval.low <= rate <= interval.high for interval, rate in pairs])
    plain, by_comment, by_word = np.mean(covered, axis=0)
    assert plain < 0.7 and min(by_comment, by_word) >= 0.92

import csv
import json
import shutil
from datetime import date, datetime, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.counts import wilson_interval
from spacy_impoliteness.report.rates import rates
from spacy_impoliteness.report.times import fitting_period, hour_of, period_of


def counts(table, component, label, *by):
    rows = table[(table["component"] == component) & (table["label"] == label)].fillna("")
    return rows[[*by, "count", "comments"]].to_numpy().tolist()


@given(st.integers(1, 10**7).flatmap(lambda total: st.tuples(st.integers(0, total), st.just(total))))
def test_intervals_are_scipys(pair):
    expected = binomtest(*pair, p=pair[0] / pair[1]).proportion_ci(method="wilson")
    assert wilson_interval(*pair) == pytest.approx(tuple(expected), abs=1e-12)


def test_a_comment_counts_once_and_only_if_analysed(scanned):
    table = rates(scanned())
    assert counts(table, "tone_policing", "DIRECTIVE") == [[3, 7]]
    assert counts(table, "tone_policing", "any") == [[4, 7]]
    assert counts(table, "impoliteness_formulae", "any") == [[2, 7]]
    assert counts(table, "impoliteness_formulae", "THREAT") == [[0, 7]]
    assert table.iloc[0][["rate", "low", "high"]].tolist() == [4 / 7, *wilson_interval(4, 7)]


def test_likely_only(scanned):
    assert counts(rates(scanned(), likely_only=True), "tone_policing", "any") == [[3, 7]]


def test_by_column_and_period(scanned, markup):
    table = rates(scanned(), "Community", period="month")
    assert counts(table, "tone_policing", "any", "community", "month") == [
        ["", "2024-04", 0, 1],
        [markup, "", 1, 1],
        ["=1+1", "2024-04", 1, 2],
        ["bikes", "2024-01", 2, 2],
        ["bikes", "2024-02", 0, 1],
    ]


@pytest.mark.parametrize("name", ["scan.csv", "scan.tsv", "scan.parquet", "info.scan.jsonl"])
def test_every_format_gives_the_same_rates(scanned, name):
    assert rates(scanned(name), "community", period="day").equals(rates(scanned(), "community", period="day"))


def test_a_label_that_was_not_looked_for_has_no_rate(scanned, tmp_path):
    scan = scanned("disabled.jsonl", "--rules-only", "--disable", "THREAT")
    assert counts(rates(scan), "impoliteness_formulae", "THREAT") == []
    alone = rates(shutil.copy(scan, tmp_path))
    assert counts(alone, "impoliteness_formulae", "THREAT") == []
    assert counts(alone, "impoliteness_formulae", "SILENCER") == [[1, 7]]


def test_scores_count_as_the_scan_decided_or_by_a_threshold(scanned):
    rows = [row for row in map(json.loads, scanned().read_text().splitlines()) if row["status"] == "ok"]
    decided = sum(row["incivility_prediction"] == "yes" for row in rows)
    assert 0 < decided < 7
    assert counts(rates(scanned()), "score", "incivility") == [[decided, 7]]
    least = sorted(row["score_incivility"] for row in rows)[1]
    assert counts(rates(scanned(), thresholds={"incivility": least}), "score", "incivility") == [[6, 7]]


def test_the_classes_of_a_model(tmp_path):
    row = {"id": "1", "status": "ok", "spans": [], "prob_a": 0.5, "prob_b": 0.5}
    lines = [json.dumps(row | {"prediction": predicted}) for predicted in ("a|b", "a", "")]
    (tmp_path / "scan.jsonl").write_text("\n".join(lines))
    assert rates(tmp_path / "scan.jsonl")[["label", "count"]].to_numpy().tolist() == [["a", 2], ["b", 1]]


def test_the_csv_file_is_the_table_and_holds_no_formula(scanned, command, tmp_path):
    command(
        "report", scanned(), "-o", tmp_path / "rates.csv", "--by", "community", "--threshold", "incivility=0"
    )
    table = rates(scanned(), "community", thresholds={"incivility": 0})
    with (tmp_path / "rates.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [float(row["high"]) for row in rows] == table["high"].tolist()
    assert {row["community"] for row in rows if "1+1" in row["community"]} == {"'=1+1"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"by": "flair"}, "--keep flair"),
        ({"period": "decade"}, "no period 'decade'"),
        ({"time": "community"}, "holds no Unix time"),
        ({"thresholds": {"rudeness": 0.5}}, "no score 'rudeness'"),
        ({"thresholds": {"incivility": 50}}, "from 0 to 1"),
    ],
)
def test_a_wrong_setting_is_named(scanned, settings, message):
    with pytest.raises(ImpolitenessError, match=message):
        rates(scanned(), **settings)


@pytest.mark.parametrize(
    "value",
    [
        1706742000,
        "1706742000.0",
        1706742000_000,
        1706742000 * 10**9,
        "2024-01-31T23:00:00Z",
        "2024-01-31 23:59:59.5 UTC",
        "2024-02-01T01:00:00+02:00",
        datetime(2024, 1, 31, 23, tzinfo=timezone.utc),
    ],
)
def test_times(value):
    periods = [period_of(hour_of(value), period) for period in ("hour", "day", "week", "month", "year")]
    assert periods == ["2024-01-31T23:00", "2024-01-31", "2024-01-29", "2024-01", "2024"]


@pytest.mark.parametrize("value", [20240131, "2024-01-31", date(2024, 1, 31)])
def test_dates(value):
    assert period_of(hour_of(value), "day") == "2024-01-31"


@pytest.mark.parametrize("value", [None, "", "01/02/2024", 0, 17, -5, "nan", "inf", 10**400, [1], "é"])
def test_what_is_no_time(value):
    assert hour_of(value) is None


def test_more_comments_allow_finer_periods():
    assert [fitting_period(365 * 24, comments) for comments in (100, 10**6)] == ["month", "week"]

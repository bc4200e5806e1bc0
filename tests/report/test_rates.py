import csv
import json
import shutil
from datetime import datetime
from pathlib import Path

import pandas as pd
import pytest

from spacy_impoliteness import to_frame
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.intervals import wilson_interval
from spacy_impoliteness.report.rates import rates
from spacy_impoliteness.report.times import fitting_period, hour_of, period_of

TONE, INSULT = ("tone_policing", "DIRECTIVE"), ("impoliteness_formulae", "INSULT")


pytestmark = pytest.mark.filterwarnings("ignore:Cells of 'created_at'")


def counts(table, component, label, *by):
    rows = table[(table["component"] == component) & (table["label"] == label)].fillna("")
    return rows[[*by, "count", "comments"]].to_numpy().tolist()


def test_a_comment_counts_once_and_only_if_analysed(scanned):
    table = rates(scanned())
    assert counts(table, "tone_policing", "DIRECTIVE") == [[3, 7]]
    assert counts(table, "tone_policing", "any") == [[4, 7]]
    assert counts(table, "impoliteness_formulae", "any") == [[2, 7]]
    assert counts(table, "impoliteness_formulae", "THREAT") == [[0, 7]]
    assert table.iloc[0][["rate", "low", "high"]].tolist() == [*wilson_interval(4, 7)]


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
        ({"by": "community", "against": "cars"}, "no comment has the community 'cars'.*'bikes'"),
        ({"against": "bikes"}, "--by"),
        ({"by_parent": "community"}, "--keep parent_id"),
    ],
)
def test_a_wrong_setting_is_named(scanned, settings, message):
    with pytest.raises(ImpolitenessError, match=message):
        rates(scanned(), **settings)


def test_periods():
    hour = hour_of(datetime(2024, 1, 31, 23, 59))
    periods = [period_of(hour, period) for period in ("hour", "day", "week", "month", "year")]
    assert periods == ["2024-01-31T23:00", "2024-01-31", "2024-01-29", "2024-01", "2024"]


def test_an_ambiguous_date_is_named_until_the_order_is_given(made_up, saved):
    scan = saved(made_up(at, kept={"date": at}) for at in ("3/4/2024", "4 March 2024", "202403041200"))
    with pytest.warns(UserWarning, match="3/4/2024.*--dates"):
        assert counts(rates(scan, period="day"), "tone_policing", "any", "day") == [
            ["", 0, 1],
            ["2024-03-04", 0, 2],
        ]
    for order, days in (("day-first", {"2024-03-04", "2024-04-03"}), ("month-first", {"2024-03-04"})):
        assert set(rates(scan, period="day", dates=order)["day"]) == days


def test_more_comments_allow_finer_periods():
    assert [fitting_period(365 * 24, comments) for comments in (100, 10**6)] == ["month", "week"]


def test_a_scan_of_the_first_release():
    table = rates(Path(__file__).parents[1] / "stored_format_1" / "scan.jsonl")
    assert counts(table, "tone_policing", "any") == [[1, 1]]
    assert list(table) == ["component", "label", "count", "comments", "rate", "low", "high"]


def test_other_languages_leave_the_denominator(made_up, saved):
    scan = saved([made_up(1, TONE), made_up(2), made_up(3) | {"status": "not_english", "spans": None}])
    assert counts(rates(scan), "tone_policing", "any") == [[1, 2]]


def test_a_component_of_ones_own_changes_no_other_rate(made_up, saved):
    own = ("derailing", "WHATABOUTISM")
    table = rates(saved([made_up(1, own, INSULT, n_derailing=1), made_up(2, own, n_derailing=1)]))
    assert counts(table, "derailing", "any") == counts(table, *own) == [[2, 2]]
    assert table[table["component"] != "derailing"].equals(rates(saved([made_up(1, INSULT), made_up(2)])))


def test_learned_spans_keep_tone_and_rudeness_apart(made_up, saved):
    labels = [["DIRECTIVE", "SUGGESTION"], ["INSULT"], ["SARCASM", "MINE"], ["THREAT"]]
    table = rates(saved(made_up(id, learned=own) for id, own in enumerate(labels)))
    learned = table[table["component"] == "impoliteness_spans"].set_index("label")["count"]
    assert learned[["tone_policing", "impoliteness_formulae", "SARCASM", "MINE"]].tolist() == [1, 2, 1, 1]
    assert "any" not in learned
    assert counts(table, "tone_policing", "any") == [[0, 4]]


def test_a_gap_may_turn_round_per_word(made_up, saved):
    long = [made_up(n, *[TONE, TONE] * (n < 20), kept={"forum": "long"}, words=100) for n in range(100)]
    short = [made_up(n, *[TONE] * (n < 10), kept={"forum": "short"}, words=5) for n in range(100)]
    own, baseline = (
        rates(saved(long + short), "forum", against="short").query("label == 'DIRECTIVE'").itertuples()
    )
    assert (own.difference, own.ratio, own.findings, own.per_10000_words) == (0.1, 2, 40, 40)
    assert own.ratio_low < 2 < own.ratio_high
    assert own.per_10000_words_ratio == 0.2
    assert own.per_10000_words_ratio_high < 1 and own.per_10000_words_difference_high < 0
    assert pd.isna(baseline.ratio)


def test_a_gap_that_one_thread_makes_goes_with_clusters(made_up, saved):
    scan = saved(
        made_up(n, *[TONE] * (n < 40 or n % 101 == 0), kept={"forum": n // 1000, "thread": n // 50})
        for n in range(2000)
    )
    plain, clustered = (
        rates(scan, "forum", against=1, cluster=column).iloc[0] for column in (None, "thread")
    )
    assert plain["difference"] == clustered["difference"]
    assert clustered["difference_low"] < 0 < plain["difference_low"]


def test_unknown_authors_are_no_cluster_and_one_cluster_tells_nothing(made_up, saved):
    authors = [{"author": ["[deleted]", None][n % 2], "thread": "t"} for n in range(50)]
    scan = saved(made_up(n, *[TONE] * (n < 9), kept=kept) for n, kept in enumerate(authors))
    assert rates(scan, cluster="author").equals(rates(scan))
    assert rates(scan, cluster="thread").loc[0, ["low", "high"]].tolist() == [0, 1]


def test_by_the_group_of_the_person_answered(made_up, saved):
    posts = [
        ("c", "t1_b", "m", TONE),
        ("a", None, "m"),
        ("b", "t3_a", "f"),
        ("d", "t1_b", "f"),
        ("e", "gone", "f"),
    ]
    rows = [made_up(id, *found, kept={"parent_id": to, "gender": own}) for id, to, own, *found in posts]
    rows[2] |= {"status": "deleted", "spans": None}
    table = rates(saved(rows), by_parent="gender")
    assert counts(table, "tone_policing", "any", "parent_gender") == [["", 0, 2], ["f", 1, 2]]


def test_a_frame_gives_the_rates_of_its_scan(rules_nlp, tmp_path):
    texts = pd.Series(["Calm down.", "You idiot.", None, "Fine."], index=pd.Index(list("abcd"), name="key"))
    own = {"forum": pd.Categorical(list("xxyy")), "n_replies": 3, "score_hidden": False}
    frame = to_frame(texts, rules_nlp).assign(**own, when=pd.Timestamp("2024-03-04", tz="UTC"))
    table = rates(frame, "forum", time="when", cluster="key")
    assert counts(table, "tone_policing", "any", "forum", "month") == [
        ["x", "2024-03", 1, 2],
        ["y", "2024-03", 0, 1],
    ]
    assert set(table["component"]) == {"tone_policing", "impoliteness_formulae", "impoliteness_questions"}
    frame.to_parquet(tmp_path / "frame.parquet")
    assert rates(pd.read_parquet(tmp_path / "frame.parquet")).equals(rates(frame))
    with pytest.raises(ImpolitenessError, match="to_frame"):
        rates(texts.to_frame())


def test_no_terminal_escape_reaches_the_file(made_up, saved, command, tmp_path):
    scan = saved([made_up(1, ("tone_policing", "A\x1b[2J"), kept={"forum": "x\x1b]0;y\x07"})])
    command("report", scan, "-o", tmp_path / "rates.csv", "--by", "forum")
    assert "x ]0;y ,tone_policing,A [2J,1" in (tmp_path / "rates.csv").read_text()


def test_a_piped_scan(made_up, saved, monkeypatch):
    with saved([made_up("a", kept={"parent_id": "b"}), made_up("b", TONE)]).open() as pipe:
        monkeypatch.setattr("sys.stdin", pipe)
        assert counts(rates("-", by_parent="parent_id"), "tone_policing", "any") == [[1, 2]]

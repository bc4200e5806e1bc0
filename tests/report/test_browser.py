import csv
import io
import json
from xml.etree import ElementTree

import pytest

from spacy_impoliteness.report.labelling.sheets import write_sample
from spacy_impoliteness.report.rates import rates
from spacy_impoliteness.report.writing import write_report

pytestmark = [pytest.mark.browser, pytest.mark.filterwarnings("ignore:Cells of 'created_at'")]

TONE = ("tone_policing", "DIRECTIVE")


@pytest.fixture
def opened(page, tmp_path):
    def open_report(scan, **settings):
        write_report(scan, tmp_path / "report.html", **settings)
        return page.open(tmp_path / "report.html")

    return open_report


@pytest.fixture
def forums(made_up, saved):
    """Twelve forums of 50 comments, with more findings in each than in the one before."""
    return saved(
        made_up(n, *[TONE] * (n % 50 < 2 * (n // 50)), kept={"community": f"f{n // 50}"}, words=1 + n // 50)
        for n in range(600)
    )


def ids(page):
    return page.texts(".about bdi:first-child")


def bars(page, chart):
    return dict(zip(page.texts(f"#{chart} .name"), page.texts(f"#{chart} .value"), strict=True))


def chosen_cards(page):
    return page.texts(".family[aria-pressed=true] .title")


def test_spans_are_marked_with_their_rule_and_reason(opened, scanned):
    page, first = opened(scanned()), ".comment:first-child"
    spans = json.loads(scanned().read_text().splitlines()[0])["spans"]
    assert page.text(f"{first} .text") == "😀😀 Calm down, you idiot."
    assert page.texts(f"{first} mark") == ["Calm down", "you idiot"]
    for span, shown in zip(spans, page.texts(f"{first} .findings li"), strict=False):
        assert span["rule"] in shown and span["reason"] in shown and span["text"] in shown
    assert "count findings, not the truth" in page.text(".notice")


def test_markup_stays_text(opened, scanned, markup):
    page = opened(scanned(), title=markup)
    assert page.run("return document.querySelectorAll('img, i, .text b, .name b').length") == 0
    assert page.driver.title == page.text("h1") == markup
    assert f"{markup.replace('&amp;', '&')} Calm down." in page.texts(".text")
    assert markup in bars(page, "by-group")
    assert "<i>a7</i>" in ids(page)
    chart = ElementTree.fromstring(page.download("#by-group .save", ".svg"))
    assert {markup, "66.7% (20.8–93.9%), 2 of 3", "Tone policing by community"} <= set(chart.itertext())
    assert page.overflow_on_a_phone() == 0


def test_search_and_filters(opened, scanned):
    page = opened(scanned())
    assert ids(page) == ["a1", "a2", "a5", "a6", "<i>a7</i>", "a3", "a8"]
    page.fill("#search", "CALM")
    assert ids(page) == ["a1", "a2", "<i>a7</i>"]
    page.choose("#label", "Insult")
    assert ids(page) == ["a1"]
    page.fill("#search", "(.*")
    assert page.text("#comments") == "No comment matches."
    page.click("#clear")
    page.choose("#rule", "mine.wibbly (1)")
    assert ids(page) == ["a6"]
    assert page.text("#by-group h3") == "Suggestion by community"
    page.click("#likely")
    assert "mine.wibbly" not in page.text("#rule")
    assert page.text(".family strong") == "42.9%"


def test_the_score_filter_sorts_and_cuts(opened, scanned):
    rows = [row for row in map(json.loads, scanned().read_text().splitlines()) if row["status"] == "ok"]
    rows.sort(key=lambda row: -row["score_incivility"])
    page = opened(scanned())
    page.choose("#score", "incivility")
    page.fill("#least", str(rows[2]["score_incivility"]))
    assert ids(page) == [row["id"] for row in rows[:3]]
    page.click("#clear")
    page.choose("#label", "Incivility score")
    assert set(ids(page)) == {row["id"] for row in rows if row["incivility_prediction"] == "yes"}


def test_figures_and_filters_agree(opened, scanned):
    page = opened(scanned())
    assert (chosen_cards(page), bars(page, "by-label")["Directive"]) == ([], "42.9% (15.8–75%), 3 of 7")
    assert "1 comment with no readable time" in page.text("#by-time .note")
    page.click(".family", "Impoliteness formulae")
    page.click("#by-label .bar", "Silencer")
    assert (ids(page), chosen_cards(page)) == (["a5"], ["Impoliteness formulae"])
    assert page.run("return document.activeElement.dataset.key") == "Silencer"
    assert next(iter(bars(page, "by-group"))) == "=1+1"
    page.click("#by-time summary")
    assert [text[:11] for text in page.texts("#by-time tbody tr")] == [
        "2024-010% (",
        "2024-020% (",
        "2024-0433.3",
    ]
    assert len(page.texts("#by-time polyline")) == 2
    page.click("#by-group .bar", "bikes")
    assert ids(page) == [] and bars(page, "by-label")["Silencer"].endswith("0 of 3")
    page.click(".family", "Impoliteness formulae")
    assert (ids(page), chosen_cards(page)) == (["a1", "a2", "a3"], [])


def test_a_bar_ends_within_its_interval(opened, scanned):
    page, bar = opened(scanned()), "#by-label [data-key=Directive]"
    track, fill, whisker = (page.find(f"{bar} {part}").rect for part in (".track", ".fill", ".whisker"))
    assert fill["width"] / track["width"] == pytest.approx(3 / 7 / 0.75, abs=0.02)
    assert whisker["x"] < fill["x"] + fill["width"] < whisker["x"] + whisker["width"]


def test_the_view_survives_a_reload_a_link_and_back(opened, scanned, tmp_path):
    page = opened(scanned())

    def view():
        return page.find("#likely").is_selected(), page.text(".family strong"), ids(page)[:2]

    start = view()
    page.click("#likely")
    page.driver.get("about:blank")
    page.driver.back()
    assert view() == (True, "42.9%", ["a1", "a2"])
    page.fill("#search", "just")
    link = page.driver.current_url
    page.driver.refresh()
    assert view() == (True, "42.9%", ["a2"])
    page.driver.back()
    page.driver.back()
    page.wait(lambda: view() == start)
    assert ids(page.open(tmp_path / "report.html", link[link.index("#") :])) == ["a2"]
    assert ids(page.open(tmp_path / "report.html", "#label=x&group=y&score=z&least=w&unit=v"))[:2] == start[2]


def test_comparisons_are_the_tables(opened, forums):
    page = opened(forums)
    page.choose("#against", "f3")
    row = rates(forums, "community", against="f3").query("community == 'f11'").iloc[0]
    by_comment, by_word = (text for text in page.texts("#comparison tr") if text.startswith("f11"))
    assert f"+32 points (+{100 * row.difference_low:.3g} to +{100 * row.difference_high:.3g})" in by_comment
    assert by_comment.endswith(f"3.7 ({row.ratio_low:.2g}–{row.ratio_high:.2g})")
    assert by_word.endswith(f"({row.per_10000_words_ratio_low:.2g}–{row.per_10000_words_ratio_high:.2g})")
    page.choose("#unit", "Findings per 10,000 words")
    assert bars(page, "by-group")["f3"].endswith("6 in 200 words")


def test_a_new_filter_starts_at_the_top_and_the_list_saves(opened, forums):
    page = opened(forums)
    page.click("#more")
    assert len(ids(page)) == 100
    page.choose("#label", "Directive")
    assert page.run("return document.querySelector('.comment').getBoundingClientRect().top") > 0
    saved = list(csv.DictReader(io.StringIO(page.download("#save-comments", ".csv"))))
    assert len(saved) == 132 and saved[0]["findings"] == "DIRECTIVE (made.directive): Some"


def test_print_cuts_no_chart(opened, forums):
    page = opened(forums)
    hidden = "return arguments[0].scrollHeight - arguments[0].clientHeight", page.find("#by-group .content")
    assert page.run(*hidden) > 0
    page.run("""for (const rule of document.styleSheets[0].cssRules)
        if (rule.conditionText === "print") rule.media.mediaText = "all";""")
    assert page.run(*hidden) == 0
    assert len(bars(page, "by-group")) == 12


def test_corrected_rates(opened, forums, tmp_path):
    write_sample(forums, tmp_path / "sheet.csv", 600, measures="tone_policing")
    header, *lines = (tmp_path / "sheet.csv").read_text().splitlines()
    said = [line + ("yes" if int(line.split(",")[0]) >= 300 else "no") for line in lines]
    (tmp_path / "sheet.csv").write_text("\n".join([header, *said]))
    page = opened(forums, labels=tmp_path / "sheet.csv")
    assert page.text(".family strong") == "50%" and "22% found" in page.text(".family")
    assert bars(page, "by-group")["f11"] == "100% (100–100%), 50 labels"
    assert page.text("#accuracy tbody tr").startswith("All comments60077.3% (77.3–77.3%)34%")
    assert "labelled 600 for tone_policing" in page.text("#methods")


def test_learned_spans_entities_and_formulas(opened, made_up, saved):
    scores = {"score_incivility": 0.9, "incivility_prediction": "yes"}
    rows = [
        made_up(1, learned=["INSULT"], **scores),
        made_up(2, text="=it&#39;s &gt; 2", learned=[], **scores),
    ]
    page = opened(saved([*rows, made_up(3) | {"status": "not_english", "spans": None}]))
    assert page.text("#summary") == "2 comments analysed. Left out: 1 not English."
    assert page.texts(".learned") == ["Some"]
    learned, unexplained = page.texts(".findings li")
    assert learned == "Insult Some learned · 0.75 · no rule agrees" and "No finding backs" in unexplained
    page.fill("#search", "it's > 2")
    assert ids(page) == ["2"]
    assert "\"'=it's > 2\"" in page.download("#save-comments", ".csv")


def test_a_large_scan_says_what_it_sampled(opened, scanned, tmp_path):
    lines = scanned().read_text().splitlines()
    (tmp_path / "big.jsonl").write_text("\n".join([lines[1], lines[7]] * 2000 + [lines[5]]))
    page = opened(tmp_path / "big.jsonl", sample=200)
    assert " of 4,001: for each rule" in page.text("#sampling")
    assert "found in 2,001 of 4,001" in page.text(".family")
    page.fill("#search", "wibbly")
    assert ids(page) == ["a6"]


def test_a_scan_without_text_or_scores(opened, scanned):
    page = opened(scanned("bare.jsonl", "--omit-text", "--rules-only"))
    assert page.text(".text") == "Calm down […] you idiot"
    assert page.texts("#score") == []


def test_a_scan_with_nothing_analysed(opened, scanned, tmp_path):
    (tmp_path / "none.jsonl").write_text(scanned().read_text().splitlines()[3])
    page = opened(tmp_path / "none.jsonl")
    assert page.text("#summary") == "0 comments analysed. Left out: 1 deleted."
    assert page.texts("#rates") == []

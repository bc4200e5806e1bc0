import json

import pytest

pytestmark = pytest.mark.browser


@pytest.fixture
def opened(chromium, command, tmp_path):
    """Opens the report of a scan. Any error, dialog or request fails the test."""
    page, trouble, file = chromium.new_page(), [], tmp_path / "report.html"
    page.on("pageerror", trouble.append)
    page.on("dialog", lambda dialog: (trouble.append(dialog), dialog.dismiss()))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url == file.as_uri() or trouble.append(request.url))

    def open_report(scan, *options):
        assert command("report", scan, "-o", file, *options).exit_code == 0
        page.goto(file.as_uri())
        return page

    yield open_report
    page.close()
    assert trouble == []


def ids(page):
    return page.locator(".about bdi:first-child").all_text_contents()


def bars(page, chart):
    return [bar.get_attribute("aria-label") for bar in page.locator(f"#{chart} .bar").all()]


def test_spans_are_marked_with_their_rule_and_reason(opened, scanned):
    first = opened(scanned()).locator(".comment").first
    spans = json.loads(scanned().read_text().splitlines()[0])["spans"]
    assert first.locator(".text").text_content() == "😀😀 Calm down, you idiot."
    assert first.locator("mark").all_text_contents() == ["Calm down", "you idiot"]
    for span, shown in zip(spans, first.locator(".findings li").all_text_contents(), strict=True):
        assert span["rule"] in shown and span["reason"] in shown


def test_markup_stays_text(opened, scanned, markup):
    page = opened(scanned(), "--title", markup)
    assert page.locator("img, b, i").count() == 0
    assert page.title() == page.locator("h1").text_content() == markup
    assert f"{markup} Calm down." in page.locator(".text").all_text_contents()
    assert markup in page.locator("#by-group .name").all_text_contents()
    assert "<i>a7</i>" in ids(page)


def test_search_and_filters(opened, scanned):
    page = opened(scanned())
    assert ids(page) == ["a1", "a2", "a5", "a6", "<i>a7</i>", "a3", "a8"]
    page.fill("#search", "CALM")
    assert ids(page) == ["a1", "a2", "<i>a7</i>"]
    page.select_option("#label", label="Insult")
    assert ids(page) == ["a1"]
    page.fill("#search", "(.*")
    assert page.locator("#comments").text_content() == "No comment matches."
    page.click("#clear")
    page.select_option("#rule", label="mine.wibbly (1)")
    assert ids(page) == ["a6"]
    page.check("#likely")
    assert ids(page) == []
    assert page.locator(".family strong").first.text_content() == "42.9%"


def test_the_score_filter_sorts_and_cuts(opened, scanned):
    rows = [row for row in map(json.loads, scanned().read_text().splitlines()) if row["status"] == "ok"]
    rows.sort(key=lambda row: -row["score_incivility"])
    page = opened(scanned())
    page.select_option("#score", label="incivility")
    page.fill("#least", str(rows[2]["score_incivility"]))
    assert ids(page) == [row["id"] for row in rows[:3]]
    page.click("#clear")
    page.select_option("#label", label="Incivility score")
    assert set(ids(page)) == {row["id"] for row in rows if row["incivility_prediction"] == "yes"}


def test_charts_follow_the_chosen_label(opened, scanned):
    page = opened(scanned())
    assert "Directive: 42.9% (15.8–75%), 3 of 7 comments" in bars(page, "by-label")
    assert bars(page, "by-group")[0] == "bikes: 66.7% (20.8–93.9%), 2 of 3 comments"
    assert "1 comment with no readable time" in page.locator("#by-time .note").text_content()
    page.click(".family:has-text('Impoliteness formulae')")
    page.click("#by-label .bar:has-text('Silencer')")
    assert ids(page) == ["a5"]
    assert bars(page, "by-group")[0].startswith("=1+1: 50%")
    assert [text[:12] for text in page.locator("#by-time title").all_text_contents()] == [
        "2024-01: 0% ",
        "2024-02: 0% ",
        "2024-04: 33.",
    ]
    assert page.locator("#by-time polyline").count() == 2
    page.click("#by-group .bar:has-text('bikes')")
    assert ids(page) == []


def test_a_bar_ends_within_its_interval(opened, scanned):
    bar = opened(scanned()).locator("#by-label .bar:has-text('Directive')")
    track, fill, whisker = (bar.locator(part).bounding_box() for part in (".track", ".fill", ".whisker"))
    assert fill["width"] / track["width"] == pytest.approx(3 / 7 / 0.75, abs=0.02)
    assert whisker["x"] < fill["x"] + fill["width"] < whisker["x"] + whisker["width"]


def test_a_large_scan_says_what_it_sampled(opened, scanned, tmp_path):
    lines = scanned().read_text().splitlines()
    (tmp_path / "big.jsonl").write_text("\n".join([lines[1], lines[7]] * 2000 + [lines[5]]))
    page = opened(tmp_path / "big.jsonl", "--sample", 200)
    assert " of 4,001: for each rule" in page.locator("#sampling").text_content()
    assert "2,001 comments" in page.locator(".family").first.text_content()
    assert len(ids(page)) == 50
    page.click("#more")
    assert len(ids(page)) == 100
    page.fill("#search", "wibbly")
    assert ids(page) == ["a6"]


def test_a_scan_without_text_or_scores_on_a_phone(opened, scanned):
    page = opened(scanned("bare.jsonl", "--omit-text", "--rules-only"))
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.locator(".text").first.text_content() == "Calm down […] you idiot"
    assert page.locator("#score").is_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_scan_with_nothing_analysed(opened, scanned, tmp_path):
    (tmp_path / "none.jsonl").write_text(scanned().read_text().splitlines()[3])
    page = opened(tmp_path / "none.jsonl")
    assert page.locator("#summary").text_content() == "0 comments analysed. Left out: 1 deleted."
    assert page.locator("#rates").is_hidden()

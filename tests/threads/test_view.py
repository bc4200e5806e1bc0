import json
import re

import pytest

from spacy_impoliteness.threads import ThreadTagger

MARKUP = "</script><img src=x onerror=alert(1)><b>bold</b>"
CALM = ["Thanks."] * 40


@pytest.fixture(scope="module")
def page_file(threads, write_csv, tmp_path_factory):
    folder = tmp_path_factory.mktemp("view")
    texts = [*CALM, f"😀 {MARKUP} You idiot.", "Shut up."]
    rows = [
        ("calm", "", "", "The fern is dry."),
        *((at, at - 1, MARKUP, text) for at, text in enumerate(texts)),
    ]
    path = write_csv(folder / "in.csv", [("id", "parent_id", "author", "text"), *rows])
    threads("view", path, "-o", folder / "view.html", "--max-posts", 5, "--untrained")
    return folder / "view.html"


def test_the_sour_thread_comes_first_and_is_cut_around_its_turn(page_file):
    html = page_file.read_text(encoding="utf-8")
    assert MARKUP not in html
    sour, calm = json.loads(re.search(r'id="payload">(.*?)</script>', html)[1])["data"]["threads"]
    assert [(post["id"], post["turns"]) for post in sour["posts"]] == [
        ("0", False),
        ("38", False),
        ("39", False),
        ("40", True),
        ("41", False),
    ]
    assert (sour["size"], calm["turns"]) == (42, 0)


@pytest.mark.browser
def test_the_page_marks_the_turn_and_shows_markup_as_text(page, page_file):
    page.open(page_file).click("#next")
    turning = ".post:has(.turn:focus)"
    assert MARKUP in page.text(f"{turning} .text")
    assert page.text(f"{turning} .turn") == "Turns sour here: Aggressive"
    assert page.texts(f"{turning} mark") == ["You idiot"]
    assert "Aggressive Attacks bluntly. You idiot " in page.texts(f"{turning} .findings li")
    assert page.run("return document.images.length") == 0
    assert "5 of 42 posts" in page.text("#shown")
    assert page.overflow_on_a_phone() == 0


@pytest.mark.browser
def test_the_thread_survives_a_reload_and_back_undoes_it(page, page_file):
    page.open(page_file).click("#threads button", "The fern is dry.")
    page.driver.refresh()
    assert page.texts(".text") == ["The fern is dry."]
    page.driver.back()
    page.wait(lambda: len(page.texts(".post")) == 5)


@pytest.mark.browser
def test_forecasts_late_evidence_and_what_is_left_out(page, threads, write_csv, tmp_path, monkeypatch):
    walk = ThreadTagger.walk

    def with_a_forecast(tagger, posts):
        for visit in walk(tagger, posts):
            yield visit._replace(tagged=visit.tagged._replace(deteriorating=visit.tagged.id == "b"))

    monkeypatch.setattr(ThreadTagger, "walk", with_a_forecast)
    long = "The fern&#39;s dry. " * 400 + "You idiot."
    rows = [("a", "", "Hello."), ("b", "a", "Hm."), ("c", "b", long), ("d", "", "Shut up."), ("e", "", "Hi.")]
    path = write_csv(tmp_path / "in.csv", [("id", "parent_id", "text"), *rows])
    threads("view", path, "-o", tmp_path / "view.html", "--max-threads", 1, "--untrained")
    page.open(tmp_path / "view.html")
    assert page.texts(".turn") == ["Forecast only: an attack may follow", "Turns sour here: Aggressive"]
    assert page.texts(".sour mark") == ["You idiot"]
    assert page.text(".sour .text").startswith("The fern's dry.")
    assert "Left out: 1 sour, 0 with a forecast and 1 calm" in page.text("#summary")

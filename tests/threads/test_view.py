import json
import re
import shutil

import pytest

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
    threads("view", path, "-o", folder / "view.html", "--max-posts", 5)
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
def test_the_page_marks_the_turn_and_shows_markup_as_text(page_file):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        errors = []
        page.on("pageerror", errors.append)
        page.goto(page_file.as_uri())
        page.click("#next")
        turning = page.locator(".post:has(.turn:focus)")
        assert MARKUP in turning.locator(".text").inner_text()
        assert turning.locator("mark").all_inner_texts() == ["You idiot"]
        assert page.locator("img").count() == 0
        assert "5 of 42 posts" in page.inner_text("#shown")
        page.click("text=The fern is dry.")
        assert (page.locator(".post").count(), page.locator(".turn").count(), errors) == (1, 0, [])

import os
import shutil
import time

import pytest
from hypothesis import HealthCheck, settings

import spacy_impoliteness

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

_SHOWN = "[...document.querySelectorAll(arguments[0])].filter((node) => node.checkVisibility())"
_WATCH = """
for (const kind of ["error", "securitypolicyviolation"])
  addEventListener(kind, (event) => (window.trouble = event.message ?? event.violatedDirective));
"""
_IN_A_FRAME = """
const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { width: 360 }));
const root = frame.contentDocument.documentElement;
root.append(...[...document.querySelectorAll("style, main")].map((node) => node.cloneNode(true)));
return root.scrollWidth - root.clientWidth;
"""


@pytest.fixture(scope="session")
def rules_nlp():
    """The three rule components on the fast path."""
    return spacy_impoliteness.load(["tone_policing", "impoliteness_formulae", "impoliteness_questions"])


class Page:
    """A browser's tab. An error in a script, or a breach of the page's policy, fails the test."""

    def __init__(self, driver, downloads):
        self.driver, self._downloads = driver, downloads

    def open(self, file, view=""):
        self.driver.get("about:blank")
        self.driver.get(file.as_uri() + view)
        self.run(_WATCH)
        return self

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def texts(self, selector):
        """Of those that are shown, so that a tooltip doesn't count."""
        return self.run(f"return {_SHOWN}.map((node) => node.textContent)", selector)

    def text(self, selector):
        return self.texts(selector)[0]

    def find(self, selector, text=""):
        found = self.run(
            f"return {_SHOWN}.find((node) => node.textContent.includes(arguments[1]))", selector, text
        )
        assert found, f"no {selector} with {text!r}"
        return found

    def click(self, selector, text=""):
        self.find(selector, text).click()

    def choose(self, menu, text):
        from selenium.webdriver.support.select import Select

        Select(self.find(menu)).select_by_visible_text(text)

    def fill(self, selector, text):
        self.run("arguments[0].select()", box := self.find(selector))
        box.send_keys(text)

    def wait(self, is_done):
        deadline = time.monotonic() + 20
        while not (result := is_done()):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return result

    def download(self, selector, suffix):
        self.click(selector)
        [file] = self.wait(lambda: [f for f in self._downloads.glob(f"*{suffix}") if f.stat().st_size])
        content = file.read_text(encoding="utf-8-sig")
        file.unlink()
        return content

    def overflow_on_a_phone(self):
        """A window can't be made so narrow, so the page is copied into a frame."""
        return self.run(_IN_A_FRAME)


def _chromium(downloads):
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium")
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    for argument in ("--headless", "--disable-gpu", "--disable-dev-shm-usage", *quiet, *as_root):
        options.add_argument(argument)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def _firefox(downloads):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_preference("browser.download.viewableInternally.enabledTypes", "")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _program(*names):
    """Given no path, Selenium would download one."""
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"{names[0]} is not on PATH")


@pytest.fixture(scope="session", params=[_chromium, _firefox], ids=["chromium", "firefox"])
def browser(request, tmp_path_factory):
    downloads = tmp_path_factory.mktemp("downloads")
    with request.param(downloads) as driver:
        driver.set_window_size(1280, 900)
        yield Page(driver, downloads)


@pytest.fixture
def page(browser):
    yield browser
    assert not browser.run("return window.trouble")

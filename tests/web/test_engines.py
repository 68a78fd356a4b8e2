"""A short pass in Firefox and WebKit, on the real clock. The other tests run in Chromium."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from workbench import browser, engines

PATIENCE_S = 30  # only a failure waits this long
# WebKit's driver can neither run a script before the page's own nor read its console, so the page loads this.
SPY = b"""
window.faults = [];
addEventListener("error", (event) => faults.push(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
window.AudioContext = class extends AudioContext {
  constructor(...options) {
    super(...options);
    window.audio = this;
  }
};
"""


@pytest.fixture(scope="module")
def spied_address(files):
    index = files["index.html"].replace(b"<script", b'<script src="spy.js"></script><script', 1)
    with browser.served(files | {"index.html": index, "spy.js": SPY}) as served:
        yield served


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit], ids=lambda launch: launch.__name__)
def tab(request):
    with request.param() as launched:
        yield launched


@pytest.fixture(autouse=True)
def _no_script_error(tab):
    tab.get("about:blank")  # so that the test's address is a fresh load
    yield
    assert tab.execute_script("return faults") == []


def wait_for(tab, condition):
    WebDriverWait(tab, PATIENCE_S, poll_frequency=0.1).until(lambda _: condition())


def screen_of(tab):
    """Its name, once the page is ready and has stopped ignoring the rest of a double tap."""
    wait_for(tab, lambda: tab.find_elements(By.CSS_SELECTOR, browser.READY))
    wait_for(tab, lambda: tab.execute_script("return !document.getAnimations().length"))
    return tab.find_element(By.TAG_NAME, "body").get_attribute("data-screen")


def seconds_left(tab):
    minutes, seconds = tab.find_element(By.ID, "headline").text.split(":")
    return int(minutes) * 60 + int(seconds)


def test_a_clock_runs_with_sound_and_outlasts_a_reload(tab, spied_address):
    tab.get(spied_address + "#game=sand:1min")
    assert screen_of(tab) == "play"
    assert seconds_left(tab) == 60
    tab.find_element(By.ID, "main").click()
    wait_for(tab, lambda: seconds_left(tab) < 60)
    wait_for(tab, lambda: tab.execute_script("return window.audio?.state === 'running'"))
    assert tab.execute_script("return faults") == []

    before = seconds_left(tab)
    tab.refresh()
    assert screen_of(tab) == "play"
    after = seconds_left(tab)
    assert after <= before
    wait_for(tab, lambda: seconds_left(tab) < after)


@pytest.mark.parametrize("screen", ["make", "setup"])
def test_a_screen_opens(tab, spied_address, screen):
    tab.get(f"{spied_address}#{screen}")
    assert screen_of(tab) == screen

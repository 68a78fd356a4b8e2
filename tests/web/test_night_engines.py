"""One go at drawing on a phone in Firefox and in WebKit, on the real clock."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from ringleader_host.games.sketch.drawings import strokes_of
from ringleader_host.usb.cable import now_ms
from tests.web.test_engines import wait_for
from workbench import engines
from workbench.night import hosting


@pytest.mark.parametrize("launch", [engines.firefox, engines.webkit], ids=lambda launch: launch.__name__)
def test_a_phone_joins_and_draws(launch):
    with (
        hosting("sketch", "--lan", "--names", "Ana", "Ben", "--seconds", "60", clock=now_ms) as host,
        launch() as tab,
    ):

        def shown(selector):
            wait_for(tab, lambda: tab.find_elements(By.CSS_SELECTOR, selector))
            return tab.find_element(By.CSS_SELECTOR, selector)

        tab.get(host.room.link())
        shown(".join input").send_keys("Ana" + Keys.ENTER)
        shown(".colour").click()
        shown(".timed .primary")
        ActionChains(tab).pause(0.6).click(shown(".timed .primary")).perform()  # after the double-tap guard
        sheet = shown("[data-go=during] #ink")
        ActionChains(tab).click_and_hold(sheet).move_by_offset(60, 0).release().perform()
        shown("#done").click()
        match = host.room.scene.match
        wait_for(tab, lambda: match.doodle(0))
        (stroke,) = strokes_of(match.doodle(0))
        assert stroke[0] == pytest.approx((320, 220), abs=4)
        assert stroke[-1][0] > 340

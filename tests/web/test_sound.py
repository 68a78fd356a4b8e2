"""What would reach the speaker, rendered by Chromium's own Web Audio."""

from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

OFFLINE_AUDIO = Path(__file__).with_name("offline_audio.js").read_text()


def sounds(tab):
    return tab.page.evaluate("audio.sounds()")


@pytest.mark.parametrize("meanwhile", ["no timer fires again", "stray taps", "the tab is hidden and shown"])
def test_the_buzz_is_six_seconds_after_the_ding(visit, meanwhile):
    tab = visit(script=OFFLINE_AUDIO).press().wait(200)
    for _ in range(7 * (meanwhile != "no timer fires again")):
        if meanwhile == "stray taps":
            tab.wait(1013).press()
        else:
            tab.wait(1113).page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    *beeps, ding, buzz = sounds(tab.wait(200))
    assert [start - beeps[0][0] for start, _, _ in (*beeps, ding, buzz)] == pytest.approx(
        [0, 1000, 2000, 3000, 9000], abs=1
    )
    assert (beeps[0][1], buzz[1]) == pytest.approx((120, 1000), abs=5)
    assert (beeps[0][2], ding[2]) == pytest.approx((2000, 4000), rel=0.05)


def test_a_cancelled_round_never_buzzes(visit):
    tab = visit(script=OFFLINE_AUDIO).press().wait(3900).click("Cancel").wait(200)
    assert [round(start, -3) for start, _, _ in sounds(tab)] == [0, 1000, 2000, 3000, 4000]


def test_a_minutes_warning_and_buzz_need_no_timer(visit):
    tab = visit("#game=sand:1min", script=OFFLINE_AUDIO).press().wait(200)
    (first, _, _), *_, (buzz, length, _) = sounds(tab)
    assert (buzz - first, length) == pytest.approx((60_000, 1000), abs=5)


@pytest.mark.parametrize("end", [lambda tab: tab.click("Sound"), lambda tab: tab.go("#game=catan")])
def test_muting_or_leaving_ends_what_was_scheduled(visit, end):
    tab = end(visit(script=OFFLINE_AUDIO).press().wait(1500))
    assert len(sounds(tab)) == 2


def test_the_trial_of_a_puck_with_no_ring_counts_each_spin_once_and_flashes_its_lamp(visit):
    tab = visit("#setup", script=OFFLINE_AUDIO)
    tab.page.locator("#ring-size").select_option("Maker Pi RP2040")
    tab.click("Remove Sketch timer").click("Try it on screen").shows("try").press()
    expect(tab.page.locator("#ring i")).to_have_count(1)
    lit = [tab.wait(70).page.locator("#ring i").get_attribute("style") for _ in range(70)]
    spun = int(tab.headline.inner_text())
    beeps = [(start, hz) for start, length, hz in sounds(tab) if length > 100]
    wanted = [0, 340, 680, 1360, 1700, 2040][:spun]
    assert [start - beeps[0][0] for start, _ in beeps] == pytest.approx(wanted, abs=2)
    assert sum("--lit: 0.00" in before and before != after for before, after in pairwise(lit)) >= spun

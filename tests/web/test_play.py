import pytest
from playwright.sync_api import expect

SPEECH = "window.spoken = []; speechSynthesis.speak = (utterance) => spoken.push(utterance.text);"
WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => { locks++; return { release: () => locks-- }; };"""


def test_one_touch_plays_a_round(visit):
    tab = visit(has_touch=True, is_mobile=True)
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Sketch timer")
    tab.page.tap("#puck", position={"x": 150, "y": 30})
    expect(tab.wait(200).status).to_contain_text("Get ready")
    expect(tab.leap(3000).headline).to_have_text("Draw!")
    expect(tab.page.locator("#hint")).to_contain_text("a locked phone may not buzz")
    expect(tab.leap(6000).status).to_contain_text("Pencils down")


@pytest.mark.parametrize("way", ["mouse", "space", "enter"])
def test_the_button(visit, way):
    tab = visit("#game=boggle")
    button = tab.page.get_by_role("button", name="Start", exact=True)
    {"mouse": button.click, "space": lambda: button.press(" "), "enter": lambda: button.press("Enter")}[way]()
    expect(tab.wait(100).leap(2200).headline).to_have_text("2:58")


def test_a_hold_has_a_control_and_every_players_time_shows(visit):
    tab = visit("#game=bank:2x5min%2B3s").press().leap(10_000).press().leap(4300)
    assert tab.figures() == ["4:53", "4:56"]
    expect(tab.click("Pause").leap(5000).status).to_contain_text("Paused")
    assert tab.figures() == ["4:53", "4:56"]
    tab.press().wait(500).press(1500).leap(5000)  # the space bar is still the puck's, and can be held
    assert tab.figures() == ["4:53", "4:56"]


def test_the_spinner_is_one_tap_away_and_other_games_are_searched(visit):
    tab = visit().follow("Mystery spinner")
    expect(tab.headline).to_have_text("Spinner")
    assert tab.spin() in "123456"
    tab.follow("Games").page.get_by_label("Search the games", exact=True).fill("d&d")
    tab.page.keyboard.press("Enter")
    expect(tab.page).to_have_url(tab.address + "#game=dungeons-and-dragons")


def test_every_listed_game_plays(visit):
    tab = visit("#games")
    addresses = tab.page.locator("#list a").evaluate_all("(links) => links.map((link) => link.hash)")
    assert len(addresses) > 30
    for address in addresses:
        ready = tab.go(address).status.inner_text()
        assert tab.press().leap(1500).status.inner_text() != ready, address
        expect(tab.alert).to_be_empty()


def test_results_are_spoken_once_and_only_if_asked(visit):
    tab = visit("#game=twister", script=SPEECH)
    tab.spin()
    tab.click("Speak results")
    results = [tab.spin(), tab.spin()]
    assert tab.wait(2000).page.evaluate("spoken")[1:] == results


def test_the_screen_stays_awake_only_while_a_clock_runs(visit):
    tab = visit("#game=boggle", script=WAKE_LOCK)
    assert tab.page.evaluate("locks") == 0
    assert tab.press().page.evaluate("locks") == 1
    assert tab.press().page.evaluate("locks") == 0


def test_a_reload_loses_no_clock(visit):
    tab = visit("#game=bank:2x10min").press().leap(30_000).press().reload(after_ms=90_000)
    assert tab.figures() == ["9:30", "8:30"]
    tab.click("Pause").reload(after_ms=30 * 86_400_000)
    assert tab.figures() == ["9:30", "8:30"]
    expect(tab.status).to_contain_text("Paused")
    assert tab.click("Start over").figures() == ["10:00", "10:00"]
    assert tab.click("Undo").figures() == ["9:30", "8:30"]


def test_a_reload_or_another_game_loses_no_deck(visit):
    tab = visit("#game=wheel:6:deck")
    results = [tab.spin(), tab.spin()]
    expect(tab.reload(after_ms=1000).headline).to_have_text(results[-1])
    results += [tab.spin(), tab.go("#game=catan").go("#game=wheel:6:deck").spin()]
    results += [tab.reload(after_ms=86_400_000).spin(), tab.spin()]
    assert sorted(results) == list("123456")


def test_yesterdays_result_is_not_shown(visit):
    expect(visit().press().reload(after_ms=86_400_000).headline).to_have_text("Timer")


def test_a_browser_that_stores_nothing_still_plays(visit):
    tab = visit("#game=coin", script="Storage.prototype.setItem = () => { throw new Error('full'); };")
    assert tab.spin() in ("Heads", "Tails")
    expect(tab.alert).to_contain_text("keeps nothing")

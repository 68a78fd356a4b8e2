import pytest
from playwright.sync_api import expect

SPEECH = """window.spoken = [];
speechSynthesis.speak = ({ text, lang }) => spoken.push(lang === "en" ? text : "in another language");"""
WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => {
  if (window.needsTouch && window.event?.type !== "pointerup") throw new DOMException("", "NotAllowedError");
  locks++;
  return { release: () => locks-- };
};"""
AUDIO = """navigator.audioSession = { type: "auto" };
window.contexts = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); contexts++; } };"""


def test_one_touch_plays_a_round(visit):
    tab = visit(has_touch=True, is_mobile=True)
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Sketch timer")
    tab.page.tap("#stage")
    expect(tab.wait(200).status).to_contain_text("Get ready")
    expect(tab.leap(3000).headline).to_have_text("Draw!")
    expect(tab.page.locator("#hint")).to_contain_text("locked phone may not buzz")
    expect(tab.leap(6000).status).to_contain_text("Pencils down")


def test_the_sketch_timer_leads_to_its_rules_and_its_kit(visit):
    tab = visit().follow("Rules and printable kit")
    expect(tab.page.get_by_role("heading", name="4 Guess")).to_be_visible()
    expect(tab.page.locator("#kits")).to_contain_text("21 sheets, with 298 pieces")
    for name, file in (("Whole kit, A4", "sketch-a4"), ("Small kit, Letter", "sketch-small-letter")):
        expect(tab.page.get_by_role("link", name=name)).to_have_attribute("href", f"kits/{file}.pdf")


@pytest.mark.parametrize("way", ["mouse", "space", "enter"])
def test_the_button(visit, way):
    tab = visit("#game=boggle")
    button = tab.page.get_by_role("button", name="Start", exact=True)
    {"mouse": button.click, "space": lambda: button.press(" "), "enter": lambda: button.press("Enter")}[way]()
    expect(tab.wait(100).leap(2200).headline).to_have_text("2:58")


def test_a_cancelled_touch_is_no_tap(visit):
    tab = visit("#game=boggle")
    for kind in ("pointerdown", "pointercancel"):
        tab.wait(100).page.dispatch_event("#main", kind)
    expect(tab.leap(2200).headline).to_have_text("3:00")


def test_only_the_tile_of_the_player_to_move_ends_the_turn(visit):
    tab = visit("#game=bank:2x5min%2B3s").click("Start").leap(10_000)
    tab.page.get_by_role("button", name="Player 2").click()
    tab.leap(10_000).page.get_by_role("button", name="Player 1").click()
    assert tab.leap(4300).figures() == ["4:43", "4:56"]


def test_a_double_tap_on_pause_or_a_press_of_any_length_pauses(visit):
    tab = visit("#game=chess").press().leap(10_000)
    tab.page.get_by_role("button", name="Pause").dblclick()
    assert tab.leap(5000).figures() == ["9:50", "10:00"]
    tab.press().press(5000)
    assert (tab.leap(5000).headline.inner_text(), tab.figures()) == ("Paused", ["9:50", "10:00"])


def test_a_timers_button_does_what_it_says_however_it_is_pressed(visit):
    tab = visit("#game=boggle")
    tab.page.dblclick("#main")
    expect(tab.leap(60_050).headline).to_have_text("2:00")
    tab.page.mouse.down()
    tab.wait(5000).page.mouse.up()
    expect(tab.leap(5000).status).to_have_text("2:00Paused.")


def test_undo_takes_back_one_thing_at_a_time(visit):
    tab = visit("#game=chess").press().leap(30_000).click("Pause")
    tab.page.get_by_role("button", name="Start over").dblclick()
    expect(tab.press().leap(5000).alert).to_be_empty()
    assert tab.click("Undo").figures() == ["10:00", "10:00"]
    assert tab.wait(500).click("Undo").figures() == ["9:30", "10:00"]


def test_new_game_always_begins_one_but_a_reload_does_not(visit):
    tab = visit()
    for _ in range(2):
        tab.go("#games").follow("Mystery: new game").click("2 players")
        colours = [f"{seat} {tab.spin().split()[-1]}" for seat in (1, 2)]
        expect(tab.reload().page.locator("#players li")).to_have_text(colours)


def test_three_rolls_are_three_taps(visit):
    tab = visit("#game=dungeons-and-dragons")
    for die in ("d20", "d12", "d20"):
        tab.page.get_by_role("button", name=die).click()
        expect(tab.leap(1500).status).to_contain_text(f"on the {die}.")


def test_every_listed_game_plays_and_none_shows_a_spec(visit):
    tab = visit("#games")
    assert ":" not in tab.page.locator("#list").inner_text().replace("Mystery:", "")
    addresses = tab.page.locator("#list a").evaluate_all("(links) => links.map((link) => link.hash)")
    assert len(addresses) > 30
    for address in addresses[:2] + addresses[3:]:  # a new game has its own test
        ready = tab.go(address).status.inner_text()
        assert tab.press().leap(1500).status.inner_text() != ready, address
        expect(tab.alert).to_be_empty()


def test_results_and_the_end_of_time_are_spoken_once_and_only_if_asked(visit):
    tab = visit("#game=twister", script=SPEECH)
    tab.spin()
    tab.click("Speak results")
    results = [tab.spin(), tab.spin()]
    tab.go("#game=sand:5s").press().wait(8000).go("#game=bank:2x5s").press().wait(8000)
    ends = ["Time’s up", "Player 2 wins. Player 1 ran out of time."]
    assert tab.page.evaluate("spoken")[1:] == results + ends


def test_the_screen_stays_awake_only_while_a_clock_runs(visit):
    tab = visit("#game=boggle", script=WAKE_LOCK)
    assert tab.page.evaluate("locks") == 0
    assert tab.press().page.evaluate("locks") == 1
    assert tab.press().page.evaluate("locks") == 0


def test_a_refused_wake_lock_is_asked_for_at_the_next_touch(visit):
    tab = visit("#game=boggle", script=WAKE_LOCK + "window.needsTouch = true;").press().reload()
    assert tab.page.evaluate("locks") == 0
    tab.page.click("#title")
    assert tab.page.evaluate("locks") == 1


def test_it_leaves_a_phones_music_alone(visit):
    tab = visit(script=AUDIO).click("Sound").reload().press()
    assert tab.page.evaluate("contexts") == 0
    assert tab.click("Sound").page.evaluate("[contexts, navigator.audioSession.type]") == [1, "auto"]

"""Both games with a real puck, which here is the firmware's core and link on a virtual clock."""

import random

import pytest

from ringleader.rules.sketch import game as engine
from ringleader.shell.link import HOST_LAPSES_MS
from ringleader_host.puck import saved_settings
from ringleader_host.tabletop import table_puck
from tests.firmware.table import settings_with
from tests.firmware.wired import Wired
from tests.host.night.sketching import hand_in
from tests.host.night.sleuthing import SHORT, next_prompt, play_mystery, set_pace, spins_of, spins_shown
from tests.host.usb.night import plug_in, press

WITH_CARDS = ("sketch", "--mode", "table", "--names", "Ana", "Ben")
MYSTERY = (*SHORT, "--names", "Zoë", "--bots", "sharp")


@pytest.fixture
def at_the_timer(play):
    def start(puck, *flags):
        party = plug_in(play(*WITH_CARDS, *flags), puck)
        party.table.tap("Orange")
        return party

    return start


@pytest.fixture
def mystery(play):
    def start(puck, pace, rules=None):
        party = plug_in(play("--seed", 4, rules=rules), puck)
        party.table.tap("New mystery game").tap("Short game").tap("Start")
        set_pace(party, pace)
        return party

    return start


def time_round(party, interrupt=lambda: None, after_ms=0):
    """From a tap on the real button: when the game has the ding and the buzz."""
    press(party)
    began, changes = party.host.now, {}

    def note():
        if party.host.now - began == after_ms:
            interrupt()
        changes.setdefault(party.match.game.phase, party.host.now - began)

    party.wait(12_000, note)
    return changes[engine.DRAWING], changes[engine.SCORING]


def sounds(party):
    return [news for news in party.table.traffic if news.get("sound")]


def test_the_real_button_starts_the_round_and_the_screen_follows_in_silence(at_the_timer):
    party = at_the_timer(Wired(game="dice:2d6"), "--seconds", 8)
    assert time_round(party) == pytest.approx((2930, 10_930), abs=20)
    assert (party.line.puck.heard("ding"), sounds(party)) == ([("ding", 8, 0)], [])
    assert table_puck.READY in party.table.text
    press(party)
    party.wait(500)
    assert len(party.line.puck.heard("beep")) == 3, "a press after the buzz starts nothing"


@pytest.mark.parametrize("is_real", [False, True])
@pytest.mark.parametrize("minutes", [3, 40])
def test_one_press_starts_the_round_however_long_people_have_talked(at_the_timer, is_real, minutes):
    party = at_the_timer(puck := Wired())
    party.line.plug.is_in = is_real
    party.host.beside = lambda ms: None
    for _ in range(minutes * 60):
        party.host.now += 1000
        puck.now += 990
        party.call(party.line.run, 10)
    party.host.beside = party.line.run
    party.wait(3000)
    press(party) if is_real else party.table.press_puck()
    party.wait(3100)
    assert (party.match.game.phase, len(puck.heard("ding"))) == (engine.DRAWING, is_real)


@pytest.mark.parametrize("start", ["Start the timer", "on screen"])
@pytest.mark.parametrize("cancel", ["Cancel", "on screen", "real"])
def test_the_table_can_start_and_either_can_cancel(at_the_timer, start, cancel):
    party = at_the_timer(Wired())
    table = party.table
    table.press_puck() if start == "on screen" else table.tap(start)
    party.wait(3500)
    assert party.match.game.phase == engine.DRAWING
    {"real": lambda: press(party, 1200), "on screen": lambda: table.press_puck(1200)}.get(
        cancel, lambda: table.tap(cancel)
    )()
    party.wait(500)
    assert ("Deal again" in table.text, party.line.puck.heard("cancelled")) == (True, [("cancelled", 1, 0)])
    assert party.line.puck.device.at_rest


def test_people_who_take_turns_get_their_own_seconds_and_done_stops_the_real_puck(play):
    party = plug_in(play("sketch", "--names", "Ana", "Ben", "Cy", "--seconds", 3, "Ben=5"), Wired())
    party.table.tap("Purple")
    for drawing_ms in (3000, 500, 3000):
        party.wait(1100)
        press(party)
        party.wait(3000 + drawing_ms)
        hand_in(party.table)
    assert [seconds for _, seconds, _ in party.line.puck.heard("ding")] == [3, 5, 3]
    assert len(party.line.puck.heard("buzz")) == 2


@pytest.mark.parametrize("after_ms", [0, 1500, 2920, 2930, 6000, 8920, 8930])
def test_a_pulled_cable_moves_nothing_on_screen_and_the_puck_goes_home(at_the_timer, after_ms):
    party = at_the_timer(Wired(game="spinner", seconds=20))
    times = time_round(party, lambda: setattr(party.line.plug, "is_in", False), after_ms)
    assert times == pytest.approx((2930, 8930), abs=20)
    assert ("Lost the puck" in party.table.text, bool(sounds(party)) or after_ms > 8900) == (True, True)
    party.wait(HOST_LAPSES_MS)
    device = party.line.puck.device
    assert (device.mode.spec, device.settings.seconds, party.line.puck.saves) == ("spinner", 20, [])


@pytest.mark.parametrize("fault", ["silence", "crash"])
def test_a_puck_that_fails_in_a_round_loses_no_round(at_the_timer, fault):
    party = at_the_timer(puck := Wired())
    target, name = (party.line.plug, "is_cut") if fault == "silence" else (puck.device.mode, "draw")
    assert time_round(party, lambda: setattr(target, name, True), 1500) == pytest.approx((2930, 8930), abs=20)
    assert ("crashed" in party.table.text) == (fault == "crash")


def test_it_rejoins_after_the_laptop_has_slept(at_the_timer):
    party = at_the_timer(puck := Wired(game="spinner"))
    party.call(puck.run, 2 * HOST_LAPSES_MS)
    assert puck.device.mode.spec == "spinner"
    party.wait(2000)
    assert time_round(party) == pytest.approx((2930, 8930), abs=20)


def test_a_puck_that_is_timing_something_else_is_left_to_it(at_the_timer):
    puck = Wired(game="sand:10s")
    puck.run(puck.press() + 100)
    party = at_the_timer(puck)
    assert table_puck.JOINS_WHEN_STILL in party.table.text
    party.until(lambda: party.room.puck.notice == table_puck.READY)
    assert len(puck.heard("buzz")) == 1


@pytest.mark.parametrize(("pace", "leds"), [("Relaxed", 16), ("Fast", 16), ("Relaxed", 2), ("Fast", 0)])
def test_the_real_pointer_stops_on_every_number_of_the_game(mystery, pace, leds):
    saved_settings.save(settings_with(leds=leds))  # the simulator's, which the puck on screen starts from
    party = mystery(puck := Wired(leds=leds), pace)
    match = play_mystery(party, lambda: press(party))
    assert spins_shown(event[1:] for event in puck.events) == spins_of(match)


def test_the_mystery_is_the_same_however_often_the_cable_is_pulled(play):
    set_pace(without := play(*MYSTERY), "Fast")
    expected, spread, notices = play_mystery(without).moves, random.Random(0), []
    party = plug_in(play(*MYSTERY), Wired())

    def pull_or_plug():
        party.line.run(10)
        if spread.random() < (0.002 if party.line.plug.is_in else 0.02):
            party.line.plug.is_in = not party.line.plug.is_in
        notices.extend([party.room.puck.notice] * (notices[-1:] != [party.room.puck.notice]))

    party.host.beside = lambda ms: pull_or_plug()
    assert play_mystery(party).moves == expected
    assert notices.count(table_puck.READY) > 3
    assert not [notice for notice in notices if "can’t" in notice]


def test_mute_silences_the_real_puck_for_this_game_only(mystery):
    party = mystery(puck := Wired(sound="soft"), "Brisk")
    for label, sound in [("Mute", "off"), ("Unmute", "soft"), ("Mute", "off"), ("Leave", "soft")]:
        party.table.tap(label)
        party.until(lambda sound=sound: puck.device.settings.sound == sound)
    party.host.beside = lambda ms: None
    party.table.tap("On screen")
    assert (puck.run(2000).device.loan.is_lent(), puck.saves) == (False, [])


def test_a_press_behind_the_log_spins_nothing(mystery):
    party = mystery(puck := Wired(), "Brisk")
    next_prompt(party)
    party.table.tap("Log")
    press(party)
    party.table.tap("Back to the game")
    party.wait(500)
    assert puck.heard("turning") == []
    press(party)
    assert len(puck.heard("turning")) == 1


def test_a_ring_too_small_for_the_dial_is_explained_and_its_button_still_spins(mystery):
    party = mystery(puck := Wired(leds=12), "Fast", "[mystery]\ndial = 8")
    party.wait(500)
    assert "12 LEDs need dial=6 or less" in party.table.text
    assert play_mystery(party, lambda: press(party)).is_over()
    assert puck.heard("turning") == []

"""How the device joins the button to a mode, and what it does for every mode."""

import subprocess
import sys

import pytest

from ringleader.modes.spinner import Spinner
from tests.firmware.modes.test_timer import FIVE_SOUNDS
from tests.firmware.table import MINUTE_MS, SPIN_MS, TICKS_PERIOD, Table, dial_bytes, sector


def test_power_on_is_silent_and_shows_a_ready_light():
    table = Table().wait(5000)
    assert table.tones == [(0, 0, 0)]
    assert [ms for ms, _ in table.frames] == [0]
    assert table.lit() == {5}  # 6 seconds
    assert table.saves == []


def test_mashing_changes_no_sound_and_starts_nothing():
    table = Table().tap()
    start = table.ms
    while table.ms < start + 9950:
        table.press(30)
    assert table.wait(15_000).sounds(start) == FIVE_SOUNDS


@pytest.mark.parametrize("cue", [1000, 3000, 9000])
@pytest.mark.parametrize("offset", range(-3, 2))
def test_a_press_on_the_millisecond_of_a_cue_changes_nothing(cue, offset):
    table = Table().tap()
    start = table.ms
    table.wait(cue + offset).button(True).wait(50).button(False)
    assert table.wait(15_000).sounds(start) == FIVE_SOUNDS


@pytest.mark.parametrize("into_round", [500, 3010, 5000])
def test_a_press_in_a_round_shows_at_once(into_round):
    table = Table().tap().wait(into_round)
    before = table.frame()
    assert table.button(True).wait(2).frame() != before


@pytest.mark.parametrize(("into_round", "after_ding"), [(500, 0), (4000, 1)])
@pytest.mark.parametrize("held_on", [200, 3000])
def test_a_hold_cancels_on_reaching_a_second(into_round, after_ding, held_on):
    table = Table().tap().wait(into_round).button(True).wait(999)
    assert table.heard("cancelled") == []
    assert table.wait(1).heard("cancelled") == [("cancelled", after_ding, 0)]
    cancelled_at = table.ms
    table.wait(held_on).button(False).wait(15_000)
    assert table.sounds()[-1] == (cancelled_at, cancelled_at + 270)
    assert table.heard("buzz", "menu item") == []


def test_the_buzz_is_never_cut_short():
    table = Table().tap()
    start = table.ms
    assert table.wait(8500).hold().wait(15_000).sounds(start) == FIVE_SOUNDS


@pytest.mark.parametrize("into_round", [9500, 9999])
def test_a_press_that_began_in_a_round_never_starts_the_next(into_round):
    table = Table().tap().wait(into_round).button(True).wait(700).button(False).wait(5000)
    assert len(table.heard("beep")) == 3
    assert len(table.tap().heard("beep")) == 4


def test_the_result_does_not_depend_on_the_press():
    results = [
        Table(game="spinner").wait(ms).press(ms).wait(SPIN_MS).heard("number") for ms in (25, 333, 999)
    ]
    assert results[0] == results[1] == results[2] != []


@pytest.mark.parametrize("ms", [80, 2000, 4000])
def test_a_press_that_began_in_a_spin_does_nothing(ms):
    table = Table(dial_bytes(3), game="spinner").tap().wait(1300).press(ms).wait(3000)
    assert table.heard("turning", "menu item") == [("turning", 0, 0)]
    assert table.lit() == sector(2)


@pytest.mark.parametrize("untouched", [0, TICKS_PERIOD // 2, TICKS_PERIOD, 7 * 24 * 60 * MINUTE_MS])
def test_idle_dims_the_ring_and_the_waking_press_only_restores_it(untouched):
    table = Table(dial_bytes(5, 2), game="spinner").tap()
    result = table.wait(10 * MINUTE_MS - 1).frame()
    assert table.lit() == sector(4)
    assert 0 < sum(map(sum, table.wait(1).frame())) <= 5
    assert table.wait(untouched).spin().frame() == result
    assert table.heard("number") == [("number", 5, 0)]
    assert table.spin().heard("number")[-1] == ("number", 2, 0)


def test_a_tap_during_a_new_game_s_verdict_starts_nothing():
    table = Table([0, 0, *dial_bytes(2, 5, 3)]).menu_to("new-game").hold().hold().spin().spin().spin().spin()
    table.tap().wait(800).press(600).wait(3000)  # one within the pause, and one that outlasts it
    assert (len(table.heard("turning")), table.heard("starter")) == (4, [("starter", 1, 1)])
    assert table.brightest() == sector(1)
    assert table.spin().heard("number") == [("number", 3, 0)]
    assert "game=spinner" in table.saves[-1][1]


@pytest.mark.parametrize("cue", [1000, 3000, 9000])
@pytest.mark.parametrize(("before", "drawn"), [(3, True), (2, False), (1, False)])
def test_no_frame_is_drawn_just_before_a_cue(cue, before, drawn):
    table = Table().tap()
    due = table.ms + cue
    table.wait(cue - before - 2).button(True).wait(100)  # heard 2 ms later
    assert [ms - due for ms, _ in table.frames if abs(ms - due) < 10] == [-before] * drawn + [0]


def test_a_mode_is_loaded_when_it_is_first_opened():
    code = (
        "import sys; from tests.firmware.table import Simulation, Settings\n"
        "loaded = lambda: print(*(name[17:] for name in sys.modules if 'ringleader.modes.' in name))\n"
        "simulation = Simulation(Settings()); loaded(); simulation.send('open', 'spinner'); loaded()"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "timer\ntimer spinner\n"


@pytest.mark.parametrize("call", ["configure", "enter", "perform", "update", "draw"])
@pytest.mark.parametrize("game", ["timer", "spinner"])
def test_a_mode_that_crashes_shows_the_error_sign_and_falls_back_to_the_timer(monkeypatch, call, game):
    works = getattr(Spinner, call)

    def fails(mode, *arguments):
        if mode.kit.report.__name__ == "event":  # not while its spec is checked
            raise ZeroDivisionError
        return works(mode, *arguments)

    monkeypatch.setattr(Spinner, call, fails)
    table = Table(game=game)
    table.may_crash = True
    if game == "timer":
        table.long_hold().hold()
    table.tap().wait(1000)
    assert table.heard("crashed") == [("crashed", "ZeroDivisionError", 0)]
    assert (table.lit(), table.sounds()) == (sector(0) | sector(2) | sector(4), [])
    assert table.tap().wait(2000).tap().heard("beep") == [("beep", 1, 0)]


def test_a_mode_is_told_when_it_is_left(monkeypatch):
    left = []
    monkeypatch.setattr(Spinner, "leave", lambda mode, now: left.append(mode))
    table = Table(game="spinner")
    spinner = table.device.mode
    assert (table.long_hold().long_hold().device.front.shown, left) == (spinner, [])
    assert (table.long_hold().hold().device.front.shown.spec, left) == ("timer", [spinner])

"""A press that began in time counts, and no habit or slow finger costs a game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.firmware.table import HOLD_MS, MINUTE_MS, TICKS_PERIOD, Table


def pressed_with(left_ms, length_ms, game="bank:2x10s+2s", first_tick=0):
    table = Table(game=game, first_tick=first_tick).tap()
    table.wait(10_000 - left_ms).button(True).wait(length_ms).button(False)
    return table.wait(100)


@pytest.mark.parametrize(
    "game", ["bank:2x10s+2s", "turns:2x10s", "bank:2x10s:overtime", "bank:2x7s+3s:delay"]
)
@given(left=st.integers(1, 900), late=st.integers(0, 90), first_tick=st.integers(-11_000, -9000))
def test_a_tap_that_began_in_time_passes_the_turn(game, left, late, first_tick):
    table = pressed_with(left, max(40, left + late), game, TICKS_PERIOD + first_tick)
    assert ([turn[1] for turn in table.heard("turn")], table.heard("buzz", "overtime")) == ([0, 1], [])


def test_the_player_keeps_the_time_that_was_left_at_the_press():
    assert pressed_with(100, 150).tap().heard("turn")[-1] == ("turn", 0, 2100)


@pytest.mark.parametrize("game", ["bank:2x10s", "turns:2x10s"])
def test_a_hold_that_began_in_time_pauses(game):
    table = pressed_with(500, HOLD_MS, game).wait(MINUTE_MS)
    assert table.heard("paused", "buzz") == [("paused", 500, 0)]


@pytest.mark.parametrize("late", [0, 1, 300])
def test_a_press_at_the_flag_or_after_it_is_too_late(late):
    table = pressed_with(-late, 80)
    assert (table.times("buzz"), len(table.heard("turn"))) == ([table.times("started")[0] + 10_000], 1)


def test_leaning_on_the_button_holds_the_flag_back_no_longer_than_a_hold_lasts():
    table = pressed_with(500, 20_000)
    assert 2500 <= table.times("buzz")[0] - table.times("started")[0] - 10_000 <= 2520


def test_a_press_in_the_menu_holds_nothing_back():
    table = Table(game="bank:2x10s").tap().long_hold().wait(6000).hold()
    assert table.times("buzz") == [table.times("started")[0] + 10_000]


def test_a_tap_that_began_in_time_saves_a_minute_of_overtime():
    table = pressed_with(100 - MINUTE_MS, 200, "bank:2x10s:overtime")
    assert table.heard("overtime") == [("overtime", 0, 1)]


def test_who_lost_stays_on_show_until_a_hold():
    table = Table(game="bank:2x10s").tap().wait(11_500)
    lost = table.frame()
    assert (table.tap().tap().wait(500).frame(), len(table.heard("started"))) == (lost, 1)
    assert len(table.hold().heard("started")) == 2


@pytest.mark.parametrize("shelf", ["classic", "family"])
@pytest.mark.parametrize("game", ["bank:2x3min+2s", "turns:3x20s"])
def test_a_clock_that_isnt_on_the_shelf_starts_afresh_and_no_setting_changes(shelf, game):
    table = Table(shelf=shelf, game=game).tap().wait(5000).tap().hold().long_hold().hold().tap().wait(2000)
    assert table.heard("turn")[-1] == table.heard("turn")[0]
    assert (table.device.mode.spec, table.heard("setting"), table.saves) == (game, [], [])


def test_from_starting_afresh_a_tap_goes_on_to_the_slots_and_leaving_keeps_the_pause():
    table = Table(game="bank:2x1min").tap().wait(5000).hold().long_hold().tap().long_hold().tap()
    assert table.heard("menu restart", "menu item") == [("menu restart", 0, 0), ("menu item", 0, 0)]
    assert table.heard("resumed")[0][1:] == table.heard("paused")[0][1:]


@pytest.mark.parametrize(
    ("game", "length"),
    [("bank:2x10s", HOLD_MS), ("bank:2x7s+3s:delay", 2900), ("turns:2x10s", HOLD_MS), ("sand:10s", 900)],
)
@given(left=st.integers(1, 7000))
def test_a_pause_counts_from_the_start_of_its_press(game, length, left):
    assert pressed_with(left, length, game).heard("paused") == [("paused", left, 0)]


@given(left=st.integers(1, 9000), length=st.integers(40, 990))
def test_so_does_the_end_of_a_turn(left, length):
    assert pressed_with(left, length).tap().heard("turn")[-1] == ("turn", 0, left + 2000)

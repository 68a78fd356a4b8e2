from itertools import groupby
from operator import add

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader.shell.gestures import ENDS_MS
from ringleader_host.puck.script import parse
from ringleader_host.puck.simulation import trace
from tests.firmware.table import MINUTE_MS, TICKS_PERIOD, Table, chance_from, settings_with

bounces = st.lists(st.booleans(), min_size=29, max_size=29)
lengths = st.one_of(
    st.integers(60, 9000), st.builds(add, st.sampled_from([400, *ENDS_MS]), st.integers(-35, 35))
)


def play_levels(table, levels):
    for level, run in groupby(levels):
        table.button(level).wait(len(list(run)))
    return table.button(False).wait(2500)


def outcome(table):
    return [event[1:] for event in table.events]


@settings(max_examples=300)
@given(bounces, bounces, lengths, st.sampled_from(["timer", "spinner"]))
def test_30_ms_of_bounce_at_either_edge_changes_nothing(closing, opening, ms, game):
    worn = [True, *closing, *[True] * (ms - 30), False, *opening]
    clean = play_levels(Table(game=game).wait(100), [True] * ms)
    assert outcome(play_levels(Table(game=game).wait(100), worn)) == outcome(clean)


@settings(max_examples=300)
@given(
    st.lists(st.tuples(st.integers(1, 30), st.integers(1, 700)), max_size=6), st.integers(401, 3000), lengths
)
def test_gaps_of_30_ms_in_a_press_past_400_ms_change_nothing(gaps, first, last):
    wobbly = [True] * first
    for gap, contact in gaps:
        wobbly += [False] * gap + [True] * contact
    wobbly += [True] * last
    clean = play_levels(Table(game="spinner").wait(100), [True] * len(wobbly))
    assert outcome(play_levels(Table(game="spinner").wait(100), wobbly)) == outcome(clean)


@given(st.lists(st.booleans(), min_size=10, max_size=10), bounces)
def test_a_25_ms_tap_is_heard_once_even_with_bounce(closing, opening):
    table = play_levels(Table().wait(100), [*closing, *[True] * 15, False, *opening])
    assert table.heard("press", "release") == [("press", 0, 0), ("release", "tap", 0)]


@pytest.mark.parametrize(("ms", "within"), [(25, 10), (50, 2), (400, 2), (401, 32), (2000, 32)])
def test_how_soon_a_release_beeps(ms, within):
    table = Table().wait(100).button(True).wait(ms).button(False).wait(1000)
    assert 0 <= table.sounds(100 + ms)[0][0] <= within


@pytest.mark.parametrize(
    ("steps", "game", "expected"),
    [
        ("wait 1s down wait 600ms up wait 5ms down wait 1s up", "spinner", "challenge"),
        ("wait 1s down wait 15ms up wait 5ms down wait 3600ms up", "timer", "menu item"),
        ("wait 1s down wait 3600ms up wait 15ms down wait 5ms up hold", "timer", "mode"),
        ("tap wait 4s down wait 1300ms up wait 30ms down wait 300ms up", "timer", "cancelled"),
        ("wait 11min down wait 100ms up wait 15ms down wait 5ms up", "timer", "wake"),
    ],
)
def test_a_worn_switch_ends_where_a_new_one_would(steps, game, expected):
    events = trace(parse(steps), settings_with(game=game), chance_from(None)).events
    assert [event.name for event in events if event.name != "release"][-1] == expected


@pytest.mark.parametrize("ticks_spanned", [0, 1])
def test_a_glitch_is_no_press_even_across_a_tick(ticks_spanned):
    table = Table().wait(100)
    for _ in range(50):
        table.button(True).wait(ticks_spanned).button(True).button(False).wait(1)
    assert table.wait(100).heard("press") == []


def test_a_glitch_in_a_hold_is_no_release():
    table = Table().wait(100).button(True).wait(700)
    table.button(False).wait(1).button(True).wait(700).button(False).wait(40)
    assert table.heard("release") == [("release", "hold", 0)]


@pytest.mark.parametrize(
    ("ms", "gesture"),
    [
        (999, "tap"),
        (1000, "hold"),
        (2999, "hold"),
        (3000, "long hold"),
        (7999, "long hold"),
        (8000, "too long"),
    ],
)
def test_gestures_change_at_one_three_and_eight_seconds(ms, gesture):
    assert Table().press(ms).heard("release") == [("release", gesture, 0)]


@pytest.mark.parametrize("game", ["timer", "spinner"])
def test_a_press_lights_the_ring_at_once_in_silence(game):
    table = Table(game=game).wait(100)
    before = table.lit()
    assert table.button(True).wait(2).lit() > before
    assert table.wait(9000).tones == [(0, 0, 0)]


def test_the_ring_shows_what_letting_go_will_do():
    table = Table(game="spinner").wait(100)
    ready = table.lit()
    table.button(True)
    spin, duel, menu, nothing = (table.wait(ms).lit() for ms in (500, 1000, 2000, 5000))
    assert len({spin, duel, menu, nothing}) == 4
    assert nothing == ready


@pytest.mark.parametrize("ms", [500, 2000, 5000])
def test_a_button_held_through_power_on_does_nothing(ms):
    table = Table().button(True).wait(ms).button(False).wait(500)
    assert table.heard("beep", "mode") == [("mode", "timer", 0)]
    assert table.tap().heard("beep") == [("beep", 1, 0)]


@pytest.mark.parametrize("ms", [9000, 5 * MINUTE_MS, 30 * MINUTE_MS, TICKS_PERIOD + 500])
def test_something_lying_on_the_button_does_nothing(ms):
    table = Table().press(ms).wait(500)
    assert table.heard("beep", "menu item") == []
    assert table.tap().heard("beep") == [("beep", 1, 0)]

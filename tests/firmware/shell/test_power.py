"""The rules for going off and for tired cells, on the virtual clock."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader import modes
from ringleader.kit.settings import SettingError
from ringleader.modes.timer import Timer
from ringleader.shell import cells, power
from ringleader.shell.gestures import WORST_BOUNCE_MS
from ringleader.shell.power import SLEEPS_AFTER_MS, UNATTENDED_MS
from ringleader.shell.settings import from_bytes
from ringleader.shell.supply import FLAT_MV, LOW_MV
from tests.firmware.on_cells import Puck, paused_puck
from tests.firmware.table import MINUTE_MS, TICKS_PERIOD, Table, lit, settings_with
from workbench.emulator.supply import SLOWEST

ROUND_MS = 10_000
SIGN = [{0, *range(12 - each_side, 12 + each_side), 23} for each_side in (6, 3, 1)]
SIGN_MS = cells.SIGN_STEPS * cells.SIGN_STEP_MS


@pytest.mark.parametrize("held_ms", [1, 80, 1500, 3500])
def test_the_press_that_switches_it_on_starts_nothing(held_ms):
    puck = Puck(held_ms=held_ms).wait(1000)
    assert puck.heard("beep", "menu item") == []
    assert puck.tap().heard("beep")


def test_nor_does_its_bounce_if_the_firmware_starts_in_the_middle_of_it():
    for gap_ends in range(1, WORST_BOUNCE_MS - 4):
        puck = Puck(held_ms=0).wait(gap_ends).button(True).wait(4).button(False).wait(1000)
        assert puck.heard("beep") == []


def test_nor_does_the_rest_of_it_if_the_first_frame_was_drawn_in_a_gap():
    table = Table().wait(35)
    table.clock.cells.latched = table.clock.pressed = True
    table.clock.watch_cells()
    assert table.wait(200).button(False).wait(1000).heard("beep") == []


@pytest.mark.parametrize("first_tick", [0, TICKS_PERIOD - MINUTE_MS])
def test_off_after_ten_idle_minutes(first_tick):
    puck = Puck(game="spinner", first_tick=first_tick).wait(500).tap()
    assert not puck.wait(SLEEPS_AFTER_MS - 1).is_off
    assert puck.wait(2).is_off
    assert puck.offs == [power.IDLE]
    assert puck.writes == []


def test_a_bump_is_over_within_the_minute_and_so_is_one_as_the_power_dies():
    assert UNATTENDED_MS + SLOWEST.release_ms < MINUTE_MS - 1000
    puck = Puck().wait(UNATTENDED_MS - 100)
    assert not puck.is_off
    assert puck.wait(100).is_off
    assert not puck.tap().is_off
    assert puck.wait(UNATTENDED_MS).is_off
    assert (puck.offs, puck.heard("beep")) == ([power.BUMP] * 2, [])


def test_plugging_in_usb_is_no_bump():
    assert Puck(usb=True).wait(SLEEPS_AFTER_MS + 100).offs == [power.IDLE]


@pytest.mark.parametrize("from_the_start", [False, True])
def test_a_weight_on_the_button_switches_it_off_and_lifting_it_leaves_it_off(from_the_start):
    puck = Puck(held_ms=0).button(True) if from_the_start else Puck().wait(30_000).button(True)
    assert puck.wait(UNATTENDED_MS + 100).offs == [power.STUCK]
    assert puck.wait(MINUTE_MS).button(False).wait(1000).is_off
    assert not puck.tap().is_off


@pytest.mark.parametrize("trouble", ["none", "weight", "flat"])
def test_never_off_while_a_clock_runs(trouble):
    puck = Puck(game="sand:30min").wait(500).tap().wait(1000)
    puck.button(trouble == "weight")
    puck.vsys = 2500 if trouble == "flat" else puck.vsys
    assert not puck.wait(30 * MINUTE_MS - 1000).offs
    assert puck.wait(SLEEPS_AFTER_MS + 100 if trouble == "none" else UNATTENDED_MS + 2000).is_off
    assert puck.heard("buzz")
    assert puck.times(power.OFF_EVENT)[0] > puck.sounds()[-1][1] + 2000


def test_the_third_crash_switches_it_off_once_its_sign_has_been_seen(monkeypatch):
    puck = Puck().wait(500)
    puck.may_crash = True
    with monkeypatch.context() as patch:
        patch.setattr(Timer, "update", lambda *_: 1 // 0)
        puck.wait(MINUTE_MS)
    assert puck.offs == [power.CRASHES]
    assert 3000 <= puck.times(power.OFF_EVENT)[0] - puck.times("crashed")[2] < 3100
    assert puck.wait(5000).tap().wait(500).tap().heard("beep")
    assert puck.wait(MINUTE_MS).offs == [power.CRASHES]


def test_without_a_latch_it_does_just_what_a_plain_device_does():
    def play(table):
        table.wait(2 * MINUTE_MS).tap().wait(ROUND_MS).button(True).wait(11 * MINUTE_MS).button(False)
        table.wait(1000).tap().wait(ROUND_MS)
        return table.events, table.tones, table.frames

    plain = Table().button(True).wait(80).button(False)
    assert play(Puck(latched=False)) == play(plain)


# Cells


@pytest.mark.parametrize("latched", [False, True])
def test_low_cells_show_the_sign_at_switch_on_and_dim_the_ring(latched):
    puck = Puck(latched, vsys=LOW_MV - 1, light="high").wait(SIGN_MS + 200)
    assert puck.pictures()[-4:-1] == SIGN
    assert puck.frame() == Table(light="low").wait(0).frame()
    assert puck.tones == [(0, 0, 0)]
    assert (puck.device.settings.light, puck.saves) == ("high", [])
    assert not Puck(latched, vsys=LOW_MV).wait(10_000).heard(cells.CELLS)


@pytest.mark.parametrize("leds", [12, 13, 24, 32])
def test_the_sign_is_like_no_ready_picture(leds):
    pictures = set(Puck(vsys=2900, leds=leds).wait(SIGN_MS).pictures(since=101))
    assert len(pictures) == cells.SIGN_STEPS
    for name in modes.CATALOGUE:
        module, _, kind = modes.CATALOGUE[name].rpartition(".")
        spec = getattr(__import__(module, fromlist=[kind]), kind).example or name
        assert Table(leds=leds).send(f"open {spec}").lit() not in pictures


def test_a_round_is_dimmed_but_not_covered_and_the_sign_waits_for_a_lull():
    puck = Puck(vsys=3300, ohms=4).wait(500).tap().wait(ROUND_MS)
    plain = Table().button(True).wait(80).button(False).wait(500).tap().wait(ROUND_MS)
    assert puck.tones == plain.tones
    assert [level for _, level, _ in puck.heard(cells.CELLS)] == ["low"]
    assert set(puck.pictures()) == {lit(frame.pixels) for frame in plain.frames}
    assert not puck.wait(14_000).heard(cells.SIGN)
    assert len(puck.wait(2000).heard(cells.SIGN)) == 1
    assert len(puck.wait(cells.REMINDS_MS + SIGN_MS).heard(cells.SIGN)) == 2


def test_a_result_comes_back_after_the_sign_and_a_press_through_it_counts():
    puck = Puck(game="spinner", vsys=2900).wait(500)
    result = puck.spin().lit()
    assert puck.heard("number")
    assert puck.wait(15_200).lit() == SIGN[0]
    assert puck.wait(SIGN_MS).lit() == result


def test_one_bad_reading_is_not_believed():
    puck = Puck().wait(cells.MEASURES_EVERY_MS - 100)
    puck.vsys = 2000
    puck.wait(90).vsys = 4200
    assert puck.wait(10_000).heard(cells.CELLS) == []


def test_cells_that_only_look_flat_at_full_light_play_on_dimmed():
    puck = Puck(vsys=3200, ohms=4, light="high").wait(500).tap().wait(MINUTE_MS)
    assert [level for _, level, _ in puck.heard(cells.CELLS)] == ["low"]
    assert not puck.is_off


def test_flat_cells_switch_it_off_and_only_the_game_is_written():
    puck = paused_puck()
    puck.vsys = FLAT_MV - 1
    puck.send("set sound soft").wait(2500)
    assert puck.tap().wait(6000).offs == [power.FLAT_CELLS]
    assert puck.pictures()[-4:] == [*SIGN, frozenset()]
    assert (len(puck.writes), puck.saves, puck.heard("resumed")) == (1, [], [])


def test_flat_cells_behind_a_switch_play_on_and_a_change_is_saved_once_usb_comes():
    puck = Puck(latched=False, vsys=2600).wait(5000).send("set seconds 10").tap().wait(MINUTE_MS)
    assert (len(puck.heard("buzz")), puck.offs, puck.saves) == (1, [], [])
    puck.vsys = 4700
    assert len(puck.wait(3000).saves) == 1
    assert puck.frame() == Table(seconds=10).wait(0).frame()


def test_usb_in_the_middle_of_the_flat_sign_keeps_it_on():
    puck = Puck(vsys=2600).wait(500)
    puck.vsys, puck.usb = 4700, True
    assert puck.wait(10_000).tap().heard("beep")
    assert puck.offs == []


STEPS = st.one_of(
    st.tuples(st.just("press"), st.sampled_from([30, 1500, 3500, 70_000])),
    st.tuples(st.just("wait"), st.sampled_from([50, 2000, 55_000])),
    st.tuples(st.just("vsys"), st.sampled_from([2500, 2900, 4200])),
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(["timer", "sand:1min", "wheel:3/1/1:deck"]), st.lists(STEPS, max_size=12))
def test_whatever_happens_it_ends_up_off_and_saved_no_setting_on_flat_cells(game, steps):
    puck = Puck(game=game)
    for what, amount in [*steps, ("wait", 13 * MINUTE_MS)]:
        before = len(puck.saves)
        setattr(puck, "vsys", amount) if what == "vsys" else getattr(puck, what)(amount)
        assert puck.vsys >= FLAT_MV or len(puck.saves) == before
        assert puck.supply.held or puck.device.at_rest
    assert puck.is_off


def test_the_latch_needs_its_pins():
    with pytest.raises(SettingError, match="GP7 and GP8"):
        settings_with(power="latch", ring_pin=8)
    saved = from_bytes(b"power=latch\nbutton_pin=7")
    assert (saved.power, saved.button_pin) == ("auto", 7)

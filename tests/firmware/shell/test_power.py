"""The rules for going off and for tired cells, on the virtual clock."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader import modes
from ringleader.kit.settings import SettingError
from ringleader.modes.timer import Timer
from ringleader.shell import gauge, power
from ringleader.shell.gestures import WORST_BOUNCE_MS
from ringleader.shell.kept import memory_in, to_bytes
from ringleader.shell.power import SLEEPS_AFTER_MS, UNATTENDED_MS
from ringleader.shell.settings import from_bytes
from ringleader.shell.supply import FLAT_MV, LOW_MV
from ringleader_host.puck.cells import SimulatedCells
from tests.firmware.table import MINUTE_MS, TICKS_PERIOD, Table, lit, settings_with
from tests.firmware.wired import Wired
from workbench.emulator.supply import SLOWEST

ROUND_MS = 10_000
SIGN = [{0, *range(12 - each_side, 12 + each_side), 23} for each_side in (6, 3, 1)]
SIGN_MS = gauge.SIGN_STEPS * gauge.SIGN_STEP_MS


class Puck(Table):
    """Just switched on. `vsys` is in millivolts, and sags by `ohms` with the ring's current."""

    def __init__(self, latched=True, vsys=4200, ohms=0, usb=False, kept=b"", held_ms=80, **changes):
        super().__init__(**changes)
        self.vsys, self.usb, self.writes = vsys, usb, []
        self.supply = supply = self.clock.cells
        supply.latched, supply.flash, supply.keep = latched, kept, self._keep
        supply.millivolts = lambda: self.vsys - int(ohms * self.device.ring.milliamps())
        supply.on_usb = lambda: self.usb
        self.clock.watch_cells()
        self.button(True).wait(held_ms).button(False)

    @property
    def offs(self):
        return [event[1] for event in self.heard(power.OFF_EVENT)]

    @property
    def is_off(self):
        assert self.supply.held or not self.lit()
        return not self.supply.held

    def power_cycle(self, **changes):
        return Puck(kept=self.supply.flash, **{"game": self.device.settings.game, **changes}).wait(500)

    def pictures(self, since=0):
        return [lit(frame.pixels) for frame in self.frames if frame.ms >= since]

    def _keep(self, content):
        if content != self.supply.flash:
            self.supply.flash = content
            self.writes.append(self.ms)


def paused_puck(**options):
    return Puck(game="sand:1min", **options).wait(500).tap().wait(20_000).tap().wait(500)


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


# What is kept


@pytest.mark.parametrize("power_died", [False, True])
@pytest.mark.parametrize("game", ["sand:1min", "turns:30s/2min", "bank:3x5min+2s", "wheel:3/1/1:deck"])
def test_a_paused_clock_and_a_decks_place_are_there_again(game, power_died):
    puck = Puck(game=game).wait(500).tap().wait(7000).tap().wait(3000)
    if not puck.device.at_rest:
        puck.hold()
    memory = puck.device.mode.memory()
    assert memory
    assert puck.wait(SLEEPS_AFTER_MS + 10).is_off
    puck = puck.power_cycle() if power_died else puck.tap().wait(500)
    assert puck.device.mode.memory() == memory
    assert puck.device.at_rest


def test_the_clock_goes_on_from_the_same_millisecond():
    puck = paused_puck()
    left = puck.heard("paused")[-1][1]
    again = puck.wait(SLEEPS_AFTER_MS).power_cycle().tap()
    resumed = again.ms
    assert again.wait(MINUTE_MS).times("buzz") == [resumed + left]


def test_it_is_forgotten_at_the_first_press_and_not_at_boot_so_it_never_comes_back_twice():
    again = paused_puck().wait(SLEEPS_AFTER_MS).power_cycle()
    assert again.wait(10_000).writes == []
    again.button(True).wait(10)
    assert (again.supply.flash, again.heard("resumed")) == (b"", [])
    assert again.button(False).wait(1000).power_cycle().device.mode.memory() == ()


def test_bumps_in_the_box_neither_lose_it_nor_write():
    puck = paused_puck().wait(SLEEPS_AFTER_MS)
    kept = puck.supply.flash
    bumped = puck.power_cycle().wait(MINUTE_MS)
    assert (bumped.offs, bumped.writes, bumped.supply.flash) == ([power.BUMP], [], kept)


def test_a_command_uses_it_up_too_and_on_usb_waking_changes_nothing():
    puck = paused_puck(usb=True).wait(SLEEPS_AFTER_MS)
    assert puck.is_off
    assert puck.send("do resume").supply.flash == b""
    assert not puck.is_off
    puck.send("open spinner").wait(SLEEPS_AFTER_MS + 10)
    assert puck.tap().device.mode.spec == "spinner"


def test_a_new_game_setting_wins_over_it():
    assert paused_puck().wait(SLEEPS_AFTER_MS).power_cycle(game="spinner").device.mode.spec == "spinner"


def test_if_it_cant_be_forgotten_it_cant_be_used():
    again = paused_puck().wait(SLEEPS_AFTER_MS).power_cycle()
    again.vsys = FLAT_MV - 1
    assert again.tap().wait(100).is_off
    assert (again.heard("resumed"), again.writes) == ([], [])


@pytest.mark.parametrize("dips_for_ms", [1, 60])
def test_a_low_reading_as_it_goes_off_loses_nothing(dips_for_ms):
    puck = paused_puck()
    memory = puck.device.mode.memory()
    puck.wait(SLEEPS_AFTER_MS - 501).vsys = FLAT_MV - 1
    assert not puck.wait(dips_for_ms).is_off
    puck.vsys = 4200
    assert puck.wait(100).offs == [power.IDLE]
    assert puck.power_cycle().device.mode.memory() == memory


def test_cells_that_go_flat_as_it_goes_off_do_not_keep_it_on():
    puck = paused_puck()
    puck.wait(SLEEPS_AFTER_MS - 501).vsys = FLAT_MV - 1
    assert (puck.wait(3000).is_off, puck.writes) == (True, [])


@pytest.mark.parametrize(("own_game", "presses"), [("sand:1min", 2), ("timer", 0)])
def test_while_a_computer_has_it_the_tables_own_game_is_what_is_kept(own_game, presses):
    cells = SimulatedCells(True, lambda: 0, lambda: True)
    puck = Wired(game=own_game, supply=cells).run(500)
    for _ in range(presses):
        puck.run(puck.press() - puck.now + 3000)
    memory = puck.device.mode.memory()
    puck.write(b"hello\nhost on\nset game dice:d6:deck\nopen dice:d6:deck\ndo roll\n")
    assert puck.run(2000).device.mode.memory()
    puck.device.power.fall_asleep()
    puck.link.stirred = True
    assert not puck.run(10).device.power.supply.held
    again = Puck(kept=cells.flash, game=own_game).wait(500)
    assert (again.device.mode.spec, again.device.mode.memory()) == (own_game, memory)


def test_a_board_with_a_switch_also_takes_back_what_was_kept_once():
    puck = Puck(latched=False, kept=VERSION_1, game="sand:1min").wait(500)
    assert puck.device.mode.memory() == (39888,)
    assert (puck.tap().heard("resumed"), puck.supply.flash) == ([("resumed", 39888, 0)], b"")


VERSION_1 = b"version=1\ngame=sand:1min\nspec=sand:1min\nmemory=39888\n"


def test_the_first_format():
    assert to_bytes("sand:1min", (39888,)) == VERSION_1
    assert Puck(kept=VERSION_1, game="sand:1min").heard("paused") == [("paused", 39888, 0)]
    deck = tuple(range(2**30 - 256, 2**30))
    assert memory_in(to_bytes("a", deck), "a") == deck


@pytest.mark.parametrize(
    "kept",
    [
        *(VERSION_1[:length] for length in range(0, len(VERSION_1), 7)),
        VERSION_1[:-2],
        VERSION_1.replace(b"version=1", b"version=2"),
        VERSION_1.replace(b"spec=sand", b"spec=gone"),
        VERSION_1.replace(b"spec=sand:1min", b"spec=dice:d6:deck").replace(b"39888", b"1,2"),
        VERSION_1.replace(b"39888", b"3\xff888"),
    ],
)
def test_a_damaged_or_newer_one_is_ignored(kept):
    puck = Puck(kept=kept, game="sand:1min").wait(500)
    assert (puck.device.mode.spec, puck.device.mode.memory()) == ("sand:1min", ())


# Cells


@pytest.mark.parametrize("latched", [False, True])
def test_low_cells_show_the_sign_at_switch_on_and_dim_the_ring(latched):
    puck = Puck(latched, vsys=LOW_MV - 1, light="high").wait(SIGN_MS + 200)
    assert puck.pictures()[-4:-1] == SIGN
    assert puck.frame() == Table(light="low").wait(0).frame()
    assert puck.tones == [(0, 0, 0)]
    assert (puck.device.settings.light, puck.saves) == ("high", [])
    assert not Puck(latched, vsys=LOW_MV).wait(10_000).heard(gauge.CELLS)


@pytest.mark.parametrize("leds", [12, 13, 24, 32])
def test_the_sign_is_like_no_ready_picture(leds):
    sign = set(Puck(vsys=2900, leds=leds).wait(SIGN_MS).pictures(since=101))
    assert len(sign) == gauge.SIGN_STEPS
    for name in modes.CATALOGUE:
        module, _, kind = modes.CATALOGUE[name].rpartition(".")
        spec = getattr(__import__(module, fromlist=[kind]), kind).example or name
        assert Table(leds=leds).send(f"open {spec}").lit() not in sign


def test_a_round_is_dimmed_but_not_covered_and_the_sign_waits_for_a_lull():
    puck = Puck(vsys=3300, ohms=4).wait(500).tap().wait(ROUND_MS)
    plain = Table().button(True).wait(80).button(False).wait(500).tap().wait(ROUND_MS)
    assert puck.tones == plain.tones
    assert [level for _, level, _ in puck.heard(gauge.CELLS)] == ["low"]
    assert set(puck.pictures()) == {lit(frame.pixels) for frame in plain.frames}
    assert not puck.wait(14_000).heard(gauge.SIGN)
    assert len(puck.wait(2000).heard(gauge.SIGN)) == 1
    assert len(puck.wait(gauge.REMINDS_MS + SIGN_MS).heard(gauge.SIGN)) == 2


def test_a_result_comes_back_after_the_sign_and_a_press_through_it_counts():
    puck = Puck(game="spinner", vsys=2900).wait(500)
    result = puck.spin().lit()
    assert puck.heard("number")
    assert puck.wait(15_200).lit() == SIGN[0]
    assert puck.wait(SIGN_MS).lit() == result


def test_one_bad_reading_is_not_believed():
    puck = Puck().wait(gauge.MEASURES_EVERY_MS - 100)
    puck.vsys = 2000
    puck.wait(90).vsys = 4200
    assert puck.wait(10_000).heard(gauge.CELLS) == []


def test_cells_that_only_look_flat_at_full_light_play_on_dimmed():
    puck = Puck(vsys=3200, ohms=4, light="high").wait(500).tap().wait(MINUTE_MS)
    assert [level for _, level, _ in puck.heard(gauge.CELLS)] == ["low"]
    assert not puck.is_off


def test_flat_cells_switch_it_off_and_nothing_is_written():
    puck = paused_puck()
    puck.vsys = FLAT_MV - 1
    puck.send("set sound soft").wait(2500)
    assert puck.tap().wait(6000).offs == [power.FLAT_CELLS]
    assert puck.pictures()[-4:] == [*SIGN, frozenset()]
    assert (puck.writes, puck.saves, puck.heard("resumed")) == ([], [], [])


def test_flat_cells_behind_a_switch_play_on_and_a_change_is_saved_once_usb_comes():
    puck = Puck(latched=False, vsys=2600).wait(5000).send("set seconds 10").tap().wait(MINUTE_MS)
    assert (len(puck.heard("buzz")), puck.offs, puck.saves) == (1, [], [])
    puck.vsys = 4700
    assert len(puck.wait(3000).saves) == 1
    assert not puck.device.ring.dimmed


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
def test_whatever_happens_it_ends_up_off_and_never_wrote_on_flat_cells(game, steps):
    puck = Puck(game=game)
    for what, amount in [*steps, ("wait", 13 * MINUTE_MS)]:
        before = len(puck.writes + puck.saves)
        setattr(puck, "vsys", amount) if what == "vsys" else getattr(puck, what)(amount)
        assert puck.vsys >= FLAT_MV or len(puck.writes + puck.saves) == before
        assert puck.supply.held or puck.device.at_rest
    assert puck.is_off


def test_the_latch_needs_its_pins():
    with pytest.raises(SettingError, match="GP7 and GP8"):
        settings_with(power="latch", ring_pin=8)
    saved = from_bytes(b"power=latch\nbutton_pin=7")
    assert (saved.power, saved.button_pin) == ("auto", 7)

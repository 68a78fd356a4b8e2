"""The latch, the cells and lightsleep, at the pins of the emulated Pico."""

import contextlib

import pytest

from ringleader.rp2 import storage
from ringleader.shell.carrier import HOLD_PIN, RING_POWER_PIN, RING_STARTS_US, STRAP_HIGH_PIN, STRAP_LOW_PIN
from ringleader.shell.gestures import BOUNCE_MS, CONFIRM_MS
from ringleader.shell.power import SLEEPS_AFTER_MS, UNATTENDED_MS
from tests.emulated.deploy.test_flash import ringleader
from workbench.emulator import PicoOnCells, files_in
from workbench.emulator.supply import QUICKEST, SLOWEST
from workbench.pins import (
    ROUND_LENGTHS,
    ROUND_MS,
    STARTED_MS,
    assert_whole_round,
    start_beside_firmware,
    with_settings,
)

READY, SIGN = [5], [0, *range(6, 18), 23]
MINUTE_MS = 60_000


@pytest.fixture
def make(plain_pico):
    with contextlib.ExitStack() as picos:
        yield lambda image, latch=QUICKEST, **options: picos.enter_context(
            PicoOnCells(image, latch, **options)
        )


def tap(pico, then_ms, length_ms=60):
    pico.run_to(pico.press(length_ms) + then_ms)
    return pico


def is_on(pico):
    return pico.is_high("power")


def shown(pico):
    return pico.frames[-1].lit() if pico.is_high(RING_POWER_PIN) else []


def let_go(pico):
    """Runs until the firmware lets go of the latch, and returns when it did."""
    pico.run_until(lambda: not pico.is_high(HOLD_PIN), SLEEPS_AFTER_MS + 1000, step_ms=200)
    return pico.history(HOLD_PIN)[-1][0]


def assert_the_ring_had_power_for_every_lit_frame(pico):
    for frame in filter(lambda frame: frame.lit(), pico.frames):
        assert pico.is_high(RING_POWER_PIN, frame.end)
        assert pico.is_high(RING_POWER_PIN, frame.start - RING_STARTS_US / 1000)


# On and off


@pytest.mark.parametrize("length_ms", [20, 160, 1500])
def test_a_press_switches_it_on_and_starts_nothing(flashed, make, length_ms):
    pico = make(flashed)
    pico.run(1000)
    assert not is_on(pico)
    tap(pico, 3000, length_ms)
    assert pico.history("power") == [(1000, 1)]
    assert pico.history(HOLD_PIN)[-1][0] - 1000 < QUICKEST.tap_ms / 4
    assert (shown(pico), pico.tones, pico.flash_operations) == (READY, [], [])
    assert_the_ring_had_power_for_every_lit_frame(pico)


@pytest.mark.parametrize("held", [False, True])
def test_a_bump_or_a_weight_is_over_within_a_minute(flashed, make, held):
    pico = make(flashed, SLOWEST)
    pico.press(2 * MINUTE_MS if held else 30)
    pico.run(MINUTE_MS)
    assert not is_on(pico)
    pico.run(2 * MINUTE_MS)
    assert len(pico.history("power")) == 2
    assert (pico.tones, pico.flash_operations) == ([], [])


@pytest.mark.parametrize("before_death_ms", [1390, 700, 10, 1, -5])
def test_a_press_as_the_power_dies_away_wakes_it_and_starts_nothing(flashed, make, before_death_ms):
    pico = tap(make(flashed), UNATTENDED_MS - 2000)
    pico.run_until(lambda: not pico.is_high(HOLD_PIN), step_ms=5)
    pico.run_to(pico.history(HOLD_PIN)[-1][0] + QUICKEST.release_ms - before_death_ms)
    assert shown(pico) == []
    tap(pico, 3000)
    if before_death_ms == 1:  # too late for the firmware, and too early for the latch: the next one works
        assert not is_on(pico)
        tap(pico, 3000)
    assert len(pico.history("power")) == (1 if before_death_ms > 1 else 3)
    assert (shown(pico), pico.tones) == (READY, [])
    assert len(tap(pico, 200).tones) == 1
    assert_the_ring_had_power_for_every_lit_frame(pico)


CRASHES = """
from ringleader.rp2 import loop, start
from ringleader.{module} import {kind}
{kind}.{method} = lambda *_: 1 // 0
start.run()
"""


@pytest.mark.parametrize(
    ("module", "kind", "method"), [("modes.timer", "Timer", "draw"), ("shell.device", "Device", "step")]
)
def test_repeated_crashes_switch_it_off_and_the_first_is_kept(flashed, make, module, kind, method):
    pico = make(flashed, usb="reading")
    pico.run(STARTED_MS)
    start_beside_firmware(pico, CRASHES.format(module=module, kind=kind, method=method))
    pico.run(STARTED_MS)
    pico.plug_usb(False)
    pico.run(8000)
    assert is_on(pico)
    pico.run(6000)
    assert not is_on(pico)
    assert b"ZeroDivisionError" in files_in(pico.snapshot())[storage.CRASH_FILE]


# Sleeping


def test_a_round_is_as_exact_asleep_and_the_cpu_sleeps_whenever_it_is_silent(flashed, make):
    pico = tap(make(flashed), STARTED_MS)
    dozed = pico.dozing_ms
    tap(pico, ROUND_MS + 100)
    assert_whole_round(pico.tones)
    assert round(pico.tones[0].steps[-1].hz) == 2000  # so the clocks came back at their old speed
    assert pico.piezo_levels == (0, 0)
    silent_ms = ROUND_MS - sum(tone.length for tone in pico.tones)
    assert pico.dozing_ms - dozed > 0.95 * silent_ms
    dozed = pico.dozing_ms
    pico.run(20_000)
    assert pico.dozing_ms - dozed > 0.99 * 20_000


def test_the_firmware_adds_no_error_of_its_own_to_a_long_clock_by_sleeping(flashed, make):
    """A real chip's tick loses about 57 µs in each sleep, which the emulator doesn't model."""
    pico = tap(make(with_settings(flashed, game="sand:11min", quiet="on")), STARTED_MS)
    started = pico.now + 60 + CONFIRM_MS
    tap(pico, 11 * MINUTE_MS + 100)
    assert pico.tones[-1].start - started == pytest.approx(11 * MINUTE_MS, abs=2.5)  # a tick, and the step
    assert pico.dozing_ms > 0.99 * pico.now


def test_no_edge_is_lost_however_it_falls_on_going_to_sleep(flashed, make):
    """The CPU goes back to sleep once a press has stopped bouncing. Each release comes a little later."""
    pico = tap(tap(make(flashed), STARTED_MS), 200, 3100)  # in the menu, where each tap clicks
    first = round(pico.now) + 100
    pico.press(100, at=first)
    pico.run_to(first + BOUNCE_MS + 0.5)
    dozed = pico.dozing_ms
    pico.run_until(lambda: pico.dozing_ms > dozed, step_ms=0.02)
    asleep_after = pico.now - first
    for count in range(1, 60):
        released = pico.press(asleep_after - 1.2 + count / 50, at=first + 400 * count)
        pico.run_to(released + 100)
        assert len(pico.tones) == count + 1
        assert pico.tones[-1].start - released < 7


# USB


def test_usb_plugged_in_ends_the_sleep_and_pulled_out_leaves_the_round_whole(flashed, make):
    pico = tap(tap(make(flashed), STARTED_MS), 1500)
    pico.plug_usb(True)
    pico.run(5)
    dozed = pico.dozing_ms
    pico.run(3000)
    assert pico.dozing_ms == dozed
    pico.plug_usb(False)
    pico.run(ROUND_MS)
    assert_whole_round(pico.tones)
    assert pico.dozing_ms > dozed + 3000
    assert len(pico.history("power")) == 1


def test_on_usb_it_goes_dark_lets_go_and_still_answers(flashed, make):
    pico = make(flashed, usb="reading")
    pico.run(1000)
    assert let_go(pico) > SLEEPS_AFTER_MS
    pico.run(10_000)
    assert (is_on(pico), shown(pico)) == (True, [])
    assert "in step" in pico.interrupt()


def test_ctrl_c_lets_go_of_the_latch(flashed, make):
    pico = tap(tap(make(flashed), STARTED_MS), 30)
    pico.plug_usb(True)
    pico.run(50)
    assert "KeyboardInterrupt" in pico.interrupt()
    assert not any([pico.is_high(HOLD_PIN), pico.is_high(RING_POWER_PIN), *pico.piezo_levels])
    pico.run(5000)
    assert pico.exec("print(6 * 7)") == "42\n"
    pico.plug_usb(False)
    pico.run(1)
    assert not is_on(pico)


def test_flash_config_and_doctor_work_and_leave_it_holding_the_latch(blank, make, capsys):
    pico = make(blank, volts=3.9, usb="reading")
    for command in (["flash"], ["config", "ticking=on"]):
        assert ringleader(pico, *command) == 0
        pico.run(STARTED_MS)
        assert (pico.is_high(HOLD_PIN), shown(pico)) == (True, READY)
    pico.plug_usb(False)
    pico.run(3000)
    pico.plug_usb(True)
    pico.run(100)
    assert ringleader(pico, "doctor", "--no-input") == 0
    report = " ".join(capsys.readouterr().out.split())
    assert "A carrier, known by its strap" in report
    assert "The cells gave 3.90 V" in report
    assert len(pico.history("power")) == 1
    assert_the_ring_had_power_for_every_lit_frame(pico)


# Cells


def play_on_tired_cells(pico, volts, ms):
    """2 ohms, and a booster that takes half as much again as the ring."""
    for _ in range(ms // 25):
        pico.set_volts(volts - 2 * 1.5 * (0.024 + sum(pico.frames[-1].data) * 0.02 / 255))
        pico.run(25)


def test_sagging_cells_dim_a_round_and_flat_ones_switch_it_off_without_a_write(flashed, make):
    pico = tap(tap(make(with_settings(flashed, light="high"), volts=3.5), STARTED_MS), 0)
    play_on_tired_cells(pico, 3.5, ROUND_MS + 100)
    assert_whole_round(pico.tones)
    brightest = [max(map(sum, frame.pixels())) for frame in pico.frames]
    assert brightest[-1] < max(brightest) / 3
    assert pico.is_high(HOLD_PIN)
    play_on_tired_cells(pico, 3.0, 10_000)
    assert SIGN in [frame.lit() for frame in pico.frames]
    assert not is_on(pico)
    tap(tap(pico, 1000), 5000)  # on again, and a try at a round
    assert (is_on(pico), len(pico.tones), pico.flash_operations) == (False, 5, [])


LOCKED = """
import micropython
from ringleader.rp2 import loop, start
def event(self, name, a, b):
    if name == "beep" and a == 1:
        micropython.heap_lock()
    elif name in ("round over", "crashed"):
        micropython.heap_unlock()
loop.Loop.event = event
start.run()
"""


def test_measuring_dimming_and_sleeping_allocate_nothing(flashed, make):
    pico = make(flashed, usb="reading")
    pico.run(STARTED_MS)
    start_beside_firmware(pico, LOCKED)
    pico.run(STARTED_MS)
    pico.plug_usb(False)
    tap(pico, 4000)
    full = max(pico.frames[-1].data)
    pico.set_volts(2.9)
    pico.run(4000)
    assert max(pico.frames[-1].data) < full * 0.6
    pico.run(2500)
    assert [round(tone.length, -1) for tone in pico.tones] == list(ROUND_LENGTHS)
    assert pico.dozing_ms > 7000


# Other boards


def test_todays_puck_gets_the_sign_but_never_sleeps_or_touches_the_carriers_outputs(flashed, make):
    pico = make(flashed, None, volts=3.2)
    pico.run(1000)
    assert pico.frames[-1].lit() == SIGN
    pico.run(SLEEPS_AFTER_MS)
    assert pico.frames[-1].lit() == [0]
    assert pico.dozing_ms == 0
    assert [pico.history(pin) for pin in (HOLD_PIN, RING_POWER_PIN, STRAP_HIGH_PIN, 23, 25)] == [[]] * 5


def test_a_board_without_the_divider_is_not_taken_for_flat(flashed, make):
    pico = make(flashed, None, divider=False)
    pico.run(1000)
    assert {tuple(frame.lit()) for frame in pico.pictures[1:]} == {tuple(READY)}
    tap(tap(pico, 100, 3100), 500, 1100)
    assert b"game=spinner" in files_in(pico.snapshot())[storage.SETTINGS_FILE]


PADS = """
from machine import mem32
from ringleader.kit.settings import Settings
from ringleader.rp2 import supply
def pads():
    return [(mem32[0x40014004 + 8 * pin], mem32[0x4001C004 + 4 * pin]) for pin in (23, 24, 25, 29)]
class other_sys:
    class implementation:
        _machine = "{name} with RP2040"
supply.sys, before = other_sys, pads()
print(supply.Cells(Settings()).millivolts() > 0, pads() != before)
"""


@pytest.mark.parametrize(
    "name", ["Raspberry Pi Pico", "Raspberry Pi Pico W", "Seeed Studio XIAO RP2040", "Waveshare RP2040-Zero"]
)
def test_only_a_plain_picos_inner_pins_are_touched(flashed, make, name):
    pico = make(with_settings(flashed, ring_pin=24), None, usb="reading")  # so main.py leaves GP29 as it was
    pico.run(STARTED_MS)
    start_beside_firmware(pico, PADS.format(name=name))
    assert pico.finish().split() == [str(name == "Raspberry Pi Pico")] * 2


@pytest.mark.parametrize(
    "settings",
    [{"power": "switch"}, {"ring_pin": 7}, {"piezo_pin": 8}, {"button_pin": 9}, {"ring_pin": 10}],
    ids=str,
)
def test_the_owners_settings_come_before_the_strap(flashed, make, settings):
    pico = make(with_settings(flashed, **settings), usb="reading")
    pico.run(STARTED_MS)
    jobs = {settings.get("ring_pin"), settings.get("button_pin")} | (
        {8, 9} if "piezo_pin" in settings else set()
    )
    for pin in {HOLD_PIN, RING_POWER_PIN, STRAP_LOW_PIN, STRAP_HIGH_PIN} - jobs:
        assert pico.history(pin) == []
    assert not pico.is_high(HOLD_PIN)


@pytest.mark.parametrize(("setting", "stays_on"), [("latch", True), ("auto", False)])
def test_a_latch_of_ones_own_needs_the_setting(flashed, make, setting, stays_on):
    pico = make(with_settings(flashed, power=setting), QUICKEST._replace(strapped=False))
    assert is_on(tap(pico, 3000)) == stays_on

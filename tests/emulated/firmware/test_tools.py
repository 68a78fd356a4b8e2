"""The shelf's tools on the emulated RP2040. test_same_as_cpython.py holds each one's pins to its trace."""

import random

import pytest

from ringleader.shell.gestures import CONFIRM_MS
from workbench.benchmarks.figures import survives_heap_lock
from workbench.pins import STARTED_MS, onboard, ready, start_beside_firmware, with_settings

TAP, HOLD, LONG_HOLD = 60, 1100, 3100


@pytest.mark.parametrize(
    ("game", "presses"),
    [
        ("sand:7s", [TAP, TAP, TAP, LONG_HOLD, *[TAP] * 12]),
        ("turns:5s/6s", [TAP, TAP, HOLD, TAP, HOLD, TAP]),
        ("bank:2x5s+1s", [TAP, TAP, HOLD, HOLD, TAP]),
        ("bank:2x5s+2s:delay", [TAP, TAP, HOLD, LONG_HOLD, LONG_HOLD, TAP, TAP]),
        ("bank:2x5s", [TAP, *[TAP, 800] * 6, HOLD, TAP]),  # a flag waits for a press
        ("bank:5s/9s:overtime", [TAP, LONG_HOLD, TAP, LONG_HOLD, TAP, HOLD, LONG_HOLD, LONG_HOLD, TAP, TAP]),
        ("sand:7s+dice:2d6", [TAP, TAP, TAP, HOLD]),
        ("sand:7s+wheel:20:deck", [TAP, HOLD]),
        ("sand:7s+dice:6d20+6d12-100", [TAP, HOLD]),
        ("dice:d4-5/12d6", [TAP, 900, 900, HOLD, TAP]),
        ("dice:d100/2d20", [TAP]),
        ("dice:d100/2d20", [HOLD, TAP]),
        ("wheel:16:red/yellow/blue/green", [TAP]),
        ("potato:5s-6s", [TAP, TAP, TAP]),
        ("dice:3d6:deck", [TAP, TAP]),
        ("wheel:3/1/1", [TAP, TAP]),
    ],
)
def test_nothing_allocates_while_a_clock_runs_or_a_pointer_turns(flashed, power_on, game, presses):
    pico = ready(power_on(with_settings(flashed, game=game, shelf="family")))
    start_beside_firmware(pico, onboard("heap_locked"))
    at = pico.now + STARTED_MS
    for length in presses:
        at = pico.press(length, at=at) + 200
    if "overtime" in game:
        pico.run(at - pico.now + 50_000)  # nearly to its second minute
    assert survives_heap_lock(pico)


def test_an_hour_with_pauses_ends_within_2_ms(flashed, power_on):
    """Each pause lasts from the start of its press until the release that resumes is believed."""
    pico, spread = ready(power_on(with_settings(flashed, game="sand:60min"))), random.Random(4)
    at, paused = pico.press(TAP, at=round(pico.now) + 1.1), 0
    for _ in range(10):
        pressed = at + spread.randrange(100_000, 300_000)
        at = pico.press(TAP, at=pico.press(TAP, at=pressed) + spread.randrange(1000, 20_000))
        paused += at + CONFIRM_MS - pressed
    pico.run(3_900_000)
    assert pico.tones[-1].start - pico.tones[0].start - paused == pytest.approx(3_600_000, abs=2)

"""The shelf's tools on the emulated RP2040. test_same_as_cpython.py holds each one's pins to its trace."""

import random

import pytest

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
    """As a stopwatch beside it would tell: stopped at each press that pauses, and started by each answer."""
    pico, spread = ready(power_on(with_settings(flashed, game="sand:60min"))), random.Random(4)
    at, presses = pico.press(TAP), []
    for _ in range(10):
        at = pico.press(TAP, at=at + spread.uniform(100_000, 300_000))
        presses.append(at - TAP)
        at = pico.press(TAP, at=at + spread.uniform(1000, 20_000))
    pico.run(3_900_000)
    starts = [tone.start for tone in pico.tones]
    paused = sum(starts[2:21:2]) - sum(presses)
    assert starts[-1] - starts[0] - paused == pytest.approx(3_600_000, abs=2)

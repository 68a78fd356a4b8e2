"""The benchmark's targets, over fewer presses."""

import pytest

from workbench.benchmarks import figures, firmware
from workbench.benchmarks.figures import TARGETS
from workbench.pins import pictures_between, ready, with_settings


def test_rounds_are_exact_and_instant(flashed):
    measured = figures.rounds(flashed, 8)._asdict()
    assert {name: value for name, value in measured.items() if value > TARGETS[name]} == {}


def test_it_starts_in_time_whatever_its_settings_and_games(flashed):
    measured = firmware.slowest_boots(flashed, 6)
    assert {name: value for name, value in measured.items() if value > TARGETS[name]} == {}


def test_the_button_is_heard_in_time_as_installed(flashed):
    assert figures.boots(flashed).listening_ms <= TARGETS["listening_as_installed_ms"]


def test_a_worn_switch_changes_no_gesture(flashed):
    assert figures.presses_misread(with_settings(flashed, game="spinner"), 8) == TARGETS["presses_misread"]


def test_no_short_tap_is_missed_and_the_dial_turns_smoothly(flashed):
    measured = figures.spins(with_settings(flashed, game="spinner"), 6)
    assert measured.taps_missed == TARGETS["taps_missed"]
    assert measured.frames_a_second >= TARGETS["frames_a_second"]


@pytest.mark.parametrize(("flash_cache", "light_ms"), [(False, 8), (True, 10)])
def test_a_press_just_before_a_cue_hardly_delays_it(flashed, power_on, flash_cache, light_ms):
    """Ticking makes every second a cue. The press's own light waits for it."""
    pico = ready(power_on(with_settings(flashed, seconds=30, ticking="on"), flash_cache=flash_cache))
    start = pico.press(100, at=round(pico.now) + 1.1) + 1.9
    presses = [start + 4000 + 1000 * index - 0.23 * index for index in range(28)]
    for pressed in presses:
        pico.press(50, at=pressed)
    pico.run(32_000)
    for pressed in presses:
        marked = [frame for frame in pictures_between(pico, pressed, pressed + 50) if 23 in frame.lit()]
        assert marked[0].end - pressed <= light_ms
    lateness = [(tone.start - start) % 1000 for tone in pico.tones[1:]]
    assert len(lateness) > len(presses)
    assert max(lateness) - min(lateness) <= TARGETS["timer_error_ms"]


@pytest.mark.parametrize("settings", [{"ticking": "on"}, {"game": "spinner"}])
def test_rounds_and_spins_allocate_nothing(flashed, settings):
    assert figures.plays_with_heap_locked(with_settings(flashed, **settings))


def test_enough_of_the_heap_is_free_and_it_does_not_shrink(flashed):
    free = figures.free_heap(flashed, 20)
    assert min(free[10:]) >= min(free[:10]) >= TARGETS["free_bytes"]

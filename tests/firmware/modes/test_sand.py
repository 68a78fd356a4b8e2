import random

import pytest

from tests.firmware.table import MINUTE_MS, SPIN_MS, TICKS_PERIOD, Bench, outcomes_by_enumeration


@pytest.mark.parametrize(
    ("time", "ms", "warns"),
    [
        ("5s", 5000, 1666),
        ("299999ms", 299_999, 10_000),
        ("5min", 300_000, 30_000),
        ("3h", 10_800_000, 30_000),
        ("1.5min", 90_000, 10_000),
        ("3min", 180_000, 10_000),
        ("1h", 3_600_000, 30_000),
    ],
)
def test_it_starts_at_once_warns_once_and_buzzes(time, ms, warns):
    bench = Bench(f"sand:{time}", first_tick=TICKS_PERIOD - 3000).tap().wait(2 * ms)
    assert bench.events == [(0, "started", ms, 0), (ms - warns, "warning", warns, 0), (ms, "buzz", 0, 0)]
    assert bench.sounds()[-1] == (ms, ms + 1000)


def test_an_hour_with_many_pauses_and_late_updates_is_exact():
    bench, spread = Bench("sand:60min").tap(), random.Random(1)
    for _ in range(200):
        bench.wait(spread.randrange(15_000)).stall(spread.randrange(500)).tap().wait(
            spread.randrange(9999)
        ).tap()
    paused = sum(bench.times("resumed")) - sum(bench.times("paused"))
    assert bench.wait(60 * MINUTE_MS).times("buzz") == [60 * MINUTE_MS + paused]
    assert len(bench.heard("warning")) == 1


def test_the_ring_drains_evenly_and_the_last_led_lasts_until_the_buzz():
    bench = Bench("sand:2min").tap()
    assert [len(bench.wait(ms).lit()) for ms in (4999, 1, 55_000, 30_000)] == [24, 23, 12, 6]
    assert bench.wait(29_999).lit() == {0}


def test_the_warning_can_be_seen_without_colour():
    bench = Bench("sand:1min").tap().wait(45_000)
    assert [len(bench.wait(500).lit()) > 12 for _ in range(13)] == [False] * 9 + [True, False] * 2


def test_ready_running_paused_and_over_light_different_leds():
    bench = Bench("sand:1min")
    shown = [bench.lit(), bench.tap().lit(), bench.tap().lit(), bench.tap().wait(MINUTE_MS).lit()]
    assert len(set(shown)) == 4
    assert bench.wait(5 * MINUTE_MS).lit() == shown[-1]


@pytest.mark.parametrize("taps", [1, 2])
def test_a_hold_resets_it_running_or_paused(taps):
    bench = Bench("sand:10s")
    for _ in range(taps):
        bench.tap().wait(2000)
    again = bench.hold().wait(MINUTE_MS).ms
    assert bench.tap().wait(MINUTE_MS).times("buzz") == [again + 10_000]


def test_a_tap_that_comes_just_too_late_starts_nothing_and_a_late_buzz_is_whole():
    bench = Bench("sand:5s").tap().wait(1000).stall(6000).wait(500).tap().wait(500)
    assert (len(bench.heard("started")), bench.sounds()[-1]) == (1, (7000, 8000))
    assert len(bench.tap().heard("started")) == 2


def test_only_a_pause_is_a_game_to_keep():
    bench = Bench("sand:1min").tap().wait(20_000)
    assert not bench.mode.has_game()
    later = bench.tap().later()
    assert later.frame() == bench.frame()
    assert later.tap().wait(MINUTE_MS).times("buzz") == [40_000]


def test_a_pause_dashes_only_the_time_that_is_left():
    assert Bench("sand:1min").tap().wait(30_000).tap().lit() == {0, 2, 4, 6, 8, 10}
    assert Bench("sand:1min").tap().wait(59_000).tap().lit() == {0, 2, 4}


def test_a_slow_press_starts_it():
    assert Bench("sand:3min").hold().heard("started", "reset") == [("started", 180_000, 0)]


@pytest.mark.parametrize(("taps", "wait"), [(0, 0), (1, 20_000), (2, 20_000), (1, 62_000)])
def test_a_hold_rolls_its_die_and_the_next_tap_starts_a_fresh_time(taps, wait):
    bench = Bench("sand:1min+dice:d6", [3])
    for _ in range(taps):
        bench.tap().wait(wait)
    buzzes = bench.times("buzz")
    assert bench.hold().wait(5 * MINUTE_MS).heard("roll") == [("roll", 4, 0)]
    assert (bench.lit(), bench.times("buzz")) == ({3}, buzzes)
    start = bench.tap().ms
    assert bench.wait(2 * MINUTE_MS).times("buzz") == [*buzzes, start + MINUTE_MS]


def test_its_die_is_exactly_fair():
    bench = Bench("sand:1min+dice:d6")
    seen = outcomes_by_enumeration(bench, lambda: bench.hold().stall(SPIN_MS).heard("roll")[-1][1])
    assert seen == dict.fromkeys(range(1, 7), 42)


@pytest.mark.parametrize("paused", [False, True])
def test_its_deck_s_place_is_remembered_with_or_without_a_pause(paused):
    bench = Bench("sand:3min+wheel:20:deck")
    for _ in range(7):
        bench.hold().wait(SPIN_MS)
    if paused:
        bench.tap().wait(MINUTE_MS).tap()
    later = bench.later()
    assert later.tap().wait(4 * MINUTE_MS).times("buzz") == [(3 - paused) * MINUTE_MS]
    for _ in range(13):
        later.hold().wait(SPIN_MS)
    assert sorted(wedge for _, wedge, _ in bench.heard("wheel") + later.heard("wheel")) == list(range(20))

import pytest

from tests.firmware.table import MINUTE_MS, RINGS, Bench, sector


def test_each_turn_is_fresh_and_a_child_has_longer():
    bench = Bench("turns:45s/45s/90s")
    for _ in range(4):
        bench.tap().wait(30_000)
    assert [turn[1:] for turn in bench.heard("turn")] == [(0, 45_000), (1, 45_000), (2, 90_000), (0, 45_000)]
    assert bench.heard("warning", "buzz") == []


def test_one_player_s_clock_starts_over_at_each_tap():
    bench = Bench("turns:1x10s").tap().wait(6000).tap().wait(MINUTE_MS)
    assert (bench.heard("turn"), bench.times("buzz")) == ([("turn", 0, 10_000)] * 2, [16_000])


@pytest.mark.parametrize("gesture", [Bench.tap, Bench.hold])
def test_a_hold_pauses_and_a_tap_or_a_hold_resumes(gesture):
    bench = gesture(Bench("turns:2x10s").tap().tap().wait(3000).hold().wait(MINUTE_MS)).wait(9000)
    assert bench.heard("paused", "resumed") == [("paused", 7000, 1), ("resumed", 7000, 1)]
    assert (len(bench.heard("turn")), bench.times("buzz")) == (2, [70_000])


def test_after_the_buzz_it_waits_and_passing_at_once_leaves_the_buzz_whole():
    assert len(Bench("turns:2x5s").tap().wait(MINUTE_MS).heard("turn", "buzz")) == 2
    bench = Bench("turns:2x5s").tap().wait(5200).tap().wait(2000)
    assert (bench.heard("turn")[-1], bench.sounds()[-1]) == (("turn", 1, 5000), (5000, 6000))


def test_a_turn_shows_in_the_player_s_sector_and_colour_with_the_time_left():
    bench, colours = Bench("turns:6x1min"), set()
    for seat in range(6):
        assert bench.tap().brightest() == sector(seat)
        assert [len(bench.wait(ms).lit() - sector(seat)) for ms in (0, 30_000)] == [18, 9]
        colours.add(bench.frame()[min(sector(seat))])
    assert len(colours) == 6


@pytest.mark.parametrize("leds", RINGS)
def test_whose_turn_a_pause_and_time_up_light_different_leds(leds):
    bench = Bench("turns:6x1min", leds=leds, light="low")
    shown = [bench.lit()]
    for _ in range(6):
        shown += [bench.tap().lit(), bench.hold().lit(), bench.hold().stall(MINUTE_MS).lit()]
    assert len(set(shown)) == len(shown)


def test_whoever_ran_out_stands_clear_of_the_red():
    bench = Bench("turns:4x45s").tap().tap().wait(MINUTE_MS)
    assert bench.brightest() == sector(1)
    assert bench.lit() == sector(1) | sector(3) | sector(4) | sector(5)

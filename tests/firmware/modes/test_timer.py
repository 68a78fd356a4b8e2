import pytest

from ringleader.kit import sounds
from ringleader.modes.timer import BELL
from tests.firmware.table import TICKS_PERIOD, Bench

FIVE_SOUNDS = [(0, 120), (1000, 1120), (2000, 2120), (3000, 3600), (9000, 10000)]


@pytest.mark.parametrize("first_tick", [0, *(TICKS_PERIOD - ms for ms in (1, 50, 3000, 6000, 9000, 9500))])
@pytest.mark.parametrize("gesture", [Bench.tap, Bench.hold])
def test_a_round_is_five_unbroken_sounds(first_tick, gesture):
    bench = gesture(Bench("timer", first_tick=first_tick))
    start = bench.ms
    assert bench.wait(20_000).sounds(start) == FIVE_SOUNDS


@pytest.mark.parametrize("seconds", [3, 10, 15, 60])
def test_the_buzz_comes_the_set_time_after_the_ding(seconds):
    ding, buzz = Bench("timer", seconds=seconds).tap().wait(70_000).times("ding", "buzz")
    assert buzz - ding == seconds * 1000


def test_the_ding_dies_away_an_octave_above_the_beeps():
    duties = [duty for _, _, duty in BELL]
    assert duties == sorted(set(duties), reverse=True)
    assert duties[-1] < duties[0] / 30
    assert sounds.BEEP[0][1] <= BELL[0][1] / 2


@pytest.mark.parametrize("leds", [12, 16, 24])
def test_the_ring_alone_tells_the_round(leds):
    bench = Bench("timer", leds=leds, sound="off").tap()
    assert [len(bench.wait(ms).lit()) for ms in (500, 1000, 1000)] == [leds // 4, leds // 2, leds * 3 // 4]
    bench.wait(499)
    first = len(bench.frames)
    bench.wait(6000)
    assert [sum(map(any, frame)) for _, frame in bench.frames[first:]] == list(range(leds, 0, -1))
    assert bench.frames[first][0] == bench.times("ding")[0]
    bench.wait(2000)
    assert bench.frames[-1][0] == bench.times("buzz")[0]
    assert len(bench.lit()) >= leds // 2
    assert bench.wait(2000).frame() == bench.frames[0].pixels
    assert bench.sounds() == []


def test_ticking_adds_a_click_each_second_of_drawing():
    bench = Bench("timer", ticking="on").tap()
    start = bench.ms
    extra = set(bench.wait(11_000).sounds(start)) - set(FIVE_SOUNDS)
    assert sorted(begins for begins, _ in extra) == [4000, 5000, 6000, 7000, 8000]


@pytest.mark.parametrize("late", [1, 7, 400])
def test_late_updates_dont_make_a_round_drift(late):
    bench = Bench("timer").tap()
    while bench.ms < 8000:
        bench.stall(bench.clock.due - bench.ms + late)
    assert bench.times("ding") != [3000]
    assert bench.wait(3000).times("buzz", "round over") == [9000, 10_000]


@pytest.mark.parametrize("stall", [300, 1200, 1400, 60_000])
def test_the_buzz_is_whole_after_a_stall_across_its_deadline(stall):
    bench = Bench("timer").tap().wait(8800).stall(stall).wait(5000)
    assert bench.sounds(8800 + stall)[-1] == (0, 1000)
    assert bench.times("buzz", "round over") == [8800 + stall, 9800 + stall]

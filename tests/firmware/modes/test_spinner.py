from collections import Counter
from itertools import pairwise

import pytest

from ringleader.kit.sectors import number_led
from tests.firmware.table import MINUTE_MS, SPIN_MS, Bench, dial_bytes, sector

DUEL_EVENTS = ("challenge", "challenger wins", "defender wins", "tie", "number")


def spinner(*numbers, **settings):
    return Bench("spinner", dial_bytes(*numbers), **settings)


def test_the_device_s_dial_is_exactly_fair_and_redraws_rejected_bytes():
    firsts = Counter()
    for byte in range(252):
        bench = Bench("spinner", [byte]).tap()
        bench.stall(SPIN_MS)
        firsts[bench.heard("number")[0][1]] += 1
    assert firsts == dict.fromkeys(range(1, 7), 42)
    assert Bench("spinner", [252, 253, 254, 255, 3]).spin().heard("number") == [("number", 4, 0)]


@pytest.mark.parametrize("leds", [12, 16, 24])
@pytest.mark.parametrize("number", range(1, 7))
def test_a_spin_slows_and_stops_on_a_steady_number(leds, number):
    bench = spinner(number, leds=leds).tap()
    start = bench.ms
    bench.wait(60_000)
    stopped, _ = bench.frames[-1]
    assert stopped == bench.times("number")[0] <= start + 1500
    assert bench.lit() == sector(number - 1, leds)
    assert max(range(leds), key=lambda led: sum(bench.frames[-2].pixels[led])) == number_led(number, leds, 6)
    clicks = [begins for begins, _ in bench.sounds()[:-1]]
    gaps = [later - earlier for earlier, later in pairwise(clicks)]
    assert gaps[-1] > 2 * gaps[0]


@pytest.mark.parametrize(("numbers", "outcome"), [((5, 2), "challenger wins"), ((1, 6), "defender wins")])
def test_a_duel_shows_both_numbers_with_the_winner_brighter(numbers, outcome):
    bench = spinner(*numbers, 4).hold().wait(SPIN_MS).spin()
    sides = [sorted(sector(number - 1))[2 * side : 2 * side + 2] for side, number in enumerate(numbers)]
    assert bench.lit() == {*sides[0], *sides[1]}
    assert bench.brightest() == set(sides[numbers.index(max(numbers))])
    expected = [("challenge", numbers[0], 0), (outcome, *numbers), ("number", 4, 0)]
    assert bench.spin().heard(*DUEL_EVENTS) == expected


def test_after_a_tie_both_spin_again():
    bench = spinner(3, 3, 2, 4).hold().wait(SPIN_MS).spin()
    assert bench.brightest() == sector(2) < bench.lit()
    bench.spin().hold().wait(SPIN_MS)
    expected = [("challenge", 3, 0), ("tie", 3, 3), ("challenge", 2, 0), ("defender wins", 2, 4)]
    assert bench.heard(*DUEL_EVENTS) == expected


def test_a_house_rule_gives_the_defender_a_tie():
    bench = spinner(3, 3, duel_tie="defender").hold().wait(SPIN_MS).spin()
    assert bench.heard(*DUEL_EVENTS)[-1] == ("defender wins", 3, 3)


def test_a_bigger_dial():
    assert spinner(11, dial=12).spin().lit() == {20, 21}


@pytest.mark.parametrize("numbers", [(4,), (4, 4)], ids=["challenge", "tie"])
def test_an_unanswered_duel_lapses_after_a_minute(numbers):
    bench = spinner(*numbers, 2)
    ready = bench.lit()
    bench.hold().wait(SPIN_MS)
    for _ in numbers[1:]:
        bench.spin()
    assert bench.wait(10 * MINUTE_MS).times("lapsed") == [bench.times(*DUEL_EVENTS)[-1] + MINUTE_MS]
    assert bench.lit() == ready
    assert bench.spin().heard(*DUEL_EVENTS)[-1] == ("number", 2, 0)


def test_a_duel_answered_at_the_last_moment_or_in_a_computer_s_game_stands():
    late, hosted = spinner(4, 2), spinner(4, 2)
    hosted.kit.is_lent = lambda: True
    for bench, ms in ((late, MINUTE_MS + 1349), (hosted, 5 * MINUTE_MS)):
        assert bench.hold().wait(ms).spin().wait(ms).heard(*DUEL_EVENTS, "lapsed")[1:] == [
            ("challenger wins", 4, 2)
        ]


def test_the_pointer_starts_from_where_it_last_stopped():
    bench = spinner(4, 2)
    assert bench.spin().tap().brightest() == {number_led(4, 24, 6)}

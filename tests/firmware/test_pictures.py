"""What the ring shows can be read without colour, and never strobes."""

from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ringleader.kit.ring import BRIGHT, FAINT, WHITE, Ring
from ringleader.shell.crash import error_sign
from tests.firmware.table import MINUTE_MS, RINGS, SPIN_MS, Bench, Table, dial_bytes, lit, settings_with


@pytest.mark.parametrize("leds", RINGS)
def test_every_result_lights_its_own_leds_even_at_the_lowest_light(leds):
    for dial in sorted({2, 6, min(12, leds // 2)}):

        def bench(spec, *random_bytes, value=None, dial=dial):
            return Bench(spec, random_bytes, value=value, leds=leds, dial=dial, light="low")

        numbers = range(1, dial + 1)
        shown = [bench("spinner", spun - 1).tap().stall(SPIN_MS).lit() for spun in numbers]
        shown += [bench("spinner", spun - 1).hold().stall(SPIN_MS).lit() for spun in numbers]
        for a, b in product(numbers, numbers):
            shown.append(bench("spinner", *dial_bytes(a, b)).hold().stall(SPIN_MS).tap().stall(SPIN_MS).lit())
        starters = (f'{{"spec": "spinner", "showing": "starter", "colour": {colour}}}' for colour in range(6))
        shown += [bench("spinner", value=value).lit() for value in starters]
        assert len(set(shown)) == len(shown)
        # A new game shows colours and numbers, but no duel.
        colours = [bench("new-game", colour).hold().tap().stall(SPIN_MS).lit() for colour in range(6)]
        assert len({*colours, *shown[:dial]}) == dial + 6


@pytest.mark.parametrize("leds", RINGS)
def test_every_signal_lights_its_own_leds(leds):
    dim = {"leds": leds, "light": "low"}
    timer, players = Bench("timer", **dim), Bench("new-game", **dim)
    shown = [timer.lit(), timer.tap().lit(), *(timer.wait(ms).lit() for ms in (1000, 1000, 1000, 6000))]
    shown += [players.tap().lit() for _ in range(3)]
    table = Table(game="spinner", **dim).wait(50)
    shown += [table.lit(), table.button(True).wait(2000).lit(), table.wait(2000).lit()]
    shown += [table.wait(11 * MINUTE_MS).lit()]
    ring = Ring(settings_with(**dim))
    error_sign(ring)
    shown += [lit([ink] for ink in ring.inks)]
    assert len(set(shown)) == len(shown)


@pytest.mark.parametrize("leds", RINGS)
def test_every_slot_and_level_of_the_menu_lights_its_own_leds(leds):
    table, shown = Table(leds=leds).long_hold(), []
    for _ in table.device.front.menu.slots:
        is_setting = table.tap().device.front.menu.slots[table.device.front.menu.item] in (
            "sound",
            "light",
            "seconds",
        )
        shown += [table.hold().wait(500).lit() for _ in range(3)] if is_setting else [table.wait(500).lit()]
    assert len(set(shown)) == 12


def most_flashes_in_a_second(series, swing):
    """A flash is a rise of at least `swing` after a fall of as much."""
    rises, rising, extreme = [], False, 0
    for ms, value in series:
        if abs(value - extreme) >= swing and (value > extreme) != rising:
            rising, extreme = not rising, value
            rises += [ms] * rising
        extreme = max(extreme, value) if rising else min(extreme, value)
    return max((sum(first <= ms < first + 1000 for ms in rises) for first in rises), default=0)


def test_the_flash_counter_counts():
    assert most_flashes_in_a_second([(ms, ms // 100 % 2) for ms in range(0, 3000, 100)], 1) == 5


human_ms = st.one_of(st.integers(25, 450), st.integers(25, 450), st.integers(25, 3600))


@pytest.mark.parametrize("leds", [12, 16, 24])
@pytest.mark.parametrize(
    "state",
    [
        "timer",
        "spinner",
        "menu",
        "new-game",
        "sand:9s+dice:d6",
        "sand:9s",
        "turns:2x9s",
        "dice:d6",
        "dice:d4/d8",
    ],
)
@settings(max_examples=15)
@example([(25, 25)] * 120)
@example([(70, 70)] * 40)
@example([(100, 140)] * 40)
@example([(30, 335)] * 30)
@example([(25, 25), (1000, 39), (3000, 32), (209, 32), (25, 143), (25, 25), (25, 126), (25, 25), (25, 27)])
@given(presses=st.lists(st.tuples(human_ms, human_ms), min_size=10, max_size=25))
def test_no_way_of_pressing_flashes_more_than_three_times_a_second(leds, state, presses):
    table = Table(leds=leds, light="high")
    table.send("do menu" if state == "menu" else f"open {state}")
    for down, up in presses:
        table.wait(up).button(True).wait(down).button(False)
    frames = table.wait(2000).frames
    bright = brightest_white(leds)
    whole_ring = [(ms, sum(map(sum, frame))) for ms, frame in frames]
    assert most_flashes_in_a_second(whole_ring, bright * leds * FAINT / BRIGHT / 2) <= 3
    for led in range(leds):
        assert most_flashes_in_a_second([(ms, any(frame[led])) for ms, frame in frames], 1) <= 3
        assert most_flashes_in_a_second([(ms, sum(frame[led])) for ms, frame in frames], bright / 10) <= 3


def brightest_white(leds):
    ring = Ring(settings_with(leds=leds, light="high"))
    ring.fill(WHITE + BRIGHT)
    ring.commit()
    return sum(ring.pixel(0))

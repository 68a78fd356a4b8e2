from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import product

import pytest

from ringleader.kit.ring import BRIGHT, DIM, RED, WHITE, Ring
from tests.firmware.table import RINGS, SPIN_MS, Bench, chance_from, outcomes_by_enumeration, settings_with


def faces(bench):
    return tuple(face for _, _, face in bench.heard("die")[-bench.mode.number :])


def roll(bench):
    return faces(bench.tap().stall(SPIN_MS))


@pytest.mark.parametrize(
    ("count", "sides"), [*((1, sides) for sides in (*range(2, 21), 28, 99, 100)), (2, 6), (3, 6), (2, 12)]
)
def test_every_roll_is_exactly_as_likely_and_lights_its_own_leds(count, sides):
    bench = Bench(f"dice:{count}d{sides}", light="low")
    ready = bench.lit()
    seen = outcomes_by_enumeration(bench, lambda: (roll(bench), bench.lit()))
    assert {rolled for rolled, _ in seen} == set(product(range(1, sides + 1), repeat=count))
    assert len(set(seen.values())) == 1
    assert len({ready, *(lit for _, lit in seen)}) == len({frozenset(rolled) for rolled, _ in seen}) + 1


def test_a_roll_reports_each_die_and_the_total_within_two_seconds():
    bench = Bench("dice:3d6", [2 + 6 * 0 + 36 * 5]).tap().wait(1999)
    assert bench.heard("die", "roll") == [("die", 0, 3), ("die", 1, 1), ("die", 2, 6), ("roll", 10, 0)]
    assert bench.kit.voice.duty == 0


def test_doubles_have_their_own_sound():
    def ending(byte):
        bench = Bench("dice:2d6", [byte]).spin().wait(1000)
        return tuple(tone[1:] for tone in bench.tones if tone[0] >= bench.times("roll")[0])

    assert ending(0) == ending(35) != ending(1) == ending(20)


def test_a_deck_gives_every_roll_once_before_any_comes_again():
    bench = Bench("dice:2d6:deck")
    first, second = ([roll(bench) for _ in range(36)] for _ in range(2))
    assert Counter(first) == Counter(second) == Counter(product(range(1, 7), repeat=2))
    assert first != second


def test_a_hold_shuffles_a_deck_but_rolls_plain_dice():
    bench = Bench("dice:d4:deck")
    roll(bench)
    bench.hold()
    assert sorted(roll(bench) for _ in range(4)) == [(1,), (2,), (3,), (4,)]
    assert len(Bench("dice:d4").hold().wait(SPIN_MS).heard("roll")) == 1


def test_a_deck_s_place_is_remembered():
    bench = Bench("dice:d20:deck")
    before = [roll(bench) for _ in range(7)]
    later = bench.later()
    assert len({*before, *(roll(later) for _ in range(13))}) == len({roll(later) for _ in range(20)}) == 20


def test_two_d20_are_exactly_fair_over_all_pairs_of_bytes():
    bench, seen = Bench("dice:2d20"), Counter()
    for pair in product(range(2), range(256)):  # the first byte only counts as odd or even
        bench.kit.chance = chance_from(pair)
        with suppress(StopIteration):
            seen[roll(bench)] += 1
    assert seen == Counter(product(range(1, 21), repeat=2))


def test_a_deck_of_28_picks_each_pupil_once():
    bench = Bench("dice:d28:deck")
    assert sorted(roll(bench)[0] for _ in range(28)) == list(range(1, 29))


def test_in_a_set_a_tap_rolls_and_a_hold_moves_on_and_comes_round():
    bench, shown = Bench("dice:d20/d4/3d6/d100"), set()
    for count, sides in [(1, 20), (1, 4), (3, 6), (1, 100)]:
        shown.add(bench.frame())
        seen = outcomes_by_enumeration(bench, partial(roll, bench))
        assert (set(seen), len(set(seen.values()))) == (set(product(range(1, sides + 1), repeat=count)), 1)
        bench = bench.hold().later()
    assert (len(shown), bench.mode.sides, bench.mode.has_game()) == (4, 20, False)
    assert bench.hold().hold().heard("dice chosen") == [("dice chosen", 1, 4), ("dice chosen", 3, 6)]


def total_lit(bench):
    ring = Ring(bench.kit.settings)
    bench.mode.draw(ring)
    lit = sum(number for number, ink in zip(ring.numbers, ring.inks, strict=True) if ink == WHITE + BRIGHT)
    return -lit if RED + DIM in ring.inks else lit


@pytest.mark.parametrize(
    ("typed", "dice", "modifier"),
    [
        ("d20+5", [20], 5),
        ("1d20-1", [20], -1),
        ("d4-3", [4], -3),
        ("2+d4+d6-1", [4, 6], 1),
        ("2d4+d8", [4, 4, 8], 0),
    ],
)
def test_sums_and_modifiers_are_exactly_fair_and_light_their_total(typed, dice, modifier):
    bench = Bench(f"dice:{typed}")
    seen = outcomes_by_enumeration(bench, lambda: (roll(bench), bench.heard("roll")[-1][1], total_lit(bench)))
    rolls = product(*(range(1, sides + 1) for sides in dice))
    assert set(seen) == {(each, sum(each) + modifier, sum(each) + modifier) for each in rolls}
    assert len(set(seen.values())) == 1


def test_a_total_of_zero_is_a_red_ring():
    bench, ring = Bench("dice:d4-1", [0]).spin(), Ring(settings_with())
    bench.mode.draw(ring)
    assert set(ring.inks) == {RED + DIM}


@pytest.mark.parametrize("typed", ["8d6", "12d6", "5d6", "12d20+100", "4d100", "3d100+9d4-20"])
def test_many_dice_reach_every_face_and_light_their_total(typed):
    bench, seen = Bench(f"dice:{typed}"), set()
    for _ in range(1000):
        rolled = roll(bench)
        seen.update(enumerate(rolled))
        assert total_lit(bench) == sum(rolled) + bench.mode.modifier
    assert seen == {(die, face + 1) for die, sides in enumerate(bench.mode.dice) for face in range(sides)}


def test_a_die_past_the_first_draw_has_a_fair_byte_of_its_own():
    bench, seen = Bench("dice:7d6"), Counter()
    for byte in range(256):
        bench.kit.chance = chance_from([0, 1, byte])
        with suppress(StopIteration):
            seen[roll(bench)] += 1
    assert seen == {(2, 1, 1, 1, 1, 1, face): 42 for face in range(1, 7)}


@pytest.mark.parametrize("leds", RINGS)
def test_the_lights_add_up_to_every_total_that_is_allowed(leds):
    ring = Ring(settings_with(leds=leds))
    for total in range(sum(ring.numbers) + 1):
        ring.fill(0)
        ring.show_number(total, 1)
        assert sum(number * ink for number, ink in zip(ring.numbers, ring.inks, strict=True)) == total


def test_a_value_holds_every_die_of_a_set_s_largest_kind():
    bench, other = Bench("dice:d20+5/12d6").hold(), Bench("dice:d20+5/12d6")
    rolled = roll(bench)
    other.mode.restore(bench.mode.plain(0), 0)
    assert tuple(map(other.mode.face, range(12))) == rolled
    assert bench.hold().heard("dice chosen") == [("dice chosen", 12, 6), ("dice chosen", 1, "d20+5")]


def test_a_deck_may_have_a_sum_and_a_modifier():
    bench = Bench("dice:d4+d6-2:deck")
    assert sorted(roll(bench) for _ in range(24)) == list(product(range(1, 5), range(1, 7)))

"""A light that stands for a number sits beside that number: each tool is run, and its face is read.

A result is read from which LEDs are lit and how brightly, and never from their colour.
"""

from collections import Counter
from itertools import chain, product

import pytest

from ringleader import modes
from ringleader.kit.countdown import Countdown
from ringleader.kit.ring import BRIGHT, FAINT, VIOLET
from ringleader.kit.settings import MAX_LEDS, MIN_RING
from ringleader.rules.dial import COLOURS
from ringleader.shell.shelf import slots_of
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.words import slot_name
from ringleader_host.faceplate import CARRIER_PUCK, Faceplate
from tests.firmware.table import MINUTE_MS, SPIN_MS, Bench, Table, dial_bytes
from tests.host.faceplate.reading import reading

pytestmark = pytest.mark.parametrize("leds", range(MIN_RING, MAX_LEDS + 1))


def readings(mode):
    """Of each way that a face is laid out: roomy, with its dial moved outside, and on the carrier."""
    leds = mode.kit.settings.leds
    plates = [Faceplate(leds), Faceplate(leds, 2.4 * leds, 2.4 * leds - 12), CARRIER_PUCK]
    return [reading(mode, plate=plate) for plate in plates if plate.leds == leds]


def at_level(ring, least, most=BRIGHT):
    return [led for led, ink in enumerate(ring.inks) if least <= ink % 16 <= most]


def added_up(face, ring):
    return sum(map(face.number_at, at_level(ring, BRIGHT)))


def said_at(face, leds):
    """What is printed in line with all of them."""
    return set.intersection(*map(face.words_at, leds))


def time_shown(face, ring):
    """In seconds."""
    (unit,) = said_at(face, at_level(ring, FAINT, BRIGHT - 1)) & {"minutes", "seconds"}
    return added_up(face, ring) * (60 if unit == "minutes" else 1)


def spin(bench):
    return bench.tap().stall(SPIN_MS + 500)


def test_a_spin_lights_its_number_on_the_dial(leds):
    for dial in {2, 5, 6, min(12, leds // 2)}:
        bench = Bench("spinner", range(dial), leds=leds, dial=dial)
        for number in range(1, dial + 1):
            assert spin(bench).heard("number")[-1][1] == number
            assert all(str(number) in said_at(face, bench.lit()) for face in readings(bench.mode))


def test_each_side_of_a_duel_lights_its_own_number_and_the_winner_is_brighter(leds):
    for dial in {6, min(12, leds // 2)}:
        duels = [pair for pair in product((1, 4, 5, dial), repeat=2) if pair[0] != pair[1]]
        bench = Bench("spinner", dial_bytes(*chain(*duels)), leds=leds, dial=dial)
        face = reading(bench.mode)
        for pair in duels:
            bench.hold().stall(SPIN_MS)
            assert str(pair[0]) in said_at(face, at_level(bench.ring, BRIGHT))
            spin(bench)
            assert str(max(pair)) in said_at(face, at_level(bench.ring, BRIGHT))
            assert str(min(pair)) in said_at(face, at_level(bench.ring, FAINT, BRIGHT - 1))


def test_a_new_game_shows_its_players_colours_and_high_spins(leds):
    for dial in (4, 6):
        bench = Bench("new-game", leds=leds, dial=dial)
        face = reading(bench.mode)
        for _ in range(5):
            players = bench.tap().heard("players")[-1][1]
            assert added_up(face, bench.ring) == players
        bench.hold()
        for _ in range(players):
            assert COLOURS[spin(bench).heard("colour")[-1][2]] in said_at(face, bench.brightest())
        assert str(spin(bench).heard("high spin")[-1][2]) in said_at(face, bench.lit())


def test_every_number_of_a_die_is_three_lights_at_most_and_two_on_a_full_ring(leds):
    sides = 100 if leds >= 15 else 59
    bench = Bench(f"dice:d{sides}", range(sides), leds=leds)
    faces = readings(bench.mode)
    for number in range(1, sides + 1):
        assert spin(bench).heard("roll")[-1][1] == number
        assert all(sum(map(face.number_at, bench.lit())) == number for face in faces)
        assert len(bench.lit()) <= (3 if leds < 24 else 1 if number <= 20 else 2)


@pytest.mark.parametrize(("count", "sides"), [(2, 6), (3, 6), (4, 3), (2, 10)])
def test_every_die_of_a_roll_can_be_read_and_doubles_light_their_word(leds, count, sides):
    bench = Bench(f"dice:{count}d{sides}", range(sides**count), leds=leds)
    face, meanings = reading(bench.mode), {}
    for _ in range(sides**count):
        rolled = Counter(event[2] for event in spin(bench).heard("die")[-count:])
        word = {led for led in bench.lit() if "doubles" in face.words_at(led)}
        assert bool(word) == (len(rolled) < count)
        assert {face.number_at(led) for led in bench.lit() - word} == set(rolled)
        brightest = {face.number_at(led) for led in at_level(bench.ring, BRIGHT)}
        assert brightest == ({number for number in rolled if rolled[number] > 1} or set(rolled))
        assert meanings.setdefault(bytes(ink % 16 for ink in bench.ring.inks), rolled) == rolled


def test_five_or_six_dice_show_their_total(leds):
    bench = Bench("dice:6d4", leds=leds)
    for _ in range(20):
        assert spin(bench).heard("roll")[-1][1] == added_up(reading(bench.mode), bench.ring)


def test_a_set_says_which_dice_are_next(leds):
    bench = Bench("dice:d4/3d6/2d6/d6/d10/d20", leds=leds)
    face = reading(bench.mode)
    for count, sides in [(1, 4), (3, 6), (2, 6), (1, 6), (1, 10), (1, 20)]:
        assert bench.lit() == set(range(max(bench.lit()) + 1))
        assert face.number_at(max(bench.lit())) == sides
        assert count == 1 or added_up(face, bench.ring) == count
        bench.hold()


def test_every_ready_clock_tells_its_time_at_each_of_its_steps(leds):
    for name in modes.CATALOGUE:
        kind = modes.load(name)
        if issubclass(kind, Countdown) or name == "potato":
            for seconds in kind.steps:
                bench = Bench(f"{name}:{Bench(kind.example).mode.stepped(seconds)}", leds=leds)
                assert time_shown(reading(bench.mode), bench.ring) == (
                    120 if seconds == 90 and leds < 14 else seconds
                )
    for seconds in range(3, 61):
        bench = Bench("timer", leds=leds, seconds=seconds)
        assert added_up(reading(bench.mode), bench.ring) == seconds
    for minutes in (25, 90, 180) if leds >= 16 else (25, 45):
        bench = Bench(f"bank:2x{minutes}min", leds=leds)
        assert time_shown(reading(bench.mode), bench.ring) == 60 * minutes


def test_a_pause_shows_each_player_s_minutes_over_in_turn(leds):
    bench = Bench("bank:3x1min:overtime", leds=leds).tap().wait(150_000).tap().tap()
    face = reading(bench.mode)
    bench.wait(23 * MINUTE_MS + 30_000).hold()
    for colour, minutes in [("Yellow", 23), ("Blue", 2), ("Pink", 0)] * 2:
        assert colour in said_at(face, at_level(bench.ring, FAINT, BRIGHT - 1))
        assert added_up(face, bench.ring) == minutes
        bench.wait(2000)


def test_a_wheel_lights_just_the_leds_that_its_wedge_points_at(leds):
    for wedges, labels in (("3/1/1", ("Wash up", "Dry", "Day off")), (7, ()), (leds - 1, ()), (leds, ())):
        bench = Bench(f"wheel:{wedges}:deck", leds=leds)
        pointed_at = {text: lit for text, _, lit in reading(bench.mode, labels).wedges()}
        for _ in range(bench.mode.outcomes):
            wedge = spin(bench).heard("wheel")[-1][1]
            assert bench.lit() == pointed_at[labels[wedge].replace(" ", "") if labels else str(wedge + 1)]


def test_equal_wedges_look_equal_on_paper_and_in_lights(leds):
    for wedges in (5, 10, 11, leds * 2 // 3):
        printed = reading(Bench(f"wheel:{wedges}", leds=leds).mode).wedges()
        assert {(sweep, len(lit)) for _, sweep, lit in printed} == {(round(360 / wedges, 3), leds // wedges)}
        assert len(set().union(*(lit for _, _, lit in printed))) == wedges * (leds // wedges)


@pytest.mark.parametrize("spec", ["turns:6x45s", "bank:2x5min"])
def test_a_turn_lights_the_player_s_colour(leds, spec):
    bench = Bench(spec, leds=leds, shelf=spec)
    for face in readings(bench.mode):
        for _ in bench.mode.fulls:
            seat = bench.tap().heard("turn")[-1][1]
            assert COLOURS[seat] in said_at(face, bench.brightest())


def test_the_menu_lights_the_sector_that_names_the_slot(leds):
    table = Table(leds=leds, shelf="family", game="spinner").long_hold()
    faces, settings = readings(table.device.mode), table.device.settings
    for index, slot in enumerate(slots_of("family")):
        name = slot_name(slot, settings, presets.profile).replace(" ", "")
        lit = [led for led, ink in enumerate(table.wait(500).device.ring.inks) if ink > VIOLET]
        for face in faces:
            assert set.intersection(*(face.menu_at(led, index // 6) for led in lit)) == {name}
        table.tap()


@pytest.mark.parametrize("game", ["timer", "sand:1min"])
def test_the_menu_shows_a_setting_at_its_number(leds, game):
    table = Table(leds=leds, game=game, shelf="sound,seconds,timer,timer,timer,timer,light")
    face, settings = reading(table.device.mode), table.device.settings
    numbers = {
        "sound": lambda: ("off", "soft", "loud").index(settings.sound) + 1,
        "light": lambda: ("low", "medium", "high").index(settings.light) + 1,
        "seconds": lambda: table.device.mode.number // 60 or table.device.mode.number or settings.seconds,
    }
    for slot, number in numbers.items():
        table.menu_to(slot)
        for _ in range(6):
            assert added_up(face, table.hold().wait(400).device.ring) == number()
        table.long_hold()

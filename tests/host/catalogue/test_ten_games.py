"""Ten boxed games on one shelf, each played by its own rules with the button alone."""

from collections import Counter

import pytest

from ringleader.kit.settings import Settings
from ringleader_host.catalogue import presets
from tests.firmware.table import MINUTE_MS, SPIN_MS, Table
from tests.host.faceplate.reading import reading

SHELF = "pictionary,boggle,codenames,catan,monopoly,twister,life,scrabble,rummikub,d&d"


class Night(Table):
    def __init__(self, game):
        changes = presets.spelled_out({"shelf": SHELF, "game": "timer"}, Settings())
        super().__init__(**changes)
        self.preset = presets.find(game)
        self.menu_to(self.preset.spec).hold().wait(500)
        self.face = reading(self.device.mode, self.preset.labels)
        self.presses_to_choose = len(self.heard("press"))

    def presses(self):
        return len(self.heard("press")) - self.presses_to_choose

    def numbers(self):
        return sorted(map(self.face.number_at, self.wait(SPIN_MS).brightest()))

    def wedge(self):
        self.wait(SPIN_MS)
        return next(label for label, _, leds in self.face.wedges() if leds == self.lit())

    def last(self, name):
        return self.heard(name)[-1][1]


def test_pictionary_takes_two_presses_for_each_right_guess():
    night = Night("pictionary")
    for _ in range(12):
        assert night.tap().wait(25_000).hold().numbers() == [night.last("roll")]
    assert (night.presses(), night.heard("buzz")) == (24, [])
    assert night.tap().wait(62_000).times("buzz") == [night.times("started")[-1] + MINUTE_MS]


@pytest.mark.parametrize(("game", "minutes"), [("boggle", 3), ("codenames", 1)])
def test_a_sand_timer_takes_a_tap_a_round_and_two_presses_to_turn_it_over_early(game, minutes):
    night = Night(game)
    assert night.numbers() == [minutes]
    night.tap().wait(20_000).hold().tap().wait(4 * MINUTE_MS).tap().wait(4 * MINUTE_MS)
    assert night.times("buzz") == [start + minutes * MINUTE_MS for start in night.times("started")[1:]]
    assert night.presses() == 4


@pytest.mark.parametrize("game", ["catan", "monopoly"])
def test_two_dice_take_a_tap_a_turn_and_doubles_are_seen(game):
    night, doubles = Night(game), 0
    for _ in range(40):
        numbers = night.tap().numbers()
        is_double = any("doubles" in night.face.words_at(led) for led in night.lit())
        assert sum(numbers) * (1 + is_double) == night.last("roll")
        doubles += is_double
    assert night.presses() == 40 > doubles > 0


def test_twister_takes_a_tap_a_call_and_lights_the_colour_that_it_names():
    night = Night("twister")
    for _ in range(40):
        call = night.tap().wedge()
        assert call == night.preset.labels[night.last("wheel")].replace(" ", "")
        ((red, green, blue),) = (pixel for pixel in night.frame() if any(pixel))
        assert call.endswith(
            "yellow" if red and green else "red" if red else "green" if green > blue else "blue"
        )


def test_life_takes_a_tap_a_spin():
    night = Night("life")
    assert all(night.tap().wedge() == str(night.last("wheel") + 1) for _ in range(30))


def test_scrabble_takes_a_tap_a_move_and_a_hold_to_read_the_penalties():
    night = Night("scrabble")
    assert night.numbers() == [5, 20]
    for _ in range(13):  # 27 min 5 s for one, and 25 min 21 s for the other
        night.tap().wait(125_000).tap().wait(117_000)
    assert (night.hold().numbers(), night.numbers(), night.presses()) == ([1], [3], 27)


def test_rummikub_takes_a_tap_a_turn_for_any_number_of_players():
    night = Night("rummikub")
    for seconds in (20, 59, 75, 10, 40):
        night.tap().wait(seconds * 1000)
    assert night.times("buzz") == [night.times("turn")[2] + MINUTE_MS]


def test_dungeons_and_dragons_has_all_seven_dice():
    night, rolled = Night("d&d"), Counter()
    for sides in (20, 4, 6, 8, 10, 12, 100):
        for _ in range(6):
            assert sum(night.tap().numbers()) == night.last("roll") <= sides
            rolled[sides] = max(rolled[sides], night.last("roll"))
        night.hold()
    assert (night.device.mode.sides, rolled[100] > 20) == (20, True)

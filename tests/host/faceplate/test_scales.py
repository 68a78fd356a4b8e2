"""A face has all that its shelf can light and nothing else, and no result is beside two numerals alike."""

import random
from itertools import product

import pytest

from ringleader.kit.pictures import WORD
from ringleader.kit.ring import BRIGHT, Ring
from ringleader.kit.settings import Settings
from ringleader.rules.dial import COLOURS
from ringleader.shell.shelf import slots_of
from ringleader_host.catalogue import presets
from ringleader_host.faceplate import CARRIER_PUCK, hand_wired
from ringleader_host.faceplate.captions import captions
from ringleader_host.faceplate.face import face_of, first_face
from tests.firmware.table import MINUTE_MS, SPIN_MS, Bench, Table
from tests.host.faceplate.reading import Reading

WORDS = {"minutes", "seconds", "doubles", "addupthelights", *COLOURS}
RINGS = [{"leds": 24}, {"leds": 24, "dial": 8}, {"leds": 16}, {"leds": 16, "dial": 8}, {"leds": 12}]


def settings_for(shelf, **changes):
    changes = presets.spelled_out(
        {"shelf": shelf} | {key: str(each) for key, each in changes.items()}, Settings()
    )
    return presets.fitted(Settings(), {"game": slots_of(changes["shelf"])[0]} | changes)


def read(settings):
    plate = CARRIER_PUCK if settings.leds == CARRIER_PUCK.leds else hand_wired(settings.leds)
    face = first_face(settings)
    return Reading(plate, face._replace(slots=("",) * len(face.slots)))


def words_on(face):
    return {word for word in WORDS if word in face.text}


@pytest.mark.parametrize(
    ("shelf", "changes", "numbers", "words"),
    [
        ("classic", {}, {1, 2, 3, 4, 6, 10, 15}, {"seconds", *COLOURS}),
        ("classic", {"leds": 12}, {1, 2, 3, 4, 5, 6, 10}, {"seconds", "addupthelights", *COLOURS}),
        ("classic", {"own_seconds": 8}, {1, 2, 3, 4, 6, 8, 10, 15}, {"seconds", *COLOURS}),
        ("timer", {"seconds": 12}, {12}, set()),
        ("spinner,light", {}, {1, 2, 3}, set()),
        ("catan", {}, {1, 2, 3, 4, 5, 6}, {"doubles"}),
        ("catan,spinner", {}, {1, 2, 3, 4, 5, 6}, {"doubles"}),
        ("catan", {"game": "dice:d8"}, {1, 2, 3, 4, 5, 6, 7, 8}, {"doubles"}),
        ("dice:d4+10", {}, {4, 10, 11, 12, 13, 14}, set()),
        ("bank:2x10min", {}, {1, 2, 3, 10}, {"minutes", "Blue", "Pink"}),
        ("bank:2x10min,seconds", {}, {1, 2, 3, 5, 10, 15, 20}, {"minutes", "addupthelights", "Blue", "Pink"}),
        ("potato:5s-15s", {}, {15}, {"seconds"}),
        ("twister", {}, set(), set()),
        ("family", {}, {1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 40, 80}, WORDS),
    ],
)
def test_a_face_has_only_what_its_shelf_uses(shelf, changes, numbers, words):
    face = read(settings_for(shelf, **changes))
    assert (face.numbers(), words_on(face)) == (numbers, words)


@pytest.mark.parametrize("ring", RINGS, ids=str)
@pytest.mark.parametrize(
    "shelf",
    [
        "classic",
        "family",
        "catan,seconds",
        "chess",
        "scrabble,sound",
        "boggle,seconds",
        "dice:2d6+d8-9/d20/5d4",
    ],
)
def test_whatever_is_pressed_every_number_shown_is_printed(monkeypatch, shelf, ring):
    settings, shown, show_number = settings_for(shelf, **ring), set(), Ring.show_number
    face, apart = read(settings), Ring(settings)

    def watched(self, number, ink):
        shown.add(number)
        show_number(self, number, ink)

    monkeypatch.setattr(Ring, "show_number", watched)
    table, chance = Table(shelf=settings.shelf, game=settings.game, **ring), random.Random(1)
    for press in chance.choices([table.tap, table.hold, table.long_hold], (5, 4, 2), k=250):
        press().stall(chance.choices([SPIN_MS, 26 * MINUTE_MS], (12, 1))[0])
    assert len(shown) > 2
    for number in shown:
        apart.fill(0)
        show_number(apart, number, BRIGHT)
        lights = [led for led, ink in enumerate(apart.inks) if ink]
        assert sum(map(face.number_at, lights)) == number
        assert len(lights) < 2 or "addupthelights" in face.text


@pytest.mark.parametrize("ring", RINGS, ids=str)
def test_on_the_classic_face_a_spin_lights_one_large_numeral(ring):
    settings = settings_for("classic", **ring)
    face, bench = read(settings), Bench("spinner", range(settings.dial), **ring)
    small, large = face.numerals()
    assert min(large) > 2 * max(small)
    for number in range(1, settings.dial + 1):
        beside = set.union(*map(face.words_at, bench.spin().lit()))
        assert {text for text in beside if text.isdigit()} == {str(number)}


@pytest.mark.parametrize("ring", RINGS, ids=str)
@pytest.mark.parametrize("shelf", ["family", "catan", "catan,spinner", "catan,spinner,chess"])
def test_with_dice_only_the_dice_have_numerals_and_the_dial_has_pips(shelf, ring):
    settings = settings_for(shelf, **ring)
    face, dice = read(settings), Bench("dice:2d6", range(36), **ring)
    assert face.numerals()[1] == []
    for second, first in product(range(1, 7), repeat=2):
        assert set(map(face.number_at, dice.spin().brightest())) == {first, second}
        words = [led for led, ink in enumerate(dice.ring.inks) if ink & BRIGHT == WORD]
        assert bool(words) == (first == second)
        assert all("doubles" in face.words_at(led) for led in words)
    spins = settings.dial if "spinner" in slots_of(settings.shelf) else 0
    spinner = Bench("spinner", range(spins), **ring)
    assert len(face.pips) == sum(range(spins + 1))
    for number in range(1, spins + 1):
        assert all(str(number) in face.words_at(led) for led in spinner.spin().lit())


def test_the_wheel_of_a_sand_timer_has_only_that_timer_s_time():
    (profile,) = presets.profiles(settings_for("scattergories,sound"))
    face = Reading(CARRIER_PUCK, face_of(profile))
    assert (face.numbers(), words_on(face)) == ({3}, {"minutes"})


@pytest.mark.parametrize(
    ("spec", "near", "far"),
    [
        ("dice:2d6", "1 2 3 4 5 6", "doubles"),
        ("spinner", "1 2 3 4 5 6", ""),
        ("new-game", "2 3 4", "1 Blue 2 Pink 3 Yellow 4 Gray 5 White 6 Green"),
        ("bank:2x10min", "10", "Blue Pink minutes"),
    ],
)
def test_a_terminal_has_only_what_the_open_tool_uses(spec, near, far):
    said = captions(presets.profile(spec, settings_for("family")), None)
    assert [" ".join(text for text, _ in each) for each in said] == [near, far]


@pytest.mark.parametrize(
    ("labels", "colours"),
    [
        ("Tom Green, Ann Lee, Bo Chen", None),
        ("Green curry, Pizza, Soup", None),
        ("Green curry, Red curry, Soup", None),
        ("Green tea, Green curry, Green salad", None),
        ("Orange, Apple, Pear", None),
        ("Left foot red, Left foot yellow, Right hand red", ["red", "yellow", "red"]),
        ("Red, Yellow!, Green curry, Pink, Miss a turn", ["red", "yellow", "", "pink", ""]),
    ],
)
def test_labels_colour_their_wedges_only_if_that_is_plainly_meant(labels, colours):
    profile = presets.profile(f"wheel:{labels.count(',') + 1}", Settings())
    plain = [mark.colour for mark in profile.marks()]
    profile.labels = labels.split(", ")
    assert [mark.colour for mark in profile.marks()] == (colours or plain)

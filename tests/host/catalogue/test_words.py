import pytest

from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader.shell.settings import changed
from ringleader_host.base.chance import SeededChance
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck import script
from ringleader_host.puck.entries import Event
from ringleader_host.puck.script import parse
from ringleader_host.puck.simulation import Simulation


def said(spec, steps):
    settings, steps = changed(Settings(), {"game": spec}), script.parse(steps)
    simulation, narrator = Simulation(settings, SeededChance(1)), Narrator(settings, presets.profile)
    simulation.load(steps)
    for entry in simulation.advance(steps.end_ms + 100):
        if isinstance(entry, Event):
            narrator.hear(entry)
    return narrator.words(simulation.now, simulation.tool)


@pytest.mark.parametrize(
    ("spec", "steps", "times", "current"),
    [
        ("bank:2x5min+3s", "wait 1s", ["5:00", "5:00"], None),
        ("bank:2x5min+3s", "tap, wait 20s, tap, wait 5s", ["4:43", "4:55"], 1),
        ("bank:2x5min", "tap, wait 20s, tap, wait 5s, hold, wait 60s", ["4:40", "4:55"], 1),
        ("bank:3x10s+2s", "tap, wait 15s, tap, wait 2s", ["0:00", "0:08", "0:10"], 1),
        ("turns:45s/90s", "tap, wait 20s, tap, wait 5s", ["0:45", "1:25"], 1),
        ("turns:1x1min", "tap", [], None),
    ],
)
def test_every_players_time(spec, steps, times, current):
    parts = said(spec, steps).parts
    assert [part.text for part in parts] == times
    assert next((seat for seat, part in enumerate(parts) if part.current), None) == current


@pytest.mark.parametrize(
    ("spec", "steps", "headline", "detail"),
    [
        ("wheel:4:deck", "tap wait 2s tap wait 2s", "3", "Wedge 3 of 4. Deck: 2 of 4 left."),
        ("dice:2d6:deck", "tap wait 2s hold", "Shuffled", "All 36 are in the deck."),
        ("sand:1min+wheel:4:deck", "hold wait 2s", "4", "Tap to start 1 min. Deck: 3 of 4 left."),
    ],
)
def test_what_is_left_in_a_deck(spec, steps, headline, detail):
    assert tuple(said(spec, steps)) == (headline, detail)


@pytest.mark.parametrize(
    ("dice", "names", "label_count"),
    [
        ("1d20+4", ["d20+4"], 0),
        ("d28:deck", ["d28"], 28),
        ("d6+d8+d6-1/d4+0", ["2d6+d8-1", "d4"], 0),
        ("2d6", ["2d6"], 0),
    ],
)
def test_dice_are_named_as_people_write_them(dice, names, label_count):
    profile = presets.profile(f"dice:{dice}", Settings())
    assert (profile.names(), profile.label_count()) == (names, label_count)


@pytest.mark.parametrize(
    ("dice", "names", "spelt"), [("d4-5", ["d4"], "{} - 5"), ("d6+d100+2", ["d6", "d100"], "{} + {} + 2")]
)
def test_the_detail_spells_the_sum(dice, names, spelt):
    words = said(f"dice:{dice}", "tap, wait 2s")
    assert [part.name for part in words.parts] == names
    assert words.detail == spelt.format(*(part.text for part in words.parts))
    assert int(words.headline) == sum(map(int, words.detail.replace(" ", "").replace("-", "+-").split("+")))


def test_each_die_stands_beside_the_total():
    words = said("dice:3d6", "tap, wait 2s")
    assert [part.name for part in words.parts] == ["d6"] * 3
    assert sum(int(part.text) for part in words.parts) == int(words.headline)


@pytest.mark.parametrize(
    ("game", "steps", "said"),
    [
        ("bank:2x5min+3s:delay", "tap wait 2s", ("5:00", "Player 1, Blue")),
        ("bank:2x5min+3s:delay", "tap wait 500ms hold tap wait 11s", ("4:52", "Player 1, Blue")),
        ("bank:2x1min:overtime", "tap wait 130s", ("2 min over", "Player 1, Blue")),
        ("bank:2x3h", "tap wait 1s", ("2:59:59", "Player 1, Blue")),
        (
            "bank:2x1min",
            "tap hold long-hold",
            ("Start afresh", "Menu. Hold to choose it, or tap for the other games."),
        ),
        ("bank:2x1min", "tap hold long-hold hold", ("1:00", "Chess 2 × 1 min. Tap to start.")),
        ("dice:d6/1d20+5", "hold", ("d20+5", "Tap to roll. Hold for the next in the set.")),
        ("dice:3d6/d8", "tap wait 2s hold", ("d8", "Tap to roll. Hold for the next in the set.")),
        ("dice:3d6/d8", "tap wait 2s hold tap wait 2s", ("3", "You rolled 3 on the d8.")),
        ("sand:1min+dice:d6", "tap hold wait 2s", ("3", "Tap to start 1 min.")),
        ("scattergories", "hold wait 2s", ("C", "Tap to start 3 min. Deck: 19 of 20 left.")),
        ("wheel:4:red/blue", "tap wait 2s", ("3", "Wedge 3 of 4, red.")),
    ],
)
def test_the_words_of_delays_overtime_sets_and_a_timer_s_die(game, steps, said):
    settings, script = presets.applied(Settings(), {"game": game}), parse(steps)
    simulation, narrator = Simulation(settings, Chance(lambda: 2)), Narrator(settings, presets.profile)
    simulation.load(script)
    for entry in simulation.advance(script.end_ms + 100):
        if isinstance(entry, Event):
            narrator.hear(entry)
    assert tuple(narrator.words(simulation.now, simulation.tool)) == said


def test_games_that_share_a_slot_are_all_named():
    settings = presets.applied(Settings(), {"shelf": "catan,monopoly"})
    assert (
        Narrator(settings, presets.profile).words(0, Simulation(settings).tool).headline == "Catan, Monopoly"
    )


@pytest.mark.parametrize(
    ("spec", "changes"),
    [
        ("dice:d28:deck", False),
        ("dice:d6/d8", False),
        ("dice:2d6+d8", False),
        ("dice:d6:deck", True),
        ("dice:d20+5", True),
    ],
)
def test_the_menu_says_whether_seconds_changes_a_tool(spec, changes):
    to_seconds = "long-hold" + " tap" * 5
    before, after = said(spec, to_seconds), said(spec, to_seconds + " hold")
    assert before.detail == (
        "Menu. Hold to change it." if changes else "Menu. Seconds leaves this one alone."
    )
    assert (after.headline != before.headline) == changes

"""The page's own Python, here on CPython: a reload and a look ahead must each change nothing."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader_host.web.wasm.sitting import Sitting

SPECS = [
    "timer",
    "spinner",
    "new-game",
    "sand:20s+dice:d6",
    "turns:3x5s",
    "bank:2x10s+2s",
    "bank:3x6s+2s:delay",
    "bank:2x5s:overtime",
    "potato:5s-20s",
    "dice:d20/2d6",
    "wheel:5:deck",
]
PRESSES = st.lists(st.tuples(st.integers(200, 9000), st.sampled_from([80, 80, 80, 1500])), max_size=8)


def begun(spec, labels=()):
    game = {"spec": spec, "title": "", "labels": labels}
    return Sitting([game] if labels else [], {}, {"seed": "1", "drawn": 0, "spec": spec})


def play(game, presses):
    for pause, length in presses:
        for wait, pressed in ((pause, True), (length, False)):
            game.driver.run_to(game.driver.now + wait)
            game.driver.move_button(pressed)
            game.driver.foresee(300)
    game.driver.run_to(game.driver.now + 3500)
    return game


def seen(game, now):
    view = game.view(now)
    return {key: view[key] for key in ("headline", "detail", "parts", "tap", "hold", "running")}


def assert_reloads(game):
    now = game.driver.now
    assert seen(Sitting([], {}, json.loads(json.dumps(game.journal()))), now) == seen(game, now)


@pytest.mark.parametrize("spec", SPECS)
@settings(max_examples=15)
@given(PRESSES)
def test_a_journal_brings_the_game_back(spec, presses):
    assert_reloads(play(begun(spec), presses))


def test_a_press_that_beat_the_flag_still_does():
    game = play(begun("bank:2x10s"), [(200, 80), (9900, 400)])
    assert game.view(game.driver.now)["detail"] == "Player 2, Pink"
    assert_reloads(game)


def test_a_deck_deals_each_once_through_any_number_of_reloads():
    game, results = begun("dice:d28:deck"), []
    for _ in range(5 * 28):
        results.append(int(play(game, [(200, 80)]).view(game.driver.now)["headline"]))
        game = Sitting([], {}, game.journal())
    assert sorted(results[-28:]) == list(range(1, 29))


def test_a_whole_puck_comes_back_with_what_its_menu_chose():
    changes = {"shelf": "timer,seconds"}
    game = play(Sitting([], changes, begun("timer").journal()), [(200, 3500), (200, 80), (200, 1500)])
    assert Sitting([], changes, game.journal()).view(game.driver.now)["detail"].startswith("10 seconds")


def test_a_picker_calls_each_of_100_names_once():
    names = [f"Pupil {number}" for number in range(100)]
    game = begun("dice:d100:deck", names)
    called = [play(game, [(200, 80)]).view(game.driver.now)["headline"] for _ in names]
    assert sorted(called) == sorted(names)


def test_the_tones_foreseen_are_those_that_come():
    game = play(begun("potato:5s-20s"), [(200, 80)])
    foreseen = game.driver.foresee(30_000)
    assert len(foreseen) > 100
    for tone in foreseen[1:]:
        game.driver.run_to(tone[0])
        assert game.driver.foresee(0) == [tone]


def test_it_never_stays_asleep():
    assert seen(begun("dice:2d6"), 3_600_000)["tap"] == "Roll"


def test_version_1_of_the_journal_opens():
    journal = json.loads(Path(__file__).with_name("journal-v1.json").read_text())
    assert seen(Sitting([], {}, journal), 9000)["headline"] == "6"

import random
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader.rules.sketch import game as sg
from ringleader_host.base.errors import UserError
from ringleader_host.games.sketch.deck import shipped_deck
from ringleader_host.games.sketch.match import WAYS, SketchMatch
from ringleader_host.tabletop import saves
from ringleader_host.tabletop.match import Player
from tests.host.night.sketching import draw_all, whole_round


def put(sample):
    saves.path_of("sketch").parent.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name(sample), saves.path_of("sketch"))


def everything(match):
    views = [vars(match.game.view(seat)) for seat in match.seats]
    return match.names, match.cards, match.doodles, vars(match.rules), views


@settings(max_examples=5)
@given(way=st.sampled_from(WAYS), players=st.integers(2, 4), seed=st.integers(0, 999))
def test_a_game_resumed_again_and_again_equals_an_unbroken_one(way, players, seed):
    rules = {"sketch": {"finish": 5, "own_token_scores": True}}
    unbroken, resumed = (
        SketchMatch([Player(name) for name in "ABCD"[:players]], rules, str(seed), way, shipped_deck()[:7])
        for _ in range(2)
    )
    choices = random.Random(seed)
    while unbroken.game.phase != sg.OVER:
        move = choices.choice([move for move in unbroken.game.legal_moves if move[0] != sg.REOPEN])
        for match in (unbroken, resumed):
            if move[0] == sg.BUZZ and way != "table":
                match.hand_in(move[1], f"M{seed},{len(match.moves) % 400} 3,4")
            else:
                match.apply(move)
        resumed.save()
        resumed = SketchMatch.load(resumed.slot.path)
        assert everything(resumed) == everything(unbroken)


def test_a_crash_while_guessing_resumes_behind_the_cover(play):
    party = play("sketch", "--names", "Al", "Bo", "Cy")
    draw_all(party)
    party.table.tap("I’m Al").tap_first(".cards button")
    again = play()
    again.table.tap("Resume sketch")
    assert (again.table.offers("I’m Al"), again.table.all(".cards")) == (True, [])
    assert everything(again.match) == everything(party.match)


def test_a_version_1_save_opens(play):
    put("saved-v1.json")
    match = play().table.tap("Resume sketch").party.match
    assert (match.names, match.game.round, match.game.scores) == (("Zoë", "Ben"), 2, [2, 1])
    assert match.masterpiece(1)[4:6] == ("A giraffe in a scarf", "M10,20 300,40M5,5")


def test_a_version_2_save_opens_as_its_own_release_opened_it_and_is_played_on(play):
    """It was cancelled before and after a ding in each round, and was closed while Cy was drawing."""
    put("saved-v2.json")
    party = play()
    match = party.table.tap("Resume sketch").party.match
    game = match.game
    assert (game.scores, game.box, match.rules.seconds_of("Cy")) == ([5, 6, 4], [7, 4, 6, 2, 8, 5], 15)
    assert list(map(match.phrase, game.hands)) == ["A bad hair day", "Stuck in a lift", "Walking the plank"]
    assert [match.doodle(seat) for seat in match.seats] == ["M1,20 300,40M5,5", "M11,20 300,41M5,5", None]
    assert [(each.phrase, each.guessed_by) for each in match.evening.pictures()] == [
        ("A lost sock", 1),
        ("A happy whale", 1),
        ("A slice of pizza", 2),
        ("A wobbly tooth", 2),
    ]
    assert whole_round(party).game.scores == [11, 12, 10]
    assert everything(SketchMatch.load()) == everything(match)


def test_a_version_2_save_with_printed_cards_opens(play):
    put("saved-v2-table.json")
    table = play().table.tap("Resume sketch")
    assert ("Who guessed Cy’s drawing?" in table.text, table.party.match.game.scores) == (True, [3, 4, 2])


def test_a_version_3_save_opens():
    put("saved-v3.json")
    match = SketchMatch.load()
    assert (match.id, match.absent, match.game.done) == ("5a3c9e01", {2}, [False, True, False])
    assert (match.doodle(0), match.doodle(2)) == ("M10,20 300,40M5,5", None)


@pytest.mark.parametrize(
    "damage", [{"moves": [["reveal"]]}, {"mode": "other"}, {"cards": []}, {"names": ["Al"]}]
)
def test_a_save_that_makes_no_sense_is_reported_and_kept(damage):
    put("saved-v3.json")
    slot = saves.Slot("sketch")
    rules, state, _ = slot.load(lambda *saved: saved)
    slot.write(rules, state | damage)
    with pytest.raises(UserError, match=r"damaged.*kept"):
        SketchMatch.load()


def test_a_game_that_cannot_be_saved_goes_on_and_warns_before_it_is_left(play, user_folder):
    user_folder.mkdir()
    (user_folder / "saves").write_text("a file where the folder should be")
    table = play("sketch", "--names", "Al", "Bo", "--mode", "table").table.tap("Purple")
    assert "Not saved. Can't write" in table.text
    table.tap("Leave").tap("Stay")
    (user_folder / "saves").unlink()
    assert "Not saved" not in table.tap("We used our own timer").text
    assert SketchMatch.load().game.phase == sg.SCORING

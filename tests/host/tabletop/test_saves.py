import os
from pathlib import Path

import pytest

from ringleader_host.base.errors import UserError
from ringleader_host.games.mystery import bots
from ringleader_host.games.mystery.match import MysteryMatch
from ringleader_host.tabletop import saves
from ringleader_host.tabletop.house_rules import file as house_rules
from ringleader_host.tabletop.match import Player

VERSION_1 = (Path(__file__).parents[1] / "games/mystery/save-version-1.json").read_bytes()


def put(content):
    path = saves.path_of("mystery")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def test_no_save_is_no_game():
    assert MysteryMatch.load() is None


def test_a_version_1_save_opens_without_asking_a_bot_or_the_current_house_rules(monkeypatch):
    put(VERSION_1)
    house_rules.own_file().write_text("[mystery]\ndial = 2")
    for bot in bots.BOTS.values():
        monkeypatch.delattr(bot, "choose")
    match = MysteryMatch.load()
    game = match.game
    assert match.players == (Player("Zoë"), Player("Snooper", "sharp"), Player("Baba Looey", "random"))
    assert (game.rules.dial, game.rules.duel_tie) == (8, "defender")
    assert (game.turns, game.squares, game.found) == (
        59,
        [14, 9, 19],
        [[4, 7, 6, 3, 1, 0], [40, 46], [19, 22, 23, 17, 20]],
    )


def test_a_version_2_save_opens_with_its_pace_and_mute():
    put((Path(__file__).parents[1] / "games/mystery/save-version-2.json").read_bytes())
    match = MysteryMatch.load()
    game = match.game
    assert (match.pace, match.muted, match.told) == ("Relaxed", True, len(game.events))
    assert (game.squares, game.hands, game.actor) == ([7, 14], [[9, 2, 17, 5], [41, 1, 46]], 1)


DAMAGE = {
    "empty": b"",
    "cut short": VERSION_1[:-40],
    "zeroed": bytes(len(VERSION_1)),
    "not text": b"\xff\xfe\xfd",
    "another shape": b"[1]",
    "nested": b"[" * 100_000,
    "one digit changed": VERSION_1.replace(b'"dial":8', b'"dial":7'),
}


@pytest.mark.parametrize("content", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_reported_and_outlives_later_games(content):
    for number in (1, 2):
        path = put(content)
        with pytest.raises(UserError, match=rf"is damaged. It is kept as .*mystery-kept-{number}\.json"):
            MysteryMatch.load()
    MysteryMatch([Player("A"), Player("B")], {}).save()
    assert [kept.read_bytes() for kept in path.parent.glob("*-kept-*")] == [content, content]


@pytest.mark.parametrize(
    "change", [{"moves": [["pick", 0]]}, {"moves": 3}, {"players": [{"name": "A", "bot": "new"}] * 2}]
)
def test_a_whole_file_that_is_no_possible_game_counts_as_damaged(change):
    state = {"players": [{"name": "A", "bot": None}] * 2, "seed": "1", "moves": []}
    slot = saves.Slot("mystery")
    slot.write({}, state)
    assert MysteryMatch.load()
    slot.write({}, state | change)
    with pytest.raises(UserError, match="damaged"):
        MysteryMatch.load()


def test_a_newer_save_is_reported_and_kept():
    path = put(b'{"version": 4}')
    with pytest.raises(UserError, match="from a newer Ringleader"):
        MysteryMatch.load()
    assert path.with_name("mystery-kept-1.json").read_bytes() == b'{"version": 4}'


def test_the_size_limit_holds_both_ways(monkeypatch):
    path = put(VERSION_1)
    monkeypatch.setattr(saves, "MAX_BYTES", 100)
    with pytest.raises(UserError, match="outgrown"):
        saves.Slot("mystery").write({}, {})
    with pytest.raises(UserError, match="over the limit"):
        MysteryMatch.load()
    assert path.with_name("mystery-kept-1.json").read_bytes() == VERSION_1


def test_a_write_that_fails_leaves_the_last_save(monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = put(VERSION_1)
    monkeypatch.setattr(os, "fsync", full_disk)
    match = MysteryMatch.load()
    match.play(*match.game.legal_moves[0])
    assert "No space left" in match.save_problem
    assert [file.read_bytes() for file in path.parent.iterdir()] == [VERSION_1]

import json

import pytest

from ringleader_host.games.mystery.match import MysteryMatch
from ringleader_host.tabletop import last_time, saves
from ringleader_host.tabletop.house_rules import file
from ringleader_host.tabletop.match import Player

VERSION_1 = {
    "version": 1,
    "players": [{"name": "Zoë", "bot": None}, {"name": "", "bot": None}],
    "rules": {"seconds": {"was": 6, "chosen": 10}, "finish": {"was": 30, "chosen": 15}},
    "options": {"mode": "table", "phrases": None},
    "font": None,
}


def put(content):
    path = last_time.path_of("sketch")
    path.parent.mkdir(parents=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def started(party):
    if party.table.offers("Start"):
        party.table.tap("Start")
    saves.path_of("sketch").unlink()
    match = party.match
    return match.names, match.way, match.rules.seconds, match.rules.finish


def test_what_was_chosen_comes_back_week_after_week(play):
    table = play("mystery").table
    table.send("name 0", "Ana").send("Who plays seat 2", "Sharp bot").tap("Defender wins").tap("Start")
    for _ in range(2):
        saves.path_of("mystery").unlink()
        play().table.tap("New mystery game").tap("Start")
        match = MysteryMatch.load()
        assert (match.players, match.rules.duel_tie) == (
            (Player("Ana"), Player("Blink", "sharp")),
            "defender",
        )


def test_a_version_1_file_opens_and_flags_win(play, tmp_path):
    path = put(VERSION_1)
    (rules := tmp_path / "rules.toml").write_text("")
    for flags, expected in [
        ((), (("Zoë", "Blue"), "table", 10, 15)),
        (("--mode", "laptop"), (("Zoë", "Blue"), "laptop", 10, 15)),
        (("--rules", rules), (("Zoë", "Blue"), "table", 6, 30)),
        (("--names", "Al", "Bo"), (("Al", "Bo"), "laptop", 6, 30)),
    ]:
        path.write_text(json.dumps(VERSION_1))
        assert started(play("sketch", *flags)) == expected


def test_a_rule_that_has_since_been_changed_in_the_file_follows_the_file(play):
    put(VERSION_1)
    file.own_file().write_text("[sketch]\nseconds = 8")
    assert started(play("sketch"))[2:] == (8, 15)


def test_own_phrases_come_back_until_their_file_is_gone(play, tmp_path):
    (phrases := tmp_path / "ours.txt").write_text("\n".join("abcdefghijklmn"))
    started(play("sketch", "--names", "Al", "Bo", "--phrases", phrases))
    assert "7 cards from ours.txt" in play("sketch").table.text
    phrases.unlink()
    table = play().table.tap("New sketch game")
    assert "ours.txt" in table.text
    match = table.tap("OK").tap("Start").party.match
    assert (match.names, len(match.cards)) == (("Al", "Bo"), 250)


@pytest.mark.parametrize(
    "content",
    [
        "",
        "[1]",
        "[" * 50_000,
        " " * 100_000,
        VERSION_1 | {"players": 3},
        VERSION_1 | {"players": [{"name": "", "bot": "sharp"}] * 9, "rules": []},
        VERSION_1 | {"rules": {"seconds": {"was": 6, "chosen": 0}}, "options": {"mode": 1, "phrases": None}},
    ],
    ids=range(7),
)
def test_a_damaged_file_stops_nothing_and_is_written_afresh(play, content):
    path = put(content)
    assert started(play("sketch"))[2:] == (6, 30)
    assert json.loads(path.read_text())["rules"] == {}


def test_a_newer_releases_file_is_left_alone(play):
    path = put(VERSION_1 | {"version": 2})
    assert started(play("sketch"))[0] == ("Red", "Blue", "Yellow")
    assert json.loads(path.read_text())["version"] == 2

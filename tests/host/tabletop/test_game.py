"""A game that is in the list needs nothing else."""

import json
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pdfplumber
import pytest

from ringleader_host import tabletop
from ringleader_host.cli import main
from ringleader_host.games import GAMES
from ringleader_host.tabletop import saves
from ringleader_host.tabletop.house_rules import file
from tests.host.tabletop.race import Race, RaceMatch


@pytest.fixture
def race():
    GAMES.append(Race())
    yield GAMES[-1]
    GAMES.pop()


def test_a_third_game_is_set_up_saved_resumed_and_finished(race, play):
    table = play().table
    table.tap("New race game").send("name 0", "Ana").tap("Add a player").tap("Start").tap("Spin")
    places = table.party.match.game.places
    again = play().table.tap("Resume race")
    match = again.party.match
    assert (match.names, match.game.places) == (("Ana", "Tortoise", "Snail"), places)
    while not match.is_over():
        again.tap("Spin")
    again.tap("Done")
    assert not saves.paths("race")


def test_its_house_rules_are_written_checked_played_and_printed(race, play, tmp_path, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["play", "--write-rules"])
    written = file.own_file().read_text()
    assert "[race]\n\n# The spaces to the goal.\ngoal = 20\n" in written
    file.own_file().write_text(written.replace("goal = 20", "goal = 99"))
    assert main(["print", "race"]) == 1
    assert "race.goal can't be 99. Use a whole number from 5 to 50." in capsys.readouterr().err

    file.own_file().write_text(written.replace("goal = 20", "goal = 33"))
    play("race", "--names", "Ana", "Ben")
    assert RaceMatch.load().table == {"goal": 33}
    assert main(["print", "race", "-o", str(tmp_path / "race.pdf")]) == 0
    with pdfplumber.open(tmp_path / "race.pdf") as kit:
        assert "Reach space 33." in kit.pages[0].extract_text()


def test_its_flags_are_its_own_and_may_share_a_name(race, play, capsys):
    race.play_flags = {"head-start": {"type": int}, "bots": {"nargs": "+"}}
    taken = []
    race.take_play_flags = lambda plan, args: taken.append((args.head_start, args.bots))
    play("race", "--head-start", 2, "--bots", "slow")
    assert taken == [(2, ["slow"])]
    assert main(["play", "sketch", "--head-start", "2"]) == 1
    assert "--head-start is for the race game" in capsys.readouterr().err


def test_stats_takes_it_once_it_has_bots(race, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["stats", "race"])
    played = []
    race.bots = ("slow",)
    race.tally = lambda house, bots, seed, rotate: SimpleNamespace(
        play_one=lambda: played.append(bots), summary=dict
    )
    assert main(["stats", "race", "--games", "2", "--json"]) == 0
    assert played == [["slow"] * 3] * 2
    assert json.loads(capsys.readouterr().out) == {"rules": {"goal": 20}}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_has_its_rules_in_words_and_the_tabletop_never_names_it(game):
    house = file.load([game.house_rules])
    assert "Winning" in dict(game.rules_text(house))
    for path in Path(tabletop.__file__).parent.rglob("*.py"):
        assert not re.search(game.name, path.read_text(encoding="utf-8"), re.IGNORECASE), path


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [("stats --games 1", "pygame reportlab fontTools openpyxl"), ("print sketch", "pygame openpyxl")],
)
def test_a_command_loads_only_what_it_needs(line, unwanted, tmp_path):
    code = f"import sys, ringleader_host.cli as cli; assert not cli.main({line.split()}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True, errors="replace")
    assert not set(unwanted.split()) & set(loaded.split())

"""The flags, the menu and saved games."""

import subprocess
import sys

import pytest

from ringleader_host import cli
from ringleader_host.games.sketch.match import SketchMatch
from ringleader_host.tabletop import saves
from ringleader_host.usb import boot_mode, cable

TWO = ("sketch", "--names", "Ana", "Ben")
PHRASES = ["A cat", "A dog", "A fig", "A hat", "A jam jar", "A kite", "A log", "A map"]


@pytest.fixture
def phrases(tmp_path):
    (path := tmp_path / "ours.txt").write_text("\n".join([*PHRASES, "A fig"]))
    return path


@pytest.mark.parametrize(
    ("words", "players"),
    [
        (["sketch", "--names", "Ana,Ben", "Cy,", "Dee, Jr"], ["Ana", "Ben", "Cy", "Dee, Jr"]),
        (["Mystery", "--names", "小明", "--bots", "sharp,random"], ["小明", "Blink", "Spike"]),
    ],
)
def test_names_and_bots_start_a_game_at_once(play, words, players):
    assert list(play(*words).match.names) == players


def test_a_number_from_the_rules_file_is_on_offer_and_the_rules_follow_what_is_chosen(play):
    table = play("sketch", rules="[sketch]\nfinish = 21").table
    assert "The finish is 45 spaces" in table.tap("45").tap("How to play").text
    assert play("sketch").table.offers("21")


def test_a_saved_game_is_never_replaced_without_asking(play):
    play(*TWO).table.tap("Orange")
    table = play("sketch", "--names", "Cy", "Dee").table
    assert "Ana and Ben have not finished" in table.text
    assert table.tap("Resume").party.match.game.colour == 1
    table.tap("Leave").tap("New sketch game").tap("Start").tap("Keep it")
    assert SketchMatch.load().names == ("Ana", "Ben")
    table.tap("Start").tap("Replace it")
    assert [SketchMatch.load(path).names for path in saves.paths("sketch")] == [("Cy", "Dee")]


def test_two_tables_never_overwrite_each_others_game(play):
    first = play(*TWO).table
    play("sketch", "--names", "Cy", "Dee").table.tap("Replace it").tap("Purple")
    first.tap("Orange")
    menu = play().table
    assert ("Ana and Ben" in menu.text, "Cy and Dee" in menu.text) == (True, True)
    for path in saves.paths("sketch"):
        path.unlink()
    assert not menu.tap("Resume sketch").offers("Resume sketch"), "it has ended elsewhere"
    assert first.tap("Leave").offers("Resume sketch"), "it is saved again on leaving"


def test_a_damaged_save_is_reported_and_kept(play):
    play(*TWO).close()
    path = saves.path_of("sketch")
    path.write_bytes(path.read_bytes()[:50])
    table = play(*TWO).table
    assert "is damaged" in table.text
    assert table.tap("OK").party.match.names == ("Ana", "Ben")
    assert path.with_name("sketch-kept-1.json").stat().st_size == 50


@pytest.mark.parametrize("label", ["New sketch game", "How to play"])
def test_a_mistake_made_in_the_house_rules_meanwhile_is_shown_at_the_table(play, user_folder, label):
    table = play(rules="[sketch]").table
    (user_folder / "house-rules.toml").write_text("[sketch]\nseconds = 0\n")
    assert "sketch.seconds can't be 0" in table.tap(label).text


def test_own_phrases_are_warned_about_and_kept_in_the_save(play, phrases, capsys):
    table = play(*TWO, "--phrases", phrases).table
    assert ("A fig" in capsys.readouterr().err, "A fig" in table.text) == (True, True)
    table.tap("OK")
    phrases.unlink()
    assert sorted(phrase for card in SketchMatch.load().cards for phrase in card) == PHRASES


@pytest.mark.parametrize("words", [["--device"], ["--device", "Sketch"], ["mystery", "--device", "/no/puck"]])
def test_it_goes_on_without_the_puck_that_it_was_promised(play, monkeypatch, capsys, words):
    monkeypatch.setattr(boot_mode, "is_any_plugged_in", bool)
    monkeypatch.setattr(cable.list_ports, "comports", list)
    party = play(*words)
    assert party.table.offers("Start") == (len(words) > 1)
    assert "the puck on screen stands in" in capsys.readouterr().err
    party.close()
    assert party.room.puck.cable is None


def test_close_stops_the_server_and_forgets_the_phones(play):
    party = play("--lan")
    party.phone("Ana")
    party.table.tap("Close")
    party.call(
        party.table.socket.send_json, {"serial": "last", "move": party.table.move_of("Close it"), "text": ""}
    )
    while "closed" not in party.call(party.table.socket.receive_json):
        pass
    assert (party.room.is_open, party.room.seats.guests()) == (False, [])


def test_it_needs_no_pygame():
    code = (
        "import sys; sys.modules['pygame'] = None; from workbench.night import hosting\n"
        "for game in ('sketch', 'mystery'):\n"
        "    with hosting(game, '--names', 'A', 'B') as host: host.server.night.html_for(host.room.table)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sketch --names Ana", "2 to 6 players, not 1"),
        ("mystery --names A B C --bots sharp sharp", "2 to 4 players, not 5"),
        ("sketch --names Ana ana", "Two players are called Ana"),
        (f"sketch --names Ana {'x' * 41}", "too long"),
        ("--names Ana Ben", "Name the game"),
        ("mystery --names Ana --bots 2", "Use random or sharp"),
        ("sketch --bots sharp", "--bots is for the mystery game"),
        ("mystery --phrases FILE", "--phrases is for the sketch game"),
        ("sketch --seconds 61", "from 3 to 60"),
        ("sketch --seconds Mia", "as in --seconds 10 Mia=20"),
        ("sketch --names Ana Ben --seconds Mia=9", "Mia, who isn't playing"),
        ("sketch --early-readers --phrases FILE", "Leave out one"),
        ("mystery --no-read-first", "is for the sketch game"),
        ("sketch --gallery FILE", "ends in .pdf"),
        ("sketch --mode table --gallery", "on paper"),
        ("sketch --mode paper --gallery", "on paper"),
        ("sketch --mode table --phrases FILE", "deals no cards"),
        ("sketch --names A B C D --phrases FILE", "4 players need 5"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(line, message, phrases, capsys):
    assert cli.main(["play", *(str(phrases) if word == "FILE" else word for word in line.split())]) == 1
    assert message in capsys.readouterr().err
    assert not saves.paths("sketch")

"""The options for a mixed table, at the table, by flags and in the house rules."""

import pytest

from ringleader_host.base.errors import UserError
from ringleader_host.games import GAMES
from ringleader_host.games.sketch.deck import shipped_deck
from ringleader_host.tabletop import saves
from ringleader_host.tabletop.house_rules import file
from tests.host.paper.pdfs import Pdf


def started(party):
    if party.table.offers("Start"):
        party.table.tap("Start")
    saves.path_of("sketch").unlink()
    match = party.match
    times = {name: match.rules.seconds_of(name) for name in match.names}
    return times, match.rules.read_first, match.cards == shipped_deck(early_readers=True)


def test_they_are_chosen_at_the_table_come_back_and_give_way_to_flags(play):
    party = play("sketch")
    party.table.send("name 1", "Ben").send("Seconds for player 3", "20 seconds").send("name 2", "Mia")
    party.table.send("Seconds for player 2", "8 seconds").send("Seconds for player 2", "Usual time")
    party.table.tap("10").tap("First").tap("Early readers")
    chosen = ({"Red": 10, "Ben": 10, "Mia": 20}, True, True)
    assert started(party) == chosen
    assert started(play("sketch")) == chosen
    flags = "--no-read-first --no-early-readers --seconds 7 MIA=9"
    assert started(play("sketch", *flags.split())) == ({"Red": 7, "Ben": 7, "Mia": 9}, False, False)


def test_flags_start_a_game_with_them(play):
    party = play("sketch", "--names", "Al", "Mia", "--seconds", "mia=12", "--read-first", "--early-readers")
    assert started(party) == ({"Al": 6, "Mia": 12}, True, True)


def test_a_time_in_the_house_rules_goes_with_its_name_even_on_a_phone(play, user_folder):
    user_folder.mkdir()
    file.own_file().write_text('[sketch]\nseconds_for = { "Mia" = 8, Al = 7 }')
    party = play("sketch", "--lan")
    party.phones("mia", "Al")
    party.table.send("Seconds for player 2", "Usual time")
    assert started(party)[0] == started(play("sketch"))[0] == {"mia": 8, "Al": 6}


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("12", "Write seconds_for = "),
        ("{ Zoë = 12 }", "each name in quotes"),
        ("{ Mia = 99 }", r"seconds_for\.Mia can't be 99"),
        ('{ " " = 9 }', "1 to 40 letters"),
        ("{ a=9, b=9, c=9, d=9, e=9, f=9, g=9 }", "Keep it to 6"),
    ],
)
def test_a_mistake_in_the_times_is_explained(tmp_path, value, message):
    (path := tmp_path / "rules.toml").write_text(f"[sketch]\nseconds_for = {value}", encoding="utf-8")
    with pytest.raises(UserError, match=message):
        file.load((game.house_rules for game in GAMES), path)


def test_the_small_kit_is_printed_at_the_table_and_replaces_nothing(play, user_folder):
    user_folder.mkdir()
    (user_folder / "ringleader-sketch.pdf").write_text("mine")
    table = play("sketch").table.tap("Early readers").tap("Print a kit")
    table.tap("Small kit").tap("Letter").tap("Save the PDF")
    pdf = Pdf((user_folder / "ringleader-sketch-2.pdf").read_bytes())
    assert (len(pdf.sheets("cards")), round(pdf.pages[0].width)) == (3, 216)
    assert shipped_deck(early_readers=True)[0].purple in pdf.sheets("cards")[0].texts
    assert (user_folder / "ringleader-sketch.pdf").read_text() == "mine"


def test_the_dialog_gives_each_kits_size_for_the_printer_that_is_chosen(play):
    table = play("sketch").table.tap("Print a kit")
    assert all(size in table.text for size in ("21 sheets, with 298 pieces", "8 sheets, with 96 pieces"))
    table.tap("One side")
    assert all(size in table.text for size in ("37 sheets, with 298 pieces", "11 sheets, with 96 pieces"))


def test_a_kit_that_cannot_be_printed_says_why(play):
    table = play("sketch").table.send("name 0", "Ana 🎉").send("Seconds for player 1", "20 seconds")
    assert "can't draw" in table.tap("Print a kit").text
    assert table.tap("Back").offers("Start")


def test_the_other_games_kit_is_printed_at_the_table_too(play, user_folder):
    table = play("mystery").table.tap("Print a kit").tap("One side")
    assert ("13 sheets, with 58 pieces" in table.text, "Small kit" in table.text) == (True, False)
    table.tap("Save the PDF")
    pdf = Pdf((user_folder / "ringleader-mystery.pdf").read_bytes())
    assert (bool(pdf.sheets("cards")), pdf.sheets("back of")) == (True, [])

import tomllib
from functools import partial

import pytest

from ringleader.rules import mystery as mystery_engine
from ringleader.rules import sketch as sketch_engine
from ringleader_host.base.errors import UserError
from ringleader_host.cli import main
from ringleader_host.games import GAMES
from ringleader_host.games.mystery.house_rules import rules_from
from ringleader_host.tabletop.house_rules import file

TABLES = [game.house_rules for game in GAMES]
SHIPPED = file.template(TABLES)
load = partial(file.load, TABLES)
CHANGED = """# Chez Zoë
[mystery]
dial = 8
discard_unplayed_colours = true
defender_wins_ties = true
no_duel_ends_turn = true
[mystery.board]
bottom = ["Quick Draw", "blabber", "BABA-LOOEY"]
top = [
  "quickdraw", "Snooper", "Snooper",
]
[sketch]
seconds = 10
own_token_scores = true
finish = 20
shared_win = false
"""
NO_AUGIE = SHIPPED.replace('"Augie Doggie"', '"Snooper"')


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "ours.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load(path)

    return read


def test_the_commented_file_spells_out_exactly_the_cores_defaults(read):
    assert tomllib.loads(SHIPPED) == read("") == load(None)
    assert vars(rules_from(load()["mystery"])) == vars(mystery_engine.Rules())
    assert load()["sketch"] == vars(sketch_engine.Rules())


def test_every_rule_can_be_changed(read):
    rules = read(CHANGED)
    mystery = rules_from(rules["mystery"])
    assert rules["sketch"] == {
        "seconds": 10,
        "own_token_scores": True,
        "finish": 20,
        "shared_win": False,
        "seconds_for": {},
        "read_first": False,
        "early_readers": False,
    }
    assert mystery.sides == ((0, 1, 3), (0, 1, 2, 3, 4, 5), (0, 2, 2), (0, 1, 2, 3, 4, 5))
    assert mystery.dial == 8
    assert mystery.discard_unplayed_colours is mystery.no_duel_ends_turn is True
    assert mystery.duel_tie == "defender"
    assert all(table.checked(rules[table.name]) == rules[table.name] for table in TABLES)


@pytest.mark.parametrize(
    "saved",
    [
        CHANGED.encode("utf-8-sig"),
        CHANGED.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + CHANGED).encode("utf-16-be"),
        CHANGED.replace("\n", "\r").encode("cp1252"),
        CHANGED.replace('"Snooper"', "“Snooper”").replace(" = ", "\u00a0=\t").encode(),
    ],
    ids=["mark", "notepad", "big-endian", "old mac", "smart quotes"],
)
def test_it_reads_the_same_however_an_editor_saved_it(read, saved):
    assert read(saved) == read(CHANGED)


MISTAKES = [
    ("[mystery]\ndial = 13", "mystery.dial can't be 13. Use a whole number from 2 to 12."),
    ("[mystery]\ndial = 6.0", "mystery.dial can't be 6.0"),
    ("[mystery]\ndial = true", "mystery.dial can't be true"),
    ("[mystery]\ndial = '6'", "without quotes"),
    ("[mystery]\ndial = 0x" + "f" * 9000, "mystery.dial can't be so large"),
    ("[mystery]\ndial = [0x" + "f" * 9000 + "]", "mystery.dial can't be so large"),
    ("[mystery]\ndial = " + "9" * 9000, "far too long"),
    ("a." * 30_000 + "a = 1", "line 1 has over 200 dots"),
    ("a = " + "[" * 9000, "too deeply nested"),
    ("[sketch]\nshared_win = 1", "sketch.shared_win can't be 1. Use true or false"),
    ("[sketch]\nshared_win = True\n", "line 2 ('shared_win = True') can't be read. Write shared_win = and"),
    ("[sketch]\nseconds =", "Write seconds = and then a whole number from 3 to 60."),
    ("[sketch]\nfinish = 9\nfinish = 8\n", "line 3 ('finish = 8') can't be read. It is in the file twice"),
    ("[sketch\n", "line 1 ('[sketch') can't be read."),
    ("[mystery]\ndiscard_unplayed_colors = true", "Did you mean discard_unplayed_colours?"),
    ("[Mistery]", "there is no key 'Mistery'. Did you mean mystery?"),
    ("dial = 8", "Put dial under [mystery]."),
    (SHIPPED + "dial = 8", "there is no key 'sketch.dial'. Put dial under [mystery]."),
    ("[sketch]\nzzz = 1", "Use one of: seconds, seconds_for, read_first, early_readers, own_token"),
    ("[mystery]\nboard = []", "Write [mystery.board], and under it: bottom, right, top, left."),
    ("version = 2", "upgrade Ringleader"),
    ("[mystery.board]\ntop = 'Quick Draw'", "mystery.board.top must be a list of 2 to 12 squares"),
    ("[mystery.board]\ntop = ['Quick Draw', 'Snoopy']", "square 2 can't be 'Snoopy'. Did you mean \"Snooper"),
    ("[mystery.board]\ntop = ['Quick Draw', 3]", "square 2 can't be 3. Use one of: Quick Draw, Blabber"),
    ("[mystery.board]\ntop = ['Snooper', 'Blabber']", "top starts with Snooper. Start it with its corner"),
    ("[mystery.board]\ntop = ['Quick Draw', 'Blabber']", "bottom has 6 squares and top has 2"),
    ("[mystery.board]\ntop = ['Quick Draw', 'Blabber'\nleft = []", "Write top = ["),
    (NO_AUGIE, "mystery.board has no square for Augie Doggie, so the cards there can't be reached."),
    ("#" * 70_000, "over the limit of 64 KB"),
]


@pytest.mark.parametrize(("text", "advice"), MISTAKES, ids=[advice[:30] for _, advice in MISTAKES])
def test_a_mistake_is_named_with_its_file_key_and_fix(read, text, advice):
    with pytest.raises(UserError, match=r"ours\.toml") as refusal:
        read(text)
    assert advice in str(refusal.value)


def test_write_rules_makes_the_users_own_file_which_then_applies(user_folder, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["stats", "--write-rules"])
    own = user_folder / "house-rules.toml"
    assert str(own) in capsys.readouterr().out
    own.write_text(own.read_text().replace("dial = 6", "dial = 9"))

    assert main(["stats", "--write-rules"]) == 1
    assert "already there" in capsys.readouterr().err
    assert load(None)["mystery"]["dial"] == 9


def test_a_named_file_that_is_missing_is_not_taken_for_the_standard_rules(tmp_path):
    with pytest.raises(UserError, match="no file"):
        load(tmp_path / "gone.toml")

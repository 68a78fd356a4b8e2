import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest

from ringleader.shell.settings import changed
from ringleader_host.catalogue import preset_file, presets
from ringleader_host.cli import main
from ringleader_host.puck import saved_settings
from tests.firmware.table import settings_with


@pytest.fixture
def run(capsys):
    def run(*argv, status=0):
        assert main(["shelf", *argv]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def write_own(text, encoding="utf-8"):
    preset_file.own_file().parent.mkdir(exist_ok=True)
    preset_file.own_file().write_bytes(text.encode(encoding))


def test_it_lists_over_twenty_games_that_all_fit_the_usual_ring(run):
    listed = run()
    assert len(preset_file.shipped()) > 20
    for preset in preset_file.shipped().values():
        assert preset.title in listed
        assert settings_with(game=preset.spec).game == preset.spec


def test_a_choice_goes_on_the_simulator_with_its_names(run):
    said = run("Boggle", "the game of life,COIN", "taboo", "codenames", "dice:d20", "sound", "--sim")
    saved = saved_settings.load()
    assert (saved.shelf, saved.game) == ("sand:3min,wheel:10,wheel:2,sand:1min,dice:d20,sound", "sand:3min")
    assert re.findall(r"(?m)^ +\d  (.*)", said)[:4] == [
        "Boggle",
        "The Game of Life",
        "Coin toss",
        "Taboo / Codenames",
    ]
    titles = [profile.label() for profile in presets.profiles(saved)]
    assert titles == ["Boggle", "The Game of Life", "Coin toss", "Taboo", "Codenames", "Die d20"]


def test_a_whole_shelf_keeps_its_name_and_the_game_in_use(run):
    saved_settings.save(settings_with(game="spinner", presets="twister"))
    run("family", "--sim")
    saved = saved_settings.load()
    assert (saved.shelf, saved.game, saved.presets) == ("family", "spinner", "none")


@pytest.mark.parametrize(
    ("names", "complaint"),
    [
        ("bogle", "Did you mean boggle?"),
        ("family twister", "not 13"),
        ("twister", "the ring has 12"),
        ("sand:3", "unit"),
    ],
)
def test_a_wrong_choice_changes_nothing(run, names, complaint):
    saved_settings.save(settings_with(leds=12))
    assert complaint in run(*names.split(), "--sim", status=1)
    assert saved_settings.load().shelf == "classic"


def test_the_commented_file_works_as_written_and_is_never_replaced(run):
    run("--write-presets")
    assert "Chores (yours): Lay the table" in run()
    write_own("[mine]\ntool = 'sand:9s'")
    run("--write-presets")
    assert list(preset_file.own()) == ["mine"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_type_it(encoding):
    write_own(
        "[Zoë’s turn]\r\nLabels = [“Zoë”, “<b>Dad</b>”, 7]\r\n[boggle]\r\ntool = “Sand: 4 min”", encoding
    )
    known = preset_file.load()
    assert known["zoë-s-turn"][1:4] == ("Zoë's turn", "wheel:3", ("Zoë", "<b>Dad</b>", "7"))
    settings = changed(settings_with(), presets.changes(["zoë's turn", "boggle"]))
    assert [profile.mode.spec for profile in presets.profiles(settings)] == ["wheel:3", "sand:4min"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[a]\ntool = sand:3min", "line 2"),
        ("tool = 'sand:3min'", "above every heading"),
        ("[a]\ntools = 'x'", "no key 'tools'"),
        ("[a]\ntitle = 'x'", "no tool"),
        ("[a]\ntool = 'sand:3'", "in [a], game can't be"),
        ("[a]\ntool = 'wheel:3'\nlabels = ['x', 'y']", "2 labels need a wheel of as many"),
        ("[a]\ntool = 'dice:2d2'\nlabels = ['x', 'y']", "2 labels need"),
        ("[a]\nlabels = 'x, y'", "must be a list"),
        ("[a]\nlabels = ['x', '']", "a label can't be ''"),
        ("[sound]\ntool = 'sand:5s'", "the name must"),
        ("[a-b]\ntool = 'dice:d6'\n[A_b]\ntool = 'dice:d6'", "two presets are called a-b"),
        ("[a]\nlabels = ['x', 'y'\n\n[b]", "line 2 (\"labels = ['x', 'y'\") can't be read. Write it as in"),
        ("[Mr. Jack]\n[Mr. Jack]", "It is in the file twice"),
        ("a." * 30_000 + "a = 1", "line 1 has over 200 dots"),
        ("[a]\ntool = [" + ("{" + "a." * 190 + "a = [\n") * 99 + "]}" * 99 + "]", "the tool can't be"),
        ("[a]\ntitle = 0x" + "f" * 9000 + "\ntool = 'timer'", "the title can't be so large"),
        ("version = 2", "upgrade Ringleader"),
        ("#" * 70_000, "64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_the_file_is_named_and_stops_no_trace(run, text, complaint):
    write_own(text)
    assert complaint in run(status=1)
    assert main(["trace", "--set", "presets=twister", "game=wheel:16"]) == 0


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Snakes & Ladders", "snakes-ladders"),
        ("Who's next?", "who-s-next"),
        (" Mr. Jack ", "mr-jack"),
        ("Ready, steady, go", "ready-steady-go"),
        ("Catan: Seafarers", "catan-seafarers"),
        ('The "big" one', "the-big-one"),
        ("“Curly”", "curly"),
    ],
)
def test_a_heading_needs_no_quotes_and_finds_its_preset(heading, name):
    write_own(f"[{heading}]  # ours\ntool = 'sand:7s'" + "\n" * 20_000)
    assert presets.changes([heading]) == {"shelf": "sand:7s", "presets": name}


LOOK_ALIKES = """
[bedtime]
tool = "sand:5min"
[bedtime-short]
title = "Bedtime"
tool = "sand:1min"
[round-1-5]
title = "Round"
tool = "sand:90s"
[round-15]
title = "Round"
tool = "sand:15min"
[round-25]
title = "Boggle"
tool = "sand:25min"
["दिल"]
tool = "dice:d4"
["दाल"]
tool = "dice:d8"
"""


def test_an_exact_name_always_wins_and_a_shared_title_is_refused(run):
    write_own(LOOK_ALIKES)
    for name, preset in preset_file.load().items():
        assert presets.changes([name]) == {"shelf": preset.spec, "presets": name}
    assert len(preset_file.own()) == 7
    assert "could be round-1-5 or round-15" in run("round", "--sim", status=1)
    assert "Did you mean round-25?" in run("round 2.5", "--sim", status=1)


def test_a_name_that_an_earlier_release_stored_without_its_marks_keeps_its_title():
    write_own('["दिल"]\ntool = "dice:d4"')
    assert presets.profile("dice:d4", settings_with(game="dice:d4", presets="द-ल")).title == "दिल"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("life", "game-of-life"),
        ("D&D", "dungeons-and-dragons"),
        ("d & d", "dungeons-and-dragons"),
        ("Snakes & Ladders", "snakes-and-ladders"),
        ("Code Names", "codenames"),
        ("Cluedo", "clue"),
    ],
)
def test_a_game_is_found_as_people_call_it(typed, name):
    assert presets.find(typed).name == name


def test_part_of_a_name_gets_suggestions(run):
    assert "chutes-and-ladders or snakes-and-ladders?" in run("ladders", "--sim", status=1)


def test_it_says_what_is_still_needed_from_the_box(run):
    assert "You still need the mat." in run()
    assert "Codenames: You still need the word cards" in run("codenames", "taboo", "--sim")


@pytest.mark.parametrize("typed", ["sand: 3 min", "D&D", "New Game,life", "sound", "classic,Who goes first?"])
def test_the_hint_about_faces_can_be_pasted_into_a_shell(run, tmp_path, typed):
    hint = run(typed, "--sim").rpartition("For its faces: ringleader ")[2].strip()
    assert shlex.join(hint.split()) == hint
    assert main([*hint.split(), "-o", str(tmp_path / "faces.pdf")]) == 0


def test_a_name_as_the_game_keeps_the_names_on_the_shelf():
    shelved = presets.applied(settings_with(), {"shelf": "boggle, life,sound"})
    assert (shelved.shelf, shelved.game) == ("sand:3min,wheel:10,sound", "sand:3min")
    playing = presets.applied(shelved, {"game": "Ludo"})
    assert (playing.game, playing.presets) == ("dice:d6", "ludo,boggle,game-of-life")
    assert presets.applied(playing, {"game": "catan"}).presets == "catan,boggle,game-of-life"


def test_specs_alone_change_only_their_own_setting():
    given = {"shelf": "dice:d6,dice:d6", "own_game": "'sand: 3min'"}
    assert presets.spelled_out(given, settings_with(presets="ludo")) == given


def test_trace_sim_and_faceplates_take_a_name(capsys, tmp_path):
    assert main(["trace", "--set", "game=twister", "--seed", "1"]) == 0
    assert "event  mode: wheel:16" in capsys.readouterr().out
    assert main(["print", "faceplates", "--set", "game=twister", "-o", str(tmp_path / "a.pdf")]) == 0
    assert "Twister" in capsys.readouterr().out
    assert main(["sim", "--set", "shelf=life,ludo"]) == 0
    assert saved_settings.load().shelf == "wheel:10,dice:d6"


def test_every_preset_that_was_released_keeps_its_name_title_and_labels_on_an_old_puck():
    released = tomllib.loads((Path(__file__).parent / "presets-1.toml").read_text(encoding="utf-8"))
    del released["version"]
    for name, table in released.items():
        spec = table.get("tool") or f"wheel:{len(table['labels'])}"
        profile = presets.profile(spec, settings_with(shelf=spec, presets=name))
        assert profile.title == table.get("title", name.capitalize().replace("-", " "))
        assert "labels" not in table or list(profile.labels) == table["labels"]


def test_a_file_of_version_1_opens_whole():
    write_own((Path(__file__).parent / "presets-1.toml").read_text(encoding="utf-8"))
    assert len(preset_file.own()) == 32
    assert preset_file.own()["twister"].spec == "wheel:16"


@pytest.mark.parametrize(
    ("name", "steps", "heard"),
    [
        ("pictionary", "tap wait 5s hold wait 3s tap", ["started", "roll", "started", "buzz"]),
        ("scattergories", "hold wait 4s tap", ["wheel", "started", "buzz"]),
        ("D&D", "tap wait 3s hold tap", ["roll", "dice chosen", "roll"]),
        ("scrabble", "tap wait 1501s hold", ["overtime"]),
    ],
)
def test_a_game_gets_all_the_tools_of_its_box(capsys, name, steps, heard):
    assert main(["trace", steps, "--json", "--set", f"game={name}"]) == 0
    events = [json.loads(line).get("name") for line in capsys.readouterr().out.splitlines()]
    assert [event for event in events if event in heard] == heard


def test_each_of_twisters_wedges_lights_in_the_colour_that_its_label_names():
    (twister,) = presets.profiles(presets.applied(settings_with(), {"shelf": "twister"}))
    assert [label.split()[-1] for label in twister.labels] == list(map(twister.mode.colour, range(16)))
    assert len(set(twister.labels)) == 16


def test_a_class_list_labels_one_die():
    write_own(f"[class]\ntool = 'dice:d40:deck'\nlabels = {[f'Pupil {n}' for n in range(40)]}")
    assert len(presets.find("class").labels) == 40


def test_a_ring_too_small_for_todays_tool_gets_the_released_one_and_is_told(run):
    saved_settings.save(settings_with(leds=16))
    assert "This is sand:3min, not sand:3min+wheel:20:deck." in " ".join(
        run("scattergories", "--sim").split()
    )
    assert [(each.title, each.labels) for each in presets.profiles(saved_settings.load())] == [
        ("Scattergories", ())
    ]
    assert presets.applied(settings_with(), {"game": "scattergories", "leds": "12"}).game == "sand:3min"


def test_accents_that_were_saved_apart_from_their_letters_are_joined():
    write_own("[Zoe\u0308]\nlabels = ['Rene\u0301', 'Al']")
    assert presets.find("zoë")[1:4] == ("Zoë", "wheel:2", ("René", "Al"))

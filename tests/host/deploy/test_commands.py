"""`ringleader flash` and `ringleader config` against a fake board."""

import re
from pathlib import Path

import pytest
import serial

from ringleader import __version__
from ringleader.kit.settings import ALLOWED, Settings
from ringleader.rp2.storage import CRASH_FILE, KEPT_FILE, SETTINGS_FILE
from ringleader.shell.settings import from_bytes
from ringleader_host.cli import INTERRUPTED
from ringleader_host.deploy import build, config
from tests.host.deploy.fake_board import RUNNING
from tests.host.deploy.test_build import RELEASED_MAIN


@pytest.fixture
def installed(firmware):
    return {**firmware.files, "/main.py": firmware.main}


@pytest.fixture(scope="module")
def older():
    old = build.assemble({"old.mpy": b"old"}, "pass")
    return {**old.files, "/main.py": old.main}


def at_the_first_chunk(board, action):
    board.before_exec = lambda code: action(code) if code.startswith("w(") else code


def test_an_update_keeps_the_owners_files_and_removes_its_own_stale_ones(board, ringleader, installed, older):
    owners = {SETTINGS_FILE: b"leds=16 # mine\r\n", "/ringleader-notes/a": b"a", "/lib/b.py": b"b"}
    board.put(owners | older | {CRASH_FILE: b"old", "/ringleader.new": b"x", "/ringleader-00000000/a/b": b""})
    status, printed = ringleader("flash")
    assert (status, board.files(), board.restarted) == (0, owners | installed, True)
    assert "Copied and verified" in printed


def test_the_crash_of_this_very_build_is_kept(board, ringleader, installed):
    board.put(installed | {CRASH_FILE: b"KeyError"})
    assert "has this build already" in ringleader("flash")[1]
    assert board.files() == installed | {CRASH_FILE: b"KeyError"}


@pytest.mark.parametrize(
    "main", [b"# Ringleader of the circus\n", b"", "é".encode("utf-16"), bytes(range(256)) * 40]
)
def test_a_foreign_main_is_backed_up_beside_earlier_backups(board, ringleader, installed, main):
    board.put({"/main.py": main, "/main-backup.py": b"first"})
    assert "kept there as main-backup-2.py" in ringleader("flash")[1]
    assert board.files() == installed | {"/main-backup.py": b"first", "/main-backup-2.py": main}


def test_a_build_that_an_edited_main_uses_lasts_until_the_switch(board, ringleader, older):
    edited = older | {"/main.py": b"# Mine now\n" + older["/main.py"]}
    board.put(edited)
    at_the_first_chunk(board, lambda _: "raise OSError(5)")
    assert ringleader("flash")[0] == 1
    assert edited.items() <= board.files().items()


@pytest.mark.parametrize("command", ["flash", "config"])
@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (["seconds=61"], "from 3 to 60"),
        (["sound=soft", "colour=red"], "no setting 'colour'"),
        (["leds"], "has no value"),
        (["dial=7"], "12 LEDs need dial=6 or less"),
        (["button_pin=3"], "GP3 would have two jobs"),
    ],
)
def test_a_wrong_setting_is_refused_before_anything_is_written(
    board, ringleader, older, command, changes, message
):
    board.put(before := older | {SETTINGS_FILE: b"leds=12"})
    status, printed = ringleader(command, "--set", *changes)
    assert (status, board.files()) == (1, before)
    assert message in printed


def test_an_impossible_setting_is_named_even_without_a_board(ringleader):
    assert "from 3 to 60" in ringleader("config", "--port", "auto", "seconds=61")[1]


def test_a_setting_is_judged_with_the_boards_others(board, ringleader, installed):
    board.put(installed | {SETTINGS_FILE: b"leds=32\nring_pin=7"})
    status, printed = ringleader("config", "first-led=30", "--set", "Button_Pin=6")
    saved = from_bytes(board.files()[SETTINGS_FILE])
    assert (status, saved.leds, saved.first_led, saved.button_pin) == (0, 32, 30, 6)
    assert "Saved first_led=30 (was 0), button_pin=6 (was 4)." in printed


def test_config_shows_every_setting_and_writes_nothing(board, ringleader, installed):
    board.put(before := installed | {SETTINGS_FILE: b"seconds=10\nleds=9000"})
    status, printed = ringleader("config")
    assert [line.partition("=")[0] for line in printed.splitlines()[:-1]] == list(ALLOWED)
    assert "leds=24 " in printed
    assert "from 3 to 60 (default 6)" in printed
    assert (status, board.files(), board.restarted) == (0, before, True)


@pytest.mark.parametrize("command", ["config", "doctor"])
def test_a_board_without_ringleader_is_told_to_flash(board, ringleader, command):
    assert "Run `ringleader flash` first" in ringleader(command)[1]
    assert board.restarted


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        (
            "release",
            "1.24.1",
            "has MicroPython 1.24.1, and Ringleader needs 1.25 or later.",
        ),
        ("release", "1.9.4", "needs 1.25 or later"),
        ("python", "circuit\x1b[2Jpython", "runs circuit?[2Jpython, not MicroPython"),
        ("platform", "esp32", "needs an RP2040 board"),
    ],
)
def test_an_unfit_board_is_refused_and_restarted(board, ringleader, key, value, message):
    setattr(board, key, value)
    status, printed = ringleader("flash")
    assert (status, board.files(), board.restarted) == (1, {}, True)
    assert message in printed


@pytest.mark.parametrize("release", ["1.29.0-preview", "1.100.0", "2.0.0"])
def test_later_micropython_is_accepted(board, ringleader, release):
    board.release = release
    assert ringleader("flash")[0] == 0


def test_a_deaf_board_is_told_how_a_puck_on_cells_restarts_and_not_to_erase_itself(board, ringleader):
    board.is_deaf = True
    status, printed = ringleader("flash")
    assert (status, board.closed) == (1, True)
    assert printed.startswith("ringleader: Nothing on fake answers")
    assert "switch the puck off, or press its reset pinhole" in printed
    assert "--rescue`, which keeps its files" in printed


def unplug(_):
    raise serial.SerialException("device disconnected")


def ctrl_c(_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("fault", "status", "message"),
    [
        (lambda _: "w(b'garbage')", 1, "read back differently"),
        (lambda _: "f.close(); raise OSError(28)", 1, "is full"),
        (lambda _: "raise MemoryError('no room')", 1, "reported 'MemoryError: no room'"),
        (unplug, 1, "Lost the board on fake"),
        (ctrl_c, INTERRUPTED, ""),
    ],
)
def test_a_failed_copy_leaves_the_old_program_running(board, ringleader, older, fault, status, message):
    board.put(older)
    at_the_first_chunk(board, fault)
    outcome = ringleader("flash", "--set", "leds=16")
    assert outcome[0] == status
    assert message in outcome[1]
    assert older.items() <= board.files().items()
    assert SETTINGS_FILE not in board.files()
    assert board.restarted


def test_a_build_that_wont_load_is_not_switched_to(board, ringleader, older):
    board.put(older)
    board.before_exec = lambda code: (
        "raise ValueError('incompatible .mpy')" if "zip_modules\n" in code[:200] else code
    )
    assert "can't load this Ringleader (ValueError: incompatible .mpy)" in ringleader("flash")[1]
    assert older.items() <= board.files().items()


def test_stray_output_is_reported_as_such(board, ringleader):
    board.before_exec = lambda code: code + "\nprint('temperature: 21 C')"
    assert "garbled" in ringleader("config")[1]


@pytest.mark.parametrize("main", [RELEASED_MAIN, build.assemble({"a.mpy": b"a"}, "pass").main])
def test_a_main_of_ours_is_backed_up_only_if_it_was_edited(board, ringleader, installed, main):
    board.put({"/main.py": main})
    assert (ringleader("flash")[0], board.files()) == (0, installed)
    board.put({"/main.py": main + b"print('mine')\n"})
    assert "edited main.py is kept there as main-backup.py" in ringleader("flash")[1]
    assert board.files() == installed | {"/main-backup.py": main + b"print('mine')\n"}


@pytest.mark.parametrize("command", ["flash", "config"])
@pytest.mark.parametrize(
    ("changes", "warnings"),
    [
        (["piezo_pin=22"], ["piezo_pin=22 also drives GP23"]),
        (["piezo_pin=28"], ["piezo_pin=28 also drives GP29"]),
        (["piezo_pin=22", "antiphase=off"], []),
        (["piezo_pin=24"], ["piezo_pin=24 drives GP24", "piezo_pin=24 also drives GP25"]),
        (["button_pin=24", "ring_pin=25"], ["button_pin is GP24", "ring_pin is GP25"]),
    ],
)
def test_pins_inside_a_pico_are_warned_of(board, ringleader, installed, command, changes, warnings):
    board.put(installed)
    status, printed = ringleader(command, "--set", *changes)
    assert (status, re.findall("Warning: (.*?),", printed)) == (0, warnings)
    board.machine = "Waveshare RP2040-Zero"
    assert "Warning" not in ringleader(command)[1]


@pytest.mark.parametrize("command", ["flash", "doctor"])
@pytest.mark.parametrize(
    ("printed", "running", "cause"),
    [
        (
            RUNNING.replace("KeyboardInterrupt:", "MemoryError: 9"),
            False,
            "main.py fails with 'MemoryError: 9'",
        ),
        (RUNNING.replace("step", "<module>"), True, "no further than ringleader/rp2/loop.py"),
        ("MicroPython v1.25.0\n>>> ", False, "main.py is not run"),
    ],
)
def test_a_board_that_stays_dark_is_a_failure(board, ringleader, installed, command, printed, running, cause):
    board.put(installed)
    board.on_start = lambda: (printed, running)
    status, said = ringleader(command)
    assert (status, board.restarted) == (1, True)
    assert cause in " ".join(said.split())


def test_a_slow_start_is_waited_for(board, ringleader):
    starts = iter([RUNNING.replace("step", "<module>")] * 2 + [RUNNING])
    board.on_start = lambda: (next(starts), True)
    assert ringleader("flash")[1].endswith("is installed and running. Press the button.\n")


@pytest.mark.parametrize(
    "command",
    [["config"], ["config", "leds=16"], ["config", "--defaults"], ["flash", "--set", "leds=16"], ["doctor"]],
)
@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (b"version=2\nleds=many\n", "version 2, from a newer"),
        (b"#\n" * 2048 + b"leds=12", "over the 4096 bytes"),
    ],
    ids=["newer", "too long"],
)
def test_settings_that_cant_be_read_whole_are_refused(board, ringleader, installed, command, saved, message):
    board.put(before := installed | {SETTINGS_FILE: saved})
    status, printed = ringleader(*command)
    assert (status, board.files()) == (1, before)
    assert message in printed


def test_a_plain_flash_leaves_newer_settings_alone(board, ringleader, installed):
    board.put(newer := {SETTINGS_FILE: b"version=2\nleds=many\n"})
    status, printed = ringleader("flash")
    assert (status, board.files()) == (0, installed | newer)
    assert "from a newer Ringleader" in printed


@pytest.mark.parametrize("command", [["config"], ["config", "--defaults"], ["flash"]])
def test_unknown_keys_survive_a_rewrite(board, ringleader, installed, command):
    board.put(installed | {SETTINGS_FILE: b"Haptics = Strong\nleds=12"})
    assert ringleader(*command, "--set", "leds=16")[0] == 0
    assert {b"Haptics = Strong", b"leds=16"} <= set(board.files()[SETTINGS_FILE].splitlines())


def test_mistyped_values_are_warned_of_until_they_are_put_right(board, ringleader, installed):
    board.put(before := installed | {SETTINGS_FILE: b"version=1\nseconds=10s\nsound=soft.\x1b[2J\n"})
    status, printed = ringleader("config")
    assert (status, board.files()) == (0, before)
    assert "ringleader.cfg: seconds can't be '10s'. Use a whole number" in printed
    assert "ringleader.cfg: sound can't be 'soft.?[2J'. Use loud" in printed
    assert "Saved the file without its mistyped lines" in ringleader("config", "seconds=6")[1]
    assert "Warning" not in ringleader("config")[1]


def test_a_long_value_gets_a_line_to_itself():
    current = Settings()
    current.game = "x" * 60
    value, meaning, *others = config.table(current).splitlines()
    sound = next(line for line in others if line.startswith("sound="))
    assert value == f"game={current.game}"
    assert len(meaning) - len(meaning.lstrip()) == sound.index("loud, soft")


def test_shelf_puts_games_on_a_board_and_keeps_its_other_settings(board, ringleader, installed):
    board.put(installed | {SETTINGS_FILE: b"leds=16\nfuture=yes"})
    assert "the ring has 16" in ringleader("shelf", "scattergories-letters")[1]
    status, printed = ringleader("shelf", "twister", "sound")
    assert (status, "print faceplates twister sound --set leds=16" in printed) == (0, True)
    wheel = b"wheel:16:red/yellow/blue/green"
    saved = {b"shelf=%s,sound" % wheel, b"game=" + wheel, b"presets=twister", b"leds=16", b"future=yes"}
    assert saved <= set(board.files()[SETTINGS_FILE].split())


@pytest.mark.parametrize("command", ["config", "flash --set"])
def test_a_name_as_the_game_keeps_a_released_shelf_and_its_names(board, ringleader, installed, command):
    board.put(installed | {SETTINGS_FILE: b"shelf=wheel:16,sand:1min\npresets=twister,pictionary"})
    assert "Did you mean game-of-life?" in ringleader(*command.split(), "game=lief")[1]
    assert ringleader(*command.split(), "game=life")[0] == 0
    saved = {b"shelf=wheel:16,sand:1min", b"game=wheel:10", b"presets=game-of-life,twister,pictionary"}
    assert saved <= set(board.files()[SETTINGS_FILE].split())


@pytest.mark.parametrize("command", ["shelf boggle", "config", "config seconds=9", "doctor"])
@pytest.mark.parametrize("release", ["1.0.0", "1.2.0", "99.0.0"])
def test_another_release_is_sent_to_be_flashed_which_keeps_its_settings(
    board, ringleader, installed, command, release
):
    main = installed["/main.py"].replace(__version__.encode(), release.encode())
    board.put(
        before := {"/main.py": RELEASED_MAIN if release == "1.0.0" else main, SETTINGS_FILE: b"leds=16"}
    )
    status, printed = ringleader(*command.split())
    assert (status, board.files(), board.restarted) == (1, before, True)
    assert "This puck has another release; run `ringleader flash`." in printed
    assert ringleader("flash")[0] == 0
    assert "leds=16" in ringleader("config")[1]


KEPT = {
    1: b"version=1\ngame=sand:1min\nspec=sand:1min\nmemory=39888\n",
    2: (Path(__file__).parents[2] / "firmware" / "shell" / "kept-v2.txt").read_bytes(),
}


@pytest.mark.parametrize(
    "command", ["config", "config game=timer", "config dial=12", "flash --set game=timer", "shelf boggle"]
)
@pytest.mark.parametrize(
    ("version", "games"),
    [
        (1, ["Sand 1 min, paused at 0:40"]),
        (
            2,
            [
                "Sand 1 min + wheel 2 deck, paused at 0:53, 1 of 2 left",
                "Dice d6 d8, at d8",
                "Chess 2 × 5 s, overtime, paused at 2 min over / 0:05",
                "Turns 2 × 5 s, paused at 0:00 / 0:05",
                "Chess 2 × 15 min, paused at 14:53 / 14:57",
            ],
        ),
    ],
)
def test_every_command_leaves_the_games_and_says_so_even_if_it_fails(
    board, ringleader, installed, command, version, games
):
    board.put(installed | {SETTINGS_FILE: b"leds=16", KEPT_FILE: KEPT[version]})
    _, printed = ringleader(*command.split())
    assert (re.findall(r"Kept on the puck: (.*)\.", printed), board.files()[KEPT_FILE]) == (
        games,
        KEPT[version],
    )


def test_a_new_shelf_leaves_a_tool_open_that_came_from_one_of_its_slots(board, ringleader, installed):
    board.put(installed | {SETTINGS_FILE: b"game=bank:2x15min\nslot=bank:2x10min"})
    ringleader("shelf", "boggle", "chess")
    assert {b"game=bank:2x15min", b"slot=bank:2x10min"} <= set(board.files()[SETTINGS_FILE].split())


def test_a_game_that_the_ring_has_become_too_small_for_is_still_listed(board, ringleader, installed):
    deck = b'version=2\nwheel:20:deck wheel:20:deck {"cards_left": 18}\n'
    board.put(installed | {SETTINGS_FILE: b"leds=16", KEPT_FILE: deck})
    assert "Wheel 20 deck, 18 of 20 left" in ringleader("config", "leds=24")[1]


def test_a_damaged_game_goes_unmentioned(board, ringleader, installed):
    board.put(
        installed | {KEPT_FILE: b'version=2\na b {\nsand:5s sand:5s []\nsand:5s sand:5s {"left": "\x1b"}\n'}
    )
    assert ringleader("config") == (0, config.table(Settings()) + "\n")


@pytest.mark.parametrize(
    "command", ["shelf boggle twister", "config shelf=boggle,twister", "flash --set game=twister"]
)
def test_a_game_that_is_too_much_for_the_ring_is_refused_by_name(board, ringleader, installed, command):
    board.put(installed | {SETTINGS_FILE: b"leds=12"})
    assert "Twister needs 16 LEDs, and the ring has 12." in ringleader(*command.split())[1]


def test_so_is_a_ring_that_is_too_small_for_the_shelf(board, ringleader, installed):
    board.put(installed)
    ringleader("shelf", "boggle", "twister")
    assert "Twister needs 16 LEDs, and the ring has 12." in ringleader("config", "leds=12")[1]

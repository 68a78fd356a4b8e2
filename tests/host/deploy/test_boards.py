"""Ready-made boards by name, and the list of files for mip."""

import json
from importlib import metadata

import pytest

from ringleader import __version__
from ringleader.kit.settings import Settings
from ringleader.rp2 import storage
from ringleader.shell.settings import changed, from_bytes
from ringleader_host.cli import main
from ringleader_host.commands.micropython_options import board_named
from ringleader_host.deploy import packing
from ringleader_host.deploy.micropython.boards import BOARDS, wired_as
from tests.host.deploy import made_up

READY_MADE = [board for board in BOARDS.values() if board.wiring]


@pytest.mark.parametrize("board", READY_MADE, ids=lambda board: board.title)
def test_a_row_names_its_source_and_leaves_nothing_of_another_wiring(board):
    for old in (
        {"first_led": "20", "pixel_order": "GRBW", "power": "latch"},
        *(each.settings for each in READY_MADE),
    ):
        settings = changed(changed(Settings(), old), board.settings)
        assert (wired_as(settings), settings.ring_leds(), settings.pixel_order) == (board, 0, "GRB")
        assert set(settings.pins()) == {pin for key, pin in board.wiring.items() if key.endswith("_pin")}
    assert board.source.startswith("https://")
    assert wired_as(Settings()) is None


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Cytron Maker Pi RP2040", "maker-pi-rp2040"),
        ("maker_pi_pico", "maker-pi-pico"),
        ("maker-nano", "maker-nano-rp2040"),
        ("MacroPad RP2040", "macropad"),
        ("BitDogLab", "bitdoglab"),
    ],
)
def test_a_board_is_named_as_people_write_it(text, name):
    assert board_named(text) == BOARDS[name]


def test_flash_keeps_the_other_settings_and_set_has_the_last_word(board, ringleader):
    board.put({storage.SETTINGS_FILE: b"seconds=10\nleds=16"})
    assert ringleader("flash", "--board", "bitdoglab", "--set", "button_pin=6")[0] == 0
    settings = from_bytes(board.files()[storage.SETTINGS_FILE])
    assert (settings.seconds, settings.leds, settings.ring_pin, settings.button_pin) == (10, 25, 7, 6)


@pytest.mark.parametrize("command", [("shelf", "timer", "twister"), ("config", "game=twister")])
@pytest.mark.parametrize("name", ["maker-pi-rp2040", "bitdoglab"])
def test_a_game_that_needs_a_ring_is_refused_by_name_with_the_reason(board, ringleader, name, command):
    ringleader("flash", "--board", name)
    before = board.files()
    status, said = ringleader(*command)
    assert (status, board.files()) == (1, before)
    assert "Twister needs a ring of 16 LEDs. With no ring, results are counted in beeps" in said


def test_package_json_lists_the_whole_firmware_and_no_main_py():
    folder = packing.PACKAGE.parent
    package = json.loads((folder / "package.json").read_bytes())
    sources = sorted(path.relative_to(folder).as_posix() for path in packing.PACKAGE.rglob("*.py"))
    assert package["urls"] == [[source, source] for source in sources]
    assert package["version"] == __version__
    ((_, ticks),) = package["deps"]
    assert ticks.split(".")[0] == metadata.version("adafruit-circuitpython-ticks").split(".")[0]


@pytest.mark.parametrize(("name", "warns"), [("pico", False), ("pico-w", True), ("macropad", False)])
def test_a_file_for_another_bare_board_is_pointed_out(board, tmp_path, capsys, name, warns):
    (given := tmp_path / "pico.uf2").write_bytes(made_up.micropython())
    assert main(["uf2", "--board", name, "--micropython", str(given), "-o", str(tmp_path / "out.uf2")]) == 0
    assert ("in place of" in capsys.readouterr().err) == warns

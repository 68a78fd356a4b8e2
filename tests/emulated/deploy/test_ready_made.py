"""Each ready-made board's file, on its own pins. All of them run the emulator's one MicroPython."""

import pytest

from ringleader.rp2 import storage
from ringleader.shell.settings import from_bytes
from ringleader_host.cli import main
from ringleader_host.deploy.connection import connect
from ringleader_host.deploy.doctor import measures
from ringleader_host.deploy.doctor.dialogue import Dialogue
from ringleader_host.deploy.doctor.probe import Probe
from ringleader_host.deploy.doctor.visit import examine
from ringleader_host.deploy.micropython import uf2
from ringleader_host.deploy.micropython.boards import BOARDS, wired_as
from tests.emulated.deploy.test_flash import ringleader
from tests.host.deploy import made_up
from workbench.benchmarks import figures
from workbench.emulator import PicoOnCells, boot_rom, files_in, micropython_image
from workbench.pins import ROUND_MS, STARTED_MS, assert_whole_round, tones_since, with_settings

READY_MADE = [name for name, board in BOARDS.items() if board.wiring]
MAKER_PI = BOARDS["maker-pi-rp2040"]


def probes(board):
    pins = board.wiring
    return {
        "piezo_pins": (pins["piezo_pin"],),
        "button_pin": pins["button_pin"],
        "ring_pin": pins["ring_pin"],
    }


def own_pins(board):
    return {pin for key, pin in board.wiring.items() if key.endswith("_pin")}


@pytest.mark.parametrize("name", READY_MADE)
def test_its_file_plays_a_round_and_a_spin_and_moves_no_other_pin(name, blank, power_on, tmp_path):
    board, given, made = BOARDS[name], tmp_path / "micropython.uf2", tmp_path / "ringleader.uf2"
    given.write_bytes(uf2.encode(uf2.Program(made_up.RP2040, micropython_image().rstrip(b"\xff"))))
    assert main(["uf2", "--board", name, "--micropython", str(given), "-o", str(made)]) == 0
    pico = power_on(boot_rom.drag(made.read_bytes(), blank).flash, **probes(board))

    pico.run_to(pico.press(at=STARTED_MS) + ROUND_MS + 100)
    assert_whole_round(pico.tones)
    colours = [set(frame.pixels()) for frame in pico.frames]
    assert {len(frame.pixels()) for frame in pico.frames} == {board.wiring["leds"]}
    assert all(len(each) == 1 for each in colours)

    pico.run_to(pico.press(3100, at=pico.now + 100) + 100)  # the menu opens on the spinner
    pico.run_to(pico.press(1100) + 1000)
    pico.feed_random([4])
    spun = pico.press()
    pico.run_to(spun + 4500)
    beeps = [tone for tone in tones_since(pico, spun) if tone.length > 100]
    assert [round(tone.start - beeps[0].start, -1) for tone in beeps] == [0, 340, 680, 1360, 1700]
    assert all(tone.hz == pytest.approx(4000, rel=0.01) for tone in beeps)
    for beep in beeps:
        assert any(0 < frame.end - beep.start < 5 and frame.lit() for frame in pico.pictures)
    assert pico.pins_moved == own_pins(board)


@pytest.mark.parametrize(("power", "others"), [("board", set()), ("auto", {9, 24, 29})])
def test_only_a_bare_board_is_probed_for_a_carrier_and_for_cells(flashed, plain_pico, power, others):
    with PicoOnCells(with_settings(flashed, power=power), None) as pico:
        pico.run(STARTED_MS)
    assert pico.pins_moved == {2, 3, 4, 6} | others


def test_flash_wires_a_running_board_and_the_doctor_keeps_to_its_pins(blank, power_on, monkeypatch, capsys):
    pico = power_on(blank, **probes(MAKER_PI))
    assert ringleader(pico, "flash", "--board", "maker-pi-rp2040") == 0  # a download would fail
    assert "Press the button marked GP20" in capsys.readouterr().out
    assert ringleader(pico, "config", "--defaults") == 0

    def press(probe, *arguments, await_press=Probe.await_press):
        pico.run(0)
        for at in range(int(pico.now) + 300, int(pico.now) + 6000, 300):  # a served board's clock runs on
            pico.press(100, at=at)
        return await_press(probe, *arguments)

    monkeypatch.setattr(Probe, "await_press", press)
    monkeypatch.setattr(measures, "check_dial", lambda *_: None)
    talk = Dialogue(lambda prompt: "y" if "y or n" in prompt else "" if "Press" in prompt else "3")
    with pico.serve() as port, connect(port) as connection:
        examine(Probe(connection), talk, interactive=True)
    assert (talk.problems, "wired as a Maker Pi RP2040" in capsys.readouterr().out) == (0, True)
    assert wired_as(from_bytes(files_in(pico.snapshot())[storage.SETTINGS_FILE])) == MAKER_PI
    assert pico.pins_moved == own_pins(MAKER_PI)


def test_with_no_led_it_plays_and_talks_to_a_computer(flashed, power_on):
    pico = power_on(with_settings(flashed, leds=0))
    pico.run(STARTED_MS)
    pico.write(b"hello\n")
    pico.run_to(pico.press(at=pico.now + 200) + ROUND_MS + 100)
    *beeps, ding, buzz = pico.tones
    assert (len(beeps), buzz.start - ding.start) == (3, pytest.approx(6000, abs=1))
    assert [line.split("\t")[1] for line in pico.read().decode().splitlines() if "ding" in line] == ["event"]


def test_a_lamp_starts_in_time_and_its_round_allocates_nothing(flashed):
    lamp = with_settings(flashed, leds=2)
    assert figures.boots(lamp).listening_ms <= figures.TARGETS["listening_ms"]
    assert figures.plays_with_heap_locked(lamp)

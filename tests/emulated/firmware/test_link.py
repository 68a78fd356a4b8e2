"""The line to a computer, at the pins: whatever the computer does, cues keep their time."""

import json
import random

import pytest

from ringleader.rp2 import storage
from ringleader.shell.settings import from_bytes
from workbench.benchmarks.figures import survives_heap_lock
from workbench.emulator import Pico, PicoOnCells, files_in
from workbench.emulator.supply import QUICKEST
from workbench.pins import (
    STARTED_MS,
    assert_whole_round,
    onboard,
    ready,
    start_beside_firmware,
    with_settings,
)

BEAT_MS = 37
WRONG = (b"open chess", b"set sound max", b"do spin 3", b"do", b"host on", b"land", b"button on")


def noise(spread, count):
    return spread.randbytes(count).replace(b"\x03", b"")


def listening(pico, beat, spread):
    pico.write(b"ping\n")


def slow(pico, beat, spread):
    pico.set_host_reading(beat == 0)


def stalled(pico, beat, spread):
    pico.set_host_reading(False)


def stalled_but_saying_hello(pico, beat, spread):
    pico.set_host_reading(False)
    pico.write(b"hello\n")


def always_saying_hello(pico, beat, spread):
    pico.write(b"hello\n" * 20)


def mirroring(pico, beat, spread):
    pico.write(b"hello tool\n" if beat == 0 else b"ping\n")


def flooding(pico, beat, spread):
    pico.write(noise(spread, 300))


def giving_wrong_commands(pico, beat, spread):
    pico.write(b"ping\n" + b"\n".join(WRONG) + b"\n")


HOSTS = (
    listening,
    giving_wrong_commands,
    slow,
    stalled,
    stalled_but_saying_hello,
    always_saying_hello,
    mirroring,
    flooding,
)


def take_charge(pico):
    pico.write(b"hello tones\nhost on\nbutton on\n")
    for _ in range(2):
        pico.read_until(b"\tok\n")


def keep_company(pico, host, ms):
    for beat in range(ms // BEAT_MS):
        host(pico, beat, random.Random(round(pico.now)))
        pico.run(BEAT_MS)


def a_round(pico, host=None):
    """When its sounds begin, from the release. The host is busy around each of them."""
    release = pico.press(60, at=2 * STARTED_MS)
    pico.run_to(release + 10)
    for second in range(1, 7):
        pico.run_to(release + 1000 * second - 100 - second)
        if host:
            keep_company(pico, host, 150)
    pico.run_to(release + 7100)
    return [tone.start - release for tone in pico.tones]


@pytest.fixture(scope="module")
def ticking(flashed):
    return with_settings(flashed, ticking="on", seconds=3)


@pytest.fixture(scope="module")
def cues_with_no_host(ticking):
    with Pico(ticking, usb="absent") as pico:
        return a_round(ready(pico))


@pytest.mark.parametrize("host", HOSTS)
def test_no_host_moves_a_cue_or_blocks_ctrl_c(ticking, power_on, cues_with_no_host, host):
    pico = ready(power_on(ticking))
    take_charge(pico)
    cues = a_round(pico, host)
    assert len(cues) == len(cues_with_no_host) == 7
    assert cues == pytest.approx(cues_with_no_host, abs=0.999)
    pico.set_host_reading(True)
    assert "KeyboardInterrupt" in pico.interrupt()


@pytest.mark.parametrize("game", ["timer", "spinner"])
def test_nothing_allocates_for_any_host(flashed, power_on, game):
    pico = ready(power_on(with_settings(flashed, game=game, seconds=3)))
    start_beside_firmware(pico, onboard("heap_locked"))
    pico.run(STARTED_MS)
    take_charge(pico)
    pico.run_to(pico.press(60) + 10)
    for host in HOSTS:
        keep_company(pico, host, 150)
        pico.set_host_reading(True)
    assert survives_heap_lock(pico)


def test_a_listener_can_arrive_in_the_middle_of_a_round(flashed, power_on):
    pico = ready(power_on(flashed))
    start_beside_firmware(pico, onboard("heap_locked"))
    pico.run(STARTED_MS)
    pico.run_to(pico.press(60) + 2900)
    pico.write(b"hello\n")
    assert b"playing\ttimer\tRound running\n" in pico.read_until(b"\tding\t6\t0\n")
    assert survives_heap_lock(pico)
    assert_whole_round(pico.tones)


@pytest.mark.parametrize("game", ["bank:2x5s", "sand:5s+dice:4d4:deck"])
def test_a_mirror_is_sent_a_running_clocks_value_without_allocating(flashed, power_on, game):
    pico = ready(power_on(with_settings(flashed, game=game)))
    start_beside_firmware(pico, onboard("heap_locked"))
    pico.run(STARTED_MS)
    pico.run_to(pico.press(60) + 500)
    pico.write(b"hello tool\n")
    pico.read_until(b"\ttool\t")
    assert 4000 < json.loads(pico.read_until(b"\n"))["ends"] < 4500
    assert survives_heap_lock(pico)


@pytest.mark.parametrize("command", [b"do cancel", b"press"])
def test_a_running_round_obeys_without_allocating(flashed, power_on, command):
    pico = ready(power_on(flashed))
    start_beside_firmware(pico, onboard("heap_locked"))
    pico.run(STARTED_MS)
    take_charge(pico)
    pico.run_to(pico.press(60) + 500)
    pico.write(command + b"\n")
    pico.read_until(b"\tcancelled\t0\t0\n")
    pico.run(300)
    assert b"Error" not in pico.read()


def test_ctrl_c_is_seen_behind_any_number_of_stray_bytes(flashed, power_on):
    pico = ready(power_on(flashed))
    pico.write(b"AT+GCAP\r" * 400 + noise(random.Random(1), 2000))
    pico.run(2000)
    assert pico.read() == b"", "nothing is written to a program that hasn't said hello"
    pico.write(b"~" * 600)
    assert "KeyboardInterrupt" in pico.interrupt()


def test_what_a_game_changes_is_undone_when_it_falls_silent_and_never_saved(flashed, power_on):
    image = with_settings(flashed, seconds=4)
    pico = ready(power_on(image))
    take_charge(pico)
    pico.write(b"set seconds 20\nset dial 4\nset game spinner\nopen spinner\n")
    pico.read_until(b"mode\tspinner")
    pico.set_host_reading(False)
    pico.run(6000)
    pico.run_to(pico.press(60) + 9000)
    assert [round(tone.start - pico.tones[0].start, -2) for tone in pico.tones] == [0, 1000, 2000, 3000, 7000]
    assert pico.flash_operations == []
    assert files_in(pico.snapshot())[storage.SETTINGS_FILE] == files_in(image)[storage.SETTINGS_FILE]


def test_a_cut_at_any_moment_of_a_save_leaves_the_old_settings_or_the_new(flashed, power_on):
    pico = ready(power_on(with_settings(flashed, pitch=3000)))
    pico.write(b"hello\nsave game=spinner shelf=spinner,dice:2d6\n")
    pico.read_until(b"\tok\n")
    each = (from_bytes(files_in(flash)[storage.SETTINGS_FILE]) for flash in pico.power_cuts())
    assert {(saved.game, saved.shelf, saved.pitch) for saved in each} == {
        ("timer", "classic", 3000),
        ("spinner", "spinner,dice:2d6", 3000),
    }
    pico.run_to(pico.press(60, at=pico.now + 100) + 200)
    assert pico.random_bytes, "a tap spins"


def test_on_cells_a_pulled_cable_leaves_the_round_whole_and_the_puck_dozing_at_its_own_game(
    flashed, plain_pico
):
    with PicoOnCells(with_settings(flashed, game="spinner"), QUICKEST, usb="reading") as pico:
        pico.run(STARTED_MS)
        take_charge(pico)
        pico.write(b"open timer\n")
        pico.read_until(b"\tok\n")
        pico.run_to(pico.press(60) + 1500)
        pico.plug_usb(False)
        pico.run(10_000)
        assert_whole_round(pico.tones)
        dozed = pico.dozing_ms
        pico.run(1000)
        assert pico.dozing_ms > dozed + 900
        pico.run_to(pico.press(60) + 200)
        assert pico.random_bytes, "a tap spins"

"""A whole game of each kind at a game night, played and read at the pins of an emulated Pico."""

import json
import subprocess
import sys

import pytest

from ringleader.kit.settings import Settings
from ringleader.rp2 import storage
from ringleader.rules.sketch import game as engine
from ringleader_host.puck.simulation import Simulation
from ringleader_host.tabletop.table_puck import READY
from tests.host.night.party import parties
from tests.host.night.sleuthing import play_mystery, spins_of
from tests.host.usb.night import plug_in, press
from workbench.emulator import files_in
from workbench.pins import assert_whole_round, ready, tones_since, with_settings


@pytest.fixture
def play():
    with parties() as start:
        yield start


def test_a_whole_sketch_game_with_the_cable_pulled_in_one_round(flashed, power_on, play):
    image = with_settings(flashed, game="spinner", seconds=15)
    pico = power_on(image)
    party = play("sketch", "--mode", "table", "--names", "Ana", "Ben", rules="[sketch]\nfinish = 9")
    table, game, puck = plug_in(party, ready(pico)).table, party.match.game, party.room.puck
    while not game.winners:
        table.tap("Purple")
        party.until(lambda: puck.notice == READY and puck.at_rest)
        began = pico.now
        press(party)
        party.until(lambda: game.phase == engine.DRAWING)
        ding = pico.now
        party.line.plug.is_in = game.round != 2
        party.until(lambda: game.phase == engine.SCORING)
        buzz = pico.now
        party.wait(1100)
        tones = tones_since(pico, began)
        assert_whole_round(tones)
        assert 0 < ding - tones[3].start < 40
        assert 0 < buzz - tones[4].start < 40
        party.line.plug.is_in = True
        table.tap("Score the drawings").tap("Everybody did").tap("Score it").tap("Score it")
        table.tap_first(".summary button")
    assert game.round >= 3
    party.line.cable.close()
    pico.run(200)
    pico.run_to(pico.press(60) + 1500)
    assert pico.random_bytes, "it is its own spinner again"
    assert files_in(pico.snapshot())[storage.SETTINGS_FILE] == files_in(image)[storage.SETTINGS_FILE]
    assert pico.flash_operations == []


def picture_of(number):
    spinner = Simulation(Settings())
    for command in ("open spinner", f"do spin {number - 1}"):
        spinner.send(*command.split())
    list(spinner.advance(2000))
    return list(spinner.frame.pixels)


def test_a_whole_mystery_game(flashed, power_on, play):
    """The first turns at a person's pace, and the rest with the pointer landing at once."""
    pico = power_on(flashed)
    party = plug_in(play("--seed", 4), ready(pico))
    party.table.tap("New mystery game").tap("Short game").tap("Start")
    director, shown = party.room.scene.director, {}

    def run_and_look(ms):
        party.line.run(ms)
        seen = director.seen(None)
        if seen and seen[-1][0] == "moved" and director.headline is None:
            shown[len(seen)] = pico.pictures[-1].pixels()
            party.match.pace = "Fast" if len(shown) > 3 else "Brisk"

    party.host.beside = run_and_look
    match = play_mystery(party, lambda: press(party))
    moves = [event[3] for event in match.game.view(None).events if event[0] == "moved"]
    assert list(shown.values()) == [picture_of(number) for number in moves]
    assert len(spins_of(match)) > len(moves) > 10
    assert (pico.random_bytes, pico.flash_operations) == (b"", [])


def test_watch_on_the_real_command_and_port(flashed, power_on):
    pico = ready(power_on(with_settings(flashed, seconds=3)))
    pico.press(60, at=pico.now + 1000)
    with pico.serve() as port:
        command = [sys.executable, "-m", "ringleader_host", "watch", "--port", port, "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watch:
            lines = []
            while not lines or lines[-1].get("name") != "round over":
                lines.append(json.loads(watch.stdout.readline()))
            watch.terminate()
    assert lines[0]["type"] == "start"
    stamps = {line["name"]: line["ms"] for line in lines[1:]}
    assert stamps["buzz"] - stamps["ding"] == 3000
    assert stamps["ding"] == pytest.approx(pico.tones[3].start, abs=3)

"""A whole game of each kind in the window, played and read at the pins of an emulated Pico."""

import json
import subprocess
import sys

import pytest
from tests.host.games.sketch.window import open_game

from ringleader.kit.settings import Settings
from ringleader.rp2 import storage
from ringleader_host.games.sketch.screens import timing
from ringleader_host.puck.simulation import Simulation
from tests.host.usb.night import Line, Night, mystery, play_mystery, spins_of
from workbench.emulator import files_in
from workbench.pins import assert_whole_round, ready, tones_since, with_settings


def line_to(pico):
    return Line(ready(pico), take_charge=True).run(500)


def test_a_whole_sketch_game_with_the_cable_pulled_in_one_round(flashed, power_on):
    image = with_settings(flashed, game="spinner", seconds=15)
    pico = power_on(image)
    line = line_to(pico)
    night = Night(open_game("table", 2, size=(600, 400), puck=line.choice, finish=9).app, line)
    match, rounds = night.app.scene.match, 0
    while "Play again" not in night.labels():
        rounds += 1
        night.click("Purple")
        night.until(lambda: "real puck" in night.app.scene.view.notice and night.app.scene.view.at_rest)
        began = pico.now
        night.press()
        night.until(lambda: night.app.scene.stage == timing.DRAWING)
        ding = pico.now
        night.plug.is_in = rounds != 2
        night.until(lambda: night.app.scene.stage == timing.STOPPED)
        buzz = pico.now
        night.wait(1100)
        tones = tones_since(pico, began)
        assert_whole_round(tones)
        assert 0 < ding - tones[3].start < 40
        assert 0 < buzz - tones[4].start < 40
        night.plug.is_in = True
        night.click("Score the drawings")
        night.click("Everybody did")
        for _ in range(2):
            night.click("Score it")
        night.click(night.labels()[0])
    assert rounds >= 3
    assert match.game.winners
    night.line.cable.close()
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


def test_a_whole_mystery_game(flashed, power_on):
    """The first turns at a person's pace, and the rest with the pointer landing at once."""
    pico = power_on(flashed)
    line = line_to(pico)
    night = Night(mystery("Brisk", line), line)
    scene, shown = night.app.scene, []

    def meanwhile():
        if scene.director.hop is not None and len(shown) < len(scene.director.log):
            night.wait(20)
            shown.extend([None] * (len(scene.director.log) - len(shown) - 1) + [pico.pictures[-1].pixels()])
            scene.match.pace = "Fast" if len(list(filter(None, shown))) > 3 else "Brisk"

    match = play_mystery(night, night.press, meanwhile)
    moves = [event[3] for event in match.game.view(None).events if event[0] == "moved"]
    assert list(filter(None, shown)) == [picture_of(number) for number in moves]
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

"""The compiled core on the current desktop MicroPython, which is newer than the emulator's."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ringleader_host.deploy import packing
from ringleader_host.puck.simulation import Simulation
from tests.firmware.table import TICKS_PERIOD
from tests.host.puck.recordings import SCENARIOS
from workbench.pins import onboard

FIRST_TICK = TICKS_PERIOD - 5000  # desktop clocks never reach the wrap by themselves
MICROPYTHON = os.environ.get("MICROPYTHON") or shutil.which("micropython")

pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="set MICROPYTHON to a desktop MicroPython")


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compiled")
    for name, content in packing.compiled_modules().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def assert_same_output(code, compiled):
    cpython = subprocess.check_output([sys.executable, "-c", code], text=True)
    micropython = subprocess.check_output([MICROPYTHON, "-c", code], text=True, cwd=compiled)
    assert micropython.splitlines() == cpython.splitlines() != []


@pytest.mark.parametrize("name", SCENARIOS)
def test_each_mode(compiled, name):
    scenario = SCENARIOS[name]
    simulation, steps = Simulation(scenario.settings(), scenario.chance(), FIRST_TICK), []
    simulation.edges.extend(scenario.script().edges)
    end_ms = scenario.trace().end_ms
    while simulation.step_by(end_ms):
        steps.append((simulation.ticks, simulation.pressed))
    arguments = (scenario.changes, scenario.random_bytes, steps)
    assert_same_output(f"{onboard('replay')}\nreplay{arguments!r}", compiled)


@pytest.mark.parametrize("game", ["mystery", "sketch"])
def test_each_game(compiled, game):
    assert_same_output(
        (Path(__file__).parents[2] / "firmware" / "rules" / game / "seeded_game.py").read_text("utf-8"),
        compiled,
    )

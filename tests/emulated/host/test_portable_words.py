"""The web page runs the host's words on MicroPython, so they must read the same there."""

import subprocess
import sys
from pathlib import Path

import pytest

import ringleader
import ringleader_host
from ringleader_host.deploy import packing
from ringleader_host.puck.entries import Event
from ringleader_host.puck.simulation import Simulation
from tests.emulated.firmware.test_desktop_micropython import MICROPYTHON
from tests.host.puck.recordings import SCENARIOS

pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="set MICROPYTHON to a desktop MicroPython")

NARRATE = """
from collections import namedtuple
from ringleader import modes
from ringleader.kit.settings import Settings
from ringleader.shell.settings import changed
from ringleader_host.catalogue import gestures
from ringleader_host.puck import light
from ringleader_host.catalogue.modes import profile_of
from ringleader_host.catalogue.words import Narrator

Event = namedtuple("Event", "ms name a b")

def narrate(changes, heard):
    settings = changed(Settings(), changes)
    narrator = Narrator(settings, lambda spec, settings: profile_of(modes.specimen(spec, settings)))
    for event, tool in heard:
        narrator.hear(Event(*event))
        said, profile = narrator.words(event[0] + 300, tool, 300), narrator.profile
        print(said.headline, said.detail, narrator.particulars(Event(*event)), profile.label())
        print([(part.name, part.text, part.colour, part.current) for part in said.parts])
    print(gestures.table(profile.mode.states), light.seen((9, 3, 0), settings).hue)
    for mark in profile.marks():
        print(mark.text, mark.first, mark.span, mark.colour)
"""


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder, host = tmp_path_factory.mktemp("compiled"), Path(ringleader_host.__file__).parent
    names = (
        "base/__init__",
        "puck/__init__",
        "catalogue/__init__",
        "base/portable",
        "puck/light",
        "catalogue/words",
        "catalogue/gestures",
        "catalogue/modes/*",
    )
    words = [host / "__init__.py", *(path for name in names for path in host.glob(f"{name}.py"))]
    firmware = Path(ringleader.__file__).parent
    for package, paths in ((host, words), (firmware, firmware.rglob("*.py"))):
        for path in paths:
            output = (folder / path.relative_to(package.parent)).with_suffix(".mpy")
            output.parent.mkdir(parents=True, exist_ok=True)
            output.write_bytes(packing.compiled(package.parent, path.relative_to(package.parent)))
    (folder / packing.TICKS.name).write_bytes(packing.TICKS.read_bytes())
    return folder


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_words_are_the_same_on_micropython(name, compiled):
    scenario = SCENARIOS[name]
    simulation = Simulation(scenario.settings(), scenario.chance())
    entries = simulation.play(scenario.script())
    heard = [(tuple(entry), simulation.tool) for entry in entries if isinstance(entry, Event)]
    code = f"{NARRATE}\nnarrate({scenario.changes!r}, {heard!r})"
    cpython, micropython = (
        subprocess.check_output([python, "-c", code], encoding="utf-8", cwd=compiled)
        for python in (sys.executable, MICROPYTHON)
    )
    assert micropython.splitlines() == cpython.splitlines() != []

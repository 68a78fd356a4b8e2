"""A board has 8 KB of stack, which is under 30 Python calls. Loading a tool goes deepest."""

import pytest

from ringleader import modes
from ringleader.rp2 import storage
from workbench.benchmarks.firmware import TWO_IN_ONE
from workbench.emulator import files_in
from workbench.pins import STARTED_MS, ready, start_beside_firmware, with_settings

# Builds differ, so everything must work with two more calls under it.
START_DEEPER = "from ringleader.rp2 import start\n(lambda: (lambda: start.run())())()"
DEEPEST = [*TWO_IN_ONE, "bank:2x5min+3s:delay", "dice:12d6+1/2d6"]
EVERY_TOOL = ",".join(modes.load(name).example or name for name in modes.CATALOGUE)
TAP, HOLD, LONG_HOLD = 60, 1100, 3100


@pytest.fixture
def start_deeper(flashed, power_on):
    def start(image=None, **settings):
        pico = ready(power_on(image or with_settings(flashed, **settings)))
        start_beside_firmware(pico, START_DEEPER)
        pico.run(STARTED_MS)
        pico.write(b"hello\n")
        pico.read_until(b"\tplaying\t")
        return pico

    return start


@pytest.mark.parametrize("spec", DEEPEST)
def test_the_menu_loads_a_tool_steps_it_and_leaves_it(start_deeper, spec):
    pico = start_deeper(shelf=f"{spec},seconds,sand:2min+dice:2d6,timer")
    for length in (LONG_HOLD, HOLD, LONG_HOLD, TAP, TAP, TAP, HOLD, TAP, HOLD):
        pico.run_to(pico.press(length) + 500)
    said = pico.read()
    assert f"\tmode\t{spec}\t".encode() in said
    assert b"crashed" not in said
    assert b"\ngame=sand:2min+dice:2d6\n" in files_in(pico.snapshot())[storage.SETTINGS_FILE]


@pytest.mark.parametrize("spec", DEEPEST)
def test_a_game_is_set_aside_from_no_slot_and_found_again_after_a_restart(start_deeper, spec):
    pico = start_deeper(shelf="timer", game=spec)
    for length in (HOLD, HOLD, TAP, TAP) if spec.startswith("sand") else (TAP, HOLD):
        pico.run_to(pico.press(length) + 1500)
    for length in (LONG_HOLD, *[TAP] * (not spec.startswith("dice")), HOLD):
        pico.run_to(pico.press(length) + 500)
    assert b"\tkept\t1\t" in pico.read()
    pico = start_deeper(pico.snapshot())
    for length in (LONG_HOLD, TAP, HOLD):
        pico.run_to(pico.press(length) + 500)
    said = pico.read()
    assert f"\tmode\t{spec}\t".encode() in said
    assert b"\tpaused\t" in said or b"\tdice chosen\t" in said


@pytest.mark.parametrize("spec", DEEPEST)
@pytest.mark.parametrize(
    "lines", ["save game={} shelf=" + EVERY_TOOL, "host on\nopen {}", "host on\nset game {}"]
)
def test_a_computer_loads_a_tool(start_deeper, lines, spec):
    pico = start_deeper()
    for line in lines.format(spec).split("\n"):
        pico.write(f"{line}\n".encode())
        said = pico.read_until(b"\tok\n", timeout_ms=2500)
    assert f"\t{spec}".encode() in said

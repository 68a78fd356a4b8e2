"""Nothing on a board's heap ever moves, so plenty may be free and yet no hole be large enough."""

import pytest

from ringleader.rp2 import storage
from tests.emulated.firmware.test_stack import DEEPEST, EVERY_TOOL, HOLD, LONG_HOLD, START_DEEPER, TAP
from workbench.emulator import files_in
from workbench.pins import STARTED_MS, ready, start_beside_firmware, with_settings

START = "taken = bytearray({})\nfrom ringleader.rp2 import start\nstart.run()"
RADIO_BYTES = 45_000  # about as much less as a Pico W has


@pytest.mark.parametrize("taken", [0, RADIO_BYTES])
@pytest.mark.parametrize("spec", ["timer", "bank:2x10min", DEEPEST[0]])
def test_there_is_room_to_play_and_then_to_save_every_tool(flashed, power_on, spec, taken):
    pico = ready(power_on(with_settings(flashed, game=spec, shelf=f"{spec},dice:d100:deck,seconds")))
    start_beside_firmware(pico, START.format(taken))
    pico.run(STARTED_MS)
    for length in (LONG_HOLD, HOLD, TAP):
        pico.run_to(pico.press(length) + 2000)
    pico.write(b"hello\n")
    pico.read_until(b"\tplaying\t")
    for line in ("save sound=soft", f"save game=timer shelf={EVERY_TOOL}"):
        pico.write(f"{line}\n".encode())
        pico.read_until(b"\tok\n", timeout_ms=2500)
    assert storage.CRASH_FILE not in files_in(pico.snapshot())


def test_a_lamp_has_room_and_stack_for_the_deepest_tool_too(flashed, power_on):
    spec = "sand:3min+wheel:12:deck"
    pico = ready(power_on(with_settings(flashed, leds=2, shelf=f"{spec},seconds")))
    start_beside_firmware(pico, f"taken = bytearray({RADIO_BYTES})\n{START_DEEPER}")
    pico.run(STARTED_MS)
    pico.write(b"hello\n")
    for length in (LONG_HOLD, HOLD, HOLD):
        pico.run_to(pico.press(length) + 2000)
    pico.run(6000)
    pico.write(f"save game=timer shelf={EVERY_TOOL}\n".encode())
    said = pico.read_until(b"\tok\n", timeout_ms=2500)
    assert (b"\twheel\t" in said, b"crashed" in said) == (True, False)

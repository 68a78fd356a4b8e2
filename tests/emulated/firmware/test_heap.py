"""Nothing on a board's heap ever moves, so plenty may be free and yet no hole be large enough."""

import pytest

from ringleader.rp2 import storage
from tests.emulated.firmware.test_stack import DEEPEST, EVERY_TOOL, HOLD, LONG_HOLD, TAP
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

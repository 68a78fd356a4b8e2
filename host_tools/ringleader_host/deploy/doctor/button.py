"""Checks that the button opens and closes cleanly, and finds it if it is on another pin."""

from ringleader.kit.settings import ALLOWED
from ringleader.shell.gestures import WORST_BOUNCE_MS

from ..micropython.boards import wired_as
from .cells import CARRIER_PINS
from .dialogue import WRONG_BOARD, Dialogue
from .probe import Probe

PATIENCE_S = 20
INSIDE_A_PICO = (23, 24, 25)  # its regulator, USB sensing and LED


def check_at_rest(probe: Probe, talk: Dialogue) -> bool:
    pin = probe.settings.button_pin
    if probe.is_pressed(pin):
        talk.failed(
            f"GP{pin} reads as pressed. If nothing is on the button, it is shorted to ground: use two "
            "legs that are diagonally opposite on a tactile switch, or COM and NO on an arcade button."
        )
        return False
    talk.passed(f"GP{pin} is open while the button is left alone.")
    return True


def check(probe: Probe, talk: Dialogue) -> dict[str, str]:
    """Returns the settings that it learnt."""
    if not check_at_rest(probe, talk):
        return {}
    settings, board = probe.settings, wired_as(probe.settings)
    talk.say(f"Press {board.button if board else 'the button'} once, and let go.", "?")
    press = probe.await_press([settings.button_pin, *_other_pins(probe)], PATIENCE_S)
    if press is None:
        wire = f"Check that the button joins GP{settings.button_pin} to ground, not to 3V3."
        talk.failed(f"No press and release came in {PATIENCE_S} s. {WRONG_BOARD if board else wire}")
        return {}
    pin, bounce_ms = press
    if bounce_ms > WORST_BOUNCE_MS:
        talk.failed(
            f"The button on GP{pin} bounced for {bounce_ms:.0f} ms. Past {WORST_BOUNCE_MS} ms one "
            "press may count as two: check its joints, or fit another."
        )
    else:
        talk.passed(f"The button works on GP{pin}, with {bounce_ms:.1f} ms of bounce.")
    return {"button_pin": str(pin)}


def _other_pins(probe: Probe) -> list[int]:
    """Where else it might be. On a ready-made board, a pull-up could start a motor."""
    if probe.settings.power == "board":
        return []
    taken = probe.settings.pins() + INSIDE_A_PICO + (CARRIER_PINS if probe.supply().latched else ())
    return [int(pin) for pin in ALLOWED["button_pin"] if pin not in taken]

"""Reports what switches the board off, and its cells."""

from ringleader.shell.carrier import HOLD_PIN, RING_POWER_PIN, STRAP_HIGH_PIN, STRAP_LOW_PIN
from ringleader.shell.supply import DIODE_MV, FLAT_MV, LOW_MV

from .dialogue import Dialogue
from .probe import Probe

CARRIER_PINS = (HOLD_PIN, RING_POWER_PIN, STRAP_LOW_PIN, STRAP_HIGH_PIN)


def check(probe: Probe, talk: Dialogue) -> None:
    if probe.settings.power == "board":  # asking would probe its pins
        talk.passed("The board sees to its own power: nothing is switched or measured.")
        return
    supply = probe.supply()
    if supply.latched:
        how = "A carrier, known by its strap" if supply.strapped else "power=latch is set"
        talk.passed(f"{how}: GP{HOLD_PIN} holds the power on, and it switches itself off.")
    elif supply.strapped:
        talk.failed(
            "This is a carrier, but power=switch leaves its ring dark and lets its power die after a few "
            "seconds. Run `ringleader config power=auto`."
        )
    else:
        talk.passed("No carrier, so it never switches itself off: use its switch.")
    if not supply.millivolts:
        talk.note("This board can't measure its cells, and gives no sign of low ones. Only a plain Pico can.")
    elif not supply.last_on_cells:
        talk.note(
            f"USB gives {supply.millivolts / 1000:.1f} V, which hides any cells. To read them: pull USB out, "
            "switch on, plug USB in while the ring is lit, and run the doctor again."
        )
    else:
        _report(supply.last_on_cells, talk)


def _report(millivolts: int, talk: Dialogue) -> None:
    found = f"The cells gave {_volts(millivolts)} just before USB was plugged in"
    if millivolts < FLAT_MV:
        talk.failed(f"{found}. Under {_volts(FLAT_MV)} they are flat: change all three.")
    elif millivolts < LOW_MV:
        talk.note(f"{found}. Under {_volts(LOW_MV)} they are low, and the ring is dimmed: change them soon.")
    else:
        talk.passed(f"{found}. They are low from {_volts(LOW_MV)}.")


def _volts(vsys_millivolts: int) -> str:
    return f"{(vsys_millivolts + DIODE_MV) / 1000:.2f} V"

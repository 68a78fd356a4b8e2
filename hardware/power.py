"""The power budget: an evening's presses run through the firmware, and the current of each frame added up."""

import random
from typing import NamedTuple

from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader.shell.settings import changed
from ringleader_host.puck.entries import Frame
from ringleader_host.puck.script import parse
from ringleader_host.puck.simulation import Simulation

from .electrics import CELL_DIODE_DROP, FLAT_CELL_VOLTS

ROUNDS, SPINS, DUELS = 20, 100, 20
EVENING = ", ".join(
    [
        *["tap, wait 3min"] * ROUNDS,
        "long-hold, tap, hold",  # the menu's New game
        "tap, tap, hold",  # four players
        *["tap, wait 10s"] * 8,  # their colours and high spins
        *(["tap, wait 25s"] * (SPINS // DUELS) + ["hold, wait 5s, tap, wait 40s"]) * DUELS,
    ]
)

# These are unconfirmed, except the booster's. F1's drop, left out, adds 0.5% to the mean and 4% to the peak.
PICO_MILLIWATTS = 110  # with the piezo; no saving is counted for sleep
BOOSTER_VOLTS = 5.2
BOOSTER_EFFICIENCY = 0.85  # Adafruit measured 88% at 100 mA from 3.7 V
MEAN_CELL_VOLTS = 1.25  # typical over a discharge
MEAN_DIODE_DROP = 0.3
USABLE_MILLIAMP_HOURS = 2000  # about three quarters of an E91's reported 2600 at 100 mA


class Budget(NamedTuple):
    """Currents are in milliamps."""

    hours_played: float
    ring_mean: float
    ring_peak: float

    @property
    def cells_mean(self) -> float:
        return _milliwatts(self.ring_mean) / (3 * MEAN_CELL_VOLTS - MEAN_DIODE_DROP)

    @property
    def cells_peak(self) -> float:
        """Converters draw most when the cells are flat."""
        return _milliwatts(self.ring_peak) / (3 * FLAT_CELL_VOLTS - CELL_DIODE_DROP)

    @property
    def battery_hours(self) -> float:
        return USABLE_MILLIAMP_HOURS / self.cells_mean


def seeded_dial() -> Chance:
    dice = random.Random(0)
    return Chance(lambda: dice.getrandbits(8))


def budget(light: str, presses: str = EVENING) -> Budget:
    simulation = Simulation(changed(Settings(), {"light": light}), seeded_dial())
    ring = simulation.device.ring
    charge, peak, milliamps, since = 0.0, 0.0, 0.0, 0
    for entry in simulation.play(parse(presses)):
        if isinstance(entry, Frame):
            charge += milliamps * (entry.ms - since)
            milliamps, since = ring.milliamps(), entry.ms
            peak = max(peak, milliamps)
    charge += milliamps * (simulation.now - since)
    return Budget(simulation.now / 3_600_000, charge / simulation.now, peak)


def _milliwatts(ring_milliamps: float) -> float:
    """Taken from VSYS. The regulator passes the ring's current on unchanged."""
    return PICO_MILLIWATTS + ring_milliamps * BOOSTER_VOLTS / BOOSTER_EFFICIENCY

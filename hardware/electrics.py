"""Worst-case sums for the circuit, from flat cells to the highest USB voltage.

Each group of ratings names its source. An "unconfirmed" one was found in none.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ringleader.kit.ring import MAX_MILLIAMPS

from . import circuit
from .circuit import Build

# The RP2040's and the Pico's datasheets. GPIO_VOLTS' tolerance and the diode's drop are unconfirmed.
GPIO_VOLTS = (3.2, 3.4)  # the Pico's buck-boost converter holds this at any VSYS
GPIO_LOW_VOLTS = 0.5
GPIO_OHMS = 170  # the most that the datasheet's 2.62 V at 4 mA allows
GPIO_MILLIAMPS = 12  # the highest drive setting, since the datasheet sets no limit for one pin
ALL_GPIO_MILLIAMPS = 50
VSYS_VOLTS = (1.8, 5.5)
USB_DIODE_DROP = 0.35

# Worldsemi's WS2812B datasheet, which gives the thresholds only from 4.5 V up.
RING_VOLTS = (3.5, 5.3)
RING_HIGH, RING_LOW = 0.7, 0.3  # of its supply
RING_INPUT_HEADROOM = 0.5
RING_TIMING_SLACK_NS = 150
DATA_PICOFARADS = 15 + 15  # the first LED, and its wire

# Microchip's MCP1702 datasheet. Unconfirmed: degrees per watt, and the dropout (0.625 V is typical at 2.8 V).
# The order of its legs is second-hand.
REGULATOR_TOLERANCE = 0.03
REGULATOR_MILLIAMPS = 250
REGULATOR_DROPOUT = 0.725  # at that current
REGULATOR_DEGREES_PER_WATT = 160
REGULATOR_MAX_DEGREES = 125
AIR_DEGREES = 40

# Adafruit's MiniBoost board file and notes. Unconfirmed: the tolerance, and that its chip takes 5.5 V in,
# where Adafruit says 2 to 5 V.
BOOSTER_VOLTS = (5.0, 5.4)
BOOSTER_MIN_INPUT = 2.0
BOOSTER_MILLIAMPS = 300  # at that input

# The 1N5817's datasheet. It leaks at most 1 mA at 20 V, which is all that USB can give the cells.
CELL_DIODE_DROP = 0.45
CELL_DIODE_REVERSE_VOLTS = 20
RESISTOR_TOLERANCE = 0.05

# Littelfuse's USBR datasheet, for the 16R090B. The warm hold and the cells' and leads' ohms are unconfirmed.
FUSE_OHMS = 0.18  # the most, even after it has tripped
FUSE_TRIP_MILLIAMPS = 1800
FUSE_WARM_HOLD = 0.8  # of its rating, in air at 40 °C
CELLS_MILLIAMPS = 600  # the most that the puck draws, rounded up from the power budget
CELL_OHMS = 0.3
LEAD_OHMS = 0.2  # the holder's springs and the wires
CELL_PATH_DROP = CELL_DIODE_DROP + FUSE_OHMS * CELLS_MILLIAMPS / 1000

FLAT_CELL_VOLTS = 1.0  # under load
FRESH_CELL_VOLTS = 1.65
HALF_USED_CELL_VOLTS = 1.3


class Supply(NamedTuple):
    name: str
    build: Build
    volts: float
    drop: float  # on the way to VSYS


SUPPLIES = (
    Supply("flat cells", Build.HAND_WIRED, 3 * FLAT_CELL_VOLTS, CELL_PATH_DROP),
    Supply("fresh cells", Build.HAND_WIRED, 3 * FRESH_CELL_VOLTS, CELL_PATH_DROP),
    Supply("lowest USB", Build.HAND_WIRED, 4.5, USB_DIODE_DROP),
    Supply("highest USB", Build.HAND_WIRED, 5.5, USB_DIODE_DROP),
    Supply("lowest USB", Build.BREADBOARD, 4.5, USB_DIODE_DROP),
    Supply("highest USB", Build.BREADBOARD, 5.5, USB_DIODE_DROP),
)


class Span(NamedTuple):
    """Volts: `low` with the brightest frame and every tolerance down, `high` with no drop at all."""

    low: float
    high: float


class Check(NamedTuple):
    name: str
    worst: float
    limit: float
    unit: str
    at_least: bool = False

    @property
    def holds(self) -> bool:
        return self.worst >= self.limit if self.at_least else self.worst <= self.limit


@dataclass(frozen=True)
class Design:
    """The circuit as drawn. Leave a part out to see what it is for."""

    piezo_ohms: float = circuit.PIEZO_OHMS
    data_ohms: float = circuit.DATA_OHMS
    fuse_hold_milliamps: float = 1000 * circuit.FUSE_HOLD_AMPS
    fuse_trip_milliamps: float = FUSE_TRIP_MILLIAMPS
    regulator: bool = True
    booster: bool = True

    def regulator_input(self, supply: Supply) -> Span:
        system = vsys(supply)
        if supply.build is Build.BREADBOARD or not self.booster:
            return system
        return Span(BOOSTER_VOLTS[0], max(BOOSTER_VOLTS[1], system.high))  # a booster can't step down

    def ring(self, supply: Supply) -> Span:
        feed = self.regulator_input(supply)
        if not self.regulator:
            return feed
        dropout = REGULATOR_DROPOUT * MAX_MILLIAMPS / REGULATOR_MILLIAMPS
        return Span(
            min(circuit.REGULATOR_VOLTS * (1 - REGULATOR_TOLERANCE), feed.low - dropout),
            min(circuit.REGULATOR_VOLTS * (1 + REGULATOR_TOLERANCE), feed.high),
        )

    def piezo_peak_milliamps(self) -> float:
        """In antiphase both pins reverse while the piezo still holds the last half-cycle's charge."""
        return 2 * _peak_milliamps(self.piezo_ohms)

    def data_edge_ns(self, threshold: float) -> float:
        """How much of a pulse is lost while the data line charges to `threshold`."""
        if threshold >= GPIO_VOLTS[0]:
            return math.inf
        ohms = self.data_ohms * (1 + RESISTOR_TOLERANCE) + GPIO_OHMS
        return ohms * DATA_PICOFARADS / 1000 * math.log(GPIO_VOLTS[0] / (GPIO_VOLTS[0] - threshold))

    def checks(self) -> list[Check]:
        """Each against the worst of SUPPLIES."""
        system = _widest([vsys(supply) for supply in SUPPLIES])
        ring = _widest([self.ring(supply) for supply in SUPPLIES])
        threshold = RING_HIGH * ring.high
        piezo, data = self.piezo_peak_milliamps(), _peak_milliamps(self.data_ohms)
        spare_volts = max(self.regulator_input(each).high - self.ring(each).low for each in SUPPLIES)
        degrees = AIR_DEGREES + spare_volts * MAX_MILLIAMPS / 1000 * REGULATOR_DEGREES_PER_WATT
        hold = FUSE_WARM_HOLD * self.fuse_hold_milliamps
        short = 1000 * 3 * HALF_USED_CELL_VOLTS / (3 * CELL_OHMS + LEAD_OHMS + FUSE_OHMS)
        return [
            Check("Data high, against 0.7 of the ring's supply", GPIO_VOLTS[0], threshold, "V", True),
            Check(
                "Data high, against that supply + 0.5 V", GPIO_VOLTS[1], ring.low + RING_INPUT_HEADROOM, "V"
            ),
            Check("Data low, against 0.3 of that supply", GPIO_LOW_VOLTS, RING_LOW * ring.low, "V"),
            Check("Pulse width lost in R2", self.data_edge_ns(threshold), RING_TIMING_SLACK_NS, "ns"),
            Check("Piezo pins' peak current, in antiphase", piezo, GPIO_MILLIAMPS, "mA"),
            Check("Data pin's peak current", data, GPIO_MILLIAMPS, "mA"),
            Check("All pins at once", piezo + data, ALL_GPIO_MILLIAMPS, "mA"),
            Check("Ring's lowest supply", ring.low, RING_VOLTS[0], "V", True),
            Check("Ring's highest supply", ring.high, RING_VOLTS[1], "V"),
            Check("Lowest VSYS, for the Pico", system.low, VSYS_VOLTS[0], "V", True),
            Check("Lowest VSYS, for the booster", system.low, BOOSTER_MIN_INPUT, "V", True),
            Check("Booster's current, at its lowest input", MAX_MILLIAMPS, BOOSTER_MILLIAMPS, "mA"),
            Check("Highest VSYS", system.high, VSYS_VOLTS[1], "V"),
            Check("Regulator's current", MAX_MILLIAMPS, REGULATOR_MILLIAMPS, "mA"),
            Check("Regulator's temperature, in air at 40 °C", degrees, REGULATOR_MAX_DEGREES, "°C"),
            Check("USB across D1, with dead cells", system.high, CELL_DIODE_REVERSE_VOLTS, "V"),
            Check("Cells' current, against what F1 holds at 40 °C", CELLS_MILLIAMPS, hold, "mA"),
            Check(
                "A short on half-used cells, against what trips F1",
                short,
                self.fuse_trip_milliamps,
                "mA",
                True,
            ),
        ]


def vsys(supply: Supply) -> Span:
    return Span(supply.volts - supply.drop, supply.volts)


def _peak_milliamps(ohms: float) -> float:
    """As if the pin itself had no resistance."""
    return 1000 * GPIO_VOLTS[1] / (ohms * (1 - RESISTOR_TOLERANCE))


def _widest(spans: list[Span]) -> Span:
    return Span(min(span.low for span in spans), max(span.high for span in spans))

"""How long the carrier's cells last: the evening of `power`, with the CPU asleep when it can be."""

from functools import cache
from typing import NamedTuple

from ringleader.kit.settings import Settings
from ringleader.shell.power import SLEEPS_AFTER_MS
from ringleader.shell.settings import changed
from ringleader_host.puck.script import parse
from ringleader_host.puck.simulation import Simulation

from .. import power
from .mechanics import LEDS
from .netlist import circuit, ring_volts

OFF_MICROAMPS = 5  # the target, which the latch stays under
WAKE_MS = 10  # each time the core runs: the clocks' restart, a step, a frame and its repeats, with a margin


class Evening(NamedTuple):
    hours: float
    awake: float  # the share of it for which the CPU runs
    channels: float  # how many of the LEDs' colours are on, as a mean at full scale


class Assumptions(NamedTuple):
    """A "reported" figure is second-hand, from other projects' notes. An "unconfirmed" one has no source."""

    usable_milliamp_hours: float  # unconfirmed; an E91 alkaline is reported to give 2600 at 100 mA
    cell_volts: float  # the mean over a discharge, under load; unconfirmed
    diode_drop: float  # unconfirmed; typical of a Schottky diode
    ring_corner: int  # of `ring_volts`: U2's datasheet, with 1% resistors
    booster_efficiency: float  # its datasheet's curves show over 0.92 from 3 V
    dark_led_milliamps: float  # reported: Worldsemi's limit for the WS2812B-2020, taken for the V5 too
    channel_milliamps: float  # reported: 12 for the V5. The older LEDs' figures are the firmware's own
    asleep_milliwatts: float  # reported: users measured 1 mA at 5 V, and up to 1.6 mA


TYPICAL = Assumptions(2400, 1.25, 0.3, 0, 0.92, 0.6, 12, 5)
WORST = Assumptions(power.USABLE_MILLIAMP_HOURS, 1.2, 0.35, 1, 0.85, 0.6, 14, 8)
WORST_WITH_OLD_LEDS = WORST._replace(dark_led_milliamps=1, channel_milliamps=20)


@cache
def evening(light: str = Settings.light, presses: str = power.EVENING) -> Evening:
    simulation = Simulation(changed(Settings(), {"light": light, "power": "latch"}), power.seeded_dial())
    script, device = parse(presses), simulation.device
    simulation.edges.extend(script.edges)
    awake = levels = 0
    while simulation.step_by(script.end_ms):
        ms = min(simulation.due, script.end_ms) - simulation.now
        awake += ms if device.voice.playing() else min(ms, WAKE_MS)
        levels += ms * sum(device.ring.buffer)
    total = script.end_ms
    return Evening(total / 3_600_000, awake / total, levels / 255 / total)


def milliamps(play: Evening, given: Assumptions) -> float:
    """The mean, from the cells."""
    cells = 3 * given.cell_volts
    ring = LEDS * given.dark_led_milliamps + play.channels * given.channel_milliamps
    pico = play.awake * power.PICO_MILLIWATTS + (1 - play.awake) * given.asleep_milliwatts
    latch = sum(1000 * cells / circuit()[ref].size for ref in ("R1", "R4"))
    return (pico + ring * ring_volts(given.ring_corner) / given.booster_efficiency) / (
        cells - given.diode_drop
    ) + latch


def hours(play: Evening, given: Assumptions) -> float:
    return given.usable_milliamp_hours / milliamps(play, given)


def night_milliamp_hours(play: Evening, given: Assumptions) -> float:
    """An evening, and then the wait until it switches itself off."""
    return milliamps(play, given) * (play.hours + SLEEPS_AFTER_MS / 3_600_000)


def nights(play: Evening, given: Assumptions) -> float:
    """One a week, and off in between."""
    return given.usable_milliamp_hours / (night_milliamp_hours(play, given) + OFF_MICROAMPS / 1000 * 7 * 24)

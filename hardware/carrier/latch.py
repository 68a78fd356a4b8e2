"""The power circuit in ngspice, wired from KiCad's netlist. The Pico and the booster are behavioural loads.

The semiconductors' models are fitted to their datasheets' limits; they aren't the makers' own.
"""

import itertools
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

from ringleader.kit.settings import Settings
from ringleader.shell.carrier import HOLD_PIN
from ringleader_host.base.errors import UserError

from ..circuit import pico_pin
from ..electrics import FUSE_OHMS
from ..power import PICO_MILLIWATTS
from .netlist import RESISTOR_TOLERANCE, Circuit, Part, circuit, ring_volts

Spans = Sequence[tuple[float, float]]  # from and until, in seconds
PICO_LOWEST_VOLTS = 1.8
FET_LEAK_AMPS = 1e-6  # the datasheets' limit at 25 °C, which is for 24 V or more; five times that at 55 °C
TAP = ((1, 1.02),)
FOREVER = 99
HELD_ON = ((1.4, FOREVER),)  # the firmware takes up to 0.4 s to hold the latch
BULK_FARADS, BULK_SHARE = 47e-6, 0.6  # ceramics this large keep that share under bias (unconfirmed)
# Symbols that `_surroundings` stands in for, or that carry no current.
_STOOD_IN_FOR = ("Pico", "TPS61023", "L", "SN74LV1T34DBV", "WS2812B", "Buzzer", "Conn_01x02")
_NOT_WIRED = (*_STOOD_IN_FOR, "TestPoint", "MountingHole", "Fiducial")


class Corner(NamedTuple):
    cell_volts: float = 4.5
    cell_ohms: float = 0.8  # with the holder's springs
    threshold: float = 1.0  # of both FETs
    timing: float = 1.0  # times each capacitor
    resistors: float = 1.0


FLAT, TIRED, FRESH = (3.0, 2.0), (3.5, 2.0), (4.95, 0.45)  # TIRED is just short of the low-cell warning
CORNERS = tuple(
    Corner(*cells, threshold, *drift)
    for cells, threshold, drift in itertools.product(
        (FLAT, FRESH),
        (0.6, 1.5),
        ((0.65, 1 - RESISTOR_TOLERANCE), (1.1, 1 + RESISTOR_TOLERANCE)),
    )
)


def weakest(cell_volts: float, cell_ohms: float) -> Corner:
    """With the highest thresholds and the smallest capacitors."""
    return Corner(cell_volts, cell_ohms, threshold=1.5, timing=0.65)


@dataclass(frozen=True)
class Run:
    seconds: NDArray[numpy.float64]
    traces: dict[str, NDArray[numpy.float64]]  # volts by net, and the amps out of "cells" and "usb"

    @property
    def edges(self) -> list[float]:
        """When the Pico's power came and went, in turn."""
        over = self.traces["VSYS"] - PICO_LOWEST_VOLTS
        (before,) = numpy.nonzero((over[1:] > 0) != (over[:-1] > 0))
        share = over[before] / (over[before] - over[before + 1])
        return [float(at) for at in self.seconds[before] + share * numpy.diff(self.seconds)[before]]

    def at(self, trace: str, second: float) -> float:
        return float(numpy.interp(second, self.seconds, self.traces[trace]))

    def lowest(self, trace: str, since: float) -> float:
        return float(self.traces[trace][self.seconds >= since].min())


def simulate(
    corner: Corner,
    presses: Spans = TAP,
    hold: Spans = (),
    usb: Spans = (),
    ring: Spans = (),
    breaks: Spans = (),
    ring_amps: float = 0,
    pico_milliwatts: float = PICO_MILLIWATTS,
    leak_amps: float = 0,
    seconds: float = 14,
    parts: Circuit | None = None,
) -> Run:
    """`hold` and `ring` are when the firmware, if it has power, drives those pins high.

    `breaks` are when a cell is off its spring.
    """
    wired = _with_nodes(parts or circuit())
    probes = {net: f"v({net})" for net in ("VSYS", "VRING", "VBUS", "BUTTON")}
    probes |= {"cells": "i(Vmeter)", "usb": "i(Vusb)"}
    sources = {"pressed": presses, "holding": hold, "plugged": usb, "lit": ring, "broken": breaks}
    deck = [
        "carrier",
        *(line for ref, part in wired.items() for line in _elements(ref, part, corner, leak_amps)),
        *(f"V{name} {name} 0 PWL(0 0 {_steps(spans)})" for name, spans in sources.items()),
        _surroundings(corner, ring_amps, pico_milliwatts),
        f".control\nset wr_singlescale\ntran 1m {seconds} 0 5m",
        f"wrdata out {' '.join(probes.values())}\n.endc",
    ]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "deck").write_text("\n".join([*deck, ".end\n"]))
        try:
            done = subprocess.run(["ngspice", "-b", "deck"], cwd=folder, capture_output=True, text=True)
        except FileNotFoundError as error:
            raise UserError("ngspice is not installed. The carrier's latch is simulated with it.") from error
        if not Path(folder, "out").exists() or "aborted" in done.stderr:
            raise UserError(f"ngspice couldn't simulate the circuit:\n{done.stderr}")
        times, *columns = numpy.loadtxt(Path(folder, "out"), unpack=True)
    return Run(times, dict(zip(probes, columns, strict=True)))


@cache
def tap_seconds(corner: Corner) -> float:
    """How long one tap keeps the power on with no help from the firmware."""
    on, off = _on_and_off(simulate(corner), corner)
    return off - on


@cache
def let_go_seconds(corner: Corner, pico_milliwatts: float = PICO_MILLIWATTS) -> float:
    """How long the power lasts after the firmware drops its pin."""
    run = simulate(corner, hold=[(1.4, 6)], pico_milliwatts=pico_milliwatts, seconds=20)
    return _on_and_off(run, corner)[1] - 6


@cache
def off_microamps(corner: Corner, held: bool, leak_amps: float = FET_LEAK_AMPS) -> float:
    run = simulate(corner, [(1, FOREVER)] if held else TAP, leak_amps=leak_amps, seconds=20)
    return run.at("cells", 20) * 1e6


def ride_out_ms(corner: Corner, ring_amps: float) -> float:
    """The longest break at a cell's spring that leaves the Pico running."""
    run = simulate(
        corner, hold=HELD_ON, ring=HELD_ON, breaks=[(6, FOREVER)], ring_amps=ring_amps, seconds=6.2
    )
    return 1000 * (_on_and_off(run, corner)[1] - 6)


def _on_and_off(run: Run, corner: Corner) -> list[float]:
    if len(run.edges) != 2:
        raise UserError(f"In ngspice the power doesn't come on once and go off once, at {corner}.")
    return run.edges


def _with_nodes(parts: Circuit) -> Circuit:
    """Names each net for ngspice. Those that `_surroundings` joins go by their pins, not their labels."""
    pico = {"HOLD": f"GP{HOLD_PIN}", "BUTTON": f"GP{Settings.button_pin}", "VSYS": "VSYS", "VBUS": "VBUS"}
    nodes = {parts["U1"].nets.get(str(pico_pin(pin))): node for node, pin in pico.items()}
    nodes |= {parts["U2"].nets["6"]: "VRING", parts["J1"].nets["1"]: "CELLS", parts["J1"].nets["2"]: "0"}

    def node(net: str) -> str:
        return nodes.get(net) or "net_" + re.sub(r"\W", "_", net)

    return {
        ref: part._replace(nets={pin: node(net) for pin, net in part.nets.items()})
        for ref, part in parts.items()
        if part.symbol not in _NOT_WIRED
    }


def _steps(spans: Spans) -> str:
    return " ".join(f"{start} 0 {start + 1e-5} 1 {end} 1 {end + 1e-5} 0" for start, end in spans)


def _elements(ref: str, part: Part, corner: Corner, leak_amps: float) -> Iterator[str]:
    first, second, third = (part.nets.get(pin, f"open_{ref}_{pin}") for pin in "123")
    match part.symbol:
        case "R":
            yield f"R{ref} {first} {second} {part.size * corner.resistors}"
        case "C":
            share = BULK_SHARE if part.size >= BULK_FARADS else 1
            yield f"C{ref} {first} {second} {part.size * share * corner.timing}"
        case "Fuse":
            yield f"R{ref} {first} {second} 0.3"
        case "SW_Push":
            yield f"S{ref} {first} {second} pressed 0 contact"
        case "D_Schottky":
            yield f"D{ref} {second} {first} schottky"
        case "D":
            yield f"D{ref} {second} {first} silicon"
        case "BAV70":
            yield from (f"D{ref}a {first} {third} silicon", f"D{ref}b {second} {third} silicon")
        case "AO3400A" | "AO3401A" as model:
            yield f"M{ref} {third} {first} {second} {model}"
            yield f"R{ref} {third} {second} {FRESH[0] / max(leak_amps, 1e-10)}"
        case other:
            raise UserError(f"ngspice has no model for {ref}, a {other}. Add one to {__file__}.")


def _surroundings(corner: Corner, ring_amps: float, pico_milliwatts: float) -> str:
    fet = "cgs=600p cgdmax=200p cgdmin=55p cjo=60p is=1e-11 ksubthres=0.04"
    return f"""
Vcells inside 0 {corner.cell_volts}
Rcells inside meter {corner.cell_ohms}
Vmeter meter holder 0
Rholder holder spring {FUSE_OHMS}
Sspring spring CELLS 0 broken unless
Vusb 0 port -5.25
Susb port VBUS plugged 0 contact
* The Pico: its diode, which leaks enough to lift VBUS to the 1.36 V seen on a Pico W; its dividers; its own
* 47 uF, with half lost to bias; its load; its pins.
Dusb VBUS VSYS leaky
Rbus VBUS 0 15.6k
Csys VSYS 0 23.5u
Rsys VSYS 0 300k
Bup up 0 V=0.5+0.5*tanh((v(VSYS)-{PICO_LOWEST_VOLTS - 0.1})*30)
Bpico VSYS 0 I=v(up)*{pico_milliwatts / 1000}/max(v(VSYS),1)
Bhold HOLD 0 V=3.2*v(up)*v(holding)
Bpull pull 0 V=3.3*v(up)
Rpull pull BUTTON 50k
Cpin BUTTON 0 15p
* The booster fills the ring to VSYS along its datasheet's pre-charge curve, then ramps up for 0.7 ms.
Rramp lit ramp 1k
Cramp ramp 0 0.2u
Baim aim 0 V=max(v(VSYS),{ring_volts(1)}*v(ramp))
Bboost 0 out I=v(lit)*v(up)*max(0,min(max(0.35,v(VRING)/1.8),(v(aim)-v(VRING))*10))
Vout out VRING 0
Bdraw VSYS 0 I=i(Vout)*max(1,v(VRING)/max(v(VSYS),1)/0.88)
Rring VRING 0 {ring_volts(1) / max(ring_amps, 1e-3)}
.model contact SW(vt=0.5 vh=0.1 ron=1 roff=1e11)
.model unless SW(vt=-0.5 vh=0.1 ron=1m roff=1e11)
.model AO3401A VDMOS(pchan vto={-min(corner.threshold, 1.3)} kp=12 rd=0.05 {fet})
.model AO3400A VDMOS(vto={corner.threshold} kp=20 rd=0.02 {fet})
.model schottky D(is=5u n=1.1 rs=0.2 cjo=100p)
.model leaky D(is=87u n=1.1 rs=0.2 cjo=100p)
.model silicon D(is=2.5n n=1.75 rs=0.6 cjo=2p)
* rshunt gives the nets that end at an unmodelled part a way to ground.
.options method=gear rshunt=1e12"""

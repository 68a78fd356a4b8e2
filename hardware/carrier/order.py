"""An order from JLCPCB: what it fits, where and how each part is placed, and what that costs."""

import csv
import io
import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ringleader_host.base.errors import UserError

from . import FOLDER
from .board import Board, Footprint, middle, turn
from .netlist import Circuit, Part

CATALOGUE = FOLDER / "jlcpcb.toml"
BARE_BOARDS, ASSEMBLED = 5, 2  # the fewest that it makes

# US dollars for Standard assembly. docs/carrier.md says where they come from.
SET_UP, STENCIL = 25.56, 8.21  # for each side
FEEDER = 1.53  # for each kind of part
SURFACE_JOINT, HAND_JOINT, HAND_SOLDERING = 0.0016, 0.0164, 3.58
BOARDS_ESTIMATE, SPARES_ESTIMATE, POSTAGE_ESTIMATE = 10, 4, 20


class Entry(NamedTuple):
    """CATALOGUE explains each field."""

    usd: float
    turn: float = 0
    pins: dict[str, list[float]] | None = None
    rule: str = ""
    source: str = ""
    look: str = ""
    dated: bool = False

    @property
    def to_check(self) -> bool:
        return bool(self.look) and (self.dated or not self.pins)


class Line(NamedTuple):
    """One kind of part, and everywhere that it is fitted."""

    part: Part
    entry: Entry
    footprints: dict[str, Footprint]

    @property
    def name(self) -> str:
        refs = list(self.footprints)
        return ", ".join(refs) if len(refs) < 4 else f"{refs[0]} to {refs[-1]}"


class Placement(NamedTuple):
    at: complex
    degrees: float  # anticlockwise, seen from the part's own side


def lines(circuit: Circuit, board: Board, top_only: bool = False) -> list[Line]:
    catalogue = tomllib.loads(CATALOGUE.read_text("utf-8"))
    found: dict[str, Line] = {}
    for ref, part in circuit.items():
        footprint, number = board.footprints[ref], part.fields.get("LCSC")
        if footprint.name.startswith(("TestPoint", "MountingHole", "Fiducial")):
            continue
        if not (number and part.fields.get("Manufacturer") and part.fields.get("MPN")):
            raise UserError(f"Give {ref} the fields Manufacturer, MPN and LCSC in the schematic.")
        if number not in catalogue:
            raise UserError(f"{ref} is {number}. Add its price and its turn to {CATALOGUE}.")
        if not (top_only and footprint.underneath):
            line = found.setdefault(number, Line(part, Entry(**catalogue[number]), {}))
            if part.value != line.part.value:
                raise UserError(f"{ref} and {line.name} differ in value, but are all {number}. Change one.")
            line.footprints[ref] = footprint
    return list(found.values())


def placement(footprint: Footprint, entry: Entry) -> Placement:
    # The factory gives an underside part's angle as seen from below, with the board turned over sideways.
    # bennymeg/Fabrication-Toolkit does the same.
    degrees = ((180 - footprint.degrees if footprint.underneath else footprint.degrees) + entry.turn) % 360
    lying = turn(footprint.degrees)
    at = middle(pad.at / lying for pad in footprint.pads if pad.number.isdigit()) * lying
    return Placement(at, degrees)


def misplaced(order: Iterable[Line]) -> Iterator[str]:
    """Lays the factory's footprints on the board as the placements say."""
    for line in order:
        for ref, footprint in line.footprints.items():
            for pin, at in _pins(footprint, line.entry, placement(footprint, line.entry)).items():
                if not any(pad.covers(at) for pad in footprint.pads if pad.number == pin):
                    yield f"misplaced: pin {pin} of {ref} misses its pad. See its turn in {CATALOGUE.name}."


def unfounded(order: Iterable[Line]) -> Iterator[str]:
    """A turn needs the factory's pins, or a rule that is meant for this footprint."""
    for line in order:
        entry, package = line.entry, next(iter(line.footprints.values())).name
        if entry.turn and not entry.pins and not (entry.rule and re.search(entry.rule, package)):
            yield f"unfounded: {line.name} is turned, but {CATALOGUE.name} has no pins or rule for {package}."


def _pins(footprint: Footprint, entry: Entry, placed: Placement) -> dict[str, complex]:
    turned = {pin: complex(*at) * turn(placed.degrees) for pin, at in (entry.pins or {}).items()}
    return {pin: placed.at + (-at.conjugate() if footprint.underneath else at) for pin, at in turned.items()}


def cost(order: Sequence[Line]) -> dict[str, float]:
    """Of the smallest order."""
    fitted = [footprint for line in order for footprint in line.footprints.values()]
    sides = len({footprint.underneath for footprint in fitted})
    drilled = [bool(pad.drill) for footprint in fitted for pad in footprint.pads if pad.number]
    joints = drilled.count(False) * SURFACE_JOINT + drilled.count(True) * HAND_JOINT
    parts = sum(line.entry.usd * len(line.footprints) for line in order)
    return {
        "Set-up and stencils": sides * (SET_UP + STENCIL),
        "A fee for each kind of part": len(order) * FEEDER,
        "Soldering": ASSEMBLED * joints + any(drilled) * HAND_SOLDERING,
        f"Parts for {ASSEMBLED} boards, with the factory's spares": ASSEMBLED * parts + SPARES_ESTIMATE,
        f"{BARE_BOARDS} bare boards, estimated": BOARDS_ESTIMATE,
        "Postage, estimated": POSTAGE_ESTIMATE,
    }


def bom(order: Iterable[Line]) -> bytes:
    rows = []
    for part, entry, footprints in order:
        package = next(iter(footprints.values())).name
        maker, number, lcsc = (part.fields[name] for name in ("Manufacturer", "MPN", "LCSC"))
        rows.append(
            (part.value, ",".join(footprints), package, lcsc, len(footprints), maker, number, entry.usd)
        )
    return _csv("Comment,Designator,Footprint,LCSC Part #,Quantity,Manufacturer,MPN,Estimated USD each", rows)


def placements(order: Iterable[Line]) -> bytes:
    rows = []
    for line in order:
        for ref, footprint in line.footprints.items():
            at, degrees = placement(footprint, line.entry)
            side = "Bottom" if footprint.underneath else "Top"
            rows.append((ref, f"{at.real:z.3f}mm", f"{at.imag:z.3f}mm", side, f"{degrees:g}"))
    return _csv("Designator,Mid X,Mid Y,Layer,Rotation", rows)


def _csv(headings: str, rows: Iterable[Sequence[object]]) -> bytes:
    """The headings are the ones that JLCPCB reads."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([headings.split(","), *rows])
    return text.getvalue().encode()

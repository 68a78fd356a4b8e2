"""The carrier puck's case: drawn round the carrier's stated sizes, and checked against its KiCad file."""

from collections.abc import Iterator

import numpy as np
from manifold3d import CrossSection, Manifold  # type: ignore[import-not-found]

from ringleader_host.faceplate import CARRIER_PUCK

from .. import SOURCES
from ..carrier import board, mechanics
from . import button, checks, kicad_solids, printing
from .checks import hits, slides
from .solids import Parts, joined, modelled, solid, to_mesh

SOURCE = SOURCES / "scad" / "carrier-puck" / "puck.scad"
MEASURES = SOURCE.with_name("measures.scad")
PRINTED = ("top", "base", "bezel", "button", "spring", "brace", "door")
BOUGHT = (
    "holder",
    "cells",
    "leads",
    "fuse",
    "film",
    "case_screws",
    "door_screws",
    "lock_nuts",
    "nuts",
    "feet",
)
FACE = "bezel"

MAX_ACROSS, MAX_HEIGHT = 110, 42
BEZEL_TURN = 16  # degrees
PAPER, FILM = 0.2, 0.08  # thick; the paper is about 160 g/m²
MAX_DETENT = 2  # mm³ that the bezel's lugs may ride over
FILM_LAND = 3  # that the film sticks to, all round the light cells

assert CARRIER_PUCK.seat
_SEAT = CARRIER_PUCK.seat


def measures() -> bytes:
    """What MEASURES should hold. The model lies face down, so its x is the carrier's -x."""
    bodies = ("SWITCH", "RESET", "PICO", "USB", "BOOTSEL", "PIEZO", "CELL_PLUG")
    places = {name.lower(): getattr(mechanics, name) for name in bodies}
    values = {
        "carrier_radius": mechanics.RADIUS,
        "carrier_thickness": mechanics.THICKNESS,
        "holes": [[-x, y] for x, y in mechanics.HOLES],
        "hole_clear": mechanics.HOLE_CLEAR_DIAMETER,
        "leds": mechanics.LEDS,
        "led_radius": mechanics.LED_RADIUS,
        "small_parts_reach": mechanics.SMALL_PARTS_REACH,
        "small_parts_height": mechanics.SMALL_PARTS_HEIGHT,
        "usb_axis": mechanics.USB_AXIS,
        **{name: [-body.x, body.y, body.width, body.depth, body.height] for name, body in places.items()},
        "face_diameter": _SEAT.diameter,
        "face_visible": _SEAT.visible,
        "tab": [_SEAT.tab_width, _SEAT.tab_length],
        "button_hole": CARRIER_PUCK.button_hole,
        "window": CARRIER_PUCK.window[1] - CARRIER_PUCK.window[0],
        "film_thickness": FILM,
        "bezel_turn": BEZEL_TURN,
    }
    lines = [f"{name} = {value};" for name, value in values.items()]
    return "\n".join(["// Made by `make hardware`, from the carrier and the faceplate.", *lines, ""]).encode()


def model() -> Parts:
    parts = modelled(SOURCE, (*PRINTED, *BOUGHT), {})
    parts["faceplate"] = to_mesh(_faceplate())
    return with_carrier(parts, board.read())


def with_carrier(parts: Parts, carrier: board.Board) -> Parts:
    """Its top face lies on the ends of the top's posts."""
    depth = parts["top"].bounds[1, 2]
    shapes = kicad_solids.solids(carrier)
    shapes["reset_clip"] = shapes["reset_clip"].trim_by_plane((0, 0, 1), -depth)  # the faceplate is off then
    return parts | {name: to_mesh(shape.translate((0, 0, depth))) for name, shape in shapes.items()}


def on_the_bed(parts: Parts) -> Parts:
    floor_down = to_mesh(solid(parts["base"]).scale((-1, 1, -1)))
    return {name: parts[name] for name in PRINTED} | {"base": floor_down}


def size(parts: Parts) -> tuple[float, float]:
    """Across, and high over the button."""
    points = np.concatenate([parts[name].vertices for name in (*PRINTED, *BOUGHT)])
    return 2 * float(np.linalg.norm(points[:, :2], axis=1).max()), float(np.ptp(points[:, 2]))


def faults(parts: Parts) -> Iterator[str]:
    if torn := [fault for name in PRINTED for fault in printing.open_shape(name, parts[name])]:
        yield from torn
        return  # the other checks need solids
    for name, mesh in on_the_bed(parts).items():
        yield from printing.overhangs(name, mesh)
    for check in (
        too_large,
        checks.collisions,
        stuck_in_assembly,
        stuck_face,
        button.faults,
        open_to_spills,
        stuck_door,
        muffled,
    ):
        yield from check(parts)
    yield from checks.tipping(parts, FACE)
    yield from checks.loose_holder(parts, joined(parts, "base", "brace"))
    yield from checks.loose_door_screws(parts, solid(parts["base"]))
    lamps = solid(parts["leds"]).slice(parts["leds"].bounds[0, 2] + 0.2)
    yield from checks.stray_light(solid(parts["top"]).slice(0.1), lamps, CARRIER_PUCK)


def too_large(parts: Parts) -> Iterator[str]:
    across, high = (round(length, 2) for length in size(parts))
    if across > MAX_ACROSS or high > MAX_HEIGHT:
        yield f"The puck is {across:g} by {high:g} mm, and may be {MAX_ACROSS} by {MAX_HEIGHT}."


def stuck_in_assembly(parts: Parts) -> Iterator[str]:
    carrier = {"carrier": to_mesh(joined(parts, *kicad_solids.FITTED))}
    order = ("holder", "brace", "carrier", "spring", "button", "top")
    return checks.obstructions(parts | carrier, solid(parts["base"]), order, -25)


def stuck_face(parts: Parts) -> Iterator[str]:
    """The bezel must hold the faceplate, and both must come off by hand: a turn past a click, and a lift."""
    bezel, paper = solid(parts["bezel"]), solid(parts["faceplate"])
    puck = joined(parts, "top", "base", "button")
    if slides(bezel, puck, (0, 0, -1)) or slides(paper, bezel, (0, 0, -1), step=0.25):
        yield "The bezel doesn't hold the faceplate on."
    if not all(hits(paper.rotate((0, 0, degrees)), puck) for degrees in (-2, 2)):
        yield "The faceplate can turn away from its LEDs."
    rubbing = max(checks.overlap(bezel.rotate((0, 0, -degrees)), puck) for degrees in range(BEZEL_TURN + 1))
    if rubbing <= checks.TOUCHING:
        yield "Nothing stops the bezel from working loose."
    lifted = (bezel.rotate((0, 0, -BEZEL_TURN)), paper)
    if rubbing > MAX_DETENT or not all(slides(part, puck, (0, 0, -12), step=1) for part in lifted):
        yield "The faceplate can't be swapped by hand."


def open_to_spills(parts: Parts) -> Iterator[str]:
    face = solid(parts["top"]).slice(0.1)
    ring = CrossSection.circle(CARRIER_PUCK.window[1] + 1) - CrossSection.circle(CARRIER_PUCK.window[0] - 1)
    if not ((ring - face).offset(FILM_LAND) - solid(parts["film"]).project()).is_empty():
        yield "A spilt drink could run into the light cells."


def stuck_door(parts: Parts) -> Iterator[str]:
    """Its tongue must hold the far end shut. Unscrewed, it must swing out and then pull free."""
    door, case = solid(parts["door"]), joined(parts, "base", "holder", "cells")
    if slides(door, case, (0, 0, 1)):
        yield "The door's far end isn't held."
    # The screw comes with it, as far out as its lock nut lets it.
    undone = parts["door"].bounds[0, 2] - parts["lock_nuts"].bounds[1, 2]
    door += joined(parts, "door_screws", "lock_nuts").translate((0, 0, undone))
    outer = parts["door"].vertices[parts["door"].vertices[:, 2] > parts["door"].bounds[1, 2] - 0.01]
    hinge = np.array([0, outer[:, 1].max(), parts["door"].bounds.mean(axis=0)[2]])
    way = [checks.turned(door, (-degrees, 0, 0), hinge) for degrees in range(1, 9)]
    way += [checks.turned(door, (-8 - mm, 0, 0), hinge).translate((0, -mm, mm / 6)) for mm in range(1, 5)]
    if any(hits(step, case) for step in way) or not slides(way[-1], case, (0, 0, 20)):
        yield "The door can't be taken off."


def muffled(parts: Parts) -> Iterator[str]:
    piezo = parts["piezo"].bounds
    hole = np.array([*piezo.mean(axis=0)[:2], piezo[1, 2] + checks.SOUND_WAY / 2])
    bend = hole + np.array([0, 0, 2])
    return checks.muffled(parts, [hole, bend, bend * (2, 2, 1)])


def _faceplate() -> Manifold:
    """Cut out, with its tab folded down."""
    radius, half = _SEAT.diameter / 2, _SEAT.tab_width / 2
    paper = CrossSection.circle(radius, 96) - CrossSection.circle(CARRIER_PUCK.button_hole / 2, 96)
    fold = (radius**2 - half**2) ** 0.5
    tab = Manifold.cube((2 * half, PAPER, _SEAT.tab_length)).translate((-half, fold - PAPER, 0))
    return (paper.extrude(PAPER) + tab).translate((0, 0, -PAPER - FILM))

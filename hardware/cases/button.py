"""The carrier puck's button must click, come back and spare its switch, with every tolerance at either end.

The sizes are measured on the solids. The spring is a beam on two ledges, loaded in the middle.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection  # type: ignore[import-not-found]

from .checks import middle, slides
from .solids import Parts, joined, solid

# Millimetres, newtons and megapascals. The switch's tolerance is second-hand, and the rest are unconfirmed.
SWITCH_TOLERANCE, PRINT_TOLERANCE, SPRING_TOLERANCE = 0.2, 0.2, 0.1
SWITCH_TRAVEL = (0.15, 0.45)
CLICK_NEWTONS, MAX_NEWTONS = 1.3, 30
MODULUS = (2000, 3500)  # from PETG to a stiff PLA
MAX_STRAIN = 0.02
# How far the button may float above or below its drawn place, and the top's own error besides.
RISE = SWITCH_TOLERANCE + SPRING_TOLERANCE + 2 * PRINT_TOLERANCE


class Extremes(NamedTuple):
    """The worst of each, over all the tolerances."""

    spare_stroke: float  # after the click, before the skirt lands
    bend: float  # of the spring, with the skirt on the carrier
    newtons: float  # on the switch then
    strain: float


def extremes(parts: Parts) -> Extremes:
    spring = solid(parts["spring"])
    seat = parts["spring"].bounds[0, 2]
    leaf = spring.slice(seat + 0.01)
    width, nominal = parts["spring"].extents[0], spring.volume() / leaf.area()
    hollow = (leaf ^ CrossSection.square((1, 99), center=True)) - solid(parts["button"]).slice(seat - 0.01)
    span = hollow.area()  # of a strip 1 mm wide
    cases = []
    for switch, printed, leaf_error, modulus, travel in product(
        *((-each, each) for each in (SWITCH_TOLERANCE, PRINT_TOLERANCE, SPRING_TOLERANCE)),
        MODULUS,
        SWITCH_TRAVEL,
    ):
        thick = nominal + leaf_error
        stiffness = 4 * modulus * width * thick**3 / span**3
        bend = _stroke(parts) - _gap(parts) + switch + printed + leaf_error - travel
        cases.append((bend - CLICK_NEWTONS / stiffness, bend, bend * stiffness, 6 * bend * thick / span**2))
    spare, *others = np.transpose(cases)
    return Extremes(spare.min(), *(values.max() for values in others))


def faults(parts: Parts) -> Iterator[str]:
    button, top, spring, switch = (solid(parts[name]) for name in ("button", "top", "spring", "switch"))
    if slides(button, top, (0, 0, -2)):
        yield "The button can come out."
    if not slides(button, top, (0, 0, -RISE)):
        yield "The button has too little room to rise, and could hold the switch down."
    worst = extremes(parts)
    centred = np.linalg.norm((middle(switch) - middle(spring))[:2]) < 1
    lands = slides(button, joined(parts, "top", "leds", "small_parts", "switch"), (0, 0, _stroke(parts)))
    if not centred or not lands or worst.spare_stroke < 0:
        yield "The button can't close the switch."
    pip = spring.trim_by_plane((0, 0, 1), parts["spring"].bounds[1, 2] - 0.1).project()
    behind_pip = pip.extrude(worst.bend).translate((0, 0, parts["spring"].bounds[0, 2] - worst.bend))
    if worst.newtons > MAX_NEWTONS or not (behind_pip ^ button).is_empty():
        yield "A slap on the button would land on the switch."
    if worst.strain > MAX_STRAIN:
        yield "A slap on the button would bend its spring for good."


def _stroke(parts: Parts) -> float:
    return float(parts["pcb"].bounds[0, 2] - parts["button"].bounds[1, 2])


def _gap(parts: Parts) -> float:
    return float(parts["switch"].bounds[0, 2] - parts["spring"].bounds[1, 2])

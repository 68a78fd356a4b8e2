"""What both pucks must do: fit together, stand a slap, keep their cells in and let the sound out.

Each check moves the real solids about, and returns its faults in words.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, Manifold  # type: ignore[import-not-found]
from numpy.typing import ArrayLike

from ringleader_host.faceplate import Faceplate

from .printing import Points
from .solids import Parts, joined, solid

TOUCHING = 0.05  # mm³ that rounding leaves between parts that rest on each other
MIN_SLAP_DEGREES = 35
SOUND_WAY = 4  # mm across, all the way

_DIRECTIONS = np.concatenate([np.eye(3), -np.eye(3)])


class Stance(NamedTuple):
    """Leaves out the puck's own weight, which only helps."""

    foot_reach: float  # from the axis to the nearest line that the puck could tip over
    face_radius: float
    slap_degrees: float  # from upright: the flattest blow on the button's rim that can't tip it


def overlap(first: Manifold, second: Manifold) -> float:
    return float((first ^ second).volume())


def hits(first: Manifold, second: Manifold) -> bool:
    return overlap(first, second) > TOUCHING


def middle(shape: Manifold) -> Points:
    return np.asarray(np.reshape(shape.bounding_box(), (2, 3)).mean(axis=0))


def slides(shape: Manifold, past: Manifold, by: ArrayLike, step: float = 1.5) -> bool:
    """Whether it can go that far in a straight line."""
    stops = np.linspace((0, 0, 0), np.array(by, float), math.ceil(np.linalg.norm(np.array(by)) / step) + 1)
    return not any(hits(shape.translate(stop), past) for stop in stops[1:])


def turned(shape: Manifold, degrees: Sequence[float], about: Points) -> Manifold:
    return shape.translate(-about).rotate(degrees).translate(about)


def collisions(parts: Parts) -> Iterator[str]:
    solids = {name: solid(mesh) for name, mesh in parts.items()}
    for first, second in combinations(solids, 2):
        if (shared := overlap(solids[first], solids[second])) > TOUCHING:
            yield f"The {first} and the {second} overlap by {shared:.1f} mm³."


def obstructions(parts: Parts, fitted: Manifold, order: Iterable[str], way_out: float) -> Iterator[str]:
    """Each part must drop straight in from `way_out` along z, past those before it."""
    for name in order:
        part = solid(parts[name])
        if not slides(part, fitted, (0, 0, way_out)):
            yield f"The {name} can't be lowered into its place."
        fitted += part


def stance(parts: Parts, face: str) -> Stance:
    """`face` is the part whose top is the widest level surface."""
    table = parts["feet"].bounds[1, 2]
    (corners,) = solid(parts["feet"]).slice(table - 0.01).hull().to_polygons()
    sides = np.roll(corners, -1, axis=0) - corners
    areas = corners[:, 0] * sides[:, 1] - corners[:, 1] * sides[:, 0]
    reach = float((areas / np.linalg.norm(sides, axis=1)).min())
    points, button = parts[face].vertices, parts["button"].vertices
    radius = float(np.linalg.norm(points[points[:, 2] < points[:, 2].min() + 0.01, :2], axis=1).max())
    proud = button[button[:, 2] < 0]
    lever = reach - np.linalg.norm(proud[:, :2], axis=1).max()
    return Stance(reach, radius, math.degrees(math.atan2(lever, table - proud[:, 2].min())))


def tipping(parts: Parts, face: str) -> Iterator[str]:
    standing = stance(parts, face)
    if standing.face_radius > standing.foot_reach:
        yield "A press on the edge of the face lands outside the feet."
    if standing.slap_degrees < MIN_SLAP_DEGREES:
        yield f"A slap on the button {standing.slap_degrees:.0f}° from upright could tip the puck."


def loose_holder(parts: Parts, case: Manifold) -> Iterator[str]:
    """With the door off and no glue, the holder must stay put and the cells must come out."""
    holder, cells = solid(parts["holder"]), solid(parts["cells"])
    if any(slides(holder, case, 1.5 * direction) for direction in _DIRECTIONS):
        yield "The case doesn't hold the cell holder."
    if not slides(cells, case, (0, 0, 20)):
        yield "The cells can't come out through the door's opening."
    if slides(cells, solid(parts["door"]), (0, 0, 20)):
        yield "The door doesn't keep the cells in."


def loose_door_screws(parts: Parts, case: Manifold) -> Iterator[str]:
    """Each must fill a nut that stays put, come right out of it, and still be stuck in the door."""
    door = solid(parts["door"])
    sets = (
        sorted(solid(parts[name]).decompose(), key=lambda piece: middle(piece)[0])
        for name in ("door_screws", "lock_nuts", "nuts")
    )
    for screw, lock_nut, nut in zip(*sets, strict=True):
        tip, (nut_from, nut_to) = screw.bounding_box()[2], nut.bounding_box()[2::3]
        if tip > nut_from:
            yield "A door screw doesn't reach through its nut."
        if not slides(lock_nut, case + door, (0, 0, nut_to - tip)):
            yield "A door screw can't be undone: its lock nut stops it."
        if not hits(lock_nut.hull(), screw) or slides(lock_nut, door, (0, 0, 20)):
            yield "A door screw can fall out of the door."
        spins = not hits(turned(nut, (0, 0, 30), middle(nut)), case)
        if spins or any(slides(nut, case, direction) for direction in _DIRECTIONS):
            yield "A door screw's nut can spin or slip away."


def muffled(parts: Parts, way: Sequence[Points]) -> Iterator[str]:
    """`way` runs from in front of the piezo's hole to the open air."""
    everything = joined(parts, *parts)
    ball = Manifold.sphere(SOUND_WAY / 2, 12)
    legs = (Manifold.batch_hull([ball.translate(start), ball.translate(end)]) for start, end in pairwise(way))
    if any(hits(leg, everything) for leg in legs):
        yield "The piezo's sound has no way out."


def stray_light(cells: CrossSection, lamps: CrossSection, plate: Faceplate) -> Iterator[str]:
    """Under each of the faceplate's dots there must be an LED, in a cell of its own."""
    openings = (CrossSection.circle(plate.window[1] + 2) - cells).decompose()
    taken: set[int] = set()
    for led in range(plate.leds):
        right, down = plate.led_point(led)
        dot = CrossSection.circle(1.5).translate((-right, -down))  # the model lies face down
        around = {index for index, opening in enumerate(openings) if (dot - opening).is_empty()} - taken
        if not around or not (dot - lamps).is_empty():
            yield f"The faceplate's dot {led} isn't over an LED in a cell of its own."
        taken |= around

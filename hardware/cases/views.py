"""The pictures of both pucks: assembled, exploded, open on the bench and from below."""

from collections.abc import Iterator, Mapping

import numpy as np
import pygame
from manifold3d import CrossSection  # type: ignore[import-not-found]
from PIL import Image
from trimesh import Trimesh

from ringleader.kit.settings import Settings
from ringleader.shell.settings import changed
from ringleader_host.art.palette import PAPER, Colour, mix, rgb
from ringleader_host.art.to_pygame import to_surface
from ringleader_host.faceplate import Faceplate
from ringleader_host.faceplate.artwork import Artwork
from ringleader_host.puck.light import seen
from ringleader_host.puck.script import parse
from ringleader_host.puck.simulation import Simulation

from .hand_wired import INSIDE
from .kicad_solids import FITTED
from .labels import labelled
from .render import Array, Body, Camera, Glaze
from .solids import Parts, solid, to_mesh

_CASE, _STEEL, _BLACK, _UNLIT = rgb(0x6474A8), rgb(0xA3A9B5), rgb(0x3A3C44), rgb(0xC9CBCF)
_PAINTS = {  # the other parts are black
    **dict.fromkeys(("shell", "floor", "base", "top"), _CASE),
    **dict.fromkeys(("door", "bezel", "brace"), rgb(0x8C9BCB)),
    **dict.fromkeys(("pico_screws", "floor_screws", "case_screws", "door_screws"), _STEEL),
    **dict.fromkeys(("nuts", "lock_nuts", "bootsel_clip", "reset_clip", "switch"), _STEEL),
    **dict.fromkeys(("ring", "leds", "cell_socket", "cell_plug"), rgb(0xE9E6D8)),
    **dict.fromkeys(("button", "leads"), rgb(0xE5453E)),
    **dict.fromkeys(("spring", "fuse"), rgb(0xF2C230)),
    "film": rgb(0xD5ECF5),
    "diffuser": PAPER,
    "faceplate": PAPER,
    "pico": rgb(0x2A9D62),
    "pcb": rgb(0x1C6B48),
    "stripboard": rgb(0xE0B878),
    "cells": rgb(0xD99A4E),
}
_HAND_WIRED_APART = {  # millimetres from its place
    "button": -112,
    "faceplate": -62,
    "diffuser": -26,
    "shell": 0,
    "ring": 78,
    **dict.fromkeys(("pico", "piezo", "rocker", "holder"), 98),
    "stripboard": 116,
    "cells": 124,
    "floor": 162,
    "door": 180,
    **dict.fromkeys(("floor_screws", "door_screws"), 208),
    "feet": 212,
}
_CARRIER_PUCK_APART = {
    "bezel": -220,
    "faceplate": -184,
    "film": -154,
    "top": -128,
    "button": -90,
    "spring": -76,
    **dict.fromkeys(FITTED, -62),
    "brace": -34,
    "holder": -16,
    "base": 22,
    "case_screws": 80,
    "feet": 34,
    "cells": 84,
    **dict.fromkeys(("door", "door_screws", "lock_nuts"), 102),
}
_FACE_PIXELS = 16  # to the millimetre
_PAPER_THICKNESS = 0.2

Pictures = Iterator[tuple[str, bytes]]


def hand_wired(parts: Parts, face: Artwork) -> Pictures:
    plate = face.plate
    bodies = _painted(parts) | {"faceplate": Body(_cut_out(plate), _print(face), glows=True)}

    closed = _only(bodies, "shell", "floor", "door", "rocker", "button", "faceplate")
    closed["diffuser"] = Body(parts["diffuser"], _ring_in_mid_round(plate), glows=True)
    yield "assembled", labelled(closed, Camera(180, -44, face_up=True), 760)

    left = ["faceplate", "shell", "pico", "rocker", "stripboard", "floor", "feet"]
    right = ["button", "diffuser", "ring", "piezo", "holder", "cells", "door"]
    apart = _apart(bodies, _HAND_WIRED_APART)
    yield "exploded", labelled(apart, Camera(150, -20, face_up=True), 720, left, right)

    inside = _only(bodies, "shell", "button", "nuts", *INSIDE)
    left, right = ["pico", "piezo", "ring", "holder"], ["rocker", "stripboard", "button", "cells"]
    yield "inside", labelled(inside, Camera(180, 76, face_up=False), 860, left, right)

    left, right = ["bootsel_clip", "usb_plug", "rocker"], ["door", "feet", "piezo"]
    below = _only(bodies, "shell", "floor", "floor_screws", "door_screws", *left, *right)
    yield "underside", labelled(below, Camera(325, 32, face_up=False), 860, left, right)

    yield "shell", labelled(_only(bodies, "shell"), Camera(180, 58, face_up=False), 600)


def carrier_puck(parts: Parts, face: Artwork) -> Pictures:
    bodies = _painted(parts) | {"faceplate": Body(parts["faceplate"], _print(face), glows=True)}

    closed = _only(bodies, "base", "top", "bezel", "button", "feet")
    closed["faceplate"] = Body(parts["faceplate"], _lit_from_behind(face), glows=True)
    yield "assembled", labelled(closed, Camera(180, -44, face_up=True), 620)

    left = ["bezel", "top", "spring", "brace", "base", "feet", "cells"]
    right = ["faceplate", "film", "button", "pcb", "holder", "case_screws", "door"]
    apart = _apart(bodies, _CARRIER_PUCK_APART)
    yield "exploded", labelled(apart, Camera(150, -17, face_up=True), 680, left, right)

    inside = _only(bodies, "base", "holder", "brace", "leads", "fuse", "cell_plug")
    left, right = ["cell_plug", "leads", "fuse"], ["holder", "brace", "base"]
    yield "inside", labelled(inside, Camera(180, -62, face_up=True), 800, left, right)

    left, right = ["bootsel_clip", "usb_plug"], ["door", "door_screws", "case_screws", "feet"]
    below = _only(bodies, "base", "top", "bezel", *FITTED, *left, *right)
    yield "underside", labelled(below, Camera(325, 32, face_up=False), 800, left, right)

    left = ["button", "bezel", "top", "brace", "nuts", "lock_nuts", "door_screws", "feet"]
    right = ["spring", "pcb", "pico", "holder", "cells", "door", "base"]
    cut = dict(body for name in (*left, *right, "switch", "leds") for body in _halved(parts, name))
    yield "section", labelled(cut, Camera(270, 0, face_up=True), 1100, left, right)


def _halved(parts: Parts, name: str) -> Iterator[tuple[str, Body]]:
    """Cut from twelve to six o'clock: the cut face, and paler what lies behind it."""
    colour, whole = _PAINTS.get(name, _BLACK), solid(parts[name])
    behind, before = whole.split_by_plane((1, 0, 0), 0.1)
    yield f"{name} behind", Body(to_mesh(behind), mix(colour, PAPER, 0.8), glows=True)
    if (face := before.trim_by_plane((1, 0, 0), 0)).volume():
        yield name, Body(to_mesh(face), colour, glows=True)


def _painted(parts: Parts) -> dict[str, Body]:
    return {name: Body(mesh, _PAINTS.get(name, _BLACK)) for name, mesh in parts.items()}


def _only(bodies: Mapping[str, Body], *names: str) -> dict[str, Body]:
    return {name: bodies[name] for name in names}


def _apart(bodies: Mapping[str, Body], lifts: Mapping[str, float]) -> dict[str, Body]:
    return {name: bodies[name]._replace(lift=lift) for name, lift in lifts.items()}


def _cut_out(plate: Faceplate) -> Trimesh:
    """With the ring's window open."""
    radii = (plate.diameter / 2, *reversed(plate.window), plate.button_hole / 2)
    rim, window_outer, window_inner, hole = (CrossSection.circle(radius, 96) for radius in radii)
    paper = (rim - window_outer + (window_inner - hole)).extrude(_PAPER_THICKNESS)
    return to_mesh(paper.translate((0, 0, -_PAPER_THICKNESS)))


def _print(face: Artwork) -> Glaze:
    plate, surface = face.plate, to_surface(face.drawing(), _FACE_PIXELS)
    printed = Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))
    ink = np.array(Image.alpha_composite(Image.new("RGBA", printed.size, "white"), printed), float)[..., :3]

    def paint(points: Array) -> Array:
        # The model lies face down, so seen from the face its x runs to the left.
        columns, rows = (
            ((plate.diameter / 2 - points[:, :2].T) * _FACE_PIXELS).astype(int).clip(0, len(ink) - 1)
        )
        return np.asarray(ink[rows, columns])

    return paint


def _lit_from_behind(face: Artwork) -> Glaze:
    plate, ink, light = face.plate, _print(face), _ring_in_mid_round(face.plate, PAPER)

    def paint(points: Array) -> Array:
        radii = np.linalg.norm(points[:, :2], axis=1, keepdims=True)
        in_window = (plate.window[0] < radii) & (radii < plate.window[1])
        return ink(points) * np.where(in_window, light(points) / 255, 1)

    return paint


def _ring_in_mid_round(plate: Faceplate, unlit: Colour = _UNLIT) -> Glaze:
    """The firmware's own frame with a third of a round gone."""
    settings = changed(Settings(), {"leds": str(plate.leds)})
    simulation = Simulation(settings)
    script = parse("tap, wait 5s")
    simulation.edges.extend(script.edges)
    list(simulation.advance(script.end_ms))
    lights = [seen(pixel, settings) for pixel in simulation.frame.pixels]
    colours = np.array([mix(unlit, light.hue, light.level) for light in lights], float)

    def paint(points: Array) -> Array:
        position = np.arctan2(-points[:, 0], points[:, 1]) / (2 * np.pi) % 1 * plate.leds
        off_centre = abs(position % 1 - 0.5)[:, None]
        lit = colours[position.astype(int) % plate.leds]
        return np.asarray(lit + (np.array(unlit) * 0.8 - lit) * (off_centre > 0.42))  # the baffles' shadows

    return paint

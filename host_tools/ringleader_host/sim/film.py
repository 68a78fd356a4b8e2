"""A script as an animated GIF of the device and its words."""

import io
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise

import pygame
from PIL import Image, ImageChops

from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck.entries import Event
from ringleader_host.puck.script import Script
from ringleader_host.puck.simulation import Simulation
from ringleader_host.ui import Canvas, Rect, theme

from .picture import draw_device
from .readout import draw_words

FRAME_MS = 50
_LAST_FRAME_MS = 1500
_STAGE = Rect(0, 0, 720, 420)
_DEVICE, _WORDS = Rect(12, 12, 396, 396), Rect(424, 110, 280, 190)
_UNCHANGED = 255  # the transparent place in each palette


def gif(script: Script, settings: Settings, chance: Chance, end_ms: int) -> bytes:
    times, frames, before = [], [], None
    for now, picture in _pictures(script, settings, chance, end_ms):
        times.append(now)
        frames.append(_changes(before, picture))
        before = picture
    content = io.BytesIO()
    frames[0].save(
        content,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=[end - start for start, end in pairwise([*times, end_ms + _LAST_FRAME_MS])],
        loop=0,
        transparency=_UNCHANGED,
        disposal=1,  # each frame is laid over the one before
    )
    return content.getvalue()


def _changes(before: Image.Image | None, picture: Image.Image) -> Image.Image:
    """A frame has only 256 colours, so they are all spent on the pixels that have changed."""
    same = Image.new("L", picture.size)
    if before:
        difference = reduce(ImageChops.lighter, ImageChops.difference(before, picture).split())
        same = difference.point(lambda step: 0 if step else 255)
    frame = Image.composite(Image.new("RGB", picture.size), picture, same).quantize(_UNCHANGED)
    frame.putpalette(bytes(frame.getpalette() or ()).ljust(3 * 256, b"\0"))
    frame.paste(_UNCHANGED, mask=same)
    return frame


def _pictures(
    script: Script, settings: Settings, chance: Chance, end_ms: int
) -> Iterator[tuple[int, Image.Image]]:
    simulation = Simulation(settings, chance)
    simulation.load(script)
    narrator = Narrator(settings, presets.profile)
    canvas, shown = Canvas(pygame.Surface(_STAGE.size), _STAGE), None
    for now in range(0, end_ms + FRAME_MS, FRAME_MS):
        for entry in simulation.advance(now):
            if isinstance(entry, Event):
                narrator.hear(entry)
        state = simulation.frame, simulation.pressed, narrator.words(now, simulation.tool)
        if state != shown:
            shown = state
            canvas.surface.fill(theme.TABLE)
            draw_device(canvas, _DEVICE, narrator.profile, simulation.frame.pixels, simulation.pressed)
            draw_words(canvas, _WORDS, narrator.words(now, simulation.tool))
            yield (
                now,
                Image.frombytes("RGB", canvas.surface.size, pygame.image.tobytes(canvas.surface, "RGB")),
            )

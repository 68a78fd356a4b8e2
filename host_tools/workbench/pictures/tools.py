"""Remakes the pictures in docs/tools.md and docs/faceplates.md, from the real core's frames."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from PIL import Image

from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader_host.art.drawing import Drawing, place
from ringleader_host.art.to_pygame import to_surface
from ringleader_host.base.chance import SeededChance
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.words import Narrator
from ringleader_host.faceplate import CARRIER_PUCK, sound_card
from ringleader_host.faceplate.artwork import Artwork
from ringleader_host.faceplate.face import face_of, first_face
from ringleader_host.puck.entries import Event
from ringleader_host.puck.script import parse
from ringleader_host.puck.simulation import Simulation
from ringleader_host.sim.picture import draw_device
from ringleader_host.ui import Canvas, Rect, theme

from . import IMAGES

DEVICE, GAP, CAPTION = 380, 10, 44
TABLE = "#c9ccd4"


class Shot(NamedTuple):
    caption: str  # it may quote the simulator's {headline} and {detail}
    steps: str
    settings: str
    draws: tuple[int, ...] = ()  # the random bytes, if the seed's won't do


def shots(settings: str, *captions_and_steps: tuple[str, str]) -> list[Shot]:
    return [Shot(caption, steps, settings) for caption, steps in captions_and_steps]


STRIPS = {
    "sand": shots(
        "game=sand:3min",
        ("Ready: 3 minutes", "wait 1s"),
        ("Half left", "tap, wait 91s"),
        ("Paused", "tap, wait 91s, tap, wait 1s"),
        ("Time’s up", "tap, wait 182s"),
    ),
    "turns": shots(
        "game=turns:4x45s",
        ("Ready: 40 + 5 seconds", "wait 1s"),
        ("Player 2, half left", "tap, wait 5s, tap, wait 23s"),
        ("Player 2 is out of time", "tap, wait 5s, tap, wait 47s"),
    ),
    "bank": shots(
        "game=bank:2x5min",
        ("Player 1, most left", "tap, wait 50s"),
        ("Player 2, paused", "tap, wait 50s, tap, wait 150s, hold, wait 1s"),
        ("Player 1’s flag has fallen", "tap, wait 303s"),
    )
    + shots("game=bank:2x5min:overtime", ("Player 2, 3 minutes over", "tap, wait 5s, tap, wait 430s")),
    "potato": shots(
        "game=potato:20s-60s",
        ("Ready: 1 minute at most", "wait 1s"),
        ("It hops round", "tap, wait 5.2s"),
        ("Too hot!", "tap, wait 61s"),
    ),
    "dice": [
        Shot("2d6: {detail}", "tap, wait 2s", "game=dice:2d6", (26,)),
        Shot("{detail}", "tap, wait 2s", "game=dice:2d6", (21,)),
        Shot("3d6: {detail}", "tap, wait 2s", "game=dice:3d6", (1 + 6 * 4 + 36 * 4,)),
        Shot("d100: 60 + 13", "tap, wait 2s", "game=dice:d100", (72,)),
    ],
    "set": shots(
        "game=dice:d20/d8/3d6",
        ("{headline}", "wait 1s"),
        ("{headline}", "hold, wait 1s"),
        ("{headline}", "hold, hold, wait 1s"),
    ),
    "wheel": [
        Shot("wheel:3/1/1, ready", "wait 1s", "game=wheel:3/1/1"),
        Shot("wheel:10 stops at {headline}", "tap, wait 2s, tap, wait 2s", "game=wheel:10"),
        Shot("{headline}", "tap, wait 2s", "game=twister"),
    ],
    "shelf": shots(
        "shelf=family game=sand:3min",
        ("First lap, an arc: Dice", "long-hold" + ", tap" * 3 + ", wait 1s"),
        ("Seconds: 3 minutes", "long-hold" + ", tap" * 5 + ", wait 1s"),
        ("Second lap, two posts: Hot potato", "long-hold" + ", tap" * 7 + ", wait 1s"),
    ),
}


def strip(row: Sequence[Shot], seed: str = "1", early_ms: int = 0) -> pygame.Surface:
    stage = Rect(0, 0, GAP + len(row) * (DEVICE + GAP), GAP + DEVICE + CAPTION)
    canvas = Canvas(pygame.Surface(stage.size), stage)
    canvas.surface.fill(theme.TABLE)
    for index, shot in enumerate(row):
        changes = dict(word.split("=") for word in shot.settings.split())
        settings = presets.applied(Settings(), {"shelf": changes["game"] + ",seconds"} | changes)
        chance = Chance(iter(shot.draws).__next__) if shot.draws else SeededChance(seed)
        simulation, narrator = Simulation(settings, chance), Narrator(settings, presets.profile)
        script = parse(shot.steps)
        simulation.edges.extend(script.edges)
        for entry in simulation.advance(script.end_ms - early_ms):
            if isinstance(entry, Event):
                narrator.hear(entry)
        rect = Rect(GAP + index * (DEVICE + GAP), GAP, DEVICE, DEVICE)
        draw_device(canvas, rect, narrator.profile, simulation.frame.pixels, simulation.pressed)
        caption = shot.caption.format(**vars(narrator.words(simulation.now, simulation.tool)))
        canvas.text(caption, Rect(rect.x, rect.bottom, DEVICE, CAPTION), 23)
    return canvas.surface


def faceplates() -> pygame.Surface:
    classic = first_face(Settings())
    settings = presets.applied(
        Settings(), {"shelf": "catan,boggle,chess,twister,spinner,sound", "game": "catan"}
    )
    faces = list(dict.fromkeys([classic, *map(face_of, presets.profiles(settings))]))
    pitch = CARRIER_PUCK.diameter + 7
    items = [
        place(Artwork(CARRIER_PUCK, face).drawing(), 3.5 + index * pitch, 7)
        for index, face in enumerate(faces)
    ]
    art = to_surface(Drawing(len(faces) * pitch, pitch + 4, items), 5.5)
    surface = pygame.Surface(art.get_size())
    surface.fill(TABLE)
    surface.blit(art)
    return surface


def save(surface: pygame.Surface, name: str) -> None:
    picture = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


if __name__ == "__main__":
    pygame.font.init()
    for tool, row in STRIPS.items():
        save(strip(row), f"tool-{tool}.png")
    save(faceplates(), "faceplates.png")
    save(to_surface(Drawing(sound_card.WIDTH, sound_card.HEIGHT, sound_card.of_sounds()), 7), "sounds.png")

"""The device from above: case, faceplate, glowing LEDs and the button. Lengths are in millimetres."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

import pygame

from ringleader.shell.settings_file import to_text
from ringleader_host.art.drawing import Drawing, Item, Text, arc, circle, place
from ringleader_host.art.palette import MUTED, PAPER, Colour, mix, rgb
from ringleader_host.art.to_pygame import to_surface
from ringleader_host.catalogue.modes import Profile
from ringleader_host.faceplate import WINDOW_WIDTH, Faceplate
from ringleader_host.faceplate.artwork import Artwork
from ringleader_host.faceplate.captions import NO_RING
from ringleader_host.faceplate.face import AnyFace, face_of
from ringleader_host.puck.entries import Pixel
from ringleader_host.puck.light import Light, seen
from ringleader_host.ui import Canvas, Point, Rect

_CASE = 4.0  # around the faceplate
_HALO = 13.0
_LONE_LAMP, _LONE_LAMP_SIZE = (0.0, -36.0), 4.0  # on a puck with no ring: where, and how many LEDs wide
_SPRITE = 48  # pixels across a soft glow, before it is scaled
_LAMPLIGHT = (238, 226, 206)  # on white paper; it leaves the LEDs the brightest thing in the picture
_BLACK, _BUTTON = rgb(0x120E0E), rgb(0xE0432F)


def button_rect(rect: Rect) -> Rect:
    """The square round the button, for a device drawn in `rect`."""
    plate = Faceplate()
    return _square(rect.center, plate.button_hole * _scale(plate.diameter, rect))


def draw_device(
    canvas: Canvas,
    rect: Rect,
    profile: Profile,
    pixels: Sequence[Pixel],
    pressed: bool,
) -> None:
    """Under the face of the tool that `profile` describes."""
    settings = profile.settings
    if settings.ring_leds():
        plate, face = Faceplate(settings.leds), _face(profile, to_text(settings))
        sheet, size = _sheet(plate, face), 1.0
        points = [plate.led_point(led) for led in range(plate.leds)]
    else:  # its LEDs are all alike, so one stands for them
        plate, face, sheet, size = Faceplate(), None, _ringless_sheet(), _LONE_LAMP_SIZE
        points = [_LONE_LAMP][: settings.leds]
    scale = _scale(sheet.width, rect)
    body = partial(_body, plate if face else None, sheet, points, size * _lamp_radius(plate))
    canvas.picture((plate, face, len(points)), _square(rect.center, min(rect.size)), body)
    canvas.drawing(_button(plate.button_hole, pressed), _square(rect.center, (plate.button_hole + 4) * scale))
    lit = [(point, seen(pixel, settings)) for point, pixel in zip(points, pixels, strict=False) if any(pixel)]
    for sprite, radius in ((_halo, _HALO * math.sqrt(size)), (_lamp, size * _lamp_radius(plate))):
        for (x, y), light in lit:
            square = _square((rect.centerx + x * scale, rect.centery + y * scale), 2 * radius * scale)
            canvas.picture((sprite, light), square, partial(sprite, light))


@lru_cache(maxsize=4)
def _face(profile: Profile, settings_that_may_change: str) -> AnyFace:
    return face_of(profile)


@lru_cache(maxsize=4)
def _sheet(plate: Faceplate, face: AnyFace) -> Drawing:
    return Artwork(plate, face).drawing()


@cache
def _ringless_sheet() -> Drawing:
    radius = Faceplate().visible_radius
    items: list[Item] = [circle(0, 0, radius, fill=PAPER), Text(NO_RING, 0, 30, 6, MUTED)]
    return Drawing(2 * radius, 2 * radius, [place(items, radius, radius)])


def _scale(diameter: float, rect: Rect) -> float:
    return min(rect.size) / (diameter + 2 * _CASE)


def _square(centre: Point, side: float) -> Rect:
    return Rect(centre[0] - side / 2, centre[1] - side / 2, side, side)


def _lamp_radius(plate: Faceplate) -> float:
    return min(2.9, 0.44 * math.pi * plate.led_circle / plate.leds)


def _body(
    ring: Faceplate | None, sheet: Drawing, lamps: list[Point], lamp_radius: float, size: tuple[int, int]
) -> pygame.Surface:
    radius = sheet.width / 2
    outer = radius + _CASE
    items: list[Item] = [
        circle(0, 0, outer - 0.1, fill=_BLACK),
        circle(0, 0, outer - 0.8, fill=rgb(0x6B4A38)),
        arc(0, 0, outer - 1.5, -100, 20, stroke=rgb(0x94694F), width=0.7),
        circle(0, 0, radius + 0.6, fill=rgb(0x2B1D17)),
        place(sheet, -radius, -radius),
    ]
    if ring:
        items.append(circle(0, 0, ring.led_circle / 2, stroke=_BLACK, width=WINDOW_WIDTH + 0.4))
    items += [circle(*point, lamp_radius, fill=rgb(0x211C1C)) for point in lamps]
    body = to_surface(Drawing(2 * outer, 2 * outer, [place(items, outer, outer)]), size[0] / (2 * outer))
    body.fill(_LAMPLIGHT, special_flags=pygame.BLEND_RGB_MULT)
    return body


@cache
def _button(hole: float, pressed: bool) -> Drawing:
    outer = hole / 2 + 2
    cap = outer - (3.3 if pressed else 2.4)
    colour = mix(_BUTTON, _BLACK, 0.25) if pressed else _BUTTON
    items: list[Item] = [
        circle(0, 0, outer - 0.1, fill=rgb(0x2E2826)),
        circle(0, 0, outer - 1.7, fill=_BLACK),
    ]
    for step in range(40):  # a dome, lit from the top left
        inward = step / 40
        shade = mix(mix(colour, _BLACK, 0.4), mix(colour, rgb(0xFF9A78), 0.45), math.sqrt(inward))
        items.append(circle(-0.22 * cap * inward, -0.28 * cap * inward, cap * (1 - 0.9 * inward), fill=shade))
    if not pressed:
        items.append(arc(0, 0, cap * 0.8, -68, -14, stroke=mix(colour, PAPER, 0.55), width=0.9))
    return Drawing(2 * outer, 2 * outer, [place(items, outer, outer)])


def _halo(light: Light, size: tuple[int, int]) -> pygame.Surface:
    return _tinted(_falloff(_soft), light.hue, 0.85 * light.strength**1.7, size)


def _lamp(light: Light, size: tuple[int, int]) -> pygame.Surface:
    """A disc of the LED's colour, which burns towards white in the middle when it is bright."""
    canvas = Canvas(pygame.Surface(size, pygame.SRCALPHA), Rect(-1, -1, 2, 2))
    canvas.circle((0, 0), 1, mix(_BLACK, light.hue, light.strength**0.7))
    canvas.surface.blit(_tinted(_falloff(_core), PAPER, 0.95 * light.strength**2, size))
    return canvas.surface


def _soft(distance: float) -> float:
    return (1 - distance) ** 2


def _core(distance: float) -> float:
    return (1 - distance**2) ** 2


@cache
def _falloff(opacity: Callable[[float], float]) -> pygame.Surface:
    sprite = pygame.Surface((_SPRITE, _SPRITE), pygame.SRCALPHA)
    middle = (_SPRITE - 1) / 2
    for x in range(_SPRITE):
        for y in range(_SPRITE):
            distance = min(1, math.hypot(x - middle, y - middle) / middle)
            sprite.set_at((x, y), (*PAPER, round(255 * opacity(distance))))
    return sprite


def _tinted(sprite: pygame.Surface, colour: Colour, opacity: float, size: tuple[int, int]) -> pygame.Surface:
    tinted = sprite.copy()
    tinted.fill((*colour, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(tinted, size)

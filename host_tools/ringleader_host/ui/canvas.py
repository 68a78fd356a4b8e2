"""Smooth drawing in stage units, at the window's own resolution."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial
from typing import Literal

import pygame

from ringleader_host.art.drawing import Drawing
from ringleader_host.art.to_pygame import to_surface
from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice, line_height

from . import text as lettering
from . import theme
from .layout import STAGE, Point, Rect
from .theme import Colour

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
_SHARE_BEFORE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SUPERSAMPLE = 4
_CACHED_WINDOWS = 8  # the picture cache holds this many windows' worth of pixels


class Canvas:
    """Fits `stage` into `surface`. `scale` is pixels to the unit. A new one is made at each resize."""

    def __init__(self, surface: pygame.Surface, stage: Rect = STAGE, font: FontChoice = SYSTEM_FONTS) -> None:
        self.surface, self.font = surface, font
        self.scale = min(surface.width / stage.width, surface.height / stage.height)
        self._left = surface.width / 2 - stage.centerx * self.scale
        self._top = surface.height / 2 - stage.centery * self.scale
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._room = _CACHED_WINDOWS * surface.width * surface.height

    def to_pixel(self, point: Point) -> Point:
        return self._left + point[0] * self.scale, self._top + point[1] * self.scale

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def pixels(self, rect: Rect) -> pygame.Rect:
        """The size depends on the rectangle's size alone, so a moving picture stays cached."""
        x, y = self.to_pixel(rect.topleft)
        return pygame.Rect(round(x), round(y), self._length(rect.width), self._length(rect.height))

    def box(
        self,
        rect: Rect,
        fill: Colour | None = theme.PANEL,
        radius: float = theme.RADIUS,
        outline: Colour | None = None,
        width: float = 2,
    ) -> None:
        """A rounded box, with the outline inside its edge. Colours may have an alpha."""
        size = self.pixels(rect).size
        corner = min(round(radius * self.scale), min(size) // 2)
        for colour, thickness in ((fill, 0), (outline, self._length(width))):
            if colour is not None:
                ink = pygame.Color(colour)
                key = ("box", tuple(ink), corner, thickness)
                self.picture(key, rect, partial(_rounded_box, ink, corner, thickness))

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        width: float = 2,
    ) -> None:
        self.box(_square(centre, 2 * radius), fill, radius + 1, outline, width)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        align: Align = "centre",
        valign: VerticalAlign = "middle",
    ) -> Rect:
        """Wraps, then shrinks, then cuts the text short to stay in `rect`. Returns the space it took."""
        area = self.pixels(rect)
        fitted, lines = lettering.fit(text, self._length(size), bold, self.font, area.width, area.height)
        pitch = fitted * line_height(text)
        height = fitted + pitch * (len(lines) - 1)
        top = area.y + (area.height - height) * _SHARE_BEFORE[valign]
        widest = 0
        for number, line in enumerate(lines):
            image = self._lettered(line, fitted, bold, pygame.Color(colour))
            margin, ascent = lettering.origin(line, fitted, bold)
            width = image.width - 2 * margin
            x = area.x + (area.width - width) * _SHARE_BEFORE[align]
            baseline = top + number * pitch + 0.85 * fitted  # centres capitals in the line
            self.surface.blit(image, (round(x) - margin, round(baseline) - ascent))
            widest = max(widest, width)
        left = area.x + (area.width - widest) * _SHARE_BEFORE[align]
        return Rect(self.to_stage((left, top)), (widest / self.scale, height / self.scale))

    def text_width(self, text: str, size: float = theme.BODY, bold: bool = False) -> float:
        return lettering.width_of(lettering.drawable(text), self._length(size), bold, self.font) / self.scale

    def picture(self, key: Hashable, rect: Rect, render: Callable[[tuple[int, int]], pygame.Surface]) -> None:
        """Shows `render(size in pixels)`, which is called once for each `key` and size."""
        area = self.pixels(rect)
        self.surface.blit(self.cached((key, area.size), lambda: render(area.size)), area)

    def drawing(self, drawing: Drawing, rect: Rect) -> None:
        """Artwork, as large as fits in `rect`. It is rendered once if the same object is passed each time."""
        area = self.pixels(rect)
        scale = min(area.width / drawing.width, area.height / drawing.height)
        image = self.cached((drawing, area.size), lambda: to_surface(drawing, scale))
        self.surface.blit(image, image.get_rect(center=area.center))

    def cached(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        image = self._pictures[key] = make()
        self._room -= image.width * image.height
        while self._room < 0 and len(self._pictures) > 1:
            _, oldest = self._pictures.popitem(last=False)
            self._room += oldest.width * oldest.height
        return image

    def dim(self, alpha: int = 170) -> None:
        """Darkens the whole window, to set off what is drawn next."""
        self.surface.fill((255 - alpha,) * 3, special_flags=pygame.BLEND_RGB_MULT)

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def _lettered(self, line: str, size: int, bold: bool, colour: pygame.Color) -> pygame.Surface:
        key = ("text", line, size, bold, tuple(colour), self.font)
        return self.cached(key, lambda: lettering.rendered(line, size, bold, self.font, colour))


def _square(centre: Point, size: float) -> Rect:
    return Rect(centre[0] - size / 2, centre[1] - size / 2, size, size)


def _clear(size: tuple[int, int], colour: pygame.Color) -> pygame.Surface:
    """Transparent, but not black: that would leave a dark fringe on what is scaled down."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((colour.r, colour.g, colour.b, 0))
    return surface


def _rounded_box(colour: pygame.Color, corner: int, thickness: int, size: tuple[int, int]) -> pygame.Surface:
    """Only the corners need smoothing, so only they are drawn large and scaled down."""
    box = _clear(size, colour)
    pygame.draw.rect(box, colour, box.get_rect(), thickness)
    if corner:
        factor = min(_SUPERSAMPLE, math.ceil(800 / corner))
        large = _clear((2 * corner * factor, 2 * corner * factor), colour)
        pygame.draw.circle(large, colour, large.get_rect().center, corner * factor, thickness * factor)
        disc = pygame.transform.smoothscale(large, (2 * corner, 2 * corner))
        for right in (0, 1):
            for bottom in (0, 1):
                place = pygame.Rect(right * (size[0] - corner), bottom * (size[1] - corner), corner, corner)
                box.fill((0, 0, 0, 0), place)
                quarter = (right * corner, bottom * corner, corner, corner)
                box.blit(disc, place, quarter, pygame.BLEND_RGBA_MAX)
    return box

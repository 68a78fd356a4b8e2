"""Words on a round face, in any script: bent along a circle, or fitted into a part of a ring."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ringleader_host.art import fonts, typography
from ringleader_host.art.drawing import Item, OutlinePen, Point, Shape, Step, Text, place, polar
from ringleader_host.art.palette import INK, Colour
from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice

SMALLEST = 1.8  # millimetres, or 5 points
_PADDING = 0.45
_SHRINK = 0.96


class Cell(NamedTuple):
    """Part of a ring, between two radii and two angles from twelve o'clock."""

    inner: float
    outer: float
    start: float
    end: float

    @property
    def radius(self) -> float:
        return (self.inner + self.outer) / 2

    @property
    def degrees(self) -> float:
        return (self.start + self.end) / 2

    @property
    def depth(self) -> float:
        return self.outer - self.inner

    def length(self, radius: float) -> float:
        """What words may take of it."""
        return radius * math.radians(self.end - self.start) - 2 * _PADDING


class Arc(NamedTuple):
    """A line of writing whose middle is at this place. At the bottom it runs the other way, to be upright."""

    radius: float
    degrees: float
    font: FontChoice = SYSTEM_FONTS

    @property
    def way(self) -> int:
        return -1 if 100 < self.degrees % 360 < 260 else 1

    def point(self, right: float, up: float = 0) -> Point:
        return polar(self.radius + self.way * up, self.degrees + self.way * math.degrees(right / self.radius))

    def turn(self, right: float) -> float:
        return self.degrees + self.way * math.degrees(right / self.radius) + 180 * (self.way < 0)

    def write(
        self, text: str, size: float, bold: bool = False, colour: Colour = INK, shift: float = 0
    ) -> Iterator[Item]:
        right = shift - self.font.text_width(text, size, bold) / 2
        if line := self.font.shaped(text, bold):  # its outlines are bent, so that joined letters stay joined
            for glyph, x, y in line.glyphs:
                pen = OutlinePen()
                glyph.draw(pen)
                origin = right + x * size, (y - fonts.CAP_HEIGHT / 2) * size
                yield Shape(tuple(map(partial(self._bent, origin, size / glyph.font.em), pen.steps)), colour)
            return
        for letter in text:
            width = fonts.text_width(letter, size, bold)
            middle, right = right + width / 2, right + width
            if letter != " ":
                yield Text(letter, *self.point(middle), size, colour, bold, rotate=self.turn(middle))

    def _bent(self, origin: Point, scale: float, step: Step) -> Step:
        kind, numbers = step
        points = zip(numbers[::2], numbers[1::2], strict=True)
        return kind, tuple(
            n for x, y in points for n in self.point(origin[0] + x * scale, origin[1] + y * scale)
        )


def one_line(
    text: str, size: float, length: float, font: FontChoice, bold: bool = False
) -> tuple[str, float]:
    """The text and its size, made smaller and then shorter until it is no longer than `length`."""
    size = min(size, max(SMALLEST, length / (font.text_width(text, 1, bold) or 1)))
    while len(text) > 1 and font.text_width(text, size, bold) > length + 0.01:
        text = _shorter(text)
    return text, size


class Fitted(NamedTuple):
    """A label in its cell."""

    cell: Cell
    lines: list[str]
    size: float
    font: FontChoice
    radial: bool = False
    whole: bool = True

    def items(self, ink: Colour = INK) -> Iterator[Item]:
        cell, size, lines = self.cell, self.size, self.lines
        if is_figure(" ".join(lines)):
            yield Text(lines[0], *polar(cell.radius, cell.degrees), size, ink, bold=True)
            return
        way = Arc(cell.radius, cell.degrees).way
        for row, text in enumerate(lines):
            below = (row - (len(lines) - 1) / 2) * size * _leading("".join(lines))
            if self.radial:
                turn = cell.degrees + (90 if cell.degrees > 180 else -90)
                straight = Text(text, 0, below, size, ink, bold=True, font=self.font)
                yield place(straight, *polar(cell.radius, cell.degrees), rotate=turn)
            else:
                yield from Arc(cell.radius - way * below, cell.degrees, self.font).write(
                    text, size, True, ink
                )


def fit(text: str, cell: Cell, largest: float, font: FontChoice = SYSTEM_FONTS) -> Fitted:
    """As large as it goes. A number or a letter stands upright, so that 6 is never 9."""
    if is_figure(text):
        room = min(cell.depth - _PADDING, cell.length(cell.radius))
        corner_to_corner = math.hypot(font.text_width(text, 1, True), fonts.CAP_HEIGHT)
        return Fitted(cell, [text], min(largest, room / corner_to_corner), font)
    size, whole = largest, True
    while True:
        for radial in (False, True):
            if lines := _lines(text, cell, size, font, radial):
                return Fitted(cell, lines, size, font, radial, whole)
        if size > SMALLEST:
            size = max(SMALLEST, size * _SHRINK)
        elif len(text) > 1:
            text, whole = _shorter(text), False
        else:
            return Fitted(cell, [text], size, font, whole=whole)


def _lines(text: str, cell: Cell, size: float, font: FontChoice, radial: bool) -> list[str]:
    """Empty if they don't fit."""
    line, depth = size * _leading(text), cell.depth - 2 * _PADDING
    height = cell.length(cell.inner) if radial else depth
    for rows in range(1, int(height / line) + 1):
        width = depth if radial else cell.length(cell.radius - (rows - 1) * line / 2)
        lines = font.wrap(text, size, width, bold=True)
        if len(lines) <= rows and all(font.text_width(each, size, True) <= width for each in lines):
            return lines
    return []


def is_figure(text: str) -> bool:
    return (len(text) == 1 and typography.is_plain(text)) or (len(text) == 2 and text.isdigit())


def _leading(text: str) -> float:
    return 1.02 if typography.is_plain(text) else 1.25


def _shorter(text: str) -> str:
    return text.removesuffix("…")[:-1].rstrip() + "…"

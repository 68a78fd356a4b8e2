"""Reads a face as a person would: from the outlines and letters really drawn, and not from its marks."""

import math
from functools import cache
from typing import NamedTuple

from fontTools.misc.transform import Identity

from ringleader_host.art.drawing import Drawing, Group, Text
from ringleader_host.art.palette import INK
from ringleader_host.catalogue.modes import profile_of
from ringleader_host.faceplate import Faceplate
from ringleader_host.faceplate.artwork import MENU_INK, Artwork
from ringleader_host.faceplate.face import face_of
from ringleader_host.faceplate.scale_art import RULE


class Place(NamedTuple):
    radius: float
    degrees: float


class Box(NamedTuple):
    inner: float
    outer: float
    start: float
    sweep: float
    stroke: object

    def spans(self, degrees):
        return (degrees - self.start) % 360 < self.sweep

    def holds(self, place):
        return self.inner < place.radius < self.outer and self.spans(place.degrees)


def reading(mode, labels=(), plate=None):
    profile = profile_of(mode)
    profile.labels = labels
    return _reading(plate or Faceplate(profile.settings.leds), face_of(profile))


@cache
def _reading(plate, face):
    return Reading(plate, face)


class Reading:
    def __init__(self, plate, face):
        self.plate, self.letters, self.boxes, self.polygons, self.pips = plate, [], [], [], []
        centre = -plate.diameter / 2
        self._walk(Artwork(plate, face).drawing(), Identity.translate(centre, centre))
        self.text = "".join(letter.text for letter, _ in self.letters).replace(" ", "")

    def number_at(self, led):
        """In the LED's own box."""
        (number,) = (self._in(box) for box in self._boxes_at(led) if self._is_of_the_scale(box))
        return int(number)

    def numbers(self):
        return {int(self._in(box)) for box in self.boxes if self._is_of_the_scale(box)}

    def numerals(self):
        """The sizes of those at the LEDs, and of those on the dial."""
        scale = [box for box in self.boxes if self._is_of_the_scale(box)]
        dial = [box for box in self.boxes if box.stroke == INK]
        digits = [(letter.size, place) for letter, place in self.letters if letter.text.isdigit()]
        return [
            [size for size, place in digits if any(box.holds(place) for box in each)]
            for each in (scale, dial)
        ]

    def words_at(self, led):
        """The numbers, pips and words in every other box in line with the LED, the menu's aside."""
        boxes = [
            box for box in self._boxes_at(led) if box.stroke != MENU_INK and not self._is_of_the_scale(box)
        ]
        texts = [self._in(box) for box in boxes]
        pips = {str(sum(map(box.holds, self.pips))) for box in boxes}
        found = {"".join(filter(kind, text)) for text in texts for kind in (str.isalpha, str.isdigit)}
        return (found | pips) - {"", "0"}

    def menu_at(self, led, lap):
        """The names in that row of the menu whose boxes the LED is in, or on the edge of."""
        boxes = [box for box in self.boxes if box.stroke == MENU_INK]
        row = sorted({round(box.inner, 2) for box in boxes})[lap]
        sides = [self._degrees(led) + nudge for nudge in (-0.1, 0.1)]
        return {self._in(box) for box in boxes if round(box.inner, 2) == row and any(map(box.spans, sides))}

    def wedges(self):
        """On a wheel's face: each one's label, its degrees at the rim, and the LEDs that it reaches in to."""
        found = []
        for corners in self.polygons:
            foot = [place for place in corners if abs(place.radius - self.plate.window[1]) < 0.01][::-1]
            if foot:
                rim = [place for place in corners if abs(place.radius - corners[0].radius) < 0.01]
                body, tip = (_box(edge[0], Place(foot[0].radius, edge[-1].degrees)) for edge in (rim, foot))
                leds = {led for led in range(self.plate.leds) if tip.spans(self._degrees(led))}
                found.append((self._in(body), round(body.sweep, 3), leds))
        return found

    def _is_of_the_scale(self, box):
        return box.stroke == RULE and self._in(box).isdigit()

    def _degrees(self, led):
        return _place(self.plate.led_point(led)).degrees

    def _boxes_at(self, led):
        return [box for box in self.boxes if box.spans(self._degrees(led))]

    def _in(self, box):
        return "".join(letter.text for letter, place in self.letters if box.holds(place)).replace(" ", "")

    def _walk(self, item, transform):
        if isinstance(item, Drawing | Group):
            for part in item.items:
                self._walk(part, transform.transform(getattr(item, "transform", Identity)))
        elif isinstance(item, Text):
            self.letters.append((item, _place(transform.transformPoint((item.x, item.y)))))
        elif (kinds := "".join(kind for kind, _ in item.outline)).count("CLC") == kinds.count("L") == 1:
            corners = (item.outline[at][1][-2:] for at in (0, kinds.index("L")))
            self.boxes.append(_box(*(_place(transform.transformPoint(xy)) for xy in corners), item.stroke))
        elif item.fill == INK and kinds.count("C") == 4:
            self.pips.append(_place(transform.transformPoint(item.outline[0][1])))
        elif set(kinds) == set("MLZ"):
            self.polygons.append([_place(transform.transformPoint(xy)) for _, xy in item.outline[:-1]])


def _box(first, opposite, stroke=None):
    return Box(opposite.radius, first.radius, first.degrees, (opposite.degrees - first.degrees) % 360, stroke)


def _place(point):
    return Place(math.hypot(*point), math.degrees(math.atan2(point[0], -point[1])) % 360)

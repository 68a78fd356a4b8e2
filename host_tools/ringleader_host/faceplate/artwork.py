"""A face, drawn. Every angle is an LED's, so a label sits at the lights that stand for it.

The shared face has the scales that its shelf uses, and outside them the menu. All that belongs to the menu is
violet, as its light is.
"""

import math
from collections.abc import Iterator
from itertools import pairwise, starmap

from ringleader.kit.sectors import SECTORS
from ringleader.shell.gestures import ENDS_MS, HOLD, LONG_HOLD, TAP
from ringleader_host.art import fonts
from ringleader_host.art.drawing import Drawing, Item, Text, arc, circle, line, place, polar, polygon, wedge
from ringleader_host.art.palette import INK, PAPER, PURPLE, Colour, mix, tint

from . import DIAL_BAND, OUTER_BANDS, Faceplate
from .face import AnyFace, Face, Gestures, WheelFace
from .lettering import Arc, Cell, Fitted, fit, is_figure, one_line
from .papers import PAPERS
from .scale_art import RULE, ScaleArt, pale

MENU_INK = mix(PURPLE, INK, 0.5)
_MENU_PAPERS = tint(PURPLE, 0.86), tint(PURPLE, 0.95)  # by lap
_MENU_GESTURES = ((LONG_HOLD, "menu"), (TAP, "next"), (HOLD, "choose"))
_GESTURES = {TAP: "TAP", HOLD: "HOLD", LONG_HOLD: f"HOLD {ENDS_MS[HOLD] // 1000} s"}
_WORDS, _POINTERS, _RIM = 3.9, 2.6, 5.4  # of OUTER_BANDS; the leading scale or the wedges get the rest
_MENU_DEPTHS = 8.6, 13.7  # the same, with one lap and with two
_LARGEST_FIGURE, _LARGEST_WORDS, _LARGEST_NAME = 10.0, 5.4, 5.0
_UNEVEN = 1.25  # the largest label beside the smallest
_POST = 0.75  # the radius of the dots at the ends of a slot of the second lap


class Artwork:
    def __init__(self, plate: Faceplate, face: AnyFace) -> None:
        self.plate, self.face = plate, face
        inside, outside = plate.window
        moved_out = 0 if plate.has_room_inside else DIAL_BAND
        zoom = (plate.visible_radius - outside - moved_out) / OUTER_BANDS
        self.has_two_laps = isinstance(face, Face) and len(face.slots) > SECTORS
        self._menu_from = plate.visible_radius - zoom * _MENU_DEPTHS[self.has_two_laps]
        self._words_from = self._menu_from - zoom * _WORDS
        leading_to = self._words_from - moved_out
        narrow = (leading_to, self._words_from) if moved_out else (inside - DIAL_BAND, inside)
        self.scale_art = ScaleArt(plate, (outside, leading_to), (self._words_from, self._menu_from), narrow)
        self.wedge_band = outside + zoom * _POINTERS, plate.visible_radius - zoom * _RIM
        self.has_room_for_scales = isinstance(face, Face) or plate.has_room_inside

    def drawing(self) -> Drawing:
        """On a square sheet as wide as the plate, which a tab stands out from."""
        face, radius = self.face, self.plate.diameter / 2
        own = self._wedges(face) if isinstance(face, WheelFace) else ()
        items = [self.paper(), *self._scales(), *own, *self.rim(), *self.guides()]
        return Drawing(2 * radius, 2 * radius, [place(items, radius, radius)])

    def middle(self) -> Drawing:
        """The shared face without its menu, on a sheet that is only as wide."""
        radius = self._menu_from if self.face.scales.words or self.face.scales.adds_up else self._words_from
        items = [circle(0, 0, radius, fill=PAPER), *self._scales()]
        return Drawing(2 * radius, 2 * radius, [place(items, radius, radius)])

    def paper(self) -> Item:
        return circle(0, 0, self.plate.diameter / 2 - 0.15, fill=PAPER)

    def rim(self) -> Iterator[Item]:
        """The menu, or a wheel's title, with the gestures that go with it."""
        return self._menu() if isinstance(self.face, Face) else self._wheel_rim(self.face)

    def guides(self) -> Iterator[Item]:
        """For cutting it out and fitting it. They lie over all else."""
        yield circle(0, 0, self.plate.diameter / 2 - 0.15, stroke=INK, width=0.3)
        yield from self._twelve_o_clock()
        yield from self._window()
        yield circle(0, 0, self.plate.button_hole / 2, stroke=INK, width=0.25, dash=(1.2, 1.2))
        yield line(-1.5, 0, 1.5, 0, stroke=RULE, width=0.2)
        yield line(0, -1.5, 0, 1.5, stroke=RULE, width=0.2)

    def slot_cells(self) -> list[Cell]:
        """The box of each slot of the menu. A slot of the first lap has both rows if it is alone there."""
        plate, slots = self.plate, len(self.face.slots) if isinstance(self.face, Face) else 0
        inner, outer = self._menu_from, plate.visible_radius - 0.3
        middle = (inner + outer) / 2 + 0.2
        overhangs = slots > SECTORS and plate.leds < 4 * SECTORS  # see `post_edges`
        return [
            Cell(inner, middle if overhangs or slot + SECTORS < slots else outer, *plate.sector_edges(slot))
            if slot < SECTORS
            else Cell(middle, outer, *plate.post_edges(slot - SECTORS))
            for slot in range(slots)
        ]

    def title_cell(self) -> Cell:
        """On a wheel's face."""
        return Cell(self.wedge_band[1], self.plate.visible_radius, -90, 90)

    def labels(self) -> list[Fitted]:
        """One for each slot of the shared face, or for each mark of a wheel's."""
        face = self.face
        if isinstance(face, Face):
            return [
                fit(name, self._room_in(cell, slot), _LARGEST_NAME, face.font)
                for slot, (name, cell) in enumerate(zip(face.slots, self.slot_cells(), strict=True))
            ]
        cells = [(mark.text, Cell(*self.wedge_band, *mark.degrees(self.plate.leds))) for mark in face.marks]
        largest = {True: _LARGEST_FIGURE, False: _LARGEST_WORDS}
        for text, cell in cells:
            kind = is_figure(text)
            largest[kind] = min(largest[kind], _UNEVEN * fit(text, cell, largest[kind], face.font).size)
        return [fit(text, cell, largest[is_figure(text)], face.font) for text, cell in cells]

    def _scales(self) -> Iterator[Item]:
        return self.scale_art.drawn(self.face.scales.pieces() if self.has_room_for_scales else ())

    def _menu(self) -> Iterator[Item]:
        if self.slot_cells():
            words = Cell(self._words_from, self._menu_from, *self.plate.sector_edges(0, SECTORS // 2))
            yield from self._gestures(_MENU_GESTURES, words, 0.9 * words.depth, MENU_INK)
        for slot, (cell, label) in enumerate(zip(self.slot_cells(), self.labels(), strict=True)):
            yield wedge(0, 0, *cell, fill=_MENU_PAPERS[slot // SECTORS], stroke=MENU_INK, width=0.15)
            yield from self._menu_light(slot, cell)
            yield from label.items(MENU_INK)

    def _menu_light(self, slot: int, cell: Cell) -> Iterator[Item]:
        """What the ring shows for the slot: a solid arc on the first lap, and two posts on the second."""
        if slot < SECTORS:
            yield arc(0, 0, cell.inner + 0.35, cell.start + 2, cell.end - 2, stroke=PURPLE, width=0.6)
            return
        for degrees in (cell.start + 2, cell.end - 2):
            yield circle(*polar(cell.radius, degrees), _POST, fill=PURPLE)

    def _room_in(self, cell: Cell, slot: int) -> Cell:
        """For a slot's names, beside the picture of its light."""
        if slot < SECTORS:
            return cell._replace(inner=cell.inner + 0.3)
        return cell._replace(start=cell.start + 2.8, end=cell.end - 2.8)

    def _wedges(self, face: WheelFace) -> Iterator[Item]:
        for mark, label in zip(face.marks, self.labels(), strict=True):
            corners = mark.outline(self.plate.leds, self.plate.window[1], *self.wedge_band)
            yield polygon(starmap(polar, corners), fill=pale(PAPERS.get(mark.colour)), stroke=INK, width=0.3)
            yield from label.items()

    def _wheel_rim(self, face: WheelFace) -> Iterator[Item]:
        cell = self.title_cell()
        title, size = one_line(face.title, 0.95 * cell.depth, cell.radius * math.pi, face.font, True)
        yield from Arc(cell.radius - 0.4 * (not self.plate.seat), 0, face.font).write(title, size, True)
        yield from self._gestures(face.gestures, cell._replace(start=120, end=240), 0.75 * cell.depth, INK)

    def _gestures(self, gestures: Gestures, cell: Cell, size: float, ink: Colour) -> Iterator[Item]:
        runs = [
            run for each, words in gestures for run in ((f" {_GESTURES[each]}", True), (f" {words} ", False))
        ]
        width = sum(fonts.text_width(text, 1, bold) for text, bold in runs)
        size = min(size, cell.length(cell.radius) / (width or 1))
        right = -width * size / 2
        for text, bold in runs:
            length = fonts.text_width(text, size, bold)
            yield from Arc(cell.radius, cell.degrees).write(text, size, bold, ink, right + length / 2)
            right += length

    def _window(self) -> Iterator[Item]:
        for radius in self.plate.window:
            yield circle(0, 0, radius, stroke=INK, width=0.3)
        for led in range(self.plate.leds):
            yield circle(*self.plate.led_point(led), 0.35, fill=RULE)
        yield circle(*self.plate.led_point(0), 1.6, stroke=RULE, width=0.25)

    def _twelve_o_clock(self) -> Iterator[Item]:
        seat, radius = self.plate.seat, self.plate.diameter / 2 - 0.15
        if not seat:
            yield polygon([(0, 1.1 - radius), (-1.4, -radius), (1.4, -radius)], fill=INK)
            return
        half = seat.tab_width / 2
        fold = -math.sqrt(radius**2 - half**2)
        tip = fold - seat.tab_length
        corners = [(-half, fold + 0.2), (-half, tip), (half, tip), (half, fold + 0.2)]
        yield polygon([*corners, (0, fold + 0.4)], fill=PAPER)
        yield from (line(*a, *b, stroke=INK, width=0.3) for a, b in pairwise(corners))
        yield Text("fold", 0, (fold + tip) / 2, 2.6, RULE)

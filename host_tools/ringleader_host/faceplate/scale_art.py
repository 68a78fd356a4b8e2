"""The numbers, their words and the dial, a piece at a time. `Scales.pieces` says which a face has.

Whichever of the numbers and the dial leads has the band just outside the LEDs. The other has a narrow one.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ringleader.kit.sectors import DOUBLES, MINUTES, SECONDS, printed_numbers, units
from ringleader.rules.dial import COLOURS
from ringleader_host.art import fonts, symbols
from ringleader_host.art.drawing import Item, Text, centred, circle, place, polar, wedge
from ringleader_host.art.palette import INK, MUTED, MYSTERY_COLOURS, PAPER, Colour, tint
from ringleader_host.catalogue.scales import ALONE, BESIDE, OWN_ROW

from . import Faceplate
from .lettering import Arc, Cell

Band = tuple[float, float]  # its inner and outer radius

RULE = tint(INK, 0.55)
WORDS = {MINUTES: "minutes", SECONDS: "seconds", DOUBLES: "doubles"}  # by sector
_ADD_UP = 2  # the sector beside which that is printed
_SHADE = tint(INK, 0.9)
_COLOURS_ROW = 0.4  # of the dial's band, if they have their own
_PIPS = {  # as on a die, from -1 to 1 each way
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


class ScaleArt(NamedTuple):
    plate: Faceplate
    leading: Band
    words: Band  # for the numbers when they lead
    narrow: Band

    def drawn(self, pieces: Iterable[tuple[str, tuple[int, ...]]]) -> Iterator[Item]:
        for method, arguments in pieces:
            yield from getattr(self, method)(*arguments)

    def number(self, number: int, is_small: int) -> Iterator[Item]:
        """Upright at its LED. The ones to add to the others are shaded."""
        leds = self.plate.leds
        band = self._small_rows()[0] if is_small else self.leading
        cell = Cell(*band, *self.plate.edges(printed_numbers(leds).index(number), 1))
        yield wedge(0, 0, *cell, fill=_SHADE if number >= units(leds) else None, stroke=RULE, width=0.15)
        room = min(0.9 * cell.length(cell.radius), 1.25 * cell.depth)
        size = min(0.76 * cell.depth, room / fonts.text_width(str(number), 1, True))
        yield Text(str(number), *polar(cell.radius, cell.degrees), size, MUTED if is_small else INK, True)

    def word(self, sector: int, is_small: int) -> Iterator[Item]:
        cell = self._word_cell(sector, is_small)
        yield wedge(0, 0, *cell, fill=_SHADE, stroke=RULE if is_small else INK, width=0.2)
        yield from Arc(cell.radius, cell.degrees).write(
            WORDS[sector], 0.9 * cell.depth, True, MUTED if is_small else INK
        )

    def add_up(self, is_small: int) -> Iterator[Item]:
        cell, text = self._word_cell(_ADD_UP, is_small), "add up the lights"
        size = min(0.9 * cell.depth, cell.length(cell.radius) / fonts.text_width(text, 1))
        yield from Arc(cell.radius, cell.degrees).write(text, size, colour=MUTED if is_small else INK)

    def colour(self, sector: int, sharing: int, leads: int) -> Iterator[Item]:
        """Its symbol and its name, which are on either side of any number that shares their row."""
        cell = Cell(*self._dial_rows(sharing, leads)[0], *self.plate.sector_edges(sector))
        yield wedge(0, 0, *cell, fill=pale(MYSTERY_COLOURS[sector]), stroke=INK, width=0.3)
        along, name, length = Arc(cell.radius, cell.degrees), COLOURS[sector], cell.length(cell.radius)
        widest = max(fonts.text_width(each, 1, True) for each in COLOURS)
        if sharing == BESIDE:
            side = (length - 0.9 * cell.depth) / 2
            size, to_name = min(0.55 * cell.depth, side / widest), (length - side) / 2
            symbol, to_symbol = min(0.6 * cell.depth, 0.6 * side), -to_name
        else:
            symbol = size = min(0.8 * cell.depth, length / (widest + 1.5))
            to_name, to_symbol = 0.6 * size, -(fonts.text_width(name, size, True) + 0.2 * size) / 2
        yield centred(symbols.colour_symbol(sector), *along.point(to_symbol), symbol, along.turn(to_symbol))
        yield from along.write(name, size, bold=True, shift=to_name)

    def spin(self, number: int, dial: int, sharing: int, leads: int) -> Iterator[Item]:
        """One of the dial's numbers: a numeral if the dial leads, and otherwise pips."""
        cell = Cell(*self._dial_rows(sharing, leads)[1], *self.plate.sector_edges(number - 1, dial))
        along, length = Arc(cell.radius, cell.degrees), cell.length(cell.radius)
        if sharing != BESIDE:
            yield wedge(0, 0, *cell, stroke=INK, width=0.3)
        if leads:
            room = 0.85 * min(length, cell.depth) / fonts.text_width(str(number), 1, True)
            yield Text(str(number), *along.point(0), min(cell.depth, room), bold=True)
            return
        halves = [number] if number in _PIPS else [number - number // 2, number // 2]  # like a domino
        side = min(0.85 * cell.depth, length / (1.25 * len(halves)))
        for index, half in enumerate(halves):
            middle = 1.25 * side * (index - (len(halves) - 1) / 2)
            pips = [circle(0.29 * x, 0.29 * y, 0.12, fill=INK) for x, y in _PIPS[half]]
            yield place(pips, *along.point(middle), side, along.turn(middle))
        if sharing == ALONE and dial <= len(_PIPS):  # or bare pips might be taken for the dice's
            size = min(0.42 * cell.depth, 0.15 * length)
            yield from along.write("spin", size, colour=MUTED, shift=-0.5 * side - size)

    def _small_rows(self) -> tuple[Band, Band]:
        """For small numbers, which are the nearer to the LEDs, and for their words."""
        inner, outer = self.narrow
        words = 0.42 * (outer - inner)
        if inner > self.plate.window[0]:
            return (inner, outer - words), (outer - words, outer)
        return (inner + words, outer), (inner, inner + words)

    def _word_cell(self, sector: int, is_small: int) -> Cell:
        return Cell(*(self._small_rows()[1] if is_small else self.words), *self.plate.sector_edges(sector))

    def _dial_rows(self, sharing: int, leads: int) -> tuple[Band, Band]:
        """For its colours, and for its numbers, which are the nearer to the LEDs."""
        inner, outer = band = self.leading if leads else self.narrow
        colours = min(3.2, _COLOURS_ROW * (outer - inner))
        if sharing != OWN_ROW:
            return band, band
        if inner > self.plate.window[0]:
            return (outer - colours, outer), (inner, outer - colours)
        return (inner, inner + colours), (inner + colours, outer)


def pale(colour: Colour | None) -> Colour:
    return tint(colour or PAPER, 0.5)

"""A player's drawing as artwork for paper."""

from ringleader_host.art.drawing import Drawing, Item, Shape, circle
from ringleader_host.art.palette import INK

from .drawings import HEIGHT, PEN, WIDTH, Doodle, Stroke, strokes_of


def inked(doodle: Doodle) -> Drawing:
    return Drawing(WIDTH, HEIGHT, [_ink(stroke) for stroke in strokes_of(doodle)])


def _ink(stroke: Stroke) -> Item:
    first, *rest = stroke
    if not rest:
        return circle(*first, PEN * 0.7, fill=INK)
    return Shape((("M", first), *(("L", point) for point in rest)), stroke=INK, width=PEN)

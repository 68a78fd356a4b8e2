"""The picture on the menu."""

from functools import cache

from ringleader_host.art.drawing import Drawing, Item, centred, circle
from ringleader_host.art.palette import INK, PAPER
from ringleader_host.tabletop.game import COVER_HEIGHT, COVER_WIDTH

from .emblems import emblem
from .pictures import picture


@cache
def cover() -> Drawing:
    items: list[Item] = [
        centred(picture(3), 118, 112, 176, -9),
        centred(picture(2), 336, 112, 176, 9),
        circle(COVER_WIDTH / 2, 146, 76, fill=PAPER, stroke=INK, width=6),
        centred(emblem(2), COVER_WIDTH / 2, 146, 108),
    ]
    return Drawing(COVER_WIDTH, COVER_HEIGHT, items)

"""The playing pieces and a card's back, for screens."""

from functools import cache

from ringleader.rules.mystery import SEAT_CHARACTERS
from ringleader_host.art.drawing import Drawing, Item, Text, box, centred, circle, ellipse
from ringleader_host.art.palette import INK, MYSTERY_COLOURS, PAPER, ink_on, rgb
from ringleader_host.art.symbols import COLOUR_SYMBOLS, symbol

from .brush import disc, solid
from .emblems import emblem

CARD_WIDTH, CARD_HEIGHT = 100, 150
_BACK, _BACK_TRIM, _BARE_WOOD = rgb(0x8C3B2E), rgb(0xF3D9A8), rgb(0xC9A77C)


@cache
def card_back() -> Drawing:
    x, y = CARD_WIDTH / 2, CARD_HEIGHT / 2
    items: list[Item] = [
        box(1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, 9, fill=_BACK_TRIM, stroke=INK, width=2),
        box(7, 7, CARD_WIDTH - 14, CARD_HEIGHT - 14, 5, fill=_BACK),
        circle(x, y, 30, stroke=_BACK_TRIM, width=3),
        Text("?", x, y, 46, _BACK_TRIM, bold=True),
    ]
    return Drawing(CARD_WIDTH, CARD_HEIGHT, items)


def mark(colour: int) -> Drawing:
    """A colour's symbol, to lie on that colour."""
    return symbol(COLOUR_SYMBOLS[colour], ink_on(MYSTERY_COLOURS[colour]), None)


@cache
def pawn(seat: int, colour: int | None) -> Drawing:
    """`colour` is None until the player has spun for one."""
    fill = _BARE_WOOD if colour is None else MYSTERY_COLOURS[colour]
    body = "M36 48C36 66 22 72 17 90Q50 102 83 90C78 72 64 66 64 48Z"
    items: list[Item] = [
        ellipse(50, 92, 38, 7, fill=INK),
        solid(body, fill, 4),
        disc(50, 31, 28, fill, 4),
        circle(50, 31, 20, fill=PAPER),
        centred(emblem(SEAT_CHARACTERS[seat]), 50, 31, 31),
    ]
    if colour is not None:
        items.append(centred(mark(colour), 50, 78, 27))
    return Drawing(100, 100, items)

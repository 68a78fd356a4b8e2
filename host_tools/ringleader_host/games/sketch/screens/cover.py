"""The picture on the menu."""

from functools import cache

from ringleader_host.art import palette
from ringleader_host.art.drawing import Drawing, Text, box, centred, circle, path, place
from ringleader_host.art.symbols import orange_symbol, purple_symbol
from ringleader_host.tabletop.game import COVER_HEIGHT, COVER_WIDTH

HASTY_CAT = (
    "M-58 -22L-62 -66L-27 -46C-10 -53 10 -52 24 -47L55 -70L57 -20C74 30 34 62 -4 60C-48 58 -72 22 -55 -30"
    "M-7 8L8 7L0 18Z M0 18C-2 34 -18 34 -23 26M0 18C4 35 20 31 23 23"
    "M-36 12L-88 2M-36 22L-86 32M36 10L88 -4M37 20L84 28"
)


@cache
def cover() -> Drawing:
    cards = [
        place(
            [
                box(-52, -72, 104, 144, 10, fill=colour),
                centred(symbol, 0, -34, 34),
                Text("?", 0, 24, 66, palette.ink_on(colour), bold=True),
            ],
            x,
            126,
            rotate=turn,
        )
        for colour, symbol, x, turn in (
            (palette.PURPLE, purple_symbol(palette.PAPER), 80, -12),
            (palette.ORANGE, orange_symbol(), 374, 12),
        )
    ]
    sheet = [
        box(-108, -96, 216, 192, 8, fill=palette.PAPER),
        path(HASTY_CAT, stroke=palette.INK, width=5),
        circle(-24, -14, 6, fill=palette.INK),
        circle(24, -18, 9, fill=palette.INK),
    ]
    return Drawing(
        COVER_WIDTH, COVER_HEIGHT, [*cards, place(sheet, COVER_WIDTH / 2, COVER_HEIGHT / 2, rotate=-3)]
    )

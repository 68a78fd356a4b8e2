"""The board for a screen, without what moves on it. Lengths are hundredths of its side."""

from functools import cache

from ringleader.rules.mystery import CHARACTERS, Rules
from ringleader_host.art.drawing import Drawing, Item, Text, box, centred, place, polygon
from ringleader_host.art.palette import rgb, tint

from .emblems import EMBLEM_COLOURS, emblem

SIDE, BORDER = 100, 14.5  # the second is the depth of the squares round the edge
FELT, FRAME = rgb(0x265444), rgb(0x6B4A38)
_ARROW = polygon([(BORDER / 2 + 1.4, 0), (BORDER / 2 - 0.5, 1.6), (BORDER / 2 - 0.5, -1.6)], fill=FRAME)


def square_of(rules: Rules, square: int) -> tuple[float, float, float, float]:
    """Its centre, width and height."""
    (x, width), (y, height) = map(_span, rules.cell(square), rules.grid())
    return x, y, width, height


@cache
def board(sides: tuple[tuple[int, ...], ...]) -> Drawing:
    rules, inner = Rules(sides), BORDER + 0.5
    items: list[Item] = [
        box(0, 0, SIDE, SIDE, 2.5, fill=FRAME),
        box(inner, inner, SIDE - 2 * inner, SIDE - 2 * inner, 2, fill=FELT),
    ]
    for square, character in enumerate(rules.board):
        x, y, width, height = square_of(rules, square)
        paint, is_named = tint(EMBLEM_COLOURS[character], 0.72), min(width, height) > 13
        items.append(box(x - width / 2 + 0.5, y - height / 2 + 0.5, width - 1, height - 1, 1.6, fill=paint))
        items.append(centred(emblem(character), x, y - 1.4 * is_named, min(8.5, width - 1.6, height - 1.6)))
        if is_named:
            items.append(Text(CHARACTERS[character], x, y + 4.5, 1.95, bold=True))
    for turns, corner in enumerate(rules.corners):
        items.append(place(_ARROW, *square_of(rules, corner)[:2], rotate=-90 * turns))
    return Drawing(SIDE, SIDE, items)


def _span(cell: int, cells: int) -> tuple[float, float]:
    """The corners keep their size, and the squares between share what is left."""
    if cell in (0, cells - 1):
        return (SIDE - BORDER / 2 if cell else BORDER / 2), BORDER
    length = (SIDE - 2 * BORDER) / (cells - 2)
    return BORDER + (cell - 0.5) * length, length

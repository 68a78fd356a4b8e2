"""The mystery board for any house rules: squares round the edge, and a space for each pile within."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from ringleader.rules.mystery import CHARACTERS, QUICK_DRAW, Rules
from ringleader_host.art import fonts
from ringleader_host.art.drawing import Item, Text, box, centred, place, polygon
from ringleader_host.art.palette import INK, MUTED, PAPER, Colour, rgb, tint
from ringleader_host.art.symbols import colour_symbol
from ringleader_host.paper.imposition import CARD_HEIGHT, CARD_WIDTH
from ringleader_host.paper.sheet import HEIGHT, WIDTH
from ringleader_host.paper.tiling import Board, seam_choices

from ..art.emblems import EMBLEM_COLOURS, emblem

ACCENT = rgb(0x8C3B2E)
DEPTH = 44  # of the border of squares; four standard squares are just a sheet's width
INSIDES = (220, 198, 246, 176)  # lengths between the corners; the later ones only if they save a seam
NARROWEST_SQUARE = 33
PILE_WIDTH, PILE_HEIGHT = CARD_WIDTH + 8, CARD_HEIGHT + 18
TITLE_HEIGHT = 22
CLEARANCE = 1  # between a pile and a seam or a square


class Axis(NamedTuple):
    """The board across, or down."""

    edges: list[float]  # where the squares begin and end, corners included
    seams: tuple[float, ...]
    middles: tuple[float, ...]  # of the three columns, or rows, within


def board(rules: Rules) -> Board:
    columns, rows = rules.grid()
    x_axis = _axis(columns, WIDTH, PILE_WIDTH, PILE_WIDTH)
    y_axis = _axis(rows, HEIGHT, PILE_HEIGHT, TITLE_HEIGHT)
    xs, ys = x_axis.edges, y_axis.edges
    result = Board(xs[-1], ys[-1], (x_axis.seams, y_axis.seams))
    for side, (corner, characters) in enumerate(zip(rules.corners, rules.sides, strict=True)):
        for square, character in enumerate(characters, corner):
            column, row = rules.cell(square)
            across, down = xs[column + 1] - xs[column], ys[row + 1] - ys[row]
            face = _square(character, down if side % 2 else across, square == corner)
            result.add((xs[column], ys[row], across, down), face, -90 * side)  # facing that side's player
    above, between, below = y_axis.middles
    for column, (x, title) in enumerate(zip(x_axis.middles, _title(), strict=True)):
        left = x - PILE_WIDTH / 2
        result.add((left, between - TITLE_HEIGHT / 2, PILE_WIDTH, TITLE_HEIGHT), title)
        for y, character in ((above, column), (below, column + 3)):
            result.add((left, y - PILE_HEIGHT / 2, PILE_WIDTH, PILE_HEIGHT), _pile(character))
    return result


def _axis(squares: int, sheet: float, outer: float, inner: float) -> Axis:
    """With the fewest seams that run between the squares, and between three things of these sizes within."""
    between, axes = squares - 2, []
    for inside in INSIDES:
        edges = list(accumulate([0, DEPTH, *[max(inside / between, NARROWEST_SQUARE)] * between, DEPTH]))
        for seams in seam_choices(edges, sheet):
            if middles := _middles(edges, seams, outer + 2 * CLEARANCE, inner + 2 * CLEARANCE):
                axes.append(Axis(edges, seams, middles))
                break
    return min(axes, key=lambda axis: len(axis.seams))


def _middles(edges: Sequence[float], seams: Sequence[float], outer: float, inner: float) -> tuple[float, ...]:
    """As evenly spread as the seams allow, or empty if they leave no room."""
    low, high = edges[1], edges[-2]
    pitch = (outer + inner) / 2 + (high - low - 2 * outer - inner) / 4
    middle = _clear_of(seams, (low + high) / 2, inner, low + outer, high - outer)
    if middle is None:
        return ()
    first = _clear_of(seams, middle - pitch, outer, low, middle - inner / 2)
    last = _clear_of(seams, middle + pitch, outer, middle + inner / 2, high)
    return (first, middle, last) if first and last else ()


def _clear_of(seams: Sequence[float], wanted: float, size: float, low: float, high: float) -> float | None:
    """The middle nearest to `wanted` for something that must lie between `low` and `high`, on no seam."""
    stretches = pairwise([low, *(seam for seam in seams if low < seam < high), high])
    places = [
        min(max(wanted, start + size / 2), end - size / 2) for start, end in stretches if end - start >= size
    ]
    return min(places, key=lambda place: abs(place - wanted), default=None)


def _panel(width: float, height: float, radius: float, colour: Colour) -> Item:
    pale = tint(colour, 0.84)
    return box(-width / 2, -height / 2, width, height, radius, fill=pale, stroke=colour, width=0.8)


def _square(character: int, length: float, is_corner: bool) -> list[Item]:
    colour, name = EMBLEM_COLOURS[character], CHARACTERS[character]
    size = min(5.2, (length - 7) / fonts.text_width(name, 1, bold=True))
    items: list[Item] = [
        _panel(length - 2, DEPTH - 2, 3, colour),
        centred(emblem(character), 0, -3.5, 23),
        Text(name, 0, 12, size, bold=True),
    ]
    if character == QUICK_DRAW:
        items.append(Text("draw or challenge", 0, 17.3, 3.2))
    if is_corner:
        items.append(Text("START", -18.5, -17, 3.6, bold=True, anchor="start"))
    return [*items, place(polygon([(0, 0), (-4, -2.2), (-4, 2.2)], fill=INK), length / 2 - 3.5, -17)]


def _pile(character: int) -> list[Item]:
    colour = EMBLEM_COLOURS[character]
    left, top = -CARD_WIDTH / 2, 4 - PILE_HEIGHT / 2
    return [
        _panel(PILE_WIDTH - 1, PILE_HEIGHT - 1, 4, colour),
        box(left, top, CARD_WIDTH, CARD_HEIGHT, 2, fill=PAPER, stroke=colour, width=0.5, dash=(2, 1.5)),
        centred(emblem(character), 0, top + 26, 34),
        Text("Empty? Draw blind", 0, top + 51, 3.5, MUTED),
        Text("from an opponent", 0, top + 55.5, 3.5, MUTED),
        centred(emblem(character), -18.5, top + CARD_HEIGHT + 6.7, 9),  # still in sight under a full pile
        Text(CHARACTERS[character], 5, top + CARD_HEIGHT + 6.7, 5, bold=True),
    ]


def _title() -> list[list[Item]]:
    """In three parts, so that a seam can run between them."""
    left, right = (
        [centred(colour_symbol(first + step), 16 * (step - 1), 0, 11) for step in range(3)]
        for first in (0, 3)
    )
    return [[*left], [Text("MYSTERY", 0, 0, 10, ACCENT, bold=True)], [*right]]

"""A kit's first sheet: how to make it up, a ruler to check the print, and the pieces that stand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ringleader_host.art import fonts
from ringleader_host.art.drawing import Drawing, Item, Text, box, centred, line, place
from ringleader_host.art.palette import INK, MUTED, Colour, tint

from . import typeset
from .sheet import HEIGHT, WIDTH, Kit, Sheet, cut_marks, fold_line
from .tiling import Board

PIECE_WIDTH, FACE, FOOT = 22, 27, 13
RULER = 50
TEXT_WIDTH = 120
TEXT_SIZE = 3.7


class Piece(NamedTuple):
    name: str
    art: Drawing
    colour: Colour


def with_guide(
    rest: Kit, title: str, contents: str, colour: Colour, board: Board, pieces: Sequence[Piece]
) -> Kit:
    """The sheet counts itself in the kit's size, so it is drawn once the kit is whole."""

    def front() -> list[Item]:
        return [*typeset.heading(title, contents, colour), *_body(kit, colour, board, pieces)]

    kit = replace(rest, sheets=[Sheet("instructions and pieces", front, pieces=len(pieces)), *rest.sheets])
    return kit


def _body(kit: Kit, colour: Colour, board: Board, pieces: Sequence[Piece]) -> list[Item]:
    items: list[Item] = []
    y: float = typeset.HEADING_HEIGHT
    for content in [_before_printing(kit), *_steps(kit.duplex)]:
        block, height = typeset.section(content, TEXT_WIDTH, TEXT_SIZE, colour)
        items.append(place(block, 0, y))
        y += height
    aside = WIDTH - RULER
    return [
        *items,
        place(_ruler(), aside, 34),
        Text("The parts of the board", aside, 74, 3.2, MUTED, anchor="start"),
        place(board.plan(RULER, 60), aside, 78),
        place(_strips(pieces), (WIDTH - len(pieces) * PIECE_WIDTH) / 2, HEIGHT - 2 * (FACE + FOOT)),
    ]


def _before_printing(kit: Kit) -> typeset.Section:
    text = f"This kit is {kit.size()}."
    if kit.small:
        text += (
            f" To play sooner, print only pages 1 to {kit.small.page_count()}. They are the small kit: "
            f"{kit.small.size()}, and cards enough for a game."
        )
    return "Before you print", [text]


def _steps(duplex: bool) -> list[typeset.Section]:
    if duplex:
        sides = "Print on both sides, flipping on the long edge."
        cards = [
            "Cut from the front, from mark to mark. The backs allow for a little drift.",
            "Does your printer do one side only? Print the odd pages, put them back in, and print the even "
            "ones. Or make the kit again with --single-sided, to fold and glue.",
        ]
    else:
        sides = "Print on one side only."
        cards = [
            "Each front has its back beside it. Cut along the upright solid lines, fold each strip on its "
            "dashed line with the print outside, and glue it shut. When it is dry, cut it across."
        ]
    return [
        (
            "1  Print",
            [
                f"{sides} Choose Actual size or 100%, and check the ruler. Black and white is fine: "
                "every colour has a name and a symbol.",
                "Thin card, 160 g/m² or more, shuffles well and hides the fronts.",
            ],
        ),
        ("2  Board", ["Trim each part at its marks. Lay the parts edge to edge, and tape them on the back."]),
        ("3  Everything with a back", cards),
        (
            "4  Pieces",
            [
                "Cut out each strip below and fold it into a tent. Glue one foot on the other. "
                "A coin inside keeps it steady."
            ],
        ),
    ]


def _ruler() -> list[Item]:
    ticks = (line(x, 0, x, -1.5 if x % 10 else -2.5, stroke=INK, width=0.2) for x in range(0, RULER + 1, 5))
    label = Text(f"This should measure {RULER} mm", 0, 4, 3.2, MUTED, anchor="start")
    return [line(0, 0, RULER, 0, stroke=INK, width=0.3), *ticks, label]


def _strips(pieces: Sequence[Piece]) -> list[Item]:
    ridge = FOOT + FACE
    xs = [index * PIECE_WIDTH for index in range(len(pieces) + 1)]
    faces = (
        place(_face(piece), x + PIECE_WIDTH / 2, ridge, rotate=turn)
        for x, piece in zip(xs, pieces, strict=False)
        for turn in (0, 180)
    )
    return [
        *faces,
        *(fold_line(0, y, xs[-1], y) for y in (FOOT, ridge, ridge + FACE)),
        *cut_marks(xs, [0, 2 * ridge]),
    ]


def _face(piece: Piece) -> list[Item]:
    """One side of a tent, hanging from the middle of its ridge."""
    size = min(3.8, (PIECE_WIDTH - 4) / fonts.text_width(piece.name, 1, bold=True))
    pale = tint(piece.colour, 0.8)
    return [
        box(1 - PIECE_WIDTH / 2, 1, PIECE_WIDTH - 2, FACE - 2, 2, fill=pale, stroke=piece.colour, width=0.6),
        centred(piece.art, 0, 11, 16),
        Text(piece.name, 0, FACE - 4.5, size, bold=True),
    ]

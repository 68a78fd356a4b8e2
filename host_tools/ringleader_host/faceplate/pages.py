"""Faces on paper at true size, with a ruler to check the print and how to cut them out."""

import math
from collections.abc import Sequence

from ringleader_host.art.drawing import Drawing, Item, Point, Text, box, line, place
from ringleader_host.art.fonts import wrap
from ringleader_host.art.palette import INK, MUTED, PAPER
from ringleader_host.base.errors import UserError

from . import Faceplate
from .artwork import Artwork
from .face import AnyFace

ANY_PAPER = WIDTH, HEIGHT = 210, 279  # as wide as A4 and as long as Letter, so it prints unscaled on both
MARGIN = 14
TOP, BOTTOM = 31, 226  # of the room for faces
CENTRE = (WIDTH / 2, (TOP + BOTTOM) / 2)
RULER = 100
_STEPS = (
    "1. Print at Actual size or 100%, never Fit to page, and check the ruler.",
    "2. Cut round the outside, and cut out the button's hole along the dashed circle.",
)
_GLUED_STEPS = (
    "3. For the hand-wired puck, also cut out the dotted band that the LEDs shine through. "
    "On a cardboard box, leave it in as the diffuser.",
    "4. The black triangle on the rim is twelve o'clock. The ringed dot is the first LED.",
)
_SEATED_STEPS = (
    "3. Keep the tab, and fold it down. Leave the dotted band in: the LEDs shine through it.",
    "4. Twist the puck's bezel off, lay a face on with its tab in the notch, and twist it on again.",
)


def pages(
    plate: Faceplate, faces: Sequence[AnyFace], paper: tuple[float, float] = ANY_PAPER
) -> list[Drawing]:
    if plate.diameter > WIDTH - 2 * MARGIN:
        raise UserError(
            f"The faceplate would be {plate.diameter:.0f} mm across, and the page holds "
            f"{WIDTH - 2 * MARGIN} mm. Use a smaller ring."
        )
    corner = (paper[0] - WIDTH) / 2, (paper[1] - HEIGHT) / 2
    each = len(_centres(plate, 2))
    return [
        Drawing(*paper, [place(_page(plate, faces[first : first + each]), *corner)])
        for first in range(0, len(faces), each)
    ]


def _centres(plate: Faceplate, faces: int) -> list[Point]:
    """Two small faces share a page, corner to corner."""
    radius, tab = plate.diameter / 2, plate.seat.tab_length if plate.seat else 0
    two = [(MARGIN + radius, TOP + tab + radius), (WIDTH - MARGIN - radius, BOTTOM - radius)]
    return two if faces > 1 and math.dist(*two) > plate.diameter + 3 else [CENTRE]


def _page(plate: Faceplate, faces: Sequence[AnyFace]) -> list[Item]:
    radius = plate.diameter / 2
    return [
        *blank_page(plate, len(faces)),
        *(
            place(Artwork(plate, face).drawing(), x - radius, y - radius)
            for face, (x, y) in zip(faces, _centres(plate, len(faces)), strict=True)
        ),
    ]


def blank_page(plate: Faceplate, faces: int) -> list[Item]:
    """All but the faces."""
    sizes = "The carrier puck  ·  " * bool(plate.seat) + (
        f"{plate.leds} LEDs on a {plate.led_circle:g} mm circle  ·  "
        f"{plate.button_hole:g} mm button  ·  {plate.diameter:.0f} mm across"
    )
    fitting = _SEATED_STEPS if plate.seat else _GLUED_STEPS
    steps = [text for step in (*_STEPS, *fitting) for text in wrap(step, 3.6, WIDTH - 2 * MARGIN)]
    return [
        box(0, 0, WIDTH, HEIGHT, fill=PAPER),
        Text(f"Ringleader faceplate{'s' * (faces > 1)}", MARGIN, MARGIN + 3, 7, bold=True, anchor="start"),
        Text(sizes, MARGIN, MARGIN + 11, 3.6, MUTED, anchor="start"),
        place(_ruler(), MARGIN, BOTTOM + 8),
        *(Text(text, MARGIN, BOTTOM + 20 + 4.8 * row, 3.6, anchor="start") for row, text in enumerate(steps)),
    ]


def _ruler() -> list[Item]:
    """Millimetres above the line and inches below it."""
    items: list[Item] = [line(0, 0, RULER, 0, stroke=INK, width=0.25)]
    for mm in range(RULER + 1):
        items.append(line(mm, 0, mm, -(1.5 if mm % 5 else 2.5 if mm % 10 else 3.5), stroke=INK, width=0.15))
    items += [Text(str(mm), mm, -5.6, 2.8) for mm in range(0, RULER + 1, 10)]
    for quarter in range(int(RULER / 25.4 * 4) + 1):
        x = quarter * 25.4 / 4
        items.append(line(x, 0, x, 1.8 if quarter % 4 else 3.5, stroke=INK, width=0.15))
        if not quarter % 4:
            items.append(Text(str(quarter // 4), x, 5.6, 2.8))
    units = [
        Text(unit, RULER + 5, y, 2.8, MUTED, anchor="start") for unit, y in (("mm", -5.6), ("inches", 5.6))
    ]
    return [*items, *units]

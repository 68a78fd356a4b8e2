"""The sketch board: a winding track of any length, and a lettered slot for each card along the near edge."""

import math
from itertools import pairwise

from ringleader.rules.sketch import LETTERS, Rules
from ringleader_host.art.drawing import Item, Point, Text, circle, line, path, place, polygon, star
from ringleader_host.art.palette import INK, MUTED, ORANGE, PAPER, PURPLE, tint
from ringleader_host.paper.imposition import CARD_WIDTH
from ringleader_host.paper.sheet import HEIGHT
from ringleader_host.paper.tiling import Board, seam_choices

SLOT_WIDTH, SLOT_HEIGHT = CARD_WIDTH, 30  # four slots are just a sheet's width
WIDTH = SLOT_WIDTH * (len(LETTERS) + 1)  # with a note in an eighth place, the seam runs between D and E
MARGIN = 9
TITLE_HEIGHT = 36
TRACK_HEIGHT = 176  # or more, for a long track
SMALLEST_STEP = 27
COLUMN_CHOICES = (12, 10, 8, 6, 4)  # even, so that no space lies across the seam between the parts
ROAD = tint(PURPLE, 0.72)


def board(rules: Rules) -> Board:
    spaces = rules.finish + 1
    columns = max(COLUMN_CHOICES, key=lambda count: min(_steps(spaces, count)))
    across, down = _steps(spaces, columns)
    row_tops = [TITLE_HEIGHT + row * down for row in range(math.ceil(spaces / columns))]
    height = row_tops[-1] + down + 4 + SLOT_HEIGHT
    result = Board(WIDTH, height, ([WIDTH / 2], next(seam_choices([0, *row_tops, height], HEIGHT))))
    result.add((0, 0, WIDTH / 2, TITLE_HEIGHT), _title())
    result.add((WIDTH / 2, 0, WIDTH / 2, TITLE_HEIGHT), _reminder(rules))
    centres = [_centre(space, columns, across, down) for space in range(spaces)]
    radius = min(across, down, 50) * 0.42
    for (x, y), (next_x, next_y) in pairwise(centres):
        dx, dy = next_x - x, next_y - y
        bounds = min(x, next_x) - radius, min(y, next_y) - radius, abs(dx) + 2 * radius, abs(dy) + 2 * radius
        result.add(bounds, _road(math.hypot(dx, dy), radius), math.degrees(math.atan2(dy, dx)))
    for space, (x, y) in enumerate(centres):
        result.add((x - radius, y - radius, 2 * radius, 2 * radius), _space(space, rules.finish, radius))
    for index, items in enumerate([*map(_slot, LETTERS), _slots_note()]):
        result.add((index * SLOT_WIDTH, height - SLOT_HEIGHT, SLOT_WIDTH, SLOT_HEIGHT), items)
    return result


def _steps(spaces: int, columns: int) -> Point:
    """From one space to the next, across and down."""
    return (WIDTH - 2 * MARGIN) / columns, max(TRACK_HEIGHT / math.ceil(spaces / columns), SMALLEST_STEP)


def _centre(space: int, columns: int, across: float, down: float) -> Point:
    row, along = divmod(space, columns)
    column = columns - 1 - along if row % 2 else along
    return MARGIN + (column + 0.5) * across, TITLE_HEIGHT + (row + 0.5) * down


def _road(length: float, radius: float) -> list[Item]:
    arrow = polygon([(1.4, 0), (-1.2, -2), (-1.2, 2)], fill=INK)
    return [line(-length / 2, 0, length / 2, 0, stroke=ROAD, width=radius * 0.8), arrow]


def _space(space: int, finish: int, radius: float) -> list[Item]:
    if space == 0:
        return [circle(0, 0, radius, fill=PURPLE), Text("START", 0, 0, radius * 0.48, PAPER, bold=True)]
    if space == finish:
        return [
            star(0, 0, radius * 1.1, 14, 0.84, fill=ORANGE, stroke=INK, width=0.5),
            Text("FINISH", 0, -radius * 0.1, radius * 0.44, bold=True),
            Text(str(space), 0, radius * 0.42, radius * 0.36),
        ]
    fill, edge = (PAPER, PURPLE) if space % 5 else (tint(ORANGE, 0.65), ORANGE)
    return [
        circle(0, 0, radius, fill=fill, stroke=edge, width=0.9),
        Text(str(space), 0, 0, radius * 0.7, bold=True),
    ]


def _slot(letter: str) -> list[Item]:
    side, top, bottom = SLOT_WIDTH / 2 - 2, 1 - SLOT_HEIGHT / 2, SLOT_HEIGHT / 2
    tab = f"M{-side} {bottom}V{top + 5}q0-5 5-5H{side - 5}q5 0 5 5V{bottom}"
    return [
        path(tab, fill=tint(ORANGE, 0.8), stroke=ORANGE, width=0.8),
        Text(letter, 0, -3, 19, bold=True),
        polygon([(-3, 8.5), (3, 8.5), (0, 12.5)], fill=INK),
    ]


def _slots_note() -> list[Item]:
    lines = ("Tuck the cards under", "the letters, with this", "round’s colour", "showing.")
    return [Text(text, -19, row * 5.2 - 8, 4, MUTED, anchor="start") for row, text in enumerate(lines)]


def _title() -> list[Item]:
    scribble = path("M0 0" + "c9 0 10-9 5-9s-4 9 5 9" * 4 + "q8 0 12-4", stroke=ORANGE, width=1.3)
    return [Text("SKETCH", -75, 2, 23, PURPLE, bold=True, anchor="start"), place(scribble, 18, 8)]


def _reminder(rules: Rules) -> list[Item]:
    time = "time" if rules.seconds_for else f"{rules.seconds} seconds"
    return [Text(f"Beep, beep, beep, ding: {time} to draw!", 75, 2, 7, bold=True, anchor="end")]

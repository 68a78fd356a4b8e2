"""The players' drawings, as a save keeps them."""

import re
from typing import NamedTuple

from ringleader_host.base.errors import UserError

WIDTH, HEIGHT = 640, 440  # a drawing's own units, which saves keep
PEN = 6
MOST_STROKES, MOST_POINTS = 300, 5000

Stroke = list[tuple[int, int]]
Doodle = str  # as an SVG path: "M10,20 30,40M5,5" is a line and a dot


class Picture(NamedTuple):
    """A drawing whose phrase has been revealed."""

    game: str  # its seed
    round: int
    seat: int
    artist: str
    phrase: str
    doodle: Doodle
    guessed_by: int  # how many of the others


def checked(sent: str) -> Doodle:
    if sent.count("M") > MOST_STROKES or sent.count(",") > MOST_POINTS:
        raise UserError(f"A drawing may have {MOST_STROKES} strokes, and {MOST_POINTS:,} points in all.")
    if not re.fullmatch(r"(M\d{1,3},\d{1,3}( \d{1,3},\d{1,3})*)*", sent, re.ASCII):
        raise UserError("That is not a drawing. Reload the page, and draw again.")
    return sent


def strokes_of(doodle: Doodle) -> list[Stroke]:
    return [
        [(min(int(x), WIDTH), min(int(y), HEIGHT)) for x, y in re.findall(r"(\d+),(\d+)", stroke)]
        for stroke in doodle.split("M")[1:]
    ]


def is_blank(doodle: Doodle) -> bool:
    """A single dot is a click that was meant to start a line."""
    return doodle.count(",") <= 1

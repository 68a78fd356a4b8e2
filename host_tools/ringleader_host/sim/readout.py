"""What the puck is doing, in figures large enough to read from across a table."""

import math
from collections.abc import Sequence

from ringleader_host.art import palette
from ringleader_host.catalogue.modes import Part, Words
from ringleader_host.faceplate.papers import PAPERS
from ringleader_host.ui import Canvas, Rect, grid, theme

_MOST_IN_A_ROW = 3
_GAP = 6


def draw_words(canvas: Canvas, area: Rect, said: Words, detail_size: float = 24) -> None:
    """The headline, its detail, and below them each player's time or each die."""
    if said.parts:
        rows = math.ceil(len(said.parts) / _MOST_IN_A_ROW)
        height = area.height * (0.32 if rows == 1 else 0.5)
        _draw_parts(canvas, area.move_to(y=area.bottom - height, height=height), said.parts, rows)
        area = area.move_to(height=area.height - height - _GAP)
    headline = area.move_to(height=area.height * 0.7)
    size = headline.height * (0.6 if said.headline[:1].isalpha() else 0.92)
    fitting = size * area.width / (canvas.text_width(said.headline, size, True) + 8)
    canvas.text(
        said.headline, headline, max(headline.height * 0.3, min(size, fitting)), theme.ACCENT, bold=True
    )
    canvas.text(said.detail, area.move_to(y=headline.bottom, height=area.height * 0.3), detail_size)


def _draw_parts(canvas: Canvas, area: Rect, parts: Sequence[Part], rows: int) -> None:
    """While it is somebody's turn, only their tile is filled with its colour."""
    is_a_turn = any(part.current for part in parts)
    for part, tile in zip(parts, grid(area, math.ceil(len(parts) / rows), rows, _GAP), strict=False):
        colour = PAPERS[part.colour]
        is_filled = part.current or not is_a_turn
        ink = palette.ink_on(colour) if is_filled else theme.TEXT
        canvas.box(tile, colour if is_filled else theme.WELL, 8, colour, 2)
        inside = tile.inflate(-10, -6)
        name = inside.move_to(height=inside.height * 0.36)
        figure = inside.move_to(y=name.bottom, height=inside.height - name.height)
        canvas.text(part.name, name, name.height * 0.82, ink)
        canvas.text(part.text, figure, figure.height * 0.82, ink, bold=True)

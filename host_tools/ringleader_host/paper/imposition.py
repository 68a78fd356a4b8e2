"""Laying two-sided parts (cards and tokens) out on sheets, so that each back meets its front."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ringleader_host.art.drawing import Drawing, Item, Point, place

from .sheet import HEIGHT, WIDTH, Sheet, cut_marks, fold_line

CARD_WIDTH, CARD_HEIGHT = 44, 62
BACK_BORDER = 3  # left white, so that a printer's drift doesn't show or mark a card out


class Part(NamedTuple):
    front: Callable[[], Sequence[Item]]
    back: Drawing  # its size is the part's size


def impose(name: str, parts: Sequence[Part], duplex: bool, most_columns: int = 8) -> list[Sheet]:
    """In duplex, backs mirror the fronts for a flip on the long edge. Otherwise they fold behind them."""
    width, height = parts[0].back.width, parts[0].back.height
    columns = min(most_columns, int(WIDTH // (width if duplex else 2 * width)))
    per_sheet = columns * int(HEIGHT // height)
    batches = [parts[start : start + per_sheet] for start in range(0, len(parts), per_sheet)]
    if duplex:
        return [
            Sheet(name, partial(_fronts, batch, columns), partial(_backs, batch, columns), len(batch))
            for batch in batches
        ]
    return [Sheet(name, partial(_folding, batch, columns), pieces=len(batch)) for batch in batches]


def _grid(parts: Sequence[Part], columns: int, width: float) -> tuple[list[float], list[float], list[Point]]:
    """The cuts across and down, and each part's corner. It is centred, so that it is its own mirror image."""
    xs = [(WIDTH - columns * width) / 2 + column * width for column in range(columns + 1)]
    ys = [row * parts[0].back.height for row in range(-(-len(parts) // columns) + 1)]
    return xs, ys, [(xs[index % columns], ys[index // columns]) for index in range(len(parts))]


def _fronts(parts: Sequence[Part], columns: int) -> list[Item]:
    xs, ys, corners = _grid(parts, columns, parts[0].back.width)
    return [*(place(part.front(), *at) for part, at in zip(parts, corners, strict=True)), *cut_marks(xs, ys)]


def _backs(parts: Sequence[Part], columns: int) -> list[Item]:
    _, _, corners = _grid(parts, columns, width := parts[0].back.width)
    return [place(part.back, WIDTH - width - x, y) for part, (x, y) in zip(parts, corners, strict=True)]


def _folding(parts: Sequence[Part], columns: int) -> list[Item]:
    width = parts[0].back.width
    xs, ys, corners = _grid(parts, columns, 2 * width)
    items: list[Item] = []
    for part, (x, y) in zip(parts, corners, strict=True):
        items += [place(part.front(), x, y), place(part.back, x + width, y)]
    return [*items, *(fold_line(x + width, ys[0], x + width, ys[-1]) for x in xs[:-1]), *cut_marks(xs, ys)]

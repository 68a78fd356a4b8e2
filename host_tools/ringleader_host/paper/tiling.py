"""Cutting a board that is larger than a sheet into parts to tape together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, pairwise

from ringleader_host.art.drawing import Drawing, Item, Text, box, clipped, place
from ringleader_host.art.palette import MUTED

from .sheet import HEIGHT, WIDTH, Sheet, cut_marks

Bounds = tuple[float, float, float, float]  # left, top, width, height
BLEED = 0.7  # artwork runs past the cut, so that a slightly wide cut leaves no white seam


@dataclass
class Board:
    width: float
    height: float
    seams: tuple[Sequence[float], Sequence[float]]  # across and down; they must miss all lettering
    features: list[tuple[Bounds, Item]] = field(default_factory=list)

    def add(self, bounds: Bounds, items: list[Item], rotate: float = 0) -> None:
        """`items` are drawn about the middle of `bounds`, and stay within them."""
        left, top, width, height = bounds
        self.features.append((bounds, place(items, left + width / 2, top + height / 2, rotate=rotate)))

    def drawing(self) -> Drawing:
        return Drawing(self.width, self.height, [item for _, item in self.features])

    def tiles(self) -> list[Bounds]:
        """Row by row."""
        xs, ys = self.seams
        return [
            (left, top, right - left, bottom - top)
            for top, bottom in pairwise([0, *ys, self.height])
            for left, right in pairwise([0, *xs, self.width])
        ]

    def sheets(self) -> list[Sheet]:
        tiles = self.tiles()
        return [
            Sheet(f"board, part {number} of {len(tiles)}", partial(self._tile, tile))
            for number, tile in enumerate(tiles, 1)
        ]

    def _tile(self, tile: Bounds) -> list[Item]:
        left, top, width, height = tile
        x, y = (WIDTH - width) / 2, (HEIGHT - height) / 2
        window = box(left - BLEED, top - BLEED, width + 2 * BLEED, height + 2 * BLEED)
        shown = [item for bounds, item in self.features if _overlap(bounds, tile)]
        return [place(clipped(shown, window), x - left, y - top), *cut_marks([x, x + width], [y, y + height])]

    def plan(self, width: float, height: float) -> list[Item]:
        """Which part goes where, as large as fits in a box."""
        scale = min(width / self.width, height / self.height)
        items: list[Item] = []
        for number, tile in enumerate(self.tiles(), 1):
            left, top, across, down = (length * scale for length in tile)
            items.append(box(left, top, across, down, stroke=MUTED, width=0.35))
            items.append(Text(str(number), left + across / 2, top + down / 2, 6, MUTED, bold=True))
        return items


def seam_choices(edges: Sequence[float], sheet: float) -> Iterator[tuple[float, ...]]:
    """Each way to cut on `edges`, which include both ends, to fit `sheet`: fewest and most even first."""

    def longest_part(seams: Sequence[float]) -> float:
        return round(max(end - start for start, end in pairwise([edges[0], *seams, edges[-1]])), 6)

    for count in range(len(edges) - 1):
        choices = sorted(combinations(edges[1:-1], count), key=longest_part)
        yield from (seams for seams in choices if longest_part(seams) <= sheet)


def _overlap(one: Bounds, other: Bounds) -> bool:
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )

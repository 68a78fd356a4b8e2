"""The sheet that everything is laid out on, and how pages become one PDF.

A4 and Letter hold the same layout, centred, so a kit's parts are the same size on both.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ringleader_host.art.drawing import Drawing, Item, Text, line, place
from ringleader_host.art.palette import INK, MUTED, rgb
from ringleader_host.art.to_pdf import to_pdf

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
WIDTH, HEIGHT = 176, 248  # the area for parts; cut marks and the footer lie just outside it
MARK_GAP, MARK_LENGTH = 1.0, 3.0
FOOTER_BELOW = 5.7
HAIRLINE = 0.15
CUT_COLOUR = rgb(0xA9AEB9)
FOLD_DASH = (1.6, 1.4)

Side = Callable[[], Sequence[Item]]  # drawn only when its turn comes, so a large deck takes little memory


@dataclass(frozen=True)
class Sheet:
    """One piece of paper. Its sides are drawn in the area for parts, from that area's top left."""

    name: str
    front: Side
    back: Side | None = None
    pieces: int = 0  # cards, tokens and the like, to cut out


@dataclass(frozen=True)
class Kit:
    title: str
    sheets: list[Sheet]
    duplex: bool
    small: "Kit | None" = None  # its first sheets as a kit of their own, if those are enough for a game

    def piece_count(self) -> int:
        return sum(sheet.pieces for sheet in self.sheets)

    def size(self) -> str:
        """What people should know before they print it."""
        return f"{len(self.sheets):,} sheets, with {self.piece_count():,} pieces to cut out"

    def choices(self) -> list["Choice"]:
        if not self.small:
            return [Choice("The kit", f"{self.size()}.", self)]
        return [
            Choice("Whole kit", f"{self.size()}.", self),
            Choice("Small kit", f"{self.small.size()}, and cards enough for a game.", self.small),
        ]

    def first_page_of(self, name: str) -> int:
        return [sheet.name for sheet in self.sheets].index(name) * (2 if self.duplex else 1) + 1

    def page_count(self) -> int:
        return len(self.sheets) * (2 if self.duplex else 1)

    def pages(self, paper: str) -> Iterator[Drawing]:
        for number, sheet in enumerate(self.sheets, 1):
            label = f"{self.title} · sheet {number} of {len(self.sheets)}"
            yield _page(paper, sheet.front(), f"{label} · {sheet.name}")
            if self.duplex:
                note = f"back of {sheet.name}" if sheet.back else "this side is meant to be empty"
                yield _page(paper, sheet.back() if sheet.back else [], f"{label} · {note}")

    def pdf(self, paper: str, track: Callable[[Iterable[Drawing]], Iterable[Drawing]] = iter) -> bytes:
        """`track` may watch the pages go by, to show progress."""
        return to_pdf(track(self.pages(paper)), self.title, self.duplex)


class Choice(NamedTuple):
    """A size of kit, as a screen offers it."""

    title: str
    about: str
    kit: Kit


def _page(paper: str, items: Sequence[Item], footer: str) -> Drawing:
    width, height = PAPERS[paper]
    content = [*items, Text(footer, WIDTH / 2, HEIGHT + FOOTER_BELOW, 2.5, MUTED)]
    return Drawing(width, height, [place(content, (width - WIDTH) / 2, (height - HEIGHT) / 2)])


def cut_marks(xs: Sequence[float], ys: Sequence[float]) -> list[Item]:
    """Marks outside a grid at both ends of each cut, and a faint line between them for scissors."""
    left, right, top, bottom = xs[0], xs[-1], ys[0], ys[-1]
    near, far = MARK_GAP, MARK_GAP + MARK_LENGTH
    cuts = [(x, top, x, bottom) for x in xs] + [(left, y, right, y) for y in ys]
    marks = [
        mark for x in xs for mark in ((x, top - far, x, top - near), (x, bottom + near, x, bottom + far))
    ]
    marks += [
        mark for y in ys for mark in ((left - far, y, left - near, y), (right + near, y, right + far, y))
    ]
    return [
        *(line(*cut, stroke=CUT_COLOUR, width=HAIRLINE) for cut in cuts),
        *(line(*mark, stroke=INK, width=0.2) for mark in marks),
    ]


def fold_line(x1: float, y1: float, x2: float, y2: float) -> Item:
    return line(x1, y1, x2, y2, stroke=MUTED, width=0.25, dash=FOLD_DASH)

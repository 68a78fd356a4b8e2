"""The drawings with their phrases and artists, six to a page."""

from collections.abc import Sequence
from functools import partial

from ringleader_host.art.drawing import Item, Text, box, centred, place
from ringleader_host.art.palette import INK, MUTED, PURPLE, Colour, tint
from ringleader_host.art.symbols import mover_symbol
from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice, line_height
from ringleader_host.art.typography.directions import EMBED, POP
from ringleader_host.paper import typeset
from ringleader_host.paper.sheet import HEIGHT, WIDTH, Kit, Sheet

from .. import drawings
from ..drawings import Picture
from ..ink import inked

COLUMNS, ROWS = 2, 3
FRAME_WIDTH = 80
FRAME_HEIGHT = FRAME_WIDTH * drawings.HEIGHT / drawings.WIDTH
ROW_HEIGHT = (HEIGHT - typeset.HEADING_HEIGHT) / ROWS
PHRASE_HEIGHT = 8.5


def gallery(pictures: Sequence[Picture], date: str, font: FontChoice = SYSTEM_FONTS) -> Kit:
    font = font.suited_to(" ".join(picture.artist + picture.phrase for picture in pictures))
    games = list(dict.fromkeys(picture.game for picture in pictures))
    sheets = []
    for number, game in enumerate(games, 1):
        own = [picture for picture in pictures if picture.game == game]
        subtitle = f"{date} · game {number} of {len(games)}" if len(games) > 1 else date
        for start in range(0, len(own), COLUMNS * ROWS):
            page = partial(_page, own[start : start + COLUMNS * ROWS], subtitle, font)
            sheets.append(Sheet("drawings", page))
    return Kit("Ringleader gallery", sheets, duplex=False)


def _page(pictures: Sequence[Picture], subtitle: str, font: FontChoice) -> list[Item]:
    items = typeset.heading("Our gallery", subtitle, PURPLE)
    for index, picture in enumerate(pictures):
        row, column = divmod(index, COLUMNS)
        items.append(
            place(
                _framed(picture, font),
                column * (WIDTH - FRAME_WIDTH),
                typeset.HEADING_HEIGHT + row * ROW_HEIGHT,
            )
        )
    return items


def _framed(picture: Picture, font: FontChoice) -> list[Item]:
    credit_y = FRAME_HEIGHT + PHRASE_HEIGHT + 3.6
    credit = f"By {picture.artist} · round {picture.round}"
    if picture.guessed_by:
        credit += f" · guessed by {picture.guessed_by}"
    return [
        box(0, 0, FRAME_WIDTH, FRAME_HEIGHT, 2, stroke=tint(PURPLE, 0.5), width=0.5),
        place(inked(picture.doodle).items, scale=FRAME_WIDTH / drawings.WIDTH),
        centred(mover_symbol(picture.seat), 4, 4, 4),
        *_caption(picture.phrase, font, FRAME_HEIGHT + 1.5 + PHRASE_HEIGHT / 2, 5, PHRASE_HEIGHT, INK, True),
        *_caption(credit, font, credit_y, 3.4, 4.5, MUTED, bold=False),
    ]


def _caption(
    text: str, font: FontChoice, y: float, size: float, height: float, colour: Colour, bold: bool
) -> list[Item]:
    """Centred on `y`, and shrunk until it fits. A phone can show more of a name than the fonts can print."""
    text = "".join(char if char in (EMBED, POP) or not font.undrawable(char) else "?" for char in text)
    while True:
        lines, step = font.wrap(text, size, FRAME_WIDTH, bold), size * line_height(text)
        widest = max(font.text_width(line, size, bold) for line in lines)
        if len(lines) * step <= height and widest <= FRAME_WIDTH:
            top = y - step * (len(lines) - 1) / 2
            return [
                Text(line, FRAME_WIDTH / 2, top + at * step, size, colour, bold, font=font)
                for at, line in enumerate(lines)
            ]
        size *= 0.95

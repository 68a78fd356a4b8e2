"""Running text for the rules and the instructions."""

from collections.abc import Sequence

from ringleader_host.art.drawing import Item, Text, box, line, place
from ringleader_host.art.palette import INK, MUTED, Colour, tint
from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice

from .sheet import WIDTH

Section = tuple[str, Sequence[str]]  # a heading and its paragraphs

LEADING = 1.33
GUTTER = 8
HEADING_HEIGHT = 24
# The smallest two are needed only when many players with long names have times of their own.
BODY_SIZES = (3.9, 3.8, 3.7, 3.6, 3.5, 3.4, 3.3, 3.2, 3.1, 3.0, 2.9, 2.8)


def heading(title: str, subtitle: str, colour: Colour) -> list[Item]:
    return [
        Text(title, 0, 5, 11, colour, bold=True, anchor="start"),
        Text(subtitle, 0, 14.5, 3.9, MUTED, anchor="start"),
        line(0, 19.5, WIDTH, 19.5, stroke=colour, width=0.6),
    ]


def section(
    content: Section, width: float, size: float, colour: Colour, font: FontChoice = SYSTEM_FONTS
) -> tuple[list[Item], float]:
    """The section from (0, 0), and its height."""
    title, paragraphs = content
    items: list[Item] = [Text(title, 0, size * 0.7, size * 1.25, colour, bold=True, anchor="start")]
    y = size * 2.4
    for paragraph in paragraphs:
        for text in font.wrap(paragraph, size, width):
            items.append(Text(text, 0, y, size, anchor="start", font=font))
            y += size * LEADING
        y += size * 0.45
    return items, y


def two_columns(sections: Sequence[Section], height: float, colour: Colour, font: FontChoice) -> list[Item]:
    """Whole sections in two columns as level as they can be, in the largest type that fits."""
    width = (WIDTH - GUTTER) / 2
    for size in BODY_SIZES:
        blocks = [section(content, width, size, colour, font) for content in sections]
        heights = [tall for _, tall in blocks]
        tallest, split = min((max(sum(heights[:at]), sum(heights[at:])), at) for at in range(len(blocks)))
        if tallest <= height:
            return [
                place(items, 0, sum(heights[:index]))
                if index < split
                else place(items, width + GUTTER, sum(heights[split:index]))
                for index, (items, _) in enumerate(blocks)
            ]
    raise ValueError("The text doesn't fit on one page.")


def table(rows: Sequence[Sequence[str]], row_height: float, colour: Colour) -> list[Item]:
    """Equal columns across the sheet; the first row and column are headings."""
    step = WIDTH / len(rows[0])
    items: list[Item] = [box(0, 0, WIDTH, row_height, fill=tint(colour, 0.85))]
    for down, row in enumerate(rows):
        y = (down + 0.5) * row_height
        items += [
            Text(text, across * step + 2, y, 3.3, INK, bold=not (down and across), anchor="start")
            for across, text in enumerate(row)
        ]
        items.append(
            line(0, y + row_height / 2, WIDTH, y + row_height / 2, stroke=tint(colour, 0.5), width=0.2)
        )
    return items

"""The frame of a one-page rules sheet: the game's own text above, and the puck's gestures below."""

from collections.abc import Sequence

from ringleader.kit.actions import State
from ringleader.shell.menu import Menu
from ringleader_host.art.drawing import Drawing, Item, centred, place
from ringleader_host.art.palette import Colour
from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice
from ringleader_host.catalogue import gestures
from ringleader_host.paper import typeset
from ringleader_host.paper.sheet import HEIGHT, WIDTH, Sheet

ROW_HEIGHT = 6.2


def rules_sheet(
    title: str,
    subtitle: str,
    colour: Colour,
    ornaments: Sequence[Drawing],
    sections: Sequence[typeset.Section],
    states: Sequence[State],
    font: FontChoice = SYSTEM_FONTS,
) -> Sheet:
    rows = [("The button", *gestures.HEADINGS), *gestures.table([*states, *Menu.states])]
    table_top = HEIGHT - len(rows) * ROW_HEIGHT
    columns = typeset.two_columns(sections, table_top - typeset.HEADING_HEIGHT, colour, font)
    items: list[Item] = [
        *typeset.heading(title, subtitle, colour),
        *(centred(art, WIDTH - 4.5 - 11 * index, 5, 9) for index, art in enumerate(reversed(ornaments))),
        place(columns, 0, typeset.HEADING_HEIGHT),
        place(typeset.table(rows, ROW_HEIGHT, colour), 0, table_top),
    ]
    return Sheet("rules", lambda: items)

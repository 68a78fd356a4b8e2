"""The look of every window: a dark wooden table, cream lettering and an amber accent."""

from collections.abc import Sequence

import pygame

from ringleader_host.art import palette

Colour = str | Sequence[int] | pygame.Color  # "#rrggbb", (r, g, b) or (r, g, b, alpha)

TABLE = (36, 28, 26)  # behind everything
PANEL = (52, 41, 37)
WELL = (27, 21, 20)  # sunk into a panel
CONTROL = (79, 63, 55)
LINE = (104, 85, 73)
TEXT = (250, 241, 226)
MUTED = (196, 178, 158)
DISABLED = (133, 116, 103)
ACCENT = (246, 176, 66)
GOOD = (132, 206, 138)
BAD = (250, 133, 112)
PAPER = (252, 247, 236)
INK = (43, 33, 29)  # text on PAPER or ACCENT

HEADING, BODY, SMALL = 32, 22, 17
RADIUS = 12
GAP = 12


def text_on(background: palette.Colour) -> palette.Colour:
    return palette.ink_on(background, INK, TEXT)

"""The colour on paper of each colour that a mark can name."""

from ringleader_host.art import palette
from ringleader_host.catalogue.modes import COLOUR_NAMES

_RED, *_, _TEAL = palette.MOVER_COLOURS
_PAPERS = (*palette.MYSTERY_COLOURS, _RED, _TEAL, palette.MUTED, palette.ORANGE, palette.PURPLE)
PAPERS = dict(zip(COLOUR_NAMES, _PAPERS, strict=True))

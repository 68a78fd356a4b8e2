"""The games, a folder each, in the menu's order."""

from typing import Any

from ringleader_host.tabletop.game import Game

from .mystery import Mystery
from .sketch import Sketch

GAMES: list[Game[Any]] = [Sketch(), Mystery()]

"""Opens version 1 of what a browser keeps, which was a seed and every move."""

from ringleader.kit.settings import Settings
from ringleader.shell.kept_v1 import value_from

from .play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .games import Game


def replayed(game: "Game", journal: "dict[str, Any]") -> "dict[str, object]":
    play = Play(game, journal["seed"], [])
    play.chance.drawn = journal["drawn"]
    if memory := journal.get("memory"):  # what the tool began from
        play.restore(value_from(journal["spec"], memory, Settings()))
    else:
        play.obey("open", journal["spec"])
    for ms, action in journal["moves"]:
        play.obey("land")  # it had stopped by then, and its turn needn't be drawn
        play.catch_up(ms)
        play.do(action)
    return play.stored()

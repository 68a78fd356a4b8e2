"""The start of a round: one player picks the colour for everybody."""

from htpy import Node, b, div, h2, p, span

from ringleader.rules.sketch import COLOURS
from ringleader.rules.sketch import game as engine
from ringleader_host.tabletop.screen import Screen, painted, picture

from ..match import TABLE
from .step import CARD_COLOURS, CARD_SYMBOLS, Step

HINTS, EARLY_HINTS = ("easier", "harder"), ("one thing", "a little scene")


class Choosing(Step):
    def show(self, screen: Screen) -> Node:
        """The table can always choose, for somebody who just calls out a colour."""
        game, seats = self.game, list(self.match.seats)
        chooser = self.playing(seats[game.chooser :] + seats)[0]
        advice = "Everybody will draw a phrase of that colour."
        if self.match.way == TABLE:
            advice = "Everybody takes one card, face down. No peeking!"
        if max(game.scores) >= game.rules.finish:
            advice = f"Level at the finish, so here is another round. {advice}"
        hints = EARLY_HINTS if self.match.rules.early_readers else HINTS
        may_choose = screen.is_table or chooser in self.sitting.seats_at(screen.browser)
        cards = may_choose and [
            screen.control(
                name, self.move(engine.COLOUR, at), "colour", style=painted(colour), data_key=name[0].lower()
            )[picture(CARD_SYMBOLS[at]), b[name], span[hints[at]]]
            for at, (name, colour) in enumerate(zip(COLOURS, CARD_COLOURS, strict=True))
        ]
        heading = self.player(chooser, f"{self.names[chooser]} chooses the colour")
        return div(".middle")[h2[heading], p[advice], div(".row")[cards]]

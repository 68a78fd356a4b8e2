"""The end of a round, and the end of the game."""

import random

from htpy import Node, b, div, h2, i, li, p, table, td, th, tr, ul

from ringleader.rules.sketch import game as engine
from ringleader.rules.sketch import winners
from ringleader_host.art.symbols import mover_symbol
from ringleader_host.tabletop.match import listed
from ringleader_host.tabletop.screen import Screen, picture

from ..match import LAPTOP, TABLE
from .step import Step, sheet

CONFETTI = 40


class RoundSummary(Step):
    def onward(self) -> None:
        self.match.play(engine.NEXT)

    def show(self, screen: Screen) -> Node:
        match, view = self.match, self.game.view()
        rows = [tr[(th(scope="col")[title] for title in ("Player", "Guessing", "Drawing", "Round", "Total"))]]
        for seat in sorted(match.seats, key=lambda seat: -view.scores[seat]):
            gained, drawn = sum(points[seat] for points in view.points), view.points[seat][seat]
            figures = gained - drawn, drawn, f"+{gained}", view.scores[seat]
            rows.append(tr[th(scope="row")[self.player(seat)], (td[figure] for figure in figures)])
        note, sheets = "The cards go to the back of the box.", []
        if match.way != TABLE:
            (decoy,) = set(self.game.letters) - {answer for answer, _ in view.revealed}
            note = f"The decoy was {decoy}: {match.phrase_of(decoy)}"
        if match.way == LAPTOP:
            sheets = [
                li[self.sheet(artist), self.player(artist, match.phrase_of(answer))]
                for artist, (answer, _) in enumerate(view.revealed)
                if match.doodle(artist) is not None
            ]
        label = "See who won" if winners(view.scores, match.rules) else "Next round"
        return div(".summary")[
            div(".middle")[table[rows], p[note], self.lead(screen, label, self.onward)],
            sheets and ul(".sheets")[sheets],
        ]


class Finish(Step):
    def show(self, screen: Screen) -> Node:
        game, scatter = self.game, random.Random(0)
        who = listed([self.names[seat] for seat in game.winners])
        confetti = (
            i(style=f"left:{scatter.randrange(100)}%;animation-delay:{scatter.random() * 1.5:.2f}s")[
                picture(mover_symbol(scatter.choice(game.winners)))
            ]
            for _ in range(CONFETTI)
        )
        ranked = sorted(self.match.seats, key=lambda seat: -game.scores[seat])
        return div(".middle.finish")[
            h2[f"{who} share the win!" if len(game.winners) > 1 else f"{who} wins!"],
            ul(".sheets")[map(self._result, ranked)],
            self.sitting.ending(screen, "Finish"),
            div(".confetti")[confetti],
        ]

    def _result(self, seat: int) -> Node:
        best = self.match.masterpiece(seat)
        art: Node = best and [sheet(best.doodle, best.phrase), p(".small")[f"“{best.phrase}”"]]
        return li(class_={"won": seat in self.game.winners})[
            art, self.player(seat), b[self.game.scores[seat]]
        ]

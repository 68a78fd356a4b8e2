"""With printed cards and tokens: the table times the round, and is told who had each drawing right."""

from functools import partial

from htpy import Node, div, h2, li, ol, p, span

from ringleader.modes import timer
from ringleader.rules.sketch import COLOURS, score_drawing
from ringleader.rules.sketch import game as engine
from ringleader_host.puck.entries import Event
from ringleader_host.tabletop.screen import Screen, pressed
from ringleader_host.tabletop.sitting import Sitting

from ..match import SketchMatch
from .step import Step
from .timed import Timed


class DrawWithCards(Timed):
    """It stays after the buzz, while the cards are laid out."""

    def __init__(self, sitting: Sitting, match: SketchMatch) -> None:
        super().__init__(sitting, match)
        self._is_scoring = False
        if self.game.phase == engine.DRAWING:  # the server stopped between the ding and the buzz
            match.play(engine.CANCEL)

    def is_over(self) -> bool:
        return self._is_scoring or self.match.game is not self.game

    def next_heat(self) -> list[int]:
        return self.playing(self.match.seats) if self.game.phase == engine.READY else []

    def hear(self, event: Event) -> None:
        if self.heat and event.name == timer.DING:
            self.match.play(engine.DING)
        super().hear(event)

    def buzz(self) -> None:
        if self.game.phase == engine.READY:  # they have used their own timer
            self.match.apply((engine.DING,))
        self.match.play(engine.BUZZ)

    def cancelled(self) -> None:
        self.match.play(engine.CANCEL)

    def show(self, screen: Screen) -> Node:
        if self.heat:
            return self.with_puck(screen, div(".middle")[self.clock(), self.all_done_button(screen)])
        if self.game.phase == engine.READY:
            heading, steps = "Deal again" if self._is_dealt_again() else "Get ready", self._steps_to_draw()
            buttons = [
                self.start_button(screen),
                screen.is_table and screen.button("We used our own timer", self.buzz),
            ]
        else:
            heading = "Pencils down!"
            steps = [
                f"{self.names[self.game.chooser]} mixes the cards with a decoy from the box.",
                f"Lay them face up at the letters A to {self.game.letters[-1]}, round the drawings.",
                "Everybody puts one token, face down, on each drawing, their own included.",
            ]
            buttons = [self.lead(screen, "Score the drawings", partial(setattr, self, "_is_scoring", True))]
        words = div(".middle")[h2[heading], ol[(li[step] for step in steps)], div(".row")[buttons]]
        return self.with_puck(screen, words)

    def _is_dealt_again(self) -> bool:
        return (engine.DEALT_AGAIN,) in self.match.events

    def _steps_to_draw(self) -> list[str]:
        turn = f"Turn your card, still face down, so that {COLOURS[self.game.colour or 0]} points at you."
        draw = "Three beeps, then a ding: read your phrase in secret and draw it."
        if self._is_dealt_again():
            turn = f"Those cards were seen, so everybody takes a new one. {turn}"
        if self.match.rules.read_first:
            turn += " Read your phrase in secret."
            draw = "When all are ready: three beeps, a ding, draw!"
        if any(map(self.wait_of, self.next_heat())):
            draw = "Those with most time start at the ding. Everybody else, watch this screen for your name."
        return [turn, draw, f"The buzz comes {self.longest()} seconds after the ding. Stop at once!"]


class EnterScore(Step):
    """A click for each player who had the drawing right, and one to score it."""

    def __init__(self, sitting: Sitting, match: SketchMatch) -> None:
        super().__init__(sitting, match)
        self._artist = self.game.turn
        undone = match.undone
        # The artist's own token shows the answer.
        self._right: set[int] = set(undone[1]) if undone and undone[0] == engine.SCORE else {self._artist}

    def is_over(self) -> bool:
        return super().is_over() or self.game.turn != self._artist

    def show(self, screen: Screen) -> Node:
        artist, right = self._artist, self._right
        advice = f"Drawing {artist + 1} of {len(self.names)}. Turn over the artist’s token, then the rest."
        score = self.move(engine.SCORE, tuple(sorted(right)))
        return div(".middle")[
            h2[self.player(artist, f"Who guessed {self.names[artist]}’s drawing?")],
            p[advice],
            div(".tiles")[[self._tile(screen, seat) for seat in self.match.seats]],
            screen.is_table
            and div(".row")[
                screen.button(
                    "Everybody did", partial(right.update, self.playing(self.match.seats)), key="e"
                ),
                screen.button("Score it", score, "primary large", of=artist),
            ],
        ]

    def _tile(self, screen: Screen, seat: int) -> Node:
        own_scores = self.match.rules.own_token_scores
        counts = seat != self._artist or own_scores
        is_right = counts and seat in self._right
        points = score_drawing(len(self.names), self._artist, sorted(self._right), own_scores)[seat]
        words = "✓ Right" if is_right else "Missed it"
        if seat == self._artist:
            words = (
                f"The artist; own token {'right' if is_right else 'wrong'}" if own_scores else "The artist"
            )
        toggle = (
            partial(self._right.symmetric_difference_update, {seat}) if counts and screen.is_table else None
        )
        name, key = f"right {self._artist} {seat}", str(seat + 1)
        return screen.control(name, toggle, aria_pressed=pressed(is_right), data_key=key)[
            self.player(seat), span[words, f" · +{points}" if points else ""]
        ]

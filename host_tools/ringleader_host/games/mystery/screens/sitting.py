"""The mystery under way. The table has the board, the spinner and the story; a phone has its own seat."""

from functools import partial
from typing import Any

from htpy import Node, b, div, h2, p, span

from ringleader import modes
from ringleader.rules.mystery import moves
from ringleader.rules.mystery.events import HIDDEN
from ringleader_host.puck.entries import Event
from ringleader_host.tabletop.game import Game
from ringleader_host.tabletop.puck_picture import puck_picture
from ringleader_host.tabletop.room import Room
from ringleader_host.tabletop.screen import Dialog, Screen, picture, pressed
from ringleader_host.tabletop.sitting import Sitting
from ringleader_host.tabletop.table_puck import TAP

from ..art.pieces import pawn
from ..bots import Move
from ..match import PACES, MysteryMatch
from . import parts, words
from .director import SHOWN, SPIN, Director, Prompt

LOG_LINES, PHONE_LOG_LINES = 40, 4


class MysterySitting(Sitting):
    match: MysteryMatch

    def __init__(self, room: Room, game: Game[Any], match: MysteryMatch) -> None:
        super().__init__(room, game, match)
        self.title, self.moment = game.title, match.id
        self.puck.open(modes.SPINNER, self._hear, dial=match.rules.dial, duel_tie=match.rules.duel_tie)
        self.director = Director(match, self.puck)

    def update(self) -> bool:
        return not self.is_paused() and self.director.story.update(self.room.now)

    def controls(self, screen: Screen) -> Node:
        def large_log(screen: Screen) -> Node:
            return parts.log(self.director, self.director.seen(self._onlooker(screen)))

        log = Dialog("The story so far", large_log, {"Back to the game": None}, pauses=True)
        pace = screen.is_table and screen.control("pace", self._next_pace, data_key="p", data_repeats=True)
        return [
            screen.button("Log", partial(screen.browser.ask, log), key="l"),
            pace and pace[f"Pace: {self.match.pace}"],
            super().controls(screen),
        ]

    def show(self, screen: Screen) -> Node:
        director, own = self.director, self.seats_at(screen.browser)
        if self.match.is_over():
            return [self.notes(screen), self._finale(screen)]
        seen = director.seen(self._onlooker(screen))
        middle = self._middle(screen, seen[-1] if seen else None)
        if own and not screen.is_table:
            log = parts.log(director, seen[-PHONE_LOG_LINES:])
            seats = [self._player(seat, has_question=True) for seat in own]
            return [self.notes(screen), div(".detective")[middle, self._hand(screen), seats, log]]
        out, specs = director.tableau.out, (modes.SPINNER, modes.NEW_GAME)
        return [
            self.notes(screen),
            div(".mystery")[
                div(".seats")[[self._player(seat, len(self.players) == 2) for seat in self.match.seats]],
                div(".centre")[div(".fits")[parts.board(director, middle)], self._hand(screen)],
                div(".beside")[
                    screen.is_table and puck_picture(screen, self.puck, specs, "Spin"),
                    parts.log(director, seen[-LOG_LINES:]),
                    div(".row.small")[
                        f"Out of the game: {len(out)}", span("#out.stack")[map(parts.card, out[-1:])]
                    ],
                ],
            ],
        ]

    def _hear(self, event: Event) -> None:
        if event.name == TAP and not self.is_paused():
            self._answer(SPIN)

    def _onlooker(self, screen: Screen) -> int | None:
        """The seat whose secrets this screen may show unasked."""
        return next(filter(self.is_private, self.seats_at(screen.browser)), None)

    def _player(self, seat: int, has_question: bool) -> Node:
        bot = self.players[seat].bot
        note = f"{bot} bot" if bot else "" if self.is_here(seat) else "away"
        return parts.player(
            self.director, seat, "a bot stands in" if seat in self.match.absent else note, has_question
        )

    def _middle(self, screen: Screen, latest: tuple[str, int, int, int] | None) -> Node:
        director, prompt, flight = self.director, self.director.prompt, self.director.flight
        headline = director.headline
        if headline is None and latest:
            headline = words.sentence(latest, director.names, self.match.rules)
        body = [parts.duel(director), prompt and self._answers(screen, prompt)]
        if flight and latest:
            flies = span(
                f"#flight-{director.story.beat}",
                data_from=flight.start,
                data_to=flight.end,
                data_ms=flight.ms,
            )
            body = [span(f"#{SHOWN}")[flies[parts.card(latest[3])]]]
        elif not any(body):
            body = [picture(pawn(director.active, director.tableau.colours[director.active]), "hero")]
        return div(".stage")[h2(aria_live="polite")[headline], div[body]]

    def _answers(self, screen: Screen, prompt: Prompt) -> Node:
        """Anybody at the table may press the puck, but a choice is for the seat's own screen."""
        is_own, kind = prompt.seat in self.seats_at(screen.browser), prompt.moves[0][0]
        waiting = self.waiting_for(screen, [prompt.seat])

        answers = [partial(self._answer, move) for move in prompt.moves]
        if kind == moves.SPIN and (is_own or screen.is_table):
            aim = f"Find {self.match.rules.to_find} clues of your colour to solve your mystery."
            is_new = self.director.tableau.colours[prompt.seat] is None
            return [
                screen.button("Spin", answers[0], "primary large", of=prompt.name),
                is_new and p[aim],
                waiting,
            ]
        if not is_own:
            return waiting and [p["Choosing on their phone…"], waiting]
        buttons: list[Node] = []
        names, sizes = self.director.names, self.director.tableau.pile_sizes
        for at, (move, answer) in enumerate(zip(prompt.moves, answers, strict=True)):
            if kind == moves.PICK:
                pick = screen.control(f"{prompt.name} {at}", answer, "usual", aria_label=f"Card {at + 1}")
                buttons.append(span(style=f"--at:{at}")[pick[parts.card(HIDDEN)]])
            else:
                label, look = words.move_label(move, names, sizes), "usual" if at else "primary"
                buttons.append(screen.button(label, answer, look, key=str(at + 1), of=prompt.name))
        return div(".fan", style=f"--cards:{len(buttons)}")[buttons] if kind == moves.PICK else buttons

    def _answer(self, move: Move) -> None:
        if self.director.prompt and self.match.told:  # once the seating is over, any move may win a card
            self.claim(self.director.prompt.seat)
        self.director.answer(move)

    def _hand(self, screen: Screen) -> Node:
        """People who share a screen can look while the game waits for them, and it is hidden as they move."""
        director, prompt, seat = self.director, self.director.prompt, self._onlooker(screen)
        if seat is not None:
            cards = director.hand(seat)
            return div(".held")[
                p(".small")[f"{director.names[seat]}’s hand: {words.cards(len(cards))}"], parts.hand(cards)
            ]
        if not (own := {*self.seats_at(screen.browser)} - self.match.absent):
            return None
        if not (prompt and prompt.seat in own and director.tableau.hand_sizes[prompt.seat]):
            return div(".held")[p(".small")["Hands stay face down until your turn."], parts.hand([])]
        name, is_open = director.names[prompt.seat], screen.browser.uncovered == prompt.name

        def toggle() -> None:
            self.claim(prompt.seat)
            screen.browser.uncover(None if is_open else prompt.name)

        return div(".held")[
            p(".small")[
                f"For {name} only" if is_open else f"{name}’s hand. Everybody else, look away first."
            ],
            parts.hand(
                director.hand(prompt.seat) if is_open else [HIDDEN] * director.tableau.hand_sizes[prompt.seat]
            ),
            screen.button("Hide my hand" if is_open else "Show my hand", toggle, key="h", of=prompt.name),
        ]

    def _finale(self, screen: Screen) -> Node:
        winner = self.match.game.winner or 0
        shown = screen.browser.uncovered if isinstance(screen.browser.uncovered, int) else winner
        others = [
            screen.control(
                f"solve {seat}",
                partial(screen.browser.uncover, seat),
                aria_pressed=pressed(seat == shown),
                data_key=str(seat + 1),
            )[picture(pawn(seat, colour), "mover"), b[self.director.names[seat]]]
            for seat, colour in enumerate(self.match.game.colours)
        ]
        return div(".middle.finish")[
            h2[f"{self.match.names[winner]} wins!"],
            parts.solved(self.match.game.colours[shown]),
            div(".row")[span(".small")["See anybody’s mystery solved:"], others],
            self.ending(screen, "Done"),
        ]

    def _next_pace(self) -> None:
        paces = list(PACES)
        self.match.pace = paces[(paces.index(self.match.pace) + 1) % len(paces)]
        self.match.save()

"""Runs the game at a watchable pace: acts out each event, lets the bots move and waits for the people."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ringleader import modes
from ringleader.modes.spinner import READY
from ringleader.rules.dial import COLOURS, MIN_PLAYERS
from ringleader.rules.mystery import events, moves, piece_of
from ringleader_host.tabletop.story import Beats, Story
from ringleader_host.tabletop.table_puck import TablePuck

from ..bots import Move
from ..match import BRISK, FAST, PACES, MysteryMatch
from . import words
from .tableau import FROM_HAND, FROM_PILE, TO_HAND, TO_PICTURE, Event, Tableau, hand_after

HOP_MS, FLIGHT_MS, GLANCE_MS, READ_MS = 130, 340, 350, 750
SPIN: Move = (moves.SPIN, 0)
SHOWN = "shown"  # the place in the middle, where a card is held up
_SPINS = {
    events.COLOUR: "{who}, spin for your colour",
    events.HIGH_SPIN: "{who}, spin high to go first",
    events.DUEL_SPIN: "{who}, spin to win the duel",
}


class Prompt(NamedTuple):
    seat: int
    moves: Sequence[Move]
    name: str  # no other prompt of the game has it


class Flight(NamedTuple):
    start: str  # the ids of places on a screen
    end: str
    ms: int


@dataclass
class Duel:
    numbers: dict[int, int | None]  # by seat, the challenger first
    winner: int | None = None


class Director:
    """The attributes are what the screens show, and none is secret. Secrets come from `seen` and `hand`."""

    def __init__(self, match: MysteryMatch, puck: TablePuck) -> None:
        self.match, self._puck = match, puck
        self.names = words.short_names(match.names)
        self.tableau = Tableau(match.rules, len(self.names))
        self.headline: str | None = ""  # None for the latest event, which each screen words as it may see it
        self.active = 0  # the seat that the headline is about
        self.prompt: Prompt | None = None
        self.duel: Duel | None = None
        self.flight: Flight | None = None  # of the latest event's card
        self._lifted = self._shown = 0  # how many events have begun, and how many are over
        self._answer = SPIN
        for event in match.game.view(None).events[: match.told]:
            self._lift(event)
            self._put_down(event)
        self.story = Story(self._tell())

    def seen(self, seat: int | None) -> list[Event]:
        """The events so far, as that seat saw them; or for None, as everybody did."""
        return self.match.game.view(seat).events[: self._lifted]

    def hand(self, seat: int) -> list[int]:
        """As it is at this point of the story, without a card that is in flight."""
        seen = self.seen(seat)
        arrived = hand_after(seat, seen[: self._shown])
        return [card for card in hand_after(seat, seen) if card in arrived]

    def answer(self, move: Move) -> None:
        if self.prompt and move in self.prompt.moves:
            self.prompt, self._answer = None, move

    def paced(self, ms: int) -> int:
        return round(ms * PACES[self.match.pace])

    def _is_asked(self, seat: int) -> bool:
        return seat in self.match.people and seat not in self.match.absent

    def _tell(self) -> Beats:
        match, game = self.match, self.match.game
        if not match.told:  # through the puck's own New game, as far as the first spin
            self._puck.send("open", modes.NEW_GAME)
            for action in ["next"] * (len(self.names) - MIN_PLAYERS) + ["choose"]:
                self._puck.send("do", action)
        while True:
            for event in game.view(None, self._shown).events:
                yield from self._act_out(event)
            self.duel, match.told = None, self._shown
            match.save()
            if game.winner is not None:
                return
            is_forced = len(game.legal_moves) == 1 and game.legal_moves[0] != SPIN
            if not is_forced:
                yield from self._ask(game.actor, self._question(), game.legal_moves)
            match.play(*(self._answer if self._is_asked(game.actor) and not is_forced else match.bot_move()))

    def _question(self) -> str:
        game = self.match.game
        who, kind = self.names[game.actor], game.legal_moves[0][0]
        if game.fanned is not None:
            return f"{who}, pick a card from {self.names[game.fanned]}"
        if kind == moves.TAKE:
            return f"{who}, take a card or duel for a clue"
        return (
            f"{who}, whose hand will you draw from?" if kind == moves.DRAW_FROM else f"{who}, it’s your turn"
        )

    def _ask(self, seat: int, title: str, choices: Sequence[Move]) -> Beats:
        """Only a person who is here is asked."""
        if self._is_asked(seat):
            self.active, self.headline = seat, title
            self.prompt = Prompt(seat, choices, f"{len(self.match.moves)}.{self._shown}")
            yield lambda: not (self.prompt and self._is_asked(seat))
            self.prompt = None

    def _act_out(self, event: Event) -> Beats:
        kind, seat, other, value = event
        if kind == events.MOVED or kind in _SPINS:
            yield from self._spin(event)
        self.active, self.headline = seat, None
        self._lift(event)
        if kind in (events.CHALLENGED, events.BUMPED):
            self.duel = Duel({seat: None, other: None})
        elif self.duel and kind == events.DUEL_SPIN:
            self.duel.numbers[seat] = value
        elif self.duel and kind == events.BEAT:
            self.duel.winner = seat
        elif kind != events.TIED:
            self.duel = None
        if kind == events.MOVED:
            for _ in range(value):
                self.tableau.squares[seat] = (self.tableau.squares[seat] + 1) % len(self.tableau.rules.board)
                yield self.paced(HOP_MS)
        elif kind in FROM_PILE + FROM_HAND:
            yield from self._carry(event)
        self._put_down(event)
        brief = kind in (events.MOVED, events.DUEL_SPIN, events.PILE_EMPTY, *FROM_PILE, *FROM_HAND)
        yield self.paced(GLANCE_MS if brief else READ_MS)
        if self.duel and kind == events.TIED:
            self.duel.numbers = dict.fromkeys(self.duel.numbers)

    def _spin(self, event: Event) -> Beats:
        """The puck shows the spin that the engine has drawn."""
        kind, seat, _, value = event
        who, puck = self.names[seat], self._puck
        # Being asked for a spin that the engine has already made changes nothing, but it is half the fun.
        if kind in _SPINS:
            yield from self._ask(seat, _SPINS[kind].format(who=who), (SPIN,))
        self.active, self.headline = seat, f"{who} spins…"
        if kind == events.COLOUR:  # the puck draws among the colours that are still free
            puck.send(
                "do", "spin", [c for c in range(len(COLOURS)) if c not in self.tableau.colours].index(value)
            )
        else:
            opens_duel = (
                self.duel and not any(self.duel.numbers.values()) and puck.screen.device.mode.state is READY
            )
            puck.send("do", "duel" if opens_duel else "spin", value - 1)
        if self.match.pace == FAST or (self.match.pace == BRISK and not self._is_asked(seat)):
            puck.send("land")  # a pointer that merely ran faster would flash too often
        yield lambda: puck.at_rest

    def _carry(self, event: Event) -> Beats:
        kind, seat, source, card = event
        start = f"pile-{source}" if kind in FROM_PILE else f"hand-{source}"
        end = (
            f"piece-{seat}-{piece_of(card)}"
            if kind in TO_PICTURE
            else f"hand-{seat}"
            if kind in TO_HAND
            else "out"
        )
        is_seen = card != events.HIDDEN or self._is_asked(seat)
        for here, there in pairwise([start, SHOWN, SHOWN, end] if is_seen else [start, end]):
            ms = self.paced(READ_MS if here == there and self._is_asked(seat) else FLIGHT_MS)
            self.flight = Flight(here, there, ms)
            yield ms
        self.flight = None

    def _lift(self, event: Event) -> None:
        self.tableau.lift(event)
        self._lifted += 1

    def _put_down(self, event: Event) -> None:
        self.tableau.put_down(event)
        self._shown += 1

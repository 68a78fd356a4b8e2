"""A whole sketch game: `TableGame` when the cards are real, `DealtGame` when the engine holds them.

Moves and events are tuples that start with a name. Events are public: none gives away a secret.

    phase      TableGame                DealtGame                       what it is
    CHOOSING   (COLOUR, index)          the same                        the chooser picks one of COLOURS
    READY      (DING,)  (CANCEL,)                                       the cards are face down
    DRAWING    (BUZZ,)  (CANCEL,)       see _SEAT_MOVES                 until the last buzz
    GUESSING                            (TOKEN, seat, artist, letter)   a letter of None takes the token back
                                        (DONE, seat)  (REOPEN, seat)    until all have finished
    SCORING    (SCORE, seats in order)  (REVEAL,)                       one drawing at a time
    SCORED     (NEXT,)                  the same                        the finish is checked
    OVER
"""

from ..chance import Chance
from ..errors import IllegalMoveError
from .house import COLOURS, Rules, cards_needed, round_letters
from .scoring import score_drawing, winners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Move = tuple[Any, ...]
    Event = tuple[Any, ...]

CHOOSING, READY, DRAWING, GUESSING = "choosing", "ready", "drawing", "guessing"
SCORING, SCORED, OVER = "scoring", "scored", "over"
COLOUR, DING, BUZZ, CANCEL, TOKEN = "colour", "ding", "buzz", "cancel", "token"
READ, DONE, REOPEN, SCORE, REVEAL, NEXT = "read", "done", "reopen", "score", "reveal", "next"
# Events, besides the move itself, of which a TOKEN tells only the seat:
DEALT_AGAIN = "dealt again"
LETTERED = "lettered"  # the cards, from A
REVEALED = "revealed"  # artist, answer, each seat's token
POINTS = "points"  # artist, each seat's points from that drawing
LEVEL = "level"  # the leaders are level past the finish and must play on
ROUND = "round"  # number, chooser
WON = "won"  # seats

# In a DealtGame each seat draws in its own time, with moves such as (DING, seat). These are the stages
# that it goes through, and the moves that lead on from each. A cancelled drawing gets a new card.
READING, DRAWN = "reading", "drawn"
_SEAT_MOVES: "dict[str, dict[str, str]]" = {
    READY: {READ: READING, DING: DRAWING, BUZZ: DRAWN},  # the last is for a player who is away
    READING: {DING: DRAWING, BUZZ: DRAWN},
    DRAWING: {BUZZ: DRAWN, CANCEL: READY},
    DRAWN: {},
}


class View:
    """A copy of what one player may know, or for seat None what everybody knows."""

    def __init__(self, game: "Game") -> None:
        self.phase = game.phase
        self.round = game.round
        self.chooser = game.chooser
        self.colour = game.colour
        self.turn = game.turn
        self.scores = tuple(game.scores)
        self.points = tuple(game.points)
        self.winners = game.winners
        self.card: int | None = None  # the player's own, from when they may read it
        self.lettered: tuple[int, ...] = ()  # the round's cards, from A
        self.tokens: tuple[str | None, ...] = ()  # the player's own, by artist
        self.revealed: tuple[tuple[str, tuple[str | None, ...]], ...] = ()  # answer and tokens, by artist


class Game:
    """What both ways of playing share: the colour, the track and the finish."""

    phase_after_colour: str
    phase: str
    colour: "int | None"
    turn: int  # whose drawing is scored next

    def __init__(self, players: int, rules: Rules) -> None:
        self.letters = round_letters(players)
        self.players = players
        self.rules = rules
        self.scores = [0] * players
        self.winners: tuple[int, ...] = ()
        self.round = 0
        self._start_round()

    @property
    def chooser(self) -> int:
        return (self.round - 1) % self.players

    @property
    def legal_moves(self) -> "list[Move]":
        return self._offer()  # MicroPython's super() can't reach a property

    def play(self, move: "Move") -> "list[Event]":
        """Make a move and report what happened, or raise IllegalMoveError."""
        legal = self.legal_moves
        if move not in legal:
            raise IllegalMoveError(f"{move!r} is not a legal move in the phase '{self.phase}'.")
        return self._apply(legal[legal.index(move)])  # the engine's own copy: 1.0 equals 1, but is no index

    def view(self, seat: "int | None" = None) -> View:
        return View(self)

    def _offer(self) -> "list[Move]":
        if self.phase == CHOOSING:
            return [(COLOUR, colour) for colour in range(len(COLOURS))]
        return [(NEXT,)] if self.phase == SCORED else []

    def _apply(self, move: "Move") -> "list[Event]":
        if move[0] == NEXT:
            return self._end_round()
        self.colour, self.phase = move[1], self.phase_after_colour
        return [move]

    def _start_round(self) -> None:
        self.round += 1
        self.phase = CHOOSING
        self.colour = None
        self.turn = 0
        self.points: list[tuple[int, ...]] = []  # this round's, by artist and then by seat

    def _score(self, right: "Sequence[int]") -> "Event":
        artist = self.turn
        points = tuple(score_drawing(self.players, artist, right, self.rules.own_token_scores))
        self.points.append(points)
        self.scores = [score + gain for score, gain in zip(self.scores, points)]
        self.turn = (artist + 1) % self.players
        self.phase = SCORING if self.turn else SCORED
        return POINTS, artist, points

    def _end_round(self) -> "list[Event]":
        self.winners = winners(self.scores, self.rules)
        if self.winners:
            self.phase = OVER
            return [(WON, self.winners)]
        events: list[Event] = [(LEVEL,)] if max(self.scores) >= self.rules.finish else []
        self._start_round()
        return events + [(ROUND, self.round, self.chooser)]


class TableGame(Game):
    """Everybody draws at once with real cards and tokens; the engine hears who had each drawing right."""

    phase_after_colour = READY

    def _offer(self) -> "list[Move]":
        if self.phase in (READY, DRAWING):
            return [(DING if self.phase == READY else BUZZ,), (CANCEL,)]
        if self.phase != SCORING:
            return super()._offer()
        seats = range(self.players)
        return [
            (SCORE, tuple(seat for seat in seats if mask >> seat & 1)) for mask in range(1 << self.players)
        ]

    def _apply(self, move: "Move") -> "list[Event]":
        kind = move[0]
        if kind == SCORE:
            return [self._score(move[1])]
        if kind == CANCEL:
            seen, self.phase = self.phase == DRAWING, READY
            return [move, (DEALT_AGAIN,)] if seen else [move]
        if kind in (DING, BUZZ):
            self.phase = DRAWING if kind == DING else SCORING
            return [move]
        return super()._apply(move)


class DealtGame(Game):
    """The engine deals cards numbered from 0. The players draw, and then guess, at once or in any order."""

    phase_after_colour = DRAWING

    def __init__(self, players: int, rules: Rules, cards: int, chance: Chance) -> None:
        if cards < cards_needed(players):
            raise ValueError(f"{players} players need {cards_needed(players)} cards, not {cards}.")
        self._chance = chance
        self.box = list(range(cards))
        self.hands: list[int] = []
        self.lettered: list[int] = []
        chance.shuffle(self.box)
        super().__init__(players, rules)

    def view(self, seat: "int | None" = None) -> View:
        view = View(self)
        view.lettered = tuple(self.lettered)
        if all(self.done):
            view.revealed = tuple(self._turned_over(artist) for artist in range(self.players))
        if seat is not None:
            if self.stages[seat] != READY:
                view.card = self.hands[seat]
            if self.lettered:
                view.tokens = tuple(self.tokens[seat])
        return view

    def _offer(self) -> "list[Move]":
        seats = range(self.players)
        if self.phase == DRAWING:
            return sorted((kind, seat) for seat in seats for kind in _SEAT_MOVES[self.stages[seat]])
        if self.phase == GUESSING:
            return [move for seat in seats for move in self._guesses(seat)]
        return [(REVEAL,)] if self.phase == SCORING else super()._offer()

    def _guesses(self, seat: int) -> "list[Move]":
        if self.done[seat]:
            return [(REOPEN, seat)]
        tokens = self.tokens[seat]
        free = [letter for letter in self.letters if letter not in tokens]
        moves: list[Move] = [(DONE, seat)]
        for artist in range(self.players):
            if artist != seat:
                moves += [(TOKEN, seat, artist, letter) for letter in free]
                if tokens[artist] is not None:
                    moves.append((TOKEN, seat, artist, None))
        return moves

    def _apply(self, move: "Move") -> "list[Event]":
        if self.phase == DRAWING:
            return self._draw(move[0], move[1])
        kind = move[0]
        if kind == TOKEN:
            self.tokens[move[1]][move[2]] = move[3]
            return [(TOKEN, move[1])]
        if kind in (DONE, REOPEN):
            self.done[move[1]] = kind == DONE
            self.phase = SCORING if all(self.done) else GUESSING
            return [move]
        if kind == REVEAL:
            answer, tokens = self._turned_over(self.turn)
            right = [guesser for guesser, token in enumerate(tokens) if token == answer]
            return [(REVEALED, self.turn, answer, tokens), self._score(right)]
        return super()._apply(move)

    def _draw(self, kind: str, seat: int) -> "list[Event]":
        self.stages[seat] = _SEAT_MOVES[self.stages[seat]][kind]
        if kind == CANCEL:
            self.box.append(self.hands[seat])
            self.hands[seat] = self.box.pop(0)
            return [(kind, seat), (DEALT_AGAIN,)]
        if self.stages.count(DRAWN) == self.players:
            return [(kind, seat), self._letter_cards()]
        return [(kind, seat)]

    def _start_round(self) -> None:
        super()._start_round()
        # Mixed again, or a small box would deal the cards back out in the order that everyone just saw.
        self._chance.shuffle(self.lettered)
        self.box += self.lettered
        self.lettered = []
        self.hands = [self.box.pop(0) for _ in range(self.players)]
        self.stages = [READY] * self.players
        self.done = [False] * self.players  # with guessing
        self.tokens: list[list[str | None]] = [[None] * self.players for _ in range(self.players)]

    def _letter_cards(self) -> "Event":
        self.phase = GUESSING
        self.lettered = self.hands + [self.box.pop(0)]
        self._chance.shuffle(self.lettered)
        for seat in range(self.players):
            self.tokens[seat][seat] = self._answer(seat)  # an artist's own token is no guess
        return LETTERED, tuple(self.lettered)

    def _answer(self, artist: int) -> str:
        return self.letters[self.lettered.index(self.hands[artist])]

    def _turned_over(self, artist: int) -> "tuple[str, tuple[str | None, ...]]":
        return self._answer(artist), tuple(tokens[artist] for tokens in self.tokens)

"""A sketch game with its cards and drawings."""

from collections.abc import Sequence
from typing import Any, Self

from ringleader.rules.sketch import Rules
from ringleader.rules.sketch import game as engine
from ringleader_host.art.typography import directions
from ringleader_host.base.chance import SeededChance
from ringleader_host.tabletop.house_rules.tables import HouseRules
from ringleader_host.tabletop.match import Match, Move, Player, frozen

from . import house_rules, saves_v2
from .deck import Card
from .drawings import Doodle, Picture
from .evening import Evening

# With real cards; drawing on screens; or with dealt cards, and pencils.
TABLE, LAPTOP, PAPER = WAYS = ("table", "laptop", "paper")


class SketchMatch(Match):
    house_rules = house_rules.TABLE
    game: engine.Game

    def __init__(
        self, players: Sequence[Player], house: HouseRules, seed: str | None, way: str, cards: Sequence[Card]
    ) -> None:
        if way not in WAYS:
            raise ValueError(f"There is no way of playing called {way!r}.")
        self.way = way
        self.cards = () if way == TABLE else tuple(cards)
        self.doodles: dict[str, Doodle] = {}  # by round and seat
        self.undone: Move | None = None  # until the next move, so that a screen can offer it for correction
        self.earlier: list[Picture] = []  # from the evening's other games
        super().__init__(players, house, seed)
        self.join(Evening())

    def begin(self, chance: SeededChance) -> None:
        self.rules = Rules(**house_rules.for_players(self.table, self.names))
        if self.way == TABLE:
            self.game = engine.TableGame(len(self.players), self.rules)
        else:
            self.game = engine.DealtGame(len(self.players), self.rules, len(self.cards), chance)
        self._revealed: list[tuple[int, int, str, int]] = []  # round, artist, phrase and right guesses

    def is_over(self) -> bool:
        return self.game.phase == engine.OVER

    def again(self, players: Sequence[Player]) -> Self:
        match = type(self)(players, self.house, f"{self.seed}+", self.way, self.cards)
        match.join(self.evening)
        return match

    def hand_in(self, artist: int, doodle: Doodle) -> None:
        """A drawing on paper is an empty one."""
        self.doodles[f"{self.game.round}/{artist}"] = doodle
        if (engine.BUZZ, artist) in self.game.legal_moves:  # or else the others have gone on without it
            self.apply((engine.BUZZ, artist))
        self.save()

    def doodle(self, artist: int, round_number: int | None = None) -> Doodle | None:
        """None if the artist hasn't drawn, or was away."""
        return self.doodles.get(f"{round_number or self.game.round}/{artist}")

    def phrase(self, card: int) -> str:
        return directions.embedded(self.cards[card][self.game.colour or 0])

    def phrase_of(self, letter: str) -> str:
        return self.phrase(self.game.view().lettered[self.game.letters.index(letter)])

    def masterpiece(self, artist: int) -> Picture | None:
        """The artist's drawing that most players recognised."""
        own = (picture for picture in self._own_pictures() if picture.seat == artist)
        return max(own, key=lambda picture: (picture.guessed_by, picture.round), default=None)

    def join(self, evening: Evening) -> None:
        own = self._own_pictures()
        self.earlier = [each for each in dict.fromkeys(evening.pictures() + self.earlier) if each not in own]
        self.evening, evening.pictures = evening, lambda: self.earlier + self._own_pictures()

    def _own_pictures(self) -> list[Picture]:
        return [
            Picture(self.seed, number, seat, self.names[seat], phrase, doodle, right)
            for number, seat, phrase, right in self._revealed
            if self.way == LAPTOP and (doodle := self.doodle(seat, number)) is not None
        ]

    def can_undo(self) -> bool:
        """Once a screen has shown a secret there is no way back."""
        return bool(self.moves) and (self.way == TABLE or self.moves[-1][0] == engine.COLOUR)

    def undo(self) -> None:
        """Take back the last thing that a player did. A timed drawing counts as one."""
        moves = list(self.moves)
        while moves[-1][0] in (engine.DING, engine.CANCEL):
            moves.pop()
        undone = moves.pop()
        self.replay(moves[:-1] if undone[0] == engine.BUZZ else moves)
        self.undone = undone
        self.save()

    def wording(self) -> str:
        return " ".join([super().wording(), *(phrase for card in self.cards for phrase in card)])

    def state(self) -> dict[str, Any]:
        kept = {key: getattr(self, key) for key in ("cards", "seed", "moves", "doodles", "earlier")}
        return {"names": self.names, "mode": self.way, **kept}

    @classmethod
    def from_state(cls, house: HouseRules, state: dict[str, Any], version: int) -> Self:
        state = saves_v2.migrated(state) if version <= 2 else state
        players, cards = [Player(name) for name in state["names"]], [Card(*card) for card in state["cards"]]
        match = cls(players, house, state["seed"], state["mode"], cards)
        match.replay(frozen(state["moves"]))
        match.doodles = dict(state["doodles"])
        match.earlier = [Picture(*picture) for picture in state["earlier"]]
        return match

    def apply(self, move: Move) -> None:
        super().apply(move)
        self.undone = None
        if move[0] == engine.REVEAL:
            _, artist, answer, tokens = self.events[0]
            self._revealed.append((self.game.round, artist, self.phrase_of(answer), tokens.count(answer) - 1))

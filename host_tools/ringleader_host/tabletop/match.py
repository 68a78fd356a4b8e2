"""One game with its players. It is kept as its seed and its moves, and resumed by playing them again."""

import secrets
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

from ringleader_host.art.typography import JOINERS, SYSTEM_FONTS, FontChoice
from ringleader_host.base.chance import SeededChance
from ringleader_host.base.errors import UserError

from . import saves
from .house_rules.tables import HouseRules, Table

MAX_NAME = 40
Move = tuple[Any, ...]


class Player(NamedTuple):
    name: str
    bot: str | None = None  # one of the game's kinds of bot, or None for a person


class Match(ABC):
    """It is saved after every move. The save stays until people have left the result."""

    house_rules: ClassVar[Table]  # whose name is the game's
    game: Any  # the engine: `play(move)` returns events, or raises ValueError

    def __init__(self, players: Sequence[Player], house: HouseRules, seed: str | None = None) -> None:
        self.players = tuple(players)
        self.names = tuple(player.name for player in players)
        self.seats = range(len(players))
        name = self.house_rules.name
        self.table = self.house_rules.checked(house.get(name, {}))
        self.house = {**house, name: self.table}
        self.seed = SeededChance(seed).seed
        self.id = secrets.token_hex(4)  # for browsers, which could work out every secret from the seed
        self.absent: set[int] = set()  # the seats that the game goes on without
        self.at_table: set[str] = set()  # who has played on the table's own screen
        self.muted: bool | None = None  # None leaves the sound as the puck has it
        self.slot = saves.Slot(name)
        self.font = SYSTEM_FONTS
        self.save_problem: str | None = None
        self.replay([])

    @abstractmethod
    def begin(self, chance: SeededChance) -> None:
        """Sets `game` to a new engine that follows `table`, and whatever else the moves will change."""

    @abstractmethod
    def is_over(self) -> bool:
        """Whether the players have been shown the result."""

    def again(self, players: Sequence[Player]) -> Self:
        """The next game by the same rules."""
        return type(self)(players, self.house)

    def play(self, *move: object) -> None:
        self.apply(move)
        self.save()

    def apply(self, move: Move) -> None:
        """Makes a move without saving."""
        self.events: list[Move] = self.game.play(move)  # those of the last move
        self.moves.append(_interned(move))

    def replay(self, moves: Iterable[Move]) -> None:
        self.moves: list[Move] = []
        self.events = []
        self.begin(SeededChance(self.seed))
        for move in moves:
            self.apply(move)

    def save(self) -> None:
        """A disk that is full or locked is no reason to stop playing: `save_problem` then says why."""
        seats = {"absent": sorted(self.absent), "at_table": sorted(self.at_table)}
        common = {"id": self.id, "muted": self.muted, "font": self.font.name, **seats}
        try:
            self.slot.write(self.house, self.state() | common)
            self.save_problem = None
        except UserError as error:
            self.save_problem = str(error)

    @classmethod
    def load(cls, path: Path | None = None) -> Self | None:
        """That saved game or the latest, if any. Raises UserError for a damaged save, which is kept."""
        slot = saves.Slot(cls.house_rules.name, path)
        if match := slot.load(cls._restored):
            match.slot = slot
        return match

    @classmethod
    def _restored(cls, house: HouseRules, state: dict[str, Any], version: int) -> Self:
        match = cls.from_state(house, state, version)
        match.id, match.muted = state.get("id", match.id), state.get("muted")
        match.absent, match.at_table = set(state.get("absent", ())), set(state.get("at_table", ()))
        match.font = FontChoice(state.get("font")).suited_to(match.wording())
        return match

    def wording(self) -> str:
        """All the text that the players have brought, which the fonts must cover."""
        return " ".join(self.names)

    def state(self) -> dict[str, Any]:
        """What a save holds. A game that has more to keep overrides this and `from_state`."""
        return {"players": [each._asdict() for each in self.players], "seed": self.seed, "moves": self.moves}

    @classmethod
    def from_state(cls, house: HouseRules, state: dict[str, Any], version: int) -> Self:
        players = [Player(str(player["name"]), player["bot"]) for player in state["players"]]
        match = cls(players, house, str(state["seed"]))
        match.replay(frozen(state["moves"]))
        return match


@cache
def _interned(move: Move) -> Move:
    """A long game is the same few moves again and again, so one copy of each will do."""
    return move


def checked_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > MAX_NAME:
        raise UserError(f"The name {name[:MAX_NAME]!r}… is too long. Keep it to {MAX_NAME} letters.")
    # An emoji may be newer than Python's tables, so unassigned codes pass.
    if any(unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in JOINERS for char in name):
        raise UserError(f"The name {name!r} has a hidden control code in it. Type it afresh.")
    return name


def listed(names: Sequence[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def frozen(data: list[Any]) -> tuple[Any, ...]:
    """JSON gives lists where tuples were saved."""
    return tuple(frozen(item) if isinstance(item, list) else item for item in data)

"""A mystery game with its people and bots."""

from collections.abc import Sequence
from typing import Any, Self

from ringleader.rules.mystery import Game, Seat
from ringleader_host.base.chance import SeededChance
from ringleader_host.tabletop.house_rules.tables import HouseRules
from ringleader_host.tabletop.match import Match, Player

from .bots import BOTS, Bot, Move
from .house_rules import TABLE, rules_from

RELAXED, BRISK, FAST = "Relaxed", "Brisk", "Fast"
PACES = {RELAXED: 1.5, BRISK: 1.0, FAST: 0.35}  # how long everything takes


class MysteryMatch(Match):
    house_rules = TABLE
    game: Game
    pace = BRISK

    def begin(self, chance: SeededChance) -> None:
        self.rules = rules_from(self.table)
        self.game = Game(len(self.players), chance, self.rules)
        self.told = 0  # how many of its events people have seen acted out; a resumed game goes on from there
        self.people = [seat for seat in self.seats if self.players[seat].bot is None]
        self._bots = {
            seat: BOTS[player.bot](Seat(self.game, seat))
            for seat, player in enumerate(self.players)
            if player.bot is not None
        }

    def is_over(self) -> bool:
        return self.game.winner is not None and self.told == len(self.game.events)

    def again(self, players: Sequence[Player]) -> Self:
        match = super().again(players)
        match.pace = self.pace
        return match

    def state(self) -> dict[str, Any]:
        return super().state() | {"pace": self.pace, "told": self.told}

    @classmethod
    def from_state(cls, house: HouseRules, state: dict[str, Any], version: int) -> Self:
        match = super().from_state(house, state, version)
        match.pace = state["pace"] if state.get("pace") in PACES else BRISK
        match.told = state.get("told", len(match.game.events))
        return match

    def bot_move(self) -> Move:
        """What the bot whose move it is would do. A random one stands in for a person who is away."""
        # Apart from the game's own chance, so that a save still replays after the bots have been changed.
        chance = SeededChance(f"{self.seed}/move {len(self.moves)}")
        bot = self._bots.get(self.game.actor) or Bot(Seat(self.game, self.game.actor))
        return bot.choose(self.game.legal_moves, chance)

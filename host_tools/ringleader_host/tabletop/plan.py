"""The game that people have asked for, by flags or at the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice

from .house_rules.tables import HouseRules, Table
from .match import Match, Player


@dataclass
class Plan:
    """A game with options of its own subclasses this."""

    house: HouseRules
    players: list[Player] = field(default_factory=list)  # a blank name takes the seat's own
    seed: str | None = None
    warnings: tuple[str, ...] = ()  # to be read before the game starts
    font: FontChoice = SYSTEM_FONTS
    warnings_title: ClassVar[str] = "Before you start"

    def __post_init__(self) -> None:
        self.filed_house = self.house  # before any flag or click changed it
        self.last_players: list[Player] = []  # to suggest, if none are given

    def change_rules(self, table: Table, changes: Mapping[str, Any]) -> None:
        self.house = {**self.house, table.name: table.checked({**self.house[table.name], **changes})}

    def adopt(self, match: Match) -> None:
        """The table has started or resumed a match."""

    def options(self) -> dict[str, Any]:
        """Plain data to remember for next time, besides the players and the house rules."""
        return {}

    def recall(self, options: Mapping[str, Any]) -> None:
        """Takes up what `options` gave last time."""

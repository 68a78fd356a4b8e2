"""A game's description: all that the commands and the table's menu know of it.

Every command reads every description, so what is slow to load is imported by the method that needs it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from ringleader_host.base.errors import UserError

from .house_rules.tables import HouseRules, Table
from .match import Match, Player, checked_name
from .plan import Plan

if TYPE_CHECKING:
    from rich.console import RenderableType

    from ringleader_host.art.drawing import Drawing
    from ringleader_host.paper.sheet import Kit
    from ringleader_host.paper.typeset import Section

    from .room import Room, Scene

COVER_WIDTH, COVER_HEIGHT = 454, 240

Flags = Mapping[str, Mapping[str, Any]]  # by name without the dashes, the keywords for `add_argument`
OwnPlan = TypeVar("OwnPlan", bound=Plan)


class Screens(Protocol):
    """What a game's `screens` package offers."""

    def cover(self) -> Drawing: ...
    def setup(self, room: Room, game: Game[Any], plan: Any) -> Scene: ...  # noqa: ANN401
    def sitting(self, room: Room, game: Game[Any], match: Any) -> Scene: ...  # noqa: ANN401


class Tally(Protocol):
    """Games between bots, for `ringleader stats`."""

    def play_one(self) -> None: ...
    def summary(self) -> dict[str, Any]: ...
    def report(self, rules_file: Path | None, ascii_only: bool) -> RenderableType: ...


class Game(ABC, Generic[OwnPlan]):
    blurb: str
    player_counts: range
    seat_names: Sequence[str]  # for players who give none
    match_type: type[Match]
    plan_type: type[OwnPlan]
    bots: Sequence[str] = ()  # a game that has any also gives `tally`
    play_flags: ClassVar[Flags] = {}
    print_flags: ClassVar[Flags] = {}
    stats_flags: ClassVar[Flags] = {}

    def __init__(self) -> None:
        self.house_rules: Table = self.match_type.house_rules
        self.name = self.house_rules.name
        self.title = self.name.title()

    @abstractmethod
    def screens(self) -> Screens: ...

    @abstractmethod
    def rules_text(self, house: HouseRules) -> list[Section]: ...

    @abstractmethod
    def kit(self, house: HouseRules, args: Namespace) -> Kit:
        """`args` are those of `ringleader print`."""

    def tally(self, house: HouseRules, bots: Sequence[str], seed: int, rotate: bool) -> Tally:
        raise NotImplementedError

    def flagged_rules(self, house: HouseRules, args: Namespace) -> HouseRules:
        """The house rules as the game's own flags change them."""
        return house

    def take_play_flags(self, plan: OwnPlan, args: Namespace) -> None:
        """Changes the plan as `play_flags` ask."""

    def new_match(self, plan: OwnPlan) -> Match:
        return self.match_type(self.named_players(plan), plan.house, plan.seed)

    def named_players(self, plan: OwnPlan) -> list[Player]:
        return [
            Player(checked_name(name) or default, bot)
            for (name, bot), default in zip(plan.players, self.seat_names, strict=False)
        ]

    def check(self, plan: OwnPlan) -> None:
        """Raises UserError unless the game can start."""
        allowed, count = self.player_counts, len(plan.players)
        if count not in allowed:
            fix = "Add another" if count < allowed[0] else f"Leave out {count - allowed[-1]}"
            raise UserError(f"{self.name} is for {allowed[0]} to {allowed[-1]} players, not {count}. {fix}.")
        names = [player.name for player in self.named_players(plan)]
        for name in names:
            if [other.casefold() for other in names].count(name.casefold()) > 1:
                raise UserError(f"Two players are called {name}. Add an initial to one of them.")

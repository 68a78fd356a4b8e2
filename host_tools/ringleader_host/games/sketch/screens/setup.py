"""The sketch game's part of the screen before a new game."""

from argparse import Namespace
from functools import partial
from typing import ClassVar

from htpy import Node, p

from ringleader.kit.settings import SECONDS_PRESETS
from ringleader.rules.sketch import Rules
from ringleader_host.art.symbols import mover_symbol
from ringleader_host.paper.sheet import Kit
from ringleader_host.tabletop.game import Game
from ringleader_host.tabletop.match import Player
from ringleader_host.tabletop.room import Room
from ringleader_host.tabletop.screen import Dialog, Screen, picture
from ringleader_host.tabletop.setup import Questions, Setup, numbers

from .. import phrases, printed
from ..match import LAPTOP, PAPER, TABLE
from ..plan import SketchPlan, name_of
from .own_phrases import OwnPhrases

WAYS = {
    LAPTOP: ("On screens", "Everybody draws on their phone. People who share a screen take turns."),
    PAPER: ("Draw on paper", "The screens deal and take the guesses. You need only pencils and paper."),
    TABLE: (
        "Printed cards",
        "You have the cards and tokens. This screen times each round and keeps the score.",
    ),
}
USUAL, EARLY, OWN = "Usual", "Early readers", "Your own"
OWN_SECONDS = (3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60)


class SketchSetup(Setup[SketchPlan]):
    suggested_players = (Player(""),) * 3
    questions: ClassVar[Questions] = {
        "read_first": ("Read your phrase", {False: "At the ding", True: "First"}),
        "seconds": ("Seconds to draw", numbers(*SECONDS_PRESETS)),
        "finish": ("Spaces to the finish", numbers(15, 30, 45)),
        "own_token_scores": ("Your own token", {False: "No points", True: "Scores"}),
        "shared_win": ("Level at the finish", {True: "Share the win", False: "Play on"}),
    }

    def __init__(self, room: Room, game: Game[SketchPlan], plan: SketchPlan) -> None:
        super().__init__(room, game, plan)
        known = Rules(**plan.filed_house[game.name]).seconds_for | plan.rules.seconds_for
        self._times = {
            name.lower(): seconds for name, seconds in known.items()
        }  # also of people who may come
        self._own = OwnPhrases(room.table, plan)

    def enter(self) -> None:
        if self.plan.warnings:
            self.room.table.ask(Dialog(self.plan.warnings_title, "\n".join(self.plan.warnings)))

    def settle(self) -> None:
        super().settle()
        filed, times = Rules(**self.plan.filed_house[self.game.name]), {}
        for name, _ in self.game.named_players(self.plan):
            # The usual time is spelled out only to overrule the house rules' own for that name.
            if (own := self._times.get(name.lower())) or filed.seconds_of(name) != filed.seconds:
                times[name] = own or self.plan.rules.seconds
        self.set_rule("seconds_for", times)

    def rename(self, seat: int, typed: str) -> None:
        """A time that was chosen before the name was typed stays with the seat."""
        time = None if self.players[seat].name else self._times.pop(self._name(seat), None)
        super().rename(seat, typed)
        self._times |= {self._name(seat): time} if time else {}

    def piece(self, seat: int) -> Node:
        return picture(mover_symbol(seat), "mover")

    def seat_options(self, screen: Screen, seat: int) -> Node:
        name = self._name(seat)
        own = self._times.get(name, 0)
        times = {0: "Usual time"} | {each: f"{each} seconds" for each in sorted({*OWN_SECONDS, own} - {0})}
        return screen.menu(
            f"Seconds for player {seat + 1}", times, own, partial(self._times.__setitem__, name)
        )

    def options(self, screen: Screen) -> Node:
        plan = self.plan
        deck = OWN if plan.phrases else EARLY if plan.rules.early_readers else USUAL
        ways = {way: title for way, (title, _) in WAYS.items()}
        own = f"{len(plan.cards):,} cards from {name_of(plan.phrases)}." if plan.phrases else ""
        return [
            screen.choice("Way of playing", ways, plan.way, partial(setattr, plan, "way")),
            p(".small")[WAYS[plan.way][1]],
            screen.choice("Cards", {each: each for each in (USUAL, EARLY, OWN)}, deck, self._set_deck),
            p(".small", data_drops=screen.offer("file", self._own.load), data_most=phrases.MAX_BYTES)[own],
            super().options(screen),
        ]

    def kit(self, args: Namespace) -> Kit:
        plan = self.plan
        return printed.kit(plan.rules, plan.cards, plan.font, not args.single_sided, args.save_ink)

    def _name(self, seat: int) -> str:
        return self.game.named_players(self.plan)[seat].name.lower()

    def _set_deck(self, deck: str) -> None:
        if deck == OWN:
            self._own.open()
        else:
            self.plan.use_shipped(early_readers=deck == EARLY)

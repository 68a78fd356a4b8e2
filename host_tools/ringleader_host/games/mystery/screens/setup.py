"""The mystery game's part of the screen before a new game."""

from typing import ClassVar

from htpy import Node

from ringleader_host.tabletop.match import Player
from ringleader_host.tabletop.plan import Plan
from ringleader_host.tabletop.screen import picture
from ringleader_host.tabletop.setup import Questions, Setup, numbers

from ..art.pieces import pawn


class MysterySetup(Setup[Plan]):
    suggested_players = (Player(""), Player("", "random"))
    questions: ClassVar[Questions] = {
        "short_game": ("Length", {False: "Full game", True: "Short game"}),
        "dial": ("Highest number on the dial", numbers(4, 6, 8)),
        "discard_unplayed_colours": (
            "A card from a pile that is nobody’s colour",
            {False: "Keep it", True: "Discard it"},
        ),
        "defender_wins_ties": ("A tied duel", {False: "Spin again", True: "Defender wins"}),
        "no_duel_ends_turn": (
            "An occupied square, but no cards to duel for",
            {False: "Use the square", True: "Turn ends"},
        ),
    }

    def piece(self, seat: int) -> Node:
        return picture(pawn(seat, None), "mover")

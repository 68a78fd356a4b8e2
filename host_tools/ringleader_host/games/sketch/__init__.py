"""The sketch game on a computer and on paper."""

from __future__ import annotations

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from ringleader.rules.sketch import MAX_PLAYERS, MIN_PLAYERS, Rules, cards_needed
from ringleader_host.art.palette import MOVER_NAMES
from ringleader_host.base.errors import UserError
from ringleader_host.tabletop.game import Game, Screens
from ringleader_host.tabletop.house_rules.tables import HouseRules

from . import flags
from .match import TABLE, SketchMatch
from .plan import SketchPlan, name_of

if TYPE_CHECKING:
    from ringleader_host.paper.sheet import Kit
    from ringleader_host.paper.typeset import Section


class Sketch(Game[SketchPlan]):
    blurb = "Draw a secret phrase before the buzz, then work out what everybody else was trying to draw."
    player_counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    seat_names = MOVER_NAMES
    match_type = SketchMatch
    plan_type = SketchPlan
    play_flags = flags.PLAY
    print_flags = flags.PRINT

    def take_play_flags(self, plan: SketchPlan, args: Namespace) -> None:
        if plan.players:
            self.check(plan)  # or a table that is too large would be told to bring more cards
        flags.take_for_play(plan, args, [player.name for player in self.named_players(plan)])

    def check(self, plan: SketchPlan) -> None:
        super().check(plan)
        count = len(plan.players)
        if plan.phrases and plan.way != TABLE and len(plan.cards) < cards_needed(count):
            raise UserError(
                f"There are only {len(plan.cards)} cards in {name_of(plan.phrases)}, but {count} players "
                f"need {cards_needed(count)}, one each and the decoy. Add more phrases, two for each card."
            )

    def new_match(self, plan: SketchPlan) -> SketchMatch:
        return SketchMatch(self.named_players(plan), plan.house, plan.seed, plan.way, plan.cards)

    def screens(self) -> Screens:
        from . import screens

        return screens

    def rules_text(self, house: HouseRules) -> list[Section]:
        from .rules_text import sections

        return sections(Rules(**house[self.name]))

    def kit(self, house: HouseRules, args: Namespace) -> Kit:
        from .printed import SMALL_DECK, kit

        if args.small and args.cards is not None:
            raise UserError("--small and --cards each choose how many cards. Leave out one of them.")
        plan = SketchPlan(house, font=args.font)
        flags.take_shared(plan, args)
        if args.phrases:
            for warning in plan.warnings:
                print(f"warning: {warning}", file=sys.stderr)
        elif args.font.given and not plan.rules.seconds_for:
            print("warning: --font is for your own phrases. Name their file with --phrases.", file=sys.stderr)
        deck = plan.cards[:SMALL_DECK] if args.small else flags.starter_deck(plan.cards, args.cards)
        if args.cards and len(deck) < cards_needed(MAX_PLAYERS):
            print(f"warning: {len(deck)} cards are enough for only {len(deck) - 1} players.", file=sys.stderr)
        return kit(plan.rules, deck, plan.font, not args.single_sided, args.save_ink)

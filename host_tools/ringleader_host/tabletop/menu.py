"""The table's first screen: pick a game, and resume it or start a new one."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from htpy import Node, div, h2, p, small, span

from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice
from ringleader_host.base.errors import UserError

from . import guests, last_time, saves
from .dialogs import how_to_play
from .game import Game
from .house_rules import file
from .house_rules.tables import HouseRules
from .match import Match, listed
from .plan import Plan
from .room import Room, Scene
from .screen import Dialog, Screen, picture
from .setup import start

SAVES_OFFERED = 3


@dataclass
class Wishes:
    """What the command line asked for."""

    games: Sequence[Game[Any]]
    house: HouseRules | None = None  # or else the user's own, with last time's changes
    seed: str | None = None
    font: FontChoice = SYSTEM_FONTS
    asked_for: tuple[Game[Any], Plan] | None = None


class Menu(Scene):
    moment = "menu"

    def __init__(self, wishes: Wishes, room: Room) -> None:
        super().__init__(room)
        self._wishes = wishes
        self._plans = dict([wishes.asked_for] if wishes.asked_for else [])  # so nobody types a name twice
        self._saved: dict[Game[Any], dict[Path, Match]] = {}

    def open_night(self) -> None:
        """Phones that were in a game go straight back to it, unless other flags have asked for another."""
        match_id, command = self.room.seats.playing or ("", "")
        self.enter()
        asked_for, problem = self._wishes.asked_for, self.room.table.dialog
        for game, matches in self._saved.items():
            for match in matches.values():
                if match.id == match_id and (not asked_for or command == self.room.command):
                    self._resume(game, match)
                    return
        if asked_for and problem:
            self.room.table.ask(problem._replace(answers={"OK": partial(self._open, *asked_for)}))
        elif asked_for:
            self._open(*asked_for)

    def enter(self) -> None:
        self.room.puck.put_down()
        self.room.seats.playing = []
        self.room.seats.keep()
        self._saved, problems = {game: {} for game in self._wishes.games}, []
        for game, matches in self._saved.items():
            for path in saves.paths(game.name):
                try:
                    if match := game.match_type.load(path):
                        matches[path] = match
                except UserError as error:
                    problems.append(str(error))
        if problems:
            self.room.table.ask(Dialog("A saved game can’t be opened", "\n".join(problems)))

    def controls(self, screen: Screen) -> Node:
        return screen.is_table and screen.button("Close", self._close)

    def show(self, screen: Screen) -> Node:
        if not screen.is_table:
            return guests.waiting(self.room, screen, "The table is choosing a game.")
        puck, here = self.room.puck, self.room.seats.guests()
        pucks = {False: "On screen", True: "The real one, on USB"}
        return div(".menu")[
            [self._panel(screen, game) for game in self._wishes.games],
            div(".panel.side")[
                guests.invitation(self.room, screen)
                or p["Play on this screen alone, or choose Invite phones so that everybody has their own."],
                here and p(".good")[f"Here: {listed(here)}"],
                screen.choice("The puck", pucks, puck.cable is not None, puck.use_cable),
                p(".small", role="status")[puck.notice],
            ],
        ]

    def _panel(self, screen: Screen, game: Game[Any]) -> Node:
        counts, resumes = game.player_counts, []
        for path, match in list(self._saved[game].items())[:SAVES_OFFERED]:
            when = time.strftime("%a %d %b, %H:%M", time.localtime(saves.saved_at(path)))
            resume = screen.control(path.name, partial(self._load, game, path), "saved primary")
            label = f"See the last {game.name} result" if match.is_over() else f"Resume {game.name}"
            resumes.append(resume[span[label], small[f"{listed(match.names)} · {when}"]])
        rules = how_to_play(lambda: game.rules_text(self._plan(game).house))
        return div(".panel")[
            picture(game.screens().cover(), "cover"),
            h2[game.title],
            p[f"{game.blurb} For {counts[0]} to {counts[-1]} players."],
            resumes,
            div(".row")[
                screen.button(
                    f"New {game.name} game", partial(self._set_up, game), "" if resumes else "primary"
                ),
                screen.button("How to play", partial(self.room.table.ask, rules), "quiet", of=game.name),
            ],
        ]

    def _plan(self, game: Game[Any]) -> Plan:
        """Raises UserError for a mistake in the house rules."""
        wishes = self._wishes
        if game not in self._plans:
            house = wishes.house or file.load(each.house_rules for each in wishes.games)
            self._plans[game] = game.plan_type(house, seed=wishes.seed, font=wishes.font)
            last_time.recall(game.house_rules, self._plans[game], rules_too=not wishes.house)
        return self._plans[game]

    def _open(self, game: Game[Any], plan: Plan) -> None:
        unfinished = [match for match in self._saved[game].values() if not match.is_over()]
        if plan.players and plan.warnings:
            answers = {"OK": partial(self._open, game, plan)}
            self.room.table.ask(Dialog(plan.warnings_title, "\n".join(plan.warnings), answers))
            plan.warnings = ()
        elif plan.players:
            start(self.room, game, plan, partial(self._resume, game))
        elif not unfinished:  # or else this screen offers it
            self._set_up(game)

    def _set_up(self, game: Game[Any]) -> None:
        self.room.go_to(game.screens().setup(self.room, game, self._plan(game)))

    def _load(self, game: Game[Any], path: Path) -> None:
        """Afresh, since another table may have played on, or finished."""
        if match := game.match_type.load(path):
            self._resume(game, match)
        else:
            self.enter()

    def _resume(self, game: Game[Any], match: Match) -> None:
        match.font = self._wishes.font.or_else(match.font.name).suited_to(match.wording())
        with contextlib.suppress(UserError):  # a saved game needs no house-rules file
            self._plan(game).adopt(match)
        self.room.go_to(game.screens().sitting(self.room, game, match))

    def _close(self) -> None:
        def close() -> None:
            self.room.seats.end_night()
            self.room.close()

        answers = {"Stay": None, "Close it": close}
        self.room.table.ask(Dialog("Close Ringleader?", "Saved games are kept for next time.", answers))

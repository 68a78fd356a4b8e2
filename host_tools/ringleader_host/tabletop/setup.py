"""The screen before a new game: who plays, in which way, and by which house rules."""

import itertools
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic

from htpy import Node, b, div, h2, input, li, p, small, ul

from ringleader_host.base.errors import UserError
from ringleader_host.paper import keeping
from ringleader_host.paper.sheet import Kit
from ringleader_host.paper.typeset import Section

from . import guests, last_time
from .dialogs import how_to_play, saved_dialog
from .game import Game, OwnPlan
from .match import MAX_NAME, Match, Player, checked_name, listed
from .plan import Plan
from .room import Room, Scene
from .screen import Dialog, Screen

# By key: the question, and its usual answers. The house-rules file can add another number.
Questions = Mapping[str, tuple[str, Mapping[Any, str]]]
KIT_QUESTIONS: Questions = {  # by argument of `ringleader print`, with the default first
    "paper": ("Paper", {"a4": "A4", "letter": "Letter"}),
    "single_sided": ("Printer", {False: "Both sides", True: "One side"}),
    "save_ink": ("Backs", {False: "Coloured", True: "Save ink"}),
}


def numbers(*values: int) -> dict[int, str]:
    return {value: str(value) for value in sorted(values)}


class Setup(Scene, Generic[OwnPlan]):
    """It serves any game as it is. A subclass adds the game's questions, options and playing pieces."""

    moment = "setup"
    questions: ClassVar[Questions] = {}  # by key of the house rules
    suggested_players: Sequence[Player] = (Player(""),) * 2

    def __init__(self, room: Room, game: Game[OwnPlan], plan: OwnPlan) -> None:
        super().__init__(room)
        self.game, self.plan, self.title = game, plan, f"New {game.name} game"
        last = [
            Player(
                checked_name("".join(filter(str.isprintable, name))[:MAX_NAME]),
                bot if bot in game.bots else None,
            )
            for name, bot in plan.last_players[: game.player_counts[-1]]
        ]
        self._bots_stand_in = not plan.players  # nobody has asked for them, so they make way for people
        players = plan.players or last or self.suggested_players
        plan.players = [player for player in players if not room.seats.has_gone_home(player.name)]
        # A row keeps its number while others come and go, so that a name being typed stays in its box.
        self._numbers = itertools.count()
        self._rows = [next(self._numbers) for _ in plan.players]
        self._touched: set[int] = set()  # rows that the table has added, or begun to type in

    @property
    def players(self) -> Sequence[Player]:
        return self.plan.players

    def piece(self, seat: int) -> Node:
        """Before the seat's name."""
        return None

    def seat_options(self, screen: Screen, seat: int) -> Node:
        """After it."""
        kinds = {None: "Person"} | {bot: f"{bot.title()} bot" for bot in self.game.bots}
        if not self.game.bots or self.room.seats.is_on_phone(self.players[seat].name):
            return None
        choose = partial(self._set_bot, seat)
        return screen.menu(f"Who plays seat {seat + 1}", kinds, self.players[seat].bot, choose)

    def options(self, screen: Screen) -> Node:
        table, choices = self.plan.house[self.game.name], []
        for key, (question, usual) in self.questions.items():
            answers = usual if table[key] in usual else numbers(*usual, table[key])
            choices.append(screen.choice(question, answers, table[key], partial(self.set_rule, key)))
        return choices

    def rules_text(self) -> list[Section]:
        return self.game.rules_text(self.plan.house)

    def kit(self, args: Namespace) -> Kit:
        return self.game.kit(self.plan.house, args)

    def set_rule(self, key: str, value: object) -> None:
        self.plan.change_rules(self.game.house_rules, {key: value})

    def settle(self) -> None:
        """Whoever has come by phone gets a seat, and the seats that were only suggested make way."""
        for name in self._unseated():
            self._remove(lambda row, player: not (player.name or player.bot or row in self._touched))
            people = sum(not player.bot for player in self.players)
            if people and self._bots_stand_in:
                self._remove(lambda row, player: player.bot)
            if len(self.players) < self.game.player_counts[-1]:
                self._insert(people, Player(name))

    def let_go(self, name: str) -> None:
        super().let_go(name)
        self._remove(lambda row, player: player.name.casefold() == name.casefold())

    def controls(self, screen: Screen) -> Node:
        return [
            screen.button("How to play", partial(screen.browser.ask, how_to_play(self.rules_text)), key="F1"),
            screen.is_table and screen.button("Print a kit", self._ask_about_kit),
            screen.is_table and screen.button("Back", partial(self.room.go_to, self.room.home), key="Escape"),
        ]

    def show(self, screen: Screen) -> Node:
        unseated, is_full = self._unseated(), len(self.players) == self.game.player_counts[-1]
        no_room = unseated and f"Every seat is taken, so {listed(unseated)} can watch."
        if not screen.is_table:
            return guests.waiting(
                self.room, screen, no_room or f"The table is about to start {self.game.title}."
            )
        add = None if is_full else self._add_player
        begin = partial(start, self.room, self.game, self.plan)
        return div(".setup")[
            div(".panel")[
                h2["Who is playing?"],
                ul(".people")[[self._row(screen, seat) for seat in range(len(self.players))]],
                no_room and p(".bad")[no_room],
                div(".row")[screen.control("add", add, data_repeats=True)["Add a player"]],
                guests.invitation(self.room, screen),
            ],
            div(".panel")[h2["How?"], self.options(screen), screen.button("Start", begin, "primary large")],
        ]

    def _row(self, screen: Screen, seat: int) -> Node:
        (name, bot), default = self.players[seat], self.game.seat_names[seat]
        row, is_on_phone = self._rows[seat], self.room.seats.is_on_phone(name)
        remove = partial(self.let_go, name) if is_on_phone else partial(self._remove, lambda at, _: at == row)
        typing = row not in self._touched and screen.offer(f"typing {row}", lambda _: self._touched.add(row))
        return li(f"#row-{row}")[
            self.piece(seat),
            input(
                value=name,
                placeholder=default,
                aria_label=f"Name of player {seat + 1}",
                maxlength=MAX_NAME,
                readonly=is_on_phone,
                autofocus=row in self._touched and not name,
                data_typing=typing,
                data_sends=not is_on_phone and screen.offer(f"name {row}", partial(self.rename, seat)),
            ),
            self.room.addresses and not bot and small[self.room.whereabouts(name)],
            self.seat_options(screen, seat),
            screen.control(f"remove {row}", remove, "round", aria_label=f"Remove {name or default}")["×"],
        ]

    def rename(self, seat: int, typed: str) -> None:
        name, bot = checked_name(typed), self.players[seat].bot
        if self.room.seats.is_on_phone(name):
            raise UserError(f"{name} is on a phone already. For somebody else, add an initial.")
        self.room.seats.free(name)  # in case they had gone home
        self.plan.players[seat] = Player(name, None if name and self._bots_stand_in else bot)

    def _unseated(self) -> list[str]:
        seated = {player.name.casefold() for player in self.players}
        return [name for name in self.room.seats.guests() if name.casefold() not in seated]

    def _insert(self, seat: int, player: Player) -> None:
        self._rows.insert(seat, next(self._numbers))
        self.plan.players.insert(seat, player)

    def _remove(self, is_unwanted: Callable[[int, Player], object]) -> None:
        kept = {
            row: each
            for row, each in zip(self._rows, self.players, strict=True)
            if not is_unwanted(row, each)
        }
        self._rows, self.plan.players = list(kept), list(kept.values())

    def _add_player(self) -> None:
        self._insert(len(self.players), Player(""))
        self._touched.add(self._rows[-1])

    def _set_bot(self, seat: int, bot: str | None) -> None:
        self.plan.players[seat] = self.players[seat]._replace(bot=bot)
        self._bots_stand_in = False

    def _ask_about_kit(self) -> None:
        unset = {flag.replace("-", "_"): None for flag in self.game.print_flags}
        usual = {key: next(iter(answers)) for key, (_, answers) in KIT_QUESTIONS.items()}
        args = Namespace(font=self.plan.font, size=0, **unset, **usual)

        def body(screen: Screen) -> Node:
            choices = self.kit(args).choices()
            sizes = {at: choice.title for at, choice in enumerate(choices)}
            questions = {"size": ("Size", sizes), **KIT_QUESTIONS} if len(sizes) > 1 else KIT_QUESTIONS
            return [
                [p[b[f"{choice.title}:"], f" {choice.about}"] for choice in choices],
                [
                    screen.choice(question, answers, getattr(args, key), partial(setattr, args, key))
                    for key, (question, answers) in questions.items()
                ],
                p(".small")["The kit follows the rules that you have chosen."],
            ]

        def save() -> None:
            wanted = keeping.documents_folder() / f"ringleader-{self.game.name}.pdf"
            path = keeping.write_new(wanted, self.kit(args).choices()[args.size].kit.pdf(args.paper))
            self.room.table.ask(saved_dialog("The kit is ready to print", path))

        self.room.table.ask(
            Dialog(f"Print the {self.game.name} game", body, {"Save the PDF": save, "Back": None})
        )


def start(room: Room, game: Game[Any], plan: Plan, resume: Callable[[Match], object] | None = None) -> None:
    """A new match takes the place of the latest saved one, once people have agreed."""

    def begin() -> None:
        match = game.new_match(plan)
        match.slot = saved.slot if saved else match.slot
        match.font = plan.font.suited_to(match.wording())
        last_time.remember(game.house_rules, plan)
        plan.adopt(match)
        room.go_to(game.screens().sitting(room, game, match))

    game.check(plan)
    try:
        saved = game.match_type.load()
    except UserError:  # one that can't be opened is kept under another name
        saved = None
    if not saved or saved.is_over():
        begin()
        return
    answers = {"Resume": partial(resume, saved)} if resume else {"Keep it": None}
    message = (
        f"{listed(saved.names)} have not finished. They can go on with the cards and rules that they "
        "began with, or a new game can take the place of theirs."
    )
    room.table.ask(Dialog(f"There is a saved {game.name} game", message, {**answers, "Replace it": begin}))

"""The screen before a new game: who plays, in which way, and by which house rules."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic

from htpy import Node, div, h2, input, li, p, small, ul

from ringleader_host.base.errors import UserError
from ringleader_host.paper import keeping
from ringleader_host.paper.sheet import Kit
from ringleader_host.paper.typeset import Section

from . import guests
from .game import Game, OwnPlan
from .match import MAX_NAME, Player, checked_name, listed
from .room import Room, Scene
from .screen import TABLE, Dialog, Screen
from .sitting import how_to_play, saved_dialog, start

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
        self._added: int | None = None  # the newest seat, whose name is typed next
        plan.players = plan.players or last or list(self.suggested_players)

    @property
    def players(self) -> Sequence[Player]:
        return self.plan.players

    def piece(self, seat: int) -> Node:
        """Before the seat's name."""
        return None

    def seat_options(self, screen: Screen, seat: int) -> Node:
        """After it."""
        kinds = {None: "Person"} | {bot: f"{bot.title()} bot" for bot in self.game.bots}
        if not self.game.bots or self._is_on_phone(seat):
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

    def kit_questions(self) -> Questions:
        return KIT_QUESTIONS

    def kit(self, args: Namespace) -> Kit:
        unset = {flag.replace("-", "_"): None for flag in self.game.print_flags}
        return self.game.kit(self.plan.house, Namespace(**unset | vars(args)))

    def set_rule(self, key: str, value: object) -> None:
        self.plan.change_rules(self.game.house_rules, {key: value})

    def enter(self) -> None:
        self.room.seats.free_the_tables()

    def settle(self) -> None:
        """Whoever has come by phone gets a seat, and the seats with no name make way."""
        plan, counts = self.plan, self.game.player_counts
        for name in self._unseated():
            others = [player for player in plan.players if player.name or player.bot]
            if self._bots_stand_in and any(not player.bot for player in others):
                others = [player for player in others if not player.bot]
            if len(others) < counts[-1]:
                plan.players = sorted([*others, Player(name)], key=lambda player: bool(player.bot))

    def let_go(self, name: str) -> None:
        self.room.seats.free(name)
        self.plan.players = [player for player in self.players if player.name.casefold() != name.casefold()]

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
        is_on_phone = self._is_on_phone(seat)
        remove = partial(self.let_go, name) if is_on_phone else partial(self.plan.players.pop, seat)
        return li[
            self.piece(seat),
            input(
                value=name,
                placeholder=default,
                aria_label=f"Name of player {seat + 1}",
                maxlength=MAX_NAME,
                readonly=is_on_phone,
                autofocus=seat == self._added,
                data_sends=not is_on_phone and screen.offer(f"name {seat}", partial(self.rename, seat)),
            ),
            self.room.addresses and not bot and small[self.room.whereabouts(name)],
            self.seat_options(screen, seat),
            screen.control(f"remove {seat}", remove, "round", aria_label=f"Remove {name or default}")["×"],
        ]

    def rename(self, seat: int, typed: str) -> None:
        name, bot = checked_name(typed), self.players[seat].bot
        if self.room.seats.token_of(name) != TABLE and name != self.players[seat].name:
            raise UserError(f"{name} is on a phone already. For somebody else, add an initial.")
        self.plan.players[seat] = Player(name, None if name and self._bots_stand_in else bot)

    def _is_on_phone(self, seat: int) -> bool:
        return self.room.seats.token_of(self.players[seat].name) != TABLE

    def _unseated(self) -> list[str]:
        seated = {player.name.casefold() for player in self.players}
        return [name for name in self.room.seats.guests() if name.casefold() not in seated]

    def _add_player(self) -> None:
        self._added = len(self.players)
        self.plan.players.append(Player(""))

    def _set_bot(self, seat: int, bot: str | None) -> None:
        self.plan.players[seat] = self.players[seat]._replace(bot=bot)
        self._bots_stand_in = False

    def _ask_about_kit(self) -> None:
        questions = self.kit_questions()
        chosen = {key: next(iter(answers)) for key, (_, answers) in questions.items()}
        args = Namespace(font=self.plan.font, **chosen)

        def body(screen: Screen) -> Node:
            return [
                [
                    screen.choice(question, answers, getattr(args, key), partial(setattr, args, key))
                    for key, (question, answers) in questions.items()
                ],
                p[f"{len(self.kit(args).sheets):,} sheets, by the rules that you have chosen."],
            ]

        def save() -> None:
            wanted = keeping.documents_folder() / f"ringleader-{self.game.name}.pdf"
            path = keeping.write_new(wanted, self.kit(args).pdf(args.paper))
            self.room.table.ask(saved_dialog("The kit is ready to print", path))

        self.room.table.ask(
            Dialog(f"Print the {self.game.name} game", body, {"Save the PDF": save, "Back": None})
        )

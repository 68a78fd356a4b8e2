"""A match at the table: its seats, leaving it, and what the screens of every game have."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from htpy import Node, div, p, span

from ringleader_host.base.errors import UserError
from ringleader_host.paper.typeset import Section

from .dialogs import how_to_play
from .game import Game
from .match import Match, Player, listed
from .room import Room, Scene
from .screen import TABLE, Browser, Dialog, Screen


class Sitting(Scene):
    shows_invitation = False

    def __init__(self, room: Room, game: Game[Any], match: Match) -> None:
        super().__init__(room)
        self.game, self.match, self.puck = game, match, room.puck
        self.people = [seat for seat in match.seats if not match.players[seat].bot]

    @property
    def players(self) -> Sequence[Player]:
        return self.match.players

    def enter(self) -> None:
        """A game opens its puck first."""
        for name in filter(self.room.seats.has_gone_home, self.match.names):
            self.let_go(name)
        self.match.save()
        self.room.seats.playing = [self.match.id, self.room.command]
        self.room.seats.keep()
        if self.match.muted is not None:
            self._mute(self.match.muted)

    def rules_text(self) -> list[Section]:
        return self.game.rules_text(self.match.house)

    def token_of(self, seat: int) -> str:
        return self.room.seats.token_of(self.match.names[seat])

    def is_here(self, seat: int) -> bool:
        return self.room.is_here(self.match.names[seat])

    def seats_at(self, browser: Browser) -> list[int]:
        return [seat for seat in self.people if self.token_of(seat) == browser.token]

    def is_private(self, seat: int) -> bool:
        """Whether no other player can see this seat's screen, so that its secrets need no cover."""
        token = self.token_of(seat)
        return not any(token in (TABLE, self.token_of(other)) for other in self.people if other != seat)

    def claim(self, seat: int) -> None:
        """It is being played."""
        if self.token_of(seat) == TABLE and not self.is_kept_at_table(self.match.names[seat]):
            self.keep_at_table(self.match.names[seat], True)

    def is_kept_at_table(self, name: str) -> bool:
        return name in self.match.at_table

    def keep_at_table(self, name: str, is_kept: bool) -> None:
        (self.match.at_table.add if is_kept else self.match.at_table.discard)(name)
        self.match.save()

    def controls(self, screen: Screen) -> Node:
        rules = screen.button(
            "How to play", partial(screen.browser.ask, how_to_play(self.rules_text)), key="F1"
        )
        if not screen.is_table:
            return rules
        is_muted = self.puck.is_silent if self.match.muted is None else self.match.muted
        return [
            screen.button("Unmute" if is_muted else "Mute", partial(self._mute, not is_muted), key="m"),
            rules,
            screen.button("Leave", self.leave, key="Escape"),
        ]

    def notes(self, screen: Screen) -> Node:
        """What people must know, whatever the game is showing."""
        match, seats = self.match, self.seats_at(screen.browser)
        if screen.is_table:
            return match.save_problem and p(".note.bad", role="alert")[f"Not saved. {match.save_problem}"]
        late = [name for name in self._latecomers() if self.room.seats.token_of(name) == screen.browser.token]
        next_game = "will have a seat in the next one"
        if not {*late} <= {player.name for player in self._next_players()}:
            next_game = "can have a seat when one is free"
        return [
            late and p(".note")[f"{listed(late)} can watch this game, and {next_game}."],
            [
                p(".note")[
                    f"The game is going on without {match.names[seat]}. ",
                    screen.button("I’m back", partial(self.set_absent, seat, False), "primary", of=seat),
                ]
                for seat in seats
                if seat in match.absent
            ],
        ]

    def seat_controls(self, screen: Screen, seat: int) -> Node:
        name, is_absent = self.match.names[seat], seat in self.match.absent
        if not is_absent and self._is_one_left():
            return None
        label = f"Bring {name} back" if is_absent else f"Go on without {name}"
        return screen.button(label, partial(self.set_absent, seat, not is_absent), "quiet")

    def welcome(self, name: str) -> None:
        for seat in self._seats_of(name):
            self.set_absent(seat, False)

    def let_go(self, name: str) -> None:
        super().let_go(name)
        for seat in self._seats_of(name):
            if not self._is_one_left():
                self.set_absent(seat, True)

    def waiting_for(self, screen: Screen, seats: Iterable[int]) -> Node:
        """So that no phone can hold everybody up. One that is merely idle gets a while first."""
        skips = [
            span(class_={"later": self.is_here(seat)})[self.seat_controls(screen, seat)]
            for seat in seats
            if screen.is_table and self.token_of(seat) != TABLE
        ]
        return skips and div(".row")[skips]

    def is_paused(self) -> bool:
        """Nothing is acted out behind the table's reading, or while nobody is there to see it."""
        room = self.room
        is_watched = any(browser.tabs for browser in room.browsers.values())
        return not is_watched or bool(room.table.tabs and room.table.dialog and room.table.dialog.pauses)

    def most_players(self) -> int:
        return self.game.player_counts[-1]

    def ending(self, screen: Screen, leave: str) -> Node:
        """Neither button takes the focus: one Enter too many must not sweep the winners away."""
        again = screen.button("Play again", self._play_again, "large") if screen.is_table else None
        return again and div(".row")[again, screen.button(leave, self.leave, "large")]

    def keep(self) -> None:
        """Before people leave. Raises UserError for anything that would be lost."""
        self.match.save()  # another table may have replaced its file since the last move
        if self.match.save_problem and not self.match.is_over():
            raise UserError(self.match.save_problem)

    def leave(self) -> None:
        go = partial(self.room.go_to, self.room.home)
        try:
            self.keep()
            if self.match.is_over():
                self.match.slot.remove()
        except UserError as error:
            self.room.table.ask(
                Dialog("Not everything is saved", str(error), {"Stay": None, "Leave anyway": go})
            )
        else:
            go()

    def close(self) -> None:
        self.keep()

    def _seats_of(self, name: str) -> list[int]:
        return [seat for seat in self.people if self.match.names[seat].casefold() == name.casefold()]

    def _is_one_left(self) -> bool:
        return len(self.people) - len(self.match.absent) == 1

    def _latecomers(self) -> list[str]:
        seated = {name.casefold() for name in self.match.names}
        return [name for name in self.room.seats.guests() if name.casefold() not in seated]

    def _next_players(self) -> list[Player]:
        """Latecomers take free seats, then those of people who have gone, and then the bots'."""
        players = list(self.players)
        away = (seat for seat in self.match.absent if self.token_of(seat) == TABLE or not self.is_here(seat))
        gone = [self.players[seat] for seat in sorted(away)]
        spare = gone + [player for player in players if player.bot]
        for name in self._latecomers():
            if len(players) < self.most_players():
                players.append(Player(name))
            elif spare:
                players[players.index(spare.pop(0))] = Player(name)
        staying = [player for player in players if player not in gone]
        return staying if len(staying) >= self.game.player_counts[0] else players

    def _play_again(self) -> None:
        match = self.match.again(self._next_players())
        match.slot, match.muted = self.match.slot, self.match.muted
        match.font = self.match.font.suited_to(match.wording())
        self.room.go_to(self.game.screens().sitting(self.room, self.game, match))

    def set_absent(self, seat: int, is_absent: bool) -> None:
        (self.match.absent.add if is_absent else self.match.absent.discard)(seat)
        if not is_absent and self.token_of(seat) == TABLE:
            self.room.seats.free(self.match.names[seat])  # so they haven't gone home after all
        self.match.save()

    def _mute(self, is_muted: bool) -> None:
        self.puck.mute(is_muted)
        self.match.muted = is_muted
        self.match.save()

"""What lasts all night, and the scenes that take turns in it: the menu, a set-up and a game."""

from collections.abc import Callable, Sequence

from htpy import Node

from ringleader_host.base import network

from .match import Player
from .screen import TABLE, Browser, Screen
from .seats import Seats
from .table_puck import TablePuck


class Scene:
    title = "Ringleader"
    moment = ""  # see `Screen`
    shows_invitation = True
    is_timed = False  # whether a clock is running, which nobody may be called away from

    def __init__(self, room: "Room") -> None:
        self.room = room

    @property
    def players(self) -> Sequence[Player]:
        return ()

    def open_night(self) -> None:
        """It is the first scene, and the server has started."""

    def enter(self) -> None:
        """It has come on, for the first time or again."""

    def show(self, screen: Screen) -> Node:
        raise NotImplementedError

    def controls(self, screen: Screen) -> Node:
        """For the top of the screen."""
        return None

    def seat_controls(self, screen: Screen, seat: int) -> Node:
        """For the table's list of players."""
        return None

    def is_kept_at_table(self, name: str) -> bool:
        """Whether its secrets are there, so that a phone can't just take that seat."""
        return False

    def keep_at_table(self, name: str, is_kept: bool) -> None:
        """Or else a phone may take it."""

    def welcome(self, name: str) -> None:
        """Somebody has put this name on their phone."""

    def let_go(self, name: str) -> None:
        """Somebody has taken this name off their phone."""
        self.room.seats.free(name, goes_home=True)

    def update(self) -> bool:
        """Called every few milliseconds. Returns whether there is anything new to show."""
        return False

    def settle(self) -> None:
        """Called after anything has changed, before it is shown."""

    def close(self) -> None:
        """The server is stopping."""


class Room:
    def __init__(self, seats: Seats, puck: TablePuck, command: str, home: Callable[["Room"], Scene]) -> None:
        self.seats, self.puck = seats, puck
        self.command = command  # a digest of the flags that started the server
        self.now = 0  # in ms
        self.port = 0
        self.addresses: list[str] = []  # none until phones are invited; the first is the one on show
        self.is_open = True
        self.table = Browser(TABLE)
        self.browsers = {TABLE: self.table}  # by token
        self.scene = self.home = home(self)

    def go_to(self, scene: Scene) -> None:
        for browser in self.browsers.values():
            browser.dialog = browser.uncovered = None
        self.scene = scene
        scene.enter()
        scene.settle()

    def close_dialogs(self) -> None:
        for browser in self.browsers.values():
            browser.dialog = None

    def close(self) -> None:
        self.is_open = False

    def invite(self) -> None:
        """Raises UserError if there is no network."""
        self.addresses = network.lan_addresses()

    def link(self) -> str:
        return f"http://{self.addresses[0]}:{self.port}/join/{self.seats.code}/"

    def is_here(self, name: str) -> bool:
        browser = self.browsers.get(self.seats.token_of(name))
        return bool(browser and browser.tabs)

    def whereabouts(self, name: str) -> str:
        if not self.seats.is_on_phone(name):
            return "has gone home" if self.seats.has_gone_home(name) else "on this screen"
        return "on a phone" if self.is_here(name) else "phone is away"

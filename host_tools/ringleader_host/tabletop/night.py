"""A whole game night without I/O, but for its saves: moves and the time go in, and screens come out."""

from collections import deque
from functools import partial

from htpy import Node, div, fragment, h1, header, main, nav

from ringleader.rules.errors import IllegalMoveError
from ringleader_host.base.errors import UserError

from . import guests
from .dialogs import open_dialog
from .match import listed
from .room import Room
from .screen import Browser, Dialog, Screen

_MOVES_REMEMBERED = 1000


class Night:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._heard: deque[str] = deque(maxlen=_MOVES_REMEMBERED)
        self._is_stale = True
        self._puck_notice = ""

    def begin(self, port: int, now: int) -> None:
        self.room.port = port
        self.update(now)
        self.room.home.open_night()

    def arrive(self, token: str) -> Browser:
        """A tab has connected."""
        browser = self.room.browsers.setdefault(token, Browser(token))
        browser.tabs += 1
        self._is_stale = True
        return browser

    def depart(self, browser: Browser) -> None:
        """Its seats stay its own, however long it is away."""
        browser.tabs -= 1
        self._is_stale = True
        if browser.is_table:
            self.room.puck.move_button(False)
        elif not browser.tabs:
            del self.room.browsers[browser.token]

    def hear(self, browser: Browser, serial: str, move: str, text: str) -> bool:
        """Returns whether the move was still on offer. One that is sent again has the same `serial`."""
        if serial in self._heard:
            return True
        self._heard.append(serial)
        screen = Screen(browser, self.room.scene.moment)
        self._lay_out(screen)
        if move not in screen.moves:
            return False
        try:
            screen.moves[move](text)
        except UserError as error:
            browser.ask(Dialog("Not quite", str(error)))
        except IllegalMoveError:  # a dialog's answer that the game has overtaken
            return False
        finally:
            self._is_stale = True
            self.room.scene.settle()
        return True

    def update(self, now: int) -> bool:
        """Returns whether any screen may have changed since the last call."""
        room = self.room
        room.now = now
        has_news = room.puck.update(now) | room.scene.update() | (self._puck_notice != room.puck.notice)
        is_stale, self._is_stale, self._puck_notice = self._is_stale or has_news, False, room.puck.notice
        if is_stale:
            room.scene.settle()
        return is_stale

    def html_for(self, browser: Browser) -> str:
        return str(fragment[self._lay_out(Screen(browser, self.room.scene.moment))])

    def _lay_out(self, screen: Screen) -> Node:
        room, scene, browser = self.room, self.room.scene, screen.browser
        own = room.seats.guests(browser.token)
        if not (screen.is_table or own or browser.only_watches):
            watch = screen.button("Just watch", partial(setattr, browser, "only_watches", True), "quiet")
            content = main[div(".middle")[h1["Ringleader"], guests.joining(room, screen, "Your name"), watch]]
            return [content, open_dialog(screen)]
        seats = guests.table_controls if screen.is_table else guests.phone_controls
        controls = not scene.is_timed and nav[seats(room, screen), scene.controls(screen)]
        return [
            header[h1[listed(own) if own else scene.title], controls],
            main(tabindex=0)[scene.show(screen)],
            open_dialog(screen),
        ]

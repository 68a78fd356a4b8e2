"""What has the ring and the button: the mode, or the menu over it."""

from .. import modes
from ..kit import events
from ..kit.actions import MENU, Action
from ..kit.mode import Kit, Mode
from ..kit.settings import SettingError, Settings
from .menu import Menu
from .shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Plain
    from ..rules.chance import Chance
    from .loan import Loan
    from .port import Port
    from .press import Press
    from .shelf import Game
    from .teller import Teller


class Front:
    def __init__(
        self,
        settings: Settings,
        chance: "Chance",
        port: "Port",
        press: "Press",
        loan: "Loan",
        games: "list[Game]",
    ) -> None:
        self.teller: Teller | None = None
        if settings.counting == "on" or not settings.ring_leds():
            from . import teller  # most pucks never need it

            self.teller = teller.Teller(settings, port.event, lambda: self.mode)
        report = self.teller.hear if self.teller else port.event
        self.kit = Kit(
            settings, chance, report, self._hand_over, self._press_began, loan.is_lent, self.teller
        )
        self.shelf = Shelf(self.kit, games)
        self.menu = Menu(self.kit, self.shelf, press.button, self._menu_has_chosen)
        self.mode: Mode = self.menu  # until the first is opened
        self.shown: Mode = self.mode  # the menu is open while these two differ
        self._press = press

    def at_rest(self) -> bool:
        """Whether nothing is under way that will end by itself."""
        return not (self.mode.state.deaf or self.mode.state.awake)

    def is_calm(self) -> bool:
        """Whether it is at rest and silent, so that slow work would disturb nothing."""
        return self.at_rest() and not self.kit.voice.playing()

    def put_down(self, now: int) -> None:
        """Sets the mode's game aside, and ends any sound. Open another next."""
        self.shelf.put_down(self.mode, now)

    def open(self, mode: Mode, now: int) -> None:
        """In place of the mode and the menu."""
        self._follow(mode)
        self._show(mode)
        mode.enter(now)

    def open_game(self, now: int) -> None:
        """The tool that `game` names, as it was left."""
        try:
            mode = self.shelf.first_tool(now)
        except SettingError:  # on a file that was edited by hand
            mode = modes.create(Settings.game, self.kit)
        self.open(mode, now)

    def perform(self, action: Action, now: int) -> None:
        if self.teller:
            self.teller.move_on()
        if action is MENU:
            self._show(self.menu)
            self.menu.enter(now)
        else:
            if self.shown.would_end_game(action):
                self.shelf.discard(self.mode)
            self.shown.perform(action, now)

    def update(self, now: int) -> int:
        """Returns the time until the next cue."""
        if self.shown is not self.mode:
            wait, mode = self.menu.update(now), self.mode
            if self.shown is not mode:
                return min(wait, self._run_behind_menu(mode, now)) if mode.runs_behind_menu else wait
        return self.mode.update(now)

    def _run_behind_menu(self, mode: Mode, now: int) -> int:
        buzzes = self.kit.buzzes
        wait = mode.update(now)
        if self.kit.buzzes != buzzes:  # its end must be seen
            self._press.spend()
            self._show(mode)
        return wait

    def _press_began(self) -> "int | None":
        return self._press.began() if self.shown is self.mode else None

    def _hand_over(self, spec: str, fields: "Plain", now: int) -> None:
        mode = modes.create(spec, self.kit)
        mode.restore(fields, now)
        self.open(mode, now)

    def _menu_has_chosen(self, mode: Mode, closes: bool, now: int) -> None:
        is_new = mode is not self.mode
        if is_new:
            self._follow(mode)
        if closes:
            self._show(mode)
        if is_new:
            mode.enter(now)

    def _follow(self, mode: Mode) -> None:
        self.mode = mode
        self.menu.follow(mode)

    def _show(self, shown: Mode) -> None:
        self.shown = shown
        self.kit.report(events.MODE, modes.announced(shown.spec), 0)

"""All that the JavaScript can ask. Only JSON crosses over, so neither side holds the other's objects."""

import json

from ringleader.kit.settings import SettingError, Settings
from ringleader.shell.settings import changed

from . import games
from .sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .games import Game
    from .journal import Journal


class Bridge:
    _sitting: Sitting

    def open(self, known: "list[Game]", changes: "dict[str, str]", journal: "Journal") -> None:
        self._sitting = Sitting(known, changes, journal)

    def view(self, now: int) -> object:
        return self._sitting.view(now)

    def button(self, now: int, pressed: bool) -> None:
        self._sitting.driver.leap_to(now)
        self._sitting.driver.move_button(pressed)

    def hold(self, now: int) -> None:
        self._sitting.driver.leap_to(now)
        self._sitting.hold()

    def foresee(self, ms: int) -> object:
        return self._sitting.driver.foresee(ms)

    def journal(self) -> object:
        return self._sitting.journal()

    def face(self) -> object:
        return self._sitting.face()

    def describe(self, game: "Game", changes: "dict[str, str]") -> str:
        changed(Settings(), changes)
        return games.describe(game)


_bridge = Bridge()


def ask(method: str, arguments: str) -> str:
    module, _, method = method.rpartition(".")
    owner = __import__(f"ringleader_host.web.wasm.{module}", None, None, (method,)) if module else _bridge
    try:
        return json.dumps({"answer": getattr(owner, method)(*json.loads(arguments))})
    except SettingError as error:
        return json.dumps({"refusal": str(error)})

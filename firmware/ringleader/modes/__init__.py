"""The catalogue. A mode is imported when it is first opened, so a longer one costs no start-up time."""

import json

from ..kit.mode import Kit, Mode
from ..kit.settings import SettingError, Settings
from ..rules.chance import Chance

TIMER, SPINNER, NEW_GAME = "timer", "spinner", "new-game"

CATALOGUE = {
    TIMER: "ringleader.modes.timer.Timer",
    SPINNER: "ringleader.modes.spinner.Spinner",
    NEW_GAME: "ringleader.modes.new_game.NewGame",
    "sand": "ringleader.modes.sand.Sand",
    "turns": "ringleader.modes.turns.Turns",
    "bank": "ringleader.modes.bank.Bank",
    "potato": "ringleader.modes.potato.Potato",
    "dice": "ringleader.modes.dice.Dice",
    "wheel": "ringleader.modes.wheel.Wheel",
}
LEADS_TO = {NEW_GAME: SPINNER}  # no game in itself: power-on resumes the one that it sets up
_NEW_GAME_ANNOUNCED = "new game"


def name_in(spec: str) -> str:
    return spec.partition(":")[0]


def announced(spec: str) -> str:
    """How events and the line protocol spell a spec. The first release wrote this one with a space."""
    return _NEW_GAME_ANNOUNCED if spec == NEW_GAME else spec


def from_announced(text: str) -> str:
    return NEW_GAME if text == _NEW_GAME_ANNOUNCED else text


def load(name: str) -> "type[Mode]":
    if name not in CATALOGUE:
        tools = ", ".join(CATALOGUE)
        raise SettingError(f"That is no tool. Use one of: {tools}; `ringleader shelf` takes a game's name.")
    module, _, class_name = CATALOGUE[name].rpartition(".")
    kind: type[Mode] = getattr(__import__(module, None, None, (class_name,)), class_name)
    return kind


def create(spec: str, kit: Kit) -> Mode:
    """Raises SettingError for a spec that is wrong, or too much for the ring."""
    kind = load(name_in(spec))
    if (second := name_in(spec.partition("+")[2])) in CATALOGUE:
        load(second)  # here, since an import needs more of a board's small stack than `configure` has left
    mode = kind(kit, spec)
    try:
        mode.configure(spec.partition(":")[2])
    except SettingError as error:
        raise SettingError(f"{error} One that works: {kind.example or name_in(spec)}")
    mode.plain(None)  # only the first call allocates, and a later one may come while a clock runs
    return mode


def restore(value: str, kit: Kit, now: int) -> Mode:
    """The tool whose `value` this is. Raises ValueError if that is damaged, or too much for the ring."""
    try:
        plain = json.loads(value)
        mode = create(plain["spec"], kit)
        mode.restore(plain, now)
    except (AttributeError, LookupError, OverflowError, TypeError):
        raise ValueError("That is no tool's value.")
    return mode


def specimen(spec: str, settings: Settings) -> Mode:
    """A mode that is wired to nothing, for its declarations."""
    return create(spec, Kit(settings, Chance(int)))

"""How the menu's Seconds steps a tool's own number. A value that was set from a computer stays among them."""

from .. import modes
from ..kit.mode import Kit, Mode
from ..kit.settings import SECONDS_PRESETS, SettingError, Settings
from ..modes import name_in


def step_seconds(kit: Kit) -> None:
    """The sketch timer's, since the timer and the spinner have no number of their own."""
    keep_own_seconds(kit)
    values = SECONDS_PRESETS + (kit.settings.own_seconds,)
    kit.change("seconds", min([value for value in values if value > kit.settings.seconds] or values))


def keep_own_seconds(kit: Kit) -> None:
    if kit.settings.seconds not in SECONDS_PRESETS:
        kit.change("own_seconds", kit.settings.seconds)


def following(mode: Mode, slot: str) -> "list[str]":
    """The steps of the slot that the tool came from, beginning with the next."""
    specs = variants(slot, mode.kit.settings) if mode.steps else {}
    specs.update(_own_steps(mode))
    specs.pop(mode.number, None)  # if no other fits the ring, its game must go on
    return [specs[number] for number in sorted(specs, key=lambda number: (number < mode.number, number))]


def keep_own_game(mode: Mode, slot: str) -> None:
    """Before the menu leaves a tool that isn't on the shelf, so that Seconds can still step to it."""
    if mode.steps and not _own_steps(mode):
        mode.kit.change("own_game", slot)


def variants(spec: str, settings: Settings) -> "dict[int, str]":
    """The tool at each of its steps and as it is, by number. Some may be too much for the ring."""
    try:
        tool = modes.specimen(spec, settings)
    except SettingError:
        return {}
    numbers = sorted(set(tool.steps + (tool.number,)))
    return {n: spec if n == tool.number else f"{name_in(spec)}:{tool.stepped(n)}" for n in numbers}


def _own_steps(mode: Mode) -> "dict[int, str]":
    """Those of `own_game`, if this tool is one of them."""
    own = mode.kit.settings.own_game
    specs = variants(own, mode.kit.settings) if mode.steps and name_in(own) == name_in(mode.spec) else {}
    return specs if specs.get(mode.number) == mode.spec else {}

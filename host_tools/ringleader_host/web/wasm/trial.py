"""A whole puck on screen, menu and all, to try before it is set up."""

from collections import namedtuple

from ringleader.kit.actions import NOTHING, Action
from ringleader.kit.settings import Settings
from ringleader.shell import kept
from ringleader.shell.commands import SAVED_SETTINGS
from ringleader.shell.gestures import TAP
from ringleader.shell.settings import changed, game_among
from ringleader.shell.settings_file import read, to_text
from ringleader.shell.shelf import is_game, slots_of
from ringleader.shell.supply import Supply
from ringleader_host.base.portable import capitalised
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck import light

from .driver import Driver, SeededChance
from .games import profile_among

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ringleader_host.puck.entries import Event
else:
    Event = namedtuple("Event", "ms name a b")


def _build_of(tried: "dict[str, str]") -> "list[str]":
    """What a puck can't change without a restart."""
    return [tried.get(key, str(getattr(Settings, key))) for key in ("leds", "shape", "counting")]


class _Flash(Supply):
    def __init__(self, lines: "list[str]") -> None:
        super().__init__()
        self._lines = lines

    def kept(self) -> "list[bytes]":
        return [line.encode() for line in self._lines]


class Trial(Driver):
    def __init__(self, plan: "dict[str, Any]", seed: str, states: "list[dict[str, Any]]") -> None:
        self._tried = tried = plan["settings"]
        states = [state for state in states if _build_of(state["tried"]) == _build_of(tried)]
        state: dict[str, Any] = states[-1] if states else {"seed": seed, "drawn": 0, "games": []}
        settings = read(state["settings"].encode()) if states else changed(Settings(), tried)
        self._narrator = Narrator(settings, lambda spec, its: profile_among(plan["games"], spec, its))
        self._moves = 0
        super().__init__(settings, SeededChance(state["seed"], state["drawn"]), _Flash(state["games"]))
        if states:
            self.restore(state["tool"])
        if states and state["tried"] != tried:  # as on a puck, the games outlast a change of menu
            games = [slot for slot in slots_of(tried["shelf"]) if is_game(slot)]
            changes = tried | {"game": game_among(games, settings)}
            self.obey("save", *[f"{key}={value}" for key, value in changes.items() if key in SAVED_SETTINGS])

    def stored(self) -> "dict[str, object]":
        device = self.device
        state = {
            "seed": self.chance.seed,
            "drawn": self.chance.drawn,
            "tool": device.mode.value(self.ticks),
            "tried": self._tried,
            "settings": to_text(device.settings),
            "games": [line.decode() for line in kept.to_lines(device.front.shelf.games)],
        }
        return {"ms": self.now, "states": [state]}

    def view(self, now: int) -> "dict[str, object]":
        self.catch_up(now)
        device = self.device
        words, tap = self._narrator.words(self.now, device.mode.value(self.ticks)), device.action(TAP)
        pixels = [device.ring.pixel(led) for led in range(device.ring.leds)]
        lights = {pixel: light.seen(pixel, device.settings) for pixel in set(pixels)}
        return {
            "spec": self._narrator.profile.mode.spec,
            "lights": [(lights[pixel].hue, lights[pixel].strength) for pixel in pixels],
            "headline": words.headline,
            "detail": words.detail,
            "main": capitalised(tap.words) if tap and tap is not NOTHING else "",
            "down": self.pressed,
            "timing": not device.at_rest,
            "wait": self.due - self.now,
            "moves": self._moves,
        }

    def button(self, is_down: bool) -> None:
        self.move_button(is_down)

    def event(self, name: str, a: "int | str", b: "int | str") -> None:
        self._narrator.hear(Event(self.now, name, a, b))

    def pressed_for(self, action: Action) -> None:
        self._moves += 1

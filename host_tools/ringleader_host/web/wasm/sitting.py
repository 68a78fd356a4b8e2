"""One game on the page's puck: what to show of it, and its journal."""

from collections import namedtuple

from ringleader import modes
from ringleader.kit import events
from ringleader.kit.actions import NOTHING, TURNING, Action
from ringleader.kit.settings import ALLOWED, Settings
from ringleader.shell.gestures import HOLD, TAP
from ringleader.shell.kept_v1 import value_from
from ringleader.shell.settings import changed
from ringleader_host.puck import light
from ringleader_host.puck.portable import capitalised
from ringleader_host.puck.words import Narrator

from .driver import Driver, Listener
from .faces import face
from .games import profile_among
from .journal import SeededChance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.puck.entries import Event

    from .games import Game
    from .journal import Journal
else:
    Event = namedtuple("Event", "ms name a b")

_NO_NEWS = (events.PRESS, events.RELEASE, events.SLEEP, events.WAKE, events.KEPT)


class Sitting(Listener):
    def __init__(self, games: "list[Game]", changes: "dict[str, str]", journal: "Journal") -> None:
        """With a shelf among the `changes` it is a whole puck, menu and all."""
        self._first_settings = changed(Settings(), changes)
        settings = changed(self._first_settings, journal.get("settings", {}))
        self._seed, self._spec = journal["seed"], journal["spec"]
        self._narrator = Narrator(settings, lambda spec, settings: profile_among(games, spec, settings))
        self._news, self._moves = 0, int("tool" in journal or bool(journal.get("moves")))
        self._chance = SeededChance(journal["seed"], journal["drawn"])
        self.driver = driver = Driver(settings, self._chance, self)
        self._device = driver.device
        if "shelf" not in changes:
            driver.obey("host", "on")
            driver.obey("button", "on")
        if "tool" in journal:
            driver.leap_to(journal["ms"])
            driver.restore(journal["tool"])
        else:
            self._replay(journal)

    def journal(self) -> "Journal":
        driver, settings = self.driver, self._device.settings
        chosen = [key for key in ALLOWED if getattr(settings, key) != getattr(self._first_settings, key)]
        return {
            "seed": self._seed,
            "drawn": self._chance.drawn,
            "spec": self._spec,
            "ms": driver.now,
            "tool": self._device.mode.value(driver.ticks),
            "settings": {key: str(getattr(settings, key)) for key in chosen},
        }

    def heard(self, ms: int, name: str, a: "int | str", b: "int | str") -> None:
        self._narrator.hear(Event(ms, name, a, b))
        self._news += name not in _NO_NEWS

    def pressed_for(self, action: Action) -> None:
        self._moves += 1

    def hold(self) -> None:
        """What a hold would do, at once."""
        if action := self._device.action(HOLD):
            self.pressed_for(action)
            self.driver.obey("do", action.name)

    def face(self) -> "dict[str, object]":
        return face(self._narrator.profile)

    def view(self, now: int) -> "dict[str, object]":
        device, driver = self._device, self.driver
        driver.leap_to(now)
        if device.power.is_asleep():  # a phone has its own ways to save power
            driver.wake()
        words = self._narrator.words(driver.now, device.mode.value(driver.ticks))
        tap, hold = device.action(TAP), device.action(HOLD)
        pixels = [device.ring.pixel(led) for led in range(device.ring.leds)]
        lights = {pixel: light.seen(pixel, device.settings) for pixel in set(pixels)}
        return {
            "spec": self._narrator.profile.mode.spec,
            "lights": [(lights[pixel].hue, lights[pixel].strength) for pixel in pixels],
            "headline": words.headline,
            "detail": words.detail,
            "parts": [part.__dict__ for part in words.parts],
            "tap": _label(tap),
            "hold": _label(hold) if hold is not tap else "",
            "down": device.button.down,
            "running": not device.at_rest,
            "timing": not device.at_rest and device.mode.state is not TURNING,
            "remembers": device.mode.has_game(),
            "begun": self._moves > 0,
            "wait": driver.due() - driver.now,
            "news": self._news,
            "moves": self._moves,
        }

    def _replay(self, journal: "Journal") -> None:
        """A new game, or version 1 of a journal."""
        driver, memory = self.driver, journal.get("memory")
        if memory:
            driver.restore(value_from(self._spec, memory, self._device.settings))
        else:
            driver.restore(modes.specimen(self._spec, self._device.settings).value(0))
        for ms, action in journal.get("moves", []):
            driver.obey("land")  # it had stopped by then, and its turn needn't be drawn
            driver.leap_to(ms)
            driver.obey("do", action)


def _label(action: "Action | None") -> str:
    return capitalised(action.words) if action and action is not NOTHING else ""

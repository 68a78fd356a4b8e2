"""One game on the page's puck: what to show of it, and its journal."""

from collections import namedtuple

from adafruit_ticks import ticks_diff

from ringleader.kit import events
from ringleader.kit.actions import NOTHING, TURNING, Action
from ringleader.kit.countdown import Countdown
from ringleader.kit.settings import Settings
from ringleader.shell.gestures import HOLD, TAP
from ringleader.shell.settings import changed
from ringleader_host.puck import light
from ringleader_host.puck.portable import capitalised
from ringleader_host.puck.words import Narrator

from .driver import Driver, Listener
from .games import face, profile_among
from .journal import SeededChance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.puck.entries import Event

    from .games import Game
    from .journal import Journal
else:
    Event = namedtuple("Event", "ms name a b")

_MOVES_TO_REPLAY = 100  # past this many, the journal begins again from the mode's memory
_NO_NEWS = (events.PRESS, events.RELEASE, events.SLEEP, events.WAKE)


class Sitting(Listener):
    def __init__(self, games: "list[Game]", changes: "dict[str, str]", journal: "Journal") -> None:
        """With a shelf among the `changes` it is a whole puck, menu and all."""
        settings = changed(Settings(), changes)
        self.journal = journal
        self._narrator = Narrator(settings, lambda spec, settings: profile_among(games, spec, settings))
        self._news = self._moves = 0
        self._chance = SeededChance(journal["seed"], journal["drawn"])
        self.driver = Driver(settings, self._chance, self)
        self._device = self.driver.device
        self._device.kit.hosted = "shelf" not in changes
        self._device.restart(journal["spec"], self.driver.ticks, tuple(journal["memory"]))
        for ms, action in journal["moves"]:
            self.driver.obey("land")  # it had stopped by then, and its turn needn't be drawn
            self.driver.leap_to(ms)
            self.driver.obey("do", action)

    def heard(self, ms: int, name: str, a: "int | str", b: "int | str") -> None:
        self._narrator.hear(Event(ms, name, a, b))
        self._news += name not in _NO_NEWS

    def pressed_for(self, action: Action) -> None:
        journal, mode = self.journal, self._device.mode
        has_all_in_memory = self._device.at_rest and (mode.state is mode.states[0] or mode.memory())
        if len(journal["moves"]) >= _MOVES_TO_REPLAY and has_all_in_memory:
            journal["spec"], journal["memory"] = mode.spec, list(mode.memory())
            journal["drawn"], journal["moves"] = self._chance.drawn, []
        journal["moves"].append((self._when_it_counts(), action.name))
        self._moves += 1

    def _when_it_counts(self) -> int:
        """A press that began in time beats the flag. A replay has no press, so it must act that early."""
        mode, began, driver = self._device.mode, self._device.kit.press_began, self.driver
        if began is not None and isinstance(mode, Countdown) and mode.is_overdue(driver.ticks):
            return driver.now - ticks_diff(driver.ticks, began)
        return driver.now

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
        words, tap, hold = self._narrator.words(driver.now), device.action(TAP), device.action(HOLD)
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
            "remembers": bool(device.mode.memory()),
            "begun": bool(self.journal["moves"]),
            "wait": driver.due() - driver.now,
            "news": self._news,
            "moves": self._moves,
        }


def _label(action: "Action | None") -> str:
    return capitalised(action.words) if action and action is not NOTHING else ""

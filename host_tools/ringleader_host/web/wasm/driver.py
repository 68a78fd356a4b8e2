"""The page's driver of the firmware. Times are milliseconds since this puck was powered on."""

from adafruit_ticks import ticks_add

from ringleader.kit.actions import Action
from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader.shell import commands
from ringleader.shell.device import Device
from ringleader.shell.gestures import BOUNCE_MS, CONFIRM_MS
from ringleader.shell.port import Port

from .snapshot import Snapshot

_SETTLES_MS = BOUNCE_MS + 2 * CONFIRM_MS  # an edge is no bounce after this
_LONGEST_CUE_MS = 3000  # what began before this is over, be it a spin, a verdict or the buzz
_LONGEST_LEAP_MS = 86_400_000  # ticks can't be compared across much more


class Listener:
    def heard(self, ms: int, name: str, a: "int | str", b: "int | str") -> None:
        """An event."""

    def pressed_for(self, action: Action) -> None:
        """The button is about to do this."""


class Driver(Port):
    def __init__(self, settings: Settings, chance: Chance, listener: Listener) -> None:
        self.now = self.ticks = self._due = 0
        self.edges: list[tuple[int, bool]] = []  # when the button will move, and whether down
        self._last_edge = -_SETTLES_MS, False
        self._pressed = False
        self._tones = [(0, 0, 0)]  # ms, hertz and duty: the one that sounds, then any that are foreseen
        self._listener: Listener | None = listener
        self.device = Device(settings, chance, self.ticks, self)

    def event(self, name: str, a: "int | str", b: "int | str") -> None:
        if self._listener:
            self._listener.heard(self.now, name, a, b)

    def pressed_for(self, action: Action) -> None:
        if self._listener:
            self._listener.pressed_for(action)

    def tone(self, hz: int, duty: int) -> None:
        tone = self.now, hz if duty else 0, duty
        if tone[1:] != self._tones[-1][1:]:
            self._tones.append(tone)
            if self._listener:
                del self._tones[0]

    def due(self) -> int:
        """When something next happens."""
        return min(self._due, self.edges[0][0]) if self.edges else self._due

    def move_button(self, pressed: bool) -> None:
        """A press and its release can arrive together, so they are spread apart."""
        if pressed != self._last_edge[1]:
            self._last_edge = max(self.now, self._last_edge[0] + _SETTLES_MS), pressed
            self.edges.append(self._last_edge)

    def obey(self, *command: str) -> bool:
        """One of the line protocol's commands. Returns whether it could be done."""
        self._due = self.now
        return not commands.obey(self.device, command, self.ticks)

    def restore(self, value: str) -> None:
        self.device.restore(value, self.ticks)
        self._due = self.now

    def wake(self) -> None:
        """Without the press that it would take."""
        self.device.power.commanded(self.ticks)
        self._due = self.now
        self.run_to(self.now)

    def run_to(self, until: int) -> None:
        """Steps the firmware exactly when it asks, however late we are."""
        while self.due() <= until:
            self._move_clock(self.due())
            while self.edges and self.edges[0][0] <= self.now:
                self._pressed = self.edges.pop(0)[1]
            self._due = self.now + max(1, self.device.step(self.ticks, self._pressed))
        self._move_clock(until)

    def leap_to(self, until: int) -> None:
        """The same, but one late step stands for all that nobody saw, as after an hour in a pocket."""
        if self.edges:
            self.run_to(min(until, self.edges[-1][0] + _SETTLES_MS))
        self._move_clock(until - _LONGEST_CUE_MS)
        self.run_to(until)

    def foresee(self, ms: int) -> "list[tuple[int, int, int]]":
        """The tone that sounds now, and those of the next `ms` if nobody touches the button."""
        listener, self._listener = self._listener, None
        snapshot = Snapshot(self)
        self.run_to(self.now + ms)
        tones = self._tones[:]
        snapshot.restore()
        self._listener = listener
        return tones

    def _move_clock(self, to: int) -> None:
        if to > self.now:
            self.ticks, self.now = ticks_add(self.ticks, min(to - self.now, _LONGEST_LEAP_MS)), to

"""The page's driver of the firmware. Times are milliseconds since the game was opened."""

import hashlib

from adafruit_ticks import ticks_add

from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader.shell import commands
from ringleader.shell.device import Device
from ringleader.shell.gestures import BOUNCE_MS, CONFIRM_MS
from ringleader.shell.port import Port
from ringleader.shell.supply import Supply

TYPE_CHECKING = False
if TYPE_CHECKING:
    Tone = tuple[int, int, int]  # ms, hertz and duty

_SETTLES_MS = BOUNCE_MS + 2 * CONFIRM_MS  # an edge is no bounce after this
_LONGEST_CUE_MS = 3000  # what began before this is over, be it a spin, a verdict or the buzz
_LONGEST_LEAP_MS = 86_400_000  # ticks can't be compared across much more


class SeededChance(Chance):
    """Two numbers say where it is, so that a reload or a second tab has the same luck to come."""

    def __init__(self, seed: str, drawn: int) -> None:
        super().__init__(self._draw)
        self.seed, self.drawn = seed, drawn

    def _draw(self) -> int:
        self.drawn += 1
        return hashlib.sha256(f"{self.seed} {self.drawn}".encode()).digest()[0]


class Driver(Port):
    def __init__(self, settings: Settings, chance: SeededChance, supply: "Supply | None" = None) -> None:
        self.now = self.ticks = self.due = 0  # `due` is when the firmware next wants a step
        self.chance = chance
        self.pressed = False
        self.tones: list[Tone] = [(0, 0, 0)]  # the one that sounds, and any that have been run ahead to
        self.device = Device(settings, chance, self.ticks, self, supply)

    def tone(self, hz: int, duty: int) -> None:
        tone = self.now, hz if duty else 0, duty
        if tone[1:] != self.tones[-1][1:]:
            self.tones.append(tone)

    def obey(self, *command: str) -> bool:
        """One of the line protocol's commands. Returns whether it could be done."""
        self.due = self.now
        return not commands.obey(self.device, command, self.ticks)

    def restore(self, value: str) -> None:
        self.device.restore(value, self.ticks)
        self.due = self.now

    def move_button(self, pressed: bool) -> None:
        """A screen's button doesn't bounce, so this runs a little ahead, until the firmware believes it."""
        if pressed != self.pressed:
            self.pressed, self.due = pressed, self.now
            self.run_to(self.now + _SETTLES_MS)

    def slip(self) -> None:
        """The press is off: the finger has begun to scroll, or the window has lost it."""
        self.device.press.spend()
        self.move_button(False)

    def run_to(self, until: int) -> None:
        """Steps the firmware exactly when it asks, however late we are."""
        while self.due <= until:
            self._move_clock(self.due)
            self.due = self.now + max(1, self.device.step(self.ticks, self.pressed))
        self._move_clock(until)

    def catch_up(self, until: int) -> None:
        """The same, but one late step stands for all that nobody saw, as after an hour in a pocket."""
        self._move_clock(until - _LONGEST_CUE_MS)
        self.run_to(until)
        if self.device.power.is_asleep():  # a phone has its own ways to save power
            self.device.power.commanded(self.ticks)
            self.due = self.now
            self.run_to(self.now)
        while len(self.tones) > 1 and self.tones[1][0] <= until:
            del self.tones[0]

    def foresee(self, ms: int) -> "list[Tone]":
        """The tone that sounds now, and those of the next `ms` if nobody touches the button."""
        device, voice = self.device, self.device.voice
        if device.is_calm():
            return self.tones
        if device.kit.press_began() is not None:  # the next cue may wait for that press
            ms = min(ms, self.due - self.now)
        ahead = Driver(device.settings, SeededChance(self.chance.seed, self.chance.drawn))
        ahead.now, ahead.ticks, ahead.tones = self.now, self.ticks, self.tones[:]
        ahead.restore(device.mode.value(self.ticks))
        if voice.playing():
            ahead.device.voice.play(voice.sound, voice.began)
        ahead.run_to(self.now + ms - 1)
        return ahead.tones

    def _move_clock(self, to: int) -> None:
        if to > self.now:
            self.ticks, self.now = ticks_add(self.ticks, min(to - self.now, _LONGEST_LEAP_MS)), to

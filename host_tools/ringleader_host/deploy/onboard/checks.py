"""The board's end of `deploy.doctor.probe.Probe`. It runs from memory, on the installed drivers."""

import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

from ringleader.kit import events, sounds
from ringleader.kit.settings import Settings
from ringleader.modes.timer import DING
from ringleader.rp2 import pins as rp2
from ringleader.rp2.loop import Loop
from ringleader.rp2.strip import Strip, has_latch
from ringleader.rp2.supply import Cells
from ringleader.rules.chance import Chance
from ringleader.shell.commands import obey
from ringleader.shell.settings import from_bytes

_PULL_UP_SETTLES_MS = 2
_OTHER_PINS_EVERY_MS = 20
_STEADY_US = 25_000
_LONGEST_BOUNCE_US = 500_000


def show(settings: bytes, frames: "list[bytes]", frame_ms: int) -> None:
    """The last frame stays."""
    strip = Strip(from_bytes(settings))
    strip.off()
    for frame in frames:
        strip.show(bytearray(frame))
        time.sleep_ms(frame_ms)


def sound(settings: bytes, hz: int, ms: int, rest_ms: int) -> None:
    piezo = rp2.Piezo(from_bytes(settings))
    try:
        piezo.play(hz, sounds.FULL)
        time.sleep_ms(ms)
    finally:
        piezo.off()
    time.sleep_ms(rest_ms)


def supply(saved: bytes) -> "tuple[bool, bool, int, int]":
    settings = from_bytes(saved)
    cells, latched = Cells(settings), has_latch(settings)
    settings.power = "auto"
    return latched, has_latch(settings), cells.millivolts(), cells.last_on_cells()


def is_pressed(pin: int) -> bool:
    button = _button(pin)
    time.sleep_ms(_PULL_UP_SETTLES_MS)
    return button.pressed()


def await_press(pins: "list[int]", patience_ms: int) -> "tuple[int, int] | None":
    """The first of the pins to be pressed and let go, and its longer bounce in microseconds."""
    deadline = ticks_add(ticks_ms(), patience_ms)
    buttons = [(pin, _button(pin)) for pin in pins]
    expected = _button(pins[0], wakes=True)
    time.sleep_ms(_PULL_UP_SETTLES_MS)
    seen_open = set()  # a pin that is tied to ground is no button
    try:
        while ticks_diff(deadline, ticks_ms()) > 0:
            expected.pressed()  # the sleep ends when the pin differs from this reading
            for pin, button in buttons:
                if not button.pressed():
                    seen_open.add(pin)
                elif pin in seen_open:
                    bounce = _bounce_us(button)
                    if button.pressed() and _is_let_go(button, deadline):
                        return pin, max(bounce, _bounce_us(button))
            expected.sleep_until(ticks_add(ticks_ms(), _OTHER_PINS_EVERY_MS))
    finally:
        expected.off()
    return None


def _is_let_go(button: rp2.Button, deadline: int) -> bool:
    while button.pressed():
        if ticks_diff(deadline, ticks_ms()) <= 0:
            return False
    return True


def _button(pin: int, wakes: bool = False) -> rp2.Button:
    settings = Settings()
    settings.button_pin = pin
    button = rp2.Button(settings)
    if not wakes:
        button.off()
    return button


def _bounce_us(button: rp2.Button) -> int:
    start = last_change = now = time.ticks_us()
    level = button.pressed()
    while time.ticks_diff(now, last_change) < _STEADY_US and time.ticks_diff(now, start) < _LONGEST_BOUNCE_US:
        now = time.ticks_us()
        if button.pressed() != level:
            level, last_change = not level, now
    return time.ticks_diff(last_change, start)


class _NothingKept(Cells):
    """A paused clock that the puck has kept stays where it is, for when the doctor has gone."""

    def kept(self) -> "list[bytes]":
        return []


class _Stopwatch(Loop):
    """Notes the microsecond at which each event's tone has gone out to the pins."""

    def __init__(self, settings: Settings) -> None:
        self.times: dict[str, int] = {}
        self._start = time.ticks_us()
        self._event = ""
        super().__init__(settings, Strip(settings), _NothingKept(settings))

    def event(self, name: str, a: "int | str", b: "int | str") -> None:
        if name in (DING, events.BUZZ):
            self._event = name

    def tone(self, hz: int, duty: int) -> None:
        super().tone(hz, duty)
        if self._event:
            self.times[self._event] = time.ticks_diff(time.ticks_us(), self._start)
            self._event = ""


class _Untouched(rp2.Button):
    """Read as usual but never pressed, or a shorted button would cancel the round."""

    def pressed(self) -> bool:
        super().pressed()
        return False


def time_round(settings: bytes) -> int:
    """Microseconds from ding to buzz on the real loop."""
    loop = _Stopwatch(from_bytes(settings))
    try:
        loop.button.pressed()  # the loop still sleeps on this one, and wouldn't if it seemed to have moved
        loop.button = _Untouched(loop.device.settings)
        obey(loop.device, ("open", "timer"), ticks_ms())
        loop.step()
        obey(loop.device, ("do", "start"), ticks_ms())
        while events.BUZZ not in loop.times:
            loop.step()
    finally:
        loop.off()
        loop.strip.off()
    return loop.times[events.BUZZ] - loop.times[DING]


class _StuckError(Exception):
    pass


def spin_pairs(dial: int, pairs: int) -> "list[list[int]] | None":
    """How often each number followed each, or None if the source keeps giving bytes that the dial rejects."""
    bytes_left = 4 * pairs  # twice what a fair source needs

    def next_byte() -> int:
        nonlocal bytes_left
        bytes_left -= 1
        if bytes_left < 0:
            raise _StuckError
        return rp2.random_byte()

    spin = Chance(next_byte).spin
    counts = [[0] * dial for _ in range(dial)]
    try:
        for _ in range(pairs):
            row = counts[spin(dial) - 1]
            row[spin(dial) - 1] += 1
    except _StuckError:
        return None
    return counts

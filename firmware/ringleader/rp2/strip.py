"""The LED ring on its pin, and whether the board is a carrier, which switches the ring's supply."""

import time

from machine import Pin, bitstream
from micropython import const

from ..kit.settings import MAX_LEDS, Settings
from ..shell.carrier import HOLD_PIN, RING_POWER_PIN, RING_STARTS_US, STRAP_HIGH_PIN, STRAP_LOW_PIN

# A zero's high and low, then a one's. They come out shorter: docs/figures.md has the widths and the limits.
_BIT_NS = {"standard": (320, 950, 710, 650), "alternate": (350, 900, 800, 450)}
_LATCH_US = const(300)
_LONGEST_RING_BYTES = MAX_LEDS * 4
_PULL_SETTLES_US = const(20)


def has_latch(settings: Settings) -> bool:
    """Under `auto`, whether the carrier's strap is there. A pin that the owner uses is never probed."""
    if settings.power != "auto":
        return settings.power == "latch"
    for pin in settings.pins():
        if pin in (HOLD_PIN, RING_POWER_PIN, STRAP_LOW_PIN, STRAP_HIGH_PIN):
            return False
    return _overcomes(STRAP_LOW_PIN, Pin.PULL_UP, 0) and _overcomes(STRAP_HIGH_PIN, Pin.PULL_DOWN, 1)


def _overcomes(number: int, pull: int, level: int) -> bool:
    pin = Pin(number, Pin.IN, pull)
    time.sleep_us(_PULL_SETTLES_US)
    found = pin.value() == level
    pin.init(Pin.IN, 0 if found else Pin.PULL_DOWN)  # as at reset, unless that would waste current
    return found


class Strip:
    def __init__(self, settings: Settings) -> None:
        self._pin = Pin(settings.ring_pin, Pin.OUT, value=0)
        self._bit_ns = _BIT_NS[settings.bit_timing]
        self._supply = Pin(RING_POWER_PIN, Pin.OUT, value=1) if has_latch(settings) else None
        self._is_cut = False
        self._pause_us = RING_STARTS_US if self._supply else _LATCH_US
        self._sent_at = time.ticks_us()

    def show(self, buffer: bytearray) -> None:
        if self._supply and self._is_cut:
            if not any(buffer):
                return
            self._supply.on()
            self._is_cut = False
            self._pause_us, self._sent_at = RING_STARTS_US, time.ticks_us()
        # The pause between frames comes before the next one, by when it has nearly always passed.
        while 0 <= time.ticks_diff(time.ticks_us(), self._sent_at) < self._pause_us:
            pass
        bitstream(self._pin, 0, self._bit_ns, buffer)
        self._sent_at = time.ticks_us()
        self._pause_us = _LATCH_US

    def cut(self) -> None:
        """On the carrier, switches the LEDs' supply off until a frame needs it: even dark, they draw most."""
        if self._supply:
            self._is_cut = True
            self._supply.off()

    def off(self) -> None:
        """Darkens the longest ring there can be, in case the settings describe a shorter one."""
        time.sleep_us(_LATCH_US)  # Ctrl-C may have come before the last frame was stamped
        self.show(bytearray(_LONGEST_RING_BYTES))
        self.cut()

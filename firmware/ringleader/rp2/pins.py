"""The piezo and the button, each on its pins; and the chip's random bytes."""

import io
import os
import select

from adafruit_ticks import ticks_diff, ticks_ms
from machine import PWM, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.settings import Settings

_ALWAYS = const(65535)
# A new duty waits for the counter to wrap, so silence runs the counter fast and every tone starts on time.
_RESTING_HZ = const(40_000)
_IOCTL_POLL = const(3)


def random_byte() -> int:
    return os.urandom(1)[0]


class Piezo:
    def __init__(self, settings: "Settings") -> None:
        self._pins = [Pin(number, Pin.OUT, value=0) for number in settings.piezo_pins()]
        self._amplifier = Pin(settings.amplifier_pin, Pin.OUT, value=1) if settings.amplifier_pin else None
        self._hz = self._duty = 0
        # The inverted leg is low at full duty. It goes first, while the stopped slice takes that at once.
        self._inverted = None
        if len(self._pins) > 1:
            self._inverted = PWM(self._pins[1], freq=_RESTING_HZ, duty_u16=_ALWAYS, invert=True)
        self._leg = PWM(self._pins[0], freq=_RESTING_HZ, duty_u16=0)

    def play(self, hz: int, duty: int) -> None:
        if duty != self._duty:  # before the pitch, or it would wait out a whole cycle of the new one
            self._duty = duty
            self._leg.duty_u16(duty)
            if self._inverted:
                self._inverted.duty_u16(duty or _ALWAYS)
        if hz != self._hz:
            self._hz = hz
            self._leg.freq(hz or _RESTING_HZ)

    def off(self) -> None:
        """For good. Stopping the counter alone could freeze a leg high."""
        self.play(0, 0)  # or the slice would keep this duty, and blip when it is next started
        for pin in self._pins:
            pin.init(Pin.OUT, value=0)
        self._leg.deinit()
        if self._amplifier:
            self._amplifier.off()


class Button(io.IOBase):
    """A stream only so that `select` can sleep on it: `sleep_ms` would sleep through a press."""

    def __init__(self, settings: "Settings") -> None:
        self._pin = Pin(settings.button_pin, Pin.IN, Pin.PULL_UP)
        self._was_pressed = False
        self._poller = select.poll()
        self._poller.register(self, select.POLLIN)
        self._poller.ipoll(0)  # its first call allocates
        # The interrupt only wakes the CPU. Its handler is a built-in, which can't swallow a Ctrl-C.
        self._pin.irq(id, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)  # type: ignore[arg-type]

    def pressed(self) -> bool:
        self._was_pressed = not self._pin.value()
        return self._was_pressed

    def sleep_until(self, deadline: int) -> None:
        """Returns as the deadline's millisecond begins, or once the button differs from its last reading."""
        # A sleep ends anywhere within a millisecond, so it stops one short and the rest is watched.
        # The button waits through that last one: handling it would run past the deadline.
        nap = ticks_diff(deadline, ticks_ms()) - 1
        if nap > 0:
            self._poller.ipoll(nap)
        while ticks_diff(deadline, ticks_ms()) == 1:
            pass

    def moved(self) -> bool:
        return self._pin.value() == self._was_pressed  # the pin is low when pressed

    def ioctl(self, request: int, flags: int) -> int:
        return select.POLLIN if request == _IOCTL_POLL and self.moved() else 0

    def off(self) -> None:
        self._pin.irq(None)

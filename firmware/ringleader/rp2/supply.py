"""The pins behind `shell.supply`: VSYS, USB's sensing, the carrier's latch; and lightsleep."""

import gc
import io
import sys
import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from machine import ADC, Pin, disable_irq, enable_irq, lightsleep, mem32
from micropython import const

from ..shell.carrier import DOZE_MARGIN_MS, HOLD_PIN, SHORTEST_DOZE_MS
from ..shell.supply import MAX_KEPT_BYTES, Supply
from . import storage
from .pins import Button
from .strip import Strip, has_latch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.settings import Settings
    from ..shell.device import Device

_VBUS_PIN = const(24)
_VSYS_PIN = const(29)
_VSYS_CHANNEL = const(3)
_FULL_SCALE_MV = const(3 * 3300)  # through a Pico's divider
_SAMPLES = const(4)
_DIVIDER_MV = const(400)  # pulled down, the divider keeps 750 mV of the lowest VSYS; a bare pin, none
_DIVIDER_SETTLES_US = const(600)
_PWM_SETTLES_US = const(600)  # a silenced piezo's counter has wrapped by then, and both legs are low
_PIECE_BYTES = const(1024)

# USB hides the cells, so the doctor needs the last reading without it. The watchdog's first scratch register
# keeps that through a restart. Only these two builds: a Pico W's pins belong to its radio.
_SCRATCH = {"Raspberry Pi Pico with RP2040": 0x4005800C, "Raspberry Pi Pico2 with RP2350": 0x400D800C}
_TAG = const(0xCE1)


def supply_for(settings: "Settings") -> "Cells":
    return Carrier(settings) if has_latch(settings) else Cells(settings)


class Cells(Supply):
    """Any board's supply. Only a Pico can measure it."""

    def __init__(self, settings: "Settings") -> None:
        super().__init__()
        self._scratch = _SCRATCH.get(sys.implementation._machine, 0)
        self._vsys: ADC | None = None
        self._vbus: Pin | None = None
        self._crash_kept = False
        taken = settings.pins()
        are_free = settings.power != "board" and _VBUS_PIN not in taken and _VSYS_PIN not in taken
        if self._scratch and are_free and _has_divider():
            self._vsys, self._vbus = ADC(_VSYS_PIN), Pin(_VBUS_PIN, Pin.IN)
            time.sleep_us(_DIVIDER_SETTLES_US)

    def millivolts(self) -> int:
        if not self._vsys:
            return 0
        was_on_usb, millivolts = self.on_usb(), _read(self._vsys)
        if not (was_on_usb or self.on_usb()):
            mem32[self._scratch] = _TAG << 16 | millivolts
        return millivolts

    def last_on_cells(self) -> int:
        """The last of the millivolts without USB, or 0 if there were none since the power came on."""
        saved: int = mem32[self._scratch] if self._vsys else 0
        return saved & 0xFFFF if saved >> 16 == _TAG else 0

    def on_usb(self) -> bool:
        return bool(self._vbus and self._vbus.value())

    def kept(self) -> "list[bytes]":
        """Its whole lines. It is read in pieces, since the heap's free space lies in small holes."""
        lines, unfinished = [], b""
        try:
            with open(storage.KEPT_FILE, "rb") as file:
                while file.tell() < MAX_KEPT_BYTES and len(unfinished) < storage.MAX_BYTES:
                    if not (piece := file.read(_PIECE_BYTES)):
                        break
                    lines += (unfinished + piece).split(b"\n")
                    unfinished = lines.pop()
        except OSError:  # there is none
            pass
        return lines

    def keep(self, lines: "list[bytes]") -> bool:
        is_kept = storage.write(storage.KEPT_FILE, lines, b"\n")
        gc.collect()  # garbage would slow every later step
        return is_kept

    def keep_crash(self, error: Exception) -> None:
        """The first one since power-on, for the doctor."""
        if not self._crash_kept and not self.reads_flat():
            self._crash_kept = True
            trace = io.StringIO()
            sys.print_exception(error, trace)
            storage.replace(storage.CRASH_FILE, trace.getvalue().encode())

    def rest(self, device: "Device", strip: Strip, button: Button, deadline: int) -> bool:
        """Saves what power it can until the deadline is near. Returns whether the button woke it."""
        return False

    def after_crash(self, settings: "Settings") -> None:
        """For a crash that took the device with it."""

    def off(self) -> None:
        pass


def _has_divider() -> bool:
    """Zeros and Pico Ws are often given a Pico's build, and their GP29 would float at a flat cell's level."""
    Pin(_VSYS_PIN, Pin.IN, Pin.PULL_DOWN)
    time.sleep_us(_DIVIDER_SETTLES_US)
    return _read(ADC(_VSYS_CHANNEL)) > _DIVIDER_MV  # by its channel, which leaves the pull in place


def _read(adc: ADC) -> int:
    total = 0
    for _ in range(_SAMPLES):
        total += adc.read_u16() >> 4
    return total * _FULL_SCALE_MV // (_SAMPLES * 4095)


class Carrier(Cells):
    """Call `off` in a `finally`."""

    latched = True

    def __init__(self, settings: "Settings") -> None:
        self._hold = Pin(HOLD_PIN, Pin.OUT, value=0)
        super().__init__(settings)
        self._sounded = False
        if self._vbus:  # only to end a doze, in which USB's clock stands still
            self._vbus.irq(id, Pin.IRQ_RISING, hard=True)  # type: ignore[arg-type]

    def hold(self, on: bool) -> None:
        self._hold.value(on)

    def rest(self, device: "Device", strip: Strip, button: Button, deadline: int) -> bool:
        """Stops the clocks until just before the deadline, or until the button moves or USB comes."""
        if device.at_rest and not any(device.ring.buffer):  # under a clock, its restart could delay a cue
            strip.cut()
        if device.voice.playing():  # it would stop the piezo too
            self._sounded = True
            return False
        if self._sounded:
            self._sounded = False
            time.sleep_us(_PWM_SETTLES_US)
        while self._vbus:
            # With interrupts masked, an edge after this last look stays pending, and ends the sleep at once.
            interrupts = disable_irq()
            try:
                ms = ticks_diff(deadline, ticks_ms()) - DOZE_MARGIN_MS
                if ms < SHORTEST_DOZE_MS or button.moved() or self._vbus.value():
                    break
                lightsleep(ms)
            finally:
                enable_irq(interrupts)
            if button.moved():
                return True
        return False

    def after_crash(self, settings: "Settings") -> None:
        """After too many, goes off until the next press."""
        if not self.gives_up():
            return
        self.hold(False)
        button = Button(settings)
        try:
            for awaited in (False, True):
                while button.pressed() != awaited:
                    button.sleep_until(ticks_add(ticks_ms(), 1000))
        finally:
            button.off()
        self.hold(True)
        self.forget_crashes()

    def off(self) -> None:
        self.hold(False)
        if self._vbus:
            self._vbus.irq(None)

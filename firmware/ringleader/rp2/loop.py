"""The one loop that drives the device on a board."""

import gc
import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from micropython import const

from ..kit.deadline import Deadline
from ..rules.chance import Chance
from ..shell.device import Device
from ..shell.port import Port
from ..shell.settings_file import to_text
from . import storage
from .pins import Button, Piezo, random_byte
from .usb import Usb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.actions import Action
    from ..kit.ring import Ring
    from ..kit.settings import Settings
    from ..shell.link import Link
    from .strip import Strip
    from .supply import Cells

_STEP_MS = const(2)  # a step begun this close to a cue would run into it, so it waits for the cue
# A resting picture is sent again, in case noise spoilt it: soon at first, and then ever more rarely.
_FIRST_REPEAT_MS = const(250)
_RAREST_REPEAT_MS = const(60_000)
_REPEAT_NEEDS_MS = const(10)  # of quiet after it, so that it delays nothing
_TIDYING_NEEDS_MS = const(40)


class Loop(Port):
    """The device on its pins."""

    def __init__(self, settings: "Settings", strip: "Strip", supply: "Cells") -> None:
        self._is_tidy = False  # the last of start-up's garbage waits for the first repeat
        self.piezo, self.strip, self.button = Piezo(settings), strip, Button(settings)
        self._supply = supply
        self._now = ticks_ms()  # of the step under way
        self._began_us = time.ticks_us()
        self._frame_waits = False  # for a cue to go first
        self._repeats = Deadline()
        self._rest_ms = 0  # from the last frame to its repeat
        self._listener: Link | None = None  # the device reports its first mode before there can be a link
        self.device = Device(settings, Chance(random_byte), self._now, self, supply)
        self._usb = Usb(self.device, self.button)
        self._listener = self.link = self._usb.link
        gc.threshold(-1)  # from now on, never in the middle of a game

    def run(self) -> None:
        try:
            while True:
                self.step()
        finally:  # `config`, `shelf`, `flash` and `doctor` begin with a Ctrl-C, and end with a restart
            self.off()
            self.device.put_away(ticks_ms())

    def step(self) -> None:
        device, link, now = self.device, self.link, ticks_ms()
        while 0 < device.cue_in - ticks_diff(now, self._now) <= _STEP_MS and not device.voice.duty:
            now = ticks_ms()
        self._now, self._began_us = now, time.ticks_us()
        link.begin_step(now)
        frame_has_waited = self._frame_waits
        wait = device.step(now, self.button.pressed() or link.pressed)
        if frame_has_waited and self._frame_waits:  # for a cue that made no sound
            self._send_frame()
        deadline = ticks_add(now, self._repeat_frame(now, wait))
        self.wait(deadline)
        now = ticks_ms()
        if self.button.moved() and not link.stirred:
            wait = device.notice(now, self.button.pressed() or link.pressed, ticks_diff(deadline, now))
            if wait > 0:
                self.wait(ticks_add(now, wait))

    def wait(self, deadline: int) -> None:
        # The link has to notice that its computer has gone, which it can't in a doze.
        may_doze = not (self.link.listening or self.device.loan.is_lent())
        if not (may_doze and self._supply.rest(self.device, self.strip, self.button, deadline)):
            self._usb.wait(deadline)

    def event(self, name: str, a: "int | str", b: "int | str") -> None:
        if self._listener and self._listener.listening:
            self._listener.event(name, a, b)

    def pressed_for(self, action: "Action") -> None:
        if self.link.listening:
            self.link.pressed_for(action)

    def tone(self, hz: int, duty: int) -> None:
        self.piezo.play(hz, duty)
        if self._frame_waits:
            self._send_frame()
        if self._listener and self._listener.listening:
            self._listener.tone(hz, duty)

    def spare_ms(self, wait: int) -> int:
        """To the nearest millisecond: ticks can't tell a step that has taken 1.1 ms from one of 1.9."""
        taken_ms = (time.ticks_diff(time.ticks_us(), self._began_us) + 500) // 1000
        return wait - max(taken_ms, ticks_diff(ticks_ms(), self._now))  # it may have begun late in its tick

    def frame(self, ring: "Ring") -> None:
        if self.device.cue_in - ticks_diff(ticks_ms(), self._now) <= 1:
            self._frame_waits = True  # sending takes most of a millisecond
        else:
            self.strip.show(ring.buffer)
            self._frame_waits = False
        self._rest_ms = _FIRST_REPEAT_MS
        self._repeats.set(self._now, _FIRST_REPEAT_MS)
        if self.link.listening:
            self.link.frame(ring)

    def save(self, settings: "Settings") -> bool:
        saved = storage.replace(storage.SETTINGS_FILE, to_text(settings).encode())
        gc.collect()  # a new mode and this leave garbage, which would slow every later step
        return saved

    def tidy(self) -> None:
        gc.collect()

    def crashed(self, error: Exception) -> None:
        self._supply.keep_crash(error)

    def off(self) -> None:
        self.piezo.off()
        self.button.off()

    def _send_frame(self) -> None:
        self.strip.show(self.device.ring.buffer)
        self._frame_waits = False

    def _repeat_frame(self, now: int, wait: int) -> int:
        """If that is due. Takes and returns the time until the next step."""
        if wait > _REPEAT_NEEDS_MS and self._repeats.passed(now):
            self._send_frame()
            self._rest_ms = min(4 * self._rest_ms, _RAREST_REPEAT_MS)
            self._repeats.set(now, self._rest_ms)
            if not self._is_tidy and wait > _TIDYING_NEEDS_MS:
                self._is_tidy = True
                self.tidy()
        due_in = self._repeats.wait(now)
        return due_in if 0 < due_in < wait - _REPEAT_NEEDS_MS else wait

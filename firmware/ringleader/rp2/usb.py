"""The link on the USB serial port, served in the time that the device leaves over.

The port is always read, because Ctrl-C isn't seen behind 510 unread bytes. It is written a byte at a time,
because that is all that `POLLOUT` promises, and a write that doesn't fit blocks for half a second.
"""

import gc
import io
import select
import sys

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from ..shell.link import Link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shell.device import Device
    from .pins import Button

_KEEP_CLEAR_MS = const(2)  # before a deadline; the longest piece of work here takes about half of that
_BYTES_AT_A_TIME = const(6)
_LONGEST_PIECE = const(2048)  # the value of a tool with the largest deck


class Usb:
    def __init__(self, device: "Device", button: "Button") -> None:
        self._text = io.StringIO(_LONGEST_PIECE)
        self._unsent = 0  # bytes of the text
        self._byte = bytearray(1)
        self._button = button
        self._in, self._out = sys.stdin.buffer, sys.stdout.buffer
        self._readable = _poller((sys.stdin, select.POLLIN))
        self._writable = _poller((sys.stdout, select.POLLOUT))
        self._listening = _poller((button, select.POLLIN), (sys.stdin, select.POLLIN))
        self._talking = _poller(
            (button, select.POLLIN), (sys.stdin, select.POLLIN), (sys.stdout, select.POLLOUT)
        )
        self._device = device
        self.link = Link(device, self._text)

    def wait(self, deadline: int) -> None:
        """Like `Button.sleep_until`, but it also returns when a command has changed the device."""
        link, button = self.link, self._button
        while not link.stirred:
            now = ticks_ms()
            spare = ticks_diff(deadline, now) - _KEEP_CLEAR_MS
            if spare <= 0:
                # Watched, because a second sleep could begin just after a tick and end past the deadline.
                while ticks_diff(deadline, ticks_ms()) > 1:
                    if button.moved():
                        return
                button.sleep_until(deadline)
                return
            spare = link.update(now, spare)
            if link.stirred:
                break
            if not self._unsent and self._compose(spare):
                spare = 0  # the time has moved on
            for ready, _ in (self._talking if self._unsent else self._listening).ipoll(spare):
                if ready is button:
                    return
                if ticks_diff(deadline, ticks_ms()) <= _KEEP_CLEAR_MS:
                    break
                if ready is sys.stdin:
                    self._read()
                else:
                    self._write()
        self._tidy()

    def _tidy(self) -> None:
        """Each large call frame is a search of the heap, so garbage can slow a step by half."""
        if self._device.is_calm() and not (self._device.button.down or self.link.pressed):
            gc.collect()

    def _compose(self, spare_ms: int) -> bool:
        text = self._text
        text.seek(0)
        if not self.link.outbox.compose(spare_ms):
            return False
        self._unsent = text.tell()
        text.seek(0)
        return True

    def _read(self) -> None:
        byte, link, poller = self._byte, self.link, self._readable
        for _ in range(_BYTES_AT_A_TIME):
            self._in.readinto(byte)
            if link.line.hear(byte[0]):
                link.answer(ticks_ms())
                return
            if not any(poller.ipoll(0)):
                return

    def _write(self) -> None:
        byte, text, poller = self._byte, self._text, self._writable
        for _ in range(_BYTES_AT_A_TIME):
            text.readinto(byte)
            self._out.write(byte)
            self._unsent -= 1
            if not (self._unsent and any(poller.ipoll(0))):
                return


def _poller(*streams: "tuple[object, int]") -> "select.poll":
    poller = select.poll()
    for stream, events in streams:
        poller.register(stream, events)
    poller.ipoll(0)  # its first call allocates
    return poller

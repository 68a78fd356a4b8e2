"""What the device has to say on the line. docs/link.md has the format.

Noting something only keeps references, so that it delays no cue. It becomes text later, a small piece at a
time, in a buffer that never grows.
"""

import json

from micropython import const

from .. import __version__, modes
from ..kit.settings import ALLOWED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import StringIO

    from .device import Device

VERSION = 1  # of the line protocol
HELLO, SETTING, PLAYING, BYE = "hello", "setting", "playing", "bye"
EVENT, TONE, FRAME, TOOL, TICK = "event", "tone", "frame", "tool", "tick"
DID, OK, NO = "did", "ok", "no"

_FIELDS = const(5)
_ROOM = const(64 * _FIELDS)  # more than a second of the busiest sound
_KEYS = tuple(ALLOWED)
_VALUE_MS = const(4)  # to write out a tool's value, which can't be done in pieces


class Outbox:
    def __init__(self, device: "Device", text: "StringIO") -> None:
        self._device, self._text = device, text
        self._notes: list[int | str | None] = [None] * _ROOM
        self._oldest = self._used = 0
        self._greeting: list[int | str] = [0, "", ""]  # when, the mode's spec, its state
        self._to_greet = 0  # lines
        self._latest = 0  # stamp
        self._frame_is_due = self._tool_is_due = False
        self._inks = bytearray(device.ring.leds)  # of the frame that is going out
        self._led = device.ring.leds  # the first of them that has not gone

    def greet(self, now: int) -> None:
        """Starts afresh, with all that a newcomer needs to know."""
        greeting, mode = self._greeting, self._device.mode
        greeting[0], greeting[1], greeting[2] = now, modes.announced(mode.spec), mode.state.title
        self.clear()
        self._to_greet = len(_KEYS) + 2
        self.note_frame(now)

    def clear(self) -> None:
        self._used = self._to_greet = 0
        self._frame_is_due = self._tool_is_due = False

    def note(
        self, now: int, kind: str, a: "int | str | None", b: "int | str | None", c: "int | str | None"
    ) -> bool:
        """Whether there was room. Unused fields are None."""
        if self._used == _ROOM:
            return False
        notes, at = self._notes, (self._oldest + self._used) % _ROOM
        notes[at] = self._latest = now
        notes[at + 1] = kind
        notes[at + 2] = a
        notes[at + 3] = b
        notes[at + 4] = c
        self._used += _FIELDS
        return True

    def note_frame(self, now: int) -> None:
        """Frames go last, and only the newest: a slow line shows fewer, and loses nothing else."""
        self._latest, self._frame_is_due = now, len(self._inks) > 0

    def note_tool(self) -> None:
        """Its value goes after the events that changed it, and only the newest."""
        self._tool_is_due = True

    def compose(self, spare_ms: int) -> bool:
        """Adds the next piece to the text. Returns whether there was one."""
        if self._led < len(self._inks):
            self._compose_run()
        elif self._to_greet:
            self._compose_greeting()
        elif self._used:
            self._compose_note()
        elif self._tool_is_due and spare_ms >= _VALUE_MS:
            self._compose_tool()
        elif self._frame_is_due:
            self._begin_frame()
        else:
            return False
        return True

    def _compose_greeting(self) -> None:
        text, greeting = self._text, self._greeting
        self._to_greet -= 1
        if self._to_greet > len(_KEYS):
            print(file=text)  # ends any line that an earlier listener left half read
            print(greeting[0], HELLO, VERSION, __version__, sep="\t", file=text)
        elif self._to_greet:
            key = _KEYS[-self._to_greet]
            print(greeting[0], SETTING, key, getattr(self._device.settings, key), sep="\t", file=text)
        else:
            print(greeting[0], PLAYING, greeting[1], greeting[2], sep="\t", file=text)

    def _compose_note(self) -> None:
        text, notes, at = self._text, self._notes, self._oldest
        self._oldest, self._used = (at + _FIELDS) % _ROOM, self._used - _FIELDS
        print(notes[at], end="", file=text)
        for field in range(at + 1, at + _FIELDS):
            if notes[field] is not None:
                print("\t", notes[field], sep="", end="", file=text)
        print(file=text)

    def _compose_tool(self) -> None:
        text, self._tool_is_due = self._text, False
        print(self._latest, TOOL, "", sep="\t", end="", file=text)
        json.dump(self._device.mode.plain(self._latest), text)
        print(file=text)

    def _begin_frame(self) -> None:
        inks, shown = self._inks, self._device.ring.inks
        for led in range(len(inks)):
            inks[led] = shown[led]
        self._frame_is_due, self._led = False, 0
        print(self._latest, FRAME, sep="\t", end="", file=self._text)

    def _compose_run(self) -> None:
        inks, first = self._inks, self._led
        ink, leds, led = inks[first], len(inks), first + 1
        while led < leds and inks[led] == ink:
            led += 1
        self._led = led
        print("\t", led - first, "*", ink, sep="", end="\n" if led == leds else "", file=self._text)

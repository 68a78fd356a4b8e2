"""The puck's lines, read into the same entries that a simulation gives."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from adafruit_ticks import ticks_diff

from ringleader.kit import events
from ringleader.kit.ring import Ring
from ringleader.kit.settings import Settings
from ringleader.shell import outbox
from ringleader.shell.settings import from_bytes
from ringleader.shell.settings_file import checked_value
from ringleader_host.puck.entries import Entry, Event, Frame, Tone

LONGEST_LINE = 4096
_MOST_SETTINGS = 100


class Greeting(NamedTuple):
    """The answer to `hello`. Like every stamp, `ms` is the puck's own, counted on where its ticks wrap."""

    ms: int
    release: str
    settings: Settings
    spec: str
    state: str  # its title

    def mode_event(self) -> Event:
        return Event(self.ms, events.MODE, self.spec)


class Did(NamedTuple):
    """The puck's button has done an action."""

    ms: int
    action: str


class Reply(NamedTuple):
    ms: int
    refusal: str  # empty if the command was obeyed


class Tick(NamedTuple):
    ms: int


class Bye(NamedTuple):
    ms: int


class Tool(NamedTuple):
    ms: int
    value: str


class OtherVersion:
    """A greeting in another version of the protocol."""


Message = Entry | Greeting | Did | Tool | Reply | Tick | Bye | OtherVersion


class Reader:
    """Skips whatever comes before a greeting, and any line that it can't make sense of."""

    def __init__(self) -> None:
        self.ms = 0  # the latest stamp
        self.settings = Settings()  # as they are now
        self._unfinished = b""
        self._release = ""
        self._told: list[str] | None = None  # the settings so far, while a greeting is under way
        self._ring: Ring | None = None  # once greeted

    @property
    def settings_told(self) -> int:
        """So far, by a greeting that is under way."""
        return len(self._told or ())

    def feed(self, data: bytes) -> Iterator[Message]:
        *lines, unfinished = (self._unfinished + data).split(b"\n")
        self._unfinished = unfinished[: LONGEST_LINE + 1]
        for line in lines:
            fields = line.decode(errors="replace").rstrip("\r").split("\t")
            if len(line) > LONGEST_LINE or not "".join(fields).isprintable():
                continue
            try:
                message = self._read(*fields) if len(fields) > 1 else None
            except (ValueError, IndexError):
                continue
            if message:
                yield message

    def _read(self, stamp: str, kind: str, *fields: str) -> Message | None:
        if kind == outbox.HELLO:
            if int(fields[0]) != outbox.VERSION:
                return OtherVersion()
            self.ms, self._release, self._told, self._ring = int(stamp), fields[1], [], None
            return None
        ms = self.ms + ticks_diff(int(stamp), self.ms)
        if self._told is not None:
            return self._read_greeting(self._told, kind, fields)
        message = self._read_news(self._ring, ms, kind, fields) if self._ring else None
        if message:
            self.ms = ms
        return message

    def _read_greeting(self, told: list[str], kind: str, fields: tuple[str, ...]) -> Greeting | None:
        if kind == outbox.SETTING and len(told) < _MOST_SETTINGS:
            told.append("=".join(fields))
        elif kind == outbox.PLAYING:
            spec, state = fields[:2]
            self.settings = from_bytes("\n".join(told).encode())
            self._told, self._ring = None, Ring(self.settings)
            return Greeting(self.ms, self._release, copy(self.settings), spec, state)
        return None

    def _read_news(self, ring: Ring, ms: int, kind: str, fields: tuple[str, ...]) -> Message | None:
        match kind, fields:
            case outbox.EVENT, (name, a, b, *_):
                if name == events.SETTING:
                    setattr(self.settings, a, checked_value(a, b))  # the light changes what an ink is
                return Event(ms, name, _value(a), _value(b))
            case outbox.TONE, (hz, duty, *_):
                return Tone(ms, int(hz), int(duty))
            case outbox.FRAME, runs:
                return Frame(ms, _pixels(ring, runs))
            case outbox.TOOL, (value, *_):
                return Tool(ms, value)
            case outbox.DID, (action, *_):
                return Did(ms, action)
            case outbox.OK, _:
                return Reply(ms, "")
            case outbox.NO, (why, *_) if why:
                return Reply(ms, why)
            case outbox.TICK, _:
                return Tick(ms)
            case outbox.BYE, _:
                return Bye(ms)
        return None


def _value(field: str) -> int | str:
    return int(field) if field.removeprefix("-").isdecimal() else field


def _pixels(ring: Ring, runs: tuple[str, ...]) -> tuple[tuple[int, int, int], ...]:
    painted = 0
    for run in runs:
        count, ink = map(int, run.split("*"))
        if not 0 < count <= ring.leds - painted:
            raise ValueError(run)
        ring.paint(painted, count, ink)
        painted += count
    if painted != ring.leds:
        raise ValueError(runs)
    ring.commit()
    return tuple(map(ring.pixel, range(ring.leds)))

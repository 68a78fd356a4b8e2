"""One conversation with a puck, from `hello` until either side falls silent."""

import contextlib
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ringleader import __version__
from ringleader.kit.settings import Settings
from ringleader.shell.link import TICK_MS
from ringleader.shell.protocol import BUSY, HELLO_TOOL
from ringleader_host.puck.entries import Entry, Frame

from .lines import Bye, Did, Greeting, Message, OtherVersion, Reader, Reply, Tick, Tool

GREETING_MS = 1500  # for each of two hellos: a board that is still starting can miss one
SILENCE_MS = 6 * TICK_MS
RETRY_MS = 20  # after `no busy`
_UNREAD = 10_000


class Port(Protocol):
    """What is needed of pyserial's. `read` must not wait."""

    def read(self, size: int, /) -> bytes: ...

    def write(self, data: bytes, /) -> object: ...

    def close(self) -> None: ...


@dataclass(eq=False)
class Command:
    words: tuple[str, ...]


class Answer(NamedTuple):
    ms: int
    command: Command
    refusal: str


class Ended(Exception):  # noqa: N818
    """The puck said goodbye, or has stopped talking."""


class NoAnswer(Ended):
    """Nothing there has answered `hello`."""


class AnotherRelease(Ended):
    """A game needs the same timing on both pucks, and a mirror the same values. Any listener will do."""


class Session:
    """One thread calls `poll`. Another may call `send`, take from `inbox` and read the attributes."""

    def __init__(self, port: Port, now: int, take_charge: bool, hello: tuple[str, ...]) -> None:
        self.greeting: Greeting | None = None
        self.frame = Frame(0, ())  # the latest
        self.in_charge = False
        self.is_over = False
        self.inbox: deque[Entry | Did | Tool | Answer] = deque(maxlen=_UNREAD)
        self._port, self._reader = port, Reader()
        self._host_on = Command(("host", "on"))
        self._commands = deque([self._host_on] if take_charge else [])
        self._hello, self._hellos = " ".join(hello), 0
        self._needs_our_release = take_charge or hello == HELLO_TOOL
        self._heard_at = self._next_at = now  # the next hello or command goes no sooner
        self._asked_at: int | None = None  # while the oldest command awaits its reply

    @property
    def ms(self) -> int:
        """The puck's clock, when it last spoke."""
        return self._reader.ms

    @property
    def settings(self) -> Settings:
        return self._reader.settings

    def send(self, *words: object) -> Command:
        """Commands go in order, each again and again while the puck is busy. An `Answer` follows."""
        command = Command(tuple(map(str, words)))
        self._commands.append(command)
        return command

    def poll(self, now: int) -> None:
        """Raises Ended or OSError."""
        ticked, told = False, self._reader.settings_told
        for message in self._reader.feed(self._port.read(4096)):
            self._heard_at, ticked = now, ticked or isinstance(message, Tick)
            self._take(message, now)
        if self.greeting is None:
            if self._reader.settings_told > told:  # a turning pointer leaves it little time to talk
                self._next_at = now + GREETING_MS
            self._greet(now)
            return
        # A reply that never comes would hold up every later command.
        if now - (self._heard_at if self._asked_at is None else self._asked_at) > SILENCE_MS:
            raise Ended
        if ticked:
            self._write("ping")
        if self._commands and self._asked_at is None and now >= self._next_at:
            self._asked_at = now
            self._write(" ".join(self._commands[0].words))

    def close(self) -> None:
        self.is_over = True
        with contextlib.suppress(OSError):  # the cable may be out
            if self.greeting:
                self._write("bye")
        with contextlib.suppress(OSError):
            self._port.close()

    def _greet(self, now: int) -> None:
        if now >= self._next_at:
            if self._hellos == 2:
                raise NoAnswer
            self._hellos, self._next_at = self._hellos + 1, now + GREETING_MS
            self._write(f"\n{self._hello}")  # which first ends any line that was left unfinished

    def _take(self, message: Message, now: int) -> None:
        if isinstance(message, OtherVersion):
            raise AnotherRelease
        if isinstance(message, Greeting) and self.greeting is None:
            if self._needs_our_release and message.release != __version__:
                raise AnotherRelease
            self.greeting, self._next_at = message, now
        elif isinstance(message, Greeting | Bye):
            raise Ended
        elif isinstance(message, Reply):
            self._take_reply(message, now)
        elif not isinstance(message, Tick):
            self.frame = message if isinstance(message, Frame) else self.frame
            self.inbox.append(message)

    def _take_reply(self, reply: Reply, now: int) -> None:
        if self._asked_at is None:  # to bytes that another program wrote to the port
            return
        self._asked_at = None
        if reply.refusal == BUSY:
            self._next_at = now + RETRY_MS
        elif (command := self._commands.popleft()) is self._host_on:
            self.in_charge = not reply.refusal
        else:
            self.inbox.append(Answer(reply.ms, command, reply.refusal))

    def _write(self, line: str) -> None:
        self._port.write(f"{line}\n".encode())

"""Keeps a session going with whichever puck is plugged in, and says why when there is none."""

import os
import re
import threading
import time
from collections.abc import Callable
from typing import Self

import serial
from serial.tools import list_ports

from ringleader.shell.protocol import HELLO
from ringleader_host.base.errors import UserError

from . import ports
from .session import AnotherRelease, Ended, NoAnswer, Port, Session

POLL_MS = 5
LOOKS_EVERY_MS = 1000
_TAKES_CHARGE_MS = 1000


_LOOKING = "Looking for the puck on USB…"
_LOST = "Lost the puck. Plug it in again."


def open_port(device: str) -> Port:
    try:
        return serial.serial_for_url(device, 115200, timeout=0, write_timeout=1, exclusive=True)
    except OSError as error:
        raise UserError(ports.why_it_wont_open(device)) from error
    except (ValueError, re.error) as error:
        raise UserError(
            f"'{device}' is not a port ({error}). See --port in this command's --help."
        ) from error


def now_ms() -> int:
    return int(time.monotonic() * 1000)


class Cable:
    """Call `poll` every few milliseconds, or `start` a thread that does. `option` named the port."""

    def __init__(
        self,
        wanted: str = "auto",
        *,
        take_charge: bool = False,
        hello: tuple[str, ...] = HELLO,
        option: str = "--port",
        open_port: Callable[[str], Port] = open_port,
    ) -> None:
        self.session: Session | None = None  # only once the puck has greeted
        self.trouble: str | None = _LOOKING
        self._wanted, self._option = wanted, option
        self._take_charge, self._hello = take_charge, hello
        self._open_port = open_port
        self._open: Session | None = None
        self._device = ""
        self._has_answered = self._left_alone = False  # since it was plugged in
        self._looks_at: int | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_polling, name="cable", daemon=True)

    @property
    def is_settled(self) -> bool:
        """Whether the first look is over."""
        return self.trouble is not _LOOKING

    def start(self) -> Self:
        self._thread.start()
        return self

    def first_look(self) -> str | None:
        """Waits for the thread to find a puck and take charge of it, if it can do that at once."""
        while not self.is_settled and self._thread.is_alive():
            time.sleep(POLL_MS / 1000)
        gives_up = now_ms() + _TAKES_CHARGE_MS
        while (session := self.session) and not session.in_charge and now_ms() < gives_up:
            time.sleep(POLL_MS / 1000)
        return self.trouble

    def close(self) -> None:
        """The puck goes back to its own game."""
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()
        self._end(_LOST)

    def poll(self, now: int) -> None:
        if self._open is None and (self._looks_at is None or now >= self._looks_at):
            self._looks_at = now + LOOKS_EVERY_MS
            self._look(now)
        if self._open is None:
            return
        try:
            self._open.poll(now)
        except AnotherRelease:
            self._give_up(ports.ANOTHER_RELEASE)
        except NoAnswer:
            if self._has_answered:
                self._end(_LOST)
            else:  # earlier releases ignore a hello that they don't know
                self._give_up(
                    f"The puck on {self._device} has another release, or none; run `ringleader flash`."
                )
        except (Ended, OSError):
            self._end(_LOST)
        else:
            if self._open.greeting:
                self.session, self.trouble, self._has_answered = self._open, None, True

    def _keep_polling(self) -> None:
        try:
            while not self._closing.wait(POLL_MS / 1000 if self._open else 0.05):
                self.poll(now_ms())
        finally:
            self._end(_LOST)

    def _look(self, now: int) -> None:
        if self._left_alone and _is_plugged_in(self._device):
            return
        self._left_alone = False
        try:
            self._device = ports.choose(self._wanted)
            self._open = Session(self._open_port(self._device), now, self._take_charge, self._hello)
        except UserError as error:
            self._has_answered = False
            if self.trouble is not _LOST or _is_plugged_in(self._device):
                self.trouble = str(error).replace("--port", self._option)

    def _give_up(self, why: str) -> None:
        """Older firmware never reads its port, so more hellos would in the end block Ctrl-C, and flashing."""
        self._left_alone = True
        self._end(f"{why} Then plug it in again.")

    def _end(self, trouble: str) -> None:
        session, self._open = self._open, None
        self.session, self.trouble = None, trouble
        if session:
            session.close()


def gist(trouble: str) -> str:
    """The cause and the first thing to try, without any list of ports that follows."""
    return " ".join(re.split(r"(?<=\.) ", trouble.partition("\n")[0])[:2])


def _is_plugged_in(device: str) -> bool:
    return "://" in device or os.path.exists(device) or any(p.device == device for p in list_ports.comports())

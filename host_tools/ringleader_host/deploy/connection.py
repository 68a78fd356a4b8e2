"""A connection to a board's raw REPL, through mpremote. However it ends, the board is started again."""

# mpremote has no annotations.
# mypy: allow-untyped-calls

import ast
import contextlib
import re
import struct
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from ringleader_host.base.errors import UserError
from ringleader_host.usb import ports

from .console import STOP_WATCHDOG, Console, SilenceError
from .micropython.image import NEEDED, is_too_old

PATIENCE_S = 30  # for one answer: erasing a block of flash can take 0.4 s, and a call may erase dozens
CHUNK_BYTES = 2048
ONBOARD = Path(__file__).parent / "onboard"
# mpremote unpacks a reply that was cut short.
_LINK_FAILURES = (TransportError, SilenceError, OSError, struct.error)
_ABOUT = f"""\
import sys
sys.path[:] = [".frozen"]  # the owner's os.py or hashlib.py must not stand in for the real one
import os
{STOP_WATCHDOG}
def about():
    return sys.implementation.name, sys.platform, tuple(os.uname())
def leave_folder():
    folder = os.getcwd()
    os.chdir("/")
    return folder
"""


class BoardError(UserError):
    """Code on the board raised an exception."""

    def __init__(self, traceback: str) -> None:
        self.cause = traceback.strip().rpartition("\n")[2]
        super().__init__(
            f"The board reported '{self.cause}'. Restart it: {ports.RESTART}. Then run `ringleader flash`."
        )


class Boot(NamedTuple):
    """How boot.py left the board."""

    ended: bool = True
    folder: str = "/"
    started_watchdog: bool = False


class Connection:
    def __init__(self, device: str, transport: SerialTransport) -> None:
        self.device = device
        self.micropython = self.machine = ""
        self.boot = Boot()
        self._transport = transport
        self._console = Console(transport.serial)
        self._is_stopped = False

    def run(self, code: str, timeout_s: float = PATIENCE_S) -> str:
        """Run code on the board and return what it printed."""
        with self._link():
            printed, traceback = self._transport.exec_raw(code, timeout=timeout_s)
        if traceback:
            raise BoardError(traceback.decode(errors="replace"))
        return str(printed.decode(errors="replace"))

    def write_file(self, path: str, content: bytes, progress: Callable[[int, int], None] | None) -> None:
        """`progress` is given the bytes written and the bytes in all."""
        with self._link():
            try:
                self._transport.fs_writefile(path, content, CHUNK_BYTES, progress)
            except TransportExecError as error:
                raise BoardError(error.error_output) from error
            except OSError as error:
                # mpremote turns the board's own OSError into one that looks like this computer's.
                if isinstance(error.__context__, TransportExecError):
                    raise BoardError(error.__context__.error_output) from error
                raise

    def load(self, name: str) -> None:
        """Define the functions of one file of `onboard` on the board."""
        self.run((ONBOARD / f"{name}.py").read_text(encoding="utf-8"))

    def call(self, function: str, *args: object, timeout_s: float = PATIENCE_S) -> Any:  # noqa: ANN401
        """The result of a loaded function. Arguments and result must be plain literals."""
        printed = self.run(f"print(repr({function}({', '.join(map(repr, args))})))", timeout_s)
        try:
            return ast.literal_eval(printed.strip().rpartition("\n")[2])
        except (SyntaxError, ValueError) as error:
            raise UserError(
                f"The board's answer on {self.device} was garbled. Close any other program that has the port "
                "open, and repeat the command."
            ) from error

    def take_over(self) -> None:
        """Stop the board's program, and learn what it runs on. Whatever was loaded is forgotten."""
        try:
            boot_ended = self._console.take_over()
        except _LINK_FAILURES as error:
            raise UserError(
                f"Nothing on {self.device} answers as MicroPython does. Close any other program that has "
                f"the port open, and restart the board, which stray bytes can leave deaf: {ports.RESTART}. "
                f"If its program ignores Ctrl-C, {ports.ENTER_BOOTSEL} and run `ringleader flash --rescue`, "
                "which keeps its files."
            ) from error
        self._is_stopped = True
        self.run(_ABOUT)
        python, platform, (_, _, release, _, machine) = self.call("about")
        self.micropython, self.machine = release, machine
        if python != "micropython":
            raise UserError(f"This board runs {python}, not MicroPython. {ports.INSTALL_MICROPYTHON}")
        if platform != "rp2":
            raise UserError(
                f"{self.device} is a {self.machine}. Ringleader needs an RP2040 board, such as a "
                "Raspberry Pi Pico: plug one in and choose it with --port."
            )
        had_watchdog = self.call("stop_watchdog")
        self.boot = Boot(boot_ended, self.call("leave_folder"), had_watchdog)

    def try_starting(self, seconds: float) -> tuple[str, bool]:
        """Run the board's program for a time. Returns what it printed, and whether it lasted."""
        with self._link():
            self._console.start()
            printed, running = self._console.watch(seconds)
        self.take_over()
        return printed.replace("\r\n", "\n"), running

    def start(self) -> None:
        """Leave the board to its program."""
        if self._is_stopped:
            self._is_stopped = False
            with self._link():
                self._console.start()

    def enter_bootsel(self) -> None:
        self._is_stopped = False
        with contextlib.suppress(*_LINK_FAILURES):  # the port goes before any answer
            self._transport.exec_raw_no_follow("import machine; machine.bootloader()")

    @contextlib.contextmanager
    def _link(self) -> Iterator[None]:
        try:
            yield
        except _LINK_FAILURES as error:
            raise UserError(
                f"Lost the board on {self.device}. Its program and settings are whole. "
                "Plug it in again and repeat the command."
            ) from error


@contextlib.contextmanager
def connect(port: str, however_old: bool = False) -> Iterator[Connection]:
    device = ports.choose(port)
    transport = _open(device)
    with contextlib.ExitStack() as ending:
        ending.callback(_close, transport)
        connection = Connection(device, transport)
        ending.callback(_start_if_there, connection)
        connection.take_over()
        if is_too_old(connection.micropython) and not however_old:
            raise UserError(
                f"This board has MicroPython {connection.micropython}, and {NEEDED}. `ringleader flash "
                "--board NAME` installs that and keeps the board's files: --help lists the names."
            )
        yield connection


def _open(device: str) -> SerialTransport:
    try:
        return SerialTransport(device, timeout=PATIENCE_S)
    except TransportError as error:
        raise UserError(ports.why_it_wont_open(device)) from error
    except (ValueError, re.error) as error:
        raise UserError(
            f"'{device}' is not a port ({error}). See --port in this command's --help."
        ) from error


def _start_if_there(connection: Connection) -> None:
    with contextlib.suppress(UserError):  # it will start when it is next switched on
        connection.start()


def _close(transport: SerialTransport) -> None:
    with contextlib.suppress(OSError):  # the board may be gone
        transport.close()

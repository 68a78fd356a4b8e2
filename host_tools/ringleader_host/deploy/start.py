"""Whether Ringleader runs when the board starts, and if not, why.

The board is restarted and then interrupted. The traceback of that Ctrl-C shows where it had got to, so this
needs no help from the firmware, and works with any release.
"""

import re
from typing import NamedTuple

from ringleader.rp2 import storage
from ringleader_host.usb.ports import ENTER_BOOTSEL

from .build import MAIN
from .connection import Connection
from .console import BOOT_PATIENCE_S
from .files import Files

BOOT = "/boot.py"
WAITS_S = (1, 2, 4, 8)  # the first is enough unless boot.py dawdles
_FRAME = re.compile(r'^  File "(.+)", line \d+.*$', re.MULTILINE)
_MAIN_LOOP = re.compile(r"^  File .*ringleader/.+ step$", re.MULTILINE)


class Fault(NamedTuple):
    cause: str
    fix: str = "`ringleader flash` sets it aside, under another name."
    in_boot: bool = True


def find_fault(connection: Connection) -> Fault | None:
    """Leaves a fresh interpreter, with nothing loaded."""
    if not connection.boot.ended:
        return Fault(f"boot.py doesn't end within {BOOT_PATIENCE_S} s")
    if connection.boot.folder != "/":
        return Fault(f"boot.py changes the folder to {connection.boot.folder}, which hides main.py")
    if connection.boot.started_watchdog:
        return Fault("boot.py starts the watchdog, which would restart the board again and again")
    for seconds in WAITS_S:
        printed, running = connection.try_starting(seconds)
        traceback = printed.rpartition("Traceback (most recent call last):")[2]
        if not running:
            return _why_it_ended(traceback, Files(connection))
        if _MAIN_LOOP.search(traceback):
            return None
    files = Files(connection)
    if crash := files.read(storage.CRASH_FILE).decode(errors="replace").strip():
        cause = f"it crashes as it starts, with '{_exception_in(crash)}'"
        return _elsewhere(cause, "Try `ringleader config --defaults`, or a newer Ringleader.", files)
    frames = _FRAME.findall(traceback)
    cause = f"after {WAITS_S[-1]} s it has got no further than {frames[-1] if frames else 'main.py'}"
    return _elsewhere(cause, "Run `ringleader flash`.", files)


def _why_it_ended(traceback: str, files: Files) -> Fault:
    frames = _FRAME.findall(traceback)
    if not frames:
        reinstall = f"If `ringleader flash` doesn't cure that, {ENTER_BOOTSEL} and run it again."
        return _elsewhere("main.py is not run, or ends at once", reinstall, files)
    script = BOOT if frames[0] == BOOT[1:] else MAIN
    cause = f"{script[1:]} fails with '{_exception_in(traceback)}'"
    return Fault(cause) if script == BOOT else _elsewhere(cause, "Run `ringleader flash`.", files)


def _elsewhere(cause: str, fix: str, files: Files) -> Fault:
    if BOOT[1:] in files.names():
        fix += " The board's boot.py, which runs first, may be to blame: rename it or remove it."
    return Fault(cause, fix, in_boot=False)


def _exception_in(traceback: str) -> str:
    """The line after the last frame."""
    return _FRAME.split(traceback)[-1].strip().partition("\n")[0]

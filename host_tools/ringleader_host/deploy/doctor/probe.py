"""What the doctor can do to a board."""

from collections.abc import Sequence
from typing import NamedTuple

from ringleader.kit.settings import Settings
from ringleader.rp2 import storage
from ringleader.shell.settings_file import to_text

from .. import build, config, packing
from ..connection import PATIENCE_S, Connection
from ..files import Files


class Supply(NamedTuple):
    latched: bool  # as the settings have it
    strapped: bool
    millivolts: int  # at VSYS; 0 if the board can't tell
    last_on_cells: int  # the same; 0 if it has had USB ever since the power came on


class Probe:
    def __init__(self, connection: Connection) -> None:
        self._files = files = Files(connection)
        self._call = connection.call
        self.board = f"{connection.machine}, MicroPython {connection.micropython}"
        self.folder = config.installed_folder(files)
        connection.run(packing.using(self.folder, "import ringleader.rp2.loop"))
        connection.load("checks")
        self.last_crash = files.read(storage.CRASH_FILE).decode(errors="replace").strip()
        self.settings = config.load(files)

    def holds(self, firmware: build.Build) -> bool:
        return self.folder == firmware.folder and self._files.digests(self.folder) == firmware.digests()

    def save(self, settings: Settings) -> None:
        config.save(self._files, settings)
        self.settings = settings

    def show(self, settings: Settings, frames: Sequence[bytes], frame_ms: int = 0) -> None:
        """Darken the ring, then send it each frame. The last stays."""
        self._call("show", _saved(settings), list(frames), frame_ms)

    def sound(self, hz: int, ms: int, rest_ms: int) -> None:
        self._call("sound", _saved(self.settings), hz, ms, rest_ms)

    def supply(self) -> Supply:
        return Supply(*self._call("supply", _saved(self.settings)))

    def is_pressed(self, pin: int) -> bool:
        return bool(self._call("is_pressed", pin))

    def await_press(self, pins: list[int], patience_s: int) -> tuple[int, float] | None:
        """The pin that was pressed and let go, and its bounce in milliseconds. The likeliest goes first."""
        press = self._call("await_press", pins, patience_s * 1000, timeout_s=patience_s + PATIENCE_S)
        return None if press is None else (press[0], press[1] / 1000)

    def time_round(self, settings: Settings) -> float:
        """Milliseconds from ding to buzz."""
        microseconds = self._call("time_round", _saved(settings), timeout_s=settings.seconds + PATIENCE_S)
        return float(microseconds / 1000)

    def spin_pairs(self, pairs: int) -> list[list[int]] | None:
        """How often each number followed each, or None if the source is stuck."""
        counts: list[list[int]] | None = self._call("spin_pairs", self.settings.dial, pairs)
        return counts


def _saved(settings: Settings) -> bytes:
    return to_text(settings).encode()

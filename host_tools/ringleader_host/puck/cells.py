"""The simulated device's cells and latch."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ringleader.shell.supply import DIODE_MV, FLAT_MV, FRESH_MV, LEVELS, LOW_MV, Supply

# Of the three cells together, a little way into each level.
MILLIVOLTS = dict(zip(LEVELS, (FRESH_MV + 600, LOW_MV + 200, FLAT_MV + 200), strict=True))


class Change(NamedTuple):
    ms: int  # since power-on
    millivolts: int


class SimulatedCells(Supply):
    def __init__(
        self, latched: bool, now: Callable[[], int], is_lent: Callable[[], bool], flash: Sequence[bytes] = ()
    ) -> None:
        super().__init__()
        self.latched = self.measured = latched
        self.changes = deque([Change(0, MILLIVOLTS["good"])])  # the one in force, and those to come
        self.held = True
        self.flash = list(flash)  # the lines that are kept
        self._now, self._is_lent = now, is_lent

    def millivolts(self) -> int:
        while len(self.changes) > 1 and self.changes[1].ms <= self._now():
            self.changes.popleft()
        return self.changes[0].millivolts - DIODE_MV if self.measured else 0

    def on_usb(self) -> bool:
        """As a real one would be, while a game on the computer is in charge."""
        return self._is_lent()

    def hold(self, on: bool) -> None:
        self.held = on

    def kept(self) -> list[bytes]:
        return self.flash

    def keep(self, lines: list[bytes]) -> bool:
        self.flash = lines
        return True

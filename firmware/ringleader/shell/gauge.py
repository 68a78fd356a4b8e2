"""Judges the cells: good, low or flat."""

from ..kit.deadline import Deadline
from .supply import DIODE_MV, FLAT, FLAT_MV, FRESH_MV, GOOD, LEVELS, LOW_MV, Supply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Kit

CELLS = "cells"  # an event: their level, their millivolts

SETTLES_MS = 50  # after a switch-on, when the ring's supply dips VSYS; and between a low reading and the next
MEASURES_EVERY_MS = 2000


class Gauge:
    def __init__(self, supply: Supply, kit: "Kit") -> None:
        self.level = GOOD
        self.deadline = Deadline()  # of the next reading
        self._supply, self._kit = supply, kit
        self._doubted = False  # the last reading was a level worse

    def start(self, now: int, may_be_new: bool) -> None:
        self.deadline.set(now, SETTLES_MS)
        if may_be_new:
            self.level = GOOD

    def update(self, now: int) -> bool:
        """Takes a reading if one is due. Returns whether the level has changed."""
        millivolts = self._supply.millivolts() if self.deadline.passed(now) else 0
        if not millivolts:  # and a board that can't tell is not asked again
            return False
        before = self.level
        # Two readings in a row make it one level worse, so cells are only judged flat once dimmed.
        worse = before != FLAT and millivolts < (FLAT_MV if before else LOW_MV)
        self.level = before + 1 if worse and self._doubted else GOOD if millivolts >= FRESH_MV else before
        self._doubted = worse and not self._doubted
        self.deadline.set(now, SETTLES_MS if worse else MEASURES_EVERY_MS)
        if self.level != before:
            self._kit.report(CELLS, LEVELS[self.level], millivolts + DIODE_MV)
        return self.level != before

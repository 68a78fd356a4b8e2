"""The cells: judging them good, low or flat, and the sign that says so in a lull in play."""

from ..kit.deadline import Deadline
from ..kit.ring import AMBER, BRIGHT, DARK, DIM, RED, Ring
from .supply import DIODE_MV, FLAT, FLAT_MV, FRESH_MV, GOOD, LEVELS, LOW, LOW_MV, Supply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Kit

CELLS = "cells"  # an event: their level, their millivolts
SIGN = "cells sign"  # an event: their level

SETTLES_MS = 50  # after a switch-on, when the ring's supply dips VSYS; and between a low reading and the next
MEASURES_EVERY_MS = 2000
LULL_MS = (15_000, 15_000, 3000)  # by level: how long a result is left alone before the sign hides it
REMINDS_MS = 5 * 60_000
SIGN_STEPS, SIGN_STEP_MS = 3, 800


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


class Sign:
    def __init__(self, gauge: Gauge, kit: "Kit") -> None:
        self.steps_left = 0  # while it shows
        self.has_said_flat = False  # it has been shown to its end, and nothing has happened since
        self.deadline = Deadline()  # of its first step, its next or its end
        self._gauge, self._kit = gauge, kit

    def start(self, now: int) -> None:
        self._await(now, 2 * SETTLES_MS)  # by when the gauge has had two readings

    def put_off(self, now: int) -> None:
        lull_ms = LULL_MS[self._gauge.level]
        if self.steps_left or not self.deadline.pending or self.deadline.wait(now) < lull_ms:
            self._await(now, lull_ms)

    def level_has_changed(self, now: int, in_use: bool) -> None:
        if self._gauge.level != LOW:  # flat cells can't wait for a reminder, and good ones end the sign
            self._await(now, LULL_MS[self._gauge.level] if in_use else 0)

    def update(self, now: int, is_calm: bool) -> bool:
        """Returns whether it has begun, drained a step or ended."""
        level, was_showing = self._gauge.level, self.steps_left > 0
        if not is_calm:
            self.put_off(now)
            return was_showing
        self.deadline.passed(now)
        if level == GOOD or self.deadline.pending:
            return False
        self.steps_left = self.steps_left - 1 if was_showing else SIGN_STEPS
        self.has_said_flat = level == FLAT and not self.steps_left
        self.deadline.set(now, SIGN_STEP_MS if self.steps_left else REMINDS_MS)
        if not was_showing:
            self._kit.report(SIGN, LEVELS[level], 0)
        return True

    def draw(self, ring: Ring) -> None:
        """A cell with its cap at the top, which drains: half of the ring, a quarter, two LEDs."""
        each_side = max(1, ((self.steps_left - 1) * ring.leds + 4) // 8)
        hue = RED if self._gauge.level == FLAT else AMBER
        ring.fill(DARK)
        ring.paint(-1, 2, hue + DIM)
        ring.paint(ring.leds // 2 - each_side, 2 * each_side, hue + BRIGHT)

    def _await(self, now: int, ms: int) -> None:
        self.steps_left, self.has_said_flat = 0, False
        self.deadline.set(now, ms)

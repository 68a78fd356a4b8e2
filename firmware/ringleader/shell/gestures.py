"""From the button's raw level to presses, releases and how long it has been held.

    STEADY ──► MOVED ──► BOUNCING ──► STEADY     an edge that lasts is believed, and its bounce ignored
                ▲ │
                │ ▼
                BACK ───────────────► STEADY     one that doesn't was a glitch, or a gap in a press

Each phase waits for one deadline. A gesture lasts from the first contact to the first opening.
"""

from adafruit_ticks import ticks_diff
from micropython import const

from ..kit.deadline import Deadline

TAP, HOLD, LONG_HOLD, TOO_LONG = 0, 1, 2, 3
NAMES = ("tap", "hold", "long hold", "too long")
ENDS_MS = (1000, 3000, 8000)  # when each gesture turns into the next

UNCHANGED, PRESSED, RELEASED, LENGTHENED = 0, 1, 2, 3

CONFIRM_MS = 2  # two ticks apart is over 1 ms apart, so a shorter glitch is never believed
WORST_BOUNCE_MS = 30  # of a worn switch at either edge, and the longest gap under a wobbly finger
BOUNCE_MS = WORST_BOUNCE_MS + CONFIRM_MS
_QUICK_MS = const(400)  # a release this soon is believed at once; a later one must outlast any gap

_STEADY = const(0)
_MOVED = const(1)
_BACK = const(2)
_BOUNCING = const(3)


class Gestures:
    def __init__(self) -> None:
        self.down = False  # as it is believed to be
        self.gesture = TAP  # what the press has become, or what the last one was
        self.began = 0  # its first contact
        self.deadline = Deadline()
        self._phase = _STEADY
        self._edge_at = 0

    def untouched(self) -> bool:
        return not (self.down or self._phase == _MOVED or self._phase == _BACK)

    def sense(self, now: int, closed: bool) -> None:
        """Follows the contact. That alone changes nothing that is believed."""
        phase, deadline = self._phase, self.deadline
        if closed == self.down:
            if phase == _MOVED:
                self._phase = _BACK
                deadline.set(self._edge_at, BOUNCE_MS)
        elif phase != _MOVED and phase != _BOUNCING and deadline.wait(now) > 0:  # what is due comes first
            if phase == _STEADY:
                self._edge_at = now
                self.began = self.began if self.down else now
            may_be_a_gap = self.down and (self.gesture != TAP or ticks_diff(now, self.began) > _QUICK_MS)
            self._phase = _MOVED
            deadline.set(now, BOUNCE_MS if may_be_a_gap else CONFIRM_MS)

    def update(self, now: int, closed: bool) -> int:
        """The next thing that has happened. Call again until it is UNCHANGED."""
        self.sense(now, closed)
        if not self.deadline.passed(now):
            return UNCHANGED
        if self._phase == _MOVED:
            self._phase, self.down = _BOUNCING, closed
            self.deadline.set(self._edge_at, BOUNCE_MS)
            if not closed:
                return RELEASED
            self.gesture = TAP
            return PRESSED
        if self._phase == _STEADY:
            self.gesture += 1
            self._settle()
            return LENGTHENED
        self._settle()  # the bounce is over
        return self.update(now, closed)

    def _settle(self) -> None:
        self._phase = _STEADY
        if self.down and self.gesture != TOO_LONG:
            self.deadline.set(self.began, ENDS_MS[self.gesture])

"""From the button's raw level to presses, releases and how long it has been held."""

from adafruit_ticks import ticks_diff

from ..kit.deadline import Deadline

TAP, HOLD, LONG_HOLD, TOO_LONG = 0, 1, 2, 3
NAMES = ("tap", "hold", "long hold", "too long")
ENDS_MS = (1000, 3000, 8000)  # when each gesture turns into the next

UNCHANGED, PRESSED, RELEASED, LENGTHENED = 0, 1, 2, 3

CONFIRM_MS = 2  # two ticks apart is over 1 ms apart, so a shorter glitch is never believed
WORST_BOUNCE_MS = 30  # of a worn switch at either edge, and the longest gap under a wobbly finger
BOUNCE_MS = WORST_BOUNCE_MS + CONFIRM_MS
QUICK_MS = 400  # the release of a press this short is believed at once


class Gestures:
    """A press and a quick release are believed early, and their bounce ignored afterwards. A later release
    must outlast any gap. Either way, a gesture lasts from the first contact to the first opening."""

    def __init__(self) -> None:
        self.down = False
        self.gesture = TAP  # what the press has become, or what the last one was
        self.began = 0  # its first contact
        self._deaf = False  # to the rest of the bounce of an edge that was believed
        self._wavering = False  # the contact has opened, perhaps only for a gap
        self._confirmed = Deadline()
        self._bounce_ends = Deadline()
        self._lengthens = Deadline()
        self.deadlines = (self._confirmed, self._bounce_ends, self._lengthens)

    def untouched(self) -> bool:
        return not (self.down or self._confirmed.pending) and (self._deaf or not self._bounce_ends.pending)

    def update(self, now: int, pressed: bool) -> int:
        """The next thing that has happened. Call again until it is UNCHANGED."""
        if self._bounce_ends.pending and self._bounce_ends.passed(now):
            self._deaf = False
        if self._wavering and pressed and not self._bounce_ends.pending:
            self._wavering = False
            self._become(self.gesture)
        if self._lengthens.pending and self._lengthens.passed(now):
            self._become(self.gesture + 1)
            return LENGTHENED
        if self._deaf or pressed == self.down:
            self._confirmed.pending = False
        elif not self._confirmed.pending:
            self._notice_edge(now)
        elif self._confirmed.passed(now):
            self.down, self._wavering, self._deaf = pressed, False, self._bounce_ends.pending
            if not pressed:
                return RELEASED
            self._become(TAP)
            return PRESSED
        return UNCHANGED

    def _notice_edge(self, now: int) -> None:
        if not (self._bounce_ends.pending or self._wavering):
            self._bounce_ends.set(now, BOUNCE_MS)
            if self.down:
                self._wavering = True
                self._lengthens.clear()
            else:
                self.began = now
        may_be_a_gap = self.down and (self.gesture != TAP or ticks_diff(now, self.began) > QUICK_MS)
        self._confirmed.set(now, BOUNCE_MS if may_be_a_gap else CONFIRM_MS)

    def _become(self, gesture: int) -> None:
        self.gesture = gesture
        if gesture != TOO_LONG:
            self._lengthens.set(self.began, ENDS_MS[gesture])

"""When the puck sleeps or goes off. docs/power.md has the rules.

    STARTING ──► UNUSED ──► IN_USE ──► ASLEEP ──► OFF
        ▲          └──► FAILING ◄──┘      │        │
        └───────────── a press ───────────┴────────┘

Any of the first four can fall ASLEEP. Only a supply with a latch is ever STARTING, FAILING or OFF.
"""

from micropython import const

from ..kit import events
from ..kit.deadline import Deadline
from ..kit.ring import DARK, FAINT, GREEN, Ring
from .cells import SETTLES_MS, Gauge, Sign
from .supply import FLAT, Supply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Kit
    from .press import Press

_STARTING = const(0)  # the press that switched it on may still bounce
_UNUSED = const(1)  # no press has followed that one, so it may have been a bump
IN_USE = 2
_FAILING = const(3)  # the error sign of one crash too many is showing
_ASLEEP = const(4)  # with a latch, this lasts only until what must be kept has been written
OFF = 5  # the latch is let go. The power dies in a few seconds, or never on USB

OFF_EVENT = "off"  # why. It follows "sleep", and "wake" ends both
IDLE, BUMP, STUCK, CRASHES, FLAT_CELLS = "idle", "bump", "button held", "crashes", "flat cells"

SLEEPS_AFTER_MS = 10 * 60_000
UNATTENDED_MS = 50_000  # the latch then takes up to 9 s to let go, which is still within the minute


class Power:
    def __init__(self, supply: Supply, kit: "Kit", press: "Press", gauge: Gauge, sign: Sign) -> None:
        self.state = _STARTING
        self._supply, self._kit, self._press, self._gauge, self._sign = supply, kit, press, gauge, sign
        self._why = IDLE  # it fell asleep
        self._sleeps = Deadline()
        self._times_out = Deadline()  # see `_time_out`
        self.deadlines = (self._sleeps, self._times_out)

    def is_asleep(self) -> bool:
        return self.state >= _ASLEEP

    def hears_presses(self, awake: bool) -> bool:
        """Whether one that begins now would count. On flat cells, a carrier heeds only a running clock."""
        if self.state == _STARTING or self.state >= _ASLEEP:
            return False
        return awake or not (self._supply.latched and self._gauge.level == FLAT)

    def is_going_off(self) -> bool:
        return self.state == _ASLEEP and self._supply.latched

    def may_have_died(self) -> bool:
        return self.state == OFF and not self._supply.on_usb()

    def switch_on(self, now: int) -> None:
        self._supply.hold(True)
        self._gauge.start(now, self.state == OFF)
        self._sign.start(now)
        self._sleeps.set(now, SLEEPS_AFTER_MS)
        self.state = _STARTING if self._supply.latched else _UNUSED
        if self._supply.latched:
            self._press.spend()
            self._times_out.set(now, SETTLES_MS)

    def pressed(self, now: int, counts: bool) -> None:
        if self.state >= _ASLEEP:
            self._wake(now)
        elif counts:
            self._use(now)
        self._sleeps.set(now, SLEEPS_AFTER_MS)

    def released(self, now: int) -> None:
        if self.state < _ASLEEP:
            self._sleeps.set(now, SLEEPS_AFTER_MS)
        elif not self._supply.latched:  # with one, lifting a weight off the button leaves it off
            self._wake(now)

    def commanded(self, now: int) -> None:
        """A computer is about to use it."""
        if self.state >= _ASLEEP:
            self._wake(now)
        self._use(now)
        self._sleeps.set(now, SLEEPS_AFTER_MS)

    def stay_awake(self, now: int) -> None:
        """A clock runs, which not even a weight on the button may stop."""
        self._sleeps.set(now, SLEEPS_AFTER_MS)
        if self.state == IN_USE and self._supply.latched:
            self._times_out.set(now, UNATTENDED_MS)

    def crashed(self, now: int, sign_ms: int) -> None:
        if self._supply.gives_up() and self.state < _FAILING:
            self.state = _FAILING
            self._times_out.set(now, sign_ms)

    def catch_up(self, now: int) -> None:
        """With its `deadlines`, and with the sign of flat cells."""
        if self._sleeps.passed(now):
            self.fall_asleep()
        if self._times_out.passed(now):
            self._time_out(now)
        if self._sign.has_said_flat and self._supply.latched:
            self.fall_asleep(FLAT_CELLS)

    def fall_asleep(self, why: str = IDLE) -> None:
        if self.state < _ASLEEP:
            self.state, self._why = _ASLEEP, why
            self._sleeps.clear()
            self._times_out.clear()
            self._press.spend()
            self._kit.report(events.SLEEP, 0, 0)

    def go_off(self) -> None:
        self.state = OFF
        self._kit.report(OFF_EVENT, self._why, 0)
        self._supply.hold(False)

    def draw_asleep(self, ring: Ring) -> None:
        ring.fill(DARK)
        if not self._supply.latched:  # as a reminder of its switch
            ring.inks[0] = GREEN + FAINT

    def _wake(self, now: int) -> None:
        if self.state == OFF:
            self._supply.forget_crashes()
        self._kit.report(events.WAKE, 0, 0)
        self.switch_on(now)

    def _use(self, now: int) -> None:
        self._sign.put_off(now)
        if self.state != _FAILING:
            self.state = IN_USE
            if self._supply.latched:
                self._times_out.set(now, UNATTENDED_MS)

    def _time_out(self, now: int) -> None:
        if self.state == _STARTING:
            self.state = _UNUSED
            self._times_out.set(self._times_out.at, UNATTENDED_MS - SETTLES_MS)
        elif self.state == _FAILING:
            self.fall_asleep(CRASHES)
        elif self._press.button.down:
            self.fall_asleep(STUCK)
        elif self.state == _UNUSED and not self._supply.on_usb():  # plugging in is no bump
            self.fall_asleep(BUMP)

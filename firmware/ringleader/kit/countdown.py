"""The base of every clock that can be paused, warns once and ends with the buzz."""

from . import events, pictures, sounds
from .actions import State
from .deadline import NO_HURRY_MS, Deadline
from .mode import Kit, Mode
from .ring import AMBER, FAINT, HALF, RED, Ring
from .sounds import DO, LA, SO, tune

BUZZING = State("The buzz", deaf=True)  # so that a tap that comes too late starts nothing

WATCHES_PRESS_MS = 20  # how often a cue that waits for a press looks again
_PULSE_MS = 500
_WARNING = tune(60, LA, 0, LA, 0, LA)
_PAUSE, _RESUME = tune(70, SO, DO), tune(70, DO, SO)


def warning_ms(full: int) -> int:
    """How long before its end a clock of this length warns."""
    return 30_000 if full >= 300_000 else min(10_000, full // 3)


class Countdown(Mode):
    """A subclass sets `full` and `left`, and `number` in seconds. Its `perform` calls `run`, `halt`, `pause`
    and `resume`, none of which changes `state`. It writes `ran_out`, and a `draw` that calls `draw_time`.
    """

    fields: "tuple[str, ...]" = ("left", "delay", "will_warn", "ends", "buzz_ends")
    runs_behind_menu = True

    def __init__(self, kit: Kit, spec: str) -> None:
        self.seat = 0  # whose time it is
        self.full = 1  # milliseconds
        # As they were when it last started or stopped. The delay passes before `left` begins to fall.
        self.left, self.delay = 1, 0
        self.will_warn = False
        self.ends = Deadline()
        self.buzz_ends = Deadline()
        self.span = kit.leds  # the LEDs that show the full time
        self.lit, self.pulses = 0, False  # its picture, as of the last `update`
        super().__init__(kit, spec)

    def time_left(self, now: int) -> int:
        return min(self.left, max(1, self.ends.wait(now))) if self.ends.pending else self.left

    def run(self, now: int) -> None:
        """Starts counting `left` down, in silence. A pause keeps whole milliseconds, so no error adds up."""
        self.ends.set(now, self.delay + self.left)
        self.will_warn = self.left > warning_ms(self.full)

    def halt(self, now: int) -> None:
        """Stops counting, in silence. `left` keeps the time that remains."""
        self.left = self.stop(self.left, self.ends, now)

    def stop(self, left: int, ends: Deadline, now: int) -> int:
        """Returns what remains of `left`. A press stops it as of its first contact, however slow it is."""
        if ends.pending:
            began = self.kit.press_began()
            to_go = min(max(1, ends.wait(now if began is None else began)), self.delay + left)
            left = min(left, to_go)
            self.delay = to_go - left
            ends.clear()
        return left

    def waits_for_press(self, passed: Deadline) -> bool:
        """A press that began in time counts, so what is due then must wait to see what it does."""
        began = self.kit.press_began()
        return began is not None and passed.wait(began) > 0

    def pause(self, now: int) -> None:
        """`halt`, with its sound and its event."""
        self.halt(now)
        self._announce(_PAUSE, events.PAUSED, now)

    def resume(self, now: int) -> None:
        """`run`, with its sound and its event."""
        self.run(now)
        self._announce(_RESUME, events.RESUMED, now)

    def ran_out(self, at: int) -> None:
        """The time ended at `at`, which may be a little before now. The buzz has begun, `left` is 0, and
        `state` is BUZZING, until `after_buzz` says what follows.

        To go on at once instead, set `state`. To count again, set `left` and call `run(at)`, so that no
        lateness adds up.
        """

    def after_buzz(self) -> State:
        return self.states[0]

    def update(self, now: int) -> int:
        ends = self.ends
        if ends.wait(now) <= 0:
            if self.waits_for_press(ends):
                return WATCHES_PRESS_MS
            ends.clear()
            self.left, self.delay, self.state = 0, 0, BUZZING
            self.kit.buzz(now)
            self.ran_out(ends.at)
            if self.state is BUZZING:
                self.buzz_ends.set(now, sounds.BUZZ_MS)
                return sounds.BUZZ_MS
        elif self.state is BUZZING:
            if (buzzes_for := self.buzz_ends.wait(now)) > 0:
                return buzzes_for
            self.buzz_ends.clear()
            self.state = self.after_buzz()
        left, full, to_go = self.left, self.full, ends.wait(now)
        if ends.pending:
            left = min(left, max(1, to_go))
        lit = (min(left, full) * self.span + full - 1) // full
        if not ends.pending or self.kit.press_began() is None:  # or an LED might go out, and then come back
            self.lit = lit
        if not ends.pending:
            return NO_HURRY_MS
        to_warning = left - warning_ms(full)
        if self.will_warn and to_warning <= 0:
            self.will_warn = False
            self._announce(_WARNING, events.WARNING, now)
        self.pulses = not self.will_warn and (left - 1) // _PULSE_MS % 2 == 1
        if to_go > left:  # in the delay
            return min(to_go - left, NO_HURRY_MS)
        to_next_led = left - (lit - 1) * full // self.span
        return min(to_next_led, to_warning if self.will_warn else (left - 1) % _PULSE_MS + 1, NO_HURRY_MS)

    def interrupt(self, now: int) -> None:
        """A subclass that can pause extends this."""
        if self.state is BUZZING:
            self.state = self.after_buzz()

    def draw_number(self, ring: Ring) -> None:
        pictures.set_time(ring, self.number, AMBER)

    def draw_time(self, ring: Ring, first: int, hue: int, level: int) -> None:
        """An arc from LED `first` that drains. Past the warning, the drained part pulses; in a pause, the
        arc is dashed."""
        lit = self.lit
        if not self.ends.pending:
            for led in range(0, max(lit, 5), 2):  # at least three dashes, or it would seem to run
                ring.inks[(first + led) % ring.leds] = hue + (min(level, HALF) if led < lit else FAINT)
            return
        ring.paint(first, lit, hue + level)
        if self.pulses:
            ring.paint(first + lit, self.span - lit, RED + FAINT)

    def _announce(self, sound: "sounds.Sound", event: str, now: int) -> None:
        self.kit.voice.play(sound, now)
        self.kit.report(event, self.time_left(now), self.seat)

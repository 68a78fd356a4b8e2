"""The base of every mode whose pointer runs round to a result that is already drawn."""

from adafruit_ticks import ticks_diff

from . import events, sounds
from .actions import TURNING
from .deadline import NO_HURRY_MS
from .mode import Kit, Mode
from .ring import BRIGHT, FAINT, Ring

FRAME_MS = 15
TURN_MS = 90 * FRAME_MS
CLICKS_A_LAP = 12
_STEPS = 16  # positions of the pointer from one LED to the next


class PointerMode(Mode):
    """A subclass calls `turn_to`, and writes `landed` and `draw_at_rest`."""

    def __init__(self, kit: Kit, spec: str) -> None:
        self._began = self._start = self._distance = self._position = self._hue = 0
        self._dial = kit.settings.dial  # as it was for the last spin
        super().__init__(kit, spec)

    def turn_to(self, led: int, hue: int, now: int) -> None:
        kit, leds = self.kit, self.kit.settings.leds
        # Under two laps: any faster and the pointer would pass an LED more than three times a second.
        self._distance = (leds + (led - kit.pointer_led) % leds) * _STEPS
        self._start = self._position = kit.pointer_led * _STEPS
        self._began, self._hue, kit.pointer_led = now, hue, led
        self.state, self._dial = TURNING, kit.settings.dial
        self.kit.voice.play(sounds.CLICK, now)
        self.kit.report(events.TURNING, 0, 0)

    def dial_has_changed(self) -> bool:
        """Since the last spin. If so, the number that it gave has no place on the face any more."""
        return self._dial != self.kit.settings.dial

    def draw_at_rest(self, ring: Ring) -> None:
        """In place of `draw`, whenever the pointer isn't turning."""
        raise NotImplementedError

    def update(self, now: int) -> int:
        if self.state is TURNING:
            elapsed = ticks_diff(now, self._began)
            if elapsed < TURN_MS:
                self._move(elapsed - elapsed % FRAME_MS, now)
                return FRAME_MS - elapsed % FRAME_MS
            self.landed(now)
        return NO_HURRY_MS

    def draw(self, ring: Ring) -> None:
        if self.state is not TURNING:
            self.draw_at_rest(ring)
            return
        # It glides between LEDs, on a faint track so that no LED blinks as it passes.
        led, onward = self._position // _STEPS, self._position % _STEPS
        ring.fill(self._hue + FAINT)
        ring.inks[led % ring.leds] = self._hue + max(FAINT, BRIGHT - onward)
        ring.inks[(led + 1) % ring.leds] = self._hue + max(FAINT, onward)

    def _move(self, elapsed: int, now: int) -> None:
        # t(7 - 3t)/4 in 1024ths: slows evenly to a seventh of its speed, in ints that fit 31 bits.
        time = elapsed * 1024 // TURN_MS
        position = self._start + (self._distance * (time * (7 * 1024 - 3 * time) >> 12) >> 10)
        lap = self.kit.settings.leds * _STEPS
        if position * CLICKS_A_LAP // lap != self._position * CLICKS_A_LAP // lap:
            self.kit.voice.play(sounds.CLICK, now)
        self._position = position

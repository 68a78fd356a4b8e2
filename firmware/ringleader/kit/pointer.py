"""The base of every mode whose pointer runs round to a result that is already drawn."""

from micropython import const

from . import events, sounds
from .actions import TURNING
from .deadline import NO_HURRY_MS, Deadline
from .mode import Kit, Mode
from .ring import BRIGHT, FAINT, Ring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .mode import Plain

_FRAME_MS = const(15)
_TURN_MS = const(90 * _FRAME_MS)
_CLICKS_A_LAP = const(12)
_STEPS = const(16)  # positions of the pointer from one LED to the next


class PointerMode(Mode):
    """A subclass calls `turn_to`, and writes `landed` and `draw_at_rest`."""

    fields: "tuple[str, ...]" = ("from_led", "to_led", "hue", "dial", "lands")

    def __init__(self, kit: Kit, spec: str) -> None:
        self.from_led = self.to_led = self.hue = 0  # of the turn under way, or the last
        self.dial = kit.settings.dial  # as it was for that turn
        self.lands = Deadline()
        self._position = 0  # as of the last `update`
        super().__init__(kit, spec)

    def turn_to(self, led: int, hue: int, now: int) -> None:
        self.from_led, self.to_led, self.hue = self.to_led, led, hue
        self.state, self.dial = TURNING, self.kit.settings.dial
        self.lands.set(now, _TURN_MS)
        self._position = self.from_led * _STEPS
        self.kit.voice.play(sounds.CLICK, now)
        self.kit.report(events.TURNING, 0, 0)

    def landed(self, now: int) -> None:
        """The pointer has stopped: announce the result, and set the next `state`."""
        raise NotImplementedError

    def draw_at_rest(self, ring: Ring) -> None:
        """In place of `draw`, whenever the pointer isn't turning."""
        raise NotImplementedError

    def dial_has_changed(self) -> bool:
        """Since the last spin. If so, the number that it gave has no place on the face any more."""
        return self.dial != self.kit.settings.dial

    def update(self, now: int) -> int:
        if self.state is TURNING:
            to_go = self.lands.wait(now)
            if to_go > 0:
                if (position := self._position_at(_TURN_MS - to_go)) != self._position:
                    self._move(position, now)
                return (to_go - 1) % _FRAME_MS + 1
            self.interrupt(now)
        return NO_HURRY_MS

    def interrupt(self, now: int) -> None:
        if self.state is TURNING:
            self.lands.clear()
            self.landed(now)

    def restore(self, plain: "Plain", now: int) -> None:
        super().restore(plain, now)
        if self.state is TURNING:
            self._position = self._position_at(_TURN_MS - self.lands.wait(now))

    def draw(self, ring: Ring) -> None:
        if self.state is not TURNING:
            self.draw_at_rest(ring)
            return
        # It glides between LEDs, on a faint track so that no LED blinks as it passes.
        led, onward = self._position // _STEPS, self._position % _STEPS
        ring.fill(self.hue + FAINT)
        ring.inks[led % ring.leds] = self.hue + max(FAINT, BRIGHT - onward)
        ring.inks[(led + 1) % ring.leds] = self.hue + max(FAINT, onward)

    def _position_at(self, elapsed: int) -> int:
        leds = self.kit.leds
        # Under two laps: any faster and the pointer would pass an LED more than three times a second.
        distance = (leds + (self.to_led - self.from_led) % leds) * _STEPS
        # t(7 - 3t)/4 in 1024ths: slows evenly to a seventh of its speed, in ints that fit 31 bits.
        time = (elapsed - elapsed % _FRAME_MS) * 1024 // _TURN_MS
        return self.from_led * _STEPS + (distance * (time * (7 * 1024 - 3 * time) >> 12) >> 10)

    def _move(self, position: int, now: int) -> None:
        lap = self.kit.leds * _STEPS
        if position * _CLICKS_A_LAP // lap != self._position * _CLICKS_A_LAP // lap:
            self.kit.voice.play(sounds.CLICK, now)
        self._position = position

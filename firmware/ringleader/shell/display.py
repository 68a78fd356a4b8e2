"""The mode's picture on a press's glow. However fast the presses come, no LED flashes 3 times a second."""

from micropython import const

from ..kit.deadline import Deadline
from ..kit.ring import DARK, Ring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.actions import Action
    from ..kit.mode import Mode

_GLOW_LINGERS_MS = const(350)
_PACE_MS = const(_GLOW_LINGERS_MS // 2)  # every tap counts, but the picture steps no faster than this


class Display:
    def __init__(self) -> None:
        self.held_back = False  # a mashed action's picture is waiting its turn
        self.glowing: Action | None = None  # what the last press was heading for, until that fades
        self._glow_fades = Deadline()
        self._turn_comes = Deadline()
        self.deadlines = (self._glow_fades, self._turn_comes)

    def pressed(self, ahead: "Action | None", now: int) -> None:
        if ahead and not self.glowing:  # the glow takes a turn, as a picture does
            self._turn_comes.set(now, _PACE_MS)
        self.glowing = ahead or self.glowing
        self._glow_fades.set(now, _GLOW_LINGERS_MS)

    def performed(self, action: "Action", now: int) -> None:
        """A mashed action's picture waits for its turn. Any other shows at once, and begins a turn."""
        self.held_back = action.paced and self._turn_comes.pending and self._turn_comes.wait(now) > 0
        if not action.paced:
            self._turn_comes.set(now, _PACE_MS)
        elif not self.held_back:
            self._take_turn(now)

    def forget_press(self) -> None:
        self.glowing = None

    def catch_up(self, now: int) -> None:
        if self._turn_comes.passed(now) and self.held_back:
            self._take_turn(now)
        if self._glow_fades.passed(now):
            self.glowing = None

    def _take_turn(self, now: int) -> None:
        """The glow outlasts the new picture, or its fading and the next press would add a flash."""
        self.held_back = False
        self._turn_comes.set(now, _PACE_MS)
        self._glow_fades.set(now, _GLOW_LINGERS_MS)


def draw(ring: Ring, mode: "Mode", ahead: "Action | None") -> None:
    ring.fill(ahead.glow if ahead else DARK)
    if ahead and ahead.preview:
        ahead.preview(ring)
    else:
        mode.draw(ring)
    if ahead and ahead.badge:
        ring.inks[ring.leds - 1] = ahead.badge

"""What takes the place of a mode that crashed: the error sign, and then the timer."""

from ..kit import pictures
from ..kit.actions import State
from ..kit.deadline import Deadline
from ..kit.mode import Kit, Mode
from ..kit.ring import HALF, RED, Ring
from ..modes import TIMER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SIGN_MS = 3000


def error_sign(ring: Ring) -> None:
    for index in (0, 2, 4):
        pictures.sector(ring, index, RED + HALF)


class Crash(Mode):
    title = "Error"
    states = (State("Error", deaf=True),)

    def __init__(self, kit: Kit, error: Exception, keep: "Callable[[Exception], None]") -> None:
        super().__init__(kit, "error")
        self.error, self._keep = error, keep
        self._ends = Deadline()

    def enter(self, now: int) -> None:
        self._ends.set(now, SIGN_MS)

    def update(self, now: int) -> int:
        if self._ends.passed(now):
            self._keep(self.error)  # only after the sign: a dying battery never gets this far
            self.kit.hand_over(TIMER, {}, now)
        return self._ends.wait(now)

    def draw(self, ring: Ring) -> None:
        error_sign(ring)

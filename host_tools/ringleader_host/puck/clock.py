"""The one virtual-clock loop, behind the window, the terminal, the games, traces and the tests."""

from collections import deque
from collections.abc import Callable

from adafruit_ticks import ticks_add

from .script import Edge


class VirtualClock:
    """Calls `step(ticks, pressed)` as the board would: when its wait is over, or the button moves."""

    def __init__(self, step: Callable[[int, bool], int], first_tick: int = 0) -> None:
        self.now = 0  # since power-on; unlike the ticks it never wraps
        self.pressed = False
        self.edges: deque[Edge] = deque()
        self._step, self._first_tick = step, first_tick
        self._due = 0

    @property
    def ticks(self) -> int:
        return ticks_add(self._first_tick + self.now, 0)  # adding nothing wraps it

    @property
    def due(self) -> int:
        """When something next happens."""
        return min(self._due, self.edges[0].ms) if self.edges else self._due

    def wake(self) -> None:
        """Asks for a step now, as after a command."""
        self._due = self.now

    def step_by(self, until: int) -> bool:
        """Takes the next step if it is due by then. If not, moves the clock there."""
        if self.due > until:
            self.now = max(self.now, until)
            return False
        self.now = max(self.now, self.due)
        while self.edges and self.edges[0].ms <= self.now:
            self.pressed = self.edges.popleft().pressed
        self._due = self.now + max(1, self._step(self.ticks, self.pressed))
        return True

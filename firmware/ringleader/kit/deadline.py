"""A moment to wait for, safe across the tick wrap."""

from adafruit_ticks import ticks_add, ticks_diff

# The longest the core is left alone. Stamps go stale after three days; none is kept past its moment.
NO_HURRY_MS = 60_000


class Deadline:
    def __init__(self) -> None:
        self.pending = False
        self.at = 0

    def set(self, start: int, ms: int) -> None:
        self.at = ticks_add(start, ms)
        self.pending = True

    def clear(self) -> None:
        self.pending = False

    def passed(self, now: int) -> bool:
        """True once, on the first call at or after the moment. Chain from `at` and lateness never adds up."""
        if self.pending and ticks_diff(now, self.at) >= 0:
            self.pending = False
            return True
        return False

    def wait(self, now: int) -> int:
        return ticks_diff(self.at, now) if self.pending else NO_HURRY_MS

    def plain(self, now: "int | None") -> "int | None":
        """The time still to go, which unlike a stamp means the same on any clock."""
        return self.wait(now) if self.pending and now is not None else None

    def restore(self, to_go: "int | None", now: int) -> None:
        if to_go is None:
            self.clear()
        else:
            self.set(now, to_go)


def soonest(deadlines: "tuple[Deadline, ...]", now: int, wait: int) -> int:
    """The time until the first of them, or `wait` if that is sooner."""
    for deadline in deadlines:
        if deadline.pending and (left := ticks_diff(deadline.at, now)) < wait:
            wait = left
    return wait

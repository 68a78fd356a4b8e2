"""Acts something out at a watchable pace."""

from collections.abc import Callable, Iterator

# A story is a generator. At each yield the screens are drawn, and it waits that many ms or until that holds.
Beats = Iterator[int | Callable[[], object]]


class Story:
    def __init__(self, beats: Beats) -> None:
        self.is_over = False
        self.beat = 0  # how many have begun
        self._beats, self._began = beats, 0
        self._wait: int | Callable[[], object] = 0

    def update(self, now: int) -> bool:
        """Returns whether it has moved on."""
        before = self.beat
        while not self.is_over and (
            self._wait() if callable(self._wait) else now >= self._began + self._wait
        ):
            self.skip(now)
        return self.beat != before

    def skip(self, now: int) -> None:
        """To the next beat."""
        wait = next(self._beats, None)
        self.is_over, self._wait, self._began = wait is None, wait or 0, now
        self.beat += 1

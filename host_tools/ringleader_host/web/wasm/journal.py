"""What brings a game back after a reload: a seed, and the tool's value after the last move."""

import hashlib

from ringleader.rules.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    class Journal(TypedDict):
        seed: str
        drawn: int  # random bytes used
        spec: str  # of the tool that it began with
        # Version 2, once there has been a move.
        ms: NotRequired[int]
        tool: NotRequired[str]
        settings: NotRequired[dict[str, str]]  # those that the menu has changed
        # Version 1: what the tool began from, and then each action's time and name.
        memory: NotRequired[list[int]]
        moves: NotRequired[list[tuple[int, str]]]


class SeededChance(Chance):
    def __init__(self, seed: str, drawn: int) -> None:
        super().__init__(self._draw)
        self._seed, self.drawn = seed, drawn

    def _draw(self) -> int:
        self.drawn += 1
        return hashlib.sha256(f"{self._seed} {self.drawn}".encode()).digest()[0]

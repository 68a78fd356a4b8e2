"""The real device on its pins through many rounds and spins. Its clock jumps, so the emulator can keep up."""

import gc
from array import array

from ringleader import modes
from ringleader.rp2.loop import Loop
from ringleader.rp2.start import load_settings
from ringleader.rp2.strip import Strip
from ringleader.rp2.supply import Cells

JUMP_MS = 450
SPINS_A_ROUND = 3


class Hurried(Loop):
    now = ended = 0

    def event(self, name: str, a: "int | str", b: "int | str") -> None:
        self.ended += name == "round over" or name == "number"

    def play(self, game: str) -> None:
        self.device.open(modes.create(game, self.device.kit), self.now)
        for down in (False, True, True, False, False):
            self._jump(down)
        while not self.device.at_rest:
            self._jump(False)

    def _jump(self, down: bool) -> None:
        self.device.step(self.now, down)
        self.now += JUMP_MS


def run(rounds: int) -> None:
    """Prints how many rounds and spins ended, then the free heap after each round and its spins."""
    settings = load_settings()
    free, loop = array("i", [0] * rounds), Hurried(settings, Strip(settings), Cells(settings))
    for done in range(rounds):
        loop.play("timer")
        for _ in range(SPINS_A_ROUND):
            loop.play("spinner")
        gc.collect()
        free[done] = gc.mem_free()
    print(loop.ended, *free)

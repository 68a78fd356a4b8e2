"""The real loop, with the heap locked from a round's first beep or the pointer's start until it ends."""

import micropython

from ringleader.kit.actions import Action
from ringleader.rp2.loop import Loop
from ringleader.rp2.start import load_settings
from ringleader.rp2.strip import Strip
from ringleader.rp2.supply import Cells

BEGINNINGS = ("beep", "turning", "started")
ENDS = ("round over", "number", "challenge", "colour", "high spin", "roll", "wheel")


class Locking(Loop):
    locked = finished = False

    def event(self, name: str, a: "int | str", b: "int | str") -> None:
        if name in BEGINNINGS and not self.locked:
            self.locked = True
            micropython.heap_lock()
        super().event(name, a, b)
        if name == "buzz" and self.device.mode.runs_behind_menu:
            self.finished = ":overtime" not in self.device.mode.spec
        elif name in ENDS or (name == "overtime" and b == 2):
            self.finished = True

    def pressed_for(self, action: Action) -> None:
        # Random bytes allocate. A sand timer's hold draws them after its time ends, before the pointer turns.
        if self.locked and action.name in ("roll", "spin"):
            self.locked = False
            micropython.heap_unlock()
        super().pressed_for(action)

    def wait(self, deadline: int) -> None:
        if not self.finished:  # once it is over, the link may allocate again
            super().wait(deadline)


settings = load_settings()
loop = Locking(settings, Strip(settings), Cells(settings))
write_games = loop.device.keeper.write_games


def write_games_in_a_pause() -> None:
    assert loop.device.at_rest
    if loop.locked:
        micropython.heap_unlock()
    write_games()
    if loop.locked:
        micropython.heap_lock()


loop.device.keeper.write_games = write_games_in_a_pause  # type: ignore[method-assign]
try:
    while not loop.finished:
        loop.step()
finally:
    depth = micropython.heap_unlock()
    loop.off()
assert depth == 0, "the heap was never locked"

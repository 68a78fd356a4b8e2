from ringleader.kit.actions import TURNING
from ringleader.modes import new_game
from ringleader.rules.dial import COLOURS, MAX_PLAYERS, MIN_PLAYERS

from . import SPINNING, Profile, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ringleader_host.puck.entries import Event


class NewGame(Profile):
    mode: new_game.NewGame
    reads_on_dial = True
    reads_on_numbers = False

    def numbers(self) -> "Iterable[int]":
        return range(MIN_PLAYERS, MAX_PLAYERS + 1)

    def colours(self) -> int:
        return len(COLOURS)

    def words(self, now: int) -> Words:
        mode, setup = self.mode, self.mode.setup
        if mode.state is TURNING:
            return SPINNING
        if mode.state is new_game.COUNTING:
            return Words(f"{setup.players} players?", "Tap to change, hold to choose.")
        if mode.showing == new_game.COLOUR:
            headline = f"Player {mode.seat + 1} is {COLOURS[setup.colours[mode.seat]]}"
        elif mode.showing == new_game.HIGH_SPIN:
            headline = f"Player {mode.seat + 1} spun {mode.spun}"
        elif mode.showing == new_game.SPIN_AGAIN:
            headline = f"{len(setup.contenders)} players tie"
        else:
            headline = f"{setup.players} players"
        return Words(headline, "" if mode.state is new_game.JUDGING else self._next_spin())

    def particulars(self, event: "Event") -> str:
        if event.name in (new_game.COLOUR, new_game.HIGH_SPIN):
            result = COLOURS[int(event.b)] if event.name == new_game.COLOUR else event.b
            return f"player {int(event.a) + 1}, {result}"
        return f"{event.a} players" if event.name == new_game.SPIN_AGAIN else super().particulars(event)

    def _next_spin(self) -> str:
        setup = self.mode.setup
        seat = setup.seat_to_spin()
        if setup.needs_colour():
            return f"Player {seat + 1}, spin for your colour."
        return f"Player {seat + 1} ({COLOURS[setup.colours[seat]]}), spin high to start."

from ringleader.kit.actions import TURNING
from ringleader.modes import spinner
from ringleader.rules.dial import COLOURS, TIE
from ringleader_host.base.portable import capitalised

from . import SPINNING, Profile, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ringleader_host.puck.entries import Event


class Spinner(Profile):
    mode: spinner.Spinner
    reads_on_dial = True
    reads_on_numbers = False

    def numbers(self) -> "Iterable[int]":
        return ()

    def ready(self) -> Words:
        return Words("Spinner", "Ready to spin.")

    def words(self, now: int) -> Words:
        mode, spun = self.mode, self.mode.spun
        if mode.state is TURNING:
            return SPINNING
        if mode.showing == spinner.NUMBER:
            return Words(str(spun), f"You spun {spun}.")
        if mode.showing == spinner.CHALLENGE:
            return Words(f"Challenger: {spun}", "Now the defender spins.")
        if mode.showing == spinner.OUTCOMES[TIE]:
            return Words(f"Tie, {spun} all", "Both spin again, the challenger first.")
        if mode.showing in spinner.OUTCOMES:
            return Words(capitalised(mode.showing), f"Challenger {spun}, defender {mode.defence}.")
        if mode.showing == spinner.LAPSED:
            return Words("Spinner", "Nobody defended, so the duel is off.")
        if mode.showing == spinner.STARTER:
            whose = f"That is player {mode.starter + 1}. The spinner is ready."
            return Words(f"{COLOURS[mode.colour]} starts", whose)
        return self.ready()

    def particulars(self, event: "Event") -> str:
        if event.name == spinner.STARTER:
            return f"player {int(event.a) + 1}, {COLOURS[int(event.b)]}"
        return super().particulars(event)

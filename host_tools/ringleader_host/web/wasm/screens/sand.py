from ringleader.kit.actions import TURNING
from ringleader_host.puck.modes import profile_of

from . import control
from .shared import deck_words, draining

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.puck.modes.decks import Dealer
    from ringleader_host.puck.modes.sand import Sand

    from . import Notes, View


def screen(profile: "Sand", now: int, notes: "Notes") -> "View":
    mode, lottery = profile.mode, profile.mode.lottery
    shown = draining(mode, now)
    is_ready = mode.state is mode.states[0]
    if is_ready:
        shown["detail"] = deck_words(lottery) if lottery else ""
    if lottery:
        shown["second"] = control(mode, "roll" if "+dice" in mode.spec else "spin")
    if lottery and lottery.result >= 0:
        shown["isNew"] = False
        if not (is_ready or mode.state is TURNING):  # a letter is needed for as long as the time runs
            dealer: Dealer = profile_of(lottery)  # type: ignore[assignment]
            dealer.labels = profile.labels
            shown["parts"] = [dealer.result().headline]
    return shown

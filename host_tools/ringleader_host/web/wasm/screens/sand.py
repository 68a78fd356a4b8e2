from ringleader.kit.actions import TURNING

from . import control
from .shared import deck_words, draining

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.catalogue.modes.sand import Sand

    from . import Notes, View


def screen(profile: "Sand", now: int, notes: "Notes") -> "View":
    mode, lottery = profile.mode, profile.lottery()
    shown = draining(mode, now)
    is_ready = mode.state is mode.states[0]
    if is_ready:
        shown["detail"] = deck_words(lottery.mode) if lottery else ""
    if lottery:
        shown["second"] = control(mode, "roll" if "+dice" in mode.spec else "spin")
    if lottery and lottery.mode.result >= 0:
        shown["isNew"] = False
        if not (is_ready or mode.state is TURNING):  # a letter is needed for as long as the time runs
            shown["parts"] = [lottery.result().headline]
    return shown

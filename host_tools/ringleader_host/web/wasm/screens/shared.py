"""What the clocks' screens share, and those of dice and wheels."""

from ringleader.kit.actions import TURNING

from . import NO_RESULT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader.kit.countdown import Countdown
    from ringleader.kit.lottery import Lottery

    from . import View


def draining(mode: "Countdown", now: int) -> "View":
    if mode.state is mode.states[0] or mode.state is TURNING:
        return {"mood": "ready"}
    if not mode.left:
        return {"mood": "over"}
    mood = "paused" if not mode.ends.pending else "running" if mode.will_warn else "warning"
    return {"arc": (0, min(1, mode.time_left(now) / mode.full)), "mood": mood}


def deck_words(mode: "Lottery") -> str:
    if not mode.cards or mode.state is TURNING:
        return ""
    if not mode.cards_left:
        return "That was the last. The next begins them again."
    return f"{mode.cards_left} of {mode.outcomes} left."


def drawn(mode: "Lottery") -> "View":
    shown: View = {"isNew": mode.result < 0, "detail": deck_words(mode)}
    return shown | {"headline": NO_RESULT} if mode.result < 0 else shown

"""What each gesture does, in words, from the modes' own declarations."""

from ringleader.kit.actions import Action, State
from ringleader.shell.device import Device
from ringleader.shell.gestures import ENDS_MS, HOLD, LONG_HOLD, NAMES, TAP
from ringleader_host.base.portable import capitalised

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

GESTURES = (TAP, HOLD, LONG_HOLD)
NOTHING = "nothing"
_ENDS = [ms // 1000 for ms in ENDS_MS]
HEADINGS = (
    f"Tap (under {_ENDS[TAP]} s)",
    f"Hold ({_ENDS[TAP]} to {_ENDS[HOLD]} s)",
    f"Long hold ({_ENDS[HOLD]} to {_ENDS[LONG_HOLD]} s)",
)


def gesture_name(gesture: int) -> str:
    return capitalised(NAMES[gesture])


def hints(device: Device) -> list[str]:
    """What each of GESTURES would do now."""
    return _in_words(*map(device.action, GESTURES))


def table(states: "Iterable[State]") -> list[list[str]]:
    """A row for each state that takes any gesture: its title, then a cell for each of HEADINGS."""
    return [[state.title] + _in_words(*state.actions[:3]) for state in states if any(state.actions)]


def _in_words(tap: Action | None, hold: Action | None, long_hold: Action | None) -> list[str]:
    if hold and hold.at_once:
        long_hold = hold  # on its way there
    return [action.words if action else NOTHING for action in (tap, hold, long_hold)]

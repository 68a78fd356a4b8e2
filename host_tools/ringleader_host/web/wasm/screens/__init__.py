"""What the play screen shows of each tool. page/js/stages.js draws each `stage`.

A tool's module has a `screen`, which gives what differs from its profile's words. A tool always has the
same controls, so that none moves: one that can't be used now has no action.
"""

from ringleader import modes
from ringleader.kit.actions import NOTHING, TURNING, Action
from ringleader.kit.mode import Mode
from ringleader_host.base.portable import capitalised
from ringleader_host.catalogue.modes import Profile

from ..games import is_picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    View = dict[str, Any]
    Notes = dict[str, Any]

NO_RESULT = "?"
_MODULES = {
    modes.TIMER: "timer",
    modes.SPINNER: "mystery",
    modes.NEW_GAME: "mystery",
    "sand": "sand",
    "turns": "seats",
    "bank": "seats",
    "potato": "potato",
    "dice": "dice",
    "wheel": "wheel",
}


def view(profile: Profile, now: int, notes: "Notes") -> "View":
    mode, words = profile.mode, profile.words(now)
    state, tap = mode.state, mode.state.actions[0]
    shown: View = {
        "stage": "ring",
        "headline": words.headline,
        "detail": "" if state is TURNING else words.detail,
        "parts": [part.text for part in words.parts],
        "main": capitalised(tap.words) if tap and tap is not NOTHING else "",
        "timing": (state.awake or state.deaf) and state is not TURNING,
        "isNew": state is mode.states[0] and not mode.has_game(),
    }
    if state is TURNING:
        turning: Any = getattr(mode, "lottery", mode)
        shown["landsIn"] = max(1, turning.lands.wait(now))
    if name := "picker" if is_picker(profile) else _MODULES.get(modes.name_in(mode.spec)):
        shown.update(__import__(f"{__name__}.{name}", None, None, ("screen",)).screen(profile, now, notes))
    return shown


def action_named(mode: Mode, name: str) -> "Action | None":
    """If a tap or a hold would do that now."""
    found = [action for action in mode.state.actions[:2] if action and action.name == name]
    return found[0] if found else None


def control(mode: Mode, name: str, label: str = "") -> "dict[str, str]":
    return {"label": label or capitalised(name), "action": name if action_named(mode, name) else ""}

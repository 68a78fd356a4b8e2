from ringleader.kit.actions import TURNING

from .shared import drawn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.catalogue.modes.dice import Dice

    from . import Notes, View

_MOST_ON_A_BUTTON = 3  # dice


def screen(profile: "Dice", now: int, notes: "Notes") -> "View":
    mode, names = profile.mode, profile.names()
    shown = drawn(mode) | {"stage": "dice"}
    if mode.result >= 0 and mode.state is not TURNING and not profile.labels:
        shown["detail"] = f"{profile.result().detail} {shown['detail']}".strip()
    if len(names) > 1:
        last = rolls(profile, notes)
        shown["choices"] = [
            {"value": kind, "label": name, "note": last[kind]} for kind, name in enumerate(names)
        ]
    return shown


def rolls(profile: "Dice", notes: "Notes") -> "list[str]":
    """What each of a set's dice last showed, so that an attacker's stay while the defender rolls."""
    mode = profile.mode
    last = list(notes.get("rolls") or [""] * len(mode.kinds))
    if mode.state is TURNING:
        last[mode.kind] = ""
    elif mode.result >= 0:
        said = profile.result()
        faces = [part.text for part in said.parts]
        shows_each = 1 < len(faces) <= _MOST_ON_A_BUTTON and str(sum(map(int, faces))) == said.headline
        last[mode.kind] = " · ".join(sorted(faces, key=int, reverse=True)) if shows_each else said.headline
    return last

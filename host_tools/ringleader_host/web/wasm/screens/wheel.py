from ringleader.kit.actions import TURNING

from .shared import drawn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.catalogue.modes.wheel import Wheel

    from . import Notes, View


def screen(profile: "Wheel", now: int, notes: "Notes") -> "View":
    mode, marks = profile.mode, profile.marks()
    shown = drawn(mode) | {"stage": "wheel"}
    shown["wedges"] = [{"text": mark.text, "colour": mark.colour, "edges": mark.edges} for mark in marks]
    shown["pointer"] = sum(marks[mode.wedge].degrees(profile.settings.leds)) / 2 if mode.result >= 0 else None
    if mode.colours and not profile.labels and mode.result >= 0 and mode.state is not TURNING:
        shown["headline"] = f"{mode.wedge + 1} {mode.colour(mode.wedge)}"
    return shown

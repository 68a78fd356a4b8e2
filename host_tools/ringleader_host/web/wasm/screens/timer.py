from ringleader.modes.timer import BEEPS, READY, SECOND_MS

from . import control

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.catalogue.modes.timer import Timer

    from . import Notes, View


def screen(profile: "Timer", now: int, notes: "Notes") -> "View":
    mode = profile.mode
    shown: View = {"second": control(mode, "cancel"), "isNew": not mode.buzz_second}
    if not mode.buzz_second:
        return shown | {"headline": f"{profile.settings.seconds} s", "detail": "From the ding to the buzz."}
    if mode.second >= mode.buzz_second:
        return shown | {"mood": "over"}
    if mode.state is READY:
        return shown
    if mode.second < BEEPS:
        return shown | {"arc": (0, (mode.second + 1) / (BEEPS + 1)), "mood": "warning"}
    left = mode.buzz_second - mode.second - 1 + mode.next_second.wait(now) / SECOND_MS
    return shown | {"arc": (0, left / (mode.buzz_second - BEEPS)), "mood": "running"}

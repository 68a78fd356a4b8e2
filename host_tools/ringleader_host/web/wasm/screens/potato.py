from ringleader.kit.sectors import SECTORS
from ringleader.modes.potato import READY, TICKING

from . import control

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.catalogue.modes.potato import Potato

    from . import Notes, View


def screen(profile: "Potato", now: int, notes: "Notes") -> "View":
    mode = profile.mode
    shown: View = {"second": control(mode, "cancel")}
    if mode.state is TICKING:  # it hops round, and gives nothing away
        return shown | {"arc": (mode.hops % SECTORS / SECTORS, 1 / SECTORS), "mood": "warning"}
    return shown | ({"headline": "Ready?"} if mode.state is READY else {"mood": "over"})

"""What a gesture can do, and the states that say which gesture does what."""

from .ring import DARK, DIM, FAINT, GREEN, HALF, VIOLET, WHITE, Ring
from .sectors import SECTORS, sector_middle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Action:
    """While a press that would do this is down, the ring shows `glow` behind the mode's picture, or
    `preview` in its place, and then `badge` on the last LED."""

    def __init__(
        self,
        name: str,
        words: str,
        glow: int = DARK,
        preview: "Callable[[Ring], None] | None" = None,
        badge: int = DARK,
        at_once: bool = False,
        paced: bool = False,
    ) -> None:
        self.name = name  # one word, by which a computer can ask for it
        self.words = words
        self.glow, self.preview, self.badge = glow, preview, badge
        self.at_once = at_once  # on reaching its gesture, without the release, and even in a deaf state
        self.paced = paced  # it can be mashed, so its picture is held back to stay under 3 flashes a second


class State:
    def __init__(
        self,
        title: str,
        tap: "Action | None" = None,
        hold: "Action | None" = None,
        long_hold: "Action | None" = None,
        deaf: bool = False,
        awake: bool = False,
        offers_restart: bool = False,
    ) -> None:
        self.title = title
        self.actions = (tap, hold, long_hold, None)  # by gesture
        self.deaf = deaf  # a press that begins now does nothing, however long it lasts
        self.awake = awake  # the puck doesn't fall asleep
        self.offers_restart = offers_restart  # the menu opens on starting this tool afresh


def _menu_ahead(ring: Ring) -> None:
    for sector in range(SECTORS):
        ring.inks[sector_middle(sector, ring.leds)] = VIOLET + HALF


MENU = Action("menu", "open the menu", preview=_menu_ahead)
NOTHING = Action("nothing", "nothing", WHITE + FAINT)  # but the press shows
START = Action("start", "start", GREEN + FAINT)
SPIN = Action("spin", "spin", WHITE + FAINT)
NEXT = Action("next", "next", VIOLET + FAINT, paced=True)
CHOOSE = Action("choose", "choose", GREEN + DIM)

TURNING = State("Pointer turning", deaf=True)

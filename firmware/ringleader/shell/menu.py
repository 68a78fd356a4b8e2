"""The menu: a slot of the shelf on each of the faceplate's sectors, and then round a second time."""

from .. import modes
from ..kit import events, pictures, sounds
from ..kit.actions import CHOOSE, NEXT, Action, State
from ..kit.deadline import Deadline
from ..kit.mode import Kit, Mode
from ..kit.ring import BRIGHT, FAINT, HALF, VIOLET, WHITE, Ring
from ..kit.sectors import SECTORS, first_post, sector_start
from ..kit.settings import LIGHTS, SOUNDS, SettingError, Settings
from .gestures import LONG_HOLD, TOO_LONG, Gestures
from .shelf import SETTING_SLOTS, Shelf, is_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .shelf import Game

CLOSES_AFTER_MS = 10_000
RESTART = -1  # an item before the slots, which a paused clock offers: to start it afresh
_STEP_SOUNDS = (sounds.STEP, sounds.tune(25, sounds.SO, 0, sounds.SO))  # by lap


def level_of(key: str, settings: Settings) -> int:
    """Of Sound or Light, from 1. Any other setting has 0."""
    if key == "sound":
        return len(SOUNDS) - SOUNDS.index(settings.sound)
    return LIGHTS.index(settings.light) + 1 if key == "light" else 0


class Menu(Mode):
    """Its items are the slots, then the games that were discarded, and then any that no slot leads back to.

    It may open over a running clock, so only changing something allocates.
    """

    title = "Menu"
    states = (State("Menu", NEXT, CHOOSE, Action("leave", "leave the menu")),)

    def __init__(
        self, kit: Kit, shelf: Shelf, button: Gestures, has_chosen: "Callable[[Mode, bool, int], None]"
    ) -> None:
        super().__init__(kit, "menu")
        self.slots: list[str] = []
        self.item = 0
        self._strays: list[Game] = []
        self._behind: Mode = self
        self._first_item = 0
        self._shelf, self._button = shelf, button
        self._has_chosen = has_chosen  # the mode behind it or a new one, and whether the menu closes
        self._closes = Deadline()

    def follow(self, mode: Mode) -> None:
        """It will open over this mode, on the first other game."""
        self._behind, self.slots, self._strays = mode, self._shelf.slots(), self._shelf.strays(mode)
        running = self._shelf.slot_of(modes.LEADS_TO.get(mode.spec, mode.spec))
        others = [item for item, slot in enumerate(self.slots) if is_game(slot) and slot != running]
        self._first_item = others[0] if others else 0

    def enter(self, now: int) -> None:
        self._closes.set(now, CLOSES_AFTER_MS)
        self._point_at(
            RESTART if self._behind.state.offers_restart and self._behind.has_game() else self._first_item
        )

    def perform(self, action: Action, now: int) -> None:
        kit, item = self.kit, self.item
        self._closes.set(now, CLOSES_AFTER_MS)
        if action is NEXT:
            items = len(self.slots) + len(self._shelf.discarded) + len(self._strays)
            self._point_at(self._first_item if item == RESTART else (item + 1) % items)
            kit.voice.play(_STEP_SOUNDS[self.item >= SECTORS], now)
        elif action is not CHOOSE:
            self._has_chosen(self._behind, True, now)
        elif setting := self._setting():
            if setting == "seconds":
                self._has_chosen(self._shelf.step(self._behind, now), False, now)
            else:
                values = SOUNDS if setting == "sound" else LIGHTS
                value = values[(values.index(getattr(kit.settings, setting)) + 1) % len(values)]
                is_lost = value == "off" and not kit.settings.leds  # nothing would lead back to this slot
                kit.change(setting, values[0] if is_lost else value)
            kit.voice.play(sounds.BEEP, now)
        else:
            # In silence, so that the choice is saved before a quick tap can start a round.
            try:
                if item == RESTART:
                    mode = self._shelf.afresh(self._behind.spec, self._behind, now)
                elif item < len(self.slots):
                    mode = self._shelf.take(self.slots[item], self._behind, now)
                else:
                    mode = self._shelf.take_stray(self._game(), self._behind, now)
            except SettingError:  # a typo on a shelf that was edited by hand
                kit.voice.play(sounds.CANCEL, now)
            else:
                self._has_chosen(mode, True, now)

    def update(self, now: int) -> int:
        if self._closes.passed(now):
            self._closes.set(now, CLOSES_AFTER_MS)
            if not self._button.down or self._button.gesture == TOO_LONG:  # or a choice is under way
                self._has_chosen(self._behind, True, now)
        return self._closes.wait(now)

    def draw(self, ring: Ring) -> None:
        if self._button.down and self._button.gesture == LONG_HOLD:  # letting go would leave
            self._behind.draw(ring)
        elif self.item == RESTART:
            ring.fill(VIOLET + FAINT)
            self._behind.draw_number(ring)
        elif self.item >= len(self.slots):
            pictures.dashes(ring, VIOLET + HALF)  # as of a pause
            ring.show_number(self.item - len(self.slots) + 1, WHITE + BRIGHT)
        elif setting := self._setting():
            self._draw_setting(ring, setting)
            self._draw_slot(ring, VIOLET + HALF)  # dimmer, since its value may lie within it
        else:
            self._draw_slot(ring, VIOLET + BRIGHT)

    def _setting(self) -> str:
        """The one that it points at, if any."""
        slot = self.slots[self.item] if 0 <= self.item < len(self.slots) else ""
        return slot if slot in SETTING_SLOTS else ""

    def _game(self) -> "Game":
        """The one that it points at, beyond the slots."""
        index, discarded = self.item - len(self.slots), self._shelf.discarded
        return discarded[index] if index < len(discarded) else self._strays[index - len(discarded)]

    def _draw_setting(self, ring: Ring, key: str) -> None:
        if level := level_of(key, self.kit.settings):
            ring.show_number(level, WHITE + BRIGHT)
        else:
            self._behind.draw_number(ring)

    def _draw_slot(self, ring: Ring, ink: int) -> None:
        """Its whole sector on the first lap, and the two ends on the second. A bright number stays on top."""
        sector, is_whole = self.item % SECTORS, self.item < SECTORS
        first = sector_start(sector, ring.leds) if is_whole else first_post(sector, ring.leds)
        last = sector_start(sector + 1, ring.leds) - 1
        for led in range(first, last + 1):
            if (is_whole or not first < led < last) and ring.inks[led] & BRIGHT != BRIGHT:
                ring.inks[led] = ink

    def _point_at(self, item: int) -> None:
        self.item = item
        if item == RESTART:
            self.kit.report(events.MENU_RESTART, 0, 0)
        elif item < len(self.slots):
            self.kit.report(events.MENU_ITEM, item, 0)
        else:
            self.kit.report(events.MENU_GAME, self._game()[1], 0)

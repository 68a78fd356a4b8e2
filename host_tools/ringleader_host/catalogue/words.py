"""What the puck is doing, in words: from its tool's value, and from events for the menu and the power."""

import json

from ringleader import modes
from ringleader.kit import events
from ringleader.kit.settings import ALLOWED, Settings
from ringleader.shell import cells, power
from ringleader.shell.shelf import SETTING_SLOTS, slots_of
from ringleader.shell.steps import following
from ringleader_host.base.portable import capitalised

from .modes import Profile, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ringleader_host.puck.entries import Event

    ProfileFor = Callable[[str, Settings], Profile]  # by spec, with a game's title and labels

_NO_MODE = ("menu", "error")
_CELLS_EVENTS = (power.OFF_EVENT, cells.CELLS, cells.SIGN)
_WHY_OFF = {
    power.IDLE: "It was left alone.",
    power.BUMP: "No press followed the first.",
    power.STUCK: "Something lay on the button.",
    power.CRASHES: "It kept crashing.",
    power.FLAT_CELLS: "Its cells are flat.",
}
_SIGNS = {
    "low": ("Low cells", "The ring is dimmed.\nChange them soon."),
    "flat": ("Flat cells", "Change them now."),
}


def slot_name(slot: str, settings: Settings, profile_for: "ProfileFor") -> str:
    return capitalised(slot) if slot in SETTING_SLOTS else profile_for(slot, settings).label()


class Narrator:
    def __init__(self, settings: Settings, profile_for: "ProfileFor") -> None:
        self.settings, self._profile_for = Settings(), profile_for
        for key in ALLOWED:
            setattr(self.settings, key, getattr(settings, key))
        self.slot: int | None = None  # where the menu points, if that is a slot
        self._offer: Words | None = None  # what the menu offers, if that is no slot
        self._notice: Words | None = None
        self._sign: Event | None = None  # of low cells, which a press ends early
        self._follow(settings.game)

    def hear(self, event: "Event") -> None:
        _, name, a, b = event
        if self._sign and (self._sign.a == "low" or name not in (events.PRESS, events.RELEASE)):
            self._sign = None
        if name in _CELLS_EVENTS:
            self._sign = event if name == cells.SIGN else None
            self._notice = _why_off(str(a)) if name == power.OFF_EVENT else self._notice
        elif name == events.SETTING:
            setattr(self.settings, str(a), b)
            if a == "game" and self.slot is not None:  # `seconds` has replaced the tool behind the menu
                self._follow(str(b))
        elif name == events.MENU_ITEM:
            self.slot, self._offer = int(a), None
        elif name == events.MENU_RESTART:
            self.slot = None
            self._offer = Words("Start afresh", "Menu. Hold to choose it, or tap for the other games.")
        elif name == events.MENU_GAME:
            self.slot = None
            self._offer = Words(self._profile(str(a)).label(), "Menu. Hold to go back to that game.")
        elif name == events.CRASHED:
            self._notice, self.slot = Words("Error", f"{a}. The timer takes over."), None
        elif name in (events.SLEEP, events.WAKE):
            self._notice = Words("Asleep", "Press the button to wake it.") if name == events.SLEEP else None
        elif name == events.MODE and a not in _NO_MODE:
            self._notice = self.slot = self._offer = None
            self._follow(str(a))

    def words(self, now: int, tool: str, age: int = 0) -> Words:
        """`tool` is the open tool's value, taken `age` milliseconds ago."""
        if self._notice:
            return self._notice
        if self._sign and now < self._sign.ms + cells.SIGN_STEPS * cells.SIGN_STEP_MS:
            return Words(*_SIGNS[str(self._sign.a)])
        if self.slot is not None:
            return self._slot_words(slots_of(self.settings.shelf)[self.slot])
        if self._offer:
            return self._offer
        plain = json.loads(tool)
        if plain["spec"] != self.profile.mode.spec:  # a real puck's next value is on its way
            return self.profile.ready()
        self._in_play.mode.restore(plain, 0)
        return self._in_play.words(age)

    def particulars(self, event: "Event") -> str:
        """What a trace prints after the name of the event just heard."""
        if event.name == events.MENU_ITEM:
            return slot_name(slots_of(self.settings.shelf)[int(event.a)], self.settings, self._profile_for)
        if event.name == events.MENU_GAME:
            return self._profile(str(event.a)).label()
        if event.name == events.KEPT:
            return f"{event.a} game" + "s" * (event.a != 1)
        if event.name == cells.CELLS:
            return f"{event.a}, {int(event.b) / 1000:.2f} V"
        if event.name in (events.MODE, events.RELEASE, events.CRASHED, power.OFF_EVENT, cells.SIGN):
            return str(event.a)
        return f"{event.a}={event.b}" if event.name == events.SETTING else self.profile.particulars(event)

    def _slot_words(self, slot: str) -> Words:
        mode = self.profile.mode
        if slot == "seconds" and mode.number:
            has_step = any(self.profile.fitting(following(mode, mode.spec)))
            advice = "Hold to change it." if has_step else "Seconds leaves this one alone."
            return Words(self.profile.label(), "Menu. " + advice)
        if slot in SETTING_SLOTS:
            return Words(f"{capitalised(slot)}: {getattr(self.settings, slot)}", "Menu. Hold to change it.")
        return Words(slot_name(slot, self.settings, self._profile_for), "Menu. Hold to choose it.")

    def _follow(self, spec: str) -> None:
        self.profile = self._profile(spec)  # of the mode, even behind the menu. It stays as it was made
        self._in_play = self._profile(spec)

    def _profile(self, spec: str) -> Profile:
        return self._profile_for(modes.from_announced(spec), self.settings)


def _why_off(why: str) -> Words:
    remedy = "Change them." if why == power.FLAT_CELLS else "The button switches it on."
    return Words("Off", _WHY_OFF[why] + "\n" + remedy)

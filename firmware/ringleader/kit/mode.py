"""The contract of a mode, and the kit that it is given. docs/development.md walks through one."""

import json

from . import events, pictures, sounds
from .deadline import NO_HURRY_MS
from .ring import BRIGHT, GREEN, WHITE, Ring
from .settings import SettingError, Settings
from .voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..rules.chance import Chance
    from .actions import Action, State

    Plain = dict[str, Any]  # only what JSON holds


def _nothing(*arguments: object) -> "Any":  # noqa: ANN401
    pass


class Kit:
    """All that a mode can reach. By default it is wired to nothing."""

    def __init__(
        self,
        settings: Settings,
        chance: "Chance",
        report: "Callable[[str, int | str, int | str], None]" = _nothing,
        hand_over: "Callable[[str, Plain, int], None]" = _nothing,
        press_began: "Callable[[], int | None]" = _nothing,
        is_lent: "Callable[[], bool]" = _nothing,
        voice: "Voice | None" = None,
    ) -> None:
        self.settings = settings
        self.leds = settings.ring_leds() or Settings.leds  # of the ring that modes draw on, seen or not
        self.chance = chance
        self.voice = voice or Voice(settings)
        self.report = report  # an event: its name, a and b
        self.hand_over = hand_over  # to another tool: its spec, any of its fields, and the time
        self.press_began = press_began  # the first contact of a press that may yet be a tap or a hold
        self.is_lent = is_lent  # to a game on a computer
        self.buzzes = 0  # so far
        self.changes = 0  # to the table's own settings, so far

    def buzz(self, now: int) -> None:
        self.voice.play(sounds.BUZZ, now)
        self.report(events.BUZZ, 0, 0)
        self.buzzes += 1

    def change(self, key: str, value: "int | str") -> None:
        if getattr(self.settings, key) != value:
            setattr(self.settings, key, value)
            self.changes += not self.is_lent()
            self.report(events.SETTING, key, value)


class Mode:
    """A tool. It is made afresh each time it is opened, and also just to check a spec or to name it."""

    title = ""
    example = ""  # if it takes an argument: a spec that fits every ring, which error messages suggest
    states: "tuple[State, ...]" = ()  # all that it can be in, each with its own title; it begins in the first
    # With `state`, all that play changes. Each is a number, a text, a list of numbers, a Deadline or a Mode.
    fields: "tuple[str, ...]" = ()
    runs_behind_menu = False  # if so, `update` is still called while the menu is open
    number = 0  # the main number in its spec, such as its seconds; 0 if it has none
    steps: "tuple[int, ...]" = ()  # the values, in order, that the menu's Seconds gives `number`

    def __init__(self, kit: Kit, spec: str) -> None:
        self.kit = kit
        self.spec = spec  # its name, then any argument after a colon
        self.state = self.states[0]
        self._plain: Plain = {"spec": spec}

    def configure(self, argument: str) -> None:
        """Reads what follows the colon in its spec and sets every attribute, or raises SettingError.

        It must make no sound and report nothing, since this mode may never be opened.
        """
        if argument:
            raise SettingError(f"{self.title} takes nothing after its name.")

    def stepped(self, number: int) -> str:
        """Needed if it has `steps`. Returns its argument, with this step in place of its `number`."""
        raise NotImplementedError

    def enter(self, now: int) -> None:
        """Called once, when it is opened, be it afresh or restored."""

    def perform(self, action: "Action", now: int) -> None:
        """Does one of the current state's actions, and sets the next `state`. MENU never comes here."""
        raise NotImplementedError

    def update(self, now: int) -> int:
        """Catches up with the time. Returns the milliseconds, 1 or more, until its sound or picture changes.

        It is called after each `perform` and before each `draw`, and may be called early or late. No frame is
        drawn and no flash written that could delay the moment that it asks for.
        """
        return NO_HURRY_MS

    def draw(self, ring: Ring) -> None:
        """Paints its picture over the background. It is called often, and must change nothing else."""
        raise NotImplementedError

    def draw_number(self, ring: Ring) -> None:
        """Paints what the menu's Seconds changes: its `number` or, without one, the sketch timer's time."""
        if self.number:
            ring.show_number(self.number, WHITE + BRIGHT)
        else:
            pictures.set_time(ring, self.kit.settings.seconds, GREEN)

    def interrupt(self, now: int) -> None:
        """Comes to rest at once, if it can do so and lose nothing: a clock pauses, and a pointer lands."""

    def leave(self, now: int) -> None:
        """Called once, before another tool takes its place."""
        self.interrupt(now)

    def has_game(self) -> bool:
        """Whether it is at rest in the middle of a game, which is then kept until the players end it."""
        return False

    def would_end_game(self, action: "Action") -> bool:
        """If so, the menu offers that game again, in case the press was a slip."""
        return False

    def value(self, now: "int | None") -> str:
        """Its whole state as JSON, from which `modes.restore` makes it again.

        A deadline is written as the time still to go. Without `now` none is, which suits a tool at rest.
        """
        return json.dumps(self.plain(now))

    def plain(self, now: "int | None") -> "Plain":
        """Its `value` before that becomes text. To allocate nothing, this fills the same dict each time."""
        plain = self._plain
        plain["state"] = self.state.title
        for name in self.fields:
            field = getattr(self, name)
            plain[name] = field.plain(now) if hasattr(field, "plain") else field
        return plain

    def restore(self, plain: "Plain", now: int) -> None:
        """Once configured, takes on what `plain` gave. What is missing there stays as it is.

        Extend it to work out whatever follows from the fields.
        """
        self.state = {state.title: state for state in self.states}[plain.get("state", self.state.title)]
        for name in self.fields:
            if name not in plain:
                continue
            field, saved = getattr(self, name), plain[name]
            if hasattr(field, "plain"):
                field.restore(saved, now)
            elif type(saved) is not type(field) or (isinstance(field, list) and len(saved) != len(field)):
                raise ValueError(name)
            else:
                setattr(self, name, saved)

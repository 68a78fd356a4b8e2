"""The window of `ringleader sim`."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from ringleader import modes
from ringleader.kit import events
from ringleader.kit.settings import LIGHTS, SECONDS_PRESETS, Settings
from ringleader.rules.chance import Chance
from ringleader.shell import gestures
from ringleader.shell.shelf import slots_of
from ringleader.shell.steps import keep_own_seconds
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.gestures import GESTURES, NOTHING, gesture_name, hints
from ringleader_host.catalogue.words import slot_name
from ringleader_host.puck.entries import Event
from ringleader_host.ui import (
    Button,
    Canvas,
    Choice,
    Label,
    Point,
    Rect,
    Scene,
    Stepper,
    Widget,
    column,
    row,
    theme,
)

from .picker import Picker
from .picture import button_rect
from .power import power_dialog
from .readout import draw_words
from .view import DeviceView

DEVICE = Rect(28, 28, 744, 744)
_LEFT, _WIDTH = 804, 368
_RESULT = Rect(_LEFT, 88, _WIDTH, 232)
_GESTURES = Rect(_LEFT, 330, _WIDTH, 136)
_SETTINGS = Rect(_LEFT, 478, _WIDTH, 186)
_PLAY = Rect(_LEFT, 674, _WIDTH, 48)
_FOOTNOTE = Rect(_LEFT, 730, _WIDTH, 62)
_FIRST_MODES = (modes.TIMER, modes.SPINNER, modes.NEW_GAME)
_QUIET = "end only"
_FIGURES_MS = 50  # how often a running countdown is looked at
_HELP = "Click the puck or use the space bar.\nF11 fills the screen."


class _DeviceButton(Widget):
    """Gives the device a place in the keyboard's focus order, where Enter taps it."""

    repeats = True

    def __init__(self, view: DeviceView) -> None:
        super().__init__(button_rect(view.rect), "Button")
        self.radius = self.rect.width / 2
        self._view = view

    def activate(self, point: Point | None) -> None:
        self._view.tap()

    def draw(self, canvas: Canvas) -> None:
        """The view has drawn it."""


class SimulatorScene(Scene):
    def __init__(
        self, settings: Settings, chance: Chance | None = None, *, play: Callable[[], object] = lambda: None
    ) -> None:
        self._play = play
        self.view = DeviceView(self, DEVICE, settings, self._heard, chance)
        self._said = self.view.words()
        self._mistakes = " ".join(f"simulator.cfg: {mistake}" for mistake in settings.mistakes[:1])
        self._lay_out()

    def handle(self, event: pygame.Event) -> bool:
        return self.view.handle(event)

    def update(self, now: int) -> int:
        wait = self.view.update(now)
        if self._said != self.view.words():
            self._said = self.view.words()
            self.redraw()
        return min(wait, _FIGURES_MS) if self.view.device.mode.state.awake else wait

    def leave(self) -> None:
        self.view.leave()

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)
        canvas.box(_RESULT)
        draw_words(canvas, _RESULT.inflate(-24, -24), self.view.words())
        self._draw_gestures(canvas)
        notice = self._mistakes or self.view.notice
        canvas.text(notice or _HELP, _FOOTNOTE, theme.SMALL, theme.BAD if notice else theme.MUTED)

    def _draw_gestures(self, canvas: Canvas) -> None:
        device = self.view.device
        canvas.box(_GESTURES)
        lines = column(_GESTURES.inflate(-16, -16), 3, 2)
        for gesture, action, line in zip(GESTURES, hints(device), lines, strict=True):
            ink: theme.Colour = theme.DISABLED if action == NOTHING else theme.TEXT
            if device.button.down and device.button.gesture == gesture:
                canvas.box(line, theme.CONTROL if action == NOTHING else theme.ACCENT, theme.RADIUS - 4)
                ink = theme.MUTED if action == NOTHING else theme.INK
            name = gesture_name(gesture)
            if gesture != gestures.TAP:
                name += f", {gestures.ENDS_MS[gesture - 1] // 1000} s"
            inside = line.inflate(-24, 0)
            canvas.text(name, inside, 20, ink, bold=True, align="left")
            canvas.text(action, inside, 20, ink, align="right")

    def _heard(self, event: Event) -> None:
        if event.name in (events.MODE, events.SETTING):
            self._lay_out()

    def _lay_out(self) -> None:
        """Shortcuts to what the device's own menu does, and they follow it."""
        settings, running = self.view.device.settings, self.view.device.mode.spec
        first, more = Rect(_LEFT, 28, _WIDTH - 84, 50), Rect(_LEFT + _WIDTH - 78, 28, 78, 47)
        widgets: list[Widget] = [
            _DeviceButton(self.view),
            Choice(
                first,
                "Tool",
                _FIRST_MODES,
                running,
                self.view.choose,
                name=partial(slot_name, settings=settings, profile_for=presets.profile),
                size=16,
            ),
            Button(more, "More…", self._more, size=17),
        ]
        for control, line in zip(self._controls_of(settings), column(_SETTINGS, 4, 6), strict=False):
            label, *cells = row(line, 5, 0)
            control.rect = cells[0].union(cells[-1])
            widgets += [Label(label, control.label, 18, theme.MUTED), control]
        self.show(*widgets, Button(_PLAY, "Play a game in the browser", self._play, size=20))

    def _controls_of(self, settings: Settings) -> Iterator[Widget]:
        place, change = Rect(), partial(self.view.send, "set")
        sound = _QUIET if settings.quiet == "on" and settings.sound != "off" else settings.sound
        yield Choice(place, "Sound", ("off", _QUIET, "soft", "loud"), sound, self._set_sound, size=17)
        yield Choice(place, "Light", LIGHTS, settings.light, partial(change, "light"), size=17)
        profile = self.view.live.narrator.profile
        knobs = profile.knobs()
        for label, words in knobs.items():
            yield Stepper(
                place,
                label,
                list(words),
                profile.mode.spec,
                self.view.choose,
                name=words.__getitem__,
                size=19,
            )
        if profile.mode.spec in _FIRST_MODES:
            seconds = sorted({*SECONDS_PRESETS, settings.seconds, settings.own_seconds})
            yield Choice(place, "Seconds", seconds, settings.seconds, self._set_seconds, size=17)

    def _set_sound(self, sound: str) -> None:
        self.view.send("set", "quiet", "on" if sound == _QUIET else "off")
        self.view.send("set", "sound", "loud" if sound == _QUIET else sound)

    def _set_seconds(self, seconds: int) -> None:
        keep_own_seconds(self.view.device.kit)
        self.view.send("set", "seconds", seconds)

    def _more(self) -> None:
        self.app.push(Picker(self.view.device.settings, self._pick, partial(power_dialog, self.view)))

    def _pick(self, spec: str, preset: presets.Preset | None) -> None:
        """The shelf's presets stay named, behind the one picked."""
        settings = self.view.device.settings
        shelved = [each for each in presets.named(settings) if each.spec in slots_of(settings.shelf)]
        names = dict.fromkeys(each.name for each in (preset, *shelved) if each)
        self.view.send("set", "presets", ",".join(names) or Settings.presets)
        self.view.choose(spec)

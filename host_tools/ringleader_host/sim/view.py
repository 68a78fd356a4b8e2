"""The simulated device inside a scene: the core, its sound, its picture and its button.

The scene passes on its `handle`, `update`, `draw` and `leave`; the view asks for redraws itself.
"""

from collections.abc import Callable

import pygame

from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader.shell.settings import changed
from ringleader_host.catalogue.modes import Words
from ringleader_host.puck.entries import Event
from ringleader_host.ui import Canvas, Point, Rect, Scene

from .live import LiveDevice
from .picture import draw_device


class DeviceView:
    """`on_event` gets each `Event(ms, name, a, b)`, during `update`."""

    def __init__(
        self,
        scene: Scene,
        rect: Rect,
        settings: Settings,
        on_event: Callable[[Event], object] | None = None,
        chance: Chance | None = None,
    ) -> None:
        self.live = LiveDevice(changed(settings, {}), chance, on_event, remember=True)
        self.device = self.live.device
        self.scene, self.rect = scene, rect
        self._holders: set[str] = set()
        self._epoch: int | None = None  # the app's time at the device's 0 ms; None while paused

    @property
    def notice(self) -> str:
        """Empty, or something to show the user: that there is no audio device, say."""
        return self.live.notice

    def words(self) -> Words:
        return self.live.words()

    def send(self, *command: object) -> None:
        """One of `ringleader.shell.protocol`'s commands."""
        self._sync()
        self.live.send(*command)

    def choose(self, spec: str) -> None:
        self._sync()
        self.live.choose(spec)

    def tap(self) -> None:
        self._hold("tap", True)
        self._hold("tap", False)

    def handle(self, event: pygame.Event) -> bool:
        """The space bar, and the left mouse button anywhere on the device."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key == pygame.K_SPACE:
            return self._hold("key", event.type == pygame.KEYDOWN)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._covers(event.pos) and self._hold("mouse", True)
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._hold("mouse", False)
        if event.type == pygame.WINDOWFOCUSLOST:  # the release would go to another window
            self._let_go()
        return False

    def update(self, now: int) -> int:
        """Returns the ms until it needs updating again."""
        if self.live.catch_up(self._clock(now)):
            self.scene.redraw()
        return max(0, self.live.due - self.live.now)

    def draw(self, canvas: Canvas) -> None:
        profile = self.live.narrator.profile
        draw_device(canvas, self.rect, profile, self.live.frame.pixels, bool(self._holders))

    def leave(self) -> None:
        """Silences the device and stops its clock until the next `update`."""
        self._let_go()
        self.live.speaker.stop()
        self._epoch = None

    def _clock(self, now: int) -> int:
        if self._epoch is None:
            self._epoch = now - self.live.now
        return now - self._epoch

    def _sync(self) -> None:
        """Input arrives before the step's `update`, when the device's clock is still at the step before."""
        if self._epoch is not None:
            self.update(self.scene.app.now)

    def _covers(self, point: Point) -> bool:
        return pygame.Vector2(point).distance_to(self.rect.center) <= min(self.rect.size) / 2

    def _hold(self, holder: str, down: bool) -> bool:
        if not (down or holder in self._holders):
            return False
        self._holders = self._holders | {holder} if down else self._holders - {holder}
        self._move_button(bool(self._holders))
        return True

    def _let_go(self) -> None:
        if self._holders:
            self._holders.clear()
            self._move_button(False)
            self.scene.redraw()

    def _move_button(self, pressed: bool) -> None:
        self.live.move_button(pressed, self._clock(self.scene.app.now))

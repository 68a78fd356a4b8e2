"""Runs a stack of scenes. `step` needs no window and no real clock; `run` gives it both."""

from collections.abc import Iterable
from contextlib import closing

import pygame

from . import theme
from .canvas import Canvas
from .doubles import Doubles
from .layout import STAGE
from .scene import Scene, Stack
from .window import Window

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_CLOSE = (pygame.QUIT, pygame.WINDOWCLOSE)


class App(Stack):
    FRAME_MS = 16

    def __init__(self, scene: Scene, title: str = "Ringleader", size: tuple[int, int] | None = None) -> None:
        super().__init__()
        self.title = title
        self.canvas = Canvas(pygame.Surface(size or STAGE.size))
        self.doubles = Doubles()
        self.push(scene)

    def step(self, events: Iterable[pygame.Event], now_ms: int) -> int | None:
        """Handles events, whose positions are in pixels, and updates the top scene.

        Returns the ms until the next step is due, or None if only an event can change anything.
        """
        self.now = now_ms
        for event in events:
            if event.type in _CLOSE:
                self.quit()
            elif self.running:
                self._handle(event)
        while self.running:
            scene = self.scene
            wait = scene.update(now_ms)
            if self.running and self.scene is scene:
                return wait
        return None

    def draw(self) -> bool:
        """Brings `canvas.surface` up to date. Returns whether that changed it."""
        if not self.running or not self.scene.stale:
            return False
        self.scene.stale = False
        self.canvas.surface.fill(theme.TABLE)
        lowest = max((depth for depth, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        for scene in self.scenes[lowest:]:
            if scene.overlay:
                self.canvas.dim()
            scene.draw(self.canvas)
            scene.controls.draw(self.canvas)
        return True

    def resize(self, surface: pygame.Surface) -> None:
        self.canvas = Canvas(surface)
        self.scene.redraw()

    def run(self) -> None:
        """Opens a window until the last scene closes. Raises UserError if there is no screen."""
        try:
            with closing(Window(self.title)) as window:
                wait: int | None = 0
                while self.running:
                    events = window.events(None if wait is None else self.now + wait)
                    if window.surface is not self.canvas.surface:
                        self.resize(window.surface)
                    wait = self.step(events, window.now())
                    if self.draw():
                        window.present()
                    self.doubles.shown(self.now, window.now())
        finally:
            self.quit()

    def _handle(self, event: pygame.Event) -> None:
        scene = self.scene
        if event.type in _MOUSE:
            event = pygame.Event(event.type, {**event.dict, "pos": self.canvas.to_stage(event.pos)})
        if self.doubles.is_second(event, scene, self.now):
            return
        self.doubles.note(event, scene, self.now)
        if scene.handle(event) or scene.controls.handle(event):
            scene.redraw()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            scene.back()
            scene.redraw()

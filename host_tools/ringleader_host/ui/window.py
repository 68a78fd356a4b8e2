"""The real window: the only part of the kit that needs a screen or reads a clock."""

import os
import time

import pygame

from ringleader_host.base.errors import UserError

from . import theme
from .canvas import Canvas
from .hush import without_stderr
from .layout import STAGE, Rect

_INVISIBLE_DRIVERS = ("dummy", "offscreen", "evdev")  # what SDL falls back on when there is no screen
_POLL_MS = 8  # SDL's own wait polls every millisecond, which keeps a laptop's processor awake


def has_screen() -> bool:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows stretches a low-resolution picture
    try:
        with without_stderr():
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _INVISIBLE_DRIVERS


class Window:
    """F11 switches full screen. `surface` is a new object after each change of size."""

    def __init__(self, title: str) -> None:
        if not has_screen():
            raise UserError("There is no screen to open a window on. Run this on a computer with a desktop.")
        width, height = pygame.display.get_desktop_sizes()[0]
        scale = min(1.25, 0.9 * width / STAGE.width, 0.85 * height / STAGE.height)
        size = round(STAGE.width * scale), round(STAGE.height * scale)
        self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = (480, 320)
        self._window.set_icon(_icon())
        self._full_screen = False
        self._opened = time.perf_counter()
        self.surface = pygame.Surface(self._window.get_surface().size)

    def close(self) -> None:
        self._window.destroy()

    def now(self) -> int:
        return int((time.perf_counter() - self._opened) * 1000)

    def events(self, until: int | None) -> list[pygame.Event]:
        """Sleeps until there is an event or the time comes."""
        while not (events := pygame.event.get()):
            remaining = _POLL_MS if until is None else until - self.now()
            if remaining <= 0:
                break
            time.sleep(min(remaining, _POLL_MS) / 1000)
        size = self._window.get_surface().size
        if size != self.surface.size:
            self.surface = pygame.Surface(size)
        density = size[0] / self._window.size[0]  # the mouse is reported in points, not pixels
        for event in events:
            if "pos" in event.dict:
                event.pos = (event.pos[0] * density, event.pos[1] * density)
            elif event.type == pygame.WINDOWEXPOSED:
                self.present()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self._switch_full_screen()
        return events

    def present(self) -> None:
        self._window.get_surface().blit(self.surface)
        self._window.flip()

    def _switch_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()


def _icon() -> pygame.Surface:
    canvas = Canvas(pygame.Surface((64, 64), pygame.SRCALPHA), Rect(-32, -32, 64, 64))
    canvas.circle((0, 0), 32, theme.TABLE)
    canvas.circle((0, 0), 13, theme.BAD)
    for light in range(12):
        place = pygame.Vector2(23, 0).rotate(30 * light)
        canvas.circle((place.x, place.y), 4, theme.ACCENT)
    return canvas.surface

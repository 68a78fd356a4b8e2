"""Routes the mouse and keyboard to a scene's widgets, and keeps the focus."""

from collections.abc import Sequence

import pygame

from . import theme
from .canvas import Canvas
from .layout import Point
from .widgets import ENTER_KEYS, Button, Widget, widget_at

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class Controls:
    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self.held: Widget | None = None
        self._hovered: Widget | None = None
        self._mouse: Point = (-1, -1)
        self._keyboard_in_use = False

    def replace(self, widgets: Sequence[Widget]) -> None:
        self.widgets = list(widgets)
        usable = self._usable()
        self.focus = self._successor(self.focus) or next(iter(_primary(usable) + usable), None)
        self.held = self._successor(self.held)
        self._hovered = widget_at(self.widgets, self._mouse)

    def handle(self, event: pygame.Event) -> bool:
        """Whether the event changed anything."""
        if event.type == pygame.MOUSEMOTION:
            self._mouse, before = event.pos, self._hovered
            self._hovered = widget_at(self.widgets, event.pos)
            return self._hovered is not before
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.held = widget_at(self.widgets, event.pos)
            self.focus = self.held or self.focus
            self._keyboard_in_use = False
            return True
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            held, self.held = self.held, None
            if held and held is widget_at(self.widgets, event.pos):
                held.activate(event.pos)
            return held is not None
        if event.type == pygame.KEYDOWN:
            if self.focus and self.focus.handle_key(event):
                self._keyboard_in_use = True
                return True
            return self._key(event)
        return False

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.focused = widget is self.focus and self._keyboard_in_use
            widget.hovered = widget is self._hovered
            widget.held = widget is self.held
            widget.draw(canvas)
        if self.focus and self.focus.focused:
            canvas.box(self.focus.rect.inflate(12, 12), None, self.focus.radius + 6, theme.TEXT, 2.5)

    def _key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_TAB:
            self._step(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in _ARROWS:
            self._move(pygame.Vector2(_ARROWS[event.key]))
        elif event.key in (pygame.K_SPACE, *ENTER_KEYS) and self.focus:
            self.focus.activate(None)
        else:
            return False
        self._keyboard_in_use = True
        return True

    def _step(self, step: int) -> None:
        usable = self._usable()
        if self.focus in usable:
            self.focus = usable[(usable.index(self.focus) + step) % len(usable)]
        elif usable:
            self.focus = usable[0]

    def _move(self, direction: pygame.Vector2) -> None:
        """To the nearest widget that way, preferring those straight ahead."""
        if self.focus is None:
            self._step(1)
            return
        origin, costs = pygame.Vector2(self.focus.rect.center), {}
        for widget in self._usable():
            offset = widget.rect.center - origin
            if offset.dot(direction) > 1:
                aside = abs(offset.cross(direction)) - abs(direction.yx.dot(widget.rect.size)) / 2
                costs[widget] = offset.dot(direction) + 3 * max(0.0, aside)
        self.focus = min(costs, key=costs.__getitem__, default=self.focus)

    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.enabled]

    def _successor(self, old: Widget | None) -> Widget | None:
        """The same widget, or the one rebuilt in its place."""
        if old is None or old in self._usable():
            return old
        return next((new for new in self._usable() if (new.label, new.rect) == (old.label, old.rect)), None)


def _primary(widgets: Sequence[Widget]) -> list[Widget]:
    return [widget for widget in widgets if isinstance(widget, Button) and widget.primary]

"""Controls that work by mouse and by keyboard. A scene shows them with `Scene.show`."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

import pygame

from ringleader_host.art import palette

from . import theme
from .canvas import Align, Canvas
from .layout import Point, Rect, row
from .theme import Colour

Value = TypeVar("Value")
ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)


@dataclass(eq=False)
class Widget:
    """`label` is how tests find it."""

    repeats = False  # whether a quick second click is meant, and not half of a double click
    radius = float(theme.RADIUS)  # of its corners, which the focus ring follows
    hovered = focused = held = False

    rect: Rect
    label: str
    _: KW_ONLY
    enabled: bool = True

    def activate(self, point: Point | None) -> None:
        """Clicked at `point`, or chosen from the keyboard."""

    def handle_key(self, event: pygame.Event) -> bool:
        """A KEYDOWN while focused. Returns whether it was used."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class Label(Widget):
    """Text that takes no input."""

    size: float = theme.BODY
    colour: Colour = theme.TEXT
    _: KW_ONLY
    bold: bool = False
    align: Align = "left"
    enabled: bool = False

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.label, self.rect, self.size, self.colour, bold=self.bold, align=self.align)


@dataclass(eq=False)
class Button(Widget):
    """`primary` marks the usual next step: it is amber, and it gets the focus first."""

    action: Callable[[], object]
    _: KW_ONLY
    primary: bool = False
    size: float = theme.BODY

    def activate(self, point: Point | None) -> None:
        self.action()

    def draw(self, canvas: Canvas) -> None:
        colour = theme.ACCENT if self.primary else theme.CONTROL
        face = self.rect.move(0, 2) if self.held else self.rect
        canvas.box(self.rect.move(0, 3), palette.mix(colour, (0, 0, 0), 0.45))
        canvas.box(face, palette.tint(colour, 0.12 if self.hovered else 0))
        canvas.text(self.label, face.inflate(-16, -6), self.size, theme.text_on(colour), bold=True)


@dataclass(eq=False)
class Choice(Widget, Generic[Value]):
    """One of a few options, side by side. Left and right change `value`; `name` words an option."""

    repeats = True

    options: Sequence[Value]
    value: Value
    on_change: Callable[[Value], object] | None = None
    _: KW_ONLY
    name: Callable[[Value], str] = str
    size: float = theme.BODY

    def cells(self) -> list[Rect]:
        return row(self.rect.inflate(-8, -8), len(self.options), 0)

    def activate(self, point: Point | None) -> None:
        if point is None:
            self._select((self._index() + 1) % len(self.options))
        else:
            self._select(sum(point[0] >= cell.left for cell in self.cells()[1:]))

    def handle_key(self, event: pygame.Event) -> bool:
        if event.key not in (pygame.K_LEFT, pygame.K_RIGHT):
            return False
        self._step(1 if event.key == pygame.K_RIGHT else -1)
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WELL, outline=theme.LINE if self.hovered else theme.CONTROL, width=1.5)
        for option, cell in zip(self.options, self.cells(), strict=True):
            chosen = option == self.value
            if chosen:
                canvas.box(cell, theme.TEXT, theme.RADIUS - 4)
            ink = theme.INK if chosen else theme.MUTED
            canvas.text(self.name(option), cell.inflate(-6, 0), self.size, ink, bold=chosen)

    def _index(self) -> int:
        return self.options.index(self.value) if self.value in self.options else -1

    def _step(self, step: int) -> None:
        self._select(min(max(self._index() + step, 0), len(self.options) - 1))

    def _select(self, index: int) -> None:
        if self.options[index] != self.value:
            self.value = self.options[index]
            if self.on_change:
                self.on_change(self.value)


class Stepper(Choice[Value]):
    """One of many options, between a minus and a plus."""

    def activate(self, point: Point | None) -> None:
        if point is None:
            super().activate(point)
        else:
            self._step(1 if point[0] >= self.rect.centerx else -1)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WELL, outline=theme.LINE if self.hovered else theme.CONTROL, width=1.5)
        inside = self.rect.inflate(-8, -8)
        less = inside.move_to(width=inside.height)
        for sign, key, end in (("−", less, 0), ("+", less.move_to(right=inside.right), -1)):
            canvas.box(key, theme.CONTROL, theme.RADIUS - 4)
            canvas.text(sign, key, 26, theme.DISABLED if self.value == self.options[end] else theme.TEXT)
        canvas.text(self.name(self.value), inside.inflate(-2 * less.width, 0), self.size, bold=True)


def widget_at(widgets: Sequence[Widget], point: Point) -> Widget | None:
    return next((each for each in reversed(widgets) if each.enabled and each.rect.collidepoint(point)), None)

"""A scene is one screen of a window, which holds a stack of them."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial

import pygame

from . import theme
from .canvas import Canvas
from .controls import Controls
from .layout import STAGE, Rect, row
from .widgets import Button, Label, Widget


class Scene:
    """Override what you need. `self.app` is set before `enter`; only the top scene is called.

    The window redraws after a key, a click, a change of hover, `show` and `redraw`, and otherwise sleeps.
    """

    app: "Stack"
    overlay = False  # whether the scene below shows through, dimmed
    stale = True

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene has been covered or closed, or the window is closing. Stop sounds here."""

    def handle(self, event: pygame.Event) -> bool:
        """Sees each event before the widgets do.

        `event.pos` is in stage units and `self.app.now` is the time. Return True to keep the event from
        the widgets and redraw.
        """
        return False

    def update(self, now: int) -> int | None:
        """Called after each step's events. Returns the ms until it must be called again, or None.

        `now` is in ms and never wraps. To animate, call `redraw` and return `App.FRAME_MS`.
        """
        return None

    def draw(self, canvas: Canvas) -> None:
        """Paints what lies under the widgets. The table is already there."""

    def back(self) -> None:
        """Escape was pressed. Leaving the last scene closes the window."""
        self.app.pop()

    def show(self, *widgets: Widget) -> None:
        """Replaces the widgets; their order is Tab's.

        The focus stays on a widget with the same label and place; failing that it goes to the primary
        button, or the first widget.
        """
        self.controls.replace(widgets)
        self.redraw()

    def redraw(self) -> None:
        self.stale = True

    @cached_property  # so that subclasses need no super().__init__()
    def controls(self) -> Controls:
        return Controls()

    @property
    def widgets(self) -> list[Widget]:
        return self.controls.widgets


class Stack:
    def __init__(self) -> None:
        self.now = 0
        self.scenes: list[Scene] = []

    @property
    def running(self) -> bool:
        return bool(self.scenes)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def replace(self, scene: Scene) -> None:
        """Swaps the top scene for another."""
        self._restack([*self.scenes[:-1], scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1])

    def quit(self) -> None:
        self._restack([])

    def _restack(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self.scene.leave()
        self.scenes = scenes
        if scenes:
            self.scene.app = self
            self.scene.redraw()
            self.scene.enter()


class Dialog(Scene):
    """A message. Each answer closes it and then acts; the first is the primary one."""

    overlay = True
    panel = Rect(0, 0, 720, 380).move_to(center=STAGE.center)

    def __init__(
        self, title: str, message: str, answers: Mapping[str, Callable[[], object] | None] | None = None
    ) -> None:
        answers = answers or {"OK": None}
        inside = self.panel.inflate(-72, -56)
        places = row(Rect(inside.x, inside.bottom - 56, inside.width, 56), len(answers))
        self.show(
            Label(Rect(inside.x, inside.y, inside.width, 48), title, theme.HEADING, bold=True),
            Label(Rect(inside.x, inside.y + 56, inside.width, 192), message, colour=theme.MUTED),
            *(
                Button(place, label, partial(self._answer, action), primary=place is places[0])
                for place, (label, action) in zip(places, answers.items(), strict=True)
            ),
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.panel, theme.PANEL, 22, theme.LINE, 1.5)

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.app.pop()
        if action:
            action()

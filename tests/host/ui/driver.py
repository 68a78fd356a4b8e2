"""Drives an App through its real input events, without a window and on a virtual clock."""

import pygame

from ringleader_host.ui import Choice
from ringleader_host.ui.doubles import DOUBLE_MS


class Driver:
    def __init__(self, app):
        self.app = app
        self.due = app.step([], app.now)

    def send(self, *events):
        self.due = self.app.step(events, self.app.now)

    def wait(self, ms):
        """Steps only when the app asks to be stepped, as the real loop does."""
        end = self.app.now + ms
        while self.app.running and self.app.now < end:
            step = ms if self.due is None else max(1, self.due)
            self.due = self.app.step([], min(end, self.app.now + step))

    def labels(self):
        """The labels of the widgets that can be used now."""
        return [widget.label for widget in self.app.scene.widgets if widget.enabled]

    def widget(self, label):
        found = [widget for widget in self.app.scene.widgets if widget.enabled and widget.label == label]
        assert found, f"no usable {label!r} among {self.labels()}"
        return found[0]

    def mouse(self, kind, point):
        """An event at a point on the stage."""
        return pygame.Event(
            kind, pos=self.app.canvas.to_pixel(point), button=1, buttons=(1, 0, 0), rel=(0, 0)
        )

    def look_first(self, press):
        """Somebody who means it takes in the new screen before pressing the same place again."""
        if self.app.doubles.is_second(press, self.app.scene, self.app.now):
            self.wait(DOUBLE_MS + 1)

    def click(self, target, hasty=False):
        """Clicks a widget, given by its label, or a point on the stage."""
        point = self.widget(target).rect.center if isinstance(target, str) else target
        if not hasty:
            self.look_first(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=1))
        kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(self.mouse(kind, point) for kind in kinds))

    def double_click(self, label, gap_ms=150):
        x, y = self.widget(label).rect.center
        self.click(label)
        self.wait(gap_ms)
        self.click((x + 3, y - 2), hasty=True)

    def choose(self, label, option):
        choice = self.widget(label)
        assert isinstance(choice, Choice)
        self.click(choice.cells()[list(choice.options).index(option)].center)

    def drag(self, points):
        self.look_first(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=points[0], button=1))
        self.send(
            self.mouse(pygame.MOUSEBUTTONDOWN, points[0]),
            *(self.mouse(pygame.MOUSEMOTION, point) for point in points[1:]),
            self.mouse(pygame.MOUSEBUTTONUP, points[-1]),
        )

    def key(self, key, hold_ms=0, mod=0, hasty=False):
        press = pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode="")
        if not hasty:
            self.look_first(press)
        self.send(press)
        self.wait(hold_ms)
        self.send(pygame.Event(pygame.KEYUP, key=key, mod=mod, unicode=""))

    def screenshot(self, path=None):
        self.app.draw()
        if path:
            pygame.image.save(self.app.canvas.surface, path)
        return self.app.canvas.surface

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringleader_host.base.errors import UserError
from ringleader_host.ui import App, Button, Canvas, Choice, Dialog, Rect, Scene, window
from tests.host.ui.driver import Driver


class Form(Scene):
    def enter(self):
        self.done = []
        self.players = Choice(Rect(100, 200, 400, 50), "Players", [2, 3, 4], 2)
        self.show(
            self.players,
            Button(Rect(100, 300, 400, 50), "Off", lambda: self.done.append("off"), enabled=False),
            Button(Rect(100, 400, 400, 50), "Go", lambda: self.done.append("go")),
        )


@pytest.mark.parametrize("size", [(480, 320), (1920, 700), (700, 1400)])
def test_the_mouse_finds_widgets_at_any_size(size):
    driver = Driver(App(form := Form(), size=size))
    driver.choose("Players", 4)
    driver.click((300, 325))
    driver.click("Go")
    driver.drag([(300, 425), (700, 700)])  # thought better of it
    assert (form.players.value, form.done) == (4, ["go"])


def test_the_keyboard_reaches_everything():
    driver = Driver(App(form := Form()))
    for key in (pygame.K_RIGHT, pygame.K_DOWN, pygame.K_SPACE, pygame.K_RETURN):
        driver.key(key)
    assert (form.players.value, form.done) == (3, ["go", "go"])
    driver.key(pygame.K_TAB, mod=pygame.KMOD_SHIFT)
    assert form.controls.focus is form.players


def test_dialogs_stack_and_escape_unwinds():
    driver, answers = Driver(App(Form())), []
    driver.app.push(Dialog("Sure?", "Really?", {"Yes": lambda: answers.append("yes"), "No": None}))
    assert driver.labels() == ["Yes", "No"]
    driver.key(pygame.K_RETURN)
    assert answers == ["yes"]
    driver.key(pygame.K_ESCAPE)
    assert not driver.app.running


@given(st.text(max_size=200), st.integers(60, 400), st.integers(24, 200))
def test_any_text_stays_in_its_box(text, width, height):
    canvas, box = Canvas(pygame.Surface((600, 400))), Rect(100, 100, width, height)
    assert box.inflate(4, 4).contains(canvas.text(text, box))


def test_a_window_needs_a_screen():
    with pytest.raises(UserError, match="no screen"):
        App(Form()).run()


def test_the_real_loop_draws_handles_events_and_closes(monkeypatch):
    class Closing(Form):
        def draw(self, canvas):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT))
            pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(window, "_INVISIBLE_DRIVERS", ())
    App(form := Closing()).run()
    assert form.players.value == 3

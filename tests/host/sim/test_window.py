import re

import pygame
import pytest

from ringleader import modes
from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader.shell.settings import changed
from ringleader_host.catalogue import gestures
from ringleader_host.faceplate import Faceplate
from ringleader_host.puck import saved_settings
from ringleader_host.sim.picture import button_rect
from ringleader_host.sim.window import DEVICE, SimulatorScene
from ringleader_host.ui import App, Canvas, Dialog
from tests.host.puck.recordings import SCENARIOS
from tests.host.ui.driver import Driver

SPACE_DOWN = pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
SPACE_UP = pygame.Event(pygame.KEYUP, key=pygame.K_SPACE, mod=0)


class Window(Driver):
    def __init__(self, random_bytes=(), size=(600, 400), **changes):
        scene = SimulatorScene(changed(Settings(), changes), Chance(iter(random_bytes).__next__))
        self.view = scene.view
        super().__init__(App(scene, size=size))
        self.wait(100)

    def press(self, ms=50, then=100):
        self.key(pygame.K_SPACE, ms)
        self.wait(then)
        return self.headline

    @property
    def headline(self):
        return self.view.words().headline

    def hints(self):
        return gestures.hints(self.view.device)

    def brightness(self):
        """Of each LED, read off the screen."""
        plate, surface = Faceplate(self.view.device.ring.leds), self.screenshot()
        scale = button_rect(DEVICE).width / plate.button_hole
        points = (pygame.Vector2(plate.led_point(led)) * scale + DEVICE.center for led in range(plate.leds))
        return [max(surface.get_at(self.app.canvas.to_pixel(point))[:3]) for point in points]


def test_a_round_from_the_space_bar():
    window = Window()
    assert window.hints() == ["start a round", "start a round", "open the menu"]
    assert window.press() == "3"
    assert window.hints() == ["nothing", "cancel the round", "cancel the round"]
    for ms, headline in [(1000, "2"), (1000, "1"), (1000, "Draw!"), (6000, "Stop!"), (1000, "Time’s up")]:
        window.wait(ms)
        assert window.headline == headline


def texts_on(window, monkeypatch):
    drawn, text = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, *args, **how: drawn.append(args[0]) or text(self, *args, **how)
    )
    window.screenshot()
    return "|".join(drawn)


def test_every_players_time_is_shown(monkeypatch):
    window = Window(game="bank:3x1min")
    window.press(then=10_500)
    window.press(then=20_500)
    assert "Player 1|0:50|Player 2|0:40|Player 3|1:00" in texts_on(window, monkeypatch)


def test_each_die_is_shown_beside_the_total(monkeypatch):
    window = Window([2, 4], game="dice:2d6")
    assert window.press(then=4000) == "4"
    assert re.search(r"d6\|(3\|d6\|1|1\|d6\|3)\|", texts_on(window, monkeypatch))


def test_only_a_tool_that_has_seconds_offers_them():
    assert "Seconds" in Window().labels()
    assert "Seconds" not in Window(game="dice:d20/d6").labels()


def test_a_click_within_one_frame_is_a_tap():
    window = Window([4], game="spinner")
    window.click(DEVICE.center)
    window.wait(1500)
    assert window.headline == "5"


def test_enter_taps_and_a_click_beside_the_device_does_not():
    window = Window()
    window.click(DEVICE.topleft)
    window.wait(100)
    assert window.headline == "Timer"
    window.key(pygame.K_RETURN)
    window.wait(100)
    assert window.headline == "3"


def test_the_button_is_down_until_both_mouse_and_key_let_go():
    window = Window()
    window.send(SPACE_DOWN, window.mouse(pygame.MOUSEBUTTONDOWN, DEVICE.center), SPACE_UP)
    window.wait(200)
    assert window.view.device.button.down
    window.send(window.mouse(pygame.MOUSEBUTTONUP, (1100, 700)))
    window.wait(50)
    assert not window.view.device.button.down


def test_losing_the_focus_lets_the_button_go():
    window = Window()
    window.send(SPACE_DOWN)
    window.wait(200)
    window.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    window.wait(50)
    assert not window.view.device.button.down


def test_the_button_is_drawn_down_and_up():
    window = Window()
    middle = window.app.canvas.to_pixel(DEVICE.center)
    up = window.screenshot().get_at(middle)
    window.send(SPACE_DOWN)
    assert window.screenshot().get_at(middle).r < up.r
    window.send(SPACE_UP)
    assert window.screenshot().get_at(middle) == up


@pytest.mark.parametrize("light", ["low", "medium", "high"])
@pytest.mark.parametrize("leds", ["12", "24"])
def test_bright_dim_and_dark_leds_look_different(light, leds):
    window = Window(game="sand:3min", light=light, leds=leds)  # a light at 3, and the arc at "minutes"
    window.wait(100)
    *others, bright = sorted(window.brightness())
    dark, dim = others[: -int(leds) // 6], others[-int(leds) // 6 :]
    assert max(dark) + 40 < min(dim) <= max(dim) < bright - 40
    assert bright > 220


def test_new_game_in_words():
    window, said = Window(SCENARIOS["new-game"].random_bytes), []
    window.choose("Tool", "new-game")
    window.press(1200)
    for _ in range(6):
        window.press(then=2700)
        said.append(tuple(window.view.words()))
    assert said == [
        ("Player 1 is Yellow", "Player 2, spin for your colour."),
        ("Player 2 is Green", "Player 1 (Yellow), spin high to start."),
        ("Player 1 spun 4", "Player 2 (Green), spin high to start."),
        ("2 players tie", "Player 1 (Yellow), spin high to start."),
        ("Player 1 spun 1", "Player 2 (Green), spin high to start."),
        ("Green starts", "That is player 2. The spinner is ready."),
    ]
    assert window.widget("Tool").value == "spinner"


def test_a_duel_in_words():
    window = Window([2, 2, 1, 4], game="spinner")
    said = [window.press(ms, then=1500) for ms in (1200, 50, 50, 50)]
    assert said == ["Challenger: 3", "Tie, 3 all", "Challenger: 2", "Defender wins"]


def test_the_words_follow_the_ring_out_of_the_menu():
    window = Window([3], game="spinner")
    assert window.press(then=1500) == "4"
    assert window.press(3200) == "Timer"
    assert window.press(3200) == "4"
    window.press(3200)
    window.press()
    assert window.press(1200) == "Spinner"
    assert window.view.words().detail == "Ready to spin."


def test_settings_are_remembered_from_the_menu_and_from_the_panel():
    window = Window()
    assert [window.press(ms) for ms in (3200, 50, 50, 1200)][-1] == "Sound: soft"
    assert window.widget("Sound").value == "soft"
    window.choose("Seconds", 10)
    window.choose("Tool", "spinner")
    saved = saved_settings.load()
    assert (saved.sound, saved.seconds, saved.game) == ("soft", 10, "spinner")


def test_settings_that_cant_be_saved_stop_nothing(user_folder):
    user_folder.write_text("a file where the folder should be")
    window = Window()
    window.choose("Light", "high")
    assert saved_settings.FORGETFUL in window.view.notice
    assert window.press() == "3"


def test_an_untouched_window_sleeps():
    window = Window()
    assert window.app.draw()
    assert window.due > 10_000
    window.send(window.mouse(pygame.MOUSEMOTION, DEVICE.topleft))
    assert not window.app.draw()
    window.wait(601_000)
    assert (window.headline, window.hints()[0]) == ("Asleep", "wake up")
    assert window.press() == "Timer"


def test_the_way_into_the_games():
    opened = []
    Driver(App(SimulatorScene(Settings(), play=lambda: opened.append(True)))).click(
        "Play a game in the browser"
    )
    assert opened == [True]


def test_a_covered_round_waits():
    window = Window()
    window.press()
    window.app.push(Dialog("Leave?", "The round is waiting."))
    window.wait(60_000)
    window.click("OK")
    window.wait(1000)
    assert window.headline == "2"


@pytest.mark.parametrize(("game", "ms"), [("timer", 3100), ("timer", 9100), ("spinner", 1370)])
@pytest.mark.parametrize(
    ("label", "option", "silences"),
    [
        ("Tool", "new-game", True),
        ("Sound", "off", True),
        ("Sound", "soft", False),
        ("Light", "high", False),
        ("Seconds", 15, False),
    ],
)
def test_a_shortcut_works_in_mid_sound_where_the_menu_cant_be_reached(game, ms, label, option, silences):
    window = Window([0], size=(120, 80), game=game)
    window.press(then=ms)
    assert window.view.device.voice.duty
    window.choose(label, option)
    window.wait(40)
    assert (window.view.device.voice.duty == 0) == silences
    window.wait(7000)
    assert window.view.device.at_rest


def test_every_tool_is_offered_without_any_setting():
    window, running = Window(), []
    for name in modes.CATALOGUE:
        window.click("More…")
        window.click(modes.load(name).title)
        window.wait(50)
        window.screenshot()
        running.append(type(window.view.device.mode))
    assert running == [modes.load(name) for name in modes.CATALOGUE]


def test_a_running_clock_counts_down_in_figures():
    window = Window(game="turns:2x3min")
    assert [window.headline, window.press(then=1500)] == ["3:00", "2:59"]
    window.app.draw()
    window.wait(1000)
    assert (window.app.draw(), window.headline) == (True, "2:58")
    window.press(then=60_000)
    assert tuple(window.view.words()) == ("2:01", "Player 2, Pink")


def test_a_game_picked_by_name_shows_its_labels_and_is_remembered():
    window = Window([6])
    window.click("More…")
    window.click("Twister")
    assert window.press(then=1500) == "Right foot blue"
    assert (saved_settings.load().game, saved_settings.load().presets) == (
        "wheel:16:red/yellow/blue/green",
        "twister",
    )


def test_a_game_too_large_for_the_ring_says_so():
    window = Window(leds="12")
    window.click("More…")
    window.click("Twister")
    assert (window.labels(), window.view.device.mode.spec) == (["OK"], "timer")


def test_a_tool_s_numbers_can_be_turned():
    window = Window(game="bank:2x5min+3s")
    for knob in ("Players", "Time"):
        window.click(window.widget(knob).rect.move(-20, 0).midright)
        window.wait(50)
    assert saved_settings.load().game == "bank:3x10min+3s"


def test_a_game_waits_through_another_tool_and_until_the_simulator_is_next_opened():
    window = Window(game="turns:4x45s")
    window.press(then=20_000)
    for tool in ("Dice", "Turn clock"):
        window.click("More…")
        window.click(tool)
    window.wait(5000)
    assert tuple(window.view.words()) == ("0:26", "Paused. Player 1, Blue")
    window.press(then=10_000)
    window.view.live.put_away()
    assert tuple(Window(game="turns:4x45s").view.words()) == ("0:16", "Paused. Player 1, Blue")


@pytest.mark.parametrize("leds", ["0", "2"])
def test_a_puck_with_no_ring_opens_every_tool_and_names_a_game_that_needs_one(leds):
    window = Window([1] * 50, leds=leds)
    for name in modes.CATALOGUE:
        window.click("More…")
        window.click(modes.load(name).title)
        window.press(then=2000)
        window.screenshot()
        assert window.view.device.mode.title == modes.load(name).title
    window.click("More…")
    window.click("Twister")
    assert window.app.scene.widgets[0].label == "Twister needs a ring"

import io
import os
import re
import select
import signal
import subprocess
import sys

import pytest
from rich.console import Console

from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader.shell.settings import changed
from ringleader_host.cli import main
from ringleader_host.puck import saved_settings
from ringleader_host.sim import kept_games
from ringleader_host.sim.terminal import TerminalDevice

SIM = [sys.executable, "-m", "ringleader_host", "sim"]


def shown(terminal, ascii_only=False):
    console = Console(file=io.StringIO(), width=80)
    console.print(terminal.picture(ascii_only))
    return console.file.getvalue()


def test_with_no_terminal_either_it_prints_a_round_and_a_spin():
    environment = {**os.environ, "SDL_VIDEODRIVER": "offscreen"}  # SDL's own choice on a server
    done = subprocess.run(SIM, stdin=subprocess.DEVNULL, capture_output=True, text=True, env=environment)
    assert (done.returncode, done.stderr) == (0, "")
    cues = re.findall(r"([0-9.]+) s  (beep|ding|buzz)", done.stdout)
    assert cues == [
        ("0.000", "beep"),
        ("1.000", "beep"),
        ("2.000", "beep"),
        ("3.000", "ding"),
        ("9.000", "buzz"),
    ]
    assert re.search(r"spun [1-6]$", done.stdout)


def test_set_is_remembered_unless_it_is_wrong(capsys):
    assert main(["sim", "--set", "seconds=10"]) == 0
    assert main(["sim", "--set", "leds=16", "seconds=99"]) == 1
    assert main(["sim"]) == 0
    assert capsys.readouterr().out.count("13.000 s  buzz") == 2
    assert saved_settings.load().leds == 24


def test_a_version_1_file_opens_despite_a_damaged_line(user_folder):
    user_folder.mkdir()
    saved_settings.path().write_bytes(b"version=1\r\ngame=spinner\r\nleds=\xff\r\nseconds=15\r\n")
    settings = saved_settings.load()
    assert (settings.game, settings.leds, settings.seconds) == ("spinner", 24, 15)


def test_mistyped_values_are_named_and_their_file_is_copied_before_it_is_rewritten(user_folder, capsys):
    user_folder.mkdir()
    saved_settings.path().write_text(typed := "version=1\nseconds=10s\nsound=soft.\nfuture=yes\n")
    assert main(["sim", "--set", "light=low"]) == 0
    warnings = capsys.readouterr().err
    assert all(named in warnings for named in ("simulator.cfg", "seconds can't be '10s'", "can't be 'soft.'"))
    assert (user_folder / "simulator.cfg.bak").read_text() == typed
    assert {"light=low", "future=yes"} <= set(saved_settings.path().read_text().split())


def test_the_keys_are_the_three_gestures():
    terminal = TerminalDevice(changed(Settings(), {"game": "spinner"}), Chance(iter([4, 1, 5]).__next__))
    for step, (key, expected) in enumerate(
        [(" ", "spun 5"), ("h", "Challenger: 2"), ("t", "Defender"), ("l", "Menu")]
    ):
        terminal.press(key, step * 4000 + 100)
        terminal.press(key, step * 4000 + 130)  # the keyboard's repeat
        terminal.live.catch_up(step * 4000 + 4000)
        assert expected in shown(terminal)


@pytest.mark.parametrize("leds", [12, 16, 24, 32])
def test_every_led_has_a_place_in_80_by_24(leds):
    terminal = TerminalDevice(changed(Settings(), {"leds": str(leds)}))
    terminal.press(" ", 100)
    terminal.live.catch_up(3200)
    assert shown(terminal).count("●") == shown(terminal, ascii_only=True).count("#") == leds
    assert shown(terminal, ascii_only=True).isascii()
    assert len(shown(terminal).splitlines()) <= 24


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("term", ["xterm", "dumb"])
def test_in_a_real_terminal_a_key_starts_a_round_and_q_restores_it(term):
    import termios

    ours, theirs = os.openpty()
    before = termios.tcgetattr(theirs)
    environment = {**os.environ, "TERM": term, "COLUMNS": "80", "LINES": "24"}
    process = subprocess.Popen(SIM, stdin=theirs, stdout=theirs, env=environment)

    def read_until(text):
        seen = b""
        while text not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 65536)

    try:
        read_until(b"6 seconds to draw")
        os.write(ours, b" ")
        read_until(b"Get ready")
        os.write(ours, b"q")
        read_until(b"" if term == "dumb" else b"\x1b[?1049l")  # back to the main screen
        assert process.wait(60) == 0
        assert termios.tcgetattr(theirs) == before
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("size", [(40, 24), (71, 24), (80, 16)])
def test_a_small_terminal_gets_the_words_alone(size):
    terminal = TerminalDevice(Settings())
    terminal.live.catch_up(100)
    console = Console(file=io.StringIO(), width=size[0], height=size[1])
    console.print(terminal.picture(size=size))
    text = console.file.getvalue()
    assert all(words in text for words in ("Timer", "start a round", "Q quits", "Enlarge"))
    assert "Blue" not in text
    assert len(text.splitlines()) <= size[1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM"])
def test_closing_the_terminal_keeps_a_running_clock(ending):
    ours, theirs = os.openpty()
    command = [*SIM, "--set", "game=bank:2x5min"]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, env={**os.environ, "TERM": "dumb"})
    seen = b""
    for awaited in (b"Tap to start", b"Player 1"):
        while awaited not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 65536)
        os.write(ours, b" " * (awaited == b"Tap to start"))
    process.send_signal(getattr(signal, ending))
    process.wait(60)
    os.close(ours)
    os.close(theirs)
    assert b'"state": "Paused"' in kept_games.load()[1]


@pytest.mark.parametrize(("leds", "lamps"), [("0", 0), ("2", 1)])
def test_the_terminal_shows_a_puck_with_no_ring(leds, lamps):
    terminal = TerminalDevice(changed(Settings(), {"leds": leds}))
    terminal.live.catch_up(10)
    assert ("No ring" in shown(terminal), shown(terminal).count("○" * 7)) == (True, lamps)

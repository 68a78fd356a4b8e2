"""`watch`, `sim --device`, `play --device` and the choice in the window."""

import json
from functools import partial

import pytest

from ringleader import __version__
from ringleader.shell.protocol import HELLO_TOOL
from ringleader_host import cli
from ringleader_host.commands import play, sim, watch
from ringleader_host.games import GAMES
from ringleader_host.puck.remote.cable import Cable
from ringleader_host.puck.remote.choice import PuckChoice
from ringleader_host.sim.mirror import MirrorScene
from ringleader_host.tabletop import puck_switch
from ringleader_host.tabletop.launcher import Launcher
from ringleader_host.ui import App
from tests.firmware.wired import Wired

from .night import PORT, Line, Night, Plug


@pytest.fixture
def watching(monkeypatch, capsys):
    """Runs `watch` until a Ctrl-C at `until`. `script` has things to do, by the puck's millisecond."""

    def run(plug, script, until, *flags):
        def sleep(_):
            for _ in range(5):
                script.get(plug.puck.now, str)()
                plug.puck.run(1)
            if plug.puck.now > until:
                raise KeyboardInterrupt

        monkeypatch.setattr(watch, "Cable", partial(Cable, open_port=plug.open))
        monkeypatch.setattr(watch, "now_ms", lambda: plug.puck.now)
        monkeypatch.setattr(watch.time, "sleep", sleep)
        status = cli.main(["watch", "--port", PORT, *flags])
        return status, *(text.splitlines() for text in capsys.readouterr())

    return run


@pytest.mark.parametrize("flags", [[], ["--json"], ["--all"], ["--all", "--json"]])
def test_watch_prints_what_trace_would(watching, capsys, flags):
    cli.main(["trace", "wait 1s, press 100ms", "--set", "seconds=3", *(set(flags) - {"--all"})])
    traced = [
        line for line in capsys.readouterr().out.splitlines() if "--all" in flags or "event" in line[:17]
    ]
    puck = Wired(seconds=3)
    status, (start, mode, *rest), errors = watching(Plug(puck), {1400: puck.press}, 8600, *flags)
    assert (status, errors) == (cli.INTERRUPTED, [])
    since = next(number for number, line in enumerate(traced) if "press" in line)
    assert sorted(rest[int("--all" in flags) :]) == sorted(traced[since:])
    if "--json" in flags:
        start = json.loads(start)
        assert (start["type"], start["version"], start["seed"], start["settings"]["seconds"]) == (
            "start",
            1,
            None,
            3,
        )
        assert json.loads(mode) == {"type": "event", "ms": start["ms"], "name": "mode", "a": "timer", "b": 0}
    else:
        assert (start, mode) == (
            f"   0.001  start  Ringleader {__version__} seconds=3",
            "   0.001  event  mode: timer",
        )


def test_watch_only_listens_and_starts_again_after_a_pulled_cable(watching):
    plug = Plug(Wired())
    script = {2000: lambda: setattr(plug, "is_in", False), 5000: lambda: setattr(plug, "is_in", True)}
    _, lines, errors = watching(plug, script, 8000)
    assert [line.split()[1] for line in lines] == ["start", "event", "start", "event"]
    assert errors[0] == "ringleader: Lost the puck. Plug it in again."
    assert set(plug.written.split()) == {b"hello", b"ping", b"bye"}


def test_watch_fails_at_once_with_no_board(watching):
    plug = Plug(Wired())
    plug.is_in = False
    status, lines, errors = watching(plug, {}, 8000)
    assert (status, lines) == (1, [])
    assert "There is no port" in errors[0]


def test_the_mirror_follows_a_clock_and_says_when_the_puck_is_gone():
    line = Line(Wired(game="sand:1min"), hello=HELLO_TOOL)
    night = Night(App(MirrorScene(line.cable), size=(600, 400)), line)
    scene = night.app.scene
    night.wait(100)
    night.press()
    night.wait(15_000)
    lit = bytes(night.screenshot().get_buffer())
    assert scene.words.headline == "0:45"
    night.plug.is_in = False
    night.wait(20)
    assert tuple(scene.words) == ("No puck", "Lost the puck. Plug it in again.")
    assert bytes(night.screenshot().get_buffer()) != lit
    night.plug.is_in = True
    night.wait(1500)
    assert scene.words.headline == "0:44"


@pytest.mark.parametrize(
    ("flags", "advice"), [([], "ringleader watch"), (["--set", "sound=off"], "ringleader config")]
)
def test_the_mirror_needs_a_screen_and_changes_no_setting(monkeypatch, capsys, flags, advice):
    monkeypatch.setattr(sim, "has_screen", bool)
    assert cli.main(["sim", "--device", PORT, *flags]) == 1
    assert advice in capsys.readouterr().err


def test_the_launcher_switches_the_real_puck_on_and_off(monkeypatch):
    line = Line(Wired(), take_charge=True)
    monkeypatch.setattr(line.cable, "start", lambda: line.cable)
    monkeypatch.setattr("ringleader_host.puck.remote.cable.Cable", lambda *_, **__: line.cable)
    night = Night(App(Launcher(GAMES, puck=(puck := PuckChoice()))), line)
    night.choose("Puck", True)
    night.wait(300)
    assert night.app.scene._switch.status == puck_switch.READY
    assert line.puck.device.loan.is_lent()
    night.click("Close")
    assert (puck.cable, line.puck.run(10).device.loan.is_lent()) == (None, False)


@pytest.mark.parametrize(
    ("words", "port", "game"),
    [
        (["--device"], "auto", None),
        (["--device", "Sketch"], "auto", "sketch"),
        (["mystery", "--device", PORT], PORT, "mystery"),
    ],
)
def test_play_goes_on_without_the_puck_that_it_was_promised(monkeypatch, capsys, words, port, game):
    ran = []
    monkeypatch.setattr(play, "has_screen", lambda: True)
    monkeypatch.setattr("ringleader_host.puck.boot_mode.is_any_plugged_in", bool)
    monkeypatch.setattr(App, "run", lambda app: ran.append((app.scene, app.scene._puck.cable)))
    assert cli.main(["play", *words]) == 0
    ((launcher, cable),) = ran
    puck, asked_for = launcher._puck, launcher._asked_for
    assert (puck.port, asked_for and asked_for[0].name, bool(cable), puck.cable) == (
        port,
        game,
        True,
        None,
    )
    assert "the puck on screen stands in" in capsys.readouterr().err

"""`watch`, `sim --device`, `play --device` and the choice in the window."""

import json
from functools import partial

import pytest

from ringleader import __version__
from ringleader.shell.protocol import HELLO_TOOL
from ringleader_host import cli
from ringleader_host.commands import sim, watch
from ringleader_host.sim.mirror import MirrorScene
from ringleader_host.ui import App
from ringleader_host.usb.cable import Cable
from tests.firmware.wired import Wired

from .night import PORT, Line, Mirrored, Plug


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
    night = Mirrored(App(MirrorScene(line.cable), size=(600, 400)), line)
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

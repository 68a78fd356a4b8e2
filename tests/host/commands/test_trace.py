import json
import wave

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from ringleader import modes
from ringleader.kit import events, sounds
from ringleader.kit.actions import State
from ringleader.kit.mode import Mode
from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader_host.base.errors import UserError
from ringleader_host.cli import main
from ringleader_host.puck.script import Edge, parse
from ringleader_host.puck.simulation import Simulation, trace
from ringleader_host.puck.simulation import trace as run_trace
from tests.firmware.table import TICKS_PERIOD
from tests.host.puck.recordings import SCENARIOS


@pytest.fixture
def run(capsys):
    def run(*argv, status=0):
        assert main(["trace", *map(str, argv)]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_steps_become_edges():
    script = parse("tap, wait 1.5s; press 25ms # a comment\ndown wait 2min up")
    assert [edge.ms for edge in script.edges] == [400, 500, 2400, 2425, 2425, 122_425]
    assert [edge.pressed for edge in script.edges] == [True, False] * 3
    assert script.end_ms == 122_425


@pytest.mark.parametrize(
    "text", ["Long Hold, WAIT 2 s", "long_hold;wait 2000ms", "long-hold\r\n\r\nwait 2.0s,"]
)
def test_spellings_of_one_script(text):
    assert parse(text) == ((Edge(400, True), Edge(4000, False)), 6000, ())


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("tap\ntapp", "Line 2 of the script has 'tapp'"),
        ("wait 5", "needs a time with its unit"),
        ("wait 1,5s", "needs a time with its unit"),
        ("wait -1s", "needs a time with its unit"),
        ("press", "needs a time with its unit"),
        ("cells", "needs good, low, flat or 2V to 5V"),
        ("cells 9V", "needs good, low, flat or 2V to 5V"),
        ("down tap", "Put 'up' before it"),
        ("up", "Put 'down' before it"),
        ("# only a comment", "has no steps"),
        ("wait 31d", "over 30 days"),
        ("tap " * 30_000, "over 100,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_script_is_explained(run, text, complaint):
    assert complaint in run(text, status=1)


@given(
    st.lists(
        st.sampled_from(["tap", "wait", "press", "up", "down", "1s", "٣s", "1e9s", "#", "\n"]) | st.text()
    )
)
def test_any_text_is_a_script_or_is_refused(words):
    try:
        times = [edge.ms for edge in parse(" ".join(words)).edges]
    except UserError:
        return
    assert times == sorted(times)


def test_the_default_is_a_whole_round(run):
    told = [line.split() for line in run().splitlines() if " event " in line]
    cues = {words[2].rstrip(":"): float(words[0]) for words in told}
    assert cues["buzz"] - cues["ding"] == pytest.approx(6)
    assert "round" in cues


def test_json_lines(run):
    lines = [json.loads(line) for line in run("tap", "--json", "--set", "leds=12", "seconds=3").splitlines()]
    assert (lines[0]["version"], lines[0]["settings"]["leds"]) == (1, 12)
    assert {"type": "event", "ms": 6502, "name": "buzz", "a": 0, "b": 0} in lines
    assert {"type": "tone", "ms": 7502, "hz": 0, "duty": 0} in lines
    assert {len(line["pixels"]) for line in lines if line["type"] == "frame"} == {12}


def test_the_seed_decides_the_spins(run):
    spins = ["tap wait 2s " * 5, "--set", "game=spinner", "--seed"]
    assert run(*spins, 1) == run(*spins, 1) != run(*spins, 2)


def test_a_script_file_from_windows(run, tmp_path):
    (tmp_path / "steps.txt").write_text("# a round\r\ntap\r\n", encoding="utf-16")
    assert run("--file", tmp_path / "steps.txt") == run("tap")


def test_wav_and_gif_last_as_long_as_the_trace(run, tmp_path):
    run("tap", "--set", "seconds=3", "leds=12", "--wav", tmp_path / "a.wav", "--gif", tmp_path / "a.gif")
    with wave.open(str(tmp_path / "a.wav")) as sound:
        assert sound.getnframes() / sound.getframerate() == pytest.approx(7.5, abs=0.05)
    with Image.open(tmp_path / "a.gif") as film:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(film)]
    assert len(durations) > 12
    assert sum(durations) == pytest.approx(7500 + 1500, abs=60)  # the last picture lingers


def test_files_that_cant_be_made_are_refused(run, tmp_path):
    assert "shorten it to 60 s" in run("wait 2min", "--gif", tmp_path / "a.gif", status=1)
    assert "is a folder" in run("tap", "--wav", tmp_path, status=1)
    assert not list(tmp_path.iterdir())


def test_a_round_across_the_tick_wrap():
    traced = trace(parse(f"wait {TICKS_PERIOD - 6000}ms tap tap"), Settings(), SCENARIOS["round"].chance())
    cues = {event.name: event.ms for event in traced.events}
    assert cues["ding"] < TICKS_PERIOD < cues[events.BUZZ] == cues["ding"] + 6000


@given(st.integers(1, 3000))
def test_how_often_the_clock_is_advanced_changes_nothing(step):
    scenario = SCENARIOS["cancel"]
    whole, pieces = Simulation(Settings()), Simulation(Settings())
    whole.edges.extend(scenario.script().edges)
    pieces.edges.extend(scenario.script().edges)
    times = [*range(0, 7000, step), 7000]
    assert [entry for now in times for entry in pieces.advance(now)] == list(whole.advance(7000))


@pytest.mark.parametrize(
    "argv",
    [
        "--set game=spinner hold wait 2s tap",
        "hold --set game=spinner wait 2s tap",
        "hold wait 2s tap game=spinner",
    ],
)
def test_steps_and_settings_come_in_any_order(run, argv):
    assert run(*argv.split()) == run("hold", "wait", "2s", "tap", "--set", "game=spinner")


def test_a_setting_without_its_equals_sign_is_not_taken_for_a_step(run):
    assert "'leds' has no value" in run("--set", "leds", "16", status=1)


@pytest.mark.parametrize("flag", ["--wav", "--gif"])
def test_a_file_of_another_kind_is_never_overwritten_but_an_earlier_output_is(run, tmp_path, flag):
    steps, output = tmp_path / "steps.txt", tmp_path / "out"
    steps.write_text("wait 50ms")
    assert "so it is kept" in run("--file", steps, flag, steps, status=1)
    assert steps.read_text() == "wait 50ms"
    run("--file", steps, flag, output)
    run("--file", steps, flag, output)
    assert "so it is kept" in run("--file", steps, "--gif" if flag == "--wav" else "--wav", output, status=1)


def test_a_trace_runs_on_to_a_clock_s_end_but_a_film_cant(run, tmp_path):
    assert "3600.502  event  buzz" in run("--set", "game=sand:60min")
    assert "runs on until 3602 s" in run("--set", "game=sand:60min", "--wav", tmp_path / "a.wav", status=1)


@pytest.mark.parametrize(("buzzes", "ends_ms"), [(True, 6502), (False, 4 * 3_600_000)])
def test_it_ends_under_a_clock_that_never_does(monkeypatch, buzzes, ends_ms):
    class Endless(Mode):
        states = (State("Running", awake=True),)

        def update(self, now):
            if buzzes and now == 5502:
                self.kit.voice.play(sounds.BUZZ, now)
                self.kit.report("buzz", 0, 0)
            return 5502 - now if now < 5502 else 60_000

        def draw(self, ring):
            pass

    monkeypatch.setattr(modes, "load", lambda name: Endless)
    assert run_trace(parse("tap"), Settings(), Chance(int)).end_ms == pytest.approx(
        ends_ms, abs=60_000 * (not buzzes)
    )

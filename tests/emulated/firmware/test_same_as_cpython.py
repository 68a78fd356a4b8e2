"""The simulator tells the truth, and the rules play the same on the board as on a computer."""

import contextlib
import io
import runpy
from itertools import pairwise
from pathlib import Path

import pytest

from tests.host.puck.recordings import SCENARIOS
from workbench.pins import ready, start_beside_firmware, step_at, with_settings

# How much later than in a trace things may happen at the pins. The flash cache is left out, as what it
# adds differs from image to image: test_figures.py holds the targets with it.
TONE_TOLERANCE_MS = 3.5
FRAME_TOLERANCE_MS = 7
NEW_LIGHT_MS = 2  # more for both, while a change of Light works the hues out again
NEW_MODE_MS = 60  # and while a mode, or the code of Seconds, is imported


def unbroken_sounds(tones):
    """Each is a list of (start, end, hz, duty)."""
    sounds = [[]]
    for tone, following in pairwise(tones):
        if tone.duty:
            sounds[-1].append((tone.ms, following.ms, tone.hz, tone.duty / 65536))
        else:
            sounds.append([])
    return [steps for steps in sounds if steps]


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_pins_do_what_the_trace_says(flashed, power_on, name):
    scenario = SCENARIOS[name]
    trace = scenario.trace()
    pico = power_on(with_settings(flashed, **scenario.changes), flash_cache=False)
    zero = int(ready(pico).pictures[1].start)
    pico.feed_random(scenario.random_bytes)
    for edge in scenario.script().edges:
        pico.button(edge.pressed, zero + edge.ms + 0.1)
    pico.run_to(zero + trace.end_ms + NEW_MODE_MS)

    pictures = pico.pictures[1:]  # after the glow of starting
    assert [tuple(frame.pixels()) for frame in pictures] == [frame.pixels for frame in trace.frames]
    extra = {event.ms: NEW_LIGHT_MS for event in trace.events if event.a == "light"}
    extra |= {event.ms: NEW_MODE_MS for event in trace.events if event.name == "mode" and event.a != "menu"}
    extra |= {event.ms: NEW_MODE_MS for event in trace.events if event.a in ("game", "seconds")}
    first_press = scenario.script().edges[0].ms
    for seen, traced in zip(pictures, trace.frames, strict=True):
        if traced.ms >= first_press:
            assert 0 <= seen.end - zero - traced.ms <= FRAME_TOLERANCE_MS + extra.get(traced.ms, 0)

    for heard, steps in zip(pico.tones, unbroken_sounds(trace.tones), strict=True):
        assert 0 <= heard.start - zero - steps[0][0] <= TONE_TOLERANCE_MS + extra.get(steps[0][0], 0)
        assert abs(heard.end - zero - steps[-1][1]) <= TONE_TOLERANCE_MS
        for start, end, hz, duty in steps:
            middle = max(
                zero + (start + end) / 2 + 1, heard.start + 1000 / hz * 2
            )  # past the change of pitch
            step = step_at(heard, min(middle, heard.end - 1000 / hz * 3))
            assert (step.hz, step.duty) == pytest.approx((hz, duty), rel=0.01)


@pytest.mark.parametrize("game", ["mystery", "sketch"])
def test_a_whole_seeded_game_goes_as_on_cpython(flashed, power_on, game):
    script = Path(__file__).parents[2] / "firmware" / "rules" / game / "seeded_game.py"
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(str(script), run_name="__main__")
    pico = ready(power_on(flashed))
    start_beside_firmware(pico, script.read_text(encoding="utf-8"))
    assert pico.finish(timeout_ms=120_000) == printed.getvalue() != ""

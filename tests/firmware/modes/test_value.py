"""A tool's whole state is its value: a new device that is given it can't be told from the old."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader import modes
from ringleader.kit.ring import Ring
from ringleader.shell.display import draw
from ringleader_host.catalogue import preset_file, presets
from ringleader_host.catalogue.words import Narrator
from tests.firmware.table import MINUTE_MS, TICKS_PERIOD, Bench, Table, chance_from
from tests.host.puck.recordings import SCENARIOS

WAITS = st.integers(0, 400) | st.integers(0, 2500) | st.integers(0, 12_000) | st.just(MINUTE_MS)
PRESSES = st.lists(st.tuples(st.sampled_from([60, 60, 900, 1500]), WAITS), max_size=9)
SOUND_MS = 1000  # the longest one, which need not be part of a value


def specs():
    """Every mode, and each shape of its spec that a recording or a preset has."""
    found = [modes.load(name).example or name for name in modes.CATALOGUE]
    found += [scenario.changes.get("game", "timer") for scenario in SCENARIOS.values()]
    found += [preset.spec for preset in preset_file.shipped().values() if ":deck" in preset.spec]
    return sorted({*found, "bank:3x5s+2s:delay:overtime"})


def seen(table):
    """What the ring and a screen show of the tool."""
    mode, ring = table.device.mode, Ring(table.device.settings)
    mode.update(table.clock.ticks)
    draw(ring, mode, None)
    narrator = Narrator(table.device.settings, presets.profile)
    narrator.hear((0, "mode", mode.spec, 0))
    return ring.inks, narrator.words(0, table.clock.tool), json.loads(table.clock.tool)


def since(entries, start, after=0):
    return [(ms - start, *rest) for ms, *rest in entries if ms > start + after and rest[0] != "kept"]


def assert_same_future(spec, past, future, first_tick):
    old = Table().send(f"open {spec}")
    for length, wait in past:
        old.press(length).wait(wait)
    old.wait(40)  # the button is no part of the tool, so its bounce must be over
    new = Table(first_tick=first_tick).wait(100)
    new.device.restore(old.clock.tool, new.clock.ticks)
    starts = old.stall(0).ms, new.stall(0).ms
    for table in (old, new):
        table.device.chance._source = chance_from(random.Random(2).randbytes(500))
        table.device._display.forget_press()  # nor is its glow
        table.device.power.commanded(table.clock.ticks)
    assert seen(new) == seen(old)
    for length, wait in future:
        assert seen(new.press(length)) == seen(old.press(length))
        assert seen(new.wait(wait)) == seen(old.wait(wait))
    assert seen(new.wait(15_000)) == seen(old.wait(15_000))
    assert since(new.events, starts[1]) == since(old.events, starts[0])
    assert since(new.tones, starts[1], SOUND_MS + 400) == since(old.tones, starts[0], SOUND_MS + 400)
    assert since(new.frames, starts[1], SOUND_MS) == since(old.frames, starts[0], SOUND_MS)


@pytest.mark.parametrize("spec", specs())
@settings(max_examples=30)
@given(past=PRESSES, future=PRESSES, before_wrap=st.integers(1, 20_000))
def test_a_restored_tool_shows_the_same_and_has_the_same_future(spec, past, future, before_wrap):
    assert_same_future(spec, past, future, TICKS_PERIOD - before_wrap)


@pytest.mark.parametrize("spec", specs())
def test_each_state_has_a_title_of_its_own(spec):
    titles = [state.title for state in Bench(spec).mode.states]
    assert len(set(titles)) == len(titles)


@pytest.mark.parametrize(
    "damage",
    [
        {"spec": "gone"},
        {"state": "Gone"},
        {"seat": 2},
        {"seat": "1"},
        {"lefts": [1]},
        {"ends": "soon"},
        {"ends": 2**40},
    ],
)
def test_a_damaged_value_is_refused(damage):
    value = json.dumps(json.loads(Bench("bank:2x1min").tap().mode.value(0)) | damage)
    with pytest.raises(ValueError, match=r"tool|seat|lefts"):
        Bench("", value=value)

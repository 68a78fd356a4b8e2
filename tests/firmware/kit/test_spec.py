import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringleader import modes
from ringleader.kit.settings import SettingError
from tests.firmware.table import RINGS, Table, settings_with


@pytest.mark.parametrize("typed", ["sand:90s", " Sand: 1.5 MIN", "sand:90000ms", '"sand:.025h"'])
def test_a_time_is_written_as_in_traces(typed):
    assert Table(game=typed).device.mode.full == 90_000


@pytest.mark.parametrize(
    ("spec", "reason"),
    [
        ("sand", "needs a time.*sand:3min"),
        ("sand:3", "with its unit"),
        ("sand:4s", "from 5s to 180min"),
        ("sand:181min", "from 5s to 180min"),
        ("sand:1min+potato:5s-9s", "one kind of dice or a wheel"),
        ("sand:1min+dice:d6/d8", "one kind of dice or a wheel"),
        ("sand:1min+dice:d1", "from 2 to 100"),
        ("bank:2x5min:delay", "needs its time"),
        ("bank:2x5min:overtme", "only :delay and :overtime"),
        ("turns:2x1min:overtime", "needs a time"),
        ("turns:7x45s", "players must be from 1 to 6"),
        ("turns:" + "/".join(["5s"] * 7), "sectors for 6 players"),
        ("turns:2x1min+5s", "needs a time"),
        ("bank:2x5min+500ms", "from 1s to"),
        ("potato:30s", "a shortest and a longest"),
        ("potato:60s-20s", "must be the shorter"),
        ("dice:6", "need a d"),
        ("dice:d101", "from 2 to 100"),
        ("dice:5d100", "can reach 500, and the lights only add up to 490"),
        ("dice:13d6", "number of dice must be from 1 to 12"),
        ("dice:8d6+5d8", "Up to 12 dice can be rolled together, not 13"),
        ("dice:d20-d4", "Only a number can be taken away"),
        ("dice:d20+", "something on each side"),
        ("dice:d20--1", "something on each side"),
        ("dice:d20+x", "number to add or take away must be from 0 to 100, not 'x'"),
        ("dice:d2" + "-100" * 5, "can reach 500"),
        ("dice:d6/d8:deck", "A set can't be a deck"),
        ("dice:" + "/".join(["d6"] * 13), "up to 12 kinds"),
        ("dice:d6:deck:deck", "not '6:deck'"),
        ("dice:4d6:deck", "over 256 outcomes"),
        ("dice:12d6:deck", "over 256 outcomes"),
        ("wheel:1", "wedges must be from 2"),
        ("wheel:26", "takes 26, and the ring has 24"),
        ("wheel:30/1", "takes 31"),
        ("wheel:3/0", "weight must be from 1"),
        ("wheel:4:red/mauve", "'mauve' is not one of its colours: blue, gray"),
        ("timer:10", "takes nothing"),
        ("chess", "'chess'. That is no tool. Use one of: timer"),
        ("new-game", "Use game=spinner"),
    ],
)
def test_a_wrong_tool_is_refused_with_the_reason(spec, reason):
    with pytest.raises(SettingError, match=reason):
        settings_with(game=spec)


def test_a_smaller_ring_is_refused_while_a_tool_needs_the_larger():
    with pytest.raises(SettingError, match=r"shelf can't hold 'dice:4d100'.*add up to 325"):
        settings_with(shelf="timer,dice:4d100", leds=16)


@pytest.mark.parametrize("leds", RINGS)
def test_the_examples_and_the_family_shelf_fit_every_ring(leds):
    examples = ",".join(modes.load(name).example or name for name in modes.CATALOGUE)
    assert [settings_with(shelf=shelf, leds=leds).shelf for shelf in (examples, "family")] == [
        examples,
        "family",
    ]


pieces = st.sampled_from(
    [
        *"0126dx/+-:.s²٣",
        "min",
        "5s",
        "20",
        ":deck",
        ":delay",
        ":overtime",
        ":red",
        "+dice:",
        "+wheel:",
        "9" * 12,
    ]
)


@given(st.sampled_from(list(modes.CATALOGUE)), st.lists(pieces, max_size=7).map("".join))
def test_any_spec_is_refused_or_runs(name, argument):
    try:
        table = Table(game=f"{name}:{argument}")
    except SettingError:
        return
    assert table.tap().wait(2000).tones != [(0, 0, 0)]

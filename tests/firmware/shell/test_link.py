"""The line protocol, on the virtual clock."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ringleader import __version__, modes
from ringleader.kit.settings import ALLOWED
from ringleader.shell.commands import SAVED_SETTINGS
from ringleader.shell.link import HOST_LAPSES_MS, LISTENER_LAPSES_MS
from ringleader.shell.supply import Supply
from tests.firmware.wired import Wired


def lines(puck, *kinds):
    """What it has said since the last look, without the stamps."""
    said = [line.split("\t")[1:] for line in puck.read().decode().splitlines() if line]
    return [" ".join(fields) for fields in said if not kinds or fields[0] in kinds]


def tell(puck, *commands):
    """Returns the replies."""
    for command in commands:
        puck.write(f"{command}\n".encode())
        puck.run(5)
    return lines(puck, "ok", "no")


def in_charge(**changes):
    puck = Wired(**changes)
    assert tell(puck, "hello", "host on") == ["ok"]
    return puck


def keep_pinging(puck, ms):
    for _ in range(ms // 250):
        puck.write(b"ping\n")
        puck.run(250)


def test_nothing_is_said_or_obeyed_before_hello():
    puck = Wired()
    puck.write(b"AT\r\nping\nhost on\ndo start\nsay hello\nhello there\n\xffhello\n")
    puck.press()
    puck.run(500)
    assert (puck.read(), puck.device.loan.is_lent()) == (b"", False)


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_the_greeting_has_the_version_every_setting_the_mode_and_the_picture(ending):
    puck = Wired(game="sand:3min", leds=12)
    puck.write(f"hello{ending}".encode())
    hello, *told, playing, frame = lines(puck.run(2))
    assert hello == f"hello 1 {__version__}"
    assert sorted(told) == sorted(f"setting {key} {getattr(puck.device.settings, key)}" for key in ALLOWED)
    assert playing == "playing sand:3min Ready"
    assert sum(int(run.split("*")[0]) for run in frame.split()[1:]) == 12


def test_a_listener_hears_a_round_and_can_change_nothing():
    puck = Wired()
    assert tell(puck, "hello", "do start", "set seconds 9", "press") == ["no Send `host on` first."] * 3
    puck.press()
    said = lines(puck.run(10_200), "event", "did", "tone")
    assert said[:4] == ["event press 0 0", "event release tap 0", "did start", "event beep 1 0"]
    assert said[-3:] == ["event ding 6 0", "event buzz 0 0", "event round over 0 0"]


def test_tones_come_only_to_those_who_ask():
    puck = Wired()
    tell(puck, "hello tones")
    puck.press()
    assert lines(puck.run(500), "tone")[-1] == "tone 0 0"


def test_a_listener_that_never_pings_is_let_go():
    puck = Wired()
    tell(puck, "hello")
    assert lines(puck.run(LISTENER_LAPSES_MS))[-2:] == ["tick", "bye"]
    assert lines(puck.run(1000)) == []


def test_a_listener_that_falls_behind_gets_a_goodbye_and_never_a_gap():
    puck = Wired()
    tell(puck, "hello")
    puck.is_read = False
    keep_pinging(puck, 20_000)
    puck.is_read = True
    assert lines(puck.run(1000)) == ["bye"]


def test_the_button_is_only_reported_until_it_is_switched_on():
    puck = in_charge()
    puck.press()
    assert lines(puck.run(300), "event", "did") == ["event press 0 0", "event release tap 0"]
    tell(puck, "button on")
    puck.press()
    assert lines(puck.run(300), "did") == ["did start"]


def test_the_computer_can_press_the_button_but_no_faster_than_it_is_believed():
    puck = in_charge()
    puck.write(b"button on\npress\nrelease\n")
    assert lines(puck.run(5), "ok", "no") == ["ok", "ok", "no busy"]
    assert tell(puck, "release") == ["ok"]
    assert puck.run(100).heard("beep") == [("beep", 1, 0)]


def test_the_pointer_stops_where_it_is_told_and_lands_at_once_if_asked():
    puck = in_charge()
    assert tell(puck, "open spinner", "do spin 4", "do spin 0", "land") == ["ok", "ok", "no busy", "ok"]
    assert puck.heard("number") == [("number", 5, 0)]


@pytest.mark.parametrize("command", ["set seconds 9", "open spinner", "host on", "what"])
def test_what_would_need_parsing_waits_for_the_clock(command):
    puck = in_charge()
    assert tell(puck, "do start", command) == ["ok", "no busy"]


def test_a_game_cannot_take_over_a_clock_that_runs():
    puck = Wired(game="sand:1min")
    puck.run(puck.press() + 500)
    assert tell(puck, "hello", "host on") == ["no busy"]


@pytest.mark.parametrize("command", ["open chess", "set leds 12", "do spin", "host  off", " ", "jump"])
def test_a_wrong_command_is_refused_with_a_reason(command):
    puck = in_charge()
    (reply,) = tell(puck, command)
    assert reply.startswith("no ")
    assert reply.endswith(".")
    assert puck.device.loan.is_lent()


@pytest.mark.parametrize("leaving", ["host off", "bye", "hello", "nonsense"])
def test_the_puck_goes_back_to_its_own_game_and_has_saved_nothing(leaving):
    puck = in_charge(game="dice:2d6", seconds=4)
    tell(puck, "set seconds 20", "set dial 4", "set sound off", "set game spinner", "open timer")
    for _ in range(HOST_LAPSES_MS // 1000 + 1):
        tell(puck, leaving)
        puck.run(1000)
    own = puck.device.settings
    assert (own.game, own.seconds, own.dial, own.sound, puck.saves) == ("dice:2d6", 4, 6, "loud", [])
    puck.press()
    assert len(puck.run(2000).heard("roll")) == 1


def test_a_round_outlasts_the_computer_that_began_it():
    puck = in_charge(game="spinner")
    tell(puck, "set seconds 10", "open timer", "do start")
    ding, buzz = puck.run(15_000).times("ding", "buzz")
    assert (buzz - ding, puck.device.mode.spec) == (10_000, "spinner")


def test_a_paused_clock_is_as_it_was_after_a_game():
    puck = Wired(game="sand:1min")
    for length, pause in [(100, 20_000), (100, 1000)]:
        puck.press(length)
        puck.run(pause)
    paused = puck.device.mode.value(None)
    assert tell(puck, "hello", "host on", "open timer", "bye") == ["ok", "ok"]
    assert (puck.device.mode.value(None), puck.device.mode.has_game()) == (paused, True)


def test_a_game_waits_for_a_change_to_be_saved_or_its_own_changes_would_be_saved_with_it():
    cells = Supply()
    cells.reads_flat = lambda: True
    puck = Wired(supply=cells)
    puck.device.kit.change("light", "high")
    assert tell(puck, "hello", "host on") == ["no busy"]
    del cells.reads_flat
    puck.link.stirred = True
    assert tell(puck.run(5), "host on", "set seconds 20") == ["ok", "ok"]
    (saved,) = puck.run(2000).saves
    assert {"light=high", "seconds=6"} <= set(saved.split())


def test_save_writes_once_keeps_the_wiring_and_takes_effect_with_no_restart():
    puck = Wired(leds=16, ring_pin=12)
    assert tell(puck, "hello", "save game=dice:d6 shelf=dice:d6,sand:2min,sound light=low") == ["ok"]
    (saved,) = puck.run(2000).saves
    assert {"game=dice:d6", "light=low", "leds=16", "ring_pin=12"} <= set(saved.split())
    assert puck.device.mode.spec == "dice:d6"
    for length in (3500, 1500):
        puck.run(puck.press(length) - puck.now + 200)
    assert puck.device.mode.spec == "sand:2min"


def test_save_takes_a_whole_shelf_of_long_specs_on_one_line():
    shelf = ",".join(f"turns:{'/'.join([f'{100 + slot}s'] * 6)}" for slot in range(12))
    puck = Wired()
    assert tell(puck, "hello", f"save shelf={shelf} presets={'name,' * 70}") == ["ok"]
    assert puck.device.settings.shelf == shelf


def test_save_waits_for_a_clock_and_leaves_a_paused_one_as_it_was():
    puck = Wired(game="sand:1min")
    puck.run(puck.press() + 5000)
    assert tell(puck, "hello", "save shelf=family") == ["no busy"]
    puck.press()
    paused = puck.run(1000).device.mode.value(None)
    assert tell(puck, "save shelf=family") == ["ok"]
    assert (puck.device.mode.value(None), puck.device.mode.has_game()) == (paused, True)


@pytest.mark.parametrize(
    "words",
    [
        "light=low shelf=spiner",
        "light=low leds=16",
        "light=low dial=12",
        "light",
        "colour=red",
        " ",
        "own_game=junk",
    ],
)
def test_a_wrong_save_changes_nothing(words):
    puck = Wired(leds=12)
    (reply,) = tell(puck, "hello", f"save {words}")
    assert reply.startswith("no ")
    assert (puck.run(2000).saves, puck.device.settings.light) == ([], "medium")


def test_nor_does_one_that_cannot_be_written_or_comes_from_a_game():
    puck = Wired()
    puck.save = lambda settings: False
    assert "could not be written" in tell(puck, "hello", "save light=low")[0]
    assert puck.device.settings.light == "medium"
    assert "host off" in tell(in_charge(), "save light=low")[0]


SPECS = st.sampled_from([modes.load(name).example or name for name in modes.CATALOGUE])
ACTIONS = st.sampled_from(
    sorted(
        {
            action.name
            for name in modes.CATALOGUE
            for state in modes.load(name).states
            for action in state.actions
            if action
        }
    )
)
CHANGES = st.sampled_from(
    [(key, value) for key in SAVED_SETTINGS for value in (*ALLOWED[key][:3], *ALLOWED[key][-1:])]
) | st.tuples(st.sampled_from(["game", "shelf", "own_game"]), SPECS)
ANY_COMMAND = st.one_of(
    st.sampled_from(["hello", "host on", "host off", "land", "button on", "button off", "press", "release"]),
    SPECS.map("open {}".format),
    ACTIONS.map("do {}".format),
    st.builds("do {} {}".format, ACTIONS, st.integers(0, 300)),
    CHANGES.map(lambda change: "set {} {}".format(*change)),
    CHANGES.map(lambda change: "save {}={}".format(*change)),
)


@settings(max_examples=150)
@given(SPECS, st.lists(st.tuples(ANY_COMMAND, st.sampled_from([5, 400, 1500])), min_size=8, max_size=25))
@example("spinner", [("do spin 5", 1500), ("set dial 4", 400)])
def test_no_command_shows_the_error_sign(spec, commands):
    puck = in_charge()
    for command, ms in [(f"open {spec}", 5), ("button on", 5), *commands]:
        puck.write(f"{command}\n".encode())
        puck.run(ms)
    assert puck.heard("crashed") == []


COMMANDS = st.sampled_from(
    ["hello", "ping", "bye", "host on", "host off", "open timer", "set seconds 3", "land"]
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(
        st.one_of(COMMANDS.map(lambda line: f"\n{line}\n".encode()), st.binary(max_size=400)), max_size=20
    )
)
def test_no_line_but_an_action_changes_a_round(said):
    puck = in_charge()
    tell(puck, "do start")
    for data in said:
        puck.write(data)
        puck.run(450)
    puck.run(10_000 - 450 * len(said))
    start, *cues = puck.times("beep", "ding", "buzz")
    assert [cue - start for cue in cues] == [1000, 2000, 3000, 9000]

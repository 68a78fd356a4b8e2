"""Finding a puck, reading its lines, and what people are told when it is missing or unfit."""

import os
import re
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringleader import modes
from ringleader.kit.settings import Settings
from ringleader.shell import outbox
from ringleader.shell.protocol import HELLO_TONES, HELLO_TOOL
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck.entries import Event, Frame
from ringleader_host.puck.simulation import Simulation
from ringleader_host.usb import boot_mode, cable, ports
from ringleader_host.usb.cable import Cable
from ringleader_host.usb.lines import Greeting, Reader, Tool
from ringleader_host.usb.narrator import RemoteNarrator
from tests.firmware.table import settings_with
from tests.firmware.wired import Wired

from .night import PORT, Line, Plug


class Other:
    """Not this firmware: it answers every line with the same bytes."""

    def __init__(self, answer=b""):
        self.answer, self._said = answer, b""

    def write(self, data):
        self._said += self.answer

    def read(self):
        said, self._said = self._said, b""
        return said

    def run(self, ms):
        pass


@pytest.fixture
def stays_plugged_in(monkeypatch):
    present = [SimpleNamespace(device=PORT)]
    monkeypatch.setattr(cable.list_ports, "comports", lambda: present)
    return present


@pytest.mark.parametrize("answer", [b"", b"hello\r\n>>> ", b"5\thello\t0\t0.9\n", bytes(range(256))])
def test_older_firmware_is_told_to_be_flashed_and_left_alone(stays_plugged_in, answer):
    line = Line(Other(answer)).run(600_000)
    assert re.search("has another release.*; run `ringleader flash`", cable.gist(line.cable.trouble))
    assert len(line.plug.written) < 20, "510 unread bytes would block the Ctrl-C that flashing needs"


@pytest.mark.parametrize("release", ["1.2.0", "1.99.0"])
def test_a_game_and_a_mirror_need_this_release_and_a_listener_only_the_protocol(
    stays_plugged_in, monkeypatch, release
):
    monkeypatch.setattr(outbox, "__version__", release)
    for needs in ({"take_charge": True}, {"hello": HELLO_TOOL}):
        line = Line(Wired(), **needs).run(3000)
        assert "This puck has another release; run `ringleader flash`." in line.cable.trouble
        assert not line.puck.device.loan.is_lent()
    assert Line(Wired(), take_charge=False).run(3000).cable.session.greeting.release == release


def test_it_joins_once_it_is_flashed_and_plugged_in_again(stays_plugged_in):
    line = Line(Other()).run(5000)
    line.plug.is_in = False
    stays_plugged_in.clear()
    line.run(2000)
    line.puck = line.plug.puck = Wired()
    line.plug.is_in = True
    assert line.run(1500).cable.session.greeting.spec == "timer"


def test_a_later_protocol_is_another_release(stays_plugged_in):
    assert "another release" in Line(Other(b"5\thello\t2\n")).run(100).cable.trouble


def test_the_one_board_is_found_under_whatever_name_it_comes_back(monkeypatch):
    listed, opened, plug = [], [], Plug(Wired())
    monkeypatch.setattr(ports.list_ports, "comports", lambda: listed)
    monkeypatch.setattr(boot_mode, "is_any_plugged_in", bool)
    line = Line(plug.puck)
    line.cable = Cable(option="--device", open_port=lambda name: opened.append(name) or plug.open(name))
    assert line.run(100).cable.trouble.startswith("No board found.")
    assert "with --device" in line.cable.trouble
    for name in ("COM3", "COM4"):
        listed[:], plug.is_in = [SimpleNamespace(device=name, vid=0x2E8A, pid=5)], True
        assert line.run(1200).cable.session
        listed[:], plug.is_in = [], False
        assert line.run(1200).cable.session is None
    assert opened == ["COM3", "COM4"]


@pytest.mark.parametrize(("port", "cause"), [(PORT, "There is no port"), ("nosuch://", "is not a port")])
def test_a_wrong_port_is_named(port, cause):
    wrong = Cable(port).start()
    assert cause in wrong.first_look()
    wrong.close()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_real_serial_port_is_opened_greeted_and_lost():
    ours, theirs = os.openpty()
    puck, real = Wired(), Cable(os.ttyname(theirs))
    real.poll(0)
    puck.write(os.read(ours, 100))
    os.write(ours, puck.run(5).read())
    while real.session is None:
        real.poll(10)
    os.close(ours)
    real.poll(20)
    os.close(theirs)
    assert (real.session, real.trouble) == (None, "Lost the puck. Plug it in again.")


def test_entries_are_those_of_the_simulation_across_the_wrap_of_the_ticks():
    first_tick, changes = (
        (1 << 29) - 2000,
        {"leds": 16, "light": "high", "pixel_order": "GRBW", "first_led": 3},
    )
    line = Line(Wired(first_tick=first_tick, **changes), hello=HELLO_TONES).run(99)
    simulation = Simulation(settings_with(**changes))
    simulation.move_button(True, line.puck.now)
    simulation.move_button(False, line.puck.press(100))
    expected = [entry for entry in simulation.advance(11_000) if entry.ms >= 100]
    heard = [
        entry._replace(ms=entry.ms - first_tick)
        for entry in line.run(10_900).cable.session.inbox
        if type(entry) in map(type, expected) and entry.ms - first_tick >= 100
    ]
    assert sorted(heard, key=repr) == sorted(expected, key=repr)


def greeting_bytes():
    puck = Wired()
    puck.write(b"hello\n")
    return puck.run(2).read()


NAMES = ("event", "frame", "tone", "no", "did", "setting", "leds", "mode", "menu item", "number", "turn")
VALUES = ("light", "9", "-1", "24*999", "24*65", "99999999999*1", "", "bank:2x1min", "\x1b[2J", "é", "²")
FIELDS = st.sampled_from(NAMES + VALUES)


@given(
    st.lists(
        st.one_of(st.lists(FIELDS, max_size=4).map(lambda f: "\t".join(["7", *f]).encode()), st.binary())
    )
)
def test_nonsense_from_the_port_breaks_nothing_and_never_reaches_a_terminal(lines):
    reader = Reader()
    greeting, _ = reader.feed(b">>> 3\tbye\n" + greeting_bytes())
    narrator = RemoteNarrator(greeting)
    for message in reader.feed(b"\n".join([*lines, b""])):
        if isinstance(message, Event):
            narrator.hear(message)
            assert (narrator.particulars(message) + "".join(narrator.latest_words(9))).isprintable()
        assert not isinstance(message, Frame) or len(message.pixels) == 24


def test_lines_may_arrive_a_byte_at_a_time():
    reader, said = Reader(), greeting_bytes()
    assert [type(message) for byte in said for message in reader.feed(bytes([byte]))] == [Greeting, Frame]


@pytest.mark.parametrize("name", [name for name in modes.CATALOGUE if name not in modes.LEADS_TO])
def test_a_listener_has_words_wherever_it_comes_in(name):
    spec = {
        "sand": "sand:10s",
        "turns": "turns:2x5s",
        "bank": "bank:2x5s",
        "wheel": "wheel:3",
        "dice": "dice:2d6",
    }
    puck = Wired(game=spec.get(name, "potato:5s-6s" if name == "potato" else name))
    for length in (100, 100, 1500, 100):
        puck.press(length)
        puck.run(length + 300)
        session = Line(puck, hello=HELLO_TOOL).run(2000).cable.session
        narrator = RemoteNarrator(session.greeting)
        for event in session.inbox:
            if isinstance(event, Event):
                narrator.hear(event)
            elif isinstance(event, Tool):
                narrator.see(event)
        local = Narrator(puck.device.settings, presets.profile)
        local.hear(Event(0, "mode", puck.device.mode.spec))
        assert narrator.latest_words(puck.now) == local.words(puck.now, puck.device.mode.value(puck.now))


def test_a_mode_that_only_the_puck_knows_is_told_plainly():
    narrator = RemoteNarrator(Greeting(0, "1.0.0", Settings(), "tally", "Counting"))
    assert tuple(narrator.latest_words(0)) == ("Counting", "tally")
    narrator.hear(Event(5, "points", 3))
    assert tuple(narrator.latest_words(5)) == ("Points", "3")


def test_a_slow_greeting_is_waited_for():
    line, lines = Line(Other()), greeting_bytes().splitlines(keepends=True)
    for each in lines:
        line.puck._said = each
        line.run(300)
    assert (line.cable.trouble, line.plug.written) == (None, b"\nhello\n")


@pytest.mark.parametrize("leds", [0, 2])
def test_a_puck_with_no_ring_is_heard_and_its_lamp_is_seen(leds):
    line = Line(Wired(leds=leds, game="spinner"), hello=HELLO_TOOL).run(500)
    line.puck.press(80)
    heard = line.run(4000).cable.session.inbox
    assert "number" in [entry.name for entry in heard if isinstance(entry, Event)]
    assert len(line.cable.session.frame.pixels) == leds

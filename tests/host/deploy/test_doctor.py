"""The doctor's questions and verdicts, against a fake probe."""

import random
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ringleader.kit.ring import BRIGHT, MAX_MILLIAMPS, RED, Ring
from ringleader.kit.settings import Settings
from ringleader.shell.settings import changed
from ringleader_host.base.errors import UserError
from ringleader_host.deploy import build
from ringleader_host.deploy.doctor import button, chi_square, measures, piezo, ring, visit
from ringleader_host.deploy.doctor.dialogue import Dialogue
from ringleader_host.deploy.doctor.probe import Supply
from tests.host.deploy.builder import Builder, WiredRing


class Bench(Builder):
    """Both the device under the probe and the person looking at it."""

    board, last_crash = "Fake Pico", ""
    timing = "standard"
    supplied = Supply(False, False, 4700, 0)
    stuck, press, round_ms, is_current = False, (4, 2.0), 6000.4, True

    def __init__(self, capsys, wired=None, resonance_hz=4000, **saved):
        super().__init__(wired or WiredRing(), resonance_hz, capsys)
        self.settings = changed(Settings(), saved)
        self.talk = Dialogue(self.answer)
        self.spin = partial(random.Random(1).randrange, self.settings.dial)
        self.sent, self.played = [], []

    def frames(self):
        return self.sent

    def pitches(self):
        return self.played

    def holds(self, firmware):
        return self.is_current

    def save(self, settings):
        self.settings = settings

    def show(self, settings, frames, frame_ms=0):
        self.sent += [b"", *frames] if settings.bit_timing == self.timing else [b""]

    def sound(self, hz, ms, rest_ms):
        self.played.append(hz)

    def supply(self):
        return self.supplied

    def is_pressed(self, pin):
        return self.stuck

    def await_press(self, pins, patience_s):
        return self.press if self.press and self.press[0] in pins else None

    def time_round(self, settings):
        return self.round_ms

    def spin_pairs(self, pairs):
        counts = [[0] * self.settings.dial for _ in range(self.settings.dial)]
        for _ in range(pairs):
            counts[self.spin()][self.spin()] += 1
        return counts


@pytest.fixture(autouse=True)
def no_compiling(monkeypatch):
    monkeypatch.setattr(build, "make", lambda: None)


@st.composite
def wired_rings(draw):
    leds = draw(st.integers(12, 32))
    order = draw(st.sampled_from(["GRB", "RGB", "GRBW"]))
    return WiredRing(leds, order, draw(st.integers(0, leds - 1)), draw(st.booleans()))


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(wired_rings(), st.sampled_from(["standard", "alternate"]))
def test_any_ring_is_learnt_whatever_was_saved_before(capsys, wired, timing):
    bench = Bench(capsys, wired, dial="12", first_led="23", direction="anticlockwise", pixel_order="RGB")
    bench.timing = timing
    learnt = changed(bench.settings, ring.check(bench, bench.talk))
    assert (bench.talk.problems, learnt.bit_timing, learnt.light) == (0, timing, "medium")
    for place in (0, 1, wired.leds - 1):
        picture = Ring(learnt)
        picture.paint(place, 1, RED + BRIGHT)
        picture.commit()
        assert wired.lit_places(bytes(picture.buffer)) == {place}
        assert wired.hues(bytes(picture.buffer)) == {"R"}
    assert max(map(sum, bench.sent)) * 20 / 255 + wired.leds <= MAX_MILLIAMPS
    assert bench.sent[-1] == b""


def test_a_dead_ring_fails_and_changes_nothing(capsys):
    bench = Bench(capsys)
    bench.timing = None
    assert ring.check(bench, bench.talk) == {}
    assert "FAIL The ring doesn't understand the board. Check that GP6" in bench.transcript()


def test_a_miscounted_ring_is_caught_by_the_last_picture(capsys):
    bench = Bench(capsys)
    talk = Dialogue(
        lambda prompt: "16" if "1 to 32" in prompt else "1" if "1 to 2," in prompt else bench.answer(prompt)
    )
    assert (ring.check(bench, talk), talk.problems) == ({}, 1)


@pytest.mark.parametrize(("answers", "leds"), [(["2", "y"], 2), (["2", "n", "24"], 24)])
def test_a_few_leds_are_a_lamp_unless_that_was_a_slip(capsys, answers, leds):
    bench, given = Bench(capsys, first_led="9"), iter(answers)

    def answer(prompt):
        is_of_size = "1 to 32" in prompt or "too few" in bench.transcript().rpartition(" ? ")[2]
        return next(given) if is_of_size else bench.answer(prompt)

    assert changed(bench.settings, ring.check(bench, Dialogue(answer))).leds == leds


def test_a_miscount_can_be_put_right_and_costs_no_setting(capsys):
    bench, counts = Bench(capsys, WiredRing(order="RGB"), dial="12"), iter(["16", "24"])

    def answer(prompt):
        if "1 to 32" in prompt:
            return next(counts)
        if "1 to 2," in prompt:
            return "1"
        return "y" if "Try again" in bench.transcript().rpartition(" ? ")[2] else bench.answer(prompt)

    talk = Dialogue(answer)
    learnt = changed(bench.settings, ring.check(bench, talk))
    assert (talk.problems, learnt.leds, learnt.dial, learnt.pixel_order) == (0, 24, 12, "RGB")


@pytest.mark.parametrize("sound", ["off", "soft"])
def test_sound_that_is_turned_off_is_pointed_out(capsys, sound):
    bench = Bench(capsys, sound=sound)
    visit.examine(bench, bench.talk, interactive=True)
    assert ("config sound=loud" in bench.transcript()) == (sound == "off")
    assert (bench.talk.problems, bench.settings.sound) == (0, sound)


@pytest.mark.parametrize(("resonance", "pitch"), [(1400, 1500), (2730, 2750), (4090, 4125), (6500, 6000)])
def test_the_sweep_finds_the_loudest_pitch(capsys, resonance, pitch):
    bench = Bench(capsys, resonance_hz=resonance)
    assert changed(Settings(), piezo.check(bench, bench.talk)).pitch == pitch


def test_a_silent_piezo_fails_with_its_pins(capsys):
    bench = Bench(capsys, resonance_hz=None, antiphase="off")
    assert piezo.check(bench, bench.talk) == {}
    assert "FAIL The piezo doesn't play. Check that it is wired between GP2 and ground" in bench.transcript()


@pytest.mark.parametrize(
    ("fault", "learnt", "finding"),
    [
        ({"press": (27, 0.3)}, {"button_pin": "27"}, "ok The button works on GP27"),
        ({"press": (4, 34.0)}, {"button_pin": "4"}, "FAIL The button on GP4 bounced for 34 ms"),
        ({"press": (6, 0.3)}, {}, "FAIL No press"),  # the ring's pin is not tried
        ({"stuck": True}, {}, "FAIL GP4 reads as pressed"),
    ],
)
def test_the_button(capsys, fault, learnt, finding):
    bench = Bench(capsys)
    vars(bench).update(fault)
    assert button.check(bench, bench.talk) == learnt
    assert finding in bench.transcript()


@pytest.mark.parametrize(
    ("took_ms", "finding"),
    [(5999.1, "ok Ding to buzz is -0.90"), (6001.2, "FAIL Ding to buzz is +1.20")],
)
def test_the_timer(capsys, took_ms, finding):
    bench = Bench(capsys)
    bench.round_ms = took_ms
    measures.check_timer(bench, bench.talk)
    assert finding in bench.transcript()


@pytest.mark.parametrize("dial", ["2", "6", "12"])
def test_a_fair_dial_passes(capsys, dial):
    bench = Bench(capsys, dial=dial)
    for _ in range(10):
        measures.check_dial(bench, bench.talk)
    assert bench.talk.problems == 0


@pytest.mark.parametrize(
    "rigged",
    [
        lambda chance, last: 3,
        lambda chance, last: (last + 1) % 6,
        lambda chance, last: chance.choices(range(6), [4, 4, 4, 4, 4, 5])[0],
        lambda chance, last: last if chance.random() < 0.1 else chance.randrange(6),
    ],
    ids=["constant", "counting", "a six one time in five", "repeats itself"],
)
def test_a_rigged_dial_fails(capsys, rigged):
    bench, chance, spins = Bench(capsys), random.Random(1), [0]
    bench.spin = lambda: spins.append(rigged(chance, spins[-1])) or spins[-1]
    measures.check_dial(bench, bench.talk)
    assert "FAIL The dial is not fair" in bench.transcript()


@pytest.mark.parametrize(
    ("statistic", "freedom", "p"),
    [
        (3.841, 1, 0.05),
        (9.210, 2, 0.01),
        (20.515, 5, 0.001),
        (49.802, 35, 0.05),
        (124.342, 100, 0.05),
        (0, 5, 1),
    ],
)
def test_the_chi_square_tail_gives_the_standard_critical_values(statistic, freedom, p):
    assert chi_square.tail(statistic, freedom) == pytest.approx(p, rel=0.001)


def test_what_was_learnt_is_kept_when_the_builder_leaves_early(capsys):
    bench = Bench(capsys, WiredRing(leds=16))

    def leave_at_the_piezo(prompt):
        if "Piezo" in bench.transcript():
            raise EOFError
        return bench.answer(prompt)

    with pytest.raises(UserError, match="--no-input"):
        visit.examine(bench, Dialogue(leave_at_the_piezo), interactive=True)
    assert bench.settings.leds == 16


def test_another_build_and_a_crash_are_notes_and_no_failures(capsys):
    bench = Bench(capsys)
    bench.is_current, bench.last_crash = False, "KeyError: [bold]7"
    visit.examine(bench, bench.talk, interactive=False)
    assert "files differ from this computer's" in bench.transcript()
    assert "KeyError: [bold]7" in bench.transcript()
    assert (bench.talk.problems, bench.sent, bench.played) == (0, [], [])


def test_a_slip_is_asked_again_and_enter_repeats():
    answers, repeats = iter(["", "x", "9", "²", " 2 ", "maybe", "YES"]), []
    talk = Dialogue(lambda _: next(answers))
    assert talk.choice("Which?", ("a", "b"), lambda: repeats.append(1)) == "b"
    assert talk.yes("Sure?")
    assert repeats == [1]

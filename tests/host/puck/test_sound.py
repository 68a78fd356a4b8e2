import cmath
import math
from array import array
from itertools import groupby, pairwise

import pygame
import pytest

from ringleader.kit import sounds
from ringleader.kit.settings import Settings
from ringleader.modes.timer import BELL
from ringleader.shell.count import counted, each_counted
from ringleader.shell.settings import changed
from ringleader_host.puck import synth
from ringleader_host.puck.entries import Tone
from ringleader_host.puck.synth import RATE
from ringleader_host.sim.live import LiveDevice
from ringleader_host.sim.speaker import MUTED
from tests.host.puck.recordings import SCENARIOS


def rendered(sound, /, **changes):
    tones = synth.tones_of(sound, changed(Settings(), changes))
    return synth.samples(tones, tones[-1].ms)


def envelope(samples, ms=10):
    size = RATE * ms // 1000
    windows = (samples[at : at + size] for at in range(0, len(samples) - size + 1, size))
    return [math.sqrt(sum(value * value for value in window) / size) for window in windows]


def amplitude(samples, hz):
    """Of one frequency, over 100 ms from 10 ms in: whole cycles of any multiple of 10 Hz."""
    window = samples[RATE // 100 : RATE // 100 + RATE // 10]
    total = sum(value * cmath.exp(2j * math.pi * hz * at / RATE) for at, value in enumerate(window))
    return 2 * abs(total) / len(window)


def test_a_round_is_five_unbroken_sounds_on_time():
    traced = SCENARIOS["round"].trace()
    loud = [level > 0 for level in envelope(synth.samples(traced.tones, traced.end_ms))]
    runs = [list(run) for sounding, run in groupby(range(len(loud)), loud.__getitem__) if sounding]
    assert [(run[0] - runs[0][0]) * 10 for run in runs] == [0, 1000, 2000, 3000, 9000]
    assert len(runs[-1]) * 10 == pytest.approx(1000, abs=20)


def test_beep_ding_and_buzz_differ_in_pitch_length_and_shape():
    beep, ding, buzz = map(rendered, (sounds.BEEP, BELL, sounds.BUZZ))
    assert amplitude(beep, 2000) > 10 * amplitude(beep, 4000)
    assert amplitude(ding, 4000) > 10 * amplitude(ding, 2000)
    assert amplitude(buzz, 500) > 10 * max(amplitude(beep, 500), amplitude(ding, 500))
    assert 3 * len(beep) < len(ding) < len(buzz)
    bell, drone = envelope(ding, 20)[1:], envelope(buzz, 100)[1:-1]
    assert bell == sorted(bell, reverse=True)
    assert bell[-1] < bell[0] / 10
    assert min(drone) > 0.95 * max(drone)


@pytest.mark.parametrize("number", [1, 5, 12])
def test_a_count_is_equal_beeps_in_threes_where_the_piezo_is_loudest(number):
    samples = rendered(counted(number))
    levels = envelope(samples)
    runs = [
        list(run)
        for loud, run in groupby(range(len(levels)), lambda at: levels[at] > max(levels) / 2)
        if loud
    ]
    assert [len(run) * 10 for run in runs] == pytest.approx([150] * number, abs=10)
    gaps = [(later[0] - run[0]) * 10 for run, later in pairwise(runs)]
    assert gaps == pytest.approx(([340, 340, 680] * 4)[: number - 1], abs=10)
    for run in runs:
        beep = samples[run[0] * RATE // 100 :]
        assert amplitude(beep, 4000) > 10 * max(amplitude(beep, hz) for hz in (2000, 3000))


def test_a_ten_and_a_second_die_have_pitches_of_their_own():
    ten, die = (
        rendered(tuple(step for step in sound if step[1])) for sound in (counted(20), each_counted([0, 1]))
    )
    assert amplitude(ten, 2000) > 10 * amplitude(ten, 4000)
    assert amplitude(die, 3000) > 10 * amplitude(die, 4000)


def power_where_a_piezo_is_loud(samples):
    return sum(amplitude(samples, hz) ** 2 for hz in range(3000, 5001, 10))


def test_the_buzz_is_within_6_db_of_a_full_tone_where_a_piezo_is_loud_and_still_rasps():
    buzz, tone = rendered(sounds.BUZZ), rendered(sounds.tune(200, 4000))
    assert 10 * math.log10(power_where_a_piezo_is_loud(buzz) / power_where_a_piezo_is_loud(tone)) > -6
    # Sidebands 50 Hz either side of the note are what the ear hears as roughness.
    assert min(amplitude(buzz, 3950), amplitude(buzz, 4050)) > amplitude(buzz, 4000) / 3


@pytest.mark.parametrize("hz", [190, 2000, 4000, 6000])
@pytest.mark.parametrize("duty", [32768, 4096])
def test_all_the_power_is_in_true_harmonics(hz, duty):
    """Whatever folded back from above half the sample rate would lie between them."""
    samples = synth.samples([Tone(0, hz, duty)], 120)
    harmonics = sum(amplitude(samples, each) ** 2 / 2 for each in range(hz, RATE // 2, hz))
    assert harmonics / envelope(samples[RATE // 100 :], 100)[0] ** 2 > 0.9999


@pytest.mark.parametrize("sound", [sounds.BEEP, BELL, sounds.BUZZ, sounds.CLICK, sounds.CANCEL])
def test_a_sound_starts_and_ends_without_a_click(sound):
    samples = rendered(sound)
    peak = max(map(abs, samples))
    assert abs(samples[0]) < peak / 15
    assert max(map(abs, samples[-20:])) == 0
    assert 1000 < peak < 16_000


def test_soft_is_quieter_and_off_is_silent():
    loud, soft = (envelope(rendered(sounds.BEEP, sound=level))[5] for level in ("loud", "soft"))
    assert 2 * soft < loud
    assert not any(rendered(sounds.BEEP, sound="off"))


@pytest.fixture
def played(monkeypatch):
    """What goes to the mixer, which is told that it has a real device."""
    buffers = []

    class Sound(pygame.mixer.Sound):
        def play(self):
            buffers.append(array("h", self.get_raw()))

    monkeypatch.setattr(pygame.mixer, "get_driver", lambda: "speakers")
    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    return buffers


def tapped():
    live = LiveDevice(Settings())
    live.move_button(True, 100)
    live.move_button(False, 200)
    return live


def test_each_sound_goes_to_the_mixer_whole_as_its_frame_appears(played):
    live, heard = tapped(), []
    while live.now < 11_000:
        before = len(played)
        live.catch_up(live.due)
        if len(played) > before:
            heard.append((live.now - 202, live.frame.ms == live.now))
    assert heard == [(ms, True) for ms in (0, 1000, 2000, 3000, 9000)]
    assert played == [rendered(sound) for sound in (*[sounds.BEEP] * 3, BELL, sounds.BUZZ)]
    assert not live.notice


def test_sounds_missed_while_the_computer_stalled_are_not_played(played):
    tapped().catch_up(5000)
    assert not played


def test_without_an_audio_device_it_says_so_and_plays_on(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    live = tapped()
    live.catch_up(3300)
    assert (live.notice, live.words().headline) == (MUTED, "Draw!")

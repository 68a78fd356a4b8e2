"""The whole device (Table), or one mode with only its kit (Bench), on the virtual clock."""

import random
from collections import Counter
from contextlib import suppress
from functools import partial

from adafruit_ticks import ticks_add

from ringleader import modes
from ringleader.kit.mode import Kit
from ringleader.kit.ring import DARK, Ring
from ringleader.kit.sectors import sector_start
from ringleader.kit.settings import MAX_LEDS, MIN_RING, Settings
from ringleader.rules.chance import Chance
from ringleader.shell.gestures import BOUNCE_MS, HOLD, TAP
from ringleader.shell.settings import changed
from ringleader.shell.settings_file import to_text
from ringleader_host.puck.clock import VirtualClock
from ringleader_host.puck.entries import Event, Frame, Tone
from ringleader_host.puck.simulation import Recorder, Simulation

TAP_MS, HOLD_MS, LONG_HOLD_MS = 80, 1500, 3500
SPIN_MS = 1500
RINGS = range(MIN_RING, MAX_LEDS + 1)
MINUTE_MS = 60_000
TICKS_PERIOD = ticks_add(0, -1) + 1


def settings_with(**changes):
    return changed(Settings(), {key: str(value) for key, value in changes.items()})


def chance_from(random_bytes):
    seeded = partial(random.Random(1).getrandbits, 8)
    return Chance(seeded if random_bytes is None else iter(random_bytes).__next__)


class Watched:
    """Keeps all that comes out. Times are milliseconds since power-on, and never wrap."""

    may_crash = False

    def __init__(self, clock, out):
        self.clock, self._out = clock, out
        self.events, self.tones, self.frames = [], [(0, 0, 0)], []

    @property
    def ms(self):
        return self.clock.now

    def wait(self, ms):
        end = self.ms + ms
        while self.clock.step_by(end):
            self._collect()
        return self

    def stall(self, ms):
        """The driver is busy elsewhere, and comes back late."""
        self.clock.now += ms
        self.clock.wake()
        return self.wait(0)

    def spin(self):
        return self.tap().wait(SPIN_MS)

    def heard(self, *names):
        return [event[1:] for event in self.events if event.name in names]

    def times(self, *names):
        return [event.ms for event in self.events if event.name in names]

    def sounds(self, since=0):
        """(start, end) of each unbroken sound that has ended, counted from `since`."""
        spans, start = [], None
        for ms, _, duty in self.tones:
            if duty and start is None:
                start = ms
            elif not duty and start is not None:
                spans.append((start - since, ms - since))
                start = None
        return spans

    def frame(self):
        return self.frames[-1].pixels

    def lit(self):
        return lit(self.frame())

    def brightest(self):
        light = [sum(pixel) for pixel in self.frame()]
        return {led for led, value in enumerate(light) if value == max(light)}

    def _collect(self):
        while self._out.entries:
            entry = self._out.entries.popleft()
            {Event: self.events, Tone: self.tones, Frame: self.frames}[type(entry)].append(entry)
            assert self.may_crash or entry[1] != "crashed", self.clock.device.mode.error


class Bench(Watched):
    """No button, menu or device: a gesture goes straight to the action that the mode's state declares."""

    def __init__(self, spec, random_bytes=None, first_tick=0, value=None, **changes):
        clock = VirtualClock(self._step, first_tick)
        super().__init__(clock, Recorder(clock))
        self.opened = []
        settings = settings_with(**changes)
        self.kit = Kit(settings, chance_from(random_bytes), self._out.event, self._hand_over)
        self.ring = Ring(settings)
        self.mode = modes.restore(value, self.kit, clock.ticks) if value else modes.create(spec, self.kit)
        self.mode.enter(clock.ticks)
        self.wait(0)

    def later(self):
        """Another bench, with this one's tool as it would be kept."""
        return Bench(self.mode.spec, value=self.mode.value(None))

    def tap(self):
        return self._gesture(TAP)

    def hold(self):
        return self._gesture(HOLD)

    def _gesture(self, gesture):
        if action := self.mode.state.actions[gesture]:
            self.mode.perform(action, self.clock.ticks)
        return self.stall(0)

    def _hand_over(self, spec, fields, now):
        self.opened.append((spec, fields))

    def _step(self, now, pressed):
        voice = self.kit.voice
        wait = min(self.mode.update(now), voice.update(now))
        assert wait > 0
        self._out.tone(voice.hz, voice.duty)
        self.ring.fill(DARK)
        self.mode.draw(self.ring)
        if self.ring.commit():
            self._out.frame(self.ring)
        return wait


class Table(Watched):
    def __init__(self, random_bytes=None, first_tick=0, kept=(), **changes):
        simulation = Simulation(settings_with(**changes), chance_from(random_bytes), first_tick, kept)
        super().__init__(simulation, simulation.out)
        self.device, self.saves = simulation.device, []
        simulation.out.save = self._save

    def _save(self, settings):
        self.saves.append((self.ms, to_text(settings)))
        return True

    def send(self, command):
        self.clock.send(*command.split())
        return self.wait(0)

    def button(self, pressed):
        self.clock.pressed = pressed
        return self.stall(0)

    def press(self, ms):
        """Ends on the millisecond when the release takes effect."""
        self.wait(BOUNCE_MS).button(True).wait(ms).button(False)
        while self.device.button.down:
            self.wait(1)
        return self

    def tap(self):
        return self.press(TAP_MS)

    def hold(self):
        return self.press(HOLD_MS)

    def long_hold(self):
        return self.press(LONG_HOLD_MS)

    def menu_to(self, slot):
        self.long_hold()
        menu = self.device.front.menu
        while menu.item not in range(len(menu.slots)) or menu.slots[menu.item] != slot:
            self.tap()
        return self


def lit(frame):
    return frozenset(led for led, pixel in enumerate(frame) if any(pixel))


def sector(index, leds=24):
    return set(range(sector_start(index, leds), sector_start(index + 1, leds)))


def outcomes_by_enumeration(bench, play):
    """How many of the 256 bytes give each outcome. A rejected byte asks for another, and gives none."""
    outcomes = Counter()
    for byte in range(256):
        bench.kit.chance = chance_from([byte])
        with suppress(StopIteration):
            outcomes[play()] += 1
    return outcomes


def dial_bytes(*numbers):
    """The random bytes that make the dial stop on these numbers."""
    return [number - 1 for number in numbers]

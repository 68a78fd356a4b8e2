"""The device and its link on a virtual clock, behind a serial port's three methods."""

import io
from collections import deque

from adafruit_ticks import ticks_add

from ringleader.kit.deadline import NO_HURRY_MS
from ringleader.shell.device import Device
from ringleader.shell.link import Link
from ringleader.shell.port import Port
from ringleader.shell.settings_file import to_text

from .table import chance_from, settings_with


class Wired(Port):
    def __init__(self, random_bytes=None, first_tick=0, supply=None, **changes):
        self.now, self.first_tick = 0, first_tick
        self.is_read = True  # by the computer
        self.events, self.saves = [], []
        self._pressed, self._edges, self._due = False, deque(), 0
        self._text, self._incoming = io.StringIO(), deque()
        self.link = None
        self.device = Device(settings_with(**changes), chance_from(random_bytes), first_tick, self, supply)
        self.link = Link(self.device, self._text)
        self.run(1)

    def event(self, name, a, b):
        self.events.append((self.now, name, a, b))
        if self.link:
            self.link.event(name, a, b)

    def tone(self, hz, duty):
        self.link.tone(hz, duty)

    def frame(self, ring):
        if self.link.listening:
            self.link.frame(ring)

    def pressed_for(self, action):
        self.link.pressed_for(action)

    def save(self, settings):
        self.saves.append(to_text(settings))
        return True

    def write(self, data):
        self._incoming.extend(data)

    def read(self, size=None):
        said = self._text.getvalue()
        self._text.seek(0)
        self._text.truncate()
        return said.encode()

    def close(self):
        pass

    def press(self, length_ms=100):
        self._edges.extend([(self.now, True), (self.now + length_ms, False)])
        return self.now + length_ms

    def run(self, ms):
        link = self.link
        for _ in range(ms):
            ticks = ticks_add(self.first_tick, self.now % (1 << 28))
            if self._edges and self._edges[0][0] <= self.now:
                self._pressed, self._due = self._edges.popleft()[1], self.now
            if self.now >= self._due or link.stirred:
                link.begin_step(ticks)
                self._due = self.now + self.device.step(ticks, self._pressed or link.pressed)
            link.update(ticks, NO_HURRY_MS)
            while self._incoming and not link.stirred:
                if link.line.hear(self._incoming.popleft()):
                    link.answer(ticks)
            while self.is_read and link.outbox.compose(NO_HURRY_MS):
                pass
            self.now += 1
        return self

    def heard(self, *names):
        return [event[1:] for event in self.events if event[1] in names]

    def times(self, *names):
        return [event[0] for event in self.events if event[1] in names]

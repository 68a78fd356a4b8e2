"""The firmware's own core on a virtual clock: commands and button edges in, entries out."""

import secrets
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ringleader.kit import events
from ringleader.kit.ring import Ring
from ringleader.kit.settings import SettingError, Settings
from ringleader.rules.chance import Chance
from ringleader.shell import commands
from ringleader.shell.device import Device
from ringleader.shell.gestures import BOUNCE_MS, CONFIRM_MS
from ringleader.shell.port import Port

from .cells import SimulatedCells
from .clock import VirtualClock
from .entries import Entry, Event, Frame, Tone
from .script import Edge, Script

SETTLES_MS = BOUNCE_MS + 2 * CONFIRM_MS  # an edge is no bounce after this, and has been acted on
RUNS_ON_MS = 4 * 3_600_000  # longer than any clock can be set to


class Simulation(VirtualClock):
    """The core is woken exactly when it asks, however late we are."""

    def __init__(
        self,
        settings: Settings,
        chance: Chance | None = None,
        first_tick: int = 0,
        kept: Sequence[bytes] = (),
    ) -> None:
        super().__init__(lambda ticks, pressed: self.device.step(ticks, pressed), first_tick)
        self.out = Recorder(self)
        self._last_edge = Edge(0, False)
        self.cells = SimulatedCells(
            settings.power == "latch", lambda: self.now, lambda: self.device.loan.is_lent(), kept
        )
        chance = chance or Chance(lambda: secrets.randbits(8))
        self.device: Device = Device(settings, chance, self.ticks, self.out, self.cells)

    @property
    def frame(self) -> Frame:
        return self.out.last_frame

    @property
    def tool(self) -> str:
        """The open tool's value."""
        return self.device.mode.value(self.ticks)

    def watch_cells(self) -> None:
        """Until then it is a board that can't measure them."""
        if not self.cells.measured:
            self.cells.measured = True
            self.device.power.switch_on(self.ticks)
            self.wake()

    def load(self, script: Script) -> None:
        self.edges.extend(script.edges)
        if script.cells:
            self.cells.changes.extend(script.cells)
            self.watch_cells()

    def send(self, *command: object) -> None:
        """One of `ringleader.shell.commands`. Raises SettingError if it is refused."""
        if refusal := commands.obey(self.device, tuple(map(str, command)), self.ticks):
            raise SettingError(refusal)
        self.wake()

    def choose(self, spec: str) -> None:
        """As the menu would, if it had such a slot."""
        device, front = self.device, self.device.front
        device.power.commanded(self.ticks)
        front.open(front.shelf.take(spec, device.mode, self.ticks), self.ticks)
        self.wake()

    def move_button(self, pressed: bool, ms: int) -> None:
        """For live input, where a press and its release can arrive together: they are spread apart."""
        if pressed != self._last_edge.pressed:
            self._last_edge = Edge(max(ms, self._last_edge.ms + SETTLES_MS), pressed)
            self.edges.append(self._last_edge)

    def advance(self, until: int) -> Iterator[Entry]:
        """Nothing happens unless the result is iterated."""
        while self.step_by(until):
            while self.out.entries:
                yield self.out.entries.popleft()

    def play(self, script: Script) -> Iterator[Entry]:
        """Runs a script, and then on until the last clock, spin or sound has finished.

        A clock that goes on after its buzz is left there, and one that never buzzes after RUNS_ON_MS.
        """
        self.load(script)
        yield from self.advance(script.end_ms + SETTLES_MS)
        device, has_buzzed = self.device, False
        while not device.is_calm() and self.due <= script.end_ms + RUNS_ON_MS:
            if has_buzzed and not (device.voice.playing() or device.mode.state.deaf):
                return
            for entry in self.advance(self.due):
                has_buzzed = has_buzzed or (isinstance(entry, Event) and entry.name == events.BUZZ)
                yield entry


class Recorder(Port):
    def __init__(self, clock: VirtualClock) -> None:
        self.entries: deque[Entry] = deque()
        self.last_frame = Frame(0, ())
        self._clock = clock
        self._tone = Tone(0, 0, 0)

    def event(self, name: str, a: int | str, b: int | str) -> None:
        self.entries.append(Event(self._clock.now, name, a, b))

    def tone(self, hz: int, duty: int) -> None:
        tone = Tone(self._clock.now, hz if duty else 0, duty)
        if tone[1:] != self._tone[1:]:
            self._tone = tone
            self.entries.append(tone)

    def frame(self, ring: Ring) -> None:
        self.last_frame = Frame(self._clock.now, tuple(map(ring.pixel, range(ring.leds))))
        self.entries.append(self.last_frame)


class Trace(NamedTuple):
    tones: list[Tone]
    frames: list[Frame]
    events: list[Event]
    end_ms: int


def trace(script: Script, settings: Settings, chance: Chance) -> Trace:
    """What a device that was powered on at 0 ms does. Its menu changes `settings` in place."""
    simulation = Simulation(settings, chance)
    entries = list(simulation.play(script))
    return Trace(
        [entry for entry in entries if isinstance(entry, Tone)],
        [entry for entry in entries if isinstance(entry, Frame)],
        [entry for entry in entries if isinstance(entry, Event)],
        simulation.now,
    )

"""An emulated Pico, driven from Python. All times are emulated milliseconds since power-on."""

import base64
import contextlib
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple, Self, TypeVar, get_args

from . import process
from .flash import FlashOperation
from .tones import Edge, Tone, decode

CTRL_A, CTRL_C, CTRL_D = b"\x01", b"\x03", b"\x04"
Usb = Literal["reading", "stalled", "absent"]
T = TypeVar("T")
_ids = itertools.count()


class PicoError(Exception):
    """Code on the Pico raised; the message is its traceback."""


class Frame(NamedTuple):
    """One transmission to the ring. The LEDs change at its end."""

    start: float
    end: float
    data: bytes
    pulses_ns: list[list[int]]  # the widths seen of a zero's high and low, then of a one's

    def pixels(self, order: str = "GRB") -> list[tuple[int, ...]]:
        """(r, g, b) for each LED along the wire."""
        return list(zip(*(self.data[order.index(channel) :: len(order)] for channel in "RGB"), strict=False))

    def lit(self, order: str = "GRB") -> list[int]:
        return [led for led, pixel in enumerate(self.pixels(order)) if any(pixel)]


class Pico:
    """Powers on from an image of the flash. Outside `serve`, time passes only when asked, and runs repeat.

    `uptime_ms` starts the chip's timer late, to reach a tick wrap without waiting for it.
    `usb` is "reading", "stalled" (the port is open and never read) or "absent".
    `seed` decides what os.urandom returns once the bytes of `feed_random` are used up.
    `flash_cache=False` makes reading flash as quick as reading RAM; see flash-cache.mjs.
    `fast=False` leaves every instruction to rp2040js; see fast-lane.mjs.
    """

    def __init__(
        self,
        flash: bytes,
        *,
        seed: int = 1,
        uptime_ms: int = 0,
        usb: Usb = "reading",
        piezo_pins: tuple[int, ...] = (2, 3),
        button_pin: int = 4,
        ring_pin: int = 6,
        flash_cache: bool = True,
        fast: bool = True,
        supply: object = None,  # see PicoOnCells
    ) -> None:
        assert usb in get_args(Usb)
        self.now = 0.0
        self.idle_ms = 0.0
        self.dozing_ms = 0.0  # the part of that in lightsleep
        self.powered = True
        self.supply_changes: list[tuple[float, int | str, int | None]] = []
        self.frames: list[Frame] = []
        self.piezo_edges: list[Edge] = []
        self.flash_operations: list[FlashOperation] = []
        self.resets: list[float] = []  # when machine.reset() took effect
        self.pins_moved: set[int] = set()  # each that was driven, or whose pull was changed
        self.random_bytes = bytearray()  # all that os.urandom has returned
        self._id = next(_ids)
        self._is_open = True
        self._first_flash = bytes(flash)
        self._unread = bytearray()
        self._in_raw_repl = False
        pins = {"piezo": piezo_pins, "button": button_pin, "ring": ring_pin}
        cpu = {"flashCache": flash_cache, "fast": fast}
        options = {
            "seed": seed,
            "uptimeMs": uptime_ms,
            "usb": usb,
            "pins": pins,
            "cpu": cpu,
            "supply": supply,
        }
        self._ask("open", base64.b64encode(flash).decode(), options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Free the emulator's memory. What was recorded can still be read."""
        if self._is_open:
            self._is_open = False
            self._ask("close")

    # Time

    def run(self, ms: float) -> None:
        self.run_to(self.now + ms)

    def run_to(self, ms: float) -> None:
        self._ask("run", ms)

    def run_until(self, condition: Callable[[], T], timeout_ms: float = 5000, step_ms: float = 1) -> T:
        """Run until `condition()` is true, and return its value."""
        deadline = self.now + timeout_ms
        while not (value := condition()):
            if self.now >= deadline or not self.powered:
                raise TimeoutError(
                    f"Still waiting at {self.now:.0f} ms. Unread: {bytes(self._unread[-500:])!r}"
                )
            self.run(step_ms)
        return value

    @property
    def awake_ms(self) -> float:
        return self.now - self.idle_ms

    # Pins

    def button(self, pressed: bool, at: float | None = None) -> None:
        """Move the button now or at a later time."""
        self._ask("button", self.now if at is None else at, pressed)

    def press(self, length_ms: float = 100, at: float | None = None) -> float:
        """Schedule a whole press, without running. Returns the time of its release."""
        at = self.now if at is None else at
        self.button(True, at)
        self.button(False, at + length_ms)
        return at + length_ms

    @property
    def pictures(self) -> list[Frame]:
        """The frames, without those that only repeat the one before."""
        return [next(same) for _, same in itertools.groupby(self.frames, lambda frame: frame.data)]

    @property
    def tones(self) -> list[Tone]:
        """Every sound so far; the last may still be going."""
        return decode(self.piezo_edges)

    @property
    def piezo_levels(self) -> tuple[int | None, int | None]:
        """Each leg now: 0, 1, or None if it isn't driven."""
        latest = {leg: level for _, leg, level in self.piezo_edges}
        return latest.get(0), latest.get(1)

    def feed_random(self, chosen: Iterable[int]) -> None:
        """Queue the next bytes that os.urandom will return."""
        self._ask("random", list(chosen))

    # Flash

    def snapshot(self) -> bytes:
        """The flash as it is now. `Pico(pico.snapshot())` is a power cycle."""
        flash = bytearray(self._first_flash)
        for operation in self.flash_operations:
            operation.apply(flash)
        return bytes(flash)

    def power_cuts(self, torn: bool = True) -> Iterator[bytes]:
        """The flash as a cut would have left it: at the start, then within and after each operation."""
        flash = bytearray(self._first_flash)
        yield bytes(flash)
        for operation in self.flash_operations:
            if torn:
                operation.apply(flash, torn=True)
                yield bytes(flash)
            operation.apply(flash)
            yield bytes(flash)

    def cut_power_after(self, operations: int) -> None:
        """Stop dead, and drop any client, once this many more flash operations are done."""
        self._ask("cut", operations)

    # USB

    def write(self, data: bytes) -> None:
        self._ask("send", data.hex())

    def read(self) -> bytes:
        """Whatever the Pico has printed and nothing has read yet."""
        data = bytes(self._unread)
        self._unread.clear()
        return data

    def read_until(self, ending: bytes, timeout_ms: float = 5000) -> bytes:
        self.run_until(lambda: ending in self._unread, timeout_ms, step_ms=2)
        data, _, self._unread = self._unread.partition(ending)
        return bytes(data) + ending

    def set_host_reading(self, reading: bool) -> None:
        self._ask("reading", reading)

    def interrupt(self) -> str:
        """Send one Ctrl-C, and return what is printed up to the REPL's prompt."""
        self.write(CTRL_C)
        return self.read_until(b">>> ").decode()

    def start(self, code: str) -> None:
        """Begin to run code in the raw REPL, interrupting main.py if need be."""
        if not self._in_raw_repl:
            self._enter_raw_repl()
        self.write(code.encode() + CTRL_D)
        self.read_until(b"OK")

    def finish(self, timeout_ms: float = 30_000) -> str:
        """Run until the code given to `start` ends, and return what it printed."""
        printed, traceback = (self.read_until(CTRL_D, timeout_ms)[:-1].decode() for _ in range(2))
        self.read_until(b">")
        if traceback:
            raise PicoError(printed + traceback)
        return printed.replace("\r\n", "\n")

    def exec(self, code: str, timeout_ms: float = 30_000) -> str:
        self.start(code)
        return self.finish(timeout_ms)

    @contextlib.contextmanager
    def serve(self) -> Iterator[str]:
        """Yields a port for the real commands. Time passes while one of them is connected."""
        port = self._ask("serve")
        try:
            yield f"socket://127.0.0.1:{port}"
        finally:
            self._ask("unserve")

    def _enter_raw_repl(self) -> None:
        self.write(CTRL_C + CTRL_A)
        self.read_until(b"raw REPL; CTRL-B to exit\r\n>")
        self._in_raw_repl = True

    def _ask(self, command: str, *args: object) -> object:
        news = process.ask(self._id, command, *args)
        self.now, self.idle_ms, self.powered = news["now"], news["idle"], news["powered"]
        self.frames += (Frame(start, end, bytes.fromhex(data), ns) for start, end, data, ns in news["frames"])
        self.dozing_ms, self.pins_moved = news["dozing"], set(news["pinsMoved"])
        self.supply_changes += map(tuple, news["supply"])
        self.piezo_edges += map(tuple, news["piezo"])
        for ms, offset, size, data in news["operations"]:
            self.flash_operations.append(FlashOperation(ms, offset, size, data and bytes.fromhex(data)))
        if news["resets"]:
            self.resets += news["resets"]
            self._in_raw_repl = False
        self.random_bytes += bytes(news["random"])
        self._unread += bytes.fromhex(news["serial"])
        return news.get("result")

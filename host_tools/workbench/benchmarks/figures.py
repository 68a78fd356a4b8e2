"""The figures of docs/figures.md, read off the pins of any timer and spinner. Each is a worst case."""

import random
from collections.abc import Callable
from typing import NamedTuple

from ringleader.shell.carrier import HOLD_PIN

from ..emulator import Pico, PicoError, PicoOnCells
from ..emulator.supply import QUICKEST
from ..pins import SPIN_MS, onboard, pictures_between, ready, start_beside_firmware, tones_since

PowerOn = Callable[[bytes], Pico]

TARGETS = {
    "timer_error_ms": 1,
    "light_ms": 7,
    "beep_ms": 8,
    "taps_missed": 0,
    "presses_misread": 0,
    "first_light_ms": 150,
    "latch_ms": 400,
    "listening_as_installed_ms": 550,
    "listening_ms": 750,
    "awake_percent": 3,
    "frames_a_second": 50,
    "free_bytes": 120 * 1024,
}
WORN_MS = 30  # the longest bounce, and the longest gap in a press
GAPS_AFTER_MS = 400


class Boots(NamedTuple):
    first_light_ms: float
    latch_ms: float
    listening_ms: float


class Rounds(NamedTuple):
    awake_percent: float
    light_ms: float
    beep_ms: float
    timer_error_ms: float


class Spins(NamedTuple):
    taps_missed: int
    frames_a_second: float


def without_cache(image: bytes) -> Pico:
    return Pico(image, flash_cache=False)


def phases(count: int) -> list[float]:
    """Delays that spread presses over a millisecond and over a 10 ms polling period."""
    spread = random.Random(0)
    return [spread.randrange(10) + (index + spread.random()) / count for index in range(count)]


def boots(image: bytes, saves: int = 0, flash_cache: bool = True) -> Boots:
    """On a carrier. Each saved setting lengthens the filesystem's log, and so the next boot, for a while."""
    times = []
    for saved in range(saves + 1):
        with PicoOnCells(image, QUICKEST, usb="reading", flash_cache=flash_cache) as pico:
            lit, listening = ready(pico).frames[0].end, pico.now - 1  # `ready` ends after 1 ms of rest
            times.append((lit, pico.history(HOLD_PIN)[-1][0], listening))
            if saved < saves:
                menu_opens = pico.press(3100, at=pico.now + 100)
                pico.run_to(pico.press(1100, at=menu_opens + 100) + 300)  # switch games
                assert pico.flash_operations
                image = pico.snapshot()
    return Boots(*map(max, zip(*times, strict=True)))


def rounds(image: bytes, count: int, power_on: PowerOn = Pico) -> Rounds:
    """In each round a second press lands in the last 6 ms before the ding or the buzz, to get in its way."""
    with power_on(image) as pico:
        awake = ready(pico).awake_ms
        pico.run(120_000)
        awake_percent = (pico.awake_ms - awake) / 1200
        light, beep, error = [], [], []
        for index, phase in enumerate(phases(count)):
            pressed = round(pico.now) + 10 + phase
            released = pico.press(100 + phase * 3, at=pressed)
            pico.press(30, at=released + (9002 if index % 2 else 3002) - 6 * index / count)
            pico.run(13_000)
            first_beep, _, _, ding, buzz = tones_since(pico, pressed)
            light.append(pictures_between(pico, pressed, released)[0].end - pressed)
            beep.append(first_beep.start - released)
            error.append(abs(buzz.start - ding.start - 6000))
    return Rounds(awake_percent, max(light), max(beep), max(error))


def spins(image: bytes, count: int, power_on: PowerOn = Pico) -> Spins:
    """A tap that is missed is made again, longer, to have a spin to count frames in."""
    missed, rates = 0, []
    with power_on(image) as pico:
        ready(pico)
        for phase in phases(count):
            for length in (25, 100):
                released = pico.press(length, at=round(pico.now) + 10 + phase)
                pico.run(SPIN_MS + 500)
                if tones_since(pico, released):
                    break
                missed += 1
            turning = pictures_between(pico, released, pico.now)
            rates.append((len(turning) - 1) * 1000 / (turning[-1].end - turning[0].end))
    return Spins(missed, min(rates))


def presses_misread(spinner: bytes, count: int, power_on: PowerOn = Pico) -> int:
    """Taps, holds and long holds on a worn switch that end in another picture than on a sound one."""
    lengths, noise = (150, 700, 1500, 3500), random.Random(0)

    def outcome(length: int, is_worn: bool) -> bytes:
        with power_on(spinner) as pico:
            pressed = ready(pico).now + 10
            released = pico.press(length, at=pressed)
            if is_worn:
                for edge, level in ((pressed, True), (released, False)):
                    _bounce(pico, edge, level, noise)
            if is_worn and length > GAPS_AFTER_MS:
                gap = noise.uniform(pressed + GAPS_AFTER_MS + 5, released - 3 * WORN_MS)
                pico.button(False, gap)
                pico.button(True, gap + noise.uniform(5, WORN_MS))
            pico.run_to(released + SPIN_MS + 500)
        return pico.frames[-1].data

    meant = {length: outcome(length, False) for length in lengths}
    return sum(outcome(length, True) != meant[length] for length in (lengths * count)[:count])


def _bounce(pico: Pico, edge: float, level: bool, noise: random.Random) -> None:
    moments = sorted(noise.uniform(edge, edge + WORN_MS) for _ in range(2 * noise.randint(1, 6)))
    for index, moment in enumerate(moments):
        pico.button(level == bool(index % 2), moment)


def survives_heap_lock(pico: Pico) -> bool:
    """Whether the code just started on the Pico ends without a MemoryError."""
    try:
        pico.finish()
    except PicoError as error:
        if "MemoryError" not in str(error):
            raise
        return False
    return True


def plays_with_heap_locked(image: bytes) -> bool:
    """One tap, and then the button is mashed through the round or the spin."""
    with Pico(image) as pico:
        start_beside_firmware(ready(pico), onboard("heap_locked"))
        for index in range(30):
            pico.press(60, at=pico.now + 500 + 333 * index)
        return survives_heap_lock(pico)


def free_heap(image: bytes, count: int) -> list[int]:
    """Free bytes after each of `count` rounds, with three spins after each round."""
    with Pico(image) as pico:
        start_beside_firmware(ready(pico), f"{onboard('long_run')}\nrun({count})")
        ended, *free = map(int, pico.finish(timeout_ms=500 * count + 5000).split())
    assert ended == 4 * count
    return free

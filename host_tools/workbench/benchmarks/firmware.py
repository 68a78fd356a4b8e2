"""Measures Ringleader and the baseline in the same way, on the emulated RP2040."""

from ringleader import modes
from ringleader.rp2 import storage
from ringleader.shell import kept
from ringleader.shell.gestures import HOLD, TAP
from ringleader.shell.settings import from_bytes
from ringleader.shell.shelf import MAX_SLOTS, slots_of
from ringleader_host.sim import kept_games

from .. import pins
from ..emulator import Pico, files_in, with_files
from . import figures
from .figures import PowerOn

PRESSES = 24
SAVES = 12
LONG_RUN_ROUNDS = 100
TARGETS: dict[str, float] = {**figures.TARGETS, "memory_errors": 0, "bytes_lost": 0}
TARGETS |= dict.fromkeys(("lamp_listening_ms", "slowest_lamp_listening_ms"), TARGETS["listening_ms"])
TWO_IN_ONE = ("sand:1min+dice:d6", "sand:3min+wheel:20:deck")  # these load the most code
SLOWEST_ON_A_LAMP = "sand:1min+dice:2d6:deck"
_MORE_IS_BETTER = ("frames_a_second", "free_bytes")


def holds(name: str, value: float) -> bool:
    target = TARGETS.get(name)
    return target is None or (value >= target if name in _MORE_IS_BETTER else value <= target)


def with_slowest_shelf(flashed: bytes) -> bytes:
    """A full shelf. It starts in the slowest tool, and the menu opens on the next slowest."""
    tools = [modes.load(name).example or name for name in modes.CATALOGUE if name not in modes.LEADS_TO]
    tools += TWO_IN_ONE
    tools.sort(key=lambda tool: -figures.boots(pins.with_settings(flashed, game=tool)).listening_ms)
    return pins.with_settings(flashed, game=tools[0], shelf=",".join((tools * MAX_SLOTS)[:MAX_SLOTS]))


def with_games(image: bytes) -> bytes:
    """A game is kept in every slot that can have one."""
    settings, games = from_bytes(files_in(image)[storage.SETTINGS_FILE]), []
    for slot in dict.fromkeys(slots_of(settings.shelf)):
        mode = modes.specimen(slot, settings)
        for gesture in (HOLD, TAP):
            if action := mode.state.actions[gesture]:
                mode.perform(action, 0)
            mode.interrupt(0)
        games += [(slot, slot, mode.value(None))] * mode.has_game()
    return with_files(image, {storage.KEPT_FILE: kept_games.to_bytes(kept.to_lines(games))})


def edited_by_hand(image: bytes) -> bytes:
    """Its settings in capitals and quotes, with a few mistakes, and with comments up to the size limit."""
    lines = [
        '{} = "{}"  # changed\r\n'.format(*line.upper().split("="))
        for line in files_in(image)[storage.SETTINGS_FILE].decode().split()
    ]
    text = "".join(lines) + "colour=red\r\nsound=loudest\r\nleds 24\r\n"
    text += f"# {'a note ' * 8}\r\n\r\n" * storage.MAX_BYTES
    return with_files(image, {storage.SETTINGS_FILE: text[: storage.MAX_BYTES]})


def slowest_boots(flashed: bytes, saves: int, flash_cache: bool = True) -> dict[str, float]:
    slowest = with_games(with_slowest_shelf(flashed))
    each = figures.boots(slowest, saves, flash_cache), figures.boots(edited_by_hand(slowest), 0, flash_cache)
    return dict(zip(figures.Boots._fields, map(max, *each), strict=True))


def lamp_boots(flashed: bytes, flash_cache: bool) -> dict[str, float]:
    lamp = pins.with_settings(flashed, leds=2)
    slowest = with_games(pins.with_settings(flashed, leds=2, game=SLOWEST_ON_A_LAMP, shelf=SLOWEST_ON_A_LAMP))
    return {
        "lamp_listening_ms": figures.boots(lamp, 0, flash_cache).listening_ms,
        "slowest_lamp_listening_ms": figures.boots(slowest, 0, flash_cache).listening_ms,
    }


def ringleader(flashed: bytes, flash_cache: bool) -> dict[str, float]:
    power_on = Pico if flash_cache else figures.without_cache
    spinner = pins.with_settings(flashed, game="spinner")
    return {
        **_at_the_pins(flashed, spinner, power_on),
        **slowest_boots(flashed, SAVES, flash_cache),
        "listening_as_installed_ms": figures.boots(flashed, 0, flash_cache).listening_ms,
        "presses_misread": figures.presses_misread(spinner, PRESSES, power_on),
        **lamp_boots(flashed, flash_cache),
    }


def memory(flashed: bytes) -> dict[str, float]:
    images = flashed, pins.with_settings(flashed, game="spinner")
    free = figures.free_heap(flashed, LONG_RUN_ROUNDS)
    return {
        "memory_errors": sum(not figures.plays_with_heap_locked(image) for image in images),
        "free_bytes": min(free),
        "bytes_lost": max(0, free[0] - free[-1]),
    }


def baseline(blank: bytes) -> dict[str, float]:
    """Its round can't be hurried, so its free heap is read after one round and one spin."""
    image = with_files(blank, {"/tutorial.py": pins.onboard("tutorial")})
    games = ("timer", "spinner")
    mains = [with_files(image, {"/main.py": f"import tutorial\ntutorial.main('{game}')"}) for game in games]
    memory_errors = 0
    with Pico(image) as pico:
        pico.exec("import gc, micropython, tutorial")
        for game in games:
            pico.start(f"micropython.heap_lock()\ntry: tutorial.{game}()\nfinally: micropython.heap_unlock()")
            memory_errors += not figures.survives_heap_lock(pico)
        free = int(pico.exec("tutorial.timer(); tutorial.spinner(); gc.collect(); print(gc.mem_free())"))
    with Pico(mains[0]) as pico:
        first_light_ms = pins.ready(pico).frames[0].end
    return {
        **_at_the_pins(mains[0], mains[1], Pico),
        "first_light_ms": first_light_ms,
        "memory_errors": memory_errors,
        "free_bytes": free,
    }


def _at_the_pins(timer: bytes, spinner: bytes, power_on: PowerOn) -> dict[str, float]:
    return {
        **figures.rounds(timer, PRESSES, power_on)._asdict(),
        **figures.spins(spinner, PRESSES, power_on)._asdict(),
    }

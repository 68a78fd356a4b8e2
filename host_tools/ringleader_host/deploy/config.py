"""A board's settings, read and written from the computer."""

from ringleader.kit.settings import ALLOWED, MAX_LEDS, Settings
from ringleader.rp2 import storage
from ringleader.shell import settings, settings_file
from ringleader_host.base.errors import UserError
from ringleader_host.catalogue import presets
from ringleader_host.usb import ports

from . import build
from .files import Files
from .micropython.boards import wired_as

_KEY_COLUMN = 26
INSIDE_A_PICO = {23: "regulator", 24: "USB sensing", 25: "LED", 29: "voltage sensing"}


def refuse_impossible(changes: dict[str, str]) -> None:
    """Catch what no board would take, before one is disturbed. Clashes depend on its other settings."""
    largest_ring = settings.changed(Settings(), {"leds": str(MAX_LEDS)})
    for key, text in presets.spelled_out(changes, largest_ring).items():
        settings_file.checked_value(key, text)


def installed_folder(files: Files) -> str:
    """Only this release is sure to understand what we would write, and to have what the doctor calls."""
    main = files.read(build.MAIN)
    folder = build.folder_named_in(main)
    if folder is None:
        raise UserError("Ringleader is not on this board yet. Run `ringleader flash` first.")
    if not build.is_of_this_release(main):
        raise UserError(f"{ports.ANOTHER_RELEASE} That keeps its settings.")
    return folder


def load(files: Files, strictly: bool = True) -> Settings:
    """`strictly` refuses a file that would lose something if we wrote it back."""
    saved = files.read(storage.SETTINGS_FILE, storage.MAX_BYTES + 1)
    found = settings.from_bytes(saved[: storage.MAX_BYTES])
    if found.version > settings_file.FORMAT_VERSION:
        trouble = (
            f"They are of version {found.version}, from a newer Ringleader, and this one reads version "
            f"{settings_file.FORMAT_VERSION}. Update Ringleader on this computer."
        )
    elif len(saved) > storage.MAX_BYTES:
        trouble = (
            f"Their file is over the {storage.MAX_BYTES} bytes that a board reads. Shorten it with "
            f"`mpremote edit {storage.SETTINGS_FILE}`."
        )
    else:
        return found
    if strictly:
        raise UserError(f"The board's settings are left as they are. {trouble}")
    found.mistakes = (trouble,)
    return found


def defaults(old: Settings) -> Settings:
    """A ready-made board keeps its wiring: on the default pins it might drive a motor."""
    board = wired_as(old)
    fresh = settings.changed(Settings(), board.settings if board else {})
    fresh.unknown = old.unknown
    return fresh


def update(files: Files, old: Settings, new: Settings) -> list[str]:
    """Save if that changes a value or clears a mistyped line. Returns what it did."""
    done = differences(old, new)
    if not done and len(old.mistakes) > len(new.mistakes):
        done = ["the file without its mistyped lines"]
    if done:
        save(files, new)
    return done


def save(files: Files, new: Settings) -> None:
    files.replace(storage.SETTINGS_FILE, settings_file.to_text(new).encode())


def warnings(old: Settings, new: Settings, board: str) -> list[str]:
    return mistakes(old) + pin_warnings(new, board)


def mistakes(found: Settings) -> list[str]:
    return [f"In the board's {storage.SETTINGS_FILE[1:]}: {text}" for text in found.mistakes]


def pin_warnings(current: Settings, board: str) -> list[str]:
    """Warnings only: a XIAO or a Zero has pads for some of these pins, and may run the Pico's MicroPython."""
    if "pico" not in board.lower():
        return []
    piezo, *second_leg = current.piezo_pins()
    uses = [(piezo, f"piezo_pin={piezo} drives", "")]
    uses += [(pin, f"piezo_pin={piezo} also drives", ", or antiphase=off") for pin in second_leg]
    uses += [(getattr(current, key), f"{key} is", "") for key in ("button_pin", "ring_pin")]
    return [
        f"{use} GP{pin}, which has no pad on a Pico: it serves the {INSIDE_A_PICO[pin]} (on a W, the "
        f"radio). Use another pin{'' if piezo in INSIDE_A_PICO else otherwise}."
        for pin, use, otherwise in uses
        if pin in INSIDE_A_PICO
    ]


def differences(old: Settings, new: Settings) -> list[str]:
    pairs = ((key, getattr(old, key), getattr(new, key)) for key in ALLOWED)
    return [f"{key}={after} (was {before})" for key, before, after in pairs if before != after]


def table(current: Settings) -> str:
    rows = []
    for key in ALLOWED:
        value, default = getattr(current, key), getattr(Settings, key)
        note = "" if value == default else f" (default {default})"
        line = f"{key}={value} "
        if len(line) > _KEY_COLUMN:
            rows.append(line.rstrip())
            line = ""
        rows.append(f"{line:<{_KEY_COLUMN}}{settings.allowed_in_words(key)}{note}")
    return "\n".join(rows)

"""Puts MicroPython on a board that needs it, and keeps the board's files."""

from pathlib import Path
from typing import NamedTuple

from ringleader_host.base.errors import UserError
from ringleader_host.usb import boot_mode, ports
from ringleader_host.usb.boot_mode import Drive

from . import build, start
from .connection import Connection, connect
from .files import Files
from .micropython import bootsel, image, releases, uf2
from .micropython.boards import BOARDS, USUAL, WITH_RADIO, Board
from .micropython.image import Image
from .report import Report

UNTESTED = "Ringleader is made for the RP2040, and is untested on the Pico 2 and other RP2350 boards."


class Choice(NamedTuple):
    """Which board or MicroPython its owner named, if any."""

    board: Board | None = None
    file: Path | None = None

    @property
    def is_made(self) -> bool:
        return bool(self.board or self.file)

    @property
    def names_a_build(self) -> bool:
        """Most ready-made boards don't: they may carry any Pico."""
        return bool(self.file or (self.board and self.board.build))

    def load(self, report: Report, chip: str = uf2.RP2040) -> Image:
        if self.file:
            given, board = image.read(self.file), self.board
            if board and not board.wiring and not board.build.endswith(given.board.upper()):
                report.warn(f"{self.file} is {given}. It is used in place of the {board.title}'s own.")
            return given
        return releases.official(self.board.with_build(chip) if self.board else USUAL[chip], report.progress)


def if_needed(port: str, choice: Choice, rescue: bool, report: Report) -> str:
    """Returns the port at which the board answers."""
    drive = None if port == "auto" else boot_mode.drive_at(Path(port))
    if port == "auto" and (choice.is_made or rescue or not ports.boards()) and boot_mode.is_any_plugged_in():
        drive = bootsel.only_drive()
    if drive:
        return _install(drive, choice, rescue, report)
    if rescue:
        raise UserError(f"--rescue needs the board in BOOTSEL mode: {ports.ENTER_BOOTSEL}.")
    if not choice.is_made:
        return port
    with connect(port, however_old=True) as connection:
        if not image.is_too_old(connection.micropython):
            report.say("The board's MicroPython will do, and is kept. It is only replaced in BOOTSEL mode.")
            return port
        if not choice.names_a_build:
            picos = (each for each in BOARDS.values() if f"Pi {each.title} with" in connection.machine)
            choice = Choice(next(picos, choice.board))
        _refuse_if_files_would_go(connection, choice.load(report))
        connection.enter_bootsel()
    return _install(bootsel.only_drive(), choice, rescue, report)


def refuse_other_chip(micropython: Image, chip: str) -> None:
    if micropython.program.chip != chip:
        fitting = " or ".join(
            name for name, board in BOARDS.items() if board.chip == chip and not board.wiring
        )
        raise UserError(
            f"{micropython} is for another chip: it needs an {micropython.program.chip}, and this board has "
            f"an {chip}. Use --board {fitting}; with a ready-made board, add --micropython FILE instead."
        )


def _install(drive: Drive, choice: Choice, rescue: bool, report: Report) -> str:
    """A board in BOOTSEL mode tells only its chip, but the plain Pico's build is safe to try on a W too.

    It is the smaller, and its new filesystem starts before the W's. So a W's files are still whole after
    its first start, and show which board this is.
    """
    micropython = choice.load(report, drive.chip)
    refuse_other_chip(micropython, drive.chip)
    if drive.chip != uf2.RP2040:
        report.warn(UNTESTED)
    port = _write(micropython.without_scripts() if rescue else micropython, drive, report)
    with connect(port) as connection:
        files = Files(connection)
        hidden = files.other_filesystem()
        if hidden is not None:
            choice = _board_with_files(choice, micropython, hidden, report)
        elif rescue:
            _set_scripts_aside(files, report)
        else:
            return port
        connection.enter_bootsel()
    return _install(bootsel.only_drive(), choice, rescue and hidden is not None, report)


def _write(micropython: Image, drive: Drive, report: Report) -> str:
    report.say(f"Installing {micropython} through {drive.path}.")
    others = ports.boards()
    file = uf2.encode(micropython.program)
    bootsel.copy(file, drive, lambda done: report.progress("Installing MicroPython", done))
    if port := bootsel.new_port(others):
        return port
    raise UserError(
        f"{micropython} was copied, but no serial port has appeared. Please {ports.ENTER_BOOTSEL}, and try "
        "again: with --board, as a XIAO needs its own build, or with --rescue, as an old boot.py that never "
        "ends keeps USB off."
    )


def _board_with_files(choice: Choice, installed: Image, offset: int, report: Report) -> Choice:
    board = WITH_RADIO.get((installed.program.chip, installed.filesystem.start + offset))
    if board and not choice.names_a_build:
        report.say(f"The board holds the files of a {board.title}, so it gets that MicroPython instead.")
        return Choice(board)
    raise UserError(
        f"The board holds files that {installed} can't read: those of CircuitPython, or of another board's "
        f"MicroPython. They are still whole. To keep them, {ports.ENTER_BOOTSEL} and put back the firmware "
        "that it had. To give them up, run the same command again."
    )


def _set_scripts_aside(files: Files, report: Report) -> None:
    for script in (start.BOOT, build.MAIN):
        if script[1:] in files.names() and not build.is_unedited(files.read(script)):
            report.say(f"The board's {script[1:]} is set aside there as {files.back_up(script)}.")
            files.remove(script)


def _refuse_if_files_would_go(connection: Connection, micropython: Image) -> None:
    refuse_other_chip(micropython, uf2.RP2350 if uf2.RP2350 in connection.machine else uf2.RP2040)
    files = Files(connection)
    if files.names() and files.capacity() != len(micropython.filesystem):
        raise UserError(
            f"{micropython} keeps its files in another place than this {connection.machine} does, so they "
            "would be lost. Name the right board with --board, or its own image with --micropython."
        )

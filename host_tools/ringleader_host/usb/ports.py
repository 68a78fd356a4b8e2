"""Which serial port is the board, and what to do when none is."""

import argparse
import errno
import os
from pathlib import Path

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from ringleader_host.base.errors import UserError

from . import boot_mode

RASPBERRY_PI, ADAFRUIT = 0x2E8A, 0x239A
# The USB ids of MicroPython's official builds for these chips, by vendor. Other systems also report
# "MicroPython" as the maker, but Windows names the driver's.
MICROPYTHON_IDS = {
    RASPBERRY_PI: (0x0005, 0x1002, 0x101F, 0x1020, 0x1021, 0x10EC, 0x110A),
    ADAFRUIT: (0x80F2, 0x80F8, 0x80FE, 0x814F),
    0x1209: (0xF502,),
    0x16D0: (0x08C7,),
    0x1B4F: (0x0025, 0x0026, 0x0038, 0x0039, 0x0044, 0x0046, 0x0047),
    0x1FFB: (0x2043, 0x2044),
    0x2341: (0x025E,),
}

# Pulling the cable doesn't restart a puck that has cells.
ANOTHER_RELEASE = "This puck has another release; run `ringleader flash`."
RESTART = "unplug it and plug it in again (on cells, also switch the puck off, or press its reset pinhole)"
ENTER_BOOTSEL = "hold BOOTSEL while you plug the board in (with any cells switched off or taken out)"
INSTALL_MICROPYTHON = f"To install MicroPython, {ENTER_BOOTSEL} and run `ringleader flash`."


def add_port_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--port",
        default="auto",
        metavar="P",
        help="the board, as `mpremote connect` takes it: COM3, /dev/ttyACM0, id:SERIAL or socket://HOST:PORT "
        "(default: the one MicroPython board that is plugged in)",
    )


def choose(wanted: str) -> str:
    """The name to open for a `--port` value."""
    if wanted == "auto":
        return _only_board()
    if wanted == "list":
        raise UserError(f"Give --port one port.{_listing(_usb_ports())}")
    if wanted.startswith("id:"):
        ports = _usb_ports()
        for port in ports:
            if port.serial_number == wanted.removeprefix("id:"):
                return port.device
        raise UserError(f"No board has {wanted}. Plug it in, or leave out --port.{_listing(ports)}")
    return wanted.removeprefix("port:")


def boards() -> list[str]:
    """The ports that have MicroPython behind them."""
    return [port.device for port in _usb_ports() if _runs_micropython(port)]


def is_ready(device: str) -> bool:
    """On Linux a new port belongs to root for a moment."""
    return not os.path.exists(device) or os.access(device, os.R_OK | os.W_OK)


def why_it_wont_open(device: str) -> str:
    """mpremote reports every failure alike, so open the port again to learn the cause."""
    try:
        serial.serial_for_url(device, exclusive=True).close()
    except OSError as error:
        # On Windows pyserial gives no errno, and "access is denied" means that the port is taken.
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return (
                f"{device} is in use by another program. Close Thonny, mpremote or any serial monitor, "
                "and try again."
            )
        if error.errno in (errno.EACCES, errno.EPERM):
            return (
                f"You don't have permission to use {device}. Run `sudo usermod -aG {_group(device)} $USER`, "
                "then log out and in again."
            )
        if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
            return f"There is no port {device}. Check the name, or leave out --port.{_listing(_usb_ports())}"
        return f"Can't open {device}: {error}. Check the name, or restart the board: {RESTART}."
    return f"{device} was busy for a moment. Try again."


def _only_board() -> str:
    ports = _usb_ports()
    found = [port for port in ports if _runs_micropython(port)]
    if len(found) == 1:
        return found[0].device
    if found:
        raise UserError(f"Several boards are plugged in. Choose one with --port.{_listing(found)}")
    if boot_mode.is_any_plugged_in():
        raise UserError(
            "The board is in BOOTSEL mode. `ringleader flash` installs MicroPython and Ringleader from "
            f"there. If it has both, let go of BOOTSEL and restart it: {RESTART}."
        )
    for port in ports:
        if port.vid in (RASPBERRY_PI, ADAFRUIT):
            raise UserError(
                f"The board on {port.device} doesn't seem to run MicroPython. {INSTALL_MICROPYTHON} "
                f"If it does, use --port {port.device}."
            )
    raise UserError(
        "No board found. Plug it in with a USB cable that carries data (many only charge), or name its port "
        f"with --port. If it still shows nothing, {ENTER_BOOTSEL} and run `ringleader flash`."
        + (_listing(ports) if ports else "")
    )


def _usb_ports() -> list[ListPortInfo]:
    return sorted((port for port in list_ports.comports() if port.vid is not None), key=lambda p: p.device)


def _runs_micropython(port: ListPortInfo) -> bool:
    return port.pid in MICROPYTHON_IDS.get(port.vid or 0, ()) or port.manufacturer == "MicroPython"


def _listing(ports: list[ListPortInfo]) -> str:
    lines = [f"\n  {port.device}  id:{port.serial_number}  {port.description}" for port in ports]
    return "".join(lines) or " No USB serial port is plugged in."


def _group(device: str) -> str:
    """The group that owns the port: dialout on Debian, uucp on Arch."""
    try:
        group = Path(device).group()
    except (OSError, KeyError, NotImplementedError):
        return "dialout"
    return "dialout" if group == "root" else group

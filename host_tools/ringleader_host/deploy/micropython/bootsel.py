"""Copies a UF2 onto a board in BOOTSEL mode, and waits for what follows."""

import contextlib
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from time import sleep
from typing import TypeVar

from ringleader_host.base.errors import UserError
from ringleader_host.usb import boot_mode, ports
from ringleader_host.usb.boot_mode import Drive

PATIENCE_S = 45  # Windows looks for a driver the first time that it sees a board
SETTLING_S = 3  # for a desktop to mount a new drive, or udev to hand over a new port
POLL_S = 0.25
_CHUNK_BYTES = 64 << 10

Found = TypeVar("Found")


def only_drive() -> Drive:
    """Waits for it, as the board may only just have restarted."""
    if not _wait(boot_mode.is_any_plugged_in, PATIENCE_S):
        raise UserError(f"The board's drive didn't appear. Please {ports.ENTER_BOOTSEL}, and try again.")
    drives = _wait(boot_mode.drives, SETTLING_S) or _mount()
    if len(drives) > 1:
        listing = "".join(f"\n  {drive.path}" for drive in drives)
        raise UserError(f"Several boards are in BOOTSEL mode. Choose one's drive with --port.{listing}")
    return drives[0]


def copy(file: bytes, drive: Drive, progress: Callable[[float], None]) -> None:
    """Returns once the board has taken the whole file and restarted."""
    written, trouble = 0, "the board didn't restart"
    try:
        with (drive.path / "firmware.uf2").open("wb") as target:
            while written < len(file):
                chunk = file[written : written + _CHUNK_BYTES]
                written += len(chunk)
                target.write(chunk)
                target.flush()
                os.fsync(target.fileno())
                progress(written / len(file))
    except OSError as error:  # usual at the last block, where the drive vanishes
        trouble = error.strerror or str(error)
    if written < len(file) or not _wait(lambda: _has_gone(drive), PATIENCE_S):
        raise UserError(
            f"Can't copy onto {drive.path}: {trouble}. Check that you may write there, "
            f"{ports.ENTER_BOOTSEL}, and try again."
        )


def new_port(others: list[str]) -> str | None:
    """Of a board that is starting MicroPython."""
    found = _wait(lambda: [port for port in ports.boards() if port not in others], PATIENCE_S)
    if not found:
        return None
    _wait(lambda: ports.is_ready(found[0]), SETTLING_S)
    return found[0]


def _has_gone(drive: Drive) -> bool:
    # Linux goes on showing a drive that was mounted by hand, from its cache.
    return not boot_mode.drive_at(drive.path) or (
        boot_mode.LINUX_USB_DEVICES.is_dir()
        and any(boot_mode.LINUX_USB_DEVICES.iterdir())
        and not boot_mode.chips_on_usb()
    )


def _mount() -> list[Drive]:
    label = boot_mode.LABELS[(boot_mode.chips_on_usb() or ["RP2040"])[0]]
    device = Path("/dev/disk/by-label", label)
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        command = ["udisksctl", "mount", "--no-user-interaction", "--block-device", str(device)]
        subprocess.run(command, capture_output=True, timeout=PATIENCE_S, check=False)
    if drives := boot_mode.drives():
        return drives
    raise UserError(
        f"The board is in BOOTSEL mode, but its drive is not mounted. Open {label} in your file manager, or "
        f"run `sudo mount -o uid=$UID {device} /mnt`, and try again."
    )


def _wait(look: Callable[[], Found], seconds: float) -> Found:
    for _ in range(int(seconds / POLL_S)):
        if found := look():
            return found
        sleep(POLL_S)
    return look()

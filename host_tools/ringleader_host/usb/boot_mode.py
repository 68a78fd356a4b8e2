"""Finds boards in BOOTSEL mode. The boot ROM offers a drive, and no serial port."""

import ctypes
import errno
import os
import re
import string
import sys
from pathlib import Path
from typing import NamedTuple

from ringleader_host.base.errors import UserError

LINUX_USB_DEVICES = Path("/sys/bus/usb/devices")
LINUX_MOUNTS = Path("/proc/self/mounts")
MAC_VOLUMES = Path("/Volumes")
WINDOWS_DRIVES = [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
LABELS = {"RP2040": "RPI-RP2", "RP2350": "RP2350"}  # by chip
_USB_IDS = {("2e8a", "0003"): "RP2040", ("2e8a", "000f"): "RP2350"}
_NO_ERROR_BOXES, _REMOVABLE = 1, 2  # Windows' SEM_FAILCRITICALERRORS and DRIVE_REMOVABLE


class Drive(NamedTuple):
    path: Path
    chip: str


def drives() -> list[Drive]:
    return [drive for path in _mount_points(sys.platform) if (drive := drive_at(path))]


def drive_at(path: Path) -> Drive | None:
    try:
        info = os.fsdecode((path / "INFO_UF2.TXT").read_bytes())
    except (OSError, ValueError) as error:
        if path.parent == MAC_VOLUMES and getattr(error, "errno", None) == errno.EPERM:
            raise UserError(
                f"macOS won't let this terminal open {path}. In System Settings, under Privacy & Security, "
                "Files & Folders, allow it Removable Volumes. Then try again."
            ) from error
        return None
    return next((Drive(path, chip) for chip, label in LABELS.items() if f"Board-ID: {label}" in info), None)


def chips_on_usb() -> list[str]:
    """Linux may not have mounted the drive, but lists the device."""
    ids = ((_text(usb / "idVendor"), _text(usb / "idProduct")) for usb in LINUX_USB_DEVICES.glob("*"))
    return [_USB_IDS[found] for found in ids if found in _USB_IDS]


def is_any_plugged_in() -> bool:
    return bool(drives() or chips_on_usb())


def _mount_points(platform: str) -> list[Path]:
    if platform == "win32":
        windows = vars(ctypes)["windll"].kernel32
        windows.SetErrorMode(_NO_ERROR_BOXES)  # or an empty card reader asks for a disk
        return [path for path in WINDOWS_DRIVES if windows.GetDriveTypeW(str(path)) == _REMOVABLE]
    if platform == "darwin":  # a second drive of one name is "RPI-RP2 1"
        return sorted(path for label in LABELS.values() for path in MAC_VOLUMES.glob(f"{label}*"))
    # Only FAT drives are looked into: a network drive could keep us waiting. WSL calls them drvfs or 9p.
    # A drive that was mounted by hand stays listed after its board has gone, but its device doesn't.
    paths = {
        device: path
        for device, path, kind, *_ in map(str.split, _text(LINUX_MOUNTS).splitlines())
        if kind in ("drvfs", "9p") or (kind in ("vfat", "msdos") and os.path.exists(device))
    }
    return [Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), path)) for path in paths.values()]


def _text(path: Path) -> str:
    try:
        return os.fsdecode(path.read_bytes()).strip()
    except (OSError, ValueError):
        return ""

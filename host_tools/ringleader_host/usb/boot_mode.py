"""Finds boards in BOOTSEL mode. The boot ROM offers a drive, and no serial port."""

import errno
import os
import sys
from pathlib import Path
from typing import NamedTuple

import psutil

from ringleader_host.base.errors import UserError

LINUX_USB_DEVICES = Path("/sys/bus/usb/devices")
LABELS = {"RP2040": "RPI-RP2", "RP2350": "RP2350"}  # by chip
_USB_IDS = {("2e8a", "0003"): "RP2040", ("2e8a", "000f"): "RP2350"}
# What each system calls a FAT drive. Nothing else is looked into: a network drive could keep us waiting.
_FAT = ("vfat", "fat", "msdos", "lifs", "drvfs", "9p")  # lifs on macOS, and the last two on WSL


class Drive(NamedTuple):
    path: Path
    chip: str


def drives() -> list[Drive]:
    return [drive for path in _mount_points() if (drive := drive_at(path))]


def drive_at(path: Path) -> Drive | None:
    try:
        info = os.fsdecode((path / "INFO_UF2.TXT").read_bytes())
    except (OSError, ValueError) as error:
        if path.name.startswith(tuple(LABELS.values())) and getattr(error, "errno", None) == errno.EPERM:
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


def _mount_points() -> list[Path]:
    # On Windows, `all` would wait for network drives. Elsewhere it adds those that have no device.
    drives = [
        each for each in psutil.disk_partitions(all=sys.platform != "win32") if each.fstype.lower() in _FAT
    ]
    # A drive that was mounted by hand stays listed after its board has gone, but its device doesn't.
    paths = {each.device: each.mountpoint for each in drives}
    return [
        Path(path) for device, path in paths.items() if not os.path.isabs(device) or os.path.exists(device)
    ]


def _text(path: Path) -> str:
    try:
        return os.fsdecode(path.read_bytes()).strip()
    except (OSError, ValueError):
        return ""

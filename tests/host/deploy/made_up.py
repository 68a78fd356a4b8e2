"""Small UF2 files with the binary info of a MicroPython, and the drive of a board in BOOTSEL mode."""

import struct
from collections import namedtuple

import pooch

from ringleader_host.base.files import cache_folder, write_atomically
from ringleader_host.deploy.micropython import releases, uf2
from ringleader_host.deploy.micropython.boards import BOARDS

RP2040, RP2350, ESP32_S3 = 0xE48BFF56, 0xE48BFF59, 0xC47E5757
PICO, PICO_W = range(0xA0000, 0x200000), range(0x12C000, 0x200000)
PICO_2, PICO_2_W = range(0x100000, 0x400000), range(0x180000, 0x400000)
E10_BLOCK = struct.pack(
    "<8s6I476sI", uf2.MAGIC, 0xA000, 0x10FFFF00, 256, 0, 2, 0xE48BFF57, b"\xef" * 256, 0x0AB16F30
)

Partition = namedtuple("Partition", "device mountpoint fstype")


def micropython(board="pico", files=PICO, family=RP2040, name="MicroPython", version="v1.28.0"):
    flash = bytearray(b"\x55" * 5000)

    def put(content):
        flash.extend(content)
        return uf2.FLASH_BASE + len(flash) - len(content)

    def text(words):
        return put(words.encode() + b"\0")

    def drive(title, span):
        return put(
            struct.pack("<2H4IH", 7, 0x504D, text(title), uf2.FLASH_BASE + span.start, len(span), 0, 3)
        )

    facts = {0x02031C86: name, 0x11A9BC3A: version, 0xB63CFFBB: board}
    entries = [put(struct.pack("<2H2I", 6, 0x5052, key, text(value))) for key, value in facts.items()]
    entries += [0x20000100, drive("MicroPython", files), drive("ROMFS", range(0x80000, 0x90000))]
    table = put(struct.pack(f"<{len(entries)}I", *entries))
    flash[0x1D4:0x1E8] = struct.pack("<5I", 0x7188EBF2, table, table + 4 * len(entries), 0, 0xE71AA390)
    return uf2.encode(uf2.Program(family, bytes(flash), E10_BLOCK if family == RP2350 else b""))


def mount_drive(folder, label="RPI-RP2", name=None):
    """For `partitions` to list."""
    drive = folder / (name or label)
    drive.mkdir(exist_ok=True)
    (drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nModel: Raspberry Pi\nBoard-ID: {label}\n")
    (device := folder / f"sd{len(drive.name)}").touch()
    with (folder / "mounts").open("w" if name is None else "a") as mounts:
        mounts.write(f"proc|/proc|proc\n{device}|{drive}|vfat\n")
    return drive


def take_file(drive):
    """What was copied, if anything. The drive then goes, as the board restarts."""
    for path in drive.glob("*.uf2"):
        file = path.read_bytes()
        path.unlink()
        (drive / "INFO_UF2.TXT").unlink()
        return file
    return None


def partitions(folder):
    """As psutil lists them."""
    lines = (folder / "mounts").read_text().splitlines() if (folder / "mounts").exists() else []
    return [Partition(*line.split("|")) for line in lines]


def cache(monkeypatch, images):
    """As if these had been downloaded, by each board's name. They can't have the official hashes."""
    monkeypatch.setattr(pooch, "retrieve", lambda *_, **__: None)
    for name, file in images.items():
        write_atomically(cache_folder() / releases.file_name(BOARDS[name]), file)

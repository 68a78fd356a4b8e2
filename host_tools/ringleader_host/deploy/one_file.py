"""MicroPython and a filesystem in a single UF2."""

import posixpath

from littlefs import LFSConfig, LittleFS, LittleFSError, UserContext

from ringleader_host.base.errors import UserError

from .micropython import uf2
from .micropython.image import Image
from .micropython.uf2 import PAGE, SECTOR

# As MicroPython's driver has them. A filesystem that it can't mount is formatted without a word.
LITTLEFS = {"read_size": 32, "prog_size": PAGE, "cache_size": 4 * PAGE, "lookahead_size": 32}
_DISK_VERSION = 0x0002_0001  # the newest that MicroPython 1.25 reads


class _Flash(UserContext):
    """Notes each sector that littlefs depends on. The others may keep whatever the board had there.

    A folder has two sectors, and a new one writes only the first. Left alone, the second could hold an
    old folder of a later revision, which would win. So a sector that is only read counts too.
    """

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.used: set[int] = set()

    def read(self, cfg: LFSConfig, block: int, off: int, size: int) -> bytearray:
        self.used.add(block)
        return super().read(cfg, block, off, size)

    def erase(self, cfg: LFSConfig, block: int) -> int:
        self.used.add(block)
        return super().erase(cfg, block)


def make(micropython: Image, files: dict[str, bytes]) -> bytes:
    flash = _Flash(len(micropython.filesystem))
    geometry = {"block_size": SECTOR, "block_count": len(micropython.filesystem) // SECTOR}
    try:
        filesystem = LittleFS(flash, True, None, disk_version=_DISK_VERSION, **geometry, **LITTLEFS)
        for path, content in files.items():
            filesystem.makedirs(posixpath.dirname(path), exist_ok=True)
            with filesystem.open(path, "wb") as file:
                file.write(content)
    except LittleFSError as error:
        raise UserError(
            f"Ringleader doesn't fit in the {len(micropython.filesystem) // 1024} KB filesystem of "
            f"{micropython}. Use an official image."
        ) from error
    filesystem.unmount()
    filesystem.mount()  # reads both sectors of every folder
    offsets = (sector * SECTOR for sector in flash.used)
    sectors = {micropython.filesystem.start + at: bytes(flash.buffer[at : at + SECTOR]) for at in offsets}
    return uf2.encode(micropython.program, sectors)

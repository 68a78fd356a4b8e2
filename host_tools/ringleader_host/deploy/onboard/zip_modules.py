"""Imports modules from an uncompressed zip file, as CPython can. Unlike its neighbours, this is installed.

Importing a loose file costs four look-ups in littlefs, each of which checksums every folder on the way.
Loose, the firmware takes twice as long to start.
"""

import sys

sys.path.clear()  # or each built-in module below would be looked for in littlefs first

import io

import vfs

for name in ("io", "json", "machine", "os", "select", "time"):  # and each of these in the zip, every time
    sys.modules[name] = __import__(name)

_MOUNT_POINT = "/ringleader"
_STATS = (0x4000,) + (0,) * 9, (0x8000,) + (0,) * 9  # of a folder and of a file
_DIGITS = 6


class _Archive:
    """As much of a read-only filesystem as `import` needs.

    The zip's own directory is slow to read, so the build puts an index in its comment. Line N of that has
    each path of N characters, followed by its start and its size. The index's own size ends the file.
    """

    def __init__(self, path: str) -> None:
        self._file = file = open(path, "rb")  # noqa: SIM115 - imports may come at any time
        file.seek(-_DIGITS, 2)
        file.seek(-_DIGITS - int(file.read()), 2)
        self._index = file.read().split(b"\n")

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        # `import` takes any exception from here as "not found", and would swallow a Ctrl-C.
        # MicroPython raises that only at a jump, so there must be none.
        self._index[len(path)].index(path.encode())
        return _STATS[path.endswith(".mpy")]

    def open(self, path: str, mode: str) -> io.BytesIO:
        line = self._index[len(path)]
        at = line.index(path.encode()) + len(path)
        self._file.seek(int(line[at : at + _DIGITS]))
        return io.BytesIO(self._file.read(int(line[at + _DIGITS : at + 2 * _DIGITS])))


def mount(path: str) -> None:
    """Import from this zip file alone: even `import os` would search every other folder first."""
    vfs.mount(_Archive(path), _MOUNT_POINT)
    sys.path.append(_MOUNT_POINT)
